package dev.payonce.api;

import static dev.payonce.testing.FakeProvider.declining;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.operation.OperationId;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Candidates, previews and rule 16, on the whole service. */
class RoutedPaymentsTest extends SharedService {

    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    private final FakeProvider backup = provider("backup");
    private final String backupToken = Api.token("tok");

    @Test
    void aRescuedSaleIsChargedOnceAndAnnouncedOnce() {
        acme.on(token, "charge", declining("91"));

        var payment = api.pay(routed("acme").put("order_id", key));

        assertThat(payment.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(attempts(payment)).containsExactly("acme FAILED technical", "backup SUCCEEDED");
        assertThat(payment.text("routing/rule")).isEqualTo("acme-first");
        assertThat(payment.text("payment_method")).isEqualTo(backupToken);
        assertThat(events(payment.id())).containsExactly("payment.succeeded");
        assertThat(List.of(acme.standing(token), backup.standing(backupToken))).containsExactly(0L, 1L);
        assertThat(api.get("/v1/payments?order_id=" + key).each("id")).containsExactly(payment.id());
        assertThat(api.post("/v1/payments/" + payment.id() + "/refunds", "{}").gist())
                .isEqualTo("201 SUCCEEDED");
        assertThat(backup.entries(backupToken, "refunds")).hasSize(1);
    }

    @Test
    void aCardsOwnDeclineEndsThePayment() {
        acme.on(token, "charge", declining("51"));

        assertThat(attempts(api.pay(routed("acme")))).containsExactly("acme FAILED insufficient_funds");
        assertThat(backup.calls(backupToken, "*")).isEmpty();
    }

    @Test
    void aVoidedTimeoutIsRescued() {
        provider("reverting").on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING);

        var payment = api.pay(routed("reverting"));

        assertThat(attempts(payment)).containsExactly("reverting FAILED", "backup SUCCEEDED");
        assertThat(payment.text("attempts/0/failure/code")).isEqualTo("reverted");
        assertThat(List.of(provider("reverting").standing(token), backup.standing(backupToken)))
                .containsExactly(0L, 1L);
    }

    @Test
    void aPaymentThatIsWithdrawnDuringItsVoidIsNot() {
        var gate = new CountDownLatch(1);
        FakeProvider first = provider("reverting")
                .on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING)
                .on(token, "revert", FakeProvider.after(gate, FakeProvider.Call::answer));
        String id = api.start(routed("reverting"));
        first.awaitCalls(token, "revert", 1);

        api.post("/v1/payments/" + id + "/cancellations", "{}", "Prefer", "respond-async")
                .id();
        gate.countDown();

