package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.REVERSE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.NOT_IDEMPOTENT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.RECEIPT;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rule 7. */
class WatchingTest {

    private static final Input REVERSAL_FAILED =
            new Input.RevertFailed(REVERSE, Revert.Fate.FAILED_LATER, RevertName.NONE);

    private static Scenario notReceived() {
        return charge(NOT_IDEMPOTENT, WAIT)
                .calls(SUBMIT, TIMEOUT)
                .after(PAST_THE_WINDOW)
                .calls(LOOKUP, State.NOT_FOUND)
                .hasFailed(Failure.Code.NOT_RECEIVED);
    }

    private static Scenario failedByHand() {
        return charge(NO_LOOKUP, WAIT)
                .times(3, SUBMIT, TIMEOUT)
                .after(PAST_THE_WINDOW)
                .on(new Input.Resolve(Status.FAILED));
    }

    private static Scenario released(Scenario payment) {
        return payment.undoing(Terms.Undoing.DONE);
    }

    private static Scenario reversing() {
        return charge(PREPARES, REVERT)
                .calls(PREPARE, State.NOT_STARTED)
                .calls(SUBMIT, TIMEOUT)
                .calls(VOID, view(State.SUCCEEDED).asCaptured())
                .calls(REVERSE, State.REVERTING);
    }

    @Test
    void newsOfAChangeIsLookedUpUntilTheProviderAnswers() {
        charge().calls(SUBMIT, State.SUCCEEDED)
                .on(new Input.Changed())
                .calls(LOOKUP, TIMEOUT)
                .calls(LOOKUP, State.SUCCEEDED)
                .has(null)
                .rests();
    }

    @Test
    void newsOfAChangeIsNotLostToAnOlderAnswer() {
        refund(PREPARES)
                .starts(SUBMIT)
                .on(new Input.Changed())
                .gets(new Outcome.Answered(view(State.SUCCEEDED)))
                .calls(LOOKUP, State.DECLINED)
                .has(Contradiction.FAILED_AFTER_SUCCESS);
    }

    @Test
    void whatTheWindowSettledIsLookedUpForADay() {
        var payment = notReceived();
        Instant settled = payment.now;
        for (int lookup = 0; lookup < 8; lookup++) {
            payment.calls(LOOKUP, State.NOT_FOUND);
        }
        assertThat(Duration.between(settled, payment.rests().now).toHours()).isEqualTo(24);
    }

    @Test
    void theDayDoesNotEndWithALookupThatFailed() {
        notReceived()
                .after(Duration.ofDays(2))
                .calls(LOOKUP, TIMEOUT)
                .calls(LOOKUP, State.NOT_FOUND)
                .rests();
    }

