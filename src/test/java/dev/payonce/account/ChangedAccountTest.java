package dev.payonce.account;

import static dev.payonce.account.AccountGateway.NEW_KEY;
import static dev.payonce.account.AccountGateway.OLD_KEY;
import static dev.payonce.account.AccountGateway.STRANGERS_KEY;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.machine.Accounts;
import dev.payonce.machine.AttentionReason;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Rule 12, judged by the books of two accounts. One instance leaves a charge in doubt at each provider and stops. The
 * next starts with other settings.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ChangedAccountTest {

    private static final String KNOWN = "tok_known";
    private static final String ALTERED = "tok_altered";
    private static final String DOUBT = "tok_doubt";

    /** These get another account's key, after a charge was executed and its answer lost. */
    private static final List<String> SWITCHED = List.of("idempotent", "forgetful", "reverting", "lookalike");

    private static final TestDatabase database = TestDatabase.create();
    private static final Map<String, AccountGateway> providers = new HashMap<>();
    private static final Map<String, String> inDoubt = new HashMap<>();
    private static Service service;

    @BeforeAll
    static void leaveChargesInDoubtAndRestart() {
        SWITCHED.forEach(name -> providers.put(name, new AccountGateway(name)));
        List.of("rotated", "first-charge", "moved").forEach(name -> providers.put(name, new AccountGateway(name)));
        try (var old = new Service(settings(name -> OLD_KEY))) {
            providers.values().forEach(provider -> leaveInDoubt(old.api(), provider));
        }
        providers.values().forEach(provider -> provider.ours.heal(DOUBT));
        database.withClockShifted(Duration.ofMinutes(2));
        providers.get("rotated").ours.entry(ALTERED, "charge").put("amount", 1);
        providers.get("lookalike").strangers.on("*", "lookup", ChangedAccountTest::answerWithAnotherCharge);

        service = new Service(settings(name -> SWITCHED.contains(name) ? STRANGERS_KEY : NEW_KEY)
                .with(
                        "payonce.providers.moved.base-url",
                        providers.get("moved").ours.url())
                .with("payonce.providers.moved.api-key", FakeProvider.API_KEY)
                .with(
                        "payonce.providers.moved.same-account-as",
                        "rest@" + providers.get("moved").url()));
    }

    @AfterAll
    static void stop() {
        service.close();
        providers.values().forEach(AccountGateway::close);
    }

    @Test
    void anotherAccountsAddressStopsTheStartBeforeAnyCall() {
        try (var elsewhere = new FakeProvider("idempotent")) {
            Settings changed = settings(name -> OLD_KEY).provider(elsewhere);

            assertThatThrownBy(() -> new Service(changed).close())
                    .rootCause()
                    .hasMessageContaining("payonce.providers.idempotent.same-account-as=rest@"
                            + providers.get("idempotent").url() + " ");
            assertThat(elsewhere.calls("*", "*")).isEmpty();
        }
    }

    @Test
    void aProviderWithPaymentsCannotBeRenamed() {
        Settings renamed = new Settings(database);
        add(renamed, "renamed", providers.get("rotated"), OLD_KEY);

        assertThatThrownBy(() -> new Service(renamed).close())
                .rootCause()
                .hasMessageContainingAll("cannot be renamed", "Keep payonce.providers.rotated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"idempotent", "forgetful", "reverting"})
    void withAnotherAccountsKeyNothingIsRepeatedRevertedOrFailed(String name) {
        AccountGateway provider = providers.get(name);
        String id = inDoubt.get(name);

        eventually(() -> assertThat(service.stored(id).state().attention()).isEqualTo(AttentionReason.KEY_UNVERIFIED));
        eventually(() -> assertThat(lookups(provider.strangers, provider.ours.entry(KNOWN, "charge")))
                .isGreaterThanOrEqualTo(1));

        assertThat(service.api().get("/v1/payments/" + id).gist()).isEqualTo("200 UNKNOWN");
        assertThat(provider.ours.standing(DOUBT)).isOne();
        assertThat(provider.strangers.calls("*", "*"))
                .extracting(call -> call.kind)
                .containsOnly("lookup");
        assertThat(service.api().pay(Api.payment(name, "tok_new")).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aChargeWithAnotherIdIsNoProof() {
        AccountGateway provider = providers.get("lookalike");

        eventually(() -> assertThat(lookups(provider.strangers, provider.ours.entry(KNOWN, "charge")))
                .isGreaterThanOrEqualTo(2));

        assertThat(service.bean(Accounts.class).isSameAccount("lookalike", null))
                .isFalse();
    }

    @Test
    void aChargeWhoseRowForgotItsRequestIsNotTakenForTheOldKeys() {
        String id = service.api().pay(Api.payment("lookalike", "tok_restored")).id();
        service.api().reaches(id, "SUCCEEDED");
        database.jdbc()
                .sql("update operation set progress = (progress::jsonb - 'api_key_id' - 'attempts')::json where id = ?")
                .param(service.stored(id).id().value())
                .update();
        assertThat(service.stored(id).state().apiKeyId()).isNull();
        ProviderKeys.CurrentKey key = service.bean(ProviderKeys.class).all().stream()
                .filter(current -> current.provider().equals("lookalike"))
                .findAny()
                .orElseThrow();

        assertThat(service.bean(KeyCheck.class).chargesOf(key, key.unproven().get(0)))
                .extracting(charge -> charge.origin().request().paymentMethod())
                .containsExactly(KNOWN);
    }

    /** Except at {@code first-charge}, the request was lost, so only a proven key may repeat it. */
    @ParameterizedTest
    @ValueSource(strings = {"rotated", "first-charge", "moved"})
    void aNewKeyOfTheSameAccountSettlesByItself(String name) {
        String id = inDoubt.get(name);

        service.api().reaches(id, "SUCCEEDED");

        assertThat(providers.get(name).ours.standing(DOUBT)).isOne();
        assertThat(service.stored(id).state().attention()).isNull();
    }

    @Test
    void aProofThatTheDatabaseHasLostIsMadeAgain() {
        service.api().reaches(inDoubt.get("rotated"), "SUCCEEDED");

        database.jdbc().sql("""
                delete from provider_key_link where provider = 'rotated';
                delete from provider_key where provider = 'rotated' and not is_first""").update();

        eventually(() -> assertThat(service.bean(KeyHistory.class)
                        .read("rotated")
                        .sameAccountAs(service.bean(Accounts.class).currentKey("rotated")))
                .hasSize(2));
    }

    @Test
    void noKeyIsStored() {
        assertThat(database.jdbc().sql("""
                                select k::text from provider_key k union all select a::text from provider_account a
                                union all select o::text from operation o""").query(String.class).list())
                .isNotEmpty()
                .noneMatch(row -> row.contains("key-0123456789"));
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void withAKeyOfTheRightAccountBackTheyAreSettled() {
        service.close();
        service = new Service(settings(name -> NEW_KEY));

        for (String name : SWITCHED) {
            String id = inDoubt.get(name);
            String status = service.api()
                    .until("/v1/payments/" + id, reply -> !reply.text("status").equals("UNKNOWN"))
                    .text("status");

            assertThat(status + " " + providers.get(name).ours.standing(DOUBT)).isIn("SUCCEEDED 1", "FAILED 0");
            assertThat(providers.get(name).strangers.standing(DOUBT)).isZero();
            assertThat(service.stored(id).state().attention()).isNull();
        }
    }

    private static void leaveInDoubt(Api api, AccountGateway provider) {
        String name = provider.name();
        if (!name.equals("first-charge")) {
            api.reaches(api.pay(Api.payment(name, KNOWN)).id(), "SUCCEEDED");
        }
        if (name.equals("rotated")) {
            api.reaches(api.pay(Api.payment(name, ALTERED)).id(), "SUCCEEDED");
        }
        provider.ours.on(DOUBT, "*", FakeProvider.status(500));
        if (SWITCHED.contains(name) || name.equals("first-charge")) {
            provider.ours.on(DOUBT, "charge", FakeProvider.FAILS_AFTER_EXECUTING);
        }
        inDoubt.put(name, api.start(Api.payment(name, DOUBT)));
        api.reaches(inDoubt.get(name), "UNKNOWN");
    }

    private static void answerWithAnotherCharge(FakeProvider.Call call) throws IOException {
        var known = providers.get("lookalike").ours.entry(KNOWN, "charge");
        if (known.path("reference").asString().equals(call.reference)) {
            call.reply(200, known.deepCopy().put("id", "ch_other"));
        } else {
            call.answer();
        }
    }

    private static long lookups(FakeProvider account, JsonNode charge) {
        return account.calls("*", "lookup").stream()
                .filter(call -> call.reference.equals(charge.path("reference").asString()))
                .count();
    }

    private static Settings settings(Function<String, String> keyOf) {
        var settings = new Settings(database);
        providers.forEach((name, provider) -> add(settings, name, provider, keyOf.apply(name)));
        return settings.with("payonce.providers.forgetful.idempotent", false)
                .with("payonce.providers.reverting.on-timeout", "revert");
    }

    /** The first instance stops long before it would repeat or revert a second time. */
    private static void add(Settings settings, String name, AccountGateway provider, String key) {
        settings.quickProvider(
                name,
                "type=rest",
                "idempotent=true",
                "base-url=" + provider.url(),
                "api-key=" + key,
                "timeout=10s",
                "retry.initial-delay=30s",
                "revert.initial-delay=30s");
    }
}
