package dev.payonce.provider.stripe;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.AttentionReason;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.OutsideChecks;
import dev.payonce.provider.contract.OutsideChecks.Delivery;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Service;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Refunds, captures, cancellations and disputes that Payonce did not ask for. */
abstract class DashboardCases extends CheckoutCases {

    private final OutsideChecks outside;

    DashboardCases(Service service, FakeStripe fake) {
        super(service, fake);
        this.outside = new OutsideChecks(service, fake);
    }

    @ParameterizedTest
    @EnumSource
    void aPartOfAHoldIsCapturedAndRefundedThereAndTheRestHere(Delivery how) {
        var purchase = byToken("approved").manual().paid();

        atStripe(purchase, books -> {
            books.capture(Map.of("amount_to_capture", "1500"));
            books.refund(Map.of("amount", "200"));
            books.endRefunds("succeeded");
        });
        outside.deliver(purchase, how);

        outside.assertAgree(purchase, new Books(0, 1500, 200));
        assertThat(listed(purchase, "captures")).containsExactly("provider 1500 SUCCEEDED");
        purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        outside.deliver(purchase, how);
        outside.assertAgree(purchase, new Books(0, 1500, 1500));
        assertThat(listed(purchase, "refunds")).containsExactly("client 1300 SUCCEEDED", "provider 200 SUCCEEDED");
    }

    @ParameterizedTest
    @EnumSource
    void aRefundThatFailsLaterCountsForNothing(Delivery how) {
        var purchase = byToken("slowrefund").paid();

        atStripe(purchase, books -> {
            books.refund(Map.of());
            books.endRefunds("succeeded");
            books.endRefunds("failed");
        });
        outside.deliver(purchase, how);

        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
        assertThat(listed(purchase, "refunds")).hasSize(1);
        assertThat(service.stored(purchase.id()).refundable()).isEqualTo(AMOUNT);
        assertThat(fake.received(purchase.token, Step.LOOKUP)).isEmpty();
    }

    @Test
    void aRefundWithTheIntentsMetadataIsStillAnOutsiders() {
        var purchase = byToken("approved").paid();
        String copied = service.stored(purchase.id()).reference();

        atStripe(purchase, books -> books.refund(Map.of("amount", "300", "metadata[payonce_reference]", copied)));
        fake.editEvents(purchase.token, event -> event.put("api_version", "2019-05-16"));
        outside.deliver(purchase, Delivery.TWICE_AT_ONCE);

        outside.assertAgree(purchase, new Books(0, AMOUNT, 300));
    }

    @ParameterizedTest
    @ValueSource(ints = {1500, 700})
    void aCaptureThereIsNotTakenForOursThatIsInDoubt(int amount) {
        var purchase = byToken("approved").manual().paid();
        purchase.on(Step.CAPTURE, Fault.LOST_REQUEST).on(Step.LOOKUP, Fault.LOST_REQUEST);
        String ours = purchase.followUp("captures", "{\"amount\": 1500}");
        purchase.reaches(ours, "UNKNOWN");

        atStripe(purchase, books -> books.capture(Map.of("amount_to_capture", String.valueOf(amount))));
        purchase.on(Step.LOOKUP, Fault.NONE).deliveringWebhooks(true);

        assertThat(purchase.reaches(ours, "FAILED").text("failure/provider_code"))
                .isEqualTo("already_captured");
        purchase.deliverWebhooks();
        outside.assertAgree(purchase, new Books(0, amount, 0));
    }

