package dev.payonce.event;

import dev.payonce.database.Columns;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The events that wait for delivery. */
@Component
final class Outbox {

    /** For how long delivery is tried. */
    static final Duration PATIENCE = Duration.ofDays(3);

    private final JdbcClient jdbc;

    /** A claimed event; {@code attempts} includes the one about to be made. */
    record Letter(long seq, String id, String body, int attempts, Instant queuedAt) {}

    /** How an attempt ended: delivered if there is no error, and given up on if there is no time to try again. */
    record Receipt(
            Letter letter, @Nullable String error, @Nullable Instant againAt) {}

    Outbox(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Those of these clients that have an event due. */
    List<String> clientsWithWork(List<String> clients) {
        return Columns.of(clients)
                .text(name -> name)
                .in(jdbc, """
                        select c.name from unnest(?::text[]) as c(name),
                            lateral (select from event where client = c.name and deliver_at <= now() limit 1) due""")
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** The claim moves the due time on, so that a dead instance's events are sent again. */
    List<Letter> claim(String client, int most, Duration lease) {
        return jdbc.sql("""
                        update event set attempts = attempts + 1, deliver_at = now() + make_interval(secs => ?)
                        where seq = any(array(
                            select seq from event where client = ? and deliver_at <= now()
                            order by deliver_at limit ? for update skip locked))
                        returning seq, id, body, attempts, queued_at""")
                .params(lease.toSeconds(), client, most)
                .query((row, n) -> new Letter(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getInt(4),
                        row.getObject(5, OffsetDateTime.class).toInstant()))
                .list();
    }

    void record(List<Receipt> receipts) {
        Columns.of(receipts)
                .number(receipt -> receipt.letter().seq())
                .number(receipt -> receipt.letter().attempts())
                .text(Receipt::error)
                .time(Receipt::againAt)
                .in(jdbc, """
                        update event e
                        set last_error = r.error, deliver_at = r.again_at, delivery = case
                            when r.error is null then 'DELIVERED' when r.again_at is null then 'UNDELIVERABLE' else 'PENDING' end
                        from unnest(?::bigint[], ?::bigint[], ?::text[], ?::timestamptz[]) as r(seq, attempts, error, again_at)
                        where e.seq = r.seq and e.attempts = r.attempts""")
                .update();
    }
}
