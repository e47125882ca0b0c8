package dev.payonce.provider.adyen;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.adyen.AdyenBooks.Modification;
import dev.payonce.provider.adyen.AdyenBooks.Payment;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.OutsideChecks;
import dev.payonce.provider.contract.OutsideChecks.Delivery;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Refunds, captures, cancellations and disputes that Payonce did not ask for. */
abstract class CustomerAreaCases extends AdyenCases {

    private static final String DEADLINE = "2040-01-01T00:00:00Z";

    private final OutsideChecks outside;

    CustomerAreaCases(Service service, FakeAdyen fake) {
        super(service, fake);
        this.outside = new OutsideChecks(service, fake);
    }

    @ParameterizedTest
    @EnumSource
    void aPartOfAHoldIsCapturedAndRefundedThereAndItsRestLapses(Delivery how) {
        var purchase = byToken(Card.APPROVED).manual().paid();

        fake.toPayment(purchase.token, at -> {
            at.capture(at.outside(1500));
            at.refund("REFUND", new Modification(AdyenBooks.newPsp(), "ERP credit note 7", 200));
            at.expire();
        });
        outside.deliver(purchase, how);

        outside.assertAgree(purchase, new Books(0, 1500, 200));
        assertThat(listed(purchase, "refunds")).containsExactly("provider 200 SUCCEEDED");
        assertThat(listed(purchase, "captures")).containsExactly("provider 1500 SUCCEEDED");
    }

    @Test
    void aRefundUnderTheReferenceOfOurCaptureIsStillARefund() {
        var purchase = byToken(Card.APPROVED).manual().paid();
        String capture = purchase.reaches(purchase.followUp("captures", "{}"), "SUCCEEDED")
                .text("id");
        String reference = service.stored(capture).reference();

        fake.toPayment(
                purchase.token, at -> at.refund("REFUND", new Modification(AdyenBooks.newPsp(), reference, 200)));
        purchase.deliverWebhooks();

        assertThat(listed(purchase, "refunds")).containsExactly("provider 200 SUCCEEDED");
        assertThat(attention(capture)).isEmpty();
    }

    @Test
    void aHoldThatLapsesBesideItsCaptureKeepsItsOrder() {
        var purchase = byToken(Card.APPROVED).manual();
        purchase.request.put("order_id", purchase.token);
        purchase.paid();

        fake.toPayment(purchase.token, at -> {
            at.capture(at.outside(1500));
            at.expire();
        });
        outside.deliver(purchase, Delivery.BACKWARDS);

        assertThat(api.pay(purchase.request).status()).isEqualTo(409);
    }

    @Test
    void whatComesBeforeTheAuthorisationWaitsForIt() {
        var purchase = byToken(Card.APPROVED).manual().deliveringWebhooks(false);
        // The answer is held back. If it were lost, Payonce would soon void the hold.
        var told = new CountDownLatch(1);
        purchase.on(Step.CHARGE, arrival -> {
                    arrival.execute();
                    told.await();
                })
                .start();
        eventually(() -> assertThat(purchase.books().held()).isEqualTo(AMOUNT));

        fake.toPayment(purchase.token, at -> {
            at.capture(at.outside(1500));
            at.refund("REFUND", at.outside(200));
        });
        outside.deliver(purchase, Delivery.BACKWARDS);
        told.countDown();

        outside.assertAgree(purchase, new Books(0, 1500, 200));
    }

    @ParameterizedTest
    @EnumSource(names = {"IN_ORDER", "BACKWARDS"})
    void aRefundThatComesBackCountsForNothing(Delivery how) {
        var purchase = byToken(Card.APPROVED).paid();

        fake.toPayment(purchase.token, at -> {
            at.refund("REFUND", at.outside(500));
            at.failRefunds("REFUNDED_REVERSED");
        });
        outside.deliver(purchase, how);

        assertThat(listed(purchase, "refunds")).hasSize(1);
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
        assertThat(service.stored(purchase.id()).refundable()).isEqualTo(AMOUNT);
    }

    @Test
    void aFailureUnderThePaymentsReferenceWaitsForOurRefundThatIsInDoubt() {
        var purchase = byToken(Card.APPROVED).paid().deliveringWebhooks(false);
        String ours = purchase.on(Step.REFUND, Fault.LOST_ANSWER).followUp("refunds", "{\"amount\": 500}");
        purchase.reaches(ours, "UNKNOWN");
        eventually(() -> assertThat(purchase.books().refunded()).isEqualTo(500));

        fake.toPayment(purchase.token, at -> at.failRefunds("REFUNDED_REVERSED"));
        editLast(
                purchase,
                item -> item.put(
                        "merchantReference", service.stored(purchase.id()).reference()));
        outside.deliver(purchase, Delivery.BACKWARDS);

        purchase.until(ours, refund -> refund.text("contradiction/code").equals("failed_after_success"));
        assertThat(listed(purchase, "refunds")).containsExactly("client 500 SUCCEEDED");
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
    }

