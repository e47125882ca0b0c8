package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.Samples.AMOUNT;
import static dev.payonce.provider.stripe.Samples.STRIPE;
import static dev.payonce.provider.stripe.Samples.instruction;
import static dev.payonce.provider.stripe.Samples.json;
import static dev.payonce.provider.stripe.Samples.response;
import static dev.payonce.provider.stripe.Samples.reverting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.provider.spi.Instruction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class StripeResponsesTest {

    private final Instruction charge = instruction(Kind.CHARGE, "pi_1");
    private final Instruction reversing = reverting(charge, CallType.REVERSE, 2);

    @ParameterizedTest
    @CsvSource({
        "SUBMIT, 400, invalid_request_error, amount_too_small, , Rejected",
        "SUBMIT, 400, invalid_request_error, amount_too_small, true, Ambiguous",
        "SUBMIT, 400, idempotency_error, , , Pointless",
        "SUBMIT, 400, invalid_request_error, payment_intent_unexpected_state, , Pointless",
        "SUBMIT, 400, api_error, , , Ambiguous",
        "SUBMIT, 401, invalid_request_error, api_key_expired, false, NotExecuted",
        "SUBMIT, 402, card_error, card_declined, false, Answered",
        "SUBMIT, 403, invalid_request_error, , , NotExecuted",
        "SUBMIT, 409, idempotency_error, idempotency_key_in_use, , Ambiguous",
        "SUBMIT, 409, invalid_request_error, idempotency_key_in_use, true, Ambiguous",
        "SUBMIT, 424, api_error, , , Ambiguous",
        "SUBMIT, 429, invalid_request_error, lock_timeout, true, NotExecuted",
        "SUBMIT, 500, api_error, , false, Pointless",
        "SUBMIT, 500, api_error, , true, Ambiguous",
        "SUBMIT, 503, api_error, , , Ambiguous",
        "PREPARE, 400, idempotency_error, , , Pointless",
        "PREPARE, 402, card_error, incorrect_cvc, , Answered",
        "LOOKUP, 404, invalid_request_error, resource_missing, , Rejected",
        "VOID, 404, invalid_request_error, resource_missing, , Rejected",
        "VOID, 400, invalid_request_error, payment_intent_unexpected_state, , Irreversible",
        "REVERSE, 400, invalid_request_error, charge_disputed, , Irreversible",
        "REVERSE, 400, invalid_request_error, balance_insufficient, , Rejected",
        "REVERSE, 400, idempotency_error, , , Pointless"
    })
    void errorsAreClassified(CallType call, int status, String type, String code, String shouldRetry, String expected) {
        var error = json("{'message': 'No such key: sk_test_secret'}")
                .put("type", type)
                .put("code", code);
        String[] headers = shouldRetry == null ? new String[0] : new String[] {"Stripe-Should-Retry", shouldRetry};

        Outcome outcome = STRIPE.read(call, charge, response(status, "{'error': " + error + "}", headers));

        assertThat(name(outcome)).isEqualTo(expected);
        assertThat(outcome.toString()).doesNotContain("sk_test");
    }

    @ParameterizedTest
    @CsvSource({"400, Ambiguous", "402, Ambiguous", "404, Ambiguous", "302, Ambiguous", "429, NotExecuted"})
    void aProxysPageRejectsNothing(int status, String expected) {
        assertThat(name(STRIPE.read(CallType.SUBMIT, charge, response(status, "<html>No</html>"))))
                .isEqualTo(expected);
    }

    @Test
    void aReplayed500IsPointless() {
        var replayed = response(500, "{'error': {'type': 'api_error'}}", "Idempotent-Replayed", "true");

        assertThat(name(STRIPE.read(CallType.SUBMIT, charge, replayed))).isEqualTo("Pointless");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{}",
                "<html>",
                "{'id': 'pi_2', 'status': 'succeeded', 'amount': 1099, 'currency': 'usd'}",
                "{'id': 'pi_1', 'status': 'settling', 'amount': 1099, 'currency': 'usd'}",
                "{'id': 'pi_1', 'status': 'succeeded', 'currency': 'usd'}",
                "{'id': 'pi_1', 'status': 'succeeded', 'amount': 550, 'currency': 'isk'}"
            })
    void aSuccessThatCannotBeReadIsNoAnswer(String body) {
        for (CallType type : new CallType[] {CallType.PREPARE, CallType.SUBMIT, CallType.LOOKUP, CallType.REVERSE}) {
            assertThatRuntimeException().isThrownBy(() -> STRIPE.read(type, charge, response(200, body)));
        }
        assertThatRuntimeException().isThrownBy(() -> lookUp(instruction(Kind.REFUND, "pi_1"), body));
    }

    @ParameterizedTest
    @CsvSource({
        "requires_capture, , SUCCEEDED, NOT_FOUND, NOT_FOUND",
        "processing, ours, PENDING, PENDING, NOT_FOUND",
        "succeeded, ours, SUCCEEDED, SUCCEEDED, DECLINED",
        "succeeded, , SUCCEEDED, DECLINED, DECLINED", // with no tag, it was captured in the dashboard
        "succeeded, another, SUCCEEDED, DECLINED, DECLINED",
        "canceled, , REVERTED, DECLINED, SUCCEEDED"
    })
    void oneIntentTellsOfThreeOperations(String status, String capturedBy, State charged, State captured, State freed) {
        ObjectNode intent = intent(status).put("amount_received", 700);
        intent.putObject("metadata").put("payonce_capture", capturedBy);

        assertThat(reported(lookUp(charge, intent)).state()).isEqualTo(charged);
        assertThat(reported(lookUp(charge, intent)).amount()).isEqualTo(AMOUNT);
        assertThat(reported(lookUp(instruction(Kind.CAPTURE, "pi_1"), intent)).state())
                .isEqualTo(captured);
        assertThat(reported(lookUp(instruction(Kind.CANCELLATION, "pi_1"), intent))
                        .state())
                .isEqualTo(freed);
    }

    @ParameterizedTest
    @CsvSource({
        "payonce_reversal_of, ours, succeeded, REVERTED",
        "payonce_reversal_of, ours, pending, REVERTING",
        "payonce_reversal_of, ours, failed, SUCCEEDED",
        "note, from_the_dashboard, succeeded, REVERTED",
        "note, from_the_dashboard, pending, REVERTING",
        "note, from_the_dashboard, failed, SUCCEEDED"
    })
    void aWholeRefundByAnyoneRevertsAnUnwantedCharge(String tag, String value, String status, State expected) {
        ObjectNode intent = intent("succeeded");
        intent.putObject("latest_charge")
                .put("id", "ch_1")
                .put("object", "charge")
                .set("refunds", refunds(false, tag, value, status));

        assertThat(reported(lookUp(reversing, intent)).state()).isEqualTo(expected);
    }

    @Test
    void butNeitherAWantedOneNorAPartOfOne() {
        ObjectNode refunds = refunds(false, "payonce_reference", "a_clients_refund", "succeeded");
        ObjectNode intent = intent("succeeded");
        intent.putObject("latest_charge")
                .put("id", "ch_1")
                .put("object", "charge")
                .set("refunds", refunds);
        assertThat(reported(lookUp(charge, intent)).state()).isEqualTo(State.SUCCEEDED);

        refunds.withObject("/data/0").put("amount", 1098);
        assertThat(reported(lookUp(reversing, intent)).state()).isEqualTo(State.SUCCEEDED);
    }

    @Test
    void aListThatIsCutOffProvesOnlyWhatItShows() {
        Instruction refund = instruction(Kind.REFUND, "pi_1");
        ObjectNode others = refunds(true, "payonce_reference", "another", "succeeded");
        others.withObject("/data/0").put("amount", 500);
        ObjectNode intent = intent("succeeded");
        intent.putObject("latest_charge")
                .put("id", "ch_1")
                .put("object", "charge")
                .set("refunds", others);

        assertThat(lookUp(refund, others)).isInstanceOf(Outcome.Ambiguous.class);
        assertThat(lookUp(reversing, intent)).isInstanceOf(Outcome.Ambiguous.class);
        assertThat(lookUp(reversing, intent("succeeded"))).isInstanceOf(Outcome.Ambiguous.class);
        assertThat(reported(lookUp(charge, intent)).state()).isEqualTo(State.SUCCEEDED);
        assertThat(reported(lookUp(refund, others.put("has_more", false))).state())
                .isEqualTo(State.NOT_FOUND);
        assertThat(reported(lookUp(refund, refunds(true, "payonce_reference", "ours", "pending"))))
                .isEqualTo(ProviderStatus.of(State.PENDING, AMOUNT, "re_1"));
    }

    private static ObjectNode intent(String status) {
        return json("{'id': 'pi_1', 'amount': 1099, 'currency': 'usd'}").put("status", status);
    }

    private static ObjectNode refunds(boolean more, String tag, String value, String status) {
        ObjectNode refund = json("{'id': 're_1', 'amount': 1099, 'currency': 'usd', 'payment_intent': 'pi_1'}");
        refund.put("object", "refund")
                .put("status", status)
                .putObject("metadata")
                .put(tag, value);
        return json("{'object': 'list', 'data': [" + refund + "]}").put("has_more", more);
    }

    private static Outcome lookUp(Instruction instruction, Object body) {
        return STRIPE.read(CallType.LOOKUP, instruction, response(200, body.toString()));
    }

    private static ProviderStatus reported(Outcome outcome) {
        return ((Outcome.Answered) outcome).view();
    }

    private static String name(Outcome outcome) {
        return outcome instanceof Outcome.Ambiguous ambiguous && ambiguous.storedError()
                ? "Pointless"
                : outcome.getClass().getSimpleName();
    }
}
