package dev.payonce.gap;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** Operations that the provider has and the database lacks. The test makes them there, as a lost history would have. */
class UnknownReferencesTest extends SharedService {

    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    private final FakeProvider provider = provider("impatient");

    @Test
    void aLostRefundCountsOnceUntilItsKeyAdoptsIt() {
        String payment = pay("automatic");
        ObjectNode refund = lost("refunds", key, 500).put("charge", charge());

        provider.notify(api, refund);
        provider.notify(api, refund);
        provider.notify(api, refund.deepCopy().put("status", "pending"));

        assertThat(api.get(payment).text("amount_refunded")).isEqualTo("500");
        assertThat(api.post(payment + "/refunds", "{\"amount\":1500}").gist()).isEqualTo("409 not_allowed");
        assertThat(api.post(payment + "/refunds", "{}").text("amount")).isEqualTo("1499");
        assertThat(repeat(payment + "/refunds", "{\"amount\":400}").gist()).isEqualTo("422 idempotency_key_reused");

        var adopted = repeat(payment + "/refunds", "{}");
        assertThat(adopted.gist() + " " + adopted.text("amount")).isEqualTo("201 SUCCEEDED 500");
        assertThat(repeat(payment + "/refunds", "{}").id()).isEqualTo(adopted.id());
        assertThat(api.get(payment).text("amount_refunded")).isEqualTo("1999");
        assertThat(provider.calls(token, "refunds")).hasSize(2);
        eventually(() -> assertThat(kept(key).state()).isEqualTo("adopted"));
    }

    @Test
    void withoutItsChargeALostRefundStillGivesItsRepeatTheAmount() {
        String payment = pay("automatic");
        provider.notify(api, lost("refunds", key, 500));
        assertThat(kept(key).payment()).isNull();

        assertThat(repeat(payment + "/refunds", "{}").text("amount")).isEqualTo("500");

        eventually(() -> assertThat(kept(key).state()).isEqualTo("adopted"));
        assertThat(provider.calls(token, "refunds")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"captures, capture, 700, 700", "captures, unsaid, 700, 700", "cancellations, cancellation, 1999, 0"})
    void aLostCaptureOrCancellationHasUsedTheAuthorization(String path, String kind, int amount, String captured) {
        String payment = pay("manual");
        provider.notify(api, lost(path, key, amount).put("charge", charge()).put("kind", kind));

        assertThat(api.post(payment + "/captures", "{}").gist()).isEqualTo("409 not_allowed");
        assertThat(api.post(payment + "/cancellations", "{}").gist()).isEqualTo("409 not_allowed");

        assertThat(repeat(payment + "/" + path, "{}").gist()).isEqualTo("201 SUCCEEDED");
        assertThat(api.get(payment).text("amount_captured")).isEqualTo(captured);
        assertThat(provider.calls(token, path)).hasSize(1);
    }

    @Test
    void aLostRefundFindsItsPaymentWhenThatComesBackToo() {
        String paymentKey = key + "-payment";
        atProvider("/charges", Api.payment("impatient", token).put("reference", reference(paymentKey)));
        provider.notify(api, provider.entry(token, "charge"));
        provider.notify(api, lost("refunds", key, 500).put("charge", charge()));

        String payment = api.pay(Api.payment("impatient", token), "Idempotency-Key", paymentKey)
                .header("Location");

        api.until(
                payment,
                reply -> reply.text("amount_refunded").equals("500")
                        && reply.text("status").equals("SUCCEEDED"));
        eventually(() -> assertThat(kept(paymentKey).state()).isEqualTo("adopted"));
        assertThat(kept(key).state()).isEqualTo("open");
        assertThat(provider.calls(token, "charge")).hasSize(1);
    }

    @Test
    void aLostAttemptIsAdoptedAlthoughItsPaymentHasMovedOn() {
        atProvider("/charges", Api.payment("impatient", token).put("reference", reference(key)));
        ObjectNode charge = provider.entry(token, "charge");
        provider.notify(api, charge.put("status", "pending"));
        charge.put("status", "declined").put("decline_code", "91");

        api.pay(Api.candidates("impatient", token, "backup", token), "Idempotency-Key", key, "Prefer", "respond-async")
                .id();

        eventually(() -> assertThat(kept(key).state()).isEqualTo("adopted"));
    }

    @Test
    void aLostPaymentStillSavesItsMethodWhenOnlyItsWebhookTellsOfIt() {
        atProvider(
                "/charges",
                Api.payment("impatient", token).put("reference", reference(key)).put("save", true));
        provider.notify(api, provider.entry(token, "charge"));
        provider.on(token, "lookup", FakeProvider.status(500));

        String payment = api.pay(
                        Api.payment("impatient", token).put("save_payment_method", true),
                        "Idempotency-Key",
                        key,
                        "Prefer",
                        "respond-async")
                .header("Location");
        api.until(payment, reply -> reply.text("card/last4").equals("4242"));
        provider.entry(token, "charge").remove("saved");
        provider.heal(token);

        String method = api.until(payment, reply -> reply.text("status").equals("SUCCEEDED"))
                .text("saved_payment_method");
        assertThat(api.get("/v1/payment-methods/" + method).text("tokens/0/payment_method"))
                .isEqualTo("kept_" + token);
    }

