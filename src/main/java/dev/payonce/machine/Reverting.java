package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Revert.Cause;
import dev.payonce.machine.Revert.Phase;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Rule 5: undoing a charge, in rounds of one call and a few retries. */
final class Reverting {

    private Reverting() {}

    /** Starts a round. From here on the charge is never sent again. */
    static void begin(Transition step, Cause cause, CallType wanted) {
        OperationState op = step.op;
        Revert last = op.revert;
        // A reversal is only ever made of a captured charge, so there is no going back to a void.
        CallType type = last != null && last.type() == CallType.REVERSE ? CallType.REVERSE : wanted;
        boolean reached = last != null && last.reached();
        // The news of a failed reversal may come again, and would then pass for news of the next.
        boolean lastFailed = last != null
                && last.type() == CallType.VOID
                && (last.phase() == Phase.FOUND_NOTHING || last.phase() == Phase.REFUSED);
        boolean shadowed = last != null && (last.shadowed() || (reached && !lastFailed));
        int round = last == null ? 1 : last.round() + 1;
        op.revert = new Revert(cause, type, Phase.SENDING, round, 0, step.now, reached, !isKnown(step), shadowed);
        op.sendAt = null;
        op.returnQuery = null;
        if (!op.status.isFinal()) {
            op.status = Status.UNKNOWN;
        }
    }

    /** Whether a revert is sure to find the charge. With no lookup, that takes the provider's own id for it. */
    private static boolean isKnown(Transition step) {
        return step.op.acknowledged && (step.policy.can().lookup() || step.op.providerId != null);
    }

    static @Nullable Instant dueAt(OperationState op) {
        return op.revert != null && op.revert.phase() == Phase.SENDING ? op.revert.at() : null;
    }

    static void start(Transition step) {
        Revert planned = requireNonNull(step.op.revert);
        if (planned.blind() && isKnown(step) && !step.policy.can().lookup()) {
            begin(step, planned.cause(), planned.type()); // naming the charge by its id makes it another request
        }
        Revert round = requireNonNull(step.op.revert).counting(1);
        step.op.revert = round;
        step.intend(round.type(), null);
    }

    static void returned(Transition step, Call call, Outcome outcome) {
        OperationState op = step.op;
        Revert round = requireNonNull(op.revert);
        if (!(outcome instanceof Outcome.NotExecuted)) {
            op.revert = round.havingReached();
        }
        // News may have ended the call's round, or begun another, while it was in flight.
        boolean current = round.phase() == Phase.SENDING && round.calls() > 0;
        if (outcome instanceof Outcome.Answered answered) {
            if (current && answered.view().state() == ProviderStatus.State.NOT_FOUND) {
                foundNothing(step);
            } else {
                Resolving.seen(step, answered.view(), call);
            }
        } else if (current && outcome instanceof Outcome.Irreversible) {
            refused(step);
        }
        Revert after = requireNonNull(op.revert);
        if (current && after.phase() == Phase.SENDING && after.round() == round.round()) {
            boolean futile = outcome instanceof Outcome.Rejected || Sending.isPointless(outcome);
            if (after.calls() <= step.policy.revertRetries() && !futile) {
                op.revert = after.in(
                        Phase.SENDING, step.now.plus(step.policy.revertDelay().after(after.calls())));
            } else {
                op.revert = after.in(Phase.USED_UP, step.now);
                step.raise(AttentionReason.REVERT_FAILED);
            }
        }
    }

    /** The provider says that it is undoing the charge. That is awaited, however long it takes. */
    static void processing(Transition step, @Nullable Call source) {
        OperationState op = step.op;
        if (op.round() == null) {
            begin(step, Cause.TIMEOUT, CallType.VOID);
        }
        Revert round = requireNonNull(op.revert);
        // With no lookup, the answer to a revert can trail the webhook that ended its round.
        boolean overtaken = source != null
                && source.type().isRevert()
                && !step.policy.can().lookup()
                && (round.phase() != Phase.SENDING || round.calls() == 0);
        if (!overtaken) {
            op.revert = round.havingReached().in(Phase.PROCESSING, step.now);
        }
    }

