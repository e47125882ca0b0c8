package dev.payonce.database;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.console.Visitor;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.Sink;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionOperations;

/** Payonce behind PgBouncer. */
@Execution(ExecutionMode.CONCURRENT)
class PoolerTest {

    private static final String SETTINGS = """
            select concat_ws(' ', current_setting('statement_timeout'), current_setting('enable_seqscan'),
                current_setting('synchronous_commit'), current_setting('transaction_isolation'))""";
    private static final String OURS = "2500ms off on read committed";
    private static final String THE_SERVERS = "0 on off serializable";

    @TempDir
    Path folder;

    private final TestDatabase database = TestDatabase.create();

    @Test
    void inTransactionModeEveryPaymentIsRightAndNoSettingIsLostOrLeftBehind() throws Exception {
        makeSerializable();
        try (var pooler = new PgBouncer(database, "transaction", folder);
                var acme = new FakeProvider("acme");
                var webhook = new Sink();
                var service = new Service(new Settings(pooler.database())
                        .with("spring.datasource.url", pooler.database().url() + "?prepareThreshold=0")
                        .provider(acme, "timeout=30s")
                        .with("payonce.clients.shop.webhook.url", webhook.url())
                        .with("payonce.clients.shop.webhook.secret", FakeProvider.SECRET))) {
            Api api = service.api();
            JdbcClient pool = service.bean(JdbcClient.class);

            List<String> refunds = Together.race(40, n -> {
                String id = api.pay(Api.payment("acme", "tok_" + n)).id();
                api.reaches(id, "SUCCEEDED");
                assertThat(settings(pool)).isEqualTo(OURS);
                assertThat(api.post("/v1/payments/" + id + "/refunds", "{\"amount\": 2000}")
                                .status())
                        .isEqualTo(409);
                return api.post("/v1/payments/" + id + "/refunds", "{\"amount\": 500}")
                        .gist();
            });

            assertThat(refunds).containsOnly("201 SUCCEEDED");
            assertThat(acme.calls("*", "*"))
                    .extracting(call -> call.kind)
                    .containsOnly("charge", "refunds")
                    .hasSize(80);
            eventually(() -> assertThat(webhook.bodies()).hasSizeGreaterThanOrEqualTo(80));
            assertThat(service.bean(TransactionOperations.class).<String>execute(status -> settings(pool)))
                    .isEqualTo(OURS);
            assertThat(api.get("/v1/ops/payments?q=tok_1", "Authorization", Api.basic("viewer"))
                            .status())
                    .isEqualTo(200);
            useTheBackOffice(service);
            assertThat(settingsOfEverySession(pooler.database().dataSource())).containsOnly(THE_SERVERS);
        }
    }

    private void useTheBackOffice(Service service) {
        Api api = service.api();
        String[] admin = {"Authorization", Api.basic("admin")};
        String id = api.pay(Api.payment("acme", "tok_desk")).id();

        Visitor visitor = Visitor.signedIn(api, "admin");
        assertThat(visitor.submit("/console/actions/providers/acme/resume", "reason", "through the pooler")
                        .status())
                .isEqualTo(302);
        assertThat(visitor.page("/console/audit")).contains("through the pooler");
        assertThat(api.post("/v1/ops/payments/" + id + "/refunds", "{\"amount\": 1, \"reason\": \"late\"}", admin)
                        .gist())
                .isEqualTo("201 SUCCEEDED");
        assertThat(api.post("/v1/ops/clients/shop/keys", "{\"name\": \"billing\"}", admin)
                        .status())
                .isEqualTo(201);
        String report = ReportFiles.of(ReportFiles.row("charge", "unheard-of", "ch_0", 500, 30, "po_1"));
        assertThat(ReportFiles.upload(api, "acme", report).gist()).isEqualTo("201 done");
        api.until("/v1/ops/approvals", reply -> reply.each("payments").contains("41"), admin);
        new Erasing(service).erase("payment_id", id);

        database.jdbc().sql("drop index operation_period").update();
        var indexes = new DeferredIndexes(
                service.bean(JdbcClient.class),
                service.bean(Flyway.class).getConfiguration().getDataSource());
        indexes.build();
        assertThat(indexes.areBuilt()).isTrue();
        assertThat(locksLeftByIndexBuilds()).isZero();
    }

    private long locksLeftByIndexBuilds() {
        return database.jdbc().sql("""
                select count(*) from pg_locks join pg_database d on d.oid = database
                where locktype = 'advisory' and datname = current_database() and classid = 'deferred_index'::regclass""").query(Long.class).single();
    }

    /** The pool would believe it to be in auto-commit mode, and nobody would commit the next borrower's writes. */
    @Test
    void aConnectionOnWhichATransactionFailedToBeginIsClosed() throws Exception {
        try (Connection connection =
                SettingsPerTransaction.wrap(database.dataSource().getConnection(), "select 1 / 0")) {
            assertThatThrownBy(() -> connection.setAutoCommit(false)).hasMessageContaining("by zero");

            assertThat(connection.isClosed()).isTrue();
        }
    }

    /** The driver splits a request before a statement whose rows it knows to be large, which would end a mere implicit transaction. */
    @Test
    void theSettingsHoldWithPreparedStatementsAndAfterAnError() throws Exception {
        makeSerializable();
        try (var pooler = new PgBouncer(database, "session", folder);
                Connection connection = new ConnectionSettings(pooler.database().dataSource()).getConnection()) {
            JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            Poolers.check(pooler.database().dataSource(), false);

            for (int i = 0; i < 8; i++) {
                assertThatThrownBy(() -> jdbc.sql("select 1 / 0").query().singleValue())
                        .hasMessageContaining("by zero");
                assertThat(jdbc.sql(SETTINGS + " where ? > 0")
                                .param(1, "1", java.sql.Types.OTHER)
                                .query(String.class)
                                .single())
                        .isEqualTo(OURS);
            }
        }
    }

    @Test
    void whatCannotWorkIsRefusedByTheNameOfItsSetting() throws Exception {
        try (var pooler = new PgBouncer(database, "transaction", folder)) {
            DataSource pooled = pooler.database().dataSource();

            assertThatThrownBy(() -> Poolers.check(pooled, false))
                    .isInstanceOf(InvalidSettingException.class)
                    .hasMessageContainingAll("spring.datasource.url", "prepareThreshold=0");
            assertThatThrownBy(() -> Poolers.check(pooled, true)).hasMessageContaining("connection-init-sql");
            Poolers.check(database.dataSource(), true);
        }
    }

    private void makeSerializable() {
        database.jdbc()
                .sql("alter database " + database.name() + " set default_transaction_isolation = serializable")
                .update();
    }

    private static String settings(JdbcClient jdbc) {
        return jdbc.sql(SETTINGS).query(String.class).single();
    }

    /** An open transaction keeps its session, so the next connection gets another. */
    private static List<String> settingsOfEverySession(DataSource pooled) throws Exception {
        var held = new ArrayList<Connection>();
        var found = new ArrayList<String>();
        for (int i = 0; i < PgBouncer.SESSIONS; i++) {
            held.add(pooled.getConnection());
            held.get(i).setAutoCommit(false);
            found.add(settings(JdbcClient.create(new SingleConnectionDataSource(held.get(i), true))));
        }
        for (Connection connection : held) {
            connection.close();
        }
        return found;
    }
}
