package dev.payonce.event;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The events that wait for delivery. */
@Component
final class DeliveryQueue {

    /** For how long delivery is tried. */
    static final Duration PATIENCE = Duration.ofDays(3);

    private static final Columns<DeliveryResult> RESULTS = new Columns<DeliveryResult>()
            .add("seq", "bigint", result -> result.event().seq())
            .add("attempts", "integer", result -> result.event().attempts())
            .add("error", "text", DeliveryResult::error)
            .add("again_at", "timestamptz", DeliveryResult::againAt);

    private static final String RECORD = """
            update event e
            set last_error = r.error, deliver_at = r.again_at, delivery = case
                when r.error is null then 'DELIVERED' when r.again_at is null then 'UNDELIVERABLE' else 'PENDING' end
            from %s r
            where e.seq = r.seq and e.attempts = r.attempts""";

    private final JdbcClient jdbc;
    private final RowsStatement record;

    /** A claimed event; {@code attempts} includes the one about to be made. */
    record ClaimedEvent(long seq, String id, String body, int attempts, Instant queuedAt) {}

    /** How an attempt ended: delivered if there is no error, and given up on if there is no time to try again. */
    record DeliveryResult(
            ClaimedEvent event,
            @Nullable String error,
            @Nullable Instant againAt) {}

    DeliveryQueue(JdbcClient jdbc, JdbcTemplate template) {
        this.jdbc = jdbc;
        this.record = new RowsStatement(template, RECORD);
    }

    /** Those of these clients that have an event due. */
    List<String> clientsWithWork(List<String> clients) {
        return jdbc.sql("""
                        select c.name from unnest(?::text[]) as c(name),
                            lateral (select from event where client = c.name and deliver_at <= now() limit 1) due""")
                .param(clients.toArray(String[]::new))
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** The claim moves the due time on, so that a dead instance's events are sent again. */
    List<ClaimedEvent> claim(String client, int most, Duration lease) {
        return jdbc.sql("""
                        update event set attempts = attempts + 1, deliver_at = now() + make_interval(secs => ?)
                        where seq = any(array(
                            select seq from event where client = ? and deliver_at <= now()
                            order by deliver_at limit ? for update skip locked))
                        returning seq, id, body, attempts, queued_at""")
                .params(lease.toSeconds(), client, most)
                .query((row, n) -> new ClaimedEvent(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getInt(4),
                        row.getObject(5, OffsetDateTime.class).toInstant()))
                .list();
    }

    void record(List<DeliveryResult> results) {
        record.update(RESULTS.of(results));
    }
}
