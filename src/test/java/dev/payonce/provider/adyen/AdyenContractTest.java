package dev.payonce.provider.adyen;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.WireMockServer;
import dev.payonce.engine.Engine;
import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Input;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.provider.adyen.AdyenBooks.Payment;
import dev.payonce.provider.contract.AdapterContract;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.OperatorCases;
import dev.payonce.provider.contract.OutsideChecks;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.provider.contract.SimulatedProvider.Webhook;
import dev.payonce.routing.RescueCases;
import dev.payonce.testing.Api;
import dev.payonce.testing.Settings;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The contract, and what is particular to Adyen, through the whole service. */
class AdyenContractTest extends AdapterContract<FakeAdyen> {

    private static final Books PAID = new Books(0, AMOUNT, 0);
    private static final Books GIVEN_BACK = new Books(0, AMOUNT, AMOUNT);

    @AutoClose
    private final FakeAdyen refunding = new FakeAdyen("adyen-refunding");

    @AutoClose
    private final FakeAdyen inParts = new FakeAdyen("adyen-in-parts", true);

    @AutoClose
    private final FakeAdyen reporting = new FakeAdyen("adyen-reporting");

    @AutoClose("stop")
    private final WireMockServer customerArea = DownloadCases.customerArea();

    AdyenContractTest() {
        super(new FakeAdyen("adyen"));
    }

    @Override
    protected Settings settings(Settings basic) {
        add(basic, fake, "allowed-options=additionalData");
        add(
                basic,
                reporting,
                "reports.fetch=true",
                "reports.base-url=http://127.0.0.1:" + customerArea.port(),
                "reports.api-key=" + DownloadCases.REPORT_KEY);
        add(basic, inParts, "multiple-captures=true");
        RescueCases.withRule(basic, refunding, fake);
        return add(basic, refunding, "on-timeout=revert", "revert.captured=refund");
    }

    @Nested
    class Downloads extends DownloadCases {
        Downloads() {
            super(
                    AdyenContractTest.this.service,
                    AdyenContractTest.this.reporting,
                    AdyenContractTest.this.customerArea);
        }
    }

    @Nested
    class FirstPayments extends FirstPaymentCases {
        FirstPayments() {
            super(AdyenContractTest.this.service, AdyenContractTest.this.fake);
        }
    }

    @Nested
    class Rescues extends RescueCases {
        Rescues() {
            super(AdyenContractTest.this.service, refunding, AdyenContractTest.this.fake);
        }

        @Override
        protected String unluckyToken() {
            String token = refunding.token(Card.APPROVED);
            refunding.toCard(token, card -> card.refusal = new AdyenBooks.Refusal("Issuer Unavailable", Map.of()));
            return token;
        }
    }

    @Nested
    class SavedMethods extends SavedMethodCases {
        SavedMethods() {
            super(AdyenContractTest.this.service, AdyenContractTest.this.fake);
        }
    }

    @Nested
    class CustomerArea extends CustomerAreaCases {
        CustomerArea() {
            super(AdyenContractTest.this.service, AdyenContractTest.this.fake);
        }
    }

    @Nested
    class Operators extends OperatorCases {
        Operators() {
            super(AdyenContractTest.this.service, AdyenContractTest.this.fake);
        }
    }

    @Nested
    class PartialCaptures extends PartialCaptureCases {
        PartialCaptures() {
            super(AdyenContractTest.this.service, inParts);
        }
    }

    @Test
    void silenceAsksForAttentionAndALateAuthorisationOfAFailedPaymentIsReversed() {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = purchase(Card.APPROVED).on(Step.CHARGE, late::add).start();
        resolveByHand(purchase, Status.FAILED);
        assertThat(fake.received(purchase.token, Step.CANCEL)).isEmpty();

        late.get(0).execute();

        contradicted(purchase, "", "corrected");
        assertThat(purchase.read().text("status")).isEqualTo("FAILED");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
    }

