package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.REVERSE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.AMOUNT;
import static dev.payonce.machine.Scenario.IRREVERSIBLE;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.REJECTED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert.Fate;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Rules 5 and 7 where they meet: money that is found on a failed payment, and rounds that end unclearly. */
class GivingBackTest {

    private static final ProviderStatus CAPTURED = view(State.SUCCEEDED).asCaptured();

    @Test
    void aHoldIsVoidedAndAnythingElseIsReversed() {
        stray(failed(PREPARES), State.SUCCEEDED).starts(REVERSE);
        stray(failed(PREPARES).manual(), State.SUCCEEDED).starts(VOID);
        stray(failed(PREPARES), State.PENDING).starts(VOID);
    }

    @Test
    void moneyThatItsCustomerHasDisputedIsLeftToAnOperator() {
        var payment = stray(failed(REST).undoing(Terms.Undoing.DISPUTED), State.SUCCEEDED)
                .asksFor(AttentionReason.CONTRADICTION);

        assertThat(payment.op.reverts().any(round -> round.cause() == Revert.Cause.STRAY))
                .isFalse();
        payment.on(new Input.RevertAgain()).starts(VOID);
    }

    @Test
    void theStoredAnswerToARepeatedReversalDoesNotHideThatItHasFailed() {
        var payment = charge(PREPARES, REVERT)
                .calls(PREPARE, State.NOT_STARTED)
                .calls(SUBMIT, TIMEOUT)
                .calls(VOID, CAPTURED)
                .starts(REVERSE)
                .on(new Input.RevertFailed(REVERSE, Fate.FAILED_LATER, RevertName.NONE))
                .gets(TIMEOUT)
                .calls(LOOKUP, TIMEOUT)
                .starts(REVERSE)
                .hears(State.REVERTED)
                .gets(new Outcome.Answered(view(State.REVERTED)))
                .hasFailed(Failure.Code.REVERTED);

        payment.calls(LOOKUP, CAPTURED).has(Contradiction.SUCCEEDED_AFTER_FAILURE);
    }

    @Test
    void theStoredAnswerToAFailedReversalCorrectsNothing() {
        stray(failed(PREPARES), State.SUCCEEDED)
                .calls(REVERSE, TIMEOUT)
                .on(new Input.RevertFailed(REVERSE, Fate.FAILED_LATER, RevertName.NONE))
                .calls(LOOKUP, CAPTURED)
                .calls(REVERSE, State.REVERTED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE);
    }

    @Test
    void aRevertInProgressIsFollowedForAsLongAsItTakes() {
        var payment = stray(failed(REST), State.SUCCEEDED).calls(VOID, State.REVERTING);
        assertThat(payment.op.revert().phase()).isEqualTo(Revert.Phase.PROCESSING);

        payment.after(Duration.ofDays(2))
                .calls(LOOKUP, State.REVERTING)
                .calls(LOOKUP, State.REVERTED)
                .has(Contradiction.CORRECTED);

        assertThat(payment.op.revert().phase()).isEqualTo(Revert.Phase.OVER);
        payment.starts(LOOKUP);
    }

    @Test
    void moneyThatCouldNotBeGivenBackIsLookedUpAsOftenAsAnOpenPaymentForADay() {
        var payment = stray(failed(REST), State.SUCCEEDED).times(4, VOID, TIMEOUT);

        payment.calls(LOOKUP, State.NOT_FOUND).wakesIn(Duration.ofMinutes(2));
        payment.after(Duration.ofDays(1)).calls(LOOKUP, State.NOT_FOUND).rests();
    }

    @Test
    void aRefusedRevertIsPutBeforeAPersonOnceTheChargeHasSucceeded() {
        var payment = stray(failed(REST), State.PENDING)
                .on(new Input.Acknowledge(null))
                .calls(VOID, IRREVERSIBLE)
                .calls(LOOKUP, State.PENDING)
                .asksFor(null)
                .calls(LOOKUP, State.SUCCEEDED)
                .asksFor(AttentionReason.REVERT_FAILED);

        assertThat(payment.op.revert().phase()).isEqualTo(Revert.Phase.OVER);
    }

    @Test
    void oneThatIsStillPendingIsWatchedPastItsDay() {
        var payment = stray(failed(REST), State.PENDING)
                .calls(VOID, IRREVERSIBLE)
                .after(Duration.ofDays(2))
                .calls(LOOKUP, State.PENDING);

        assertThat(payment.op.watch().until()).isEqualTo(payment.now.plus(Duration.ofDays(1)));
    }

    @Test
    void anOperatorsRoundIsWatchedAndTheirLookupIsRepeatedUntilItAnswers() {
        var payment = stray(failed(REST), State.SUCCEEDED)
                .times(4, VOID, TIMEOUT)
                .after(Duration.ofDays(2))
                .on(new Input.RevertAgain());
        assertThat(payment.op.watch().until()).isEqualTo(payment.now.plus(Duration.ofDays(1)));

        charge().calls(SUBMIT, State.SUCCEEDED)
                .on(new Input.Reconcile())
                .calls(LOOKUP, TIMEOUT)
                .calls(LOOKUP, State.SUCCEEDED)
                .rests();
    }

