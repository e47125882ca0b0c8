package dev.payonce.machine;

/**
 * Rule 15: a client withdraws an open payment. The charge does the work. The cancellation that asked for it never
 * reaches a provider, and only takes its outcome from the charge's.
 */
final class Withdrawing {

    private Withdrawing() {}

    static void act(Transition op) {
        if (op.isFinal()) {
            return;
        }
        switch (op.terms.withdrawal()) {
            case ASKED -> stop(op);
            case BARRED -> holdBack(op);
            case GRANTED -> op.succeed();
            case TOO_LATE -> op.fail(Failure.Code.ALREADY_PAID, null);
            case NONE, WAITING -> {}
        }
    }

    /** A repeat of a charge in doubt is no new try of the card, so only a charge that no provider has is stopped. */
    private static void holdBack(Transition op) {
        if (!op.providerMayKnow()) {
            Rechecking.failUnlessRepeat(op, new Failure(Failure.Code.PAYMENT_METHOD_DISABLED, null));
        }
    }

    private static void stop(Transition op) {
        if (op.calls.isMovingMoney()) {
            return; // its result shows whether there is anything to void
        }
        if (!op.providerMayKnow()) {
            Rechecking.failUnlessRepeat(op, new Failure(Failure.Code.CANCELLED, null));
            return;
        }
        op.stopSending();
        Revert round = op.round();
        // One round is the withdrawal's own. If the charge survives that, the provider will not give it up.
        if ((round == null || round.phase() == Revert.Phase.USED_UP)
                && !op.reverts.any(other -> other.cause() == Revert.Cause.WITHDRAWN)
                && !op.mayHaveBeenTold()) {
            Reverting.begin(op, Revert.Cause.WITHDRAWN, CallType.VOID);
        }
    }
}
