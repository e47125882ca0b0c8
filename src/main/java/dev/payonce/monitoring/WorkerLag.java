package dev.payonce.monitoring;

import dev.payonce.machine.Lane;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * For how long due work has waited with nothing holding it back. Time behind a pause, breaker, bulkhead, limiter, budget
 * or Retry-After does not count, so a backlog's clock starts when its lane opens.
 */
@Component
final class WorkerLag {

    private static final String ANNOUNCE = """
            insert into provider_presence (provider, seen_at) select provider, now() from unnest(?::text[]) provider
            on conflict (provider) do update set seen_at = excluded.seen_at""";

    /**
     * The head of each queue, for this instance's providers and for those that no instance has any more. A provider that
     * only other instances have is left to them: they know what holds it. Where nobody has it, only open work counts.
     */
    static final String OLDEST_DUE =
            """
            with watched as (
                select provider, true as served from unnest(?::text[]) provider
                union all
                select provider, false from provider_presence
                where provider > '' and seen_at < now() - interval '30 seconds')
            select w.provider, w.served, head.* from watched w, lateral (
                select l.lane, due.* from unnest(array['FIRST', 'REPEAT', 'FOLLOW_UP']) l(lane), lateral (%s) due
                union all select 'RECOVERY', * from (%s) due
                union all select null, * from (%s) due) head(lane, due_at)""".formatted(head("lane = l.lane and", "send_at"), head("", "recover_at"), head("", "timer_at"));

    private final JdbcClient jdbc;
    private final Providers providers;
    private final Clock clock;
    private final Instant startedAt;
    private final Map<Queue, Instant> lastHeld = new ConcurrentHashMap<>();

    private record Queue(String provider, Lane lane) {}

    WorkerLag(JdbcClient jdbc, Providers providers, Clock clock) {
        this.jdbc = jdbc;
        this.providers = providers;
        this.clock = clock;
        this.startedAt = clock.instant();
    }

    private static String head(String condition, String column) {
        return """
                select %2$s from operation
                where provider = w.provider and %1$s %2$s <= now() and (w.served or status in ('PENDING', 'UNKNOWN'))
                order by %2$s limit 1""".formatted(condition, column);
    }

    /** The names go in order, so that two instances cannot deadlock. */
    @Scheduled(fixedDelay = 10_000)
    void announce() {
        withNames(ANNOUNCE).update();
    }

    /** A limiter or budget is empty only between refills, so this looks often, and out of step with whole seconds. */
    @Scheduled(fixedDelay = 230)
    void noteHolds() {
        Instant now = clock.instant();
        for (Provider provider : providers.all()) {
            for (Lane lane : Lane.values()) {
                if (provider.room(lane) == 0) {
                    lastHeld.put(new Queue(provider.name(), lane), now);
                }
            }
        }
    }

    Map<String, Duration> measure(Instant now) {
        var lag = new TreeMap<String, Duration>();
        withNames(OLDEST_DUE).query(row -> {
            String provider = row.getString("provider");
            String lane = row.getString("lane");
            Instant since = row.getObject("due_at", OffsetDateTime.class).toInstant();
            if (row.getBoolean("served")) {
                // Of holds before its own start, an instance knows nothing.
                Instant free = lane == null
                        ? startedAt
                        : lastHeld.getOrDefault(new Queue(provider, Lane.valueOf(lane)), startedAt);
                since = Collections.max(List.of(since, free));
            } else if (providers.find(provider).isPresent()) {
                return; // our own announcement is late
            }
            if (since.isBefore(now)) {
                lag.merge(provider, Duration.between(since, now), (a, b) -> Collections.max(List.of(a, b)));
            }
        });
        return lag;
    }

    private JdbcClient.StatementSpec withNames(String sql) {
        return jdbc.sql(sql).param(providers.all().stream().map(Provider::name).toArray(String[]::new));
    }
}