    @ParameterizedTest(name = "manual: {0}")
    @ValueSource(booleans = {true, false})
    void aReversalIsWhatItSaysItDidAndAnEditedReplayIsNothingMore(boolean manual) {
        var purchase = byToken(Card.APPROVED);
        (manual ? purchase.manual() : purchase).paid();

        fake.toPayment(purchase.token, at -> at.reverse(at.outside(AMOUNT)));
        for (String action : manual ? List.of("cancel", "refund") : List.of("refund", "cancel")) {
            editLast(purchase, item -> item.putObject("additionalData").put("modification.action", action));
            outside.deliver(purchase, Delivery.IN_ORDER);
        }

        outside.assertAgree(purchase, manual ? Books.NOTHING : new Books(0, AMOUNT, AMOUNT));
        assertThat(listed(purchase, manual ? "cancellations" : "refunds")).containsExactly("provider 1999 SUCCEEDED");
        assertThat(listed(purchase, manual ? "refunds" : "cancellations")).isEmpty();
    }

    @Test
    void aChargeThatIsCancelledBeforeAdyenCapturesItHasTakenNothing() {
        var purchase = byToken(Card.APPROVED).paid();

        fake.toPayment(purchase.token, at -> at.tell("CANCELLATION", true, at.outside(AMOUNT)));
        purchase.deliverWebhooks();

        assertThat(purchase.read().text("amount_captured")).isEqualTo("0");
        assertThat(api.post("/v1/payments/" + purchase.id() + "/refunds", "{}").gist())
                .isEqualTo("409 not_allowed");
    }

    @Test
    void aChargeThatLapsesBeforeAdyenCapturesItHasFailedAfterAll() {
        var purchase = byToken(Card.APPROVED).paid();

        fake.toPayment(purchase.token, Payment::expire);
        purchase.deliverWebhooks();

        assertThat(purchase.read().text("contradiction/code")).isEqualTo("failed_after_success");
    }

    @Test
    void theRefundOfASecondChargeUnderTheSameReferenceIsNotThePayments() {
        var purchase = byToken(Card.APPROVED).paid();
        String reference = service.stored(purchase.id()).reference();

        fake.toCard(purchase.token, card -> {
            Payment second = card.open(reference, AMOUNT, "EUR", false);
            second.authorise();
            second.refund("REFUND", second.outside(AMOUNT));
        });
        purchase.deliverWebhooks();

        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
        assertThat(attention(purchase.id())).isEqualTo("DUPLICATE");
    }

    @Test
    void theChargebackOfASecondChargeUnderTheSameReferenceIsNotThePayments() {
        var purchase = byToken(Card.APPROVED).paid();
        Payment second = acknowledgedDuplicate(purchase);

        fake.toCard(purchase.token, card -> second.tell("CHARGEBACK", true, second.outside(AMOUNT)));

        assertThat(disputes(purchase)).isEmpty();
        assertThat(purchase.read().text("amount_disputed")).isEqualTo("0");
        assertThat(attention(purchase.id())).isEqualTo("NOTICE");
    }

    @Test
    void theReversedChargebackOfASecondChargeDoesNotWinThePaymentsDispute() {
        var purchase = byToken(Card.APPROVED).paid();
        String dispute = AdyenBooks.newPsp();
        stage(purchase, "CHARGEBACK", dispute, 1);
        Payment second = acknowledgedDuplicate(purchase);

        fake.toCard(purchase.token, card -> second.tell("CHARGEBACK_REVERSED", true, second.outside(AMOUNT)));
        editLast(purchase, item -> item.set("pspReference", item.remove("originalReference")));

        assertThat(disputes(purchase)).containsExactly("open " + DEADLINE);
        assertThat(service.stored(purchase.id()).refundable()).isZero();
        assertThat(attention(purchase.id())).isEqualTo("NOTICE");

        fake.toCard(
                purchase.token,
                card -> card.payments
                        .get(0)
                        .tell("CHARGEBACK_REVERSED", true, new Modification(dispute, second.reference, AMOUNT)));
        editLast(purchase, item -> item.remove("originalReference"));
        assertThat(disputes(purchase)).as("under the dispute's own id").containsExactly("won -");
    }

    @Test
    void theRecaptureOfASecondChargeDoesNotMakeItThePayments() {
        var purchase = byToken(Card.APPROVED).paid();
        String own = purchase.read().text("provider_id");
        Payment second = acknowledgedDuplicate(purchase);

        fake.toCard(purchase.token, card -> {
            second.failCapture();
            second.recapture(false);
        });
        purchase.deliverWebhooks();

        assertThat(purchase.read().text("provider_id")).isEqualTo(own);
        assertThat(attention(purchase.id())).isEqualTo("NOTICE");

        fake.toCard(purchase.token, card -> second.refund("REFUND", second.outside(AMOUNT)));
        purchase.deliverWebhooks();
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
    }

