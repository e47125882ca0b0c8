package dev.payonce.machine;

import dev.payonce.machine.Revert.Cause;

/**
 * Rule 18: what it proves that a provider's reports have an operation as settled, once and for its whole amount. A report
 * is days old, and someone may have edited it. So it never starts a revert, and does nothing to a final operation.
 */
final class Reported {

    private Reported() {}

    static void settled(Transition op, Input.Settled row) {
        // Not even a lookup of a final one: money that it found on a failed payment would be given back.
        if (op.isFinal() || !row.provider().equals(op.provider()) || !op.providerMayKnow() || !movesMoney(op)) {
            return;
        }
        if (mayBeUndone(op)
                || conflicts(op, row)
                || (op.isRechecking() && op.policy.can().lookup())) {
            op.lookUpNow();
            return;
        }
        // The provider has not acknowledged it, so a lookup that finds nothing can still contradict this.
        op.attempt = op.attempt.knownAtLeastAs(row.providerId());
        op.succeed();
        op.keepWatching();
        if (op.terms.savesMethod()) {
            op.lookUpNow();
        }
    }

    private static boolean movesMoney(Transition op) {
        return op.isCharge()
                ? !op.terms.manualCapture() && !op.terms.isVerification()
                : op.terms.kind() != Kind.CANCELLATION;
    }

    /** Whether the money may have gone back since the report was made, or may yet. */
    private static boolean mayBeUndone(Transition op) {
        Revert round = op.activeRound();
        return op.calls.isReverting()
                || op.reverts.any(Revert::reached)
                || (round != null && round.cause() == Cause.OPERATOR)
                || (op.isCharge()
                        && (op.reverts.unrecorded() || op.isRechecking())
                        && op.evidence().fearsUnrecordedReverts(op))
                || op.result.providerRetry() != null;
    }

    /** Whether the provider itself has said something else of it. */
    private static boolean conflicts(Transition op, Input.Settled row) {
        String ours = op.attempt.providerId();
        return op.isBetweenAttempts()
                || op.attention == AttentionReason.MISMATCH
                || (op.isCharge() && ours != null && row.providerId() != null && !ours.equals(row.providerId()));
    }
}
