package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.CHALLENGE;
import static dev.payonce.machine.Scenario.NOT_IDEMPOTENT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.RECEIPT;
import static dev.payonce.machine.Scenario.REJECTED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Rule 11: which providers are asked after a gap, and what their answers prove. */
class SearchAfterGapTest {

    private static final Duration SOON = Duration.ofSeconds(5);

    @Test
    void onlyProvidersThatCouldHaveTakenItMaySendNewsOfIt() {
        var queued = chargeWithFallback(REST).restoredAfter(SOON);
        var inDoubt = chargeWithFallback(REST).calls(SUBMIT, TIMEOUT).restoredAfter(SOON);

        assertThat(List.of(queued.op.mayBeAt("backup"), inDoubt.op.mayBeAt("acme"), inDoubt.op.mayBeAt("backup")))
                .containsExactly(true, true, false);
        inDoubt.on(new Input.FoundAt("backup", view(State.SUCCEEDED)))
                .is(Status.UNKNOWN)
                .asksFor(AttentionReason.NOTICE);
    }

    @Test
    void aWebhookOfAVoidThatNoLookupShowsDoesNotEndTheSearch() {
        Supplier<Scenario> fenced = () -> chargeWithFallback(REST)
                .expiringIn(Duration.ofHours(1))
                .restoredAfter(SOON)
                .after(PAST_THE_WINDOW)
                .hears(State.REVERTED)
                .is(Status.PENDING);

        fenced.get().calls(LOOKUP, State.REVERTED).hasFailed(Failure.Code.REVERTED);
        fenced.get()
                .calls(LOOKUP, State.NOT_FOUND)
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.SUCCEEDED);
        fenced.get()
                .calls(LOOKUP, State.NOT_FOUND)
                .calls(LOOKUP, State.NOT_FOUND)
                .hasFailed(Failure.Code.NOT_RECEIVED);
    }

    @Test
    void aWebhookOfAVoidLeavesTheSearchAtAFallbackWithNoLookup() {
        var payment = chargeWithFallback(REST);
        payment.unlike.put("backup", NO_LOOKUP);
        payment.restoredAfter(SOON).after(PAST_THE_WINDOW).calls(LOOKUP, State.NOT_FOUND);

        payment.on(new Input.FoundAt("acme", view(State.REVERTED))).is(Status.UNKNOWN);

        assertThat(payment.op.provider()).isEqualTo("backup");
    }

    @Test
    void nothingIsSentOnceAProviderThatWasAlreadyAskedHasConfirmedAVoid() {
        chargeWithFallback(REST)
                .expiringIn(Duration.ofHours(1))
                .restoredAfter(SOON)
                .after(PAST_THE_WINDOW)
                .calls(LOOKUP, State.NOT_FOUND)
                .on(new Input.FoundAt("acme", view(State.REVERTED)))
                .calls(LOOKUP, State.NOT_FOUND)
                .hasFailed(Failure.Code.NOT_RECEIVED);
    }

    @Test
    void aWebhookOfAVoidEndsTheSearchIfThereIsNoFallbackOrALookupWouldHaveShownIt() {
        for (Scenario payment : List.of(charge(), chargeWithFallback(PREPARES), chargeWithFallback(NO_LOOKUP))) {
            payment.restoredAfter(SOON).hears(State.REVERTED).hasFailed(Failure.Code.REVERTED);
        }
    }

    @Test
    void aChargeInDoubtThatNeverArrivedFailsWithoutAVoid() {
        var payment = charge().calls(SUBMIT, TIMEOUT).restoredAfter(SOON).after(PAST_THE_WINDOW);

        payment.calls(LOOKUP, State.NOT_FOUND).hasFailed(Failure.Code.NOT_RECEIVED);

        assertThat(payment.op.revert()).isNull();
    }

    @Test
    void aLookupThatShowsNothingRulesOutLostRevertsOnlyOnceTheSearchIsOver() {
        var sought = chargeWithFallback(REST).restoredAfter(SOON);
        var failed = charge().calls(SUBMIT, REJECTED).restoredAfter(SOON).on(new Input.Reconcile());

        assertThat(List.of(sought, failed))
                .map(payment -> payment.after(PAST_THE_WINDOW).calls(LOOKUP, State.NOT_FOUND))
                .map(payment -> payment.op.reverts().unrecorded())
                .containsExactly(true, false);
    }

    @Test
    void newsOfAFinalChargeWhoseIdWasLostGoesToAPerson() {
        for (Input news : List.of(
                new Input.Changed(),
                new Input.RevertFailed(CallType.REVERSE, Revert.Fate.FAILED_LATER, RevertName.NONE))) {
            var payment = charge(PREPARES, WAIT)
                    .restoredAfter(SOON)
                    .after(PAST_THE_WINDOW)
                    .on(new Input.Resolve(Status.FAILED))
                    .on(news);

            payment.wake(payment.nextWake()).asksFor(AttentionReason.UNCONFIRMED);
        }
    }

    @Test
    void aRowThatIsYoungerThanTheGapIsSoughtAlsoWhereARepeatWouldHaveBegun() {
        var young = chargeWithFallback(PREPARES);
        var old = chargeWithFallback(PREPARES).after(SOON);
        for (Scenario payment : List.of(young, old)) {
            payment.gates.put("acme", Gate.Admission.DOWN);
            assertThat(payment.starts(PREPARE).op.provider()).isEqualTo("backup");
            payment.restoredAfter(SOON);
        }

        assertThat(List.of(young.op.provider(), old.op.provider())).containsExactly("acme", "backup");
    }

    @Test
    void aPreparationThatCannotBeReplayedIsPassedOver() {
        var tooLate = chargeWithFallback(PREPARES)
                .restoredAfter(SOON)
                .after(Duration.ofDays(1))
                .wake(Instant.EPOCH);
        assertThat(tooLate.op.recheck().unanswered()).containsExactly(0, 1);

        var storedError = chargeWithFallback(PREPARES)
                .restoredAfter(SOON)
                .calls(PREPARE, new Outcome.Ambiguous("500", null, true));
        assertThat(storedError.op.provider() + " " + storedError.op.recheck().unanswered())
                .isEqualTo("backup [0]");

        var rejected = chargeWithFallback(PREPARES).restoredAfter(SOON).calls(PREPARE, REJECTED);
        assertThat(rejected.op.provider() + " " + rejected.op.recheck().unanswered())
                .isEqualTo("backup []");
    }

    @Test
    void aRejectionUnderAnotherAccountsKeyProvesNothing() {
        var payment = chargeWithFallback(PREPARES).restoredAfter(SOON);
        payment.key = "new";

        assertThat(payment.calls(PREPARE, REJECTED).op.provider()).isEqualTo("acme");
    }

    @Test
    void aNewRequestAsksEachProviderWithTodaysKey() {
        var payment = chargeWithFallback(REST);
        payment.key = "new";

        payment.mayBeRepeat()
                .times(2, LOOKUP, new Outcome.Answered(view(State.NOT_FOUND)))
                .starts(SUBMIT);
    }

    @Test
    void aRepeatWaitsForTheLostRequestOnlyWhereNoKeyWouldCatchIt() {
        assertThat(charge(NOT_IDEMPOTENT, WAIT).mayBeRepeat().op.calls().landsUntil())
                .isNotNull();
        assertThat(charge(PREPARES, WAIT).mayBeRepeat().op.calls().landsUntil()).isNull();
    }

    @Test
    void aWebhookThatSettlesARestoredOperationIsCheckedButALookupIsNot() {
        refund(REST)
                .restoredAfter(SOON)
                .hears(State.SUCCEEDED)
                .is(Status.SUCCEEDED)
                .starts(LOOKUP);
        refund(REST).restoredAfter(SOON).calls(LOOKUP, State.SUCCEEDED).rests();
        refund(REST).mayBeRepeat().calls(SUBMIT, State.SUCCEEDED).rests();
    }

    @Test
    void anotherAmountEndsTheSearchAndIsNeverTakenForAbsent() {
        var payment = chargeWithFallback(REST)
                .restoredAfter(SOON)
                .calls(LOOKUP, ProviderStatus.of(State.SUCCEEDED, Money.of(1, "EUR"), "id_1"))
                .asksFor(AttentionReason.MISMATCH);

        assertThat(payment.op.isRechecking()).isFalse();
        payment.after(PAST_THE_WINDOW).calls(LOOKUP, State.NOT_FOUND).is(Status.UNKNOWN);
    }

    @Test
    void aFailedRoundIsForgottenSinceAnotherMayHaveFollowed() {
        charge(REST, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .times(4, VOID, TIMEOUT)
                .restoredAfter(SOON)
                .asksFor(null);
    }

    @Test
    void withNoLookupAnAbandonedChallengesVoidIsNoReasonToDistrustASuccess() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, CHALLENGE)
                .calls(VOID, RECEIPT)
                .restoredAfter(SOON)
                .hears(State.SUCCEEDED)
                .is(Status.SUCCEEDED);
    }

    @Test
    void aSuccessThatCannotBeBelievedGoesToAPersonWhenTheWindowEnds() {
        var payment = charge(NO_LOOKUP, REVERT).calls(SUBMIT, State.PENDING).restoredAfter(SOON);
        assertThat(payment.nextWake()).isEqualTo(payment.op.calls().landsUntil().plus(Duration.ofHours(1)));

        assertThat(payment.hears(State.SUCCEEDED).nextWake())
                .isEqualTo(payment.op.calls().landsUntil());
    }
}
