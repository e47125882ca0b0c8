package dev.payonce.operation.store;

import dev.payonce.machine.Lane;
import dev.payonce.operation.Operation;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The operations that are due, as workers claim them. Every row is its own queue entry. */
@Component
public final class WorkQueue {

    /** Covers only the step from a claim to its commit; a call in flight has its own lease. */
    private static final Duration LEASE = Duration.ofSeconds(5);

    private static final String TIMERS = "TIMERS";

    private static final String CLAIM = """
            with wanted as (
                select * from unnest(?::text[], ?::text[], ?::bigint[]) with ordinality as w(provider, queue, room, n)),
            due as (
                select w.n, d.id from wanted w, lateral (%s) d where w.queue not in ('RECOVERY', 'TIMERS')
                union all select w.n, d.id from wanted w, lateral (%s) d where w.queue = 'RECOVERY'
                union all select w.n, d.id from wanted w, lateral (%s) d where w.queue = 'TIMERS')
            update operation o set leased_until = now() + interval '%d seconds'
            from due where o.id = due.id
            returning o.*, due.n""".formatted(
                    oldest("lane = w.queue and", "send_at"),
                    oldest("", "recover_at"),
                    oldest("", "timer_at"),
                    LEASE.toSeconds());

    private final JdbcClient jdbc;

    /** Up to {@code room} of one provider's due rows in one lane; with no lane, of its timers. */
    public record Demand(String provider, @Nullable Lane lane, int room) {}

    /** Gets each claimed row, with the index of the demand that it meets. */
    public interface Claimant {

        void claimed(int demand, Operation row);

        void unreadable(int demand, UUID id, RuntimeException error);
    }

    WorkQueue(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    private static String oldest(String condition, String column) {
        return """
                select id from operation
                where provider = w.provider and %1$s %2$s <= now() and (leased_until is null or leased_until < now())
                order by %2$s limit w.room for update skip locked""".formatted(condition, column);
    }

    public void claim(List<Demand> demands, Claimant claimant) {
        jdbc.sql(CLAIM)
                .param(demands.stream().map(Demand::provider).toArray(String[]::new))
                .param(demands.stream()
                        .map(demand -> Objects.toString(demand.lane(), TIMERS))
                        .toArray(String[]::new))
                .param(demands.stream().mapToLong(Demand::room).toArray())
                .query(row -> {
                    int demand = row.getInt("n") - 1;
                    Operation claimed;
                    try {
                        claimed = Operations.read(row);
                    } catch (RuntimeException e) {
                        claimant.unreadable(demand, row.getObject("id", UUID.class), e);
                        return;
                    }
                    claimant.claimed(demand, claimed);
                });
    }

    public void setAside(UUID id, Duration time) {
        jdbc.sql("update operation set leased_until = now() + make_interval(secs => ?) where id = ?")
                .params(time.toSeconds(), id)
                .update();
    }

    /** The providers that have operations waiting for a timer, and that no running instance has in its settings. */
    public List<String> removedProviders() {
        return jdbc.sql("""
                        select p.provider from provider_presence p,
                            lateral (select from operation where provider = p.provider and timer_at is not null limit 1) waiting
                        where p.provider > '' and p.seen_at < now() - interval '30 seconds'""").query((row, n) -> row.getString(1)).list();
    }
}
