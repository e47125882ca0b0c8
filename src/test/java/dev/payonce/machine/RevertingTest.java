package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.REVERSE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Scenario.IRREVERSIBLE;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.RECEIPT;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Rules 5 and 6. */
class RevertingTest {

    @Test
    void aRevertThatTheProviderHasTakenUpHasNotFailed() {
        charge(Scenario.REST, Policy.OnTimeout.REVERT)
                .calls(SUBMIT, TIMEOUT)
                .times(4, VOID, TIMEOUT)
                .asksFor(AttentionReason.REVERT_FAILED)
                .on(new Input.RevertAgain())
                .calls(VOID, State.REVERTING)
                .is(Status.UNKNOWN)
                .asksFor(null)
                .after(Duration.ofHours(1))
                .calls(LOOKUP, State.REVERTING)
                .asksFor(AttentionReason.OVERDUE);
    }

    private static Scenario timedOut() {
        return charge(REST, REVERT).calls(SUBMIT, TIMEOUT);
    }

    @Nested
    class Rule5Reverts {
        @Test
        void aConfirmedRevertFailsThePayment() {
            timedOut()
                    .calls(VOID, State.REVERTED)
                    .hasFailed(Failure.Code.REVERTED)
                    .rests();
        }

        @Test
        void aRevertIsNotRepeatedOnceTheProviderCallsThatPointless() {
            timedOut()
                    .calls(VOID, new Outcome.Ambiguous("a stored 500", null, true))
                    .asksFor(AttentionReason.REVERT_FAILED)
                    .calls(LOOKUP, State.REVERTED)
                    .hasFailed(Failure.Code.REVERTED);
        }

        @Test
        void aRoundIsOneCallAndThreeRetriesAndThenAsksForAttention() {
            var payment = timedOut().calls(VOID, TIMEOUT);
            var gaps = new ArrayList<Long>();
            for (int retry = 0; retry < 3; retry++) {
                Instant last = payment.now;
                gaps.add(
                        Duration.between(last, payment.calls(VOID, TIMEOUT).now).toSeconds());
            }
            assertThat(gaps).containsExactly(1L, 2L, 4L);
            payment.is(Status.UNKNOWN)
                    .asksFor(AttentionReason.REVERT_FAILED)
                    .calls(LOOKUP, State.REVERTED)
                    .hasFailed(Failure.Code.REVERTED)
                    .asksFor(null);
        }

        @Test
        void aRevertInProgressIsAwaitedPastTheWindow() {
            timedOut()
                    .calls(VOID, State.REVERTING)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.REVERTING)
                    .is(Status.UNKNOWN)
                    .calls(LOOKUP, State.REVERTED)
                    .is(Status.FAILED);
        }

        @Test
        void afterARefusalTheProvidersViewDecides() {
            timedOut().calls(VOID, IRREVERSIBLE).calls(LOOKUP, State.SUCCEEDED).is(Status.SUCCEEDED);
        }

