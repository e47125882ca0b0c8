package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.REVERSE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.AMOUNT;
import static dev.payonce.machine.Scenario.CHALLENGE;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.RECEIPT;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert.Fate;
import dev.payonce.machine.Terms.Undoing;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Rule 13. */
class ProvidersWordTest {

    @Nested
    class WhileTheProviderRetries {

        private final Scenario refund = refund(NO_LOOKUP)
                .calls(SUBMIT, State.PENDING)
                .hears(State.SUCCEEDED)
                .hears(State.RETRYING);

        @Test
        void itStaysReservedUntilTheRetryWorks() {
            assertThat(refund.has(Contradiction.FAILED_AFTER_SUCCESS).op.isReserved())
                    .isTrue();

            refund.on(new Input.Acknowledge(null))
                    .on(new Input.Seen(view(State.SUCCEEDED).asRetried()))
                    .has(Contradiction.CORRECTED)
                    .asksFor(null)
                    .rests();
            assertThat(refund.op.isReserved()).isFalse();
        }

        @Test
        void aLaterObjectTakesThePlaceOfTheFailedOne() {
            refund.on(new Input.Seen(ProviderStatus.of(State.SUCCEEDED, AMOUNT, "id_2")))
                    .has(Contradiction.CORRECTED);

            assertThat(refund.op.providerId()).isEqualTo("id_2");
        }

        @Test
        void whatMayBeAReplayOrTheRetryGoesToAPerson() {
            refund.on(new Input.Acknowledge(null))
                    .on(new Input.Redelivered(new Input.Seen(view(State.RETRYING))))
                    .asksFor(null)
                    .on(new Input.Redelivered(new Input.Seen(view(State.SUCCEEDED))))
                    .asksFor(AttentionReason.UNCONFIRMED);
            assertThat(refund.op.isReserved()).isTrue();

            refund.on(new Input.Resolve(Status.SUCCEEDED))
                    .has(Contradiction.CORRECTED)
                    .asksFor(null)
                    .on(new Input.Redelivered(new Input.Seen(view(State.RETRYING))))
                    .asksFor(AttentionReason.UNCONFIRMED);
        }

        @Test
        void afterTenDaysAnOperatorMustSayHowItEnded() {
            refund.on(new Input.Acknowledge(null));
            assertThat(refund.nextWake()).isEqualTo(refund.now.plus(Duration.ofDays(10)));
            refund.wake(refund.nextWake()).asksFor(AttentionReason.OVERDUE);
            assertThat(refund.objection(new Input.Acknowledge(null))).contains("still reserved");

            refund.on(new Input.Resolve(Status.FAILED))
                    .is(Status.SUCCEEDED)
                    .asksFor(null)
                    .rests();
            assertThat(refund.op.isReserved()).isFalse();
        }

        @Test
        void aRetryThatWorksAfterItsReleaseIsReported() {
            refund.on(new Input.Resolve(Status.FAILED))
                    .on(new Input.Seen(view(State.SUCCEEDED).asRetried()))
                    .has(Contradiction.CORRECTED)
                    .asksFor(AttentionReason.CONTRADICTION);
        }

        @Test
        void aLateReceiptProvesNothing() {
            refund(NO_LOOKUP)
                    .times(3, SUBMIT, TIMEOUT)
                    .after(Duration.ofHours(1))
                    .on(new Input.Resolve(Status.FAILED))
                    .hears(State.PENDING)
                    .has(null);
        }

        @Test
        void aFinalFailureEndsTheReservation() {
            assertThat(refund.hears(State.DECLINED).op.isReserved()).isFalse();
        }

        @Test
        void aFailureThatOvertakesTheFirstSuccessLeavesItOpen() {
            refund(NO_LOOKUP)
                    .calls(SUBMIT, State.PENDING)
                    .hears(State.RETRYING)
                    .hears(State.SUCCEEDED)
                    .is(Status.PENDING)
                    .asksFor(AttentionReason.UNCONFIRMED)
                    .hears(State.SUCCEEDED)
                    .is(Status.SUCCEEDED)
                    .asksFor(null);
        }

        @Test
        void aCaptureThatMayBeTheFirstOneComeLateIsPutBeforeAPerson() {
            var captured = view(State.SUCCEEDED).asCaptured();
            Supplier<Scenario> failed = () -> charge(NO_LOOKUP, WAIT)
                    .calls(SUBMIT, State.SUCCEEDED)
                    .hears(State.RETRYING)
                    .on(new Input.Acknowledge(null));

            failed.get().on(new Input.Seen(captured)).asksFor(AttentionReason.UNCONFIRMED);
            failed.get().on(new Input.Seen(captured.asRetried())).asksFor(null);
            charge(NO_LOOKUP, WAIT)
                    .calls(SUBMIT, State.PENDING)
                    .hears(State.RETRYING)
                    .hears(State.SUCCEEDED)
                    .on(new Input.Seen(captured))
                    .is(Status.PENDING)
                    .asksFor(AttentionReason.UNCONFIRMED);
        }

