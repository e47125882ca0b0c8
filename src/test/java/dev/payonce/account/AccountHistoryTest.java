package dev.payonce.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.payonce.database.StartupLock;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.ProviderCharges;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.testing.Api;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What the database remembers of providers from one start to the next. */
class AccountHistoryTest {

    private static final String A = "rest@https://a.example";
    private static final String B = "rest@https://b.example";
    private static final String C = "rest@https://c.example";

    private static final DataSource database = TestDatabase.create().dataSource();

    private final JdbcClient jdbc = JdbcClient.create(database);
    private final ProviderCharges charges = new ProviderCharges(jdbc);
    private final KeyHistory keys = new KeyHistory(jdbc, charges);
    private final AccountHistory history = new AccountHistory(jdbc, new StartupLock(jdbc, database), keys, charges);
    private final String name = Api.token("acme");

    @BeforeAll
    static void migrate() {
        Flyway.configure().dataSource(database).load().migrate();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rest   | https://pay.example/api       |      |      | rest@https://pay.example/api
            rest   | HTTPS://Pay.Example:443/api// |      |      | rest@https://pay.example/api
            rest   | https://pay.example/API       |      |      | rest@https://pay.example/API
            rest   | https://pay.example:80        |      |      | rest@https://pay.example:80
            rest   | http://My_Bridge:80/          |      |      | rest@http://my_bridge
            rest   | http://[::1]:8080             |      |      | rest@http://[::1]:8080
            rest   | https://me:secret@pay.example |      |      | rest@https://pay.example
            stripe | https://api.stripe.com        |      | live | stripe:live@https://api.stripe.com
            adyen  | https://adyen.example/v72     | Shop |      | adyen:Shop@https://adyen.example/v72
            custom | host 7                        |      |      | custom@host 7
            """)
    void anAccountHasOneSpelling(String type, String address, String merchant, String mode, String expected) {
        assertThat(AccountName.of(type, new ProviderAccount(address, merchant, mode, "key"), null))
                .isEqualTo(expected);
    }

    @Test
    void theSandboxIsTheSameAccountOnEveryPort() {
        var sandbox = new ProviderAccount("http://127.0.0.1:8080/sandbox", null, null, "key");

        assertThat(AccountName.of("rest", sandbox, "http://127.0.0.1:8080")).isEqualTo("rest@/sandbox");
        assertThat(AccountName.of("rest", sandbox, "http://127.0.0.1:808"))
                .isEqualTo("rest@http://127.0.0.1:8080/sandbox");
    }

    @Test
    void anotherAccountStopsEveryStartUntilItIsDeclaredTheSame() {
        start(A, null);

        for (String declared : new String[] {null, "", "true", B}) {
            assertThatThrownBy(() -> start(B, declared))
                    .isInstanceOf(InvalidSettingException.class)
                    .hasMessageContainingAll(
                            "payonce.providers." + name + ".same-account-as=" + A + " ", B, "another provider name");
        }
        start(B, A);
        start(B, null);
    }

    @Test
    void aDeclarationThatIsLeftSetExcusesNoLaterChangeEvenAfterAnOldInstanceRestarts() {
        start(A, null);
        start(B, A);
        start(A, null);
        start(A, A);

        assertThatThrownBy(() -> start(C, A)).hasMessageContaining(".same-account-as=" + B + " ");
        start(C, B);
    }

    @Test
    void aRefusedStartRecordsNothing() {
        start(A, null);
        var added = new ConfiguredAccount(name + "-added", C, "k1", null);

        assertThatThrownBy(() -> history.checkAndRecord(List.of(added, new ConfiguredAccount(name, B, "k2", null))))
                .isInstanceOf(InvalidSettingException.class);

        assertThat(keys.read()).doesNotContainKey(added.provider());
        assertThat(keys.read(name).has("k2")).isFalse();
        history.checkAndRecord(List.of(new ConfiguredAccount(added.provider(), B, "k1", null)));
    }

    @Test
    void ofInstancesThatStartTogetherWithDifferentAccountsOneIsLetIn() {
        List<Boolean> started = Together.race(8, i -> {
            Throwable refusal = catchThrowable(() -> start("rest@https://" + i + ".example", null));
            assertThat(refusal == null || refusal instanceof InvalidSettingException)
                    .isTrue();
            return refusal == null;
        });

        assertThat(started).containsOnlyOnce(true);
    }

    @Test
    void ofKeysThatAppearTogetherOneIsTheFirst() {
        Together.race(8, i -> {
            history.checkAndRecord(List.of(new ConfiguredAccount(name, A, "k" + i % 4, null)));
            return i;
        });

        assertThat(keys.read(name).keys())
                .hasSize(4)
                .extracting(KnownKeys.Key::isFirst)
                .containsOnlyOnce(true);
    }

    @Test
    void linksHoldInBothDirectionsAndThroughOtherKeys() {
        List.of("k1", "k2", "k3", "k4", "k5").forEach(key -> keys.record(name, key));
        var payment = new OperationId(Kind.CHARGE, UUID.randomUUID());
        keys.link(name, "k2", "k1", payment);
        keys.link(name, "k3", "k2", payment);
        keys.link(name, "k3", "k2", payment);
        keys.link(name, "k5", "k4", payment);
        keys.link(name + "-other", "k4", "k1", payment);

        for (String key : List.of("k1", "k2", "k3")) {
            assertThat(keys.read(name).sameAccountAs(key))
                    .extracting(KnownKeys.Key::id)
                    .containsExactly(null, "k2", "k3");
        }
    }

    @Test
    void aProviderWithNoPaymentsMayBeRenamed() {
        start(A, null);

        history.checkAndRecord(List.of(new ConfiguredAccount(name + "-new", A, "k1", null)));

        assertThat(keys.read(name + "-new").has("k1")).isTrue();
    }

    private void start(String account, String sameAccountAs) {
        history.checkAndRecord(List.of(new ConfiguredAccount(name, account, "k1", sameAccountAs)));
    }
}
