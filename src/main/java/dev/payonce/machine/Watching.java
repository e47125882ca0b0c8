package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/** Rule 7: what a provider's view means once the status is final. */
final class Watching {

    private Watching() {}

    static void seen(Step step, View view, @Nullable Call source) {
        Operation op = step.op;
        boolean lookup = step.policy.can().lookup();
        boolean fresh = source != null
                && (source.type() == CallType.LOOKUP || source.type().isRevert())
                && source.startedAt().isAfter(op.settledAt);
        if (fresh
                && source != null
                && op.suspectedAt != null
                && source.startedAt().isAfter(op.suspectedAt)) {
            op.suspectedAt = null;
        }
        if (view.state() == View.State.REVERTING) {
            if (op.round() != null) {
                Reverting.processing(step, source);
            } else if (op.stands && lookup && !op.terms.released()) {
                op.suspectedAt = step.now; // it may yet end either way
            }
        } else if (!differs(step, view, source)) {
            agrees(step, view, source, fresh);
        } else if (lookup && !fresh) {
            suspect(step);
        } else if (lookup || !precedes(op, view)) {
            if (!view.isAbsent()) {
                Settling.note(op, view);
            }
            contradict(step, view);
        }
    }

    /** The refund that undid a charge has itself failed. */
    static void reversalUndone(Step step) {
        if (step.policy.can().lookup()) {
            suspect(step);
        } else if (step.op.contradiction != Contradiction.SUCCEEDED_AFTER_FAILURE) {
            // Not reversed again unasked: with no lookup, the next round's news could not be told from a replay.
            flip(step);
        }
    }

    private static boolean differs(Step step, View view, @Nullable Call source) {
        Operation op = step.op;
        return switch (view.state()) {
            case SUCCEEDED, PENDING -> !op.stands;
            case DECLINED -> op.stands;
            case REVERTED -> op.stands && !op.terms.released();
            case NOT_FOUND, NOT_STARTED -> op.stands && !op.acknowledged && step.isConclusive(source);
            case REVERTING -> false;
        };
    }

    private static void agrees(Step step, View view, @Nullable Call source, boolean fresh) {
        Operation op = step.op;
        if (!op.stands || view.isAbsent() || view.state() == View.State.REVERTED) {
            return;
        }
        if (fresh && view.state() == View.State.PENDING) {
            step.watch(); // counted as standing, but the provider has not finished
        }
        op.acknowledged = true;
        op.seenSucceeded |= view.state() == View.State.SUCCEEDED;
        if (op.providerId == null) {
            op.providerId = view.providerId();
        }
        if (op.round() != null && Reverting.chargeStands(step, view, source) && view.state() == View.State.SUCCEEDED) {
            step.endRound();
            step.raise(Attention.REVERT_FAILED);
        }
    }

    /** With no lookup to ask: whether this is a state that the known one came after. */
    private static boolean precedes(Operation op, View view) {
        if (op.stands) {
            // A reversal that failed after it was reported as done.
            return view.state() == View.State.REVERTED
                    && op.revert != null
                    && op.revert.type() == CallType.REVERSE
                    && op.round() == null;
        }
        boolean sameCharge =
                view.providerId() == null ? op.acknowledged : view.providerId().equals(op.providerId);
        return op.acknowledged && sameCharge && endedByProvider(op);
    }

    private static boolean endedByProvider(Operation op) {
        return op.contradiction != null
                || (op.failure != null && op.failure.code() != Failure.Code.RESOLVED_BY_OPERATOR);
    }

    private static void suspect(Step step) {
        step.op.suspectedAt = step.now;
        step.op.polls = 0;
        step.lookUpNow();
    }

    private static void contradict(Step step, View view) {
        Operation op = step.op;
        flip(step);
        if (op.stands && op.isCharge() && op.status == Status.FAILED) {
            boolean taken = view.captured() || (view.state() == View.State.SUCCEEDED && !op.terms.manualCapture());
            CallType type = taken && step.policy.can().reverse() ? CallType.REVERSE : CallType.VOID;
            Reverting.begin(step, Revert.Cause.STRAY, type);
        }
    }

    private static void flip(Step step) {
        Operation op = step.op;
        op.stands = !op.stands;
        op.polls = 0;
        op.pollAt = null;
        step.endRound();
        step.watch();
        if (op.stands == (op.status == Status.SUCCEEDED)) {
            op.contradiction = Contradiction.CORRECTED;
        } else {
            op.contradiction = op.stands ? Contradiction.SUCCEEDED_AFTER_FAILURE : Contradiction.FAILED_AFTER_SUCCESS;
            step.raise(Attention.CONTRADICTION);
        }
    }
}
