package dev.payonce.paymentmethod;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import dev.payonce.testing.Waits;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** Saving, charging, disabling and deleting a payment method. */
class SavedMethodsTest extends SharedService {

    private static final String METHODS = "/v1/payment-methods";

    private final String kept = "kept_" + token;
    private final ObjectNode saving = payment().put("save_payment_method", true);

    SavedMethodsTest() {
        saving.putObject("shopper").put("id", token);
    }

    @Test
    void aCardThatIsSavedWhilePayingPaysTheRenewal() {
        var first = api.pay(saving.put("recurring", "subscription").put("customer", "cus_1"));
        String method = first.text("saved_payment_method");

        var renewal = api.pay(renewal(method));

        assertThat(first.json().get("card").toString())
                .isEqualTo("{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031}");
        assertThat(List.of("status", "payment_method", "customer", "saved_payment_method", "card/last4"))
                .map(renewal::text)
                .containsExactly("SUCCEEDED", kept, "cus_1", method, "4242");
        assertThat(List.of("network_transaction_id", "recurring", "customer_present", "save"))
                .map(member ->
                        acme.calls(kept, "charge").get(0).body.path(member).asString(""))
                .containsExactly("net_" + token, "subscription", "false", "");
        assertThat(listed()).containsExactly(method);
    }

