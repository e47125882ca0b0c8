package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Rule 7: what a provider's view means once the status is final. */
final class Watching {

    private Watching() {}

    static void seen(Transition step, ProviderStatus view, @Nullable Call source) {
        OperationState op = step.op;
        boolean lookup = step.policy.can().lookup();
        if (askedAfter(op.suspectedAt, source)) {
            op.suspectedAt = null;
        }
        if (view.state() == ProviderStatus.State.REVERTING) {
            if (op.round() != null) {
                Reverting.processing(step, source);
            } else if (op.stands && lookup && !op.terms.released()) {
                op.suspectedAt = step.now; // it may yet end either way
            }
        } else if (!differs(step, view, source)) {
            agrees(step, view, source);
        } else if (lookup ? askedAfter(op.settledAt, source) : !precedes(op, view)) {
            contradict(step, view);
        } else if (lookup) {
            suspect(step);
        } else if (op.stands && requireNonNull(op.revert).shadowed()) {
            step.raise(AttentionReason.CONTRADICTION); // it may be the work of another round than the one that failed
        }
    }

    /** Whether the view was read from the books after that time. A repeated request may get a stored answer. */
    private static boolean askedAfter(@Nullable Instant time, @Nullable Call source) {
        return time != null
                && source != null
                && (source.type() == CallType.LOOKUP || source.type().isRevert())
                && source.startedAt().isAfter(time);
    }

    /** The suspicion outlives an open operation's settlement, which may come from a stored answer older than this news. */
    static void changed(Transition step) {
        if (step.canLookUp()) {
            suspect(step);
        }
    }

    /** The refund that undid a charge has itself failed. */
    static void reversalUndone(Transition step) {
        if (step.policy.can().lookup()) {
            suspect(step);
        } else if (requireNonNull(step.op.revert).shadowed()) {
            // It may have failed only because another round had worked, and nothing here can tell.
            step.raise(AttentionReason.CONTRADICTION);
        } else {
            // Not reversed again unasked: with no lookup, the next round's news could not be told from a replay.
            flip(step);
        }
    }

    private static boolean differs(Transition step, ProviderStatus view, @Nullable Call source) {
        OperationState op = step.op;
        return switch (view.state()) {
            case SUCCEEDED, PENDING -> !op.stands;
            case DECLINED -> op.stands;
            case REVERTED -> op.stands && !isClientsDoing(step);
            case NOT_FOUND, NOT_STARTED -> op.stands && !op.acknowledged && step.isConclusive(source);
            case REVERTING -> false;
        };
    }

    /** With no lookup, news that may be of our own revert comes only once, so it is not put down to the client. */
    private static boolean isClientsDoing(Transition step) {
        Revert round = step.op.revert;
        return step.op.terms.released() && (step.policy.can().lookup() || round == null || !round.reached());
    }

    private static void agrees(Transition step, ProviderStatus view, @Nullable Call source) {
        OperationState op = step.op;
        if (view.isAbsent()) {
            return;
        }
        Resolving.note(op, view);
        if (view.hasEnded()) {
            return;
        }
        if (view.state() == ProviderStatus.State.PENDING && askedAfter(op.settledAt, source)) {
            step.watch(); // counted as standing, but the provider has not finished
        }
        if (op.round() != null
                && Reverting.chargeStands(step, view, source)
                && view.state() == ProviderStatus.State.SUCCEEDED) {
            step.endRound();
            step.raise(AttentionReason.REVERT_FAILED);
        }
    }

    /** With no lookup to ask: whether this is a state that the known one came after. */
    private static boolean precedes(OperationState op, ProviderStatus view) {
        if (op.stands) {
            return view.state() == ProviderStatus.State.REVERTED && op.reversalFailed && op.round() == null;
        }
        if (op.isCharge()
                && view.state() == ProviderStatus.State.SUCCEEDED
                && op.seenEnded == ProviderStatus.State.DECLINED
                && !op.seenSucceeded) {
            return false; // a success comes before a failed capture, but never before a refusal
        }
        return op.seenEnded != null
                && (view.providerId() == null || view.providerId().equals(op.providerId));
    }

    private static void suspect(Transition step) {
        step.op.suspectedAt = step.now;
        step.op.polls = 0;
        step.lookUpNow();
    }

    private static void contradict(Transition step, ProviderStatus view) {
        OperationState op = step.op;
        if (!view.isAbsent()) {
            Resolving.note(op, view);
        }
        flip(step);
        if (op.stands && op.isCharge() && op.status == Status.FAILED) {
            if (view.providerId() != null) {
                op.providerId = view.providerId(); // the one to give back may be a second charge
            }
            op.seenEnded = null;
            boolean taken =
                    view.captured() || (view.state() == ProviderStatus.State.SUCCEEDED && !op.terms.manualCapture());
            CallType type = taken && step.policy.can().reverse() ? CallType.REVERSE : CallType.VOID;
            Reverting.begin(step, Revert.Cause.STRAY, type);
        }
    }

    private static void flip(Transition step) {
        OperationState op = step.op;
        op.stands = !op.stands;
        op.polls = 0;
        op.pollAt = null;
        step.endRound();
        step.watch();
        if (op.stands == (op.status == Status.SUCCEEDED)) {
            op.contradiction = Contradiction.CORRECTED;
        } else {
            op.contradiction = op.stands ? Contradiction.SUCCEEDED_AFTER_FAILURE : Contradiction.FAILED_AFTER_SUCCESS;
            step.raise(AttentionReason.CONTRADICTION);
        }
    }
}
