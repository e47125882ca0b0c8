package dev.payonce.gap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.audit.AuditLog;
import dev.payonce.testing.TestDatabase;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionOperations;

class QueueWakerTest {

    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();

    @Test
    void wakesABacklogOfSeveralBatchesAndComesBackForALockedRow() throws Exception {
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
        jdbc.sql("""
                insert into operation (id, kind, amount, created_at, updated_at, expires_at, client, idempotency_key, currency,
                    route, request, progress, status, provider, lane, shares_order, manual_capture, takes_rest, send_at, timer_at)
                select gen_random_uuid(), 'CHARGE', 1, now(), now(), now(), 'shop', n, 'EUR', 'a', '{}', '{}', 'PENDING',
                    case when n % 2 = 0 then 'a' else 'b' end, 'FIRST', false, false, false, now(), now() + interval '1 hour'
                from generate_series(1, 3500) n""").update();
        var settings = new GapSettings(Duration.ofMinutes(15), "restored");
        var commits = new RecentCommits();
        var gaps = new RecordedGaps(
                jdbc,
                new GapLog(jdbc, new AuditLog(jdbc, TransactionOperations.withoutTransaction())),
                new ReportedIds(jdbc),
                commits,
                settings);
        new Heartbeat(jdbc, gaps, commits, settings).signOff();
        jdbc.sql("update operation set version = version_floor() where idempotency_key = '2'")
                .update();
        var waker = new QueueWaker(jdbc, gaps);

        try (Connection other = database.dataSource().getConnection();
                var lock = other.createStatement()) {
            other.setAutoCommit(false);
            lock.execute("select from operation where idempotency_key = '1' for update");
            waker.wake();
            assertThat(asleep()).containsExactly("1", "2");
            other.rollback();
        }
        waker.wake();

        assertThat(asleep()).as("written since the gap").containsExactly("2");
        assertThat(jdbc.sql("select woken from gap").query(Boolean.class).single())
                .isTrue();
    }

    private List<String> asleep() {
        return jdbc.sql("select idempotency_key from operation where timer_at > now() order by 1")
                .query(String.class)
                .list();
    }
}
