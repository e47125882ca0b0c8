package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Rule 16: a routed payment goes on to its next candidate once its attempt is proven to have come to nothing. Between the
 * two it stays open, and whatever gets in the way fails it just as if it had no other candidate.
 */
final class Rescuing {

    private Rescuing() {}

    /** The provider has declined or reverted an open operation. */
    static void attemptEnded(Transition op, Failure failure, @Nullable Call source) {
        if (op.isBetweenAttempts()) {
            if (failure.code() == Failure.Code.REVERTED) {
                Reverting.endRound(op); // what was declined is closed now
            }
        } else if (GapRescues.mayHaveHappened(op, failure, source)) {
            Attempts.end(op, failure);
        } else if (mayMoveOn(op) && isProof(op, failure)) {
            Attempts.end(op, failure);
            op.closeIfPayable(failure);
        } else {
            op.fail(failure);
        }
    }

    /** Moves on and starts the next request, if the last attempt is closed. Returns whether that request has started. */
    static boolean moveOn(Transition op, Gate gate) {
        if (op.activeRound() != null) {
            return false;
        }
        Fallbacks.Choice choice = Fallbacks.choose(op, gate, op.attempt.hop() + 1);
        if (choice == null) {
            giveUp(op); // the customer is better off with the answer now than with a wait
            return false;
        }
        Attempts.leave(op);
        op.startAt(choice.hop());
        if (choice.admitted()) {
            Sending.send(op);
        }
        return choice.admitted();
    }

    static void giveUpIfTooLate(Transition op) {
        if (op.isBetweenAttempts() && !mayMoveOn(op)) {
            giveUp(op);
        }
    }

    /** Fails the payment as its attempt has failed. */
    static void giveUp(Transition op) {
        op.fail(requireNonNull(op.attempt.failure()));
    }

    static @Nullable Instant dueAt(Transition op) {
        if (!op.isBetweenAttempts()) {
            return null;
        }
        return op.activeRound() == null ? op.now : op.terms.expiresAt();
    }

    private static boolean mayMoveOn(Transition op) {
        return op.terms.routing() != null
                && op.attempt.hop() + 1 < op.terms.route().size()
                && op.now.isBefore(op.terms.expiresAt())
                && op.terms.withdrawal() == Withdrawal.NONE
                && (op.attention == null || op.attention.endsWhenFinal())
                && (op.recheck == null || op.recheck.rescuedFromHop() == null);
    }

    /** A reversal is a refund, which can fail later. A revert for any other cause means that someone does not want the sale. */
    private static boolean isProof(Transition op, Failure failure) {
        if (op.reverts.any(round -> round.cause() != Revert.Cause.TIMEOUT || round.type() != CallType.VOID)) {
            return false;
        }
        return failure.code() == Failure.Code.DECLINED
                ? requireNonNull(op.terms.routing()).rescuesAfter(failure.decline()) && !op.attempt.seenSucceeded()
                : op.activeRound() != null && op.reverts.any(round -> round.fate() == Revert.Fate.WORKED);
    }
}
