package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * Rule 15: a client withdraws an open payment. The charge does the work. The cancellation that asked for it never
 * reaches a provider, and only takes its outcome from the charge's.
 */
final class Withdrawing {

    private static final int MOST_ROUNDS = 5;

    private Withdrawing() {}

    static void act(Transition op) {
        if (op.isFinal() || op.isBetweenAttempts()) {
            return;
        }
        Withdrawal withdrawal = op.terms.withdrawal();
        Failure unsent = failureIfUnsent(op);
        if (withdrawal == Withdrawal.GRANTED) {
            op.succeed();
        } else if (withdrawal == Withdrawal.TOO_LATE) {
            op.fail(Failure.Code.ALREADY_PAID, null);
        } else if (unsent != null && !op.providerMayKnow()) {
            Rechecking.failUnlessRepeat(op, unsent);
        } else if (withdrawal == Withdrawal.ASKED && !op.calls.isMovingMoney()) {
            // A call in flight is awaited, since its result shows whether there is anything to void.
            op.stopSending();
            voidIt(op);
        }
    }

    /** Null unless the charge must not reach a provider. One in doubt is still repeated when its method is disabled, since that only asks again about the same try. */
    static @Nullable Failure failureIfUnsent(Transition op) {
        return switch (op.terms.withdrawal()) {
            case ASKED -> new Failure(Failure.Code.CANCELLED, null);
            case METHOD_DISABLED -> new Failure(Failure.Code.PAYMENT_METHOD_DISABLED, null);
            case NONE, WAITING, GRANTED, TOO_LATE -> null;
        };
    }

    /** Whenever the charge is pending again, another round begins, until the provider has refused one. */
    private static void voidIt(Transition op) {
        Revert round = op.activeRound();
        boolean active = round != null && (round.phase() != Revert.Phase.USED_UP || isOwn(round));
        if (active
                || op.mayHaveBeenTold()
                || op.reverts.any(other -> isOwn(other) && other.fate() == Revert.Fate.REFUSED)
                || op.evidence().leavesChallengeToLapse(op)) {
            return;
        }
        if (op.reverts.rounds().stream().filter(Withdrawing::isOwn).count() < MOST_ROUNDS) {
            Reverting.begin(op, Revert.Cause.WITHDRAWN, CallType.VOID);
        } else {
            op.raise(AttentionReason.REVERT_FAILED);
        }
    }

    private static boolean isOwn(Revert round) {
        return round.cause() == Revert.Cause.WITHDRAWN;
    }
}
