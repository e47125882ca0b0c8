package dev.payonce.settlement;

import static dev.payonce.testing.ReportFiles.row;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Rows against payments, and the life of a break. */
class MatchingTest extends SharedService {

    private static final String WHY = "{\"reason\": \"agreed with the acquirer\"}";

    private final Finance finance = new Finance(api, "acme");

    @Test
    void rowsAreTiedByEitherIdAndShownOnTheirPayment() {
        String payment = api.pay(payment()).id();
        String refund = api.post("/v1/payments/" + payment + "/refunds", "{\"amount\": 500}")
                .id();
        String payout = Api.token("payout");

        var report = finance.imports(
                row("refund", "", acme.entry(token, "refunds").path("id").asString(), -500, 0, payout),
                row("charge", service.stored(payment).reference(), "", 1999, 45, payout),
                row("charge", "order-7", Api.token("ch"), 1000, 5, payout),
                row("fee", "", "", -200, 0, payout),
                row("payout", "", "", -2249, 0, payout));

        assertThat(counts(report)).isEqualTo("5 rows, 5 new, 2 matched, 1 foreign");
        assertThat(report.json().get("totals")).hasToString("[{\"currency\":\"EUR\",\"net\":2249,\"fees\":250}]");
        assertThat(finance.get("/payments/" + payment).json().get("settlements"))
                .extracting(row -> String.join(
                        " ", text(row, "operation_id"), text(row, "fee"), text(row, "net"), text(row, "payout")))
                .containsExactly(refund + " 0 -500 " + payout, payment + " 45 1954 " + payout);
        assertThat(finance.breaksOf(payment)).isEmpty();
        assertThat(finance.openOn(payout)).isEmpty();
    }

    @Test
    void anOverlappingFileAddsOnlyWhatIsNewAndTwoLikeRowsBothCount() {
        String payment = api.pay(payment()).id();
        String first = row("charge", acme.entry(token, "charge"), 1999);
        finance.imports(first);

        assertThat(counts(finance.imports(first))).isEqualTo("1 rows, 0 new, 1 matched, 0 foreign");
        assertThat(finance.breaksOf(payment)).isEmpty();

        assertThat(counts(finance.imports(first, row("charge", acme.entry(token, "charge"), 1999))))
                .isEqualTo("2 rows, 1 new, 2 matched, 0 foreign");
        assertThat(finance.breaksOf(payment)).containsExactly("duplicate open");
    }

    @Test
    void aKnownRowWithAnotherAmountIsNotDroppedUnseen() {
        String payment = api.pay(payment()).id();
        String row = row("charge", acme.entry(token, "charge"), 1999);
        finance.imports(row);
        finance.imports(row.replace("19.99", "9.99"));

        assertThat(finance.breaksOf(payment)).containsExactly("amount open");
    }

    @Test
    void aLaterFileGivesARowItsPayoutAndBalancesIt() {
        String payment = api.pay(payment()).id();
        String payout = Api.token("payout");
        String unpaid = row("charge", acme.entry(token, "charge"), 1999);
        finance.imports(unpaid, row("fee", "", "", -69, 0, payout), row("payout", "", "", -1900, 0, payout));
        assertThat(finance.openOn(payout)).containsExactly("unbalanced");

        finance.imports(unpaid.strip() + payout + "\n");

        assertThat(finance.openOn(payout)).isEmpty();
        assertThat(finance.get("/payments/" + payment).text("settlements/0/payout"))
                .isEqualTo(payout);
    }

    @Test
    void moneyOnAFailedPaymentIsABreakUntilALaterReportGivesItBack() {
        String declined = "decline_" + token;
        String payment = api.pay(Api.payment("acme", declined)).id();
        finance.imports(row("charge", acme.entry(declined, "charge"), 1999));
        assertThat(finance.breaksOf(payment)).containsExactly("status open");

        finance.imports(row("refund", acme.entry(declined, "charge"), -1999));

        assertThat(finance.breaksOf(payment)).containsExactly("status closed");
        assertThat(acme.calls(declined, "*")).extracting(call -> call.kind).containsExactly("charge");
    }

    @Test
    void aRowSettlesDoubtAndOneOfAnotherAmountIsABreakUntilTheRestComes() {
        var waiting = new Finance(api, "waiting");
        provider("waiting")
                .on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING)
                .on(token, "lookup", FakeProvider.status(500));
        String payment = api.start(Api.payment("waiting", token));
        api.reaches(payment, "UNKNOWN");
        JsonNode charge = provider("waiting").entry(token, "charge");

        waiting.imports(row("charge", charge, 1000));
        assertThat(waiting.breaksOf(payment)).containsExactly("amount open");
        assertThat(service.stored(payment).status()).isEqualTo(Status.UNKNOWN);