        @Test
        void aCapturedChargeIsKeptOrReversedAsConfigured() {
            ProviderStatus captured = view(State.SUCCEEDED).asCaptured();
            new Scenario(Kind.CHARGE, PREPARES, REVERT, true, "acme")
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(SUBMIT, TIMEOUT)
                    .calls(VOID, captured)
                    .is(Status.SUCCEEDED);
            charge(PREPARES, REVERT)
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(SUBMIT, TIMEOUT)
                    .calls(VOID, captured)
                    .calls(REVERSE, State.REVERTED)
                    .hasFailed(Failure.Code.REVERTED);
        }
    }

    @Nested
    class Rule6TheWindow {
        @Test
        void notFoundCountsOnlyAfterIt() {
            timedOut()
                    .calls(VOID, State.NOT_FOUND)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .is(Status.UNKNOWN)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .hasFailed(Failure.Code.NOT_RECEIVED);
        }

        @Test
        void absenceNeverSettlesWhatTheProviderMayFinishBehindAStoredError() {
            for (Scenario open : List.of(Scenario.refund(REST), charge(REST, Policy.OnTimeout.WAIT))) {
                open.calls(SUBMIT, new Outcome.Ambiguous("a stored 500", null, true))
                        .after(Duration.ofHours(1))
                        .calls(LOOKUP, State.NOT_FOUND)
                        .is(Status.UNKNOWN)
                        .asksFor(AttentionReason.OVERDUE)
                        .calls(LOOKUP, State.SUCCEEDED)
                        .is(Status.SUCCEEDED)
                        .asksFor(null);
            }
        }

        @Test
        void aLookupCountsFromItsStartNotItsEnd() {
            var payment = timedOut().calls(VOID, State.NOT_FOUND);
            payment.wake(payment.op.calls().landsUntil())
                    .gets(new Outcome.Answered(view(State.NOT_FOUND)))
                    .is(Status.UNKNOWN);
        }

        @Test
        void succeededCountsOnlyOnceNoRevertCanLand() {
            timedOut()
                    .times(4, VOID, TIMEOUT)
                    .hears(State.SUCCEEDED)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.UNKNOWN)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .is(Status.SUCCEEDED);
        }

        @Test
        void notFoundNeverFailsAChargeThatTheProviderOnceShowed() {
            charge().calls(SUBMIT, State.PENDING)
                    .after(PAST_THE_WINDOW)
                    .calls(LOOKUP, State.NOT_FOUND)
                    .is(Status.PENDING);
        }

        @Test
        void aChargeThatTurnsUpAfterItsRevertGetsANewRound() {
            var payment = timedOut()
                    .calls(VOID, State.NOT_FOUND)
                    .hears(State.SUCCEEDED)
                    .starts(VOID);
            assertThat(payment.op.revert().round()).isEqualTo(2);
        }
    }

    @Nested
    class WithNoLookup {
        private final Scenario payment = charge(NO_LOOKUP, REVERT).calls(SUBMIT, TIMEOUT);

        @Test
        void aReceiptForARevertDoesNotShowThatTheChargeExists() {
            payment.calls(VOID, RECEIPT).on(new Input.RevertFailed(VOID, Revert.Fate.NOT_FOUND, RevertName.NONE));
            assertThat(payment.op.revert().phase()).isEqualTo(Revert.Phase.FOUND_NOTHING);
            payment.hears(State.SUCCEEDED).starts(VOID);
        }

        @Test
        void aVoidThatLearnedTheChargesIdBeforeItLeftCanStillBeRefused() {
            payment.hears(State.SUCCEEDED)
                    .calls(VOID, RECEIPT)
                    .on(new Input.RevertFailed(VOID, Revert.Fate.REFUSED, RevertName.NONE))
                    .calls(REVERSE, RECEIPT)
                    .hears(State.REVERTED)
                    .hasFailed(Failure.Code.REVERTED);
        }

        @Test
        void aReversalThatWasNotHeardOfIsSentAgainAsTheSameRound() {
            payment.hears(State.SUCCEEDED)
                    .calls(VOID, RECEIPT)
                    .on(new Input.RevertFailed(VOID, Revert.Fate.REFUSED, RevertName.NONE))
                    .calls(REVERSE, RECEIPT)
                    .on(new Input.RevertAgain())
                    .calls(REVERSE, RECEIPT);

            assertThat(payment.op.reverts().rounds()).extracting(Revert::round).containsExactly(1, 2);
            payment.hears(State.REVERTED).hasFailed(Failure.Code.REVERTED).has(null);
        }

        @Test
        void aBlindVoidsSuccessThatNamesNoChargeIsFollowedByAVoidById() {
            var unnamed = new Input.Seen(ProviderStatus.of(State.REVERTED));
            payment.calls(VOID, RECEIPT)
                    .hears(State.SUCCEEDED)
                    .on(unnamed)
                    .is(Status.UNKNOWN)
                    .calls(VOID, RECEIPT);
            assertThat(payment.op.revert().sentBeforeAck()).isFalse();

            payment.on(unnamed).is(Status.UNKNOWN).hears(State.REVERTED).hasFailed(Failure.Code.REVERTED);
        }

        @Test
        void andItsRefusalProvesNothingAsTheBlindOneMayHaveWorked() {
            payment.calls(VOID, RECEIPT)
                    .hears(State.SUCCEEDED)
                    .on(new Input.Seen(ProviderStatus.of(State.REVERTED)))
                    .calls(VOID, RECEIPT)
                    .on(new Input.RevertFailed(VOID, Revert.Fate.REFUSED, RevertName.NONE))
                    .is(Status.UNKNOWN)
                    .asksFor(AttentionReason.REVERT_FAILED);
        }

        @Test
        void silenceAsksForAttention() {
            payment.calls(VOID, RECEIPT)
                    .wake(payment.nextWake())
                    .is(Status.UNKNOWN)
                    .asksFor(AttentionReason.OVERDUE);
        }
    }
}
