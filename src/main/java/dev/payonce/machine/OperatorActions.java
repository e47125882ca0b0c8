package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/** What operators may do, and when. */
final class OperatorActions {

    private OperatorActions() {}

    static @Nullable String objection(Transition step, Input.Action action) {
        OperationState op = step.op;
        if (action instanceof Input.Resolve resolve) {
            return toResolving(step, resolve.status());
        }
        if (action instanceof Input.RevertAgain) {
            return toReverting(op);
        }
        if (action instanceof Input.Reconcile) {
            if (!step.policy.can().lookup()) {
                return "This provider has no status lookup. Check its dashboard, then resolve by hand.";
            }
            return step.canLookUp() && (op.status.isFinal() || op.providerMayKnow())
                    ? null
                    : "Nothing has reached the provider.";
        }
        if (op.attention == null) {
            return "It is not asking for attention.";
        }
        if (action instanceof Input.Acknowledge asked && asked.seen() != null && asked.seen() != op.attention) {
            return "It now asks for attention for another reason. " + op.attention.message();
        }
        return !op.status.isFinal() && op.attention.endsWithSettlement()
                ? "It is still open, and stays on the list until it is settled."
                : null;
    }

    private static @Nullable String toResolving(Transition step, Status status) {
        OperationState op = step.op;
        if (!status.isFinal()) {
            return "It can only be resolved as SUCCEEDED or FAILED.";
        }
        if (op.status.isFinal()) {
            return "It is already " + op.status + ", and a final status never changes.";
        }
        if (op.call != null && op.call.type().movesMoney()) {
            return "A request to the provider is in flight.";
        }
        if (op.landsUntil != null && !step.now.isAfter(op.landsUntil)) {
            return "A request may still land at the provider until " + op.landsUntil + ".";
        }
        return status == Status.SUCCEEDED && !op.providerMayKnow()
                ? "Nothing has reached the provider, so it cannot have succeeded."
                : null;
    }

    private static @Nullable String toReverting(OperationState op) {
        if (!op.isCharge()) {
            return "Only a charge can be reverted.";
        }
        if (op.status == Status.SUCCEEDED) {
            return "It has SUCCEEDED, and a final status never changes. Refund it instead.";
        }
        if (op.status == Status.FAILED && !op.stands) {
            return "It has FAILED, and no charge is known to stand. Reconcile it if you think that one does.";
        }
        if (op.status != Status.FAILED && !op.providerMayKnow()) {
            return "Nothing has reached the provider. Resolve it as FAILED instead.";
        }
        return Reverting.dueAt(op) != null ? "A round of reverts is already under way." : null;
    }

    static void apply(Transition step, Input.Action action) {
        OperationState op = step.op;
        if (action instanceof Input.Resolve resolve) {
            if (resolve.status() == Status.SUCCEEDED) {
                step.succeed();
            } else {
                step.fail(Failure.Code.RESOLVED_BY_OPERATOR, null);
            }
            op.attention = null;
            step.watch();
        } else if (action instanceof Input.RevertAgain) {
            Reverting.begin(step, Revert.Cause.OPERATOR, CallType.VOID);
            if (op.status.isFinal()) {
                step.watch();
            }
        } else if (action instanceof Input.Reconcile) {
            if (op.status.isFinal()) {
                op.suspectedAt = step.now;
            }
            step.lookUpNow();
        } else {
            Revert round = op.round();
            boolean stuck = !op.status.isFinal() && round != null && round.phase() == Revert.Phase.USED_UP;
            op.attention = stuck ? AttentionReason.REVERT_FAILED : null;
        }
    }
}
