package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.payonce.machine.ProviderStatus.State;
import org.junit.jupiter.api.Test;

/** Rule 12, and providers that leave the settings. */
class ChangedSettingsTest {

    private static Scenario inDoubtUnderAnOldKey(Policy.OnTimeout onTimeout) {
        var payment = charge(REST, onTimeout).calls(SUBMIT, TIMEOUT);
        payment.key = "new";
        return payment;
    }

    @Test
    void underANewKeyDoubtIsNeitherRepeatedNorRevertedNorFailed() {
        for (Policy.OnTimeout onTimeout : Policy.OnTimeout.values()) {
            inDoubtUnderAnOldKey(onTimeout)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .asksFor(null)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .is(Status.UNKNOWN)
                    .asksFor(AttentionReason.KEY_UNVERIFIED);
        }
    }

    @Test
    void onceTheKeyIsVerifiedAllGoesOn() {
        var payment = inDoubtUnderAnOldKey(WAIT).after(PAST_THE_WINDOW).calls(LOOKUP, State.NOT_FOUND);
        payment.keyVerified = true;

        payment.calls(LOOKUP, TIMEOUT)
                .asksFor(null)
                .calls(LOOKUP, State.NOT_FOUND)
                .hasFailed(Failure.Code.NOT_RECEIVED);
    }

    @Test
    void aLookupThatFindsTheOperationItselfNeedsNoOtherProof() {
        var payment =
                inDoubtUnderAnOldKey(REVERT).calls(LOOKUP, State.SUCCEEDED).calls(VOID, State.REVERTED);

        assertThat(payment.op.apiKeyId()).isEqualTo("new");
    }

    @Test
    void whatWasNeverSentGoesWithTheNewKey() {
        var payment = charge().calls(SUBMIT, REFUSED);
        payment.key = "new";

        assertThat(payment.calls(SUBMIT, State.SUCCEEDED).op.apiKeyId()).isEqualTo("new");
    }

    @Test
    void aFallbackThatWasRemovedIsPassedOver() {
        var payment = chargeWithFallback(REST);
        payment.removed.add("backup");
        payment.times(3, SUBMIT, REFUSED).hasFailed(Failure.Code.PROVIDER_UNAVAILABLE);

        var longer = new Scenario(Kind.CHARGE, REST, WAIT, false, "acme", "backup", "third");
        longer.removed.add("backup");
        longer.times(3, SUBMIT, REFUSED).calls(SUBMIT, State.SUCCEEDED);
        assertThat(longer.op.provider()).isEqualTo("third");
        assertThat(longer.op.earlierAttempts())
                .extracting(Attempt::hop, attempt -> attempt.failure().code())
                .containsExactly(tuple(0, Failure.Code.PROVIDER_UNAVAILABLE));
    }
}