    @Test
    void aRevertThatTheProviderBeganIsFollowedToItsEnd() {
        charge().calls(SUBMIT, State.SUCCEEDED)
                .hears(State.REVERTING)
                .calls(LOOKUP, State.REVERTED)
                .has(Contradiction.FAILED_AFTER_SUCCESS);
        charge().calls(SUBMIT, State.DECLINED).hears(State.REVERTING).rests();
    }

    @Test
    void onlyACurrentAnswerOrARetryNamesTheObjectThatFollowUpsGoTo() {
        var later = ProviderStatus.of(State.SUCCEEDED, AMOUNT, "id_2");
        Supplier<Scenario> paid = () -> charge().calls(SUBMIT, State.SUCCEEDED).after(Duration.ofSeconds(1));

        assertThat(List.of(
                        paid.get().hears(later),
                        paid.get().hears(later.asRetried()),
                        paid.get().on(new Input.Reconcile()).calls(LOOKUP, later)))
                .map(payment -> payment.op.providerId())
                .containsExactly("id_1", "id_2", "id_2");
    }

    @Test
    void aProviderThatDeniesAChargeItHasShownUsesTheRoundUp() {
        charge().calls(SUBMIT, State.PENDING)
                .on(new Input.RevertAgain())
                .calls(VOID, State.NOT_FOUND)
                .asksFor(AttentionReason.REVERT_FAILED);
    }

    @Test
    void aChargeThatOutlastsAFailedRoundIsStillWatched() {
        var payment = charge(REST, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .times(4, VOID, TIMEOUT)
                .after(PAST_THE_WINDOW);

        payment.calls(LOOKUP, State.PENDING)
                .is(Status.PENDING)
                .asksFor(null)
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.SUCCEEDED)
                .starts(LOOKUP);
    }

    @Test
    void aWebhookDoesNotConfirmARefusal() {
        charge(REST, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .calls(VOID, IRREVERSIBLE)
                .hears(State.SUCCEEDED)
                .is(Status.UNKNOWN);
    }

    @Test
    void aVoidThatFindsTheChargeCapturedCountsAsRefusedUnlessItIsBeingProcessed() {
        Supplier<Scenario> inDoubt =
                () -> charge(PREPARES, REVERT).calls(PREPARE, State.NOT_STARTED).calls(SUBMIT, TIMEOUT);

        assertThat(inDoubt.get().calls(VOID, CAPTURED).op.reverts().rounds())
                .extracting(round -> round.phase() + " " + round.fate())
                .containsExactly("OVER REFUSED", "SENDING null");
        assertThat(inDoubt.get()
                        .calls(VOID, State.REVERTING)
                        .hears(CAPTURED)
                        .op
                        .revert()
                        .type())
                .isEqualTo(VOID);
    }

    @Test
    void aTimeoutsUnsentRevertYieldsToTheChargeUnlessTheSettingInsists() {
        charge().times(3, SUBMIT, TIMEOUT).hears(State.SUCCEEDED).is(Status.SUCCEEDED);
        charge(REST, REVERT).calls(SUBMIT, TIMEOUT).hears(State.SUCCEEDED).starts(VOID);
    }

    @Test
    void aRoundIsCreditedOnlyIfItWentOut() {
        Supplier<Scenario> decided = () -> charge(REST, REVERT).calls(SUBMIT, TIMEOUT);

        assertThat(decided.get().hears(State.REVERTED).op.revert().fate()).isNull();
        assertThat(decided.get().starts(VOID).hears(State.REVERTED).op.revert().fate())
                .isEqualTo(Fate.WORKED);
        assertThat(decided.get().starts(VOID).hears(State.DECLINED).op.revert().reached())
                .isTrue();
    }

    @Test
    void anAdapterIsToldWhichChargesNoClientCanHaveRefunded() {
        Supplier<Scenario> reverting =
                () -> charge(REST, REVERT).calls(SUBMIT, TIMEOUT).calls(VOID, IRREVERSIBLE);

        assertThat(List.of(failed(REST), reverting.get())).allMatch(payment -> payment.op.isUnwanted());
        assertThat(List.of(
                        charge(),
                        reverting.get().calls(LOOKUP, State.SUCCEEDED),
                        refund(REST).calls(SUBMIT, State.DECLINED)))
                .noneMatch(payment -> payment.op.isUnwanted());
    }

    /** It failed with nothing left to close at the provider. */
    private static Scenario failed(Capabilities can) {
        var payment = charge(can, WAIT);
        return (can.prepare() ? payment.calls(PREPARE, State.NOT_STARTED) : payment)
                .calls(SUBMIT, REJECTED)
                .after(Duration.ofSeconds(1));
    }

    private static Scenario stray(Scenario failed, State found) {
        return failed.hears(found)
                .after(Duration.ofSeconds(1))
                .calls(LOOKUP, found)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE);
    }
}