        assertThat(api.reaches(id, "FAILED").text("failure/code")).isEqualTo("cancelled");
        assertThat(backup.calls(backupToken, "*")).isEmpty();
    }

    @Test
    void norIsOneWhoseCardIsReportedStolenDuringItsVoid() {
        var gate = new CountDownLatch(1);
        FakeProvider first = provider("reverting")
                .on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING)
                .on(token, "revert", FakeProvider.after(gate, FakeProvider.Call::answer));
        backup.on(backupToken, "charge", declining("43"));
        ObjectNode request = bySavedMethod(routed("reverting"));
        String id = api.start(request);
        first.awaitCalls(token, "revert", 1);

        assertThat(api.pay(request.put("provider", "backup")).text("failure/category"))
                .isEqualTo("fraud");
        gate.countDown();

        assertThat(attempts(api.reaches(id, "FAILED"))).containsExactly("reverting FAILED");
        assertThat(backup.calls(backupToken, "charge")).hasSize(1);
    }

    @Test
    void moneyOnAnEarlierAttemptIsGivenBackAndOnlyOperatorsHearOfIt() {
        acme.on(token, "charge", declining("96"));
        var payment = api.pay(routed("acme"));

        acme.notify(api, acme.entry(token, "charge").put("status", "succeeded"));

        eventually(() -> assertThat(acme.standing(token)).isZero());
        assertThat(backup.standing(backupToken)).isOne();
        assertThat(api.get("/v1/payments/" + payment.id()).json()).isEqualTo(payment.json());
        assertThat(events(payment.id())).containsExactly("payment.succeeded");

        var seen = api.get("/v1/ops/payments/" + payment.id(), ADMIN);
        String attempt = seen.text("provider_attempts/0/id");
        assertThat(List.of(seen.text("attention"), seen.text("attention_on")))
                .containsExactly("contradiction", attempt);
        assertThat(api.get("/v1/payments/" + attempt).status()).isEqualTo(404);
        assertThat(api.post("/v1/payments/" + attempt + "/refunds", "{}").status())
                .isEqualTo(404);
        assertThat(api.post("/v1/ops/payments/" + attempt + "/acknowledge", "{\"attention\":\"contradiction\"}", ADMIN)
                        .status())
                .isEqualTo(200);
        assertThat(api.get("/v1/ops/payments/" + payment.id(), ADMIN).text("attention"))
                .isEmpty();
    }

    @Test
    void moneyOnAnEarlierAttemptIsNotGivenBackOnTopOfItsChargeback() {
        acme.on(token, "charge", declining("96"));
        var attempt =
                OperationId.parse(api.pay(routed("acme")).id()).orElseThrow().attemptAt("acme");
        var charge = acme.entry(token, "charge").put("status", "succeeded");

        acme.notify(
                api,
                "dispute.updated",
                Api.JSON
                        .createObjectNode()
                        .put("id", Api.token("dp"))
                        .put("charge", charge.get("reference").asString())
                        .put("version", 1)
                        .put("status", "open")
                        .put("amount", 1999)
                        .put("currency", "EUR"));
        acme.notify(api, charge);

        eventually(() -> assertThat(service.stored(attempt.toString()).state().contradiction())
                .isNotNull());
        assertThat(service.stored(attempt.toString()).state().revert()).isNull();
        assertThat(acme.calls(token, "revert")).isEmpty();
    }

    @Test
    void moneyAtAProviderThatSaidItHadDoneNothingIsGivenBack() {
        acme.on(token, "charge", call -> {
            call.execute();
            call.reply(401, "{}");
        });
        var payment = api.pay(routed("acme"));
        assertThat(attempts(payment)).containsExactly("acme FAILED", "backup SUCCEEDED");

        acme.notify(api, acme.entry(token, "charge"));

        eventually(() -> assertThat(acme.standing(token)).isZero());
        assertThat(backup.standing(backupToken)).isOne();
    }

    @Test
    void aVerificationIsRescuedAndSavesTheMethodWhereItSucceeds() {
        acme.on(token, "charge", declining("91"));

        var payment = api.pay(routed("acme").put("amount", 0).put("save_payment_method", true));

        assertThat(api.get("/v1/payment-methods/" + payment.text("saved_payment_method"))
                        .json()
                        .path("tokens")
                        .findValuesAsString("provider"))
                .containsExactly("backup");
    }

    @Test
    void aSavedMethodsTokensAreItsCandidates() {
        acme.on(token, "charge", declining("91"));

        assertThat(attempts(api.pay(bySavedMethod(routed("acme")))))
                .containsExactly("acme FAILED technical", "backup SUCCEEDED");
    }

    @Test
    void aReplayIsNotRoutedAgainInWhateverOrderItListsItsCandidates() {
        ObjectNode request = routed("dead");
        var first = api.pay(request, "Idempotency-Key", key);
        ArrayNode candidates = (ArrayNode) request.get("candidates");
        candidates.add(candidates.remove(0));

        var again = api.pay(request, "Idempotency-Key", key);

        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(again.json()).isEqualTo(first.json());
        assertThat(backup.calls(backupToken, "charge")).hasSize(1);
    }

    @Test
    void aPaymentThatNamesItsProviderIsNotRouted() {
        backup.on(backupToken, "charge", declining("91"));

        var payment = api.pay(routed("acme").put("provider", "backup"));

        assertThat(attempts(payment)).containsExactly("backup FAILED technical");
        assertThat(payment.json().path("routing").isNull()).isTrue();
    }

    @Test
    void aPreviewStoresNothingAndNeedsNoToken() {
        ObjectNode request = routed("reverting").put("order_id", key);
        String expected = "{\"rule\":\"reverting-first\",\"providers\":[\"reverting\",\"backup\"]}";

        assertThat(api.post("/v1/route-previews", request, "Idempotency-Key", "")
                        .body())
                .isEqualTo(expected);
        assertThat(api.post("/v1/route-previews", request.without("candidates")).body())
                .isEqualTo(expected);
        assertThat(api.post("/v1/route-previews", request.put("payment_method", token))
                        .body())
                .isEqualTo("{\"rule\":null,\"providers\":[\"acme\"]}");
        assertThat(api.get("/v1/payments?order_id=" + key).each("id")).isEmpty();
        assertThat(api.post("/v1/route-previews", request.put("currency", "EURO"))
                        .text("errors/0/field"))
                .isEqualTo("currency");
        assertThat(api.post("/v1/route-previews", request, "Authorization", "").status())
                .isEqualTo(401);
    }

    @Test
    void aCandidateThatCannotTakeThePaymentIsPassedOver() {
        assertThat(api.post("/v1/route-previews", routed("acme").put("capture", "multiple"))
                        .json()
                        .path("providers")
                        .toString())
                .isEqualTo("[\"acme\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "candidates": []                                                   | candidates             | 1 to 6
            "candidates": [ACME, ACME]                                         | candidates[1].provider | twice
            "candidates": [ACME, {"provider": "acne", "payment_method": "t"}]  | candidates             | acne
            "candidates": [{"provider": "acme"}]                               | candidates[0].payment_method | required
            "candidates": [{"provider": "acme", "payment_method": "4242424242424242"}] | candidates[0].payment_method | card number
            "candidates": [ACME], "payment_method": "t"                        | candidates             | does not go with
            "candidates": [ACME], "customer": "c"                              | customer               | does not go with
            "candidates": [ACME], "fallbacks": [ACME]                          | fallbacks              | does not go with
            "candidates": [ACME], "provider": "backup"                         | provider               | not among
            """)
    void badCandidatesAreRefusedWithTheirCause(String members, String field, String cause) {
        String listed = members.replace("ACME", "{\"provider\": \"acme\", \"payment_method\": \"t\"}");

        var reply = api.pay("{\"amount\": 1, \"currency\": \"EUR\", " + listed + "}");

        assertThat(reply.text("errors/0/field")).isEqualTo(field);
        assertThat(reply.text("errors/0/message")).contains(cause);
    }

    /** A payment that the rules send to this provider first, and then to {@code backup}. */
    private ObjectNode routed(String first) {
        ObjectNode payment = Api.candidates("backup", backupToken, first, token);
        payment.putObject("metadata").put("first", first);
        return payment;
    }

    private ObjectNode bySavedMethod(ObjectNode payment) {
        ObjectNode tokens = Api.JSON.createObjectNode().set("tokens", payment.remove("candidates"));
        return payment.put(
                "saved_payment_method", api.post("/v1/payment-methods", tokens).id());
    }

    private static List<String> attempts(Api.Reply payment) {
        return payment.json()
                .path("attempts")
                .valueStream()
                .map(attempt -> (attempt.path("provider").asString() + " "
                                + attempt.path("status").asString() + " "
                                + attempt.at("/failure/category").asString(""))
                        .strip())
                .toList();
    }
}
