package dev.payonce.access;

import static dev.payonce.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.database.SecretHashes;
import dev.payonce.database.StartupLock;
import dev.payonce.testing.Api;
import dev.payonce.testing.DatabaseProxy;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.transaction.support.TransactionTemplate;

/** Keys across instances, restarts, outages, restores and changed settings. */
@Execution(ExecutionMode.SAME_THREAD)
class KeyRingTest {

    private static final AuditContext ADMIN = new AuditContext("admin", "a test");
    private static final TestDatabase database = TestDatabase.create();
    private static final String K1 = Settings.apiKey("k1");

    private record Instance(KeyRing ring, ApiKeys keys) {

        String clientOf(String key) {
            KeyRing.Caller caller = ring.callerWith(key);
            return caller == null ? "nobody" : caller.account().client().name();
        }
    }

    @BeforeAll
    static void migrate() {
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
    }

    @BeforeEach
    void forgetAllClients() {
        sql("delete from client_key; delete from client_name");
    }

    @Test
    void aKeyFromTheSettingsStaysRevoked() {
        Instance one = start("shop " + K1);
        Instance two = start("shop " + K1);
        ApiKey listed = one.keys.list("shop").get(0);
        assertThat(listed.last4()).isEqualTo("9_k1");

        one.keys.revoke("shop", listed.id(), ADMIN);
        two.ring.refresh();

        assertThat(one.clientOf(K1)).isEqualTo("nobody");
        assertThat(two.clientOf(K1)).isEqualTo("nobody");
        assertThat(start("shop " + K1).clientOf(K1)).isEqualTo("nobody");
        assertThat(start("billing " + K1 + " shop").clientOf(K1)).isEqualTo("nobody");
    }

    @Test
    void aKeyThatLeftTheSettingsIsRefusedThoughItsRowStays() {
        start("shop " + K1);
        Instance later = start("shop none");

        assertThat(later.clientOf(K1)).isEqualTo("nobody");
        assertThat(later.clientOf("none")).isEqualTo("nobody");
        assertThat(later.keys.list("shop")).extracting(ApiKey::status).containsExactly(ApiKey.Status.INACTIVE);
    }

    @Test
    void anInstanceThatCannotReadTheKeysAcceptsNoneAfterTwoSeconds() throws IOException {
        try (var line = new DatabaseProxy(database)) {
            Instance one = start("shop " + K1);
            ApiKeys.NewApiKey made = one.keys.make("shop", "billing", ADMIN);
            Instance cutOff = start(line.database().dataSource(), "shop " + K1);

            line.cut();
            one.keys.revoke("shop", made.id(), ADMIN);
            pause(2001);
            assertThatThrownBy(() -> cutOff.clientOf(made.key())).isInstanceOf(DataAccessException.class);

            line.restore();
            assertThat(cutOff.clientOf(made.key())).isEqualTo("nobody");
            line.cut();
            assertThat(cutOff.clientOf(K1)).as("without a query").isEqualTo("shop");
        }
    }

    @Test
    void oneDeadConnectionUnderThePeriodicReadingRefusesNoRequest() throws Exception {
        try (var line = new DatabaseProxy(database)) {
            var nextIsDead = new AtomicBoolean();
            var pool = new DelegatingDataSource(database.dataSource()) {
                @Override
                public Connection getConnection() throws SQLException {
                    return nextIsDead.getAndSet(false)
                            ? line.database().dataSource().getConnection()
                            : super.getConnection();
                }
            };
            Instance one = start(pool, "shop " + K1);
            line.silence();
            nextIsDead.set(true);
            var periodic = CompletableFuture.runAsync(one.ring::refresh, task -> new Thread(task).start());
            pause(2001);

            assertThat(Together.start(() -> one.clientOf(K1)))
                    .succeedsWithin(Api.PATIENCE)
                    .isEqualTo("shop");
            assertThat(periodic).isNotDone();
        }
    }