    @ParameterizedTest(name = "the technical cancel reports success: {0}")
    @ValueSource(booleans = {true, false})
    void aTechnicalCancelDoesNotFence(boolean reportsSuccess) {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = purchase(Card.APPROVED).manual().on(Step.CHARGE, late::add);
        fake.toCard(purchase.token, card -> card.cancelsNothingSuccessfully = reportsSuccess);
        purchase.start().until(payment -> !fake.webhooks(purchase.token, true).isEmpty());
        purchase.deliverWebhooks();
        assertThat(purchase.read().text("status")).isEqualTo(reportsSuccess ? "FAILED" : "UNKNOWN");

        late.get(0).execute();

        purchase.until(payment -> purchase.books().equals(Books.NOTHING));
        assertThat(purchase.reaches("FAILED").text("failure/code")).isEqualTo("reverted");
        var cancels = fake.received(purchase.token, Step.CANCEL);
        assertThat(cancels.get(0).uri().getPath()).isEqualTo("/v72/cancels");
        assertThat(cancels.get(cancels.size() - 1).uri().getPath()).matches("/v72/payments/\\w{16}/cancels");
    }

    @Test
    void aTechnicalCancelIsBelievedOnlyFromItsWebhookAndTheOlderAuthorisationChangesNothing() {
        var purchase =
                purchase(Card.APPROVED).manual().deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER);
        purchase.start().until(payment -> fake.webhooks(purchase.token, true).size() == 2);
        assertThat(purchase.read().text("status")).isEqualTo("UNKNOWN");

        purchase.deliver(fake.webhooks(purchase.token, true).get(1));
        purchase.deliverWebhooks();

        var payment = purchase.reaches("FAILED");
        assertThat(payment.text("contradiction/code")).isEmpty();
        fake.toPayment(
                purchase.token, at -> assertThat(payment.text("provider_id")).isEqualTo(at.psp));
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    @Test
    void aCapturedChargeThatNoCancelUndoesIsReversedIfAskedAndAFailedReversalIsReported() {
        var purchase = purchase(refunding, Card.APPROVED).on(Step.CHARGE, Fault.LOST_ANSWER);

        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("reverted");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);

        refunding.failRefunds(purchase.token);
        contradicted(purchase, "", "succeeded_after_failure");
        assertThat(purchase.books()).isEqualTo(PAID);

