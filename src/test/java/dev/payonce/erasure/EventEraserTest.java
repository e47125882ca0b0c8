package dev.payonce.erasure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.TestDatabase;
import java.util.List;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

class EventEraserTest {

    @Test
    void eventsAreIndexedOnceInStepsAndOneThatCommitsLateIsNotPassedOver() {
        var database = TestDatabase.create();
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
        JdbcClient jdbc = database.jdbc();
        var events = new EventEraser(jdbc, new JdbcTemplate(database.dataSource()));
        UUID payment = new UUID(0, 7);
        String add = """
                insert into event (seq, created_at, queued_at, id, client, type, delivery, body) overriding system value
                select n, now() - ?::interval, now(), n, 'shop', 'refund.succeeded', 'UNDELIVERABLE', format(
                    '{"data":{"payment_id":"pay_%s","reason":"Kim of pay_%s"}}', lpad((n % 1000)::text, 32, '0'), repeat('0', 32))
                from generate_series(?, ?) n""";
        jdbc.sql(add).params("1 hour", 1, 4006).update();
        jdbc.sql(add).params("0", 4008, 4008).update();

        assertThat(List.of(events.catchUp(), events.catchUp(), events.catchUp()))
                .containsExactly(false, false, true);
        jdbc.sql(add).params("0", 4007, 4007).update();
        events.erase(List.of(payment));

        assertThat(jdbc.sql("select seq from event where body not like '%Kim%' order by seq")
                        .query(Integer.class)
                        .list())
                .containsExactly(7, 1007, 2007, 3007, 4007);
        jdbc.sql("delete from event where seq <= 4000").update();
        assertThat(jdbc.sql("select count(*) from event_payment")
                        .query(Integer.class)
                        .single())
                .isEqualTo(6);
    }
}
