package dev.payonce.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.payonce.database.SecretHashes;
import dev.payonce.database.StartupLock;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.mock.env.MockEnvironment;

/** What the database remembers of clients from one start to the next. */
class ClientHistoryTest {

    private final DataSource database = TestDatabase.create().dataSource();
    private final JdbcClient jdbc = JdbcClient.create(database);
    private boolean migrated;

    @Test
    void aKeyThatWasAnotherClientsStopsTheStartEvenAfterItWasRetired() {
        start("shop k1");
        start("shop k2");

        for (String key : List.of("k1", "k2")) {
            assertThatThrownBy(() -> start("billing " + key))
                    .isInstanceOf(InvalidSettingException.class)
                    .hasMessageContaining("payonce.clients.billing.renamed-from=shop.")
                    .hasMessageNotContaining(Settings.apiKey(key));
        }
        assertThatThrownBy(() -> start("shop k2", "billing k1"))
                .hasMessageContaining("Another client needs another key");
        assertThat(jdbc.sql("select k::text from client_key k")
                        .query(String.class)
                        .list())
                .hasSize(2)
                .noneMatch(row -> row.contains("sk_test"));
    }

    @Test
    void aClientKeepsItsFirstNameThroughEveryRename() {
        start("shop k1");

        assertThat(List.of(
                        start("billing k1 shop"),
                        start("shop k1"),
                        start("billing k1"),
                        start("payments k2 billing"),
                        start("payments k3"),
                        start("shop k3 payments")))
                .extracting(clients -> clients.all().iterator().next().name())
                .containsOnly("shop");
        Clients clients = start("payments k3");
        assertThat(clients.find("billing")).map(Client::label).contains("payments (stored as shop)");
        assertThat(clients.find("nobody")).isEmpty();
    }

    @Test
    void aRenameCannotMergeClientsOrFreeAName() {
        start("shop k1", "other k2");

        assertThatThrownBy(() -> start("other k2 shop")).hasMessageContaining("cannot merge two clients");
        assertThatThrownBy(() -> start("a k1 shop", "b k3 shop")).hasMessageContaining("are one client");
        assertThatThrownBy(() -> start("billing k1 shop", "shop k3")).hasMessageContaining("are one client");
        assertThat(start("a k4", "billing k3").all()).extracting(Client::name).containsExactly("a", "billing");
    }

    @Test
    void aMisspeltOldNameIsRefusedButANewDatabaseTakesTheSameSettings() {
        assertThat(start("billing k1 shop").storedName("billing")).isEqualTo("shop");
        start("billing k1 shop");

        assertThatThrownBy(() -> start("payments k2 biling"))
                .hasMessageStartingWith("payonce.clients.payments.renamed-from ")
                .hasMessageContaining("[billing, shop]");
    }

    @Test
    void theClientsOfAnOldDatabaseAreKnownByTheirPayments() throws Exception {
        Dumps.load(Dumps.FIRST_RELEASE, database);

        assertThatThrownBy(() -> start("billing k1 shpo")).hasMessageContaining("renamed-from must be a name");
        assertThat(start("billing k1 shop").storedName("billing")).isEqualTo("shop");
    }

    @Test
    void ofInstancesThatStartTogetherWithOneKeyUnderDifferentNamesOneIsLetIn() {
        start("other k2");

        List<Boolean> started = Together.race(8, i -> {
            Throwable refusal = catchThrowable(() -> start("other k2", "shop" + i + " k1"));
            assertThat(refusal == null || refusal instanceof InvalidSettingException)
                    .isTrue();
            return refusal == null;
        });

        assertThat(started).containsOnlyOnce(true);
    }

    /** Each client is its name, its key and perhaps the name that it is renamed from. */
    private Clients start(String... clients) {
        if (!migrated) {
            Flyway.configure().dataSource(database).load().migrate();
            migrated = true;
        }
        var environment = new MockEnvironment();
        for (String client : clients) {
            String[] words = client.split(" ", -1);
            environment.setProperty("payonce.clients." + words[0] + ".api-keys", Settings.apiKey(words[1]));
            if (words.length > 2) {
                environment.setProperty("payonce.clients." + words[0] + ".renamed-from", words[2]);
            }
        }
        return new Clients(
                new ConfiguredClients(environment),
                new ClientHistory(jdbc, new StartupLock(jdbc, database), new SecretHashes(jdbc)));
    }
}
