package dev.payonce.provider.adyen;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.adyen.AdyenBooks.Payment;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Service;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several captures of one hold, on an account that has multiple partial captures. */
abstract class PartialCaptureCases extends AdyenCases {

    PartialCaptureCases(Service service, FakeAdyen fake) {
        super(service, fake);
    }

    @Test
    void capturesAddUpAlthoughAnswersAreLostAndTheLastTakesTheRest() {
        var purchase = held().on(Step.CAPTURE, Fault.LOST_ANSWER);

        part(purchase);
        part(purchase);
        assertThat(purchase.books()).isEqualTo(new Books(999, 1000, 0));
        purchase.reaches(purchase.followUp("captures", "{}"), "SUCCEEDED");

        assertThat(purchase.books()).isEqualTo(PAID);
        assertThat(purchase.read().text("amount_captured")).isEqualTo("1999");
    }

    @Test
    void aCancellationReleasesOnlyTheRest() {
        var purchase = held();
        part(purchase);

        String cancellation = purchase.reaches(purchase.followUp("cancellations", "{}"), "SUCCEEDED")
                .id();

        assertThat(purchase.books()).isEqualTo(new Books(0, 500, 0));
        assertStands(purchase, 500);
        assertThat(attention(cancellation) + attention(purchase.id())).isEmpty();
        purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(new Books(0, 500, 500));
    }

    @ParameterizedTest
    @CsvSource({"EXPIRE, false", "CANCELLATION, false", "TECHNICAL_CANCEL, true", "CANCEL_OR_REFUND, true"})
    void aRestThatEndsAtAdyenLeavesTheCaptures(String code, boolean unclear) {
        var purchase = held();
        String capture = part(purchase);

        fake.toPayment(
                purchase.token, code.equals("EXPIRE") ? Payment::expire : at -> at.cancel(code, at.outside(AMOUNT)));
        purchase.deliverWebhooks();

        assertStands(purchase, 500);
        assertThat(attention(capture)).isEqualTo(unclear ? "NOTICE" : "");
        assertThat(purchase.read().text("amount_capturable")).isEqualTo(unclear ? "1499" : "0");
    }

    @Test
    void aFailureAndItsRecaptureGoToTheCaptureThatTheyName() {
        var purchase = held();
        String first = part(purchase);
        String second = part(purchase);

        fake.toPayment(purchase.token, at -> at.failCapture(at.captures.get(0)));
        purchase.deliverWebhooks();
        assertThat(contradiction(purchase, first)).isEqualTo("failed_after_success");
        assertStands(purchase, 500);
        fake.toPayment(purchase.token, at -> at.recapture(false));
        purchase.deliverWebhooks();

        assertThat(contradiction(purchase, first)).isEqualTo("corrected");
        assertThat(contradiction(purchase, second) + attention(second)).isEmpty();
        assertStands(purchase, purchase.books().taken());
    }

    @Test
    void aFailureThatNamesNoneOfSeveralCapturesGoesToAPerson() {
        var purchase = held();
        String first = part(purchase);
        String second = part(purchase);

        fake.toPayment(purchase.token, at -> at.failCapture(at.outside(500)));
        purchase.deliverWebhooks();

        assertThat(contradiction(purchase, first) + contradiction(purchase, second))
                .isEmpty();
        assertThat(attention(second)).isEqualTo("NOTICE");
    }

    @Test
    void aRecaptureThatNamesNoneOfSeveralCapturesEndsNoReservation() {
        var purchase = held();
        String first = part(purchase);
        String second = part(purchase);
        fake.toPayment(purchase.token, at -> at.captures.forEach(at::failCapture));
        fake.toPayment(purchase.token, at -> at.recapture(true));

        purchase.deliverWebhooks();

        assertThat(List.of(first, second))
                .allMatch(capture -> contradiction(purchase, capture).equals("failed_after_success"))
                .noneMatch(capture -> attention(capture).isEmpty());
    }

    @Test
    void aRecaptureUnderANewIdFindsTheOnlyCaptureOfItsAmount() {
        var purchase = held();
        String first = part(purchase);
        String last = purchase.reaches(purchase.followUp("captures", "{}"), "SUCCEEDED")
                .id();
        fake.toPayment(purchase.token, at -> at.failCapture(at.captures.get(0)));
        fake.toPayment(purchase.token, at -> at.recapture(true));

        purchase.deliverWebhooks();

        assertThat(contradiction(purchase, first)).isEqualTo("corrected");
        assertThat(contradiction(purchase, last) + attention(last)).isEmpty();
        assertThat(purchase.books()).isEqualTo(PAID);
        assertStands(purchase, AMOUNT);
    }

    @Test
    void onlyACardIsCapturedInParts() {
        var purchase = byDetails("sepadirectdebit", Card.APPROVED);

        assertThat(refusedFields(api.pay(purchase.request.put("capture", "multiple"))))
                .containsExactly("capture");
    }

    @Test
    void theAccountTestsCapturesPassAgainstTheFake() {
        String token = fake.token(Card.APPROVED);

        AdyenAccountTest.captureInParts(service, fake.name(), token, "shopper-1");

        assertThat(fake.books(token)).isEqualTo(new Books(999, 1000, 0));
    }

    private Purchase held() {
        var purchase = byToken(Card.APPROVED);
        purchase.request.put("capture", "multiple");
        return purchase.paid();
    }

    /** Captures 5.00, and returns the capture's id. */
    private static String part(Purchase purchase) {
        return purchase.reaches(purchase.followUp("captures", "{\"amount\": 500, \"final\": false}"), "SUCCEEDED")
                .id();
    }

    private String contradiction(Purchase purchase, String capture) {
        return api.get("/v1/payments/" + purchase.id() + "/captures/" + capture).text("contradiction/code");
    }

    private static void assertStands(Purchase purchase, long captured) {
        var payment = purchase.read();
        assertThat(payment.text("contradiction/code")).isEmpty();
        assertThat(payment.json().path("amount_captured").asLong()).isEqualTo(captured);
    }
}