    @Test
    void ofTwoEqualRefundsOnlyTheOneThatWasMadeCounts() {
        var purchase = byToken("approved").paid().on(Step.REFUND, Fault.LOST_REQUEST);
        String ours = purchase.followUp("refunds", "{}");
        purchase.reaches(ours, "UNKNOWN");

        atStripe(purchase, books -> books.refund(Map.of()));
        purchase.deliverWebhooks();

        purchase.reaches(ours, "FAILED");
        outside.assertAgree(purchase, new Books(0, AMOUNT, AMOUNT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"expired", "requested_by_customer"})
    void aHoldThatEndsThereIsACancellationAndFreesItsOrder(String reason) {
        var purchase = byToken("approved").manual().paid();

        atStripe(purchase, books -> books.cancel(reason));
        outside.deliver(purchase, Delivery.TWICE_AT_ONCE);

        outside.assertAgree(purchase, Books.NOTHING);
        assertThat(outside.listed(purchase, "cancellations", "origin", "amount", "reason"))
                .containsExactly("provider 1999 " + reason);
        assertThat(purchase.read().text("contradiction/code")).isEmpty();
        assertThat(api.pay(purchase.request.put("payment_method", "pm_approved_next"))
                        .gist())
                .isEqualTo("201 SUCCEEDED");
    }

    @ParameterizedTest
    @EnumSource
    void capturesInPartsAddUpWithOurs(Delivery how) {
        var purchase = byToken("approved");
        purchase.request.put("capture", "multiple");
        purchase.paid();

        atStripe(purchase, books -> books.capture(Map.of("amount_to_capture", "200", "final_capture", "false")));
        purchase.reaches(purchase.followUp("captures", "{\"amount\": 200, \"final\": false}"), "SUCCEEDED");
        atStripe(purchase, books -> books.capture(Map.of("amount_to_capture", "300", "final_capture", "false")));
        outside.deliver(purchase, how);
        outside.assertAgree(purchase, new Books(1299, 700, 0));

        atStripe(purchase, books -> books.cancel("expired"));
        outside.deliver(purchase, how);
        outside.assertAgree(purchase, new Books(0, 700, 0));
        assertThat(listed(purchase, "cancellations")).containsExactly("provider 1299 SUCCEEDED");
    }

    @ParameterizedTest
    @EnumSource
    void theRestThatAnOldApiVersionShowsAsARefundIsNone(Delivery how) {
        var purchase = byToken("approved").manual().paid();

        atStripe(purchase, books -> {
            books.capture(Map.of("amount_to_capture", "500"));
            books.showAsRefund(AMOUNT - 500);
        });
        outside.deliver(purchase, how);

        outside.assertAgree(purchase, new Books(0, 500, 0));
        assertThat(listed(purchase, "refunds")).isEmpty();
    }

    @Test
    void aRefundOfJustTheRestThatCouldBeRealGoesToAPerson() {
        var purchase = byToken("approved").manual().paid();

        atStripe(purchase, books -> {
            books.capture(Map.of("amount_to_capture", "1500"));
            books.showAsRefund(AMOUNT - 1500);
        });
        purchase.deliverWebhooks();

        assertThat(listed(purchase, "refunds")).isEmpty();
        assertThat(service.stored(purchase.id()).state().attention()).isEqualTo(AttentionReason.NOTICE);
    }

    @ParameterizedTest
    @EnumSource
    void anInquiryEscalatesIsLostAndIsWonLateBesideASecondDispute(Delivery how) {
        var purchase = byToken("approved").paid();

        atStripe(purchase, books -> {
            books.dispute(AMOUNT, "warning_needs_response", "needs_response", "under_review", "lost", "won");
            books.dispute(500, "needs_response");
        });
        outside.deliver(purchase, how);

        assertThat(outside.listed(purchase, "disputes", "status", "amount", "reason", "respond_by"))
                .containsExactlyInAnyOrder("won 1999 fraudulent -", "open 500 fraudulent 2040-01-01T00:00:00Z");
        assertThat(purchase.read().text("amount_disputed")).isEqualTo("500");
        purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        outside.assertAgree(purchase, new Books(0, AMOUNT, AMOUNT - 500));
    }

    /** With a key of the dashboard's own. */
    private void atStripe(Purchase purchase, Consumer<StripeBooks> action) {
        fake.act(purchase.token, books -> {
            books.key = "dashboard-" + books.events.size();
            action.accept(books);
        });
    }

    private List<String> listed(Purchase purchase, String kind) {
        return outside.listed(purchase, kind, "origin", "amount", "status");
    }
}