        waiting.imports(row("charge", charge, 999));
        assertThat(waiting.breaksOf(payment)).containsExactly("amount closed");
        assertThat(api.get("/v1/payments/" + payment).text("provider_id")).isEqualTo(text(charge, "id"));
        assertThat(events(payment)).containsExactly("payment.unknown", "payment.succeeded");
    }

    @Test
    void afterARevertARowIsABreakUntilTheProviderAnswers() {
        var reverting = new Finance(api, "reverting");
        var provider = provider("reverting")
                .on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING)
                .on(token, "*", FakeProvider.status(500));
        String payment = api.start(Api.payment("reverting", token));
        provider.awaitCalls(token, "revert", 4);

        reverting.imports(row("charge", provider.entry(token, "charge"), 1999));
        assertThat(reverting.breaksOf(payment)).containsExactly("status open");
        assertThat(service.stored(payment).status()).isEqualTo(Status.UNKNOWN);

        provider.notify(api, provider.entry(token, "charge").put("status", "reverted"));
        eventually(() -> assertThat(reverting.breaksOf(payment)).containsExactly("status closed", "status open"));
        reverting.imports(row("refund", provider.entry(token, "charge"), -1999));
        assertThat(reverting.breaksOf(payment)).containsExactly("status closed", "status closed");
    }

    @Test
    void whatWasDoneAtTheProviderIsABreakUntilItsWebhookComes() {
        String payment = api.pay(payment()).id();
        String reference = service.stored(payment).reference();
        ObjectNode refund = Api.JSON
                .createObjectNode()
                .put("id", Api.token("re"))
                .put("charge", reference)
                .put("kind", "refund")
                .put("status", "succeeded")
                .put("amount", 500)
                .put("currency", "EUR");
        ObjectNode dispute = refund.deepCopy()
                .put("id", Api.token("dp"))
                .put("status", "lost")
                .put("amount", 1499)
                .put("version", 1);
        finance.imports(
                row("refund", "", text(refund, "id"), -500, 10, ""),
                row("chargeback", reference, text(dispute, "id"), -1499, 1500, ""));
        assertThat(finance.breaksOf(payment)).containsExactly("amount open");

        acme.notify(api, refund);
        acme.notify(api, "dispute.updated", dispute);
        acme.notify(api, "dispute.updated", dispute.put("status", "won").put("version", 2));

        eventually(() -> assertThat(finance.breaksOf(payment)).containsExactly("amount closed"));
        eventually(() -> assertThat(finance.exported(payment, "", "type", "amount", "fee", "reference"))
                .containsExactly(
                        "charge 19.99  " + reference,
                        "refund -5.00 0.10",
                        "chargeback -14.99 15.00 " + reference,
                        "chargeback_reversal 14.99  " + reference));
    }

    @Test
    void aResolvedBreakStaysResolvedUntilItsFiguresChange() {
        String payment = api.pay(payment()).id();
        String tooLittle = row("charge", acme.entry(token, "charge"), 1900);
        finance.imports(tooLittle);
        String path = "/breaks/" + finance.get("/payments/" + payment).text("breaks/0/id") + "/resolve";

        assertThat(api.post("/v1/ops" + path, WHY, "Authorization", Api.basic("viewer"))
                        .status())
                .isEqualTo(403);
        assertThat(finance.post(path, "{}").gist()).isEqualTo("400 invalid_request");
        var resolved = finance.post(path, WHY);
        assertThat(resolved.text("closed_by") + ": " + resolved.text("reason"))
                .isEqualTo("admin: agreed with the acquirer");
        assertThat(finance.post(path, WHY).gist()).isEqualTo("409 not_allowed");

        api.post("/v1/payments/" + payment + "/refunds", "{\"amount\": 100}");
        finance.imports(tooLittle, row("refund", acme.entry(token, "refunds"), -100));
        assertThat(finance.breaksOf(payment)).containsExactly("amount resolved");

        finance.imports(row("charge", acme.entry(token, "charge"), 1));
        assertThat(finance.breaksOf(payment)).containsExactly("amount resolved", "amount open");
    }

    @Test
    void aResolvedBreakOpensAgainIfWhatPutItRightIsTakenBack() {
        String payment = api.pay(payment()).id();
        JsonNode charge = acme.entry(token, "charge");
        finance.imports(row("charge", charge, 1999), row("charge", charge, 1999));
        finance.post("/breaks/" + finance.get("/payments/" + payment).text("breaks/0/id") + "/resolve", WHY);
        finance.imports(row("refund", charge, -1999));
        assertThat(finance.breaksOf(payment)).containsExactly("duplicate resolved");

        finance.imports(row("refund", charge, 1999));

        assertThat(finance.breaksOf(payment)).containsExactly("duplicate resolved", "duplicate open");
    }

    @Test
    void aDayIsCheckedFromMidnightThoughTheDayBeforeIsImportedLater() {
        String payment = api.pay(payment()).id();
        database.jdbc()
                .sql("""
                        with moved as (update movement set at = :at::timestamptz where payment_id = :id)
                        update operation set progress = jsonb_set(progress::jsonb, '{settled_at}', to_jsonb(:at::text))::json
                        where id = :id""")
                .param("at", "2020-03-02T08:00:00Z")
                .param("id", OperationId.parse(payment).orElseThrow().value())
                .update();
        finance.imports(foreignChargeAt("2020-03-20T12:00:00Z"));
        finance.imports(foreignChargeAt("2020-03-02T12:00:00Z"));
        assertThat(finance.breaksOf(payment)).isEmpty();

        finance.imports(foreignChargeAt("2020-03-01T12:00:00Z"));

        assertThat(finance.breaksOf(payment)).containsExactly("missing open");
        assertThat(finance.imports(foreignChargeAt("2020-03-03T12:00:00Z")).text("covers_from"))
                .startsWith("2020-03-03T00:00:00");
    }

    @Test
    void aLostPaymentIsUnknownUntilItsRequestIsRepeated() {
        String reference =
                service.bean(OperationIds.class).of(Kind.CHARGE, "shop", key).referenceAt("acme");
        finance.imports(row("charge", reference, "", 1999, 30, ""));
        assertThat(finance.openOn(reference)).containsExactly("unknown");

        String payment = api.pay(payment(), "Idempotency-Key", key).id();

        eventually(() -> assertThat(finance.openOn(reference)).isEmpty());
        assertThat(finance.get("/payments/" + payment).text("settlements/0/operation_id"))
                .isEqualTo(payment);
    }

    @Test
    void aLostRefundGoesToItsPaymentOnceItIsBack() {
        String payment = api.pay(payment()).id();
        String reference =
                service.bean(OperationIds.class).of(Kind.REFUND, "shop", key).referenceAt("acme");
        finance.imports(row("refund", reference, "", -1999, 0, ""));
        assertThat(finance.openOn(reference)).containsExactly("unknown");

        String refund = api.post("/v1/payments/" + payment + "/refunds", "{}", "Idempotency-Key", key)
                .id();

        eventually(() -> assertThat(finance.openOn(reference)).isEmpty());
        eventually(() -> assertThat(finance.get("/payments/" + payment).text("settlements/0/operation_id"))
                .isEqualTo(refund));
    }

    @Test
    void moneyAtAProviderThatThePaymentLeftIsABreak() {
        var body = Api.payment("dead", token);
        body.putArray("fallbacks").addObject().put("provider", "acme").put("payment_method", token);
        String payment = api.pay(body).id();
        String reference = OperationId.parse(payment).orElseThrow().referenceAt("dead");

        finance.imports(row("charge", acme.entry(token, "charge"), 1999));
        new Finance(api, "dead").imports(row("charge", reference, "", 1999, 0, ""));

        assertThat(finance.breaksOf(payment)).containsExactly("status open");
        assertThat(finance.get("/payments/" + payment).text("breaks/0/provider"))
                .isEqualTo("dead");
    }

    @Test
    void aFloodOfBreaksCanBeResolvedAtOnce() {
        var backup = new Finance(api, "backup");
        var rows = new String[1100];
        for (int i = 0; i < rows.length; i++) {
            rows[i] =
                    row("charge", new OperationId(Kind.CHARGE, UUID.randomUUID()).referenceAt("backup"), "", 1, 0, "");
        }
        assertThat(backup.imports(rows).text("breaks")).isEqualTo("1100");
        eventually(() ->
                assertThat(backup.get("/alerts").body()).contains("The reports of backup have 1,100 open breaks."));

        String second = backup.get("/breaks?provider=backup&type=unknown").text("data/1/id");

        assertThat(backup.post("/breaks/" + second + "/resolve-with-older", WHY).text("breaks"))
                .isEqualTo("1099");
        assertThat(backup.openBreaks()).hasSize(1);
    }

    private static String foreignChargeAt(String time) {
        return row("charge", "order-7", Api.token("ch"), 1000, 0, "").replaceFirst(",[^,]+", "," + time);
    }

    private static String counts(Api.Reply report) {
        return "%s rows, %s new, %s matched, %s foreign"
                .formatted(
                        report.text("rows"), report.text("new_rows"), report.text("matched"), report.text("foreign"));
    }

    private static String text(JsonNode row, String member) {
        return row.path(member).asString();
    }
}
