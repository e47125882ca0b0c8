package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.ProviderStatus.State;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rules 6 and 8: what a provider's word proves about an open operation. */
final class Resolving {

    private Resolving() {}

    /** Takes in what the provider says. {@code source} is the call that it answers, or null for a webhook. */
    static void seen(Transition op, ProviderStatus status, @Nullable Call source) {
        if (op.isBetweenAttempts() && !(status.hasEnded() && op.hasOurAmount(status))) {
            Rescuing.giveUp(op); // the proof is no longer clean, so rule 7 takes over
        }
        if (op.evidence().setAside(op, status, source)) {
            return;
        }
        if (op.hasOurAmount(status)) {
            if (status.amount() != null && source != null && source.type() == CallType.LOOKUP) {
                op.watch = op.watch.with(null);
            }
            accept(op, status, source);
        } else {
            mismatch(op, status, source);
        }
    }

    /** The status is about this operation, and may be current. */
    static void accept(Transition op, ProviderStatus status, @Nullable Call source) {
        op.learn(status.method());
        if (status.is(State.REVERTED)) {
            Reverting.worked(op, status);
        }
        if (op.isFinal()) {
            Watching.seen(op, status, source);
            return;
        }
        if (status.isAbsent()) {
            absent(op, source);
            return;
        }
        if (source == null && Rechecking.mayBeOnlyFenced(op, op.attempt.hop(), status)) {
            Rechecking.failUnlessElsewhere(op);
            return;
        }
        op.note(status);
        Rechecking.found(op, source);
        switch (status.state()) {
            case DECLINED -> declined(op, status, source);
            case REVERTED -> Rescuing.attemptEnded(op, new Failure(Failure.Code.REVERTED, null), source);
            case REVERTING -> {
                if (op.isCharge()) {
                    Reverting.processing(op, status.revert());
                }
            }
            case RETRYING -> {
                op.result = op.result.reservedForProviderRetry(op.now);
                alive(op, status, source);
                op.challenge = Challenge.NONE;
                op.stopSending();
            }
            default -> alive(op, status, source);
        }
    }

    private static void declined(Transition op, ProviderStatus status, @Nullable Call source) {
        var failure = new Failure(Failure.Code.DECLINED, status.code(), op.isCharge() ? status.meaning() : null);
        Rescuing.attemptEnded(op, failure, source);
        if (op.attempt.seenSucceeded()) {
            Watching.changed(op); // the success may be the later news
        }
    }

    private static void absent(Transition op, @Nullable Call source) {
        if (!op.isConclusive(source)) {
            return;
        }
        if (Rechecking.isAsking(op)) {
            Rechecking.absent(op);
        } else if (!op.isRechecking()) {
            failIfNeverReceived(op);
        }
    }

    /** The provider does not have it, and no request can land any more. Returns whether that settles it. */
    static boolean failIfNeverReceived(Transition op) {
        if (op.attempt.acknowledged() || op.sends.mayFinishLater()) {
            return false;
        }
        if (GapRescues.mayHaveFenced(op)) {
            Attempts.end(op, new Failure(Failure.Code.NOT_RECEIVED, null));
        } else {
            op.fail(Failure.Code.NOT_RECEIVED, null);
        }
        op.keepWatching();
        return true;
    }

    /** Rule 7. The provider holds something under our reference, so nothing more is sent until a person has looked. */
    private static void mismatch(Transition op, ProviderStatus status, @Nullable Call source) {
        Mismatch known = op.watch.mismatch();
        if (known == null || !known.acknowledged() || !known.isRepeatedBy(status)) {
            op.watch = op.watch.with(new Mismatch(requireNonNull(status.amount()), status.state(), false));
            op.raise(AttentionReason.MISMATCH);
        }
        if (source == null) {
            return;
        }
        op.watch = op.watch.cleared().excused(null); // asking again would show the same
        if (!op.isFinal()) {
            op.note(ProviderStatus.of(State.PENDING));
            op.result = op.result.open(Status.UNKNOWN);
            op.stopSending();
            Rechecking.found(op, source);
        }
    }

    /** The provider has it as succeeded, or is working on it. */
    private static void alive(Transition op, ProviderStatus status, @Nullable Call source) {
        boolean succeeded = status.is(State.SUCCEEDED);
        if (succeeded) {
            op.result = op.result.retryEnded();
        }
        if (op.activeRound() != null && !Reverting.resolveRound(op, status, source)) {
            return;
        }
        if (!succeeded) {
            backToPending(op);
            if (op.isCharge()) {
                challenge(op, status.action(), source);
            }
        } else if (op.reverts.unrecorded() && op.evidence().fearsUnrecordedReverts(op)) {
            op.challenge = Challenge.NONE;
            op.stopSending();
        } else {
            op.succeed();
            askForSavedMethod(op, source);
        }
    }

    /** A webhook, and some answers, say less of the payment method than a lookup does. */
    private static void askForSavedMethod(Transition op, @Nullable Call source) {
        if (!op.terms.savesMethod() || (source != null && source.type() == CallType.LOOKUP)) {
            return;
        }
        if (op.attempt.method().saved() == null) {
            Watching.changed(op);
        } else if (source == null && op.attempt.method().card() == null) {
            op.lookUpNow();
        }
    }

    static void backToPending(Transition op) {
        if (op.activeRound() != null) {
            Reverting.endRound(op);
            op.challenge = new Challenge(op.challenge.action(), null, null);
            op.clear(AttentionReason.REVERT_FAILED);
        }
        op.result = op.result.open(Status.PENDING);
        if (!Sending.isCompleting(op)) {
            op.stopSending();
        }
    }

    private static void challenge(Transition op, @Nullable CustomerAction action, @Nullable Call source) {
        // A webhook may be stale, so it can open the first challenge but neither end nor revive one.
        boolean believed = source != null || (action != null && op.challenge.startedAt() == null);
        op.challenge = op.challenge.at(believed ? action : op.challenge.action(), op.now);
        if (!Objects.equals(action, op.challenge.action())) {
            op.lookUpNow();
        }
        if (source != null && Times.reached(op.challengeEndsAt(), source.startedAt())) {
            Reverting.begin(op, Revert.Cause.ABANDONED, CallType.VOID);
        }
    }
}