    @Test
    void aLostRenewalIsNotRefusedBecauseItsMethodIsGoneSince() {
        String tokens = "{\"tokens\": [{\"provider\": \"impatient\", \"payment_method\": \"" + token + "\"}]}";
        String method = api.post("/v1/payment-methods", tokens).id();
        atProvider("/charges", Api.payment("impatient", token).put("reference", reference(key)));
        provider.notify(api, provider.entry(token, "charge"));
        api.send("DELETE", "/v1/payment-methods/" + method, null);
        String renewal = "{\"amount\": 1999, \"currency\": \"EUR\", \"saved_payment_method\": \"%s\"}";

        assertThat(repeat("/v1/payments", renewal.formatted("pym_" + "0".repeat(32)))
                        .gist())
                .isEqualTo("503 database_unavailable");
        api.reaches(repeat("/v1/payments", renewal.formatted(method)).id(), "SUCCEEDED");
        assertThat(provider.calls(token, "charge")).hasSize(1);
    }

    @Test
    void onlyDismissingFreesTheAmountOfARefundThatOnceSucceeded() {
        String payment = pay("automatic");
        ObjectNode refund = lost("refunds", key, 1999).put("charge", charge());
        String path = "/v1/ops/unknown-references/" + reference(key);
        provider.notify(api, refund);

        assertThat(api.post(path + "/close", "{\"reason\":\" \"}", ADMIN).status())
                .isEqualTo(400);
        assertThat(api.post(path + "/close", "{\"reason\":\"Ours\"}", ADMIN).text("state"))
                .isEqualTo("closed");
        provider.notify(api, refund);
        assertThat(kept(key).state()).isEqualTo("closed");
        provider.notify(api, refund.put("status", "declined"));
        assertThat(kept(key).state()).isEqualTo("open");
        assertThat(api.get(payment).text("amount_refunded")).isEqualTo("0");
        assertThat(api.post(payment + "/refunds", "{}").gist()).isEqualTo("409 not_allowed");

        var dismissed = api.post(path + "/dismiss", "{\"reason\":\"Failed for good\"}", ADMIN);

        assertThat(List.of("state", "closed_by", "reason", "counts_against_payment"))
                .map(dismissed::text)
                .containsExactly("dismissed", "admin", "Failed for good", "false");
        assertThat(api.post(payment + "/refunds", "{}").gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aReferenceMadeForAnotherProviderIsNotKept() {
        assertThat(provider.notify(api, foreign(id(key).referenceAt("acme"))).status())
                .isEqualTo(200);

        assertThat(service.bean(UnknownReferences.class).find(id(key).referenceAt("acme")))
                .isEmpty();
    }

    @Test
    void anOperationUnderAnotherSystemsReferenceCountsOnceItsKindIsKnown() {
        String payment = pay("automatic");

        provider.notify(api, foreign("dashboard-1").put("kind", "").put("charge", charge()));

        assertThat(api.get(payment.replace("/v1", "/v1/ops"), ADMIN).text("attention"))
                .isEqualTo("notice");

        provider.notify(api, foreign("dashboard-1").put("kind", "refund").put("charge", charge()));

        assertThat(api.get(payment + "/refunds").each("origin")).containsExactly("provider");
    }

    @Test
    void aFloodIsBoundedAndCanBeDismissedAtOnce() {
        FakeProvider shared = provider("backup");
        database.jdbc().sql("""
                        insert into unknown_reference (reference, operation_id, provider, ever_succeeded, webhook_ids, replay)
                        select 'flood' || n, gen_random_uuid(), 'backup', false, '{x}', false from generate_series(2, ?) n""").param(UnknownReferences.MAX_OPEN).update();
        Instant listed = Instant.now();
        String last = id(key).referenceAt("backup");
        String tooMany = new OperationId(Kind.CHARGE, UUID.randomUUID()).referenceAt("backup");

        assertThat(Stream.of(last, tooMany)
                        .map(reference -> shared.notify(api, foreign(reference)).status()))
                .containsOnly(200);

        assertThat(service.bean(UnknownReferences.class).find(tooMany)).isEmpty();
        var answer = api.post(
                "/v1/ops/providers/backup/unknown-references/dismiss",
                "{\"reason\":\"Staging\",\"reported_before\":\"" + listed + "\"}",
                ADMIN);
        assertThat(answer.text("references")).isEqualTo(Integer.toString(UnknownReferences.MAX_OPEN - 1));
        assertThat(service.bean(UnknownReferences.class).get(last).state()).isEqualTo("open");
    }

    private String pay(String capture) {
        return api.pay(Api.payment("impatient", token).put("capture", capture)).header("Location");
    }

    private Api.Reply repeat(String path, String body) {
        return api.post(path, body, "Idempotency-Key", key, "Prefer", "wait=30");
    }

    private String charge() {
        return provider.entry(token, "charge").path("reference").asString();
    }

    private ObjectNode lost(String kind, String lostKey, int amount) {
        return atProvider(
                "/charges/" + charge() + "/" + kind,
                Api.JSON.createObjectNode().put("reference", reference(lostKey)).put("amount", amount));
    }

    private ObjectNode atProvider(String path, ObjectNode body) {
        var direct = new Api(URI.create(provider.url()).getPort());
        return (ObjectNode) direct.post(path, body, "Authorization", "Bearer " + FakeProvider.API_KEY)
                .json();
    }

    private static ObjectNode foreign(String reference) {
        return Api.JSON
                .createObjectNode()
                .put("kind", "charge")
                .put("reference", reference)
                .put("id", Api.token("ch"))
                .put("status", "succeeded")
                .put("amount", 100)
                .put("currency", "EUR");
    }

    private static UnknownReference kept(String key) {
        return service.bean(UnknownReferences.class).get(reference(key));
    }

    private static String reference(String key) {
        return id(key).referenceAt("impatient");
    }

    private static OperationId id(String key) {
        return service.bean(OperationIds.class).of(Kind.CHARGE, "shop", key);
    }
}
