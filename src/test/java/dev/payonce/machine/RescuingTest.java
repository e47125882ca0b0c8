package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.REVERSE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.routed;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Gate.Admission;
import dev.payonce.machine.Policy.OnTimeout;
import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 16, and where it meets rule 11. */
class RescuingTest {

    private static final ProviderStatus TECHNICAL = declined("91");

    @Test
    void aTechnicalDeclineMovesOnAndTheClientHearsOnlyTheOutcome() {
        Scenario payment = rest().calls(SUBMIT, TECHNICAL).is(Status.PENDING).calls(SUBMIT, State.SUCCEEDED);

        assertThat(payment.op.provider()).isEqualTo("backup");
        assertThat(payment.events).containsExactly(EventKind.SUCCEEDED);
        assertThat(payment.op.earlierAttempts())
                .singleElement()
                .satisfies(first -> assertThat(first.failure().providerCode()).isEqualTo("91"));
        assertThat(payment.leftAttempts).singleElement().satisfies(left -> {
            assertThat(left.provider()).isEqualTo("acme");
            assertThat(left.failure().code()).isEqualTo(Failure.Code.DECLINED);
            assertThat(left.terms().routing()).isNull();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"05", "51", "1A", "54", "14", "43"})
    void noOtherDeclineMovesOn(String code) {
        rest().calls(SUBMIT, declined(code)).hasFailed(Failure.Code.DECLINED).rests();
    }

    @Test
    void aRuleMayOptInForTheIssuersRefusal() {
        Routing optedIn = new Routing("rule", "", true);
        rest().under(terms -> terms.routed(optedIn))
                .calls(SUBMIT, declined("05"))
                .starts(SUBMIT);
        rest().under(terms -> terms.routed(optedIn))
                .calls(SUBMIT, declined("51"))
                .hasFailed(Failure.Code.DECLINED);
    }

    @Test
    void adviceNotToRetryHoldsAtOtherProviders() {
        rest().calls(SUBMIT, TECHNICAL.withDecline(TECHNICAL.meaning().advisedBy("24")))
                .hasFailed(Failure.Code.DECLINED);
        ProviderStatus refused = declined("05");
        rest().under(terms -> terms.routed(new Routing("rule", "", true)))
                .calls(SUBMIT, refused.withDecline(refused.meaning().advisedBy("30")))
                .hasFailed(Failure.Code.DECLINED);
    }

    @Test
    void aClientsOwnFallbacksAreNoCandidates() {
        Scenario.chargeWithFallback(REST).calls(SUBMIT, TECHNICAL).hasFailed(Failure.Code.DECLINED);
    }

    @Test
    void theLastCandidatesDeclineIsThePayments() {
        Scenario payment =
                rest().calls(SUBMIT, TECHNICAL).calls(SUBMIT, TECHNICAL).calls(SUBMIT, declined("96"));

        assertThat(payment.hasFailed(Failure.Code.DECLINED).op.failure().providerCode())
                .isEqualTo("96");
        assertThat(payment.leftAttempts).extracting(OperationState::provider).containsExactly("acme", "backup");
    }

    @Test
    void itFailsAtOnceIfNoCandidateCanBeCalled() {
        Scenario payment = rest().calls(SUBMIT, TECHNICAL);
        payment.gates.put("backup", Admission.DOWN);
        payment.gates.put("third", Admission.DOWN);

        assertThat(payment.wakesIn(Duration.ZERO)
                        .wake(payment.now)
                        .hasFailed(Failure.Code.DECLINED)
                        .op
                        .provider())
                .isEqualTo("acme");
        assertThat(payment.leftAttempts).isEmpty();
    }

    @Test
    void itPassesOverACandidateThatIsDownAndWaitsForOneThatIsBusy() {
        Scenario payment = rest().calls(SUBMIT, TECHNICAL);
        payment.gates.put("backup", Admission.DOWN);
        payment.gates.put("third", Admission.BUSY);

        assertThat(payment.wake(payment.now).op.call()).isNull();
        payment.gates.remove("third");
        assertThat(payment.starts(SUBMIT).op.provider()).isEqualTo("third");
    }

    @Test
    void anExpiredPaymentKeepsItsDecline() {
        rest().starts(SUBMIT)
                .expiringIn(Duration.ZERO)
                .gets(new Outcome.Answered(TECHNICAL))
                .hasFailed(Failure.Code.DECLINED);
    }

    @Test
    void aWithdrawnPaymentNeverMovesOn() {
        rest().calls(SUBMIT, TECHNICAL)
                .told(Withdrawal.ASKED)
                .hasFailed(Failure.Code.CANCELLED)
                .rests();
        timedOut()
                .told(Withdrawal.ASKED)
                .gets(new Outcome.Answered(view(State.REVERTED)))
                .hasFailed(Failure.Code.CANCELLED);
    }

    @Test
    void theConfirmedVoidOfATimeoutMovesOnWithACleanSlate() {
        Scenario payment = timedOut().calls(VOID, State.REVERTED).starts(SUBMIT).is(Status.PENDING);

        assertThat(payment.op.reverts()).isEqualTo(Reverts.NONE);
        assertThat(payment.op.calls().landsUntil()).isNull();
        assertThat(payment.leftAttempts.get(0).revert().fate()).isEqualTo(Revert.Fate.WORKED);
    }

    @Test
    void nothingElseAfterATimeoutMovesOn() {
        timedOut().times(4, VOID, TIMEOUT).is(Status.UNKNOWN).starts(LOOKUP);
        timedOut()
                .calls(VOID, State.NOT_FOUND)
                .after(PAST_THE_WINDOW)
                .expiringIn(Duration.ofHours(1))
                .calls(LOOKUP, State.NOT_FOUND)
                .hasFailed(Failure.Code.NOT_RECEIVED);
        timedOut().hears(State.REVERTED).hasFailed(Failure.Code.REVERTED);
        timedOut()
                .times(4, VOID, TIMEOUT)
                .on(new Input.RevertAgain())
                .calls(VOID, State.REVERTED)
                .hasFailed(Failure.Code.REVERTED);
    }

    @Test
    void aReversalIsNoVoid() {
        routed(PREPARES, OnTimeout.REVERT)
                .calls(PREPARE, State.NOT_STARTED)
                .calls(SUBMIT, TIMEOUT)
                .calls(VOID, view(State.SUCCEEDED).asCaptured())
                .calls(REVERSE, State.REVERTED)
                .hasFailed(Failure.Code.REVERTED);
    }

    @Test
    void aDeclinedChargeThatCouldStillBePaidIsClosedFirst() {
        Scenario payment =
                closing().is(Status.PENDING).calls(VOID, State.REVERTED).starts(PREPARE);

        assertThat(payment.events).isEmpty();
        assertThat(payment.leftAttempts.get(0).failure().code()).isEqualTo(Failure.Code.DECLINED);
        assertThat(payment.leftAttempts.get(0).reverts().rounds()).hasSize(1);
    }

    @Test
    void oneThatCannotBeClosedFailsThePayment() {
        closing().times(4, VOID, TIMEOUT).hasFailed(Failure.Code.DECLINED).asksFor(null);

        Scenario held = closing();
        held.gates.put("acme", Admission.DOWN);
        held.wake(held.schedule().timerAt()).hasFailed(Failure.Code.DECLINED);
    }

    @Test
    void moneyThatTurnsUpMeanwhileIsGivenBackAndEndsTheRescue() {
        closing()
                .hears(State.SUCCEEDED)
                .hasFailed(Failure.Code.DECLINED)
                .after(Duration.ofSeconds(1))
                .calls(VOID, view(State.SUCCEEDED).asCaptured())
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE)
                .starts(REVERSE);
    }

