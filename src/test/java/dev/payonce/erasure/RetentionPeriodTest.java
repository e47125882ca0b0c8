package dev.payonce.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.testing.TestDatabase;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Which payments the retention period asks for. {@code DumpWorkTest} has a service erase them. */
class RetentionPeriodTest {

    @Test
    void eachOldPaymentAndDeletedMethodIsAskedForOnceAndNoYoungOne() {
        var database = TestDatabase.create();
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
        JdbcClient jdbc = database.jdbc();
        jdbc.sql("""
                insert into operation (id, amount, created_at, updated_at, expires_at, kind, client, idempotency_key, currency, route,
                    request, progress, status, provider, lane, shares_order, manual_capture, takes_rest)
                select gen_random_uuid(), 1, now() - age * interval '1 day', now(), now(), 'CHARGE', 'c' || age % 2, age, 'EUR', 'a',
                    '{}', '{}', (array['SUCCEEDED', 'FAILED', 'UNKNOWN'])[1 + age % 3], 'a', 'CHARGES', false, false, false
                from generate_series(20, 1, -1) age;
                insert into payment_method (id, client, status, created_at)
                select gen_random_uuid(), status || age, status, now() - age * interval '1 day'
                from unnest(array['ACTIVE', 'DISABLED', 'DELETED']) status, unnest(array[1, 20]) age""").update();

        assertThat(period(null, jdbc).addTasks(3)).isFalse();
        assertThat(agesAskedFor(period(Duration.ofDays(12), jdbc), jdbc))
                .containsExactly(20, 19, 18, 17, 16, 15, 14, 13);
        assertThat(jdbc.sql("select client from erasure_task")
                        .query(String.class)
                        .list())
                .containsExactly("DELETED20");
        assertThat(agesAskedFor(period(Duration.ofDays(12), jdbc), jdbc)).isEmpty();
        assertThat(agesAskedFor(period(Duration.ofDays(10), jdbc), jdbc)).containsExactly(12, 11);
    }

    @Test
    void aPeriodWithoutAUnitStopsTheStart() {
        assertThatThrownBy(() -> period(Duration.ofMillis(730), null))
                .hasMessageContaining("payonce.erasure.after must be at least a day");
    }

    private static List<Integer> agesAskedFor(RetentionPeriod period, JdbcClient jdbc) {
        var ages = new ArrayList<Integer>();
        while (period.addTasks(3)) {
            ages.addAll(jdbc.sql("""
                    with done as (delete from erasure_task where kind = 'PAYMENT' returning subject_id)
                    select idempotency_key::integer from done join operation on id = subject_id order by seq""").query(Integer.class).list());
        }
        return ages;
    }

    private static RetentionPeriod period(Duration after, JdbcClient jdbc) {
        return new RetentionPeriod(new RetentionPeriod.Settings(after), jdbc, Clock.systemUTC());
    }
}
