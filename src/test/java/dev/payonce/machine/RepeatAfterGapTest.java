package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REJECTED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static dev.payonce.machine.Scenario.routed;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rule 11: a new payment with several providers, which may repeat one that was charged at any of them. */
class RepeatAfterGapTest {

    @Test
    void doesNotMoveOnFromAProviderWithNoLookupThatIsDown() {
        for (Scenario payment : foundNowhereElse()) {
            payment.gates.put("acme", Gate.Admission.DOWN);

            assertThat(payment.wake(payment.now).op.call()).isNull();

            payment.gates.clear();
            payment.calls(SUBMIT, State.SUCCEEDED).is(Status.SUCCEEDED);
            assertThat(payment.op.provider()).isEqualTo("acme");
        }
    }

    @Test
    void goesToAnOperatorIfThatProviderIsNeverReached() {
        for (Scenario payment : foundNowhereElse()) {
            payment.times(3, SUBMIT, REFUSED).is(Status.UNKNOWN).asksFor(AttentionReason.DATABASE_GAP);

            assertThat(payment.rests().op.provider()).isEqualTo("acme");
            payment.hears(State.SUCCEEDED).is(Status.SUCCEEDED);
        }
    }

    @Test
    void failsIfThatProviderRejectsIt() {
        foundNowhereElse().forEach(payment -> payment.calls(SUBMIT, REJECTED).hasFailed(Failure.Code.REJECTED));
    }

    @Test
    void isRescuedOnceThatProviderHasDeclinedIt() {
        Scenario payment = foundNowhereElse(routed(REST, WAIT))
                .calls(SUBMIT, view(State.DECLINED).withCode("91"))
                .calls(SUBMIT, State.SUCCEEDED);

        assertThat(payment.is(Status.SUCCEEDED).op.provider()).isEqualTo("backup");
    }

    @Test
    void movesOnFromAProviderWhoseLookupHasNotFoundIt() {
        Scenario payment = chargeWithFallback(REST)
                .mayBeRepeat()
                .calls(LOOKUP, State.NOT_FOUND)
                .calls(LOOKUP, State.NOT_FOUND);
        payment.gates.put("acme", Gate.Admission.DOWN);

        assertThat(payment.starts(SUBMIT).op.provider()).isEqualTo("backup");
    }

    @Test
    void outwaitsALostRequestThatMayStillBeOnItsWayToAFallback() {
        Scenario payment =
                chargeWithFallback(REST).mayBeRepeatAfter(Duration.ofSeconds(1)).calls(LOOKUP, State.NOT_FOUND);
        assertThat(payment.op.provider())
                .as("that lookup came too early to count")
                .isEqualTo("acme");

        payment.calls(LOOKUP, State.NOT_FOUND).calls(LOOKUP, State.SUCCEEDED).is(Status.SUCCEEDED);

        assertThat(payment.op.provider()).isEqualTo("backup");
    }

    @Test
    void aSuccessThatALostVoidMayHaveUndoneGoesToAnOperatorWhoMayNotRevertIt() {
        Scenario payment = routed(REST, REVERT);
        payment.unlike.put("acme", NO_LOOKUP);

        payment.mayBeRepeat().on(new Input.FoundAt("acme", view(State.SUCCEEDED)));

        payment.is(Status.PENDING).asksFor(AttentionReason.DATABASE_GAP).rests();
        assertThat(payment.objection(new Input.RevertAgain())).contains("was told SUCCEEDED");
        payment.on(new Input.Resolve(Status.SUCCEEDED)).is(Status.SUCCEEDED);
    }

    private static List<Scenario> foundNowhereElse() {
        return List.of(foundNowhereElse(routed(REST, WAIT)), foundNowhereElse(chargeWithFallback(REST)));
    }

    private static Scenario foundNowhereElse(Scenario payment) {
        payment.unlike.put("acme", NO_LOOKUP);
        int others = payment.op.terms().route().size() - 1;
        return payment.mayBeRepeat().times(others, LOOKUP, new Outcome.Answered(view(State.NOT_FOUND)));
    }
}