    @Test
    void aVerificationSavesTheCardAndLeavesItsOrderFree() {
        var verified = api.pay(saving.put("amount", 0).put("order_id", token));

        assertThat(listed()).containsExactly(verified.text("saved_payment_method"));
        assertThat(api.post(verified.header("Location") + "/refunds", "{}").text("detail"))
                .contains("moved no money");
        assertThat(api.pay(payment().put("order_id", token)).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aSaveThatIsLearnedLateHappensOnce() {
        acme.on(
                        token,
                        "charge",
                        call -> call.reply(200, call.execute().deepCopy().put("status", "pending")))
                .on(token, "lookup", FakeProvider.status(500));
        String payment = api.start(saving);
        api.until("/v1/payments/" + payment, reply -> !reply.text("provider_id").isEmpty());
        assertThat(listed()).isEmpty();

        Together.race(4, i -> acme.notify(api, acme.entry(token, "charge")));

        assertThat(listed()).containsExactly(api.reaches(payment, "SUCCEEDED").text("saved_payment_method"));
    }

    @Test
    void aSuccessThatNamesNoTokenIsLookedUp() {
        acme.on(
                token,
                "charge",
                call -> call.reply(200, call.execute().deepCopy().without(List.of("saved", "card"))));

        String payment = api.pay(saving).header("Location");

        String method = api.until(
                        payment, reply -> !reply.text("saved_payment_method").isEmpty())
                .text("saved_payment_method");
        assertThat(api.get(METHODS + "/" + method).text("card/last4")).isEqualTo("4242");
    }

    @Test
    void aFailedPaymentSavesNothingThoughTheProviderKeptTheCard() {
        acme.on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING).on(token, "lookup", FakeProvider.status(500));

        var failed = api.pay(saving);
        acme.notify(api, acme.entry(token, "charge").deepCopy().put("status", "succeeded"));

        assertThat(failed.text("failure/code")).isEqualTo("reverted");
        assertThat(api.get(failed.header("Location")).text("saved_payment_method"))
                .isEmpty();
        assertThat(listed()).isEmpty();
    }

    @Test
    void aTokenThatNobodyAskedForIsNotSaved() {
        acme.on(token, "charge", call -> {
            call.execute().putObject("saved").put("payment_method", kept);
            call.answer();
        });

        assertThat(api.pay(saving.put("save_payment_method", false)).text("saved_payment_method"))
                .isEmpty();
        assertThat(listed()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"43, , disabled", "05, 03, disabled", "51, , active", "54, 02, active"})
    void onlyADeclineThatSaysNeverDisablesEveryMethodWithThatToken(String code, String advice, String status) {
        String method = register("acme", token).id();
        String twin = register("acme", token).id();
        acme.on(
                token,
                "charge",
                call -> call.reply(
                        200,
                        call.execute()
                                .put("status", "declined")
                                .put("decline_code", code)
                                .put("advice_code", advice)));

        String declined = api.pay(renewal(method), "Idempotency-Key", key).id();

        assertThat(List.of(method, twin))
                .map(id -> api.get(METHODS + "/" + id).text("status"))
                .containsOnly(status);
        assertThat(api.pay(renewal(method), "Idempotency-Key", key).id()).isEqualTo(declined);
        assertThat(api.pay(renewal(twin)).status()).isEqualTo(status.equals("active") ? 201 : 409);
        assertThat(acme.calls(token, "charge")).hasSize(status.equals("active") ? 2 : 1);
        delete(method);
        delete(twin);
        assertThat(register("acme", token).status()).isEqualTo(status.equals("active") ? 201 : 409);
    }

    @Test
    void aRenewalThatWasQueuedBeforeTheDeclineIsNotSentAfterIt() {
        String method = register("acme", token).id();
        var answer = new CountDownLatch(1);
        acme.on(token, "charge", call -> {
            if (call.body.get("amount").asInt() == 1) {
                FakeProvider.after(answer, FakeProvider.status(429)).play(call);
            } else {
                FakeProvider.declining("43").play(call);
            }
        });
        String queued = api.start(renewal(method).put("amount", 1));
        acme.awaitCalls(token, "charge", 1);

        api.pay(renewal(method)).id();
        answer.countDown();

        assertThat(api.reaches(queued, "FAILED").text("failure/code")).isEqualTo("payment_method_disabled");
        assertThat(acme.calls(token, "charge")).hasSize(2);
    }

    @Test
    void aDeclinedFallbackWithAnotherCardDisablesNothing() {
        String method = register("dead", token).id();
        acme.on(key, "charge", FakeProvider.declining("43"));
        ObjectNode request = renewal(method);
        request.putArray("fallbacks").addObject().put("provider", "acme").put("payment_method", key);

        var declined = api.pay(request);

        assertThat(List.of("failure/retry", "provider", "payment_method"))
                .map(declined::text)
                .containsExactly("never", "acme", key);
        assertThat(api.get(METHODS + "/" + method).text("status")).isEqualTo("active");
    }

    @Test
    void itsOtherTokensAreItsFallbacksUnlessAProviderIsNamed() {
        String method = register("dead", token).id();
        String added = "{\"provider\": \"backup\", \"payment_method\": \"" + key + "\"}";
        String tokens = METHODS + "/" + method + "/tokens";
        assertThat(api.post(tokens, added, "Idempotency-Key", key).text("tokens/1/provider"))
                .isEqualTo("backup");

        assertThat(api.post(tokens, added, "Idempotency-Key", key).header("Idempotent-Replayed"))
                .isEqualTo("true");
        assertThat(api.post(tokens, added.replace("backup", "acme"), "Idempotency-Key", key)
                        .status())
                .isEqualTo(422);
        assertThat(api.post(tokens, added).status()).isEqualTo(409);
        assertThat(api.pay(renewal(method)).text("payment_method")).isEqualTo(key);
        assertThat(api.pay(renewal(method).put("provider", "dead")).text("failure/code"))
                .isEqualTo("provider_unavailable");
        assertThat(api.pay(renewal(method).put("provider", "acme")).text("errors/0/field"))
                .isEqualTo("provider");
    }

    @Test
    void registeringIsIdempotentAlsoInARace() {
        String body = registration("acme", token);

        assertThat(Set.copyOf(Together.race(
                        6, i -> api.post(METHODS, body, "Idempotency-Key", key).id())))
                .hasSize(1);
        assertThat(api.post(METHODS, registration("acme", "other"), "Idempotency-Key", key)
                        .status())
                .isEqualTo(422);
        assertThat(listed()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "nobody, tok, tokens[0].provider",
        "acme, 4242 4242 4242 4242, tokens[0].payment_method",
        "acme, 4242424242424242|12|30|123, tokens[0].payment_method"
    })
    void aBadTokenIsNamedAndNotEchoed(String provider, String value, String field) {
        var refused = register(provider, value);

        assertThat(refused.text("errors/0/field")).isEqualTo(field);
        assertThat(refused.body()).doesNotContain("4242");
        assertThat(listed()).isEmpty();
    }

    @Test
    void itBelongsToOneClientAndOneShopper() {
        String method = register("acme", token).id();
        String[] other = {"Authorization", Api.bearer("other")};
        ObjectNode stranger = renewal(method);
        stranger.putObject("shopper").put("id", "someone else");

        assertThat(api.pay(renewal(method), other).text("errors/0/field")).isEqualTo("saved_payment_method");
        assertThat(api.get(METHODS + "/" + method, other).status()).isEqualTo(404);
        assertThat(api.send("DELETE", METHODS + "/" + method, null, other).status())
                .isEqualTo(404);
        assertThat(api.get(METHODS + "?shopper_id=" + token, other).each("id")).isEmpty();
        assertThat(api.get(METHODS + "?shopper_id=").status()).isEqualTo(400);
        assertThat(api.pay(stranger).text("errors/0/field")).isEqualTo("shopper.id");
        assertThat(acme.calls(token, "*")).isEmpty();
    }

    @Test
    void deletingDetachesOnceNoOpenPaymentUsesTheTokenAndUntilItWorks() {
        String method = api.pay(saving).text("saved_payment_method");
        acme.on(kept, "charge", call -> call.reply(200, call.execute().put("status", "pending")))
                .on(kept, "detach", FakeProvider.first(FakeProvider.status(500)));
        String open = api.start(renewal(method));

        assertThat(delete(method).text("status")).isEqualTo("deleted");
        assertThat(api.pay(renewal(method)).gist()).isEqualTo("409 not_allowed");
        assertThat(listed()).isEmpty();
        eventually(() -> assertThat(hurryDetach(method)).isGreaterThan(1));
        assertThat(acme.calls(kept, "detach")).isEmpty();

        acme.notify(api, acme.entry(kept, "charge").put("status", "succeeded"));
        api.reaches(open, "SUCCEEDED");
        eventually(() -> assertThat(hurryDetach(method)).isNull());
        assertThat(acme.calls(kept, "detach")).hasSizeGreaterThanOrEqualTo(2);
        assertThat(delete(method).status()).isEqualTo(200);
    }

    @Test
    void aTokenThatItsCustomerIsSavingAgainIsNotDetached() {
        String old = api.pay(saving.put("customer", "cus_" + key)).text("saved_payment_method");
        acme.on(token, "charge", call -> call.reply(200, call.execute().put("status", "pending")));
        String again = api.start(saving);
        acme.awaitCalls(token, "charge", 2);

        delete(old);
        eventually(() -> assertThat(hurryDetach(old)).isNotEqualTo(0).isNotEqualTo(1));
        assertThat(acme.calls(kept, "detach")).isEmpty();

        acme.notify(api, acme.entries(token, "charge").get(1).put("status", "succeeded"));
        String method = api.reaches(again, "SUCCEEDED").text("saved_payment_method");
        eventually(() -> assertThat(hurryDetach(old)).isNull());
        assertThat(api.get(METHODS + "/" + method).text("tokens/0/payment_method"))
                .isEqualTo(kept);
        assertThat(acme.calls(kept, "detach")).isEmpty();
    }

    @Test
    void aRegisteredTokenIsNotDetachedNorASavedOneWhileAnyClientHasIt() {
        String[] other = {"Authorization", Api.bearer("other")};
        String saved = api.pay(saving).text("saved_payment_method");
        String theirs = api.post(METHODS, registration("acme", kept), other).id();
        String registered = register("acme", token).id();

        delete(registered);
        delete(saved);
        eventually(() -> assertThat(hurryDetach(saved)).isNull());
        assertThat(hurryDetach(registered)).isNull();
        assertThat(acme.calls(kept, "detach")).isEmpty();

        api.send("DELETE", METHODS + "/" + theirs, null, other);
        acme.awaitCalls(kept, "detach", 1);
    }

    @Test
    void theFirstPaymentsNetworkIdGoesToTheCardsOtherProviders() {
        String method = api.pay(saving).text("saved_payment_method");
        api.post(METHODS + "/" + method + "/tokens", "{\"provider\": \"backup\", \"payment_method\": \"" + key + "\"}")
                .id();

        api.pay(renewal(method).put("provider", "backup")).id();

        assertThat(provider("backup")
                        .calls(key, "charge")
                        .get(0)
                        .body
                        .path("network_transaction_id")
                        .asString())
                .isEqualTo("net_" + token);
    }

    @Test
    void theDatabaseRefusesAPaymentThatLosesItsRaceWithADeletion() throws Exception {
        String method = register("acme", token).id();
        try (Connection connection = database.dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "begin; update payment_method set status = 'DELETED' where id = '" + method.substring(4) + "'");
            var payment = Together.start(() -> api.pay(renewal(method)));
            Waits.pause(300);
            statement.execute("commit");

            assertThat(payment.get().gist()).isEqualTo("409 not_allowed");
        }
        assertThat(acme.calls(token, "*")).isEmpty();
    }

    /** Makes the next try due now, and returns how many there have been; null if none is planned. */
    private static Integer hurryDetach(String method) {
        return database.jdbc()
                .sql(
                        "update payment_method_token set detach_at = now() where method_id = ?::uuid and detach_at is not null returning detach_attempts")
                .param(method.substring(4))
                .query(Integer.class)
                .optional()
                .orElse(null);
    }

    private static Api.Reply delete(String method) {
        return api.send("DELETE", METHODS + "/" + method, null);
    }

    private Api.Reply register(String provider, String value) {
        return api.post(METHODS, registration(provider, value));
    }

    private String registration(String provider, String value) {
        ObjectNode body = Api.JSON.createObjectNode().put("shopper_id", token);
        body.putArray("tokens").addObject().put("provider", provider).put("payment_method", value);
        return body.toString();
    }

    private List<String> listed() {
        return api.get(METHODS + "?shopper_id=" + token).each("id");
    }

    private static ObjectNode renewal(String method) {
        return Api.JSON
                .createObjectNode()
                .put("amount", 900)
                .put("currency", "EUR")
                .put("saved_payment_method", method)
                .put("customer_present", false)
                .put("recurring", "subscription");
    }
}
