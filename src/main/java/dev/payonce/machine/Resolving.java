package dev.payonce.machine;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rules 6 and 8: what a provider's view proves about an open operation. */
final class Resolving {

    private static final Duration CHALLENGE_LIFETIME = Duration.ofMinutes(30);

    private Resolving() {}

    /** Takes in a view. {@code source} is the call that it answers, or null for a webhook. */
    static void seen(Transition step, ProviderStatus view, @Nullable Call source) {
        OperationState op = step.op;
        if (isCapturedOutside(step, view)) {
            step.raise(AttentionReason.NOTICE);
        }
        boolean another = isOfAnother(step, view);
        if (another && view.state() == ProviderStatus.State.SUCCEEDED) {
            step.raise(AttentionReason.DUPLICATE);
        } else if (another && op.isCharge()) {
            return; // the end of another attempt says nothing of the one that stands
        } else if (view.amount() != null && !view.amount().equals(op.terms.amount())) {
            mismatch(step, source);
        } else if (Reverting.mayHaveMissed(step, view)) {
            Reverting.againById(step);
        } else if (op.status.isFinal()) {
            Watching.seen(step, view, source);
        } else if (view.isAbsent()) {
            if (!op.acknowledged && !op.mayFinishLater && step.isConclusive(source)) {
                step.fail(Failure.Code.NOT_RECEIVED, null);
                step.watch();
            }
        } else if (view.state() == ProviderStatus.State.REVERTING) {
            if (step.policy.can().lookup()) {
                note(op, view); // with none, it is only a receipt for the revert, given for any reference
            }
            if (op.isCharge()) {
                Reverting.processing(step, source);
            }
        } else {
            note(op, view);
            switch (view.state()) {
                case DECLINED -> step.fail(Failure.Code.DECLINED, view.code());
                case REVERTED -> {
                    step.fail(Failure.Code.REVERTED, null);
                    if (op.reversalFailed) {
                        Watching.reversalUndone(step); // this may be the older news
                    }
                }
                default -> standing(step, view, source);
            }
        }
    }

    /** With no lookup, news of a capture of ours goes to that capture, and not to its charge. */
    private static boolean isCapturedOutside(Transition step, ProviderStatus view) {
        return !step.policy.can().lookup()
                && step.op.isCharge()
                && step.op.terms.manualCapture()
                && view.state() == ProviderStatus.State.SUCCEEDED
                && view.captured();
    }

    /** With no lookup to ask: whether the view is of a second entry under our reference, beside one that stands. */
    private static boolean isOfAnother(Transition step, ProviderStatus view) {
        OperationState op = step.op;
        return !step.policy.can().lookup()
                && (op.status.isFinal() ? op.stands : op.seenSucceeded)
                && op.providerId != null
                && view.providerId() != null
                && !op.providerId.equals(view.providerId());
    }

    static void note(OperationState op, ProviderStatus view) {
        op.acknowledged = true;
        op.seenSucceeded |= view.state() == ProviderStatus.State.SUCCEEDED || view.isFailedCapture();
        if (view.hasEnded() && op.seenEnded != ProviderStatus.State.DECLINED) {
            op.seenEnded = view.state();
        }
        if (view.providerId() != null && (op.providerId == null || !op.status.isFinal())) {
            op.providerId = view.providerId();
        }
    }

    /** Rule 7. The provider holds something under our reference, so nothing more is sent until a person has looked. */
    private static void mismatch(Transition step, @Nullable Call source) {
        OperationState op = step.op;
        step.raise(AttentionReason.MISMATCH);
        if (source == null) {
            return;
        }
        op.suspectedAt = null; // asking again would show the same
        if (!op.status.isFinal()) {
            op.acknowledged = true;
            op.status = Status.UNKNOWN;
            op.sendAt = null;
            op.returnQuery = null;
        }
    }

    private static void standing(Transition step, ProviderStatus view, @Nullable Call source) {
        OperationState op = step.op;
        if (op.round() != null && !Reverting.chargeStands(step, view, source)) {
            return;
        }
        if (view.state() == ProviderStatus.State.SUCCEEDED) {
            step.succeed();
            return;
        }
        if (op.round() != null) {
            step.endRound();
            op.challengedAt = null;
            if (op.attention == AttentionReason.REVERT_FAILED) {
                op.attention = null;
            }
        }
        op.status = Status.PENDING;
        if (op.returnQuery == null) {
            op.sendAt = null;
        }
        if (op.isCharge()) {
            challenge(step, view.redirectUrl(), source);
        }
    }

    private static void challenge(Transition step, @Nullable String url, @Nullable Call source) {
        OperationState op = step.op;
        // A webhook may be stale, so it can open the first challenge but neither end nor revive one.
        if (source != null || (url != null && op.challengedAt == null)) {
            op.redirectUrl = url;
        } else if (!Objects.equals(url, op.redirectUrl)) {
            step.lookUpNow();
        }
        if (op.redirectUrl == null) {
            return;
        }
        op.challengedAt = requireNonNullElse(op.challengedAt, step.now);
        if (source != null && Times.reached(op.challengedAt.plus(CHALLENGE_LIFETIME), source.startedAt())) {
            Reverting.begin(step, Revert.Cause.ABANDONED, CallType.VOID);
        }
    }

    /** When a challenge is given up on; null if a lookup, which sees first whether it was paid, is due by then. */
    static @Nullable Instant abandonAt(Transition step) {
        OperationState op = step.op;
        if (op.redirectUrl() == null || op.challengedAt == null) {
            return null;
        }
        Instant end = op.challengedAt.plus(CHALLENGE_LIFETIME);
        if (step.policy.can().lookup()) {
            return step.now.isBefore(end) && !Times.reached(op.pollAt, end) ? end : null;
        }
        return end;
    }

    static void abandonUnasked(Transition step) {
        OperationState op = step.op;
        if (op.redirectUrl() == null
                || op.challengedAt == null
                || step.now.isBefore(op.challengedAt.plus(CHALLENGE_LIFETIME))) {
            return;
        }
        if (step.policy.can().lookup()) {
            op.pollAt = Times.earlier(op.pollAt, step.now);
        } else {
            Reverting.begin(step, Revert.Cause.ABANDONED, CallType.VOID);
        }
    }
}
