package dev.payonce.provider.stripe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Service;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A hold that is captured in parts. */
abstract class MulticaptureCases extends CheckoutCases {

    MulticaptureCases(Service service, FakeStripe fake) {
        super(service, fake);
    }

    @Test
    void partsAreCapturedAndRefundedAndTheLastReleasesTheRest() {
        var purchase = hold("approved");
        assertThat(purchase.read().text("multiple_captures")).isEqualTo("true");

        purchase.reaches(part(purchase, 500), "SUCCEEDED");
        purchase.reaches(part(purchase, 500), "SUCCEEDED");
        purchase.reaches(purchase.followUp("refunds", "{\"amount\": 100}"), "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(new Books(999, 1000, 100));
        purchase.reaches(purchase.followUp("captures", "{\"amount\": 300}"), "SUCCEEDED");

        assertAgree(purchase, new Books(0, 1300, 100));
    }

    @ParameterizedTest
    @CsvSource({"500, false", "500, true", "0, false"})
    void aCancellationReleasesTheRestAndKeepsWhatWasCaptured(long captured, boolean answersLost) {
        var purchase = hold("approved");
        if (captured > 0) {
            purchase.reaches(part(purchase, captured), "SUCCEEDED");
        }
        purchase.on(Step.CAPTURE, answersLost ? Fault.LOST_ANSWER : Fault.NONE);

        purchase.reaches(purchase.followUp("cancellations", "{}"), "SUCCEEDED");

        assertAgree(purchase, new Books(0, captured, 0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ofTwoEqualCapturesInDoubtOnlyTheExecutedOneSucceeds(boolean byWebhook) {
        var purchase = hold("approved").on(Step.LOOKUP, Fault.LOST_REQUEST);
        var arrived = new CopyOnWriteArrayList<Fault.Arrival>();
        purchase.on(Step.CAPTURE, arrived::add);
        String executed = part(purchase, 500);
        purchase.reaches(executed, "UNKNOWN");
        String lost = part(purchase, 500);
        purchase.reaches(lost, "UNKNOWN");

        arrived.get(0).execute();

        purchase.deliveringWebhooks(byWebhook).on(Step.LOOKUP, byWebhook ? Fault.LOST_REQUEST : Fault.NONE);
        purchase.reaches(executed, "SUCCEEDED");
        assertThat(purchase.on(Step.LOOKUP, Fault.NONE).reaches(lost, "FAILED").text("failure/code"))
                .isEqualTo("not_received");
        assertAgree(purchase, new Books(1499, 500, 0));
    }

    @Test
    void aCaptureThatLandsLateIsCounted() {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = hold("approved").on(Step.CAPTURE, late::add);
        String first = part(purchase, 500);
        purchase.reaches(first, "FAILED");
        purchase.on(Step.CAPTURE, Fault.NONE).reaches(part(purchase, 500), "SUCCEEDED");

        late.forEach(Fault.Arrival::execute);

        purchase.deliveringWebhooks(true)
                .until(first, capture -> !capture.text("contradiction/code").isEmpty());
        assertAgree(purchase, new Books(999, 1000, 0));
    }

    @Test
    void aCardWithoutMulticaptureIsCapturedOnlyOnce() {
        var purchase = hold("single");
        assertThat(purchase.read().text("multiple_captures")).isEqualTo("false");

        var refused = api.post("/v1/payments/" + purchase.id() + "/captures", "{\"amount\": 500, \"final\": false}");
        assertThat(refused.status()).isEqualTo(409);
        assertThat(fake.received(purchase.token, Step.CAPTURE)).isEmpty();
        purchase.reaches(purchase.followUp("captures", "{\"amount\": 500}"), "SUCCEEDED");

        assertAgree(purchase, new Books(0, 500, 0));
    }

    private Purchase hold(String kind) {
        var purchase = byToken(kind);
        purchase.request.put("capture", "multiple");
        return purchase.paid();
    }

    private static String part(Purchase purchase, long amount) {
        return purchase.followUp("captures", "{\"amount\": " + amount + ", \"final\": false}");
    }

    private void assertAgree(Purchase purchase, Books books) {
        assertUntroubled(purchase);
        assertThat(purchase.books()).isEqualTo(books);
        var payment = purchase.reaches("SUCCEEDED");
        assertThat(payment.text("amount_capturable")).isEqualTo(String.valueOf(books.held()));
        assertThat(payment.text("amount_captured")).isEqualTo(String.valueOf(books.taken()));
    }
}