        JsonNode reverts = api.get("/v1/ops/payments/" + purchase.id(), "Authorization", Api.basic("admin"))
                .json()
                .path("reverts");
        JsonNode reversal = reverts.get(reverts.size() - 1);
        assertThat(reverts.valueStream().map(revert -> revert.path("type").asString()))
                .startsWith("void")
                .endsWith("reversal");
        assertThat(reversal.path("outcome").asString()).isEqualTo("failed_later");
        assertThat(refunding.webhooks(purchase.token, true))
                .last()
                .extracting(Webhook::body)
                .asString()
                .contains(
                        "\"pspReference\":" + reversal.path("provider_id"),
                        "\"merchantReference\":" + reversal.path("reference"));
    }

    @Test
    void aRefusalThatIsOverturnedUnderTheSameIdIsReversed() {
        var purchase = purchase(Card.DECLINED).start();
        purchase.reaches("FAILED");

        fake.toPayment(purchase.token, Payment::authorise);

        contradicted(purchase, "", "corrected");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
        fake.failRefunds(purchase.token);
        contradicted(purchase, "", "succeeded_after_failure");
    }

    @Test
    void aSecondAuthorisationAsksForAttentionAndASecondRefusalChangesNothing() {
        var purchase = purchase(Card.APPROVED).paid();
        String id = purchase.read().text("provider_id");

        fake.toCard(purchase.token, card -> twin(card).refuse("Refused"));
        purchase.deliverWebhooks();
        assertThat(attention(purchase)).isEmpty();
        fake.toCard(purchase.token, card -> twin(card).authorise());
        purchase.deliverWebhooks();

        assertThat(attention(purchase)).isEqualTo("DUPLICATE");
        assertThat(purchase.read().text("provider_id")).isEqualTo(id);
        assertThat(purchase.read().text("contradiction/code")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailedAutomaticCaptureKeepsItsOrderUntilItIsRecaptured(boolean underNewId) {
        var purchase = purchase(Card.APPROVED);
        purchase.request.put("order_id", purchase.token);
        purchase.paid();

        fake.toPayment(purchase.token, Payment::failCapture);
        assertThat(contradicted(purchase, "", "failed_after_success").text("amount_captured"))
                .isEqualTo("0");
        assertThat(api.pay(purchase.request).gist()).isEqualTo("409 duplicate_order");

        fake.toPayment(purchase.token, payment -> payment.recapture(underNewId));
        assertThat(contradicted(purchase, "", "corrected").text("amount_captured"))
                .isEqualTo("1999");
        assertThat(api.pay(purchase.request).gist()).isEqualTo("409 duplicate_order");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void theLateFirstWebhookOfAFailedAutomaticCaptureIsNotTakenForItsRecaptureInSilence() {
        var purchase = purchase(Card.APPROVED).paid().deliveringWebhooks(false);
        fake.toPayment(purchase.token, Payment::announceCapture);
        fake.toPayment(purchase.token, Payment::failCapture);
        var webhooks = fake.webhooks(purchase.token, true);
        purchase.deliver(webhooks.get(2));
        service.bean(Engine.class).act(row(purchase), new Input.Acknowledge(null), "admin", "waiting for Adyen");

        purchase.deliver(webhooks.get(1));

        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
        assertThat(attention(purchase)).isEqualTo("UNCONFIRMED");
    }

    @Test
    void anOperatorReleasesTheOrderOfACaptureThatAdyenHasGivenUp() {
        var purchase = purchase(Card.APPROVED);
        purchase.request.put("order_id", purchase.token);
        purchase.paid();
        fake.toPayment(purchase.token, Payment::failCapture);
        contradicted(purchase, "", "failed_after_success");

        var released = api.post(
                "/v1/ops/payments/" + purchase.id() + "/resolve",
                "{\"status\": \"FAILED\", \"reason\": \"the shopper cancelled it at their bank\"}",
                "Authorization",
                Api.basic("admin"));

        assertThat(released.gist()).isEqualTo("200 SUCCEEDED");
        assertThat(api.pay(purchase.request).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void aFailedCaptureThatOvertakesItsAuthorisationLeavesThePaymentToTheRecapture() {
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER);
        purchase.start().until(payment -> purchase.books().equals(PAID));
        fake.toPayment(purchase.token, Payment::failCapture);

        purchase.deliver(fake.webhooks(purchase.token, true).get(1));
        purchase.deliverWebhooks();
        assertThat(purchase.read().text("status")).isEqualTo("PENDING");

        fake.toPayment(purchase.token, payment -> payment.recapture(false));
        assertThat(purchase.deliveringWebhooks(true).reaches("SUCCEEDED").text("contradiction/code"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailedManualCaptureKeepsItsHoldUntilItIsRecaptured(boolean underNewId) {
        var purchase = purchase(Card.APPROVED).manual().paid();
        String capture = purchase.followUp("captures", "{\"amount\": 1500}");
        purchase.reaches(capture, "SUCCEEDED");
        fake.toPayment(purchase.token, Payment::failCapture);
        contradicted(purchase, capture, "failed_after_success");
        assertThat(api.post("/v1/payments/" + purchase.id() + "/captures", "{}").gist())
                .isEqualTo("409 not_allowed");

        fake.toPayment(purchase.token, Payment::expire);
        purchase.deliverWebhooks();
        assertThat(purchase.read().text("contradiction/code"))
                .as("after the rest has lapsed")
                .isEmpty();

        fake.toPayment(purchase.token, payment -> payment.recapture(underNewId));

        contradicted(purchase, capture, "corrected");
        assertThat(purchase.read().text("amount_captured")).isEqualTo("1500");
    }

    @Test
    void aFailedRefundStaysReservedAndItsRetryIsNotTakenForAReplayInSilence() {
        var purchase = purchase(Card.APPROVED).paid();
        String refund = purchase.followUp("refunds", "{}");
        String id = purchase.reaches(refund, "SUCCEEDED").id();
        fake.failRefunds(purchase.token);
        contradicted(purchase, refund, "failed_after_success");
        service.bean(Engine.class).act(service.stored(id), new Input.Acknowledge(null), "admin", "waiting for Adyen");

        fake.toPayment(purchase.token, Payment::retryRefunds);
        purchase.deliverWebhooks();

        assertThat(service.stored(id).state().attention()).isEqualTo(AttentionReason.UNCONFIRMED);
        assertThat(api.post("/v1/payments/" + purchase.id() + "/refunds", "{}").gist())
                .isEqualTo("409 not_allowed");
        service.bean(Engine.class)
                .act(service.stored(id), new Input.Resolve(Status.SUCCEEDED), "admin", "it went through");
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("1999");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
    }

    @Test
    void aRefundGoesToTheAuthorisationThatTookThePlaceOfAFailedOne() {
        var purchase = purchase(Card.APPROVED).paid();
        String first = purchase.read().text("provider_id");
        fake.toPayment(purchase.token, Payment::failCapture);
        contradicted(purchase, "", "failed_after_success");
        service.bean(Engine.class).act(row(purchase), new Input.Resolve(Status.FAILED), "admin", "given up");

        fake.toCard(purchase.token, card -> twin(card).authorise());

        assertThat(contradicted(purchase, "", "corrected").text("provider_id")).isNotEqualTo(first);
        purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
    }

    @Test
    void aFailedManualCaptureContradictsTheCaptureAndAReplayDoesNotReviveIt() {
        var purchase = purchase(Card.APPROVED).manual().paid();
        String capture = purchase.followUp("captures", "{\"amount\": 1500}");
        purchase.reaches(capture, "SUCCEEDED");

        fake.toPayment(purchase.token, Payment::failCapture);
        contradicted(purchase, capture, "failed_after_success");
        fake.webhooks(purchase.token, true).subList(0, 2).forEach(purchase::deliver);

        assertThat(purchase.read().text("amount_captured")).isEqualTo("0");
        assertThat(purchase.read().text("contradiction/code")).isEmpty();
    }

    @Test
    void aRefundIsPendingUntilItsWebhookWhichMaySayNo() {
        var purchase = purchase(Card.APPROVED).paid().deliveringWebhooks(false);
        fake.toPayment(purchase.token, payment -> payment.refund("REFUND", payment.outside(AMOUNT)));

        String refunds = "/v1/payments/" + purchase.id() + "/refunds";
        String refund =
                "/refunds/" + api.post(refunds, "{}", "Prefer", "wait=1").id();
        assertThat(purchase.until(
                                refund,
                                now -> fake.webhooks(purchase.token, true).size() == 3)
                        .text("status"))
                .isEqualTo("PENDING");

        var failed = purchase.deliveringWebhooks(true).reaches(refund, "FAILED");
        assertThat(failed.text("failure/provider_code")).isEqualTo("insufficient_balance_on_payment");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
    }

    @Test
    void aRefundThatComesBackIsContradicted() {
        var purchase = purchase(Card.APPROVED).paid();
        String refund = purchase.followUp("refunds", "{}");
        purchase.reaches(refund, "SUCCEEDED");

        fake.toPayment(purchase.token, payment -> payment.failRefunds("REFUNDED_REVERSED"));

        contradicted(purchase, refund, "failed_after_success");
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"REFUND_WITH_DATA", "NOTIFICATION_OF_FRAUD", "SETTLED_REVERSED"})
    void whatChangesNoTotalAsksForAttentionOnce(String code) {
        var purchase = purchase(Card.APPROVED).paid();

        fake.toPayment(purchase.token, payment -> payment.tell(code, true, payment.outside(500)));
        purchase.deliverWebhooks();
        assertThat(attention(purchase)).isEqualTo("NOTICE");
        service.bean(Engine.class).act(row(purchase), new Input.Acknowledge(null), "admin", "seen");
        fake.webhooks(purchase.token, true).forEach(purchase::deliver);

        assertThat(attention(purchase)).isEmpty();
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
    }

    @ParameterizedTest(name = "expired: {0}")
    @ValueSource(booleans = {true, false})
    void anAuthorisationThatExpiresOrIsCancelledOutsideCannotBeCaptured(boolean expired) {
        var purchase = purchase(Card.APPROVED).manual().paid();

        fake.toPayment(purchase.token, expired ? Payment::expire : at -> at.cancel("CANCELLATION", at.outside(AMOUNT)));

        assertCancelledAtAdyen(purchase);
    }

    private void assertCancelledAtAdyen(Purchase purchase) {
        var outside = new OutsideChecks(service, fake);
        purchase.deliverWebhooks();
        outside.assertAgree(purchase, Books.NOTHING);
        assertThat(outside.listed(purchase, "cancellations", "origin", "amount"))
                .containsExactly("provider 1999");
    }

    @Test
    void aCaptureThatFailedDoesNotHideAnExpiry() {
        var purchase = purchase(Card.APPROVED).manual().paid();
        purchase.on(Step.CAPTURE, arrival -> arrival.reply(422, FakeAdyen.error(422, "137")));
        purchase.reaches(purchase.followUp("captures", "{}"), "FAILED");

        fake.toPayment(purchase.token, Payment::expire);

        assertCancelledAtAdyen(purchase);
    }

    @ParameterizedTest(name = "manual: {0}")
    @ValueSource(booleans = {true, false})
    void aWholeCaptureThatIsNotOursIsAnOperationUnlessItIsTheAutomaticOne(boolean manual) {
        var purchase = purchase(Card.APPROVED);
        (manual ? purchase.manual() : purchase).paid();

        fake.toPayment(purchase.token, payment -> payment.tell("CAPTURE", true, payment.outside(AMOUNT)));
        purchase.deliverWebhooks();

        assertThat(attention(purchase)).isEmpty();
        assertThat(purchase.read().text("amount_captured")).isEqualTo("1999");
        assertThat(api.get("/v1/payments/" + purchase.id() + "/captures").each("origin"))
                .hasSize(manual ? 1 : 0);
    }

    @Test
    void theExpiryOfWhatACaptureLeftKeepsTheCapture() {
        var purchase = purchase(Card.APPROVED).manual().paid();
        purchase.reaches(purchase.followUp("captures", "{\"amount\": 1500}"), "SUCCEEDED");

        fake.toPayment(purchase.token, Payment::expire);
        purchase.deliverWebhooks();

        assertThat(purchase.read().text("amount_captured")).isEqualTo("1500");
        assertThat(purchase.read().text("contradiction/code")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"409, 704", "422, 704", "503, 703"})
    void aBusyKeyIsNoRejection(int status, String code) {
        Fault busy = arrival -> {
            arrival.execute();
            arrival.reply(status, FakeAdyen.error(status, code));
        };
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(false).on(Step.CHARGE, busy.once());

        assertThat(purchase.paid().books()).isEqualTo(PAID);
    }

    @Test
    void aStoredErrorIsNotRepeatedAndTheWebhookSettlesIt() {
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(false).on(Step.CHARGE, arrival -> {
            arrival.execute();
            arrival.reply(500, FakeAdyen.error(500, "903"));
        });
        purchase.start().reaches("UNKNOWN");
        assertThat(row(purchase).state().sendAt()).isNull();

        purchase.deliveringWebhooks(true).reaches("SUCCEEDED");

        assertThat(fake.received(purchase.token, Step.CHARGE)).hasSize(1);
    }

    @Test
    void theResultOfAnotherPaymentsChallengePaysNothing() {
        var cheap = challenged(1);
        var dear = challenged(AMOUNT);

        assertThat(comeBack(dear, "order=7").status()).isEqualTo(400);
        comeBack(dear, fake.endChallenge(cheap.token, true));
        await().atMost(Api.PATIENCE).until(() -> row(dear).state().reply() == null);
        assertThat(cheap.books().taken()).isOne();
        assertThat(dear.read().text("status")).isEqualTo("PENDING");

        comeBack(dear, "https://shop.example/done?order=7&" + fake.endChallenge(dear.token, true));
        dear.reaches("SUCCEEDED");
        assertThat(dear.books()).isEqualTo(PAID);
    }

    @Test
    void oneForgedItemRejectsItsWholeBatch() {
        List<Purchase> both = List.of(purchase(Card.APPROVED), purchase(Card.APPROVED));
        both.forEach(one ->
                one.deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER).start());
        both.forEach(one -> one.until(payment -> one.books().equals(PAID)));
        Purchase first = both.get(0);

        assertThat(first.deliver(batch(item(first, true), item(both.get(1), false)))
                        .status())
                .isEqualTo(401);
        assertThat(first.read().text("status")).isNotEqualTo("SUCCEEDED");

        assertThat(first.deliver(batch(item(first, true), item(both.get(1), true)))
                        .body())
                .isEqualTo("[accepted]");
        assertThat(both).allMatch(one -> one.read().text("status").equals("SUCCEEDED"));
    }

    @ParameterizedTest
    @CsvSource({"ISK, 1500, 150000", "IDR, 150000, 1500"})
    void amountsAreConvertedBothWays(String currency, long ours, long adyens) {
        var purchase = purchase(Card.APPROVED);
        purchase.request.put("currency", currency).put("amount", ours).remove("return_url");

        purchase.paid().reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");

        assertThat(purchase.books()).isEqualTo(new Books(0, adyens, adyens));
        assertThat(attention(purchase)).isEmpty();
    }

    @Test
    void whatAdyenCouldNeverTakeIsRefusedAtOnce() {
        var reply = api.pay(Api.payment("adyen", fake.token(Card.APPROVED)).put("currency", "IDR"));

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.json().path("errors").findValuesAsString("field")).containsExactly("amount", "customer");
    }

    @Test
    void aPaymentResolvedByHandCanBeRefundedOnlyOnceItsIdIsKnown() {
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER);
        resolveByHand(purchase.start(), Status.SUCCEEDED);

        var refused = api.post("/v1/payments/" + purchase.id() + "/refunds", "{}");
        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.body()).contains("provider_id is unknown");

        purchase.deliveringWebhooks(true).deliverWebhooks();
        purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
    }

    @Test
    void theTestForARealAccountPassesAgainstTheFake() {
        String token = fake.token(Card.APPROVED);

        AdyenAccountTest.exercise(service, token, "shopper-1");

        assertThat(fake.books(token)).isEqualTo(new Books(0, AMOUNT + 1500, 500));
    }

    private void resolveByHand(Purchase purchase, Status status) {
        purchase.until(payment -> attention(purchase).equals("OVERDUE"));
        assertThat(purchase.read().text("status")).isEqualTo("UNKNOWN");
        service.bean(Engine.class).act(row(purchase), new Input.Resolve(status), "admin", "as the dashboard shows");
    }

    private static Api.Reply contradicted(Purchase purchase, String followUp, String code) {
        return purchase.until(followUp, now -> now.text("contradiction/code").equals(code));
    }

    private Purchase challenged(long amount) {
        var purchase = purchase(Card.CHALLENGED).deliveringWebhooks(false);
        purchase.request.put("amount", amount);
        purchase.start().until(payment -> !payment.text("next_action/url").isEmpty());
        return purchase;
    }

    private Api.Reply comeBack(Purchase purchase, String query) {
        var body = Api.JSON.createObjectNode().put("query", query);
        return api.post("/v1/payments/" + purchase.id() + "/return", body, "Prefer", "respond-async");
    }

    private static Payment twin(AdyenBooks card) {
        return card.open(card.payments.get(0).reference, AMOUNT, "EUR", false);
    }

    private JsonNode item(Purchase purchase, boolean genuine) {
        return Api.JSON
                .readTree(fake.webhooks(purchase.token, genuine).get(0).body())
                .at("/notificationItems/0/NotificationRequestItem");
    }

    private static Webhook batch(JsonNode... items) {
        return new Webhook("batch", Map.of(), NotificationItems.batch(items));
    }

    private Operation row(Purchase purchase) {
        return service.stored(purchase.id());
    }
}