    @Test
    void aDeclineThatFollowsASuccessIsNoProof() {
        timedOut()
                .hears(State.SUCCEEDED)
                .calls(VOID, TECHNICAL)
                .hasFailed(Failure.Code.DECLINED)
                .starts(LOOKUP);
    }

    @Test
    void noOperatorActsBetweenAttempts() {
        assertThat(closing().objection(new Input.Resolve(Status.SUCCEEDED))).contains("move on");
    }

    @Test
    void afterAGapAnEndedAttemptLeadsToASearchAndNeverToARequest() {
        Scenario found = restored()
                .calls(LOOKUP, TECHNICAL)
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.PENDING);
        assertThat(found.after(PAST_THE_WINDOW)
                        .calls(LOOKUP, State.SUCCEEDED)
                        .is(Status.SUCCEEDED)
                        .op
                        .provider())
                .isEqualTo("backup");

        restored()
                .calls(LOOKUP, State.REVERTED)
                .after(PAST_THE_WINDOW)
                .expiringIn(Duration.ofHours(1))
                .calls(LOOKUP, State.NOT_FOUND)
                .calls(LOOKUP, State.NOT_FOUND)
                .hasFailed(Failure.Code.NOT_RECEIVED);
    }

    @Test
    void afterAGapAChargeThatIsNotFoundMayHaveBeenFencedAndRescued() {
        Scenario payment = restored()
                .after(PAST_THE_WINDOW)
                .calls(LOOKUP, State.NOT_FOUND)
                .calls(LOOKUP, State.SUCCEEDED)
                .is(Status.SUCCEEDED);

        assertThat(payment.op.provider()).isEqualTo("backup");
        assertThat(payment.leftAttempts.get(0).watch().until()).isAfter(payment.now);
    }

    @Test
    void afterAGapADeclineThatAllowsNoRescueEndsThePaymentOnceALookupShowsIt() {
        restored().calls(LOOKUP, declined("51")).hasFailed(Failure.Code.DECLINED);
        assertThat(restored().hears(declined("51")).starts(LOOKUP).op.provider())
                .isEqualTo("backup");
    }

    @Test
    void aPaymentThatHadExpiredBeforeTheGapWasNotRescuedInIt() {
        rest().calls(SUBMIT, State.PENDING)
                .after(Duration.ofHours(1))
                .restoredAfter(Duration.ofMinutes(1))
                .calls(LOOKUP, TECHNICAL)
                .hasFailed(Failure.Code.DECLINED);
    }

    @Test
    void afterAGapAnOperatorsFailureIsAboutOneProvider() {
        Scenario payment = routed(NO_LOOKUP, OnTimeout.WAIT);
        payment.unlike.put("backup", REST);
        payment.calls(SUBMIT, State.PENDING)
                .restoredAfter(Duration.ofMinutes(1))
                .after(PAST_THE_WINDOW)
                .on(new Input.Resolve(Status.FAILED));

        assertThat(payment.starts(LOOKUP).op.provider()).isEqualTo("backup");
    }

    @Test
    void aRepeatOfALostPaymentIsSoughtAtEarlierCandidatesToo() {
        Scenario payment = rest().reportedBy("third").calls(LOOKUP, TECHNICAL);

        assertThat(payment.starts(LOOKUP).op.provider()).isEqualTo("acme");
        assertThat(payment.op.isDoneWith("third")).isTrue();
        assertThat(payment.op.isDoneWith("backup")).isFalse();
    }

    @Test
    void aRepeatOfALostPaymentDoesNotTakeAWebhooksSuccessAtItsWord() {
        Scenario payment = rest().mayBeRepeat().hears(State.SUCCEEDED).is(Status.PENDING);

        payment.calls(LOOKUP, State.REVERTED).calls(LOOKUP, State.SUCCEEDED).is(Status.SUCCEEDED);

        assertThat(payment.op.provider()).isEqualTo("backup");
    }

    @Test
    void aRevertThatWorksAfterAllTakesItsCallForAttentionWithIt() {
        Scenario payment = timedOut()
                .expiringIn(Duration.ofHours(1))
                .times(4, VOID, TIMEOUT)
                .asksFor(AttentionReason.REVERT_FAILED);

        payment.hears(State.REVERTED).starts(SUBMIT).asksFor(null);

        assertThat(payment.op.provider()).isEqualTo("backup");
    }

    @Test
    void aNoticeBetweenTwoAttemptsFailsThePaymentAtOnce() {
        rest().calls(SUBMIT, TECHNICAL).on(new Input.Notice("fraud")).hasFailed(Failure.Code.DECLINED);
    }

    @Test
    void aRestoredPaymentThatNoCandidateHasCanStillBeRescued() {
        Scenario payment = rest().expiringIn(Duration.ofHours(1))
                .restoredAfter(Duration.ofSeconds(10))
                .after(Scenario.PAST_THE_WINDOW)
                .times(3, LOOKUP, new Outcome.Answered(view(State.NOT_FOUND)));

        payment.calls(SUBMIT, TECHNICAL).calls(SUBMIT, State.SUCCEEDED).is(Status.SUCCEEDED);

        assertThat(payment.op.provider()).isEqualTo("backup");
    }

    @Test
    void aSearchThatFindsNothingLeavesThePaymentAndItsAttemptUnderWatch() {
        Scenario payment = restored()
                .after(Scenario.PAST_THE_WINDOW)
                .times(3, LOOKUP, new Outcome.Answered(view(State.NOT_FOUND)));

        payment.hasFailed(Failure.Code.NOT_RECEIVED).starts(LOOKUP);

        assertThat(payment.leftAttempts.get(0).polls().dueAt()).isNotNull();
    }

    @Test
    void aRestoredPaymentOutwaitsTheSlowestCandidateThatARescueCouldHaveReached() {
        Scenario payment = timedOut();
        payment.removed.add("acme"); // which leaves it no window of its own

        payment.restoredAfter(Duration.ofHours(1));

        assertThat(payment.op.calls().landsUntil()).isAfter(payment.now.plus(Scenario.WINDOW));
    }

    @Test
    void aLostRescueCanHaveGoneOnlyForwardUnlessThePaymentIsARepeat() {
        Scenario old = rest();
        old.gates.put("acme", Gate.Admission.DOWN);
        old.calls(SUBMIT, TIMEOUT).after(Duration.ofSeconds(1)).restoredAfter(Duration.ofSeconds(10));

        assertThat(old.op.recheck().rescuedFromHop()).isEqualTo(1);
        assertThat(rest().reportedBy("third").op.recheck().rescuedFromHop()).isZero();
    }

    /** With a row of its own, that attempt would give back what the payment takes there after a gap. */
    @Test
    void aPaymentIsDoneWithACandidateThatItPassedOverOnlyOnceItIsFinal() {
        Scenario payment = rest();
        payment.gates.put("acme", Gate.Admission.DOWN);

        assertThat(payment.calls(SUBMIT, State.PENDING).op.isDoneWith("acme")).isFalse();
        assertThat(payment.hears(State.SUCCEEDED).op.isDoneWith("acme")).isTrue();
    }

    @Test
    void aLeftAttemptThatIsStoredAgainIsLookedUpIfItsOwnProviderCanBe() {
        Scenario payment = rest();
        payment.unlike.put("acme", NO_LOOKUP);
        payment.calls(SUBMIT, TECHNICAL).calls(SUBMIT, TECHNICAL).calls(SUBMIT, State.SUCCEEDED);

        assertThat(payment.reopenLeftAttempts())
                .filteredOn(left -> left.polls().dueAt() != null)
                .extracting(OperationState::provider)
                .containsExactly("backup");
    }

    @Test
    void aRestoredPaymentThatIsFoundNowhereDoesNotGoBackToACandidateThatDeclinedIt() {
        Scenario payment = rest().expiringIn(Duration.ofHours(1)).calls(SUBMIT, TECHNICAL);
        var olderThanThePayment = new Gap(payment.now.minusSeconds(1), payment.now);
        payment.starts(SUBMIT).on(new Input.Restored(olderThanThePayment)).after(PAST_THE_WINDOW);

        payment.calls(LOOKUP, State.NOT_FOUND).calls(LOOKUP, State.NOT_FOUND).starts(SUBMIT);

        assertThat(payment.op.provider()).isEqualTo("backup");
    }

    @Test
    void aCandidateThatWasPassedOverBeforeTheGapIsNotBelieved() {
        Scenario payment = rest();
        payment.unlike.put("acme", NO_LOOKUP);
        payment.gates.put("acme", Admission.DOWN);
        payment.calls(SUBMIT, State.PENDING).restoredAfter(Duration.ofSeconds(5));

        payment.on(new Input.FoundAt("acme", view(State.SUCCEEDED))).asksFor(AttentionReason.NOTICE);

        assertThat(payment.op.provider()).isEqualTo("backup");
    }

    @Test
    void aCandidateWithNoLookupIsBelievedBeforeTheKnownAttemptHasEnded() {
        Scenario payment = pendingBeforeGap(Scenario.NO_LOOKUP);

        payment.on(new Input.FoundAt("backup", view(State.RETRYING))).asksFor(null);

        assertThat(payment.op.provider()).isEqualTo("backup");
        payment.hears(State.SUCCEEDED).is(Status.PENDING); // the authorization came before its capture failed
    }

    @Test
    void otherNewsOfALaterCandidateOnlyAsksForAttention() {
        Scenario reverting = timedOut().after(Duration.ofSeconds(1));
        reverting.unlike.put("backup", Scenario.NO_LOOKUP);

        for (Scenario payment : List.of(
                pendingBeforeGap(REST).on(new Input.FoundAt("backup", view(State.SUCCEEDED))),
                pendingBeforeGap(Scenario.NO_LOOKUP).on(new Input.FoundAt("backup", view(State.DECLINED))),
                reverting
                        .restoredAfter(Duration.ofSeconds(10))
                        .on(new Input.FoundAt("backup", view(State.SUCCEEDED))))) {
            assertThat(payment.asksFor(AttentionReason.NOTICE).op.provider()).isEqualTo("acme");
        }
    }

    private static Scenario pendingBeforeGap(Capabilities backup) {
        Scenario payment = routed(REST, OnTimeout.WAIT);
        payment.unlike.put("backup", backup);
        return payment.calls(SUBMIT, State.PENDING).restoredAfter(Duration.ofSeconds(10));
    }

    private static Scenario rest() {
        return routed(REST, OnTimeout.REVERT);
    }

    private static Scenario timedOut() {
        return rest().calls(SUBMIT, TIMEOUT);
    }

    private static Scenario closing() {
        return routed(PREPARES, OnTimeout.REVERT)
                .calls(PREPARE, State.NOT_STARTED)
                .calls(SUBMIT, TECHNICAL);
    }

    private static Scenario restored() {
        return timedOut().after(Duration.ofSeconds(1)).restoredAfter(Duration.ofSeconds(10));
    }

    private static ProviderStatus declined(String code) {
        return view(State.DECLINED).withCode(code);
    }
}