        @Test
        void aChargesAuthorizationIsNotItsRecapture() {
            charge(NO_LOOKUP, WAIT)
                    .calls(SUBMIT, State.SUCCEEDED)
                    .hears(State.RETRYING)
                    .hears(State.SUCCEEDED)
                    .has(Contradiction.FAILED_AFTER_SUCCESS)
                    .on(new Input.Seen(view(State.SUCCEEDED).asCaptured()))
                    .has(Contradiction.CORRECTED);
        }
    }

    @Nested
    class ASuspicion {

        private final Scenario excused = charge().calls(SUBMIT, State.SUCCEEDED)
                .undoing(Undoing.UNDER_WAY)
                .hears(State.REVERTED)
                .has(null);

        @Test
        void outlivesTheRefundThatMightHaveExplainedIt() {
            excused.undoing(Undoing.NONE)
                    .after(Duration.ofSeconds(1))
                    .calls(LOOKUP, TIMEOUT)
                    .calls(LOOKUP, State.REVERTED)
                    .has(Contradiction.FAILED_AFTER_SUCCESS);
        }

        @Test
        void isNotEndedByALookupThatIsOlderThanTheExcusedNews() {
            charge().calls(SUBMIT, State.SUCCEEDED)
                    .hears(State.DECLINED)
                    .undoing(Undoing.UNDER_WAY)
                    .after(Duration.ofSeconds(1))
                    .starts(LOOKUP)
                    .after(Duration.ofSeconds(1))
                    .hears(State.REVERTED)
                    .gets(new Outcome.Answered(view(State.SUCCEEDED)))
                    .undoing(Undoing.NONE)
                    .calls(LOOKUP, State.REVERTED)
                    .has(Contradiction.FAILED_AFTER_SUCCESS);
        }

        @Test
        void leavesTheIdThatTellsALateAuthorizationFromANewOne() {
            charge(NO_LOOKUP, WAIT)
                    .times(3, SUBMIT, TIMEOUT)
                    .after(Duration.ofHours(1))
                    .on(new Input.Resolve(Status.SUCCEEDED))
                    .undoing(Undoing.UNDER_WAY)
                    .hears(State.REVERTED)
                    .undoing(Undoing.NONE)
                    .wake(Instant.EPOCH)
                    .hears(State.SUCCEEDED)
                    .has(Contradiction.FAILED_AFTER_SUCCESS);
        }

        @Test
        void isLookedUpAlsoWhenAGapLostTheIdAndAnOperatorResolvedIt() {
            Supplier<Scenario> resolved =
                    () -> charge(PREPARES, WAIT).mayBeRepeat().starts(PREPARE).on(new Input.Resolve(Status.SUCCEEDED));

            assertThat(resolved.get()
                            .gets(new Outcome.Answered(view(State.NOT_STARTED)))
                            .op
                            .providerId())
                    .isEqualTo("id_1");
            resolved.get()
                    .gets(TIMEOUT)
                    .hears(State.DECLINED)
                    .calls(LOOKUP, State.DECLINED)
                    .has(Contradiction.FAILED_AFTER_SUCCESS);
        }

        @Test
        void isNotExplainedByARefundThatNeverEnds() {
            assertThat(excused.nextWake()).isEqualTo(excused.now.plus(Duration.ofDays(1)));

            excused.calls(LOOKUP, State.REVERTED).has(Contradiction.FAILED_AFTER_SUCCESS);
        }

        @Test
        void endsIfTheChargeTurnsOutFine() {
            excused.undoing(Undoing.NONE)
                    .calls(LOOKUP, TIMEOUT)
                    .calls(LOOKUP, State.SUCCEEDED)
                    .has(null)
                    .rests();
        }

        @Test
        void withNoLookupIsAContradictionOnceItsExcuseIsGone() {
            var payment = charge(NO_LOOKUP, WAIT)
                    .calls(SUBMIT, State.SUCCEEDED)
                    .undoing(Undoing.UNDER_WAY)
                    .hears(State.REVERTED)
                    .has(null);

            payment.undoing(Undoing.NONE).wake(payment.now).has(Contradiction.FAILED_AFTER_SUCCESS);
        }

        @Test
        void asksForAttentionAfterThreeFailedLookupsUntilOneAnswers() {
            charge().calls(SUBMIT, State.DECLINED)
                    .hears(State.SUCCEEDED)
                    .times(2, LOOKUP, TIMEOUT)
                    .asksFor(null)
                    .calls(LOOKUP, TIMEOUT)
                    .asksFor(AttentionReason.UNCONFIRMED)
                    .calls(LOOKUP, State.DECLINED)
                    .asksFor(null)
                    .rests();
        }

