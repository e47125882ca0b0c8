package dev.payonce.erasure;

import dev.payonce.operation.Operation;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.settings.InvalidSettingException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Has payments erased once nothing has happened to them for the retention period, and old saved methods once they are deleted. */
@Component
final class RetentionPeriod {

    private static final Duration SHORTEST = Duration.ofDays(1);

    /**
     * The next payments by {@code seq}, up to the first that is too young. That has no index of its own, but the listing
     * index has a range of it for each client, provider and status. The hour lets most payments' last change grow old too.
     */
    private static final String ADD_PAYMENTS = PaymentSearch.SHELVES + """
            , next as (
                select o.* from shelf s, lateral (
                    select id, client, seq, created_at from operation
                    where kind = 'CHARGE' and client = s.client and provider = s.provider and status = s.status
                        and seq > (select payment_seq from erasure_progress)
                    order by seq limit :most) o
                order by o.seq limit :most),
            aged as (
                select * from next where (seq >= (
                    select min(seq) from next where created_at > now() - make_interval(secs => :seconds) - interval '1 hour')) is not true),
            moved as (
                update erasure_progress set payment_seq = greatest(payment_seq, (select max(seq) from aged))
                where exists (table aged))
            insert into erasure_task (kind, subject_id, client) select 'PAYMENT', id, client from aged order by seq
            on conflict do nothing""";

    private static final String ADD_METHODS = """
            insert into erasure_task (kind, subject_id, client)
            select 'METHOD', id, client from payment_method m
            where status = 'DELETED' and erased_at is null and created_at < now() - make_interval(secs => :seconds)
                and not exists (select from erasure_task where erasure_id is null and kind = 'METHOD' and subject_id = m.id)
            order by created_at limit :most
            on conflict do nothing""";

    private final @Nullable Duration period;
    private final JdbcClient jdbc;
    private final Clock clock;

    /** With no {@code after}, nothing is erased unasked. */
    @ConfigurationProperties("payonce.erasure")
    record Settings(@Nullable Duration after) {}

    RetentionPeriod(Settings settings, JdbcClient jdbc, Clock clock) {
        this.period = settings.after();
        this.jdbc = jdbc;
        this.clock = clock;
        InvalidSettingException.check(
                period == null || period.compareTo(SHORTEST) >= 0,
                "payonce.erasure.after",
                "must be at least a day; give a unit, as in 730d");
    }

    boolean isSet() {
        return period != null;
    }

    /** Adds a few tasks, and says whether there were any to add. */
    boolean addTasks(int most) {
        if (period == null) {
            return false;
        }
        Map<String, ?> values = Map.of("seconds", period.toSeconds(), "most", most);
        return jdbc.sql(ADD_PAYMENTS).params(values).update()
                        + jdbc.sql(ADD_METHODS).params(values).update()
                > 0;
    }

    /** Of a payment's rows, its own first. The setting may have changed since its task was added. */
    boolean keeps(List<Operation> rows) {
        if (period == null) {
            return true;
        }
        Instant limit = clock.instant().minus(period);
        return rows.stream()
                        .anyMatch(row ->
                                row.updatedAt().isAfter(limit) || row.state().attention() != null)
                || jdbc.sql(
                                "select exists (select from dispute where payment_id = ? and status in ('INQUIRY', 'OPEN'))")
                        .param(rows.get(0).id().value())
                        .query(Boolean.class)
                        .single();
    }
}
