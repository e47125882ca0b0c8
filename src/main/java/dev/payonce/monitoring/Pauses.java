package dev.payonce.monitoring;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Who has paused each provider and why, and how many payments wait for it. */
@Component
final class Pauses {

    private static final String LATEST = """
            select provider, latest.* from unnest(?::text[]) provider left join lateral (
                select actor, at, reason from intervention where action = 'pause' and subject = provider
                order by at desc limit 1) latest on true""";

    /** Charges and their repeats, which are what a pause holds back. */
    private static final String WAITING = """
            select name, (select count(*) from operation
                where provider = name and lane in ('FIRST', 'REPEAT') and send_at is not null)
            from unnest(?::text[]) name""";

    private final JdbcClient jdbc;
    private final Providers providers;
    private volatile List<Pause> current = List.of();

    /** Only a pause that was made in SQL has no actor and no time. */
    record Pause(
            String provider,
            @Nullable String actor,
            @Nullable Instant at,
            @Nullable String reason) {}

    Pauses(JdbcClient jdbc, Providers providers) {
        this.jdbc = jdbc;
        this.providers = providers;
    }

    List<Pause> current() {
        return current;
    }

    @Scheduled(fixedDelay = 500)
    synchronized void refresh() {
        String[] paused = paused();
        current = paused.length == 0
                ? List.of()
                : jdbc.sql(LATEST)
                        .param(paused)
                        .query(new DataClassRowMapper<>(Pause.class))
                        .list();
    }

    /** By paused provider. */
    Map<String, Long> countWaiting() {
        var counts = new TreeMap<String, Long>();
        jdbc.sql(WAITING).param(paused()).query(row -> {
            counts.put(row.getString(1), row.getLong(2));
        });
        return counts;
    }

    private String[] paused() {
        return providers.all().stream()
                .filter(Provider::isPaused)
                .map(Provider::name)
                .toArray(String[]::new);
    }
}
