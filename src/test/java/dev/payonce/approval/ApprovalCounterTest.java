package dev.payonce.approval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Dumps;
import dev.payonce.testing.TestDatabase;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** That each outcome is counted once, on a database that 0.1.0 has filled. Each test has a client of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Execution(ExecutionMode.SAME_THREAD)
class ApprovalCounterTest {

    private static final String DECLINED = """
            {"failure": {"code": "DECLINED", "decline": {"category": "FRAUD"}}}""";

    private final TestDatabase database = TestDatabase.create();
    private Connection connection;
    private JdbcClient jdbc;
    private ApprovalCounter counter;

    @BeforeAll
    void upgrade() throws Exception {
        Dumps.load(Dumps.FIRST_RELEASE, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
        connection = database.dataSource().getConnection();
        jdbc = on(connection);
        counter = new ApprovalCounter(jdbc);
        assertThat(counter.asOf()).isEmpty();
    }

    @AfterAll
    void disconnect() throws Exception {
        connection.close();
    }

    @Test
    void theFirstReleasesPaymentsAreCounted() {
        catchUp();

        assertThat(counter.asOf()).isPresent();
        assertThat(counts("shop")).anyMatch(count -> count.contains("DECLINED uncategorized"));
        assertAgreesWithThePayments("shop");
    }

    @Test
    void aCommitThatLandsLateIsWaitedFor() throws Exception {
        try (Connection slow = database.dataSource().getConnection()) {
            slow.setAutoCommit(false);
            store(on(slow), "late", "SUCCEEDED", "{}");
            store(jdbc, "late", "FAILED", DECLINED);
            catchUp();
            slow.commit();
        }
        catchUp();

        assertThat(counts("late")).containsExactly("APPROVED  1", "DECLINED fraud 1");
    }

    @Test
    void anOpenPaymentHoldsNoOtherUpAndIsCountedWhenItEnds() {
        store(jdbc, "open", "UNKNOWN", "{}");
        store(jdbc, "open", "SUCCEEDED", "{}");
        catchUp();
        assertThat(counts("open")).containsExactly("APPROVED  1");

        end(jdbc, "open");
        lookAgainNow();
        catchUp();
        lookAgainNow();
        catchUp();

        assertThat(counts("open")).containsExactly("APPROVED  1", "DECLINED fraud 1");
    }

    /** A kill, a restore and a failover all look like this: a batch's commit is gone. */
    @Test
    void aLostBatchIsCountedAgainAndHoldsNoOtherInstanceUp() throws Exception {
        store(jdbc, "lost", "SUCCEEDED", "{}");
        try (Connection doomed = database.dataSource().getConnection()) {
            counter.countBatch(1000, Duration.ZERO);
            doomed.setAutoCommit(false);
            assertThat(new ApprovalCounter(on(doomed)).countBatch(1000, Duration.ZERO))
                    .isNotEmpty();
            assertThat(counter.countBatch(1000, Duration.ZERO)).isEmpty();
        }
        jdbc.sql("select from approval_progress for update").query().listOfRows();
        catchUp();

        assertThat(counts("lost")).containsExactly("APPROVED  1");
    }

    @Test
    void racingWritersAndInstancesCountEachPaymentOnce() {
        var writing = new AtomicBoolean(true);
        List<CompletableFuture<Void>> instances = Stream.of(3, 7)
                .map(size -> apart(own -> {
                    while (writing.get()) {
                        new ApprovalCounter(on(own)).countBatch(size, Duration.ZERO);
                    }
                }))
                .toList();
        List<CompletableFuture<Void>> writers = Stream.of(1, 2, 3)
                .map(seed -> apart(own -> write(own, new Random(seed))))
                .toList();
        try {
            writers.forEach(CompletableFuture::join);
        } finally {
            writing.set(false);
        }
        instances.forEach(CompletableFuture::join);
        end(jdbc, "racing");
        lookAgainNow();
        catchUp();

        assertAgreesWithThePayments("racing");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            REVERTED,             ABANDONED, OTHER abandoned
            DECLINED,             ABANDONED, OTHER abandoned
            DECLINED,             TIMEOUT,   DECLINED uncategorized
            REVERTED,             TIMEOUT,   OUTAGE timed_out
            REVERTED,             OPERATOR,  OTHER reverted
            NOT_RECEIVED,         TIMEOUT,   OUTAGE not_received
            EXPIRED,              STRAY,     OUTAGE expired
            CANCELLED,            WITHDRAWN, OTHER cancelled
            RESOLVED_BY_OPERATOR, TIMEOUT,   OTHER resolved_by_operator
            """)
    void aFailureCountsByItsCodeAndByWhyItWasFirstReverted(String code, String cause, String counted) {
        store(jdbc, code + cause, "FAILED", """
                {"failure": {"code": "%s"}, "earlier_reverts": [{"cause": "%s"}], "revert": {"cause": "STRAY"}}""".formatted(code, cause));
        catchUp();

        assertThat(counts(code + cause)).containsExactly(counted + " 1");
    }

    private static void write(Connection own, Random dice) throws Exception {
        own.setAutoCommit(false);
        for (int i = 0; i < 40; i++) {
            store(on(own), "racing", List.of("PENDING", "SUCCEEDED", "FAILED").get(dice.nextInt(3)), DECLINED);
            Thread.sleep(dice.nextInt(5));
            if (dice.nextInt(5) == 0) {
                own.rollback();
            } else if (dice.nextInt(5) == 0) {
                end(on(own), "racing");
            }
            own.commit();
        }
    }

    private interface Work {
        void on(Connection connection) throws Exception;
    }

    private CompletableFuture<Void> apart(Work work) {
        Runnable task = () -> {
            try (Connection own = database.dataSource().getConnection()) {
                work.on(own);
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        };
        return CompletableFuture.runAsync(task, command -> new Thread(command).start());
    }

    private void assertAgreesWithThePayments(String client) {
        List<String> stored = jdbc.sql("""
                select concat_ws(' ', status = 'SUCCEEDED', currency, count(*), sum(amount)) from operation
                where kind = 'CHARGE' and status in ('SUCCEEDED', 'FAILED') and client = ?
                group by status, currency order by 1""").param(client).query(String.class).list();
        for (String span : List.of("hour", "day")) {
            assertThat(jdbc.sql("""
                    select concat_ws(' ', outcome = 'APPROVED', currency, sum(tries), sum(amount)) from approval_count
                    where client = ? and span = ? and not moved_on
                    group by outcome = 'APPROVED', currency order by 1""").params(client, span).query(String.class).list())
                    .hasSizeGreaterThan(1)
                    .containsExactlyInAnyOrderElementsOf(stored);
        }
    }

    /** One batch finishes the old mark, and the next the new one. */
    private void catchUp() {
        for (int batch = 0; batch < 3; batch++) {
            counter.countBatch(1000, Duration.ZERO);
        }
    }

    private void lookAgainNow() {
        jdbc.sql("update approval_open set check_at = now()").update();
    }

    private List<String> counts(String client) {
        return jdbc.sql("""
                select concat_ws(' ', outcome, category, sum(tries)) from approval_count
                where client = ? and span = 'day' group by outcome, category order by 1""").param(client).query(String.class).list();
    }

    private static void store(JdbcClient jdbc, String client, String status, String progress) {
        jdbc.sql("""
                insert into operation (id, amount, created_at, updated_at, expires_at, kind, client, idempotency_key, currency,
                    route, request, progress, status, provider, lane, shares_order, manual_capture, takes_rest)
                values (gen_random_uuid(), 1999, now(), now(), now(), 'CHARGE', ?, '', 'EUR', 'acme', '{}', ?::json, ?, 'acme',
                    'FIRST', false, false, false)""").params(client, progress, status).update();
    }

    private static void end(JdbcClient jdbc, String client) {
        jdbc.sql("""
                update operation set status = 'FAILED', progress = ?::json where id in (
                    select id from operation where client = ? and status in ('PENDING', 'UNKNOWN') for update skip locked)""").params(DECLINED, client).update();
    }

    private static JdbcClient on(Connection connection) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }
}
