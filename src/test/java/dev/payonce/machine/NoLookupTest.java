package dev.payonce.machine;

import static dev.payonce.machine.CallType.REVERSE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.AMOUNT;
import static dev.payonce.machine.Scenario.CHALLENGE;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.RECEIPT;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert.Fate;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Webhooks in awkward orders, from a provider that cannot be asked. */
class NoLookupTest {

    private static final ProviderStatus CAPTURED = view(State.SUCCEEDED).asCaptured();
    private static final ProviderStatus ANOTHER = ProviderStatus.of(State.SUCCEEDED, AMOUNT, "id_2");
    private static final Input.Acknowledge SEEN = new Input.Acknowledge(null);
    private static final Input.RevertFailed BOUNCED =
            new Input.RevertFailed(REVERSE, Fate.FAILED_LATER, RevertName.NONE);

    @Test
    void aCaptureThatIsNoneOfOursIsNoticedOnlyOnAHold() {
        charge(NO_LOOKUP, WAIT)
                .manual()
                .calls(SUBMIT, State.SUCCEEDED)
                .hears(State.SUCCEEDED)
                .asksFor(null)
                .hears(CAPTURED)
                .asksFor(AttentionReason.NOTICE);
        charge(NO_LOOKUP, WAIT).calls(SUBMIT, State.SUCCEEDED).hears(CAPTURED).asksFor(null);
    }