    static void failedLater(Transition step, Input.RevertFailed news) {
        OperationState op = step.op;
        Revert round = op.revert;
        if (round == null || round.type() != news.type()) {
            return;
        }
        op.reversalFailed |= news.type() == CallType.REVERSE;
        if (round.phase() == Phase.OVER) {
            if (news.type() == CallType.REVERSE
                    && op.status.isFinal()
                    && !op.stands
                    && op.seenEnded != ProviderStatus.State.DECLINED) {
                Watching.reversalUndone(step);
            }
        } else if (step.policy.can().lookup()) {
            step.lookUpNow();
        } else if (round.calls() > 0 && round.blind() == news.notFound() && round.phase() != Phase.REFUSED) {
            // Anything else is a replay of news about an earlier round.
            op.revert = round.havingReached();
            if (news.notFound()) {
                foundNothing(step);
            } else {
                refused(step);
            }
        }
    }

    /** With no lookup: whether this success of a revert names no charge, and so may have come before the one we know. */
    static boolean mayHaveMissed(Transition step, ProviderStatus view) {
        OperationState op = step.op;
        return !step.policy.can().lookup()
                && view.state() == ProviderStatus.State.REVERTED
                && view.providerId() == null
                && op.round() != null
                && op.seenSucceeded
                && op.providerId != null;
    }

    /** The blind round is not counted as failed: it may have worked, and a refusal of the next would then prove nothing. */
    static void againById(Transition step) {
        Revert round = requireNonNull(step.op.revert);
        if (round.blind()) {
            step.op.revert = round.havingReached();
            begin(step, round.cause(), round.type());
        }
    }

    private static void foundNothing(Transition step) {
        OperationState op = step.op;
        Revert round = requireNonNull(op.revert);
        op.revert = round.in(Phase.FOUND_NOTHING, step.now);
        if (round.blind() && isKnown(step)) {
            begin(step, round.cause(), round.type()); // the charge turned up meanwhile
        } else if (!round.blind()) {
            op.revert = round.in(Phase.USED_UP, step.now); // a provider that denies a charge it once showed
            step.raise(AttentionReason.REVERT_FAILED);
        }
    }

    private static void refused(Transition step) {
        OperationState op = step.op;
        op.revert = requireNonNull(op.revert).in(Phase.REFUSED, step.now);
        if (step.policy.can().lookup()) {
            step.lookUpNow();
        } else if (op.revert.shadowed()) {
            step.raise(AttentionReason.REVERT_FAILED);
        } else if (op.seenSucceeded) {
            Resolving.seen(
                    step,
                    ProviderStatus.of(ProviderStatus.State.SUCCEEDED),
                    null); // the last view is all there is to go by
        }
    }

    /**
     * The provider shows the charge as pending or succeeded during a round. Moves the round on, and returns whether the
     * view can be accepted because no revert can take effect any more (rule 6).
     */
    static boolean chargeStands(Transition step, ProviderStatus view, @Nullable Call source) {
        OperationState op = step.op;
        Revert round = requireNonNull(op.revert);
        boolean inFlight = op.call != null && op.call.type().isRevert();
        if (!round.reached() && !inFlight && yieldsToCharge(step, round)) {
            return true;
        }
        boolean voidIsFutile = view.captured()
                && round.type() == CallType.VOID
                && step.policy.can().reverse();
        if (voidIsFutile || isRefusalSettled(step, round, source)) {
            if (view.state() == ProviderStatus.State.SUCCEEDED
                    && round.type() == CallType.VOID
                    && mayReverse(step, round)) {
                op.revert = round.in(Phase.REFUSED, step.now);
                begin(step, round.cause(), CallType.REVERSE);
                return false;
            }
            return true;
        }
        if (round.phase() == Phase.FOUND_NOTHING) {
            begin(step, round.cause(), round.type());
            return false;
        }
        if (round.phase() != Phase.SENDING && step.isConclusive(source)) {
            step.watch();
            return true;
        }
        return false;
    }

    /** A revert that has not gone out is dropped for a charge that turns out fine, unless someone insists on it. */
    private static boolean yieldsToCharge(Transition step, Revert round) {
        return round.cause() == Cause.ABANDONED
                || (round.cause() == Cause.TIMEOUT && step.policy.onTimeout() != Policy.OnTimeout.REVERT);
    }

    private static boolean isRefusalSettled(Transition step, Revert round, @Nullable Call source) {
        if (round.phase() != Phase.REFUSED) {
            return false;
        }
        return step.policy.can().lookup()
                ? source != null && !source.startedAt().isBefore(round.at())
                : !round.shadowed();
    }

    private static boolean mayReverse(Transition step, Revert round) {
        return step.policy.can().reverse()
                && switch (round.cause()) {
                    case STRAY, OPERATOR -> true;
                    case TIMEOUT -> !step.policy.keepsCaptured();
                    case ABANDONED -> false;
                };
    }
}