    @Test
    void moneyFoundOnAFailedPaymentIsReportedAndGivenBack() {
        var payment = notReceived()
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.FAILED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE)
                .asksFor(AttentionReason.CONTRADICTION)
                .calls(VOID, State.REVERTED)
                .has(Contradiction.CORRECTED);
        assertThat(payment.events)
                .containsExactly(EventKind.UNKNOWN, EventKind.FAILED, EventKind.CONTRADICTED, EventKind.CONTRADICTED);
    }

    @Test
    void staleNewsIsCheckedAndDropped() {
        charge().calls(SUBMIT, State.DECLINED)
                .hears(State.PENDING)
                .after(Duration.ofSeconds(1))
                .calls(LOOKUP, State.DECLINED)
                .has(null)
                .rests();
    }

    @Test
    void withNoLookupAnEarlierStateIsIgnored() {
        refund(NO_LOOKUP)
                .calls(SUBMIT, State.PENDING)
                .hears(State.DECLINED)
                .hears(State.SUCCEEDED)
                .has(null);
    }

    @Test
    void withNoLookupThatHoldsAfterAResolutionByHandToo() {
        failedByHand().hears(State.REVERTED).hears(State.SUCCEEDED).has(null).rests();
    }

    @Test
    void withNoLookupASuccessComesBeforeAFailedCaptureButNotBeforeARefusal() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, TIMEOUT)
                .hears(State.RETRYING)
                .hears(State.SUCCEEDED)
                .is(Status.PENDING);
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, State.DECLINED)
                .hears(State.SUCCEEDED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE)
                .starts(REVERSE);
    }

    @Test
    void withNoLookupNewsUnderAnotherIdIsOfAnotherCharge() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, State.SUCCEEDED)
                .on(new Input.Seen(ProviderStatus.of(State.DECLINED, null, "id_2")))
                .asksFor(null)
                .on(new Input.Seen(ProviderStatus.of(State.SUCCEEDED, Scenario.AMOUNT, "id_3")))
                .asksFor(AttentionReason.DUPLICATE)
                .has(null);
    }

    @Test
    void withNoLookupASecondChargeIsNotForgottenWhenTheFirstIsReverted() {
        charge(NO_LOOKUP, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .hears(State.SUCCEEDED)
                .calls(VOID, RECEIPT)
                .on(new Input.Seen(ProviderStatus.of(State.SUCCEEDED, Scenario.AMOUNT, "id_2")))
                .hears(State.REVERTED)
                .is(Status.FAILED)
                .asksFor(AttentionReason.DUPLICATE);
    }

    @Test
    void withNoLookupALateAuthorizationIsReversed() {
        failedByHand()
                .hears(State.SUCCEEDED)
                .calls(REVERSE, RECEIPT)
                .hears(State.REVERTED)
                .has(Contradiction.CORRECTED);
    }

    @Test
    void withNoLookupAReversalsFailureOutlivesTheOlderNewsOfItsSuccess() {
        failedByHand()
                .hears(State.SUCCEEDED)
                .calls(REVERSE, RECEIPT)
                .on(REVERSAL_FAILED)
                .hears(State.REVERTED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE);
    }

    @Test
    void withNoLookupAReversalThatLandsOnASucceededChargeIsReported() {
        charge(NO_LOOKUP, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .hears(State.SUCCEEDED)
                .calls(VOID, RECEIPT)
                .on(new Input.RevertFailed(VOID, Revert.Fate.REFUSED, RevertName.NONE))
                .times(4, REVERSE, TIMEOUT)
                .after(PAST_THE_WINDOW)
                .on(new Input.Resolve(Status.SUCCEEDED))
                .hears(State.REVERTED)
                .has(Contradiction.FAILED_AFTER_SUCCESS);
    }

    @Test
    void withNoLookupAReversalThatFailsOnADeclinedChargeFindsNoMoney() {
        failedByHand()
                .hears(State.SUCCEEDED)
                .calls(REVERSE, RECEIPT)
                .hears(State.DECLINED)
                .hears(State.REVERTED)
                .on(REVERSAL_FAILED)
                .has(Contradiction.CORRECTED);
    }

    @Test
    void withNoLookupALateVoidIsNotMistakenForTheClientsCancellation() {
        var payment = charge(NO_LOOKUP, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .times(4, VOID, TIMEOUT)
                .after(PAST_THE_WINDOW)
                .on(new Input.Resolve(Status.SUCCEEDED));
        released(payment).hears(State.REVERTED).has(Contradiction.FAILED_AFTER_SUCCESS);
    }

    @Test
    void aChargeThatItsClientCancelledMayLookReverted() {
        released(charge().calls(SUBMIT, State.SUCCEEDED))
                .hears(State.REVERTED)
                .has(null)
                .rests();
    }

    @Test
    void aReversalThatFailsIsNoticedInEitherOrderOfNews() {
        reversing()
                .hears(State.REVERTED)
                .on(REVERSAL_FAILED)
                .after(Duration.ofSeconds(1))
                .calls(LOOKUP, State.SUCCEEDED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE);
        reversing()
                .on(REVERSAL_FAILED)
                .hears(State.REVERTED)
                .after(Duration.ofSeconds(1))
                .calls(LOOKUP, State.SUCCEEDED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE);
    }

    @Test
    void aReversalThatFailsIsNoticedOnASucceededChargeToo() {
        var payment = reversing()
                .after(PAST_THE_WINDOW)
                .on(new Input.Resolve(Status.SUCCEEDED))
                .calls(LOOKUP, State.REVERTED)
                .has(Contradiction.FAILED_AFTER_SUCCESS)
                .after(Duration.ofDays(2))
                .calls(LOOKUP, State.REVERTED)
                .rests();
        payment.on(REVERSAL_FAILED)
                .after(Duration.ofSeconds(1))
                .calls(LOOKUP, State.SUCCEEDED)
                .has(Contradiction.CORRECTED);
    }

    @Test
    void anotherAmountSettlesNothing() {
        ProviderStatus other = ProviderStatus.of(State.SUCCEEDED, Money.of(999, "EUR"), "id_1");
        charge().calls(SUBMIT, TIMEOUT)
                .on(new Input.Seen(other))
                .is(Status.UNKNOWN)
                .asksFor(AttentionReason.MISMATCH);
        charge().calls(SUBMIT, other)
                .is(Status.UNKNOWN)
                .asksFor(AttentionReason.MISMATCH)
                .starts(LOOKUP);
    }

    @Test
    void anAcknowledgedMismatchAsksAgainOnlyForSomethingNew() {
        ProviderStatus other = ProviderStatus.of(State.SUCCEEDED, Money.of(999, "EUR"), "id_1");
        var acknowledge = new Input.Acknowledge(AttentionReason.MISMATCH);
        Scenario open = charge().calls(SUBMIT, other).on(acknowledge);

        open.calls(LOOKUP, other).hears(other).is(Status.UNKNOWN).asksFor(null);
        open.calls(LOOKUP, ProviderStatus.of(State.SUCCEEDED, Money.of(998, "EUR"), "id_1"))
                .asksFor(AttentionReason.MISMATCH)
                .on(acknowledge)
                .calls(LOOKUP, ProviderStatus.of(State.REVERTED, Money.of(998, "EUR"), "id_1"))
                .asksFor(AttentionReason.MISMATCH)
                .on(acknowledge);

        assertThat(open.calls(LOOKUP, State.SUCCEEDED)
                        .is(Status.SUCCEEDED)
                        .op
                        .watch()
                        .mismatch())
                .isNull();
    }

    @Test
    void aMismatchThatIsResolvedByHandComesBackOnlyIfThatLeavesMoneyOnAFailure() {
        ProviderStatus other = ProviderStatus.of(State.SUCCEEDED, Money.of(999, "EUR"), "id_1");
        for (Status status : List.of(Status.SUCCEEDED, Status.FAILED)) {
            charge().calls(SUBMIT, other)
                    .after(Scenario.PAST_THE_WINDOW)
                    .on(new Input.Resolve(status))
                    .calls(LOOKUP, other)
                    .asksFor(status == Status.FAILED ? AttentionReason.MISMATCH : null);
        }
    }

    @Test
    void anotherAmountOnAFinalPaymentIsNotLookedUpForEver() {
        ProviderStatus other = ProviderStatus.of(State.SUCCEEDED, Money.of(1000, "USD"), "id_1");
        charge().calls(SUBMIT, State.SUCCEEDED)
                .on(new Input.Reconcile())
                .calls(LOOKUP, other)
                .asksFor(AttentionReason.MISMATCH)
                .rests();
    }
}
