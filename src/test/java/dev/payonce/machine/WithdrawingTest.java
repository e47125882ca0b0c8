package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.CHALLENGE;
import static dev.payonce.machine.Scenario.IRREVERSIBLE;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.RECEIPT;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert.Fate;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Rule 15. */
class WithdrawingTest {

    @Test
    void oneThatWasNeverSentFailsAtOnce() {
        var payment = chargeWithFallback(REST)
                .told(Withdrawal.ASKED)
                .hasFailed(Failure.Code.CANCELLED)
                .rests();

        assertThat(payment.op.calls().count()).isZero();
    }

    @Test
    void aCallInFlightDecidesWhetherThereIsAnythingToVoid() {
        chargeWithFallback(REST)
                .starts(SUBMIT)
                .told(Withdrawal.ASKED)
                .is(Status.PENDING)
                .gets(REFUSED)
                .hasFailed(Failure.Code.CANCELLED)
                .rests();
        charge().starts(SUBMIT)
                .told(Withdrawal.ASKED)
                .gets(new Outcome.Answered(view(State.SUCCEEDED)))
                .is(Status.SUCCEEDED)
                .rests();
        charge(REST, WAIT)
                .starts(SUBMIT)
                .told(Withdrawal.ASKED)
                .gets(TIMEOUT)
                .calls(VOID, State.REVERTED)
                .hasFailed(Failure.Code.CANCELLED);
    }

    @Test
    void itsLastRefusedCallDoesNotMoveItOn() {
        var payment = chargeWithFallback(REST)
                .times(2, SUBMIT, REFUSED)
                .starts(SUBMIT)
                .told(Withdrawal.ASKED)
                .gets(REFUSED);

        assertThat(payment.hasFailed(Failure.Code.CANCELLED).op.provider()).isEqualTo("acme");
    }

    @Test
    void aVoidThatHasNotGoneOutYieldsToAPaidChargeButNotToAPendingOne() {
        var payment = charge().calls(SUBMIT, CHALLENGE);
        payment.gates.put("acme", Gate.Admission.BUSY);

        payment.told(Withdrawal.ASKED)
                .hears(State.PENDING)
                .is(Status.UNKNOWN)
                .hears(State.SUCCEEDED)
                .is(Status.SUCCEEDED);
    }

    @Test
    void aRepeatThatAGapHasPlannedIsDropped() {
        var payment =
                charge(NO_LOOKUP, WAIT).restoredAfter(Duration.ofSeconds(5)).told(Withdrawal.ASKED);

        assertThat(payment.op.calls().count()).isZero();
    }

    @Test
    void aCapturedChargeIsNotReversed() {
        charge(PREPARES, WAIT)
                .calls(PREPARE, State.NOT_STARTED)
                .calls(SUBMIT, CHALLENGE)
                .told(Withdrawal.ASKED)
                .gets(new Outcome.Answered(view(State.SUCCEEDED).asCaptured()))
                .is(Status.SUCCEEDED)
                .rests();
    }

    @Test
    void aProviderThatRefusesIsNotAskedAgainAndTheCustomerIsNotSentBack() {
        var payment = charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, CHALLENGE)
                .told(Withdrawal.ASKED)
                .gets(RECEIPT)
                .on(new Input.RevertFailed(VOID, Fate.REFUSED, new RevertName(1, null)))
                .is(Status.PENDING)
                .asksFor(null)
                .hears(State.DECLINED)
                .hasFailed(Failure.Code.CANCELLED);
        assertThat(payment.op.reverts().rounds()).hasSize(1);
        assertThat(payment.op.failure().decline()).isNotNull();

