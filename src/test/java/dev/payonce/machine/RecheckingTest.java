package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.RETRY_THEN_REVERT;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.NOT_IDEMPOTENT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REJECTED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Rule 11. */
class RecheckingTest {

    private static final Duration TWO_HOURS = Duration.ofHours(2);

    @Nested
    class ARestoredRow {

        @Test
        void thatLooksUnsentAndExpiredIsFoundPaid() {
            var payment = charge(NOT_IDEMPOTENT, RETRY_THEN_REVERT)
                    .restoredAfter(TWO_HOURS)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.PENDING)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.SUCCEEDED)
                    .rests();

            assertThat(payment.events).containsExactly(EventKind.SUCCEEDED);
        }

        @Test
        void ofARefundIsBelievedAtOnceAsNothingCanRevertIt() {
            refund(NOT_IDEMPOTENT)
                    .restoredAfter(Duration.ofDays(1))
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.SUCCEEDED);
        }

        @Test
        void isSentOnlyOnceNoForgottenRequestCanLand() {
            var refund = refund(NOT_IDEMPOTENT).expiringIn(TWO_HOURS).restoredAfter(Duration.ofSeconds(1));

            refund.calls(LOOKUP, State.NOT_FOUND)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .calls(SUBMIT, State.SUCCEEDED)
                    .is(Status.SUCCEEDED)
                    .rests();
        }

        @Test
        void expiresOnlyOnceItIsKnownToBeAbsentAndIsThenWatched() {
            var payment = charge().restoredAfter(TWO_HOURS)
                    .calls(LOOKUP, TIMEOUT)
                    .is(Status.PENDING)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND);

            payment.wake(payment.now).hasFailed(Failure.Code.EXPIRED).starts(LOOKUP);
        }

        @Test
        void withACallInFlightOrARevertPlannedIsNotReverted() {
            for (Scenario payment : List.of(
                    charge(REST, REVERT).starts(SUBMIT), charge(REST, REVERT).calls(SUBMIT, TIMEOUT))) {
                payment.restoredAfter(TWO_HOURS)
                        .times(3, LOOKUP, TIMEOUT)
                        .calls(LOOKUP, State.SUCCEEDED)
                        .is(Status.SUCCEEDED);
            }
        }

        @Test
        void inDoubtFailsIfItNeverArrived() {
            charge().calls(SUBMIT, TIMEOUT)
                    .restoredAfter(TWO_HOURS)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .hasFailed(Failure.Code.NOT_RECEIVED);
        }

        @Test
        void behindAStoredErrorIsFencedOnceItIsKnownToBeAbsent() {
            charge().calls(SUBMIT, new Outcome.Ambiguous("a stored 500", null, true))
                    .restoredAfter(TWO_HOURS)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .starts(VOID);
        }

        @Test
        void isLookedForAtItsFallbacksToo() {
            var payment = chargeWithFallback(REST)
                    .restoredAfter(TWO_HOURS)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.SUCCEEDED);

            assertThat(payment.op.provider()).isEqualTo("backup");
        }

        @Test
        void getsItsLostIdBackWhileTheProviderKeepsTheKey() {
            charge(PREPARES, REVERT)
                    .restoredAfter(TWO_HOURS)
                    .after(PAST_THE_WINDOW)
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.SUCCEEDED);

            var late = charge(PREPARES, REVERT).restoredAfter(Duration.ofDays(1));
            late.wake(late.nextWake())
                    .is(Status.UNKNOWN)
                    .asksFor(AttentionReason.DATABASE_GAP)
                    .rests();
            assertThat(late.objection(new Input.Reconcile())).contains("lost the provider's id");
        }

        @Test
        void whoseLookupsKeepFailingAsksForAttentionAndCannotBeReverted() {
            var payment = charge().restoredAfter(TWO_HOURS)
                    .calls(LOOKUP, TIMEOUT)
                    .asksFor(null)
                    .after(TWO_HOURS)
                    .calls(LOOKUP, TIMEOUT)
                    .asksFor(AttentionReason.DATABASE_GAP);

            assertThat(payment.objection(new Input.RevertAgain())).contains("told SUCCEEDED");
        }

        @Test
        void withNoLookupIsRepeatedWhereNoRevertCanHaveBeenSent() {
            var payment = charge(NO_LOOKUP, WAIT)
                    .restoredAfter(Duration.ofSeconds(1))
                    .calls(SUBMIT, State.SUCCEEDED)
                    .is(Status.SUCCEEDED);

            assertThat(payment.events).containsExactly(EventKind.SUCCEEDED);
        }

        @Test
        void withNoLookupOtherwiseGoesToAnOperator() {
            for (Scenario payment : List.of(
                    charge(NO_LOOKUP, WAIT).restoredAfter(TWO_HOURS),
                    charge(NO_LOOKUP, REVERT)
                            .restoredAfter(Duration.ofSeconds(1))
                            .hears(State.SUCCEEDED))) {
                payment.wake(payment.nextWake())
                        .is(Status.UNKNOWN)
                        .asksFor(AttentionReason.DATABASE_GAP)
                        .rests();
            }
        }

        @Test
        void isSettledByAWebhookFromAFallbackThatCannotBeAsked() {
            var payment = chargeWithFallback(NO_LOOKUP).restoredAfter(TWO_HOURS);
            assertThat(payment.op.mayBeAt("backup")).isTrue();

            payment.on(new Input.FoundAt("backup", view(State.DECLINED))).hasFailed(Failure.Code.DECLINED);
            assertThat(payment.op.provider()).isEqualTo("backup");
        }

        @Test
        void neverReusesTheKeyOfAForgottenRoundOfReverts() {
            var payment = charge().calls(SUBMIT, State.DECLINED)
                    .restoredAfter(TWO_HOURS)
                    .hears(State.SUCCEEDED)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .starts(VOID);

            assertThat(payment.op.revert().round()).isGreaterThan(100);
        }
    }

    @Nested
    class ANewRequest {

        @Test
        void isLookedUpOnceAtEachProviderAndThenSent() {
            var payment = chargeWithFallback(REST)
                    .mayBeRepeat()
                    .times(2, LOOKUP, new Outcome.Answered(view(State.NOT_FOUND)))
                    .calls(SUBMIT, State.SUCCEEDED)
                    .rests();

            assertThat(payment.op.provider()).isEqualTo("acme");
            assertThat(payment.op.earlierAttempts()).isEmpty();
        }

        @Test
        void takesUpWhatTheLostOneDid() {
            charge(NOT_IDEMPOTENT, REVERT)
                    .mayBeRepeat()
                    .calls(LOOKUP, TIMEOUT)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.SUCCEEDED)
                    .starts(LOOKUP);
        }

        @Test
        void thatAProviderHasReportedIsNeverSentAnywhere() {
            var atFallback = chargeWithFallback(NO_LOOKUP).reportedBy("backup");
            atFallback
                    .wake(atFallback.nextWake())
                    .asksFor(AttentionReason.DATABASE_GAP)
                    .rests();
            assertThat(atFallback.op.provider()).isEqualTo("backup");

            refund(NO_LOOKUP).reportedBy("acme").hears(State.SUCCEEDED).is(Status.SUCCEEDED);
            var elsewhere = charge(NO_LOOKUP, WAIT).reportedBy("other");
            elsewhere
                    .wake(elsewhere.now)
                    .is(Status.UNKNOWN)
                    .asksFor(AttentionReason.DATABASE_GAP)
                    .rests();
        }

        @Test
        void thatWasReportedIsLookedUpRatherThanBelievedFromAStoredAnswer() {
            charge(PREPARES, REVERT)
                    .reportedBy("acme")
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(LOOKUP, State.REVERTED)
                    .hasFailed(Failure.Code.REVERTED);
            charge(PREPARES, REVERT)
                    .reportedBy("acme")
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(LOOKUP, State.NOT_STARTED)
                    .after(TWO_HOURS)
                    .calls(LOOKUP, State.NOT_STARTED)
                    .asksFor(AttentionReason.DATABASE_GAP);
        }

        @Test
        void goesStraightToASingleIdempotentProvider() {
            charge().mayBeRepeat().calls(SUBMIT, State.SUCCEEDED).rests();
        }

        @Test
        void isLookedUpAfterAllBeforeItFailsAsUnsent() {
            charge().mayBeRepeat()
                    .times(3, SUBMIT, REFUSED)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.SUCCEEDED);
            charge().mayBeRepeat()
                    .times(3, SUBMIT, REFUSED)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .hasFailed(Failure.Code.PROVIDER_UNAVAILABLE);
            charge(NO_LOOKUP, WAIT)
                    .mayBeRepeat()
                    .times(3, SUBMIT, REFUSED)
                    .is(Status.UNKNOWN)
                    .asksFor(AttentionReason.DATABASE_GAP);
            charge(NO_LOOKUP, WAIT).mayBeRepeat().calls(SUBMIT, REJECTED).hasFailed(Failure.Code.REJECTED);
        }
    }

    @Test
    void aRevertsReceiptFromAProviderWithNoLookupEndsTheSearchThere() {
        var payment = chargeWithFallback(REST);
        payment.unlike.put("acme", NO_LOOKUP);

        payment.restoredAfter(Duration.ofSeconds(5))
                .on(new Input.FoundAt("acme", ProviderStatus.of(State.REVERTING)))
                .is(Status.UNKNOWN);

        assertThat(payment.schedule().recoverAt()).isNull();
        payment.wake(payment.nextWake()).asksFor(AttentionReason.DATABASE_GAP);
    }
}
