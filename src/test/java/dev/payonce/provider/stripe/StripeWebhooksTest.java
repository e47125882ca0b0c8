package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.FakeStripe.SECRET;
import static dev.payonce.provider.stripe.FakeStripe.signature;
import static dev.payonce.provider.stripe.Samples.NOW;
import static dev.payonce.provider.stripe.Samples.STRIPE;
import static dev.payonce.provider.stripe.Samples.event;
import static dev.payonce.provider.stripe.Samples.hear;
import static dev.payonce.provider.stripe.Samples.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Revert;
import dev.payonce.machine.RevertName;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class StripeWebhooksTest {

    private static final Fact.Subject CHARGE = new Fact.ByProviderId("pi_1", Kind.CHARGE);

    private final ObjectNode intent = json("{'id': 'pi_1', 'status': 'succeeded', 'amount': 1099, 'currency': 'usd'}");
    private final ObjectNode refund =
            json("{'id': 're_1', 'status': 'pending', 'amount': 50000, 'currency': 'isk', 'payment_intent': 'pi_1'}")
                    .put("object", "refund");
    private final ObjectNode paid = event("payment_intent.succeeded", intent);

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", "t", "t=soon,v1=00", "t=1893456000,v1", "t=1893456000", "t=1893456000,v1=00"})
    void aMalformedSignatureIsAForgery(String header) {
        assertForged(header);
    }

    @Test
    void aSignatureLastsFiveMinutesAndCoversTheBody() {
        assertThat(hear(STRIPE, paid.toString(), signature(SECRET, NOW.minusSeconds(300), paid.toString())))
                .hasSize(1);
        assertForged(signature(SECRET, NOW.minusSeconds(301), paid.toString()));
        assertForged(signature(SECRET, NOW, paid + " "));
    }

    @Test
    void anyOfSeveralSecretsWillDo() {
        var rotating = Samples.adapter(Map.of("webhook-secrets", "whsec_the-next-signing-secret," + SECRET));

        assertThat(hear(rotating, paid.toString(), signature(SECRET, NOW, paid.toString())))
                .hasSize(1);
    }

    @Test
    void whatCanBeNeitherUsedNorDroppedIsSentBack() {
        assertUnreadable(paid.put("livemode", true), "of live mode, but the API key is of test mode");
        assertUnreadable(json("{'id': 'evt_1', 'object': 'v2.core.event', 'livemode': false}"), "snapshot payloads");
        assertUnreadable(event("payment_intent.succeeded", json("{}")), "has no id");
        assertUnreadable(event("charge.dispute.created", json("{'id': 'dp_1'}")), "names no payment_intent");
        assertUnreadable("not JSON", "not JSON");
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"2020-08-27", "2026-07-29.dahlia", "2025-12-15.preview"})
    void anotherReleaseOnlyPromptsALookup(String version) {
        assertThat(hear(paid.put("api_version", version)))
                .containsExactly(new Fact("evt_1", CHARGE, new Input.Changed()));
    }

    @Test
    void soDoesAStatusThatWeDoNotKnow() {
        intent.put("status", "settling");

        assertThat(hear(paid)).containsExactly(new Fact("evt_1", CHARGE, new Input.Changed()));
    }

    @Test
    void anIntentThatIsKnownOnlyByItsTagSettlesNothing() {
        intent.putObject("metadata").put("payonce_reference", "ours");

        Fact stray = hear(paid).get(0).otherwise();

        assertThat(stray.subject()).isEqualTo(new Fact.ByReference("ours", true));
        assertThat(stray.news()).isInstanceOf(Input.Notice.class);
    }

    @Test
    void aCancellationThatHasNoRowLeadsToItsCharge() {
        ObjectNode canceled = event(
                "payment_intent.canceled", intent.put("status", "canceled").put("capture_method", "manual"));
        canceled.putObject("request").put("idempotency_key", "ours");

        Fact first = hear(canceled).get(0);

        assertThat(first.subject()).isEqualTo(new Fact.ByReference("ours", false));
        assertThat(first.otherwise().subject()).isInstanceOfSatisfying(Fact.MadeOutside.class, made -> {
            assertThat(made.operation().kind()).isEqualTo(Kind.CANCELLATION);
            assertThat(made.charge()).isEqualTo(CHARGE);
        });
    }

    @Test
    void ourOwnVoidIsNoCancellation() {
        intent.put("status", "canceled")
                .put("capture_method", "manual")
                .putObject("metadata")
                .put("payonce_reference", "ours");
        ObjectNode canceled = event("payment_intent.canceled", intent);
        canceled.putObject("request").put("idempotency_key", "ours-void-1");

        assertThat(hear(canceled)).extracting(Fact::subject).containsExactly(CHARGE);
    }

    @Test
    void aFailedReversalIsNewsOfTheChargeEvenIfItsIntentIsLost() {
        refund.put("status", "failed").putObject("metadata").put("payonce_reversal_of", "ours");

        assertThat(hear(event("refund.failed", refund)))
                .containsExactly(
                        new Fact(
                                "evt_1",
                                CHARGE,
                                new Input.RevertFailed(
                                        CallType.REVERSE, Revert.Fate.FAILED_LATER, new RevertName(null, "re_1")),
                                new Fact(
                                        "re_1 refund.failed",
                                        new Fact.ByReference("ours", true),
                                        new Input.Notice(
                                                "Stripe reports that the refund re_1 has failed, so the customer is still charged by pi_1."))));
    }

    @Test
    void aRefundFromTheDashboardIsOneFactHoweverManyEventsTellOfIt() {
        Fact created =
                hear(event("refund.created", refund.put("status", "succeeded"))).get(0);
        Fact updated = hear(event("refund.updated", refund).put("id", "evt_2")).get(0);

        assertThat(created).isEqualTo(updated);
        assertThat(created.subject()).isInstanceOfSatisfying(Fact.MadeOutside.class, made -> {
            assertThat(made.operation()).hasToString("refund re_1 (500 ISK)");
            assertThat(made.charge()).isEqualTo(CHARGE);
        });
    }

    @Test
    void whatIsNoneOfOursIsDropped() {
        assertThat(hear(event("customer.created", json("{}")))).isEmpty();
        assertThat(hear(event("refund.created", refund.putNull("payment_intent"))))
                .isEmpty();
    }

    @Test
    void anEventOfNoUseNeedsNoOtherMember() {
        assertThat(hear(json("{'object': 'event', 'type': 'ping'}"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"created", "request", "account", "pending_webhooks", "metadata", "shipping", "latest_charge"})
    void aMemberOfAnUnexpectedFormDoesNotRefuseTheEvent(String member) {
        paid.putArray(member).add(1);
        intent.putArray(member).add(1);

        assertThat(hear(paid)).extracting(Fact::subject).containsExactly(CHARGE);
    }

    private void assertForged(String header) {
        assertThatExceptionOfType(WebhookException.class)
                .isThrownBy(() -> hear(STRIPE, paid.toString(), header))
                .matches(WebhookException::isForged);
    }

    private static void assertUnreadable(Object event, String why) {
        assertThatExceptionOfType(WebhookException.class)
                .isThrownBy(() -> hear(event))
                .withMessageContaining(why)
                .matches(refusal -> !refusal.isForged());
    }
}