        var asked = charge(new Capabilities(Duration.ofDays(1), true, false, false, true), WAIT)
                .calls(SUBMIT, CHALLENGE)
                .told(Withdrawal.ASKED)
                .gets(IRREVERSIBLE)
                .calls(LOOKUP, CHALLENGE)
                .is(Status.PENDING)
                .on(new Input.CustomerReturned(new Challenge.Reply("a=b", null)))
                .starts(LOOKUP);
        assertThat(asked.op.action()).isNull();
    }

    @Test
    void aRoundUnderWayIsAwaitedAndOneThatWasUsedUpIsFollowedByAnother() {
        var payment =
                charge(REST, REVERT).calls(SUBMIT, TIMEOUT).calls(VOID, TIMEOUT).told(Withdrawal.ASKED);
        assertThat(payment.op.reverts().rounds()).hasSize(1);

        payment.times(3, VOID, TIMEOUT).calls(VOID, State.REVERTED).hasFailed(Failure.Code.CANCELLED);
    }

    @Test
    void aVoidThatNeverGetsThroughIsTriedAgainAndInTheEndPutBeforeAPerson() {
        var payment = charge().calls(SUBMIT, State.PENDING);
        payment.gates.put("acme", Gate.Admission.BUSY);
        payment.told(Withdrawal.ASKED).gates.clear();

        for (int round = 1; round <= 5; round++) {
            assertThat(payment.times(4, VOID, REFUSED)
                            .asksFor(AttentionReason.REVERT_FAILED)
                            .op
                            .revert()
                            .round())
                    .isEqualTo(round);
            payment.after(PAST_THE_WINDOW).calls(LOOKUP, State.PENDING);
        }

        payment.is(Status.PENDING).asksFor(AttentionReason.REVERT_FAILED).starts(LOOKUP);
    }

    @Test
    void aVoidThatAGapCutShortIsSentAgain() {
        charge().calls(SUBMIT, State.PENDING)
                .told(Withdrawal.ASKED)
                .restoredAfter(Duration.ofMinutes(1))
                .after(PAST_THE_WINDOW)
                .calls(LOOKUP, State.PENDING)
                .calls(VOID, State.REVERTED)
                .hasFailed(Failure.Code.CANCELLED);
    }

    @Test
    void withNoLookupNoSuccessIsBelievedOnceAGapMayHaveLostItsVoid() {
        charge(NO_LOOKUP, WAIT)
                .starts(SUBMIT)
                .told(Withdrawal.ASKED)
                .restoredAfter(Duration.ofSeconds(5))
                .hears(State.SUCCEEDED)
                .is(Status.UNKNOWN);
        charge(NO_LOOKUP, WAIT)
                .restoredAfter(Duration.ofSeconds(5))
                .told(Withdrawal.ASKED)
                .hears(State.SUCCEEDED)
                .is(Status.SUCCEEDED);
    }

    @Test
    void aBarredRequestThatMayBeARepeatFailsOnlyIfEveryProviderCouldBeAsked() {
        UnaryOperator<Scenario> barred = payment -> payment.under(terms -> terms.with(Withdrawal.METHOD_DISABLED))
                .mayBeRepeat()
                .wake(payment.now);

        barred.apply(charge()).gets(new Outcome.Answered(view(State.SUCCEEDED))).is(Status.SUCCEEDED);
        barred.apply(charge())
                .gets(new Outcome.Answered(view(State.NOT_FOUND)))
                .hasFailed(Failure.Code.PAYMENT_METHOD_DISABLED);
        assertThat(barred.apply(chargeWithFallback(NO_LOOKUP))
                        .is(Status.UNKNOWN)
                        .asksFor(AttentionReason.DATABASE_GAP)
                        .op
                        .provider())
                .isEqualTo("acme");
    }

    @Test
    void afterAGapItIsLookedUpBeforeItFailsOrIsVoided() {
        charge().restoredAfter(Duration.ofMinutes(1))
                .told(Withdrawal.ASKED)
                .gets(new Outcome.Answered(view(State.SUCCEEDED)))
                .after(PAST_THE_WINDOW)
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.SUCCEEDED);
        charge().mayBeRepeat()
                .told(Withdrawal.ASKED)
                .is(Status.PENDING)
                .gets(new Outcome.Answered(view(State.NOT_FOUND)))
                .hasFailed(Failure.Code.CANCELLED);
    }

    @Test
    void aDisabledMethodStopsOnlyWhatNoProviderHas() {
        charge().calls(SUBMIT, REFUSED)
                .told(Withdrawal.METHOD_DISABLED)
                .hasFailed(Failure.Code.PAYMENT_METHOD_DISABLED);
        charge().calls(SUBMIT, TIMEOUT)
                .told(Withdrawal.METHOD_DISABLED)
                .calls(SUBMIT, State.SUCCEEDED)
                .is(Status.SUCCEEDED);
    }

    @Test
    void theCancellationOnlyFollowsItsPayment() {
        var cancellation = charge().withdrawal()
                .restoredAfter(Duration.ofDays(30))
                .asksFor(null)
                .rests();
        assertThat(cancellation.objection(new Input.Resolve(Status.FAILED))).contains("Act on the payment");

        cancellation
                .hears(State.SUCCEEDED)
                .is(Status.PENDING)
                .asksFor(AttentionReason.NOTICE)
                .on(new Input.Acknowledge(null))
                .asksFor(null);
        cancellation.told(Withdrawal.GRANTED).is(Status.SUCCEEDED).rests();
        charge().withdrawal()
                .told(Withdrawal.TOO_LATE)
                .hasFailed(Failure.Code.ALREADY_PAID)
                .rests();
    }
}
