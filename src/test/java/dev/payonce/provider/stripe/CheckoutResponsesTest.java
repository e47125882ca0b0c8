package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.Samples.STRIPE;
import static dev.payonce.provider.stripe.Samples.event;
import static dev.payonce.provider.stripe.Samples.hear;
import static dev.payonce.provider.stripe.Samples.json;
import static dev.payonce.provider.stripe.Samples.response;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.payonce.machine.CallType;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class CheckoutResponsesTest {

    private final SampleCharge charge = new SampleCharge();
    private final ObjectNode intent =
            json("{'id': 'pi_1', 'amount': 1099, 'currency': 'usd', 'client_secret': 'pi_1_secret_a'}");

    @ParameterizedTest
    @CsvSource({
        "card_declined, insufficient_funds, visa, , , , INSUFFICIENT_FUNDS, LATER",
        "card_declined, do_not_honor, visa, , , , ISSUER_REFUSED, LATER",
        "card_declined, never_heard_of, visa, , , , ISSUER_REFUSED, LATER",
        "card_declined, restricted_card, visa, , , , ISSUER_REFUSED, WITH_CUSTOMER",
        "card_declined, do_not_try_again, visa, , , , ISSUER_REFUSED, NEVER",
        "card_declined, stolen_card, visa, try_again_later, , , FRAUD, NEVER",
        "card_declined, revocation_of_authorization, visa, , , , CARD_CLOSED, NEVER",
        "processing_error, , visa, , , , TECHNICAL, NOW",
        "processing_error, , visa, try_again_later, , , TECHNICAL, NOW",
        "card_declined, issuer_not_available, mastercard, try_again_later, 91, 24, TECHNICAL, LATER",
        "authentication_required, authentication_not_handled, visa, , , , AUTHENTICATION, WITH_CUSTOMER",
        "expired_card, generic_decline, visa, , , , CARD_DETAILS, WITH_CUSTOMER",
        "card_declined, generic_decline, visa, confirm_card_data, , , ISSUER_REFUSED, WITH_CUSTOMER",
        "card_declined, generic_decline, visa, do_not_try_again, , , ISSUER_REFUSED, NEVER",
        "card_declined, generic_decline, visa, , 46, , CARD_CLOSED, NEVER",
        "card_declined, generic_decline, visa, , 91, , ISSUER_REFUSED, LATER",
        "card_declined, generic_decline, amex, , 46, , ISSUER_REFUSED, LATER",
        "card_declined, insufficient_funds, mastercard, , 51, 03, INSUFFICIENT_FUNDS, NEVER",
        "card_declined, insufficient_funds, visa, , 51, 03, INSUFFICIENT_FUNDS, LATER"
    })
    void aDeclineMeansTheSameHoweverItIsLearned(
            String code,
            String declineCode,
            String brand,
            String advice,
            String networkCode,
            String networkAdvice,
            Decline.Category category,
            Decline.Retry retry) {
        ObjectNode error = StripeBooks.cardError(code, declineCode)
                .put("advice_code", advice)
                .put("network_decline_code", networkCode)
                .put("network_advice_code", networkAdvice);
        error.putObject("payment_method").putObject("card").put("brand", brand);
        intent.put("status", "requires_payment_method").set("last_payment_error", error);

        var answered =
                STRIPE.read(CallType.SUBMIT, charge.instruction("pi_1"), response(402, "{'error': " + error + "}"));

        assertThat(List.of(
                        ((Outcome.Answered) answered).view(),
                        lookUp(charge.instruction("pi_1")),
                        heard("payment_failed")))
                .extracting(ProviderStatus::meaning)
                .extracting(Decline::category, Decline::retry)
                .containsOnly(tuple(category, retry));
    }

    @ParameterizedTest
    @CsvSource({"confirmation_token, , NOT_STARTED", "confirmation_token, ch_1, DECLINED", ", , DECLINED"})
    void anIntentWithNoMethodIsDeclinedUnlessItAwaitsItsToken(String flow, String attempt, State expected) {
        intent.put("status", "requires_payment_method")
                .put("latest_charge", attempt)
                .putObject("metadata")
                .put("payonce_flow", flow);

        assertThat(lookUp(charge.instruction("pi_1")).state()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"display_bank_transfer_instructions, true", "boleto_display_details, true", "pix_display_qr_code, false"
    })
    void anActionIsTheSameTextFromALookupAndAWebhook(String type, boolean offline) {
        intent.put("status", "requires_action").putObject("metadata").put("payonce_flow", "no_challenge");
        intent.set(
                "next_action",
                json("{'type': '" + type + "', '" + type
                        + "': {'hosted_instructions_url': 'https://a?b=c', 'expires_at': 5}}"));
        CustomerAction lookedUp = lookUp(charge.instruction("pi_1")).action();

        intent.set(
                "next_action",
                json("{'" + type
                        + "': {'expires_at': 5, 'data': null, 'hosted_instructions_url': 'https://a?b=c'}, 'type': '"
                        + type + "'}"));

        assertThat(heard("requires_action").action()).isEqualTo(lookedUp);
        assertThat(lookedUp.offline()).isEqualTo(offline);
        assertThat(json(lookedUp.data()).path(type).isEmpty()).isFalse();
    }

    @Test
    void aPartlyCapturedHoldNeverLooksReverted() {
        intent.put("status", "canceled").put("capture_method", "manual").put("amount_received", 500);

        assertThat(heard("canceled").state()).isEqualTo(State.SUCCEEDED);
    }

    @Test
    void aCaptureIsKnownByItsTagOnlyIfTheMoneyBearsThatOut() {
        charge.inParts = true;
        Instruction first = charge.followUp(Kind.CAPTURE, "first", 300, true);
        Instruction second = charge.followUp(Kind.CAPTURE, "second", 300, true);
        StripeBooks.tag(
                intent, FakeStripe.decode(STRIPE.request(CallType.SUBMIT, first).body()));

        intent.put("status", "requires_capture").put("amount_received", 300);
        assertThat(lookUp(first)).isEqualTo(ProviderStatus.of(State.SUCCEEDED, Money.of(300, "USD"), "pi_1"));
        assertThat(lookUp(second).state()).isEqualTo(State.NOT_FOUND);

        intent.put("amount_received", 0);
        assertThatThrownBy(() -> lookUp(first)).isInstanceOf(UnreadableObjectException.class);
        intent.put("amount_received", 600);
        assertThatThrownBy(() -> lookUp(second)).isInstanceOf(UnreadableObjectException.class);
    }

    @ParameterizedTest
    @CsvSource({"ours, 300, SUCCEEDED", ", 300, SUCCEEDED", "another, 300, DECLINED", ", 400, DECLINED"})
    void aRestIsReleasedUnlessAnotherOperationClosedTheHold(String releasedBy, long received, State expected) {
        charge.inParts = true;
        intent.put("status", "succeeded")
                .put("amount_received", received)
                .putObject("metadata")
                .put("payonce_release", releasedBy);

        assertThat(lookUp(charge.followUp(Kind.CANCELLATION, "ours", 799, false))
                        .state())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "400, , The method is not attached to a customer., true",
        "404, resource_missing, No such method., true",
        "400, , Something else., false",
        "403, , The key may not detach., false",
        "500, , Oops., false"
    })
    void aMethodThatIsGoneAlreadyCountsAsDetached(int status, String code, String message, boolean gone) {
        ObjectNode error =
                json("{'type': 'invalid_request_error'}").put("code", code).put("message", message);

        assertThat(STRIPE.isDetached(response(status, "{'error': " + error + "}")))
                .isEqualTo(gone);
    }

    private ProviderStatus lookUp(Instruction instruction) {
        return ((Outcome.Answered) STRIPE.read(CallType.LOOKUP, instruction, response(200, intent.toString()))).view();
    }

    private ProviderStatus heard(String type) {
        return hear(event("payment_intent." + type, intent)).stream()
                .filter(fact -> fact.subject() instanceof Fact.ByProviderId)
                .map(fact -> ((Input.Seen) fact.news()).view())
                .findFirst()
                .orElseThrow();
    }
}