        @Test
        void asksForAttentionAfterAnHourIfNoLookupGetsOut() {
            var payment = charge().calls(SUBMIT, State.DECLINED).hears(State.SUCCEEDED);
            payment.gates.put("acme", Gate.Admission.DOWN);

            assertThat(payment.schedule().timerAt()).isEqualTo(payment.now.plus(Duration.ofHours(1)));
            payment.wake(payment.schedule().timerAt())
                    .asksFor(AttentionReason.UNCONFIRMED)
                    .on(new Input.Acknowledge(null))
                    .asksFor(null);
        }
    }

    @Nested
    class WhatCouldStillBePaid {

        @Test
        void aDeclinedIntentIsClosed() {
            var payment = charge(PREPARES, WAIT)
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(SUBMIT, State.DECLINED)
                    .calls(VOID, State.REVERTED)
                    .hasFailed(Failure.Code.DECLINED)
                    .has(null)
                    .rests();

            assertThat(payment.events).containsExactly(EventKind.FAILED);
            assertThat(payment.op.revert().fate()).isEqualTo(Fate.WORKED);
        }

        @Test
        void oneThatCannotBeClosedIsWatchedAndTroublesNobody() {
            charge(PREPARES, WAIT)
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(SUBMIT, State.DECLINED)
                    .times(4, VOID, TIMEOUT)
                    .asksFor(null)
                    .calls(LOOKUP, State.DECLINED)
                    .asksFor(null);
        }

        @Test
        void anAbandonedChallengeIsLeftToAProviderThatClosesItItself() {
            var challenge = ProviderStatus.of(State.PENDING).withRedirect("https://bank.example/challenge");
            var payment = charge(NO_LOOKUP, WAIT).calls(SUBMIT, challenge).calls(VOID, RECEIPT);
            assertThat(payment.nextWake()).isAfter(payment.now.plus(Duration.ofHours(13)));

            payment.on(new Input.RevertFailed(VOID, Fate.NOT_FOUND, RevertName.NONE))
                    .is(Status.PENDING);
            assertThat(payment.op.action()).isNull();
            payment.wake(payment.now.plus(Duration.ofHours(13)))
                    .asksFor(null)
                    .hears(State.DECLINED)
                    .hasFailed(Failure.Code.DECLINED);
        }

        @Test
        void aChallengeWhoseLookupsFailIsNotAskedAboutWithoutPause() {
            var payment = charge().calls(SUBMIT, CHALLENGE)
                    .after(Duration.ofMinutes(31))
                    .calls(LOOKUP, TIMEOUT);

            assertThat(payment.wake(payment.now).op.call()).isNull();
        }
    }

    @Nested
    class RoundsWithNoLookup {

        private final Scenario payment = charge(NO_LOOKUP, REVERT).calls(SUBMIT, TIMEOUT);

        @Test
        void aRefusalCountsOnceTheEarlierRoundHasReported() {
            payment.calls(VOID, RECEIPT)
                    .hears(State.SUCCEEDED)
                    .on(new Input.RevertAgain())
                    .calls(VOID, RECEIPT)
                    .on(new Input.RevertFailed(VOID, Fate.REFUSED, new RevertName(2, "can_2")))
                    .asksFor(AttentionReason.REVERT_FAILED)
                    .on(new Input.RevertFailed(VOID, Fate.NOT_FOUND, RevertName.NONE))
                    .starts(REVERSE);

            assertThat(payment.op.reverts().rounds())
                    .extracting(Revert::fate)
                    .containsExactly(Fate.NOT_FOUND, Fate.REFUSED, null);
            assertThat(payment.op.reverts().rounds().get(1).providerId()).isEqualTo("can_2");
        }

        @Test
        void aRoundWhoseKeyOnlyGetsAStoredErrorIsFollowedByAnother() {
            payment.calls(VOID, new Outcome.Ambiguous("a stored 500", null, true))
                    .on(new Input.RevertAgain())
                    .starts(VOID);

            assertThat(payment.op.revert().round()).isEqualTo(2);
        }

        @Test
        void aRoundThatWasUsedUpByACallWhichNeverLeftGetsItBack() {
            payment.times(3, VOID, REFUSED).starts(VOID);

            payment.wake(payment.nextWake())
                    .asksFor(AttentionReason.REVERT_FAILED)
                    .on(new Input.RevertWithheld(1))
                    .calls(VOID, RECEIPT);
        }

        @Test
        void aRevertThatTheProviderBeganIsNotTakenFurther() {
            charge(PREPARES, WAIT)
                    .calls(PREPARE, State.NOT_STARTED)
                    .calls(SUBMIT, State.PENDING)
                    .hears(State.REVERTING)
                    .calls(LOOKUP, view(State.SUCCEEDED).asCaptured())
                    .is(Status.SUCCEEDED);
        }
    }
}