    @ParameterizedTest
    @EnumSource
    void aSecondChargebackCountsThoughItDoesNotNameItsDispute(Delivery how) {
        var purchase = byToken(Card.APPROVED).paid();
        String dispute = AdyenBooks.newPsp();

        for (String code : List.of("REQUEST_FOR_INFORMATION", "NOTIFICATION_OF_CHARGEBACK", "CHARGEBACK")) {
            stage(purchase, code, dispute, 1);
        }
        for (String code : List.of("CHARGEBACK_REVERSED", "SECOND_CHARGEBACK")) {
            stage(purchase, code, dispute, 2);
            editLast(purchase, item -> item.set("pspReference", item.remove("originalReference")));
        }
        outside.deliver(purchase, how);

        assertThat(outside.listed(purchase, "disputes", "status", "provider_id", "respond_by"))
                .containsExactly("lost " + dispute + " -");
        assertThat(purchase.read().text("amount_disputed")).isEqualTo("1999");
        assertThat(attention(purchase.id())).isEmpty();
    }

    @Test
    void aDefenceMeetsTheDeadlineAndAReversalIsNoWinWhileItIsPending() {
        var purchase = byToken(Card.APPROVED).paid();
        String dispute = AdyenBooks.newPsp();

        stage(purchase, "NOTIFICATION_OF_CHARGEBACK", dispute, 1);
        assertThat(disputes(purchase)).containsExactly("open " + DEADLINE);
        stage(purchase, "INFORMATION_SUPPLIED", dispute, 2);
        stage(purchase, "CHARGEBACK", dispute, 3);
        assertThat(disputes(purchase)).containsExactly("open -");
        stage(purchase, "CHARGEBACK_REVERSED", dispute, 4);
        editLast(purchase, item -> item.putObject("additionalData").put("disputeStatus", "Pending"));
        assertThat(disputes(purchase)).containsExactly("open -");
        stage(purchase, "ISSUER_RESPONSE_TIMEFRAME_EXPIRED", dispute, 5);
        assertThat(disputes(purchase)).containsExactly("won -");

        purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        outside.assertAgree(purchase, new Books(0, AMOUNT, AMOUNT));
    }

    @Test
    void aDisputeCanBeWonByTheEndOfItsDefenceUnlessItWasDebited() {
        var purchase = byToken(Card.APPROVED).paid();
        String dispute = AdyenBooks.newPsp();

        stage(purchase, "NOTIFICATION_OF_CHARGEBACK", dispute, 1);
        stage(purchase, "DISPUTE_DEFENSE_PERIOD_ENDED", dispute, 2);
        editLast(purchase, item -> item.putObject("additionalData").put("disputeStatus", "Won"));
        assertThat(disputes(purchase)).containsExactly("won -");
        assertThat(purchase.read().text("amount_disputed")).isEqualTo("0");

        stage(purchase, "CHARGEBACK", dispute, 3);
        purchase.deliverWebhooks();
        assertThat(purchase.read().text("amount_disputed")).isEqualTo("1999");
    }

    private Payment acknowledgedDuplicate(Purchase purchase) {
        String reference = service.stored(purchase.id()).reference();
        var second = new AtomicReference<Payment>();
        fake.toCard(purchase.token, card -> {
            second.set(card.open(reference, AMOUNT, "EUR", false));
            second.get().authorise();
        });
        purchase.deliverWebhooks();
        var acknowledged = api.post(
                "/v1/ops/payments/" + purchase.id() + "/acknowledge",
                "{\"attention\": \"duplicate\"}",
                "Authorization",
                Api.basic("admin"));
        assertThat(acknowledged.status()).as(acknowledged.body()).isEqualTo(200);
        return second.get();
    }

    private void stage(Purchase purchase, String code, String dispute, int day) {
        fake.toPayment(purchase.token, at -> at.tell(code, true, new Modification(dispute, at.reference, AMOUNT)));
        editLast(purchase, item -> {
            item.put("eventDate", "2030-01-0" + day + "T01:00:00+01:00");
            if (code.endsWith("CHARGEBACK")) {
                item.putObject("additionalData").put("defensePeriodEndsAt", "2040-01-01T01:00:00+01:00");
            }
        });
    }

    private void editLast(Purchase purchase, Consumer<ObjectNode> edit) {
        fake.toCard(purchase.token, card -> edit.accept(card.items.get(card.items.size() - 1)));
    }

    private List<String> disputes(Purchase purchase) {
        purchase.deliverWebhooks();
        return outside.listed(purchase, "disputes", "status", "respond_by");
    }

    private List<String> listed(Purchase purchase, String kind) {
        return outside.listed(purchase, kind, "origin", "amount", "status");
    }
}
