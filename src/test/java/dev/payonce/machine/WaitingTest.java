package dev.payonce.machine;

import static dev.payonce.machine.CallType.COMPLETE;
import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.CHALLENGE;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Rule 8. */
class WaitingTest {

    @Test
    void aPendingDebitIsPolledForDaysAndNeverReverted() {
        charge(REST, REVERT)
                .calls(SUBMIT, State.PENDING)
                .after(Duration.ofDays(13))
                .calls(LOOKUP, State.PENDING)
                .is(Status.PENDING)
                .asksFor(null)
                .after(Duration.ofDays(1))
                .calls(LOOKUP, State.PENDING)
                .asksFor(AttentionReason.OVERDUE)
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.SUCCEEDED)
                .asksFor(null);
    }

    @Test
    void doubtAsksForAttentionAfterAnHour() {
        charge(REST, WAIT)
                .times(3, SUBMIT, TIMEOUT)
                .after(Duration.ofMinutes(59))
                .calls(LOOKUP, TIMEOUT)
                .asksFor(null)
                .calls(LOOKUP, TIMEOUT)
                .asksFor(AttentionReason.OVERDUE);
    }

    @Test
    void soDoesAReceiptThatNoWebhookFollows() {
        var refund = Scenario.refund(NO_LOOKUP).calls(SUBMIT, State.PENDING);

        assertThat(refund.nextWake()).isEqualTo(refund.op.terms().createdAt().plus(Duration.ofHours(1)));
        refund.wake(refund.nextWake())
                .asksFor(AttentionReason.OVERDUE)
                .hears(State.SUCCEEDED)
                .asksFor(null);
    }

    @Test
    void anAbandonedChallengeIsVoided() {
        var payment = charge().calls(SUBMIT, CHALLENGE)
                .after(Duration.ofMinutes(30))
                .calls(LOOKUP, CHALLENGE)
                .calls(VOID, State.REVERTED);
        assertThat(payment.events).containsExactly(EventKind.ACTION_REQUIRED, EventKind.UNKNOWN, EventKind.FAILED);
    }

    @Test
    void unlessItTurnsOutPaid() {
        charge().calls(SUBMIT, CHALLENGE)
                .after(Duration.ofMinutes(30))
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.SUCCEEDED)
                .rests();
    }

    @Test
    void aLateAnswerToAReturnThatShowsTheClientsOwnCancellationIsNoContradiction() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, CHALLENGE)
                .on(new Input.CustomerReturned(new Challenge.Reply("result=1", null)))
                .starts(COMPLETE)
                .hears(State.SUCCEEDED)
                .undoing(Terms.Undoing.UNDER_WAY)
                .gets(new Outcome.Answered(Scenario.view(State.REVERTED)))
                .has(null)
                .rests();
    }

    @Test
    void aReturningCustomerCompletesTheChallengeEvenAfterExpiry() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, CHALLENGE)
                .after(Duration.ofMinutes(5))
                .on(new Input.CustomerReturned(new Challenge.Reply("result=1", null)))
                .calls(COMPLETE, TIMEOUT)
                .calls(COMPLETE, State.SUCCEEDED)
                .is(Status.SUCCEEDED);
    }

    @Test
    void aRepeatThatNeverLeftTakesNothingFromTheCompletionAfterIt() {
        var payment = charge(NO_LOOKUP, WAIT).calls(SUBMIT, TIMEOUT).starts(SUBMIT);

        payment.on(new Input.Seen(CHALLENGE))
                .on(new Input.CustomerReturned(new Challenge.Reply("result=1", null)))
                .on(new Input.Withheld(payment.op.call().number()))
                .times(3, COMPLETE, TIMEOUT);

        assertThat(payment.op.reply()).isNull();
    }
}
