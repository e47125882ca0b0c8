package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.RETRY_THEN_REVERT;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.NOT_IDEMPOTENT;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REJECTED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.WINDOW;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static dev.payonce.machine.Scenario.refund;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Rules 1 to 4, 9 and 10. */
class SendingTest {

    @Nested
    class Rule1IntentBeforeSending {
        @Test
        void anIntentWithNoResultIsAmbiguous() {
            var payment = charge().starts(SUBMIT);
            payment.wake(payment.op.call().leaseEnd()).is(Status.UNKNOWN).starts(SUBMIT);
        }

        @Test
        void aLookupThatIsDueWithARepeatDoesNotReplaceItsIntent() {
            charge().calls(SUBMIT, TIMEOUT)
                    .after(Duration.ofSeconds(1))
                    .on(new Input.Reconcile())
                    .starts(SUBMIT);
        }

        @Test
        void aResultThatComesAfterATakeoverIsRefused() {
            var payment = charge().starts(SUBMIT).starts(SUBMIT);
            payment.on(new Input.Returned(1, REJECTED)).is(Status.UNKNOWN);
            assertThat(payment.op.call().number()).isEqualTo(2);
        }

        @Test
        void aWithheldCallIsNoAttemptAndNoDoubt() {
            var payment = charge().starts(SUBMIT).on(new Input.Withheld(1)).is(Status.PENDING);
            assertThat(payment.op.sends().count()).isZero();
        }

        @Test
        void aCallMayNotStartAfterExpiry() {
            var payment = charge().after(Duration.ofSeconds(59)).starts(SUBMIT);
            assertThat(payment.op.call().startBy()).isEqualTo(payment.op.terms().expiresAt());
        }
    }

    @Nested
    class Rule2NotExecuted {
        @Test
        void isTriedAgainUntilTheAttemptsAreUsedUp() {
            charge().times(2, SUBMIT, REFUSED)
                    .is(Status.PENDING)
                    .calls(SUBMIT, REFUSED)
                    .hasFailed(Failure.Code.PROVIDER_UNAVAILABLE)
                    .rests();
        }

        @Test
        void aDeclineOrRejectionIsFinalEvenWithAFallback() {
            chargeWithFallback(REST)
                    .calls(SUBMIT, State.DECLINED)
                    .hasFailed(Failure.Code.DECLINED)
                    .rests();
            chargeWithFallback(REST)
                    .calls(SUBMIT, REJECTED)
                    .hasFailed(Failure.Code.REJECTED)
                    .rests();
        }

        @Test
        void retryAfterHoldsTheNextAttempt() {
            var payment = charge().calls(SUBMIT, new Outcome.NotExecuted("429", Duration.ofSeconds(20)));
            assertThat(payment.schedule().sendAt()).isEqualTo(payment.now.plusSeconds(20));
        }

        @Test
        void aPrepareThatTimesOutCreatesNoDoubt() {
            var payment = charge(PREPARES, REVERT)
                    .calls(PREPARE, TIMEOUT)
                    .calls(PREPARE, State.NOT_STARTED)
                    .is(Status.PENDING)
                    .calls(SUBMIT, State.SUCCEEDED);
            assertThat(payment.events).containsExactly(EventKind.SUCCEEDED);
        }
    }

    @Nested
    class Rule3Ambiguous {
        @Test
        void aRepeatsAnswerClearsTheDoubt() {
            var payment = charge().calls(SUBMIT, TIMEOUT)
                    .calls(SUBMIT, State.SUCCEEDED)
                    .rests();
            assertThat(payment.events).containsExactly(EventKind.UNKNOWN, EventKind.SUCCEEDED);
        }

        @Test
        void aLaterRefusalOrRejectionDoesNot() {
            charge().calls(SUBMIT, TIMEOUT).times(2, SUBMIT, REFUSED).is(Status.UNKNOWN);
            charge().calls(SUBMIT, TIMEOUT).calls(SUBMIT, REJECTED).is(Status.UNKNOWN);
        }

