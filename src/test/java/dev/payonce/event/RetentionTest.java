package dev.payonce.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.TestDatabase;
import java.time.Duration;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class RetentionTest {

    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();
    private final Retention retention =
            new Retention(jdbc, new Retention.Settings(Duration.ofDays(30), Duration.ofDays(7)));

    @BeforeEach
    void migrate() {
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
    }

    @Test
    void onlyOldEventsThatTheClientHasHadAreRemoved() {
        addEvents(1500, "UNDELIVERABLE", 31);
        addEvents(2500, "DELIVERED", 31);
        addEvents(7, "NONE", 31);
        jdbc.sql("select number_events(?, ?)").params("shop", 10_000).query().singleRow(); // reads the feed
        addEvents(1, "NONE", 31);
        addEvents(2, "PENDING", 31);
        addEvents(3, "DELIVERED", 29);
        addEvents(4, "NONE", 29);
        addEvents(5, "PENDING", 2);

        retention.sweep();

        assertThat(jdbc.sql("select delivery || ' ' || count(*) from event group by delivery")
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder("UNDELIVERABLE 1502", "DELIVERED 3", "NONE 5", "PENDING 5");
    }

    @Test
    void oldWebhookBodiesAreClearedAndTheirEntriesKept() {
        jdbc.sql("""
                insert into timeline (operation_seq, at, entry, webhook_id, webhook_body)
                select n, now() - interval '1 day' * case when n > 2 then 8 else 6 end, '{}', 'msg', 'body'
                from generate_series(1, 2500) n""").update();

        retention.sweep();

        assertThat(jdbc.sql("select count(webhook_id) || ' ' || count(webhook_body) from timeline")
                        .query(String.class)
                        .single())
                .isEqualTo("2500 2");
    }

    private void addEvents(int count, String delivery, int daysOld) {
        jdbc.sql("""
                insert into event (created_at, queued_at, deliver_at, id, client, type, delivery, body)
                select at, at, case when :delivery = 'PENDING' then at end, 'evt', 'shop', 'payment.failed', :delivery, '{}'
                from generate_series(1, :count), (select now() - make_interval(days => :days) as at) time""")
                .params(Map.of("count", count, "delivery", delivery, "days", daysOld))
                .update();
    }
}
