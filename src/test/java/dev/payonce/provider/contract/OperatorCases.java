package dev.payonce.provider.contract;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.AttentionReason;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import dev.payonce.testing.Together;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What operators do to a payment, judged by the provider's books. */
public abstract class OperatorCases {

    private static final String WHY = "\"reason\": \"Hush42\"";

    private final Service service;
    private final Api api;
    private final FakeServer fake;

    protected OperatorCases(Service service, FakeServer fake) {
        this.service = service;
        this.api = service.api();
        this.fake = fake;
    }

    @Test
    protected void supportCapturesAndRefundsOnceThroughLostAnswers() {
        Purchase purchase = purchase().manual().paid();
        purchase.on(Step.CAPTURE, Fault.LOST_ANSWER.once()).on(Step.REFUND, Fault.LOST_ANSWER.once());

        purchase.reaches(twice(purchase, "captures", "\"amount\": 1500, " + WHY), "SUCCEEDED");
        purchase.reaches(twice(purchase, "refunds", "\"amount\": 500, " + WHY), "SUCCEEDED");
        purchase.deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(new Books(0, 1500, 500));
        assertThat(api.get("/v1/payments/" + purchase.id() + "/refunds").each("origin"))
                .containsExactly("operator");
        for (Step step : List.of(Step.CAPTURE, Step.REFUND)) {
            assertThat(fake.received(purchase.token, step))
                    .isNotEmpty()
                    .allSatisfy(request -> assertThat(
                                    request.body() + request.headers().entrySet())
                            .doesNotContain("Hush42", "support"));
        }
    }

    @Test
    protected void supportReleasesAHold() {
        Purchase purchase = purchase().manual().paid();

        purchase.reaches(twice(purchase, "cancellations", WHY), "SUCCEEDED");
        purchase.deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
        assertThat(attention(purchase.id())).isNull();
    }

    @Test
    protected void aRevertThatDidNotGetThroughIsMadeAgain() {
        Purchase purchase = purchase().manual().deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER);
        purchase.on(Step.LOOKUP, Fault.LOST_REQUEST)
                .on(Step.CANCEL, Fault.LOST_REQUEST)
                .start();
        eventually(() -> assertThat(attention(purchase.id())).isEqualTo(AttentionReason.REVERT_FAILED));
        assertThat(purchase.books().held()).isEqualTo(AMOUNT);

        purchase.on(Step.CANCEL, Fault.NONE);
        assertThat(repair(purchase, "/revert", WHY).status()).isEqualTo(200);

        eventually(() -> assertThat(purchase.books()).isEqualTo(Books.NOTHING));
        purchase.deliveringWebhooks(true).reaches("FAILED");
        assertThat(attention(purchase.id())).isNull();
    }

    @Test
    protected void aRefundThatFailedLaterIsFoundAndAcknowledged() {
        Purchase purchase = purchase().paid();
        String refund = purchase.followUp("refunds", "{}");
        String id = purchase.reaches(refund, "SUCCEEDED").id();
        fake.failRefunds(purchase.token);

        assertThat(repair(purchase, refund + "/reconcile", WHY).status()).isEqualTo(fake.hasLookup() ? 200 : 409);
        purchase.until(refund, now -> attention(id) == AttentionReason.CONTRADICTION);
        assertThat(repair(purchase, refund + "/acknowledge", "\"attention\": \"contradiction\"")
                        .status())
                .isEqualTo(200);
        purchase.deliverWebhooks();

        assertThat(attention(id)).isNull();
        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, 0));
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
    }

    @Test
    protected void aRefundWithoutAnyAnswerIsResolvedByHand() {
        Purchase purchase = purchase().paid().deliveringWebhooks(false);
        purchase.on(Step.REFUND, Fault.LOST_ANSWER).on(Step.LOOKUP, Fault.LOST_REQUEST);
        String refund = twice(purchase, "refunds", "\"amount\": 500, " + WHY);
        String id = purchase.reaches(refund, "UNKNOWN").id();

        eventually(() -> assertThat(repair(purchase, refund + "/resolve", "\"status\": \"SUCCEEDED\", " + WHY)
                        .gist())
                .isEqualTo("200 SUCCEEDED"));
        purchase.on(Step.LOOKUP, Fault.NONE).deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, 500));
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("500");
        assertThat(attention(id)).isNull();
    }

    private Purchase purchase() {
        return new Purchase(api, fake, fake.token(Card.APPROVED));
    }

    /** Sends it twice at once under one key, and returns its path under the payment. */
    private String twice(Purchase purchase, String kind, String members) {
        List<Api.Reply> replies = Together.race(
                2,
                n -> api.post(
                        "/v1/ops/payments/" + purchase.id() + "/" + kind,
                        "{" + members + "}",
                        "Authorization",
                        Api.basic("support"),
                        "Idempotency-Key",
                        purchase.id() + kind,
                        "Prefer",
                        "respond-async"));
        assertThat(replies.get(1).id()).isEqualTo(replies.get(0).id());
        return "/" + kind + "/" + replies.get(0).id();
    }

    private Api.Reply repair(Purchase purchase, String path, String members) {
        return api.post(
                "/v1/ops/payments/" + purchase.id() + path, "{" + members + "}", "Authorization", Api.basic("admin"));
    }

    private AttentionReason attention(String id) {
        return service.stored(id).state().attention();
    }
}