    @Test
    void aRunningInstancePutsBackWhatARestoreForgot() {
        Instance one = start("shop " + K1);
        String fromSettings = one.keys.list("shop").get(0).id();
        ApiKeys.NewApiKey kept = one.keys.make("shop", "kept", ADMIN);
        one.keys.revoke("shop", fromSettings, ADMIN);
        var before = one.keys.list("shop");

        sql(
                "delete from client_key where name is not null; update client_key set revoked_at = null, revoked_by = null");
        Instance startedSince = start("shop " + K1);
        one.ring.refresh();
        startedSince.ring.refresh();

        assertThat(one.clientOf(K1)).isEqualTo("nobody");
        assertThat(startedSince.clientOf(K1)).isEqualTo("nobody");
        assertThat(startedSince.clientOf(kept.key())).isEqualTo("shop");
        assertThat(startedSince.keys.list("shop")).isEqualTo(before);
    }

    @Test
    void aLostKeyIsPutBackEvenIfItsNameWasGivenOutAgain() {
        Instance one = start("shop none");
        String lost = one.keys.make("shop", "billing", ADMIN).id();
        sql("delete from client_key");
        String newer = start("shop none").keys.make("shop", "billing", ADMIN).id();

        one.ring.refresh();

        assertThat(one.keys.list("shop")).extracting(ApiKey::id).containsExactly(newer, lost);
    }

    @Test
    void aMadeKeyFollowsARenameAndNeverOpensAnotherClient() {
        ApiKeys.NewApiKey made = start("shop none").keys.make("shop", "billing", ADMIN);

        assertThat(start("store none shop").clientOf(made.key())).isEqualTo("shop");
        assertThatThrownBy(() -> start("other " + made.key())).hasMessageContaining("belonged to the client shop");

        Instance withoutShop = start("undeclared none");
        assertThat(withoutShop.clientOf(made.key())).isEqualTo("nobody");
        assertThat(start("shop none").clientOf(made.key())).isEqualTo("shop");
        withoutShop.keys.revoke("store", made.id(), ADMIN);
        assertThat(start("shop none").clientOf(made.key())).isEqualTo("nobody");
    }

    @Test
    void aClientHasALimitedNumberOfKeys() {
        Instance one = start("shop " + K1);
        sql("insert into client_key (key_hash, client, name) select md5(n::text), 'shop', n from generate_series(2, "
                + ApiKeys.MAX_PER_CLIENT + ") n");
        String last = one.keys.make("shop", "last", ADMIN).id();

        assertThatThrownBy(() -> one.keys.make("shop", "one more", ADMIN)).hasMessageContaining("Revoke one first");
        one.keys.revoke("shop", last, ADMIN);
        assertThat(one.clientOf(one.keys.make("shop", "one more", ADMIN).key())).isEqualTo("shop");
    }

    private static void sql(String statements) {
        database.jdbc().sql(statements).update();
    }

    private static Instance start(String client) {
        return start(database.dataSource(), client);
    }

    /** The client is its name, its {@code api-keys} and perhaps the name that it is renamed from. */
    private static Instance start(DataSource source, String client) {
        String[] words = client.split(" ", -1);
        var environment = new MockEnvironment().withProperty("payonce.clients." + words[0] + ".api-keys", words[1]);
        if (words.length > 2) {
            environment.setProperty("payonce.clients." + words[0] + ".renamed-from", words[2]);
        }
        var jdbc = JdbcClient.create(source);
        var hashes = new SecretHashes(jdbc);
        var configured = new ConfiguredClients(environment);
        var clients = new Clients(configured, new ClientHistory(jdbc, new StartupLock(jdbc, source), hashes));
        var rows = new KeyRows(jdbc);
        var ring = new KeyRing(rows, configured, clients, hashes);
        var transactions = new TransactionTemplate(new JdbcTransactionManager(source));
        return new Instance(
                ring, new ApiKeys(rows, ring, clients, hashes, new AuditLog(jdbc, transactions), transactions));
    }
}
