package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What operators may do, and when. */
final class OperatorActions {

    private OperatorActions() {}

    static @Nullable String objection(Transition op, Input.Action action) {
        if (op.terms.isWithdrawalRequest() && !(action instanceof Input.Acknowledge)) {
            return "It withdraws an open payment, and ends when that does. Act on the payment.";
        }
        if (op.isBetweenAttempts() && !(action instanceof Input.Acknowledge)) {
            return "Its attempt has failed, and it is about to move on to another provider.";
        }
        if (action instanceof Input.Resolve resolve) {
            return toResolving(op, resolve.status());
        }
        if (action instanceof Input.RevertAgain) {
            return toReverting(op);
        }
        if (action instanceof Input.Acknowledge acknowledge) {
            return toAcknowledging(op, acknowledge.seen());
        }
        if (op.terms.madeAtProvider()) {
            return "It was made at the provider, and cannot be looked up. Check its dashboard, then resolve by hand.";
        }
        if (!op.policy.can().lookup()) {
            return "This provider has no status lookup. Check its dashboard, then resolve by hand.";
        }
        if (op.isRechecking() && !op.canLookUp()) {
            return "The database has lost the provider's id for it. Check its dashboard, then resolve by hand.";
        }
        return op.canLookUp() && (op.isFinal() || op.providerMayKnow()) ? null : "Nothing has reached the provider.";
    }

    private static @Nullable String toResolving(Transition op, Status status) {
        if (!status.isFinal()) {
            return "It can only be resolved as SUCCEEDED or FAILED.";
        }
        if (op.isFinal()) {
            return op.result.isReserved()
                    ? null
                    : "It is already " + op.result.status() + ", and a final status never changes.";
        }
        if (op.calls.isMovingMoney()) {
            return "A request to the provider is in flight.";
        }
        Instant landsUntil = op.calls.landsUntil();
        if (landsUntil != null && !op.now.isAfter(landsUntil)) {
            return "A request may still land at the provider until " + landsUntil + ".";
        }
        return status == Status.SUCCEEDED && !op.providerMayKnow()
                ? "Nothing has reached the provider, so it cannot have succeeded."
                : null;
    }

    private static @Nullable String toReverting(Transition op) {
        if (!op.isCharge()) {
            return "Only a charge can be reverted.";
        }
        if (op.result.status() == Status.SUCCEEDED) {
            return "It has SUCCEEDED, and a final status never changes. Refund it instead.";
        }
        if (op.isFinal() && !op.result.inEffect()) {
            return "It has FAILED, and no charge is known to stand. Reconcile it if you think that one does.";
        }
        if (!op.isFinal() && !op.providerMayKnow()) {
            return "Nothing has reached the provider. Resolve it as FAILED instead.";
        }
        if (op.mayHaveBeenTold()) {
            return "The database may have forgotten that its client was told SUCCEEDED. Check the provider's dashboard.";
        }
        return Reverting.isSending(op) ? "A round of reverts is already under way." : null;
    }

    private static @Nullable String toAcknowledging(Transition op, @Nullable AttentionReason seen) {
        AttentionReason reason = op.attention;
        if (reason == null) {
            return "It is not asking for attention.";
        }
        if (seen != null && seen != reason) {
            return "It now asks for attention for another reason. " + reason.message();
        }
        if (op.isFinal()) {
            return reason == AttentionReason.OVERDUE
                    ? "It is still reserved for the provider's retry. Resolve it to say how that ended."
                    : null;
        }
        return reason.endsWhenFinal() ? "It is still open, and stays on the list until it is settled." : null;
    }

    static void apply(Transition op, Input.Action action) {
        if (action instanceof Input.Resolve resolve) {
            resolve(op, resolve.status() == Status.SUCCEEDED);
        } else if (action instanceof Input.RevertAgain) {
            Reverting.begin(op, Revert.Cause.OPERATOR, CallType.VOID);
            if (op.isFinal()) {
                op.keepWatching();
            }
        } else if (action instanceof Input.Reconcile) {
            if (op.isFinal()) {
                op.watch = op.watch.suspecting(op.now);
            }
            op.lookUpNow();
        } else {
            acknowledge(op);
        }
    }

    private static void resolve(Transition op, boolean succeeded) {
        if (op.isFinal() && succeeded) {
            Watching.flip(op);
        } else if (op.isFinal()) {
            op.result = op.result.retryEnded();
        } else if (succeeded) {
            op.succeed();
        } else if (GapRescues.arePossible(op)) {
            Attempts.end(op, new Failure(Failure.Code.RESOLVED_BY_OPERATOR, null)); // their word is about one provider
        } else {
            op.fail(Failure.Code.RESOLVED_BY_OPERATOR, null);
        }
        // Money that stands on an operation resolved as FAILED is worth another look, so only a success settles a
        // mismatch.
        if (succeeded && op.attention == AttentionReason.MISMATCH) {
            op.watch = op.watch.mismatchAcknowledged();
        }
        op.attention = null;
        op.keepWatching();
    }

    private static void acknowledge(Transition op) {
        if (op.attention == AttentionReason.UNCONFIRMED) {
            op.watch = op.watch.cleared().excused(null);
            op.keepWatching();
        } else if (op.attention == AttentionReason.MISMATCH) {
            op.watch = op.watch.mismatchAcknowledged();
        }
        Revert round = op.activeRound();
        boolean stuck = !op.isFinal() && round != null && round.phase() == Revert.Phase.USED_UP;
        op.attention = stuck ? AttentionReason.REVERT_FAILED : null;
    }
}