    @Test
    void aSecondEntryIsADuplicateWhileTheFirstIsOrMayBeInEffect() {
        refund(NO_LOOKUP).calls(SUBMIT, State.SUCCEEDED).hears(ANOTHER).asksFor(AttentionReason.DUPLICATE);
        refund(NO_LOOKUP)
                .calls(SUBMIT, State.SUCCEEDED)
                .hears(ProviderStatus.of(State.DECLINED, AMOUNT, "id_2"))
                .has(Contradiction.FAILED_AFTER_SUCCESS);
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, State.SUCCEEDED)
                .hears(State.RETRYING)
                .hears(ANOTHER)
                .asksFor(AttentionReason.DUPLICATE);
    }

    @Test
    void aSuccessAfterAFailureForGoodIsBelievedOnlyAsARetryOrUnderAnotherId() {
        Supplier<Scenario> bounced = () -> refund(NO_LOOKUP)
                .calls(SUBMIT, State.SUCCEEDED)
                .hears(State.DECLINED)
                .on(SEEN);

        bounced.get()
                .hears(State.SUCCEEDED)
                .has(Contradiction.FAILED_AFTER_SUCCESS)
                .asksFor(AttentionReason.UNCONFIRMED);
        bounced.get().hears(view(State.SUCCEEDED).asRetried()).has(Contradiction.CORRECTED);
        bounced.get().hears(ANOTHER).has(Contradiction.CORRECTED);
        refund(NO_LOOKUP)
                .calls(SUBMIT, State.DECLINED)
                .hears(State.SUCCEEDED)
                .has(null)
                .asksFor(null);
    }

    @Test
    void aChargeThatWasTakenBackIsRevivedByACaptureButNotByItsAuthorization() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, State.SUCCEEDED)
                .hears(State.DECLINED)
                .on(SEEN)
                .hears(State.SUCCEEDED)
                .has(Contradiction.FAILED_AFTER_SUCCESS)
                .asksFor(null)
                .hears(CAPTURED)
                .has(Contradiction.CORRECTED);
    }

    @Test
    void aReversalsSuccessAfterItsFailureIsOlderNewsUnlessItIsARetry() {
        Supplier<Scenario> bounced = () -> reversing().on(BOUNCED).on(SEEN);
        var byTheRound = view(State.REVERTED).by(new RevertName(1, null));

        bounced.get()
                .hears(State.REVERTED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE)
                .asksFor(AttentionReason.UNCONFIRMED);
        assertThat(bounced.get().hears(byTheRound.asRetried()).op.revert().fate())
                .isEqualTo(Fate.WORKED);
    }

    @Test
    void aFailedReversalsOldSuccessNeedsNoPersonOnceTheChargeHasBeenTakenBack() {
        reversing()
                .on(BOUNCED)
                .hears(State.DECLINED)
                .has(Contradiction.CORRECTED)
                .on(SEEN)
                .hears(State.REVERTED)
                .asksFor(null);
    }

    @Test
    void aReversalThatHasWorkedCanStillFailInNewsThatNamesNoRound() {
        reversing()
                .hears(State.REVERTED)
                .has(Contradiction.CORRECTED)
                .on(BOUNCED)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE);
    }

    @Test
    void aRepeatedSuccessOfAReversalThatHasFailedMayBeItsRetry() {
        reversing()
                .on(BOUNCED)
                .on(SEEN)
                .on(new Input.Redelivered(new Input.Seen(view(State.REVERTED))))
                .asksFor(AttentionReason.UNCONFIRMED);
        reversing()
                .on(SEEN)
                .on(new Input.Redelivered(new Input.Seen(view(State.REVERTED))))
                .asksFor(null);
    }

    @Test
    void theFailureOfAReversalThatAGapLostIsReported() {
        Supplier<Scenario> failed = () -> charge(NO_LOOKUP, WAIT).calls(SUBMIT, State.REVERTED);

        failed.get().on(BOUNCED).asksFor(null);
        failed.get().restoredAfter(Duration.ofMinutes(1)).on(BOUNCED).asksFor(AttentionReason.CONTRADICTION);
        failed.get()
                .restoredAfter(Duration.ofMinutes(1))
                .on(new Input.RevertFailed(REVERSE, Fate.REFUSED, RevertName.NONE))
                .asksFor(null);
    }

    @Test
    void aRefusedReversalMattersOnlyIfNothingShowedTheChargeEnded() {
        var refused = new Input.RevertFailed(REVERSE, Fate.REFUSED, new RevertName(2, null));
        Supplier<Scenario> reversing = () -> charge(NO_LOOKUP, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .starts(VOID)
                .hears(CAPTURED)
                .gets(RECEIPT)
                .calls(REVERSE, RECEIPT);

        reversing
                .get()
                .after(PAST_THE_WINDOW)
                .on(new Input.Resolve(Status.FAILED))
                .on(refused)
                .asksFor(AttentionReason.CONTRADICTION);
        reversing
                .get()
                .hears(view(State.REVERTED).by(new RevertName(9, null)))
                .on(refused)
                .asksFor(null);
    }

    @Test
    void aChargeWhoseVoidIsRefusedWhileItsCaptureIsRetriedIsPendingAgain() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, State.PENDING)
                .on(new Input.RevertAgain())
                .calls(VOID, RECEIPT)
                .hears(State.RETRYING)
                .on(new Input.RevertFailed(VOID, Fate.REFUSED, new RevertName(1, null)))
                .is(Status.PENDING);
    }

    @Test
    void aFailedCaptureEndsTheRepeatsAndReservesNothingForAFailedPayment() {
        var repeating = refund(NO_LOOKUP).calls(SUBMIT, TIMEOUT).hears(State.RETRYING);
        var failed = charge(NO_LOOKUP, WAIT).calls(SUBMIT, State.DECLINED).hears(State.RETRYING);

        assertThat(repeating.op.sendAt()).isNull();
        assertThat(failed.op.result().providerRetry()).isEqualTo(new Result.ProviderRetry(failed.now, false));
        assertThat(failed.op.reservesItsAmount()).isFalse();
    }

    @Test
    void afterAFailedCaptureAnotherEntryIsANewChargeButNoNewRefund() {
        charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, State.DECLINED)
                .hears(State.RETRYING)
                .hears(ANOTHER)
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE);
        var refund = refund(NO_LOOKUP)
                .calls(SUBMIT, State.PENDING)
                .hears(State.RETRYING)
                .hears(ProviderStatus.of(State.PENDING, AMOUNT, "id_2"));

        assertThat(refund.op.providerId()).isEqualTo("id_1");
    }

    @Test
    void aCustomersReplyIsNotSentOnceTheChargeHasBeenAuthorized() {
        Supplier<Scenario> returned =
                () -> challenged().on(new Input.CustomerReturned(new Challenge.Reply("ok=1", null)));

        assertThat(List.of(
                        returned.get().hears(State.RETRYING),
                        returned.get().restoredAfter(Duration.ofSeconds(5)).hears(State.SUCCEEDED)))
                .allSatisfy(payment ->
                        assertThat(payment.is(Status.PENDING).op.sendAt()).isNull());
    }

    @Test
    void anAbandonedChallengeThatCannotBeVoidedIsLeftToLapse() {
        challenged().times(4, VOID, Scenario.REFUSED).is(Status.PENDING).asksFor(null);
    }

    @Test
    void whatBecomesOfAVoidInFlightSaysNothingOfTheReversalThatReplacedIt() {
        Supplier<Scenario> replaced = () ->
                charge(NO_LOOKUP, REVERT).calls(SUBMIT, TIMEOUT).starts(VOID).hears(CAPTURED);

        assertThat(List.of(
                        replaced.get().gets(TIMEOUT),
                        replaced.get().withholds(),
                        replaced.get().hears(State.DECLINED)))
                .map(payment -> payment.op.revert())
                .extracting(Revert::type, Revert::calls, Revert::reached)
                .containsOnly(tuple(REVERSE, 0, false));
    }

    @Test
    void aRevertIsFoundByTheProvidersOwnIdForIt() {
        var payment = charge(NO_LOOKUP, REVERT)
                .calls(SUBMIT, TIMEOUT)
                .calls(VOID, ProviderStatus.of(State.REVERTING).by(new RevertName(null, "can_1")))
                .on(new Input.RevertFailed(VOID, Fate.REFUSED, new RevertName(null, "can_9")));
        assertThat(payment.op.revert().fate()).isNull();

        payment.on(new Input.RevertFailed(VOID, Fate.REFUSED, new RevertName(null, "can_1")));
        assertThat(payment.op.revert().fate()).isEqualTo(Fate.REFUSED);
    }

    private static Scenario challenged() {
        return charge(NO_LOOKUP, REVERT).calls(SUBMIT, CHALLENGE);
    }

    /** A refused charge turned out paid, and its reversal has a receipt. */
    private static Scenario reversing() {
        return charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, State.DECLINED)
                .hears(State.SUCCEEDED)
                .calls(REVERSE, RECEIPT);
    }
}