        @Test
        void thePolicySaysWhatFollows() {
            charge(REST, RETRY_THEN_REVERT).times(3, SUBMIT, TIMEOUT).starts(VOID);
            charge(REST, REVERT).calls(SUBMIT, TIMEOUT).starts(VOID);
            charge(REST, WAIT).times(3, SUBMIT, TIMEOUT).starts(LOOKUP);
        }
    }

    @Nested
    class Rule4SafeRepeats {
        @Test
        void noneGoesToAProviderThatIsNotIdempotent() {
            charge(NOT_IDEMPOTENT, RETRY_THEN_REVERT).calls(SUBMIT, TIMEOUT).starts(VOID);
        }

        @Test
        void noneGoesOutWhenItIsPointless() {
            charge().calls(SUBMIT, new Outcome.Ambiguous("a stored 500", null, true))
                    .starts(VOID);
        }

        @Test
        void noneCanLandOnceTheKeyIsForgotten() {
            Duration keyLifetime = WINDOW.plusSeconds(20);
            var payment = charge(new Capabilities(keyLifetime, true, false, false, false), RETRY_THEN_REVERT);
            Instant forgotten = payment.now.plus(keyLifetime);
            payment.calls(SUBMIT, TIMEOUT);

            payment.wake(payment.schedule().timerAt().minusMillis(1));

            assertThat(payment.op.call().type()).isEqualTo(SUBMIT);
            assertThat(payment.op.call().deadline().plus(WINDOW)).isBefore(forgotten);
        }

        @Test
        void atExpiryAChargeFailsUnlessItIsInDoubt() {
            var refused = charge().calls(SUBMIT, REFUSED);
            refused.wake(refused.op.terms().expiresAt())
                    .hasFailed(Failure.Code.EXPIRED)
                    .rests();
            charge().calls(SUBMIT, TIMEOUT)
                    .after(Duration.ofMinutes(1))
                    .starts(VOID)
                    .is(Status.UNKNOWN);
        }
    }

    @Nested
    class Rule9Fallbacks {
        @Test
        void areUsedWhenNothingWasExecuted() {
            var payment = chargeWithFallback(REST).times(3, SUBMIT, REFUSED).starts(SUBMIT);
            assertThat(payment.op.provider()).isEqualTo("backup");
        }

        @Test
        void areUsedWhenTheFirstProviderIsDownButNotWhenItIsBusy() {
            var payment = chargeWithFallback(REST);
            payment.gates.put("acme", Gate.Admission.BUSY);
            assertThat(payment.wake(payment.now).op.call()).isNull();
            payment.gates.put("acme", Gate.Admission.DOWN);
            assertThat(payment.starts(SUBMIT).op.provider()).isEqualTo("backup");
        }

        @Test
        void areNeverUsedFromDoubt() {
            var payment = chargeWithFallback(REST)
                    .calls(SUBMIT, TIMEOUT)
                    .times(2, SUBMIT, REFUSED)
                    .starts(VOID);
            assertThat(payment.op.provider()).isEqualTo("acme");
        }

        @Test
        void doNotInheritALookupMeantForTheFirstProvider() {
            var payment = chargeWithFallback(REST)
                    .times(2, SUBMIT, REFUSED)
                    .starts(SUBMIT)
                    .on(new Input.Reconcile())
                    .gets(REFUSED);
            assertThat(payment.schedule().recoverAt()).isNull();
        }
    }

    @Nested
    class Rule10FollowUps {
        @Test
        void areRepeatedAndPolledButNeverReverted() {
            var refund = refund(REST).times(3, SUBMIT, TIMEOUT).calls(LOOKUP, State.SUCCEEDED);
            assertThat(refund.is(Status.SUCCEEDED).op.revert()).isNull();
        }

        @Test
        void freeTheirAmountWhenTheyFailLate() {
            var refund = refund(REST)
                    .calls(SUBMIT, State.SUCCEEDED)
                    .hears(State.DECLINED)
                    .after(Duration.ofSeconds(1))
                    .calls(LOOKUP, State.DECLINED);
            assertThat(refund.is(Status.SUCCEEDED)
                            .has(Contradiction.FAILED_AFTER_SUCCESS)
                            .op
                            .inEffect())
                    .isFalse();
        }
    }
}
