package dev.payonce.machine;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The one place where an operation's fate is decided. Every method returns a new state and touches nothing else. The
 * caller commits that state, and only then sends the call that it intends ({@link OperationState#callSince}).
 *
 * <p>The rules are in {@link Sending} (requests and repeats), {@link Reverting} (undoing a charge), {@link Resolving}
 * (what the provider's view proves), {@link Watching} (after a final status) and {@link OperatorActions} (operators).
 */
public final class Machine {

    /** A held charge looks again at whether a fallback has become the better way; less often the longer it has waited. */
    private static final long SOONEST_REVIEW_MILLIS = 1000;

    private static final long LATEST_REVIEW_MILLIS = 120_000;

    private final Policy.Source policies;

    public Machine(Policy.Source policies) {
        this.policies = policies;
    }

    /** A new operation, due at once. */
    public OperationState open(Terms terms) {
        var op = new OperationState(terms);
        op.sendAt = terms.createdAt();
        return op;
    }

    /** Takes in what happened. It starts no call; {@link #advance} does. */
    public OperationState on(OperationState before, Input what, Instant now) {
        var step = new Transition(before.copy(), policies, now);
        if (what instanceof Input.Returned returned) {
            Call call = step.end(returned.call());
            if (call != null) {
                returned(step, call, returned.outcome());
            }
        } else if (what instanceof Input.Withheld withheld) {
            Call call = step.end(withheld.call());
            if (call != null) {
                uncount(step, call);
            }
        } else if (what instanceof Input.Seen seen) {
            Resolving.seen(step, seen.view(), null);
        } else if (what instanceof Input.Changed) {
            Watching.changed(step);
        } else if (what instanceof Input.RevertFailed failed) {
            Reverting.failedLater(step, failed);
        } else if (what instanceof Input.Notice) {
            step.raise(AttentionReason.NOTICE);
        } else if (what instanceof Input.CustomerReturned back) {
            Sending.customerReturned(step, back.query());
        } else if (what instanceof Input.Action action && OperatorActions.objection(step, action) == null) {
            OperatorActions.apply(step, action);
        }
        return step.finish();
    }

    /** Lets time pass, then starts the most urgent due call that the gate admits, if there is one. */
    public OperationState advance(OperationState before, Instant now, Gate gate) {
        var step = new Transition(before.copy(), policies, now);
        OperationState op = step.op;
        Call lost = op.call;
        if (lost != null && Times.reached(lost.leaseEnd(), now)) {
            // Rule 1: an intent with no result may have been carried out.
            op.call = null;
            returned(step, lost, new Outcome.Ambiguous("no result was stored", null, false));
        }
        if (op.call == null) {
            Sending.stopIfTooLate(step);
            Resolving.abandonUnasked(step);
            if (!Sending.start(step, gate)) {
                recover(step, gate);
            }
        }
        return step.finish();
    }

    /** When {@link #advance} next has something to do. */
    public Schedule agenda(OperationState op, Instant now) {
        var step = new Transition(op, policies, now);
        Lane lane = Sending.lane(op);
        if (op.call != null) {
            return new Schedule(lane, null, null, op.call.leaseEnd());
        }
        Instant timer = Times.earlier(Sending.lastChance(step), Resolving.abandonAt(step));
        if (op.attention == null) {
            timer = Times.earlier(timer, step.overdueAt());
        }
        if (op.sendAt != null && op.mayFallBack()) {
            long waited = Duration.between(op.sendAt, now).toMillis();
            long gap = Math.min(LATEST_REVIEW_MILLIS, Math.max(SOONEST_REVIEW_MILLIS, waited / 2));
            timer = Times.earlier(timer, Times.notBefore(op.sendAt, now.plusMillis(gap)));
        }
        Instant recoverAt = Times.earlier(Reverting.dueAt(op), op.pollAt);
        return new Schedule(lane, step.unlessHeld(op.sendAt), step.unlessHeld(recoverAt), timer);
    }

    /** Why an operator may not do this now; null if they may. */
    public @Nullable String objection(OperationState op, Input.Action action, Instant now) {
        return OperatorActions.objection(new Transition(op, policies, now), action);
    }

    private static void recover(Transition step, Gate gate) {
        OperationState op = step.op;
        boolean revertDue = step.isDue(Reverting.dueAt(op));
        if ((revertDue || step.isDue(op.pollAt))
                && gate.admit(op.provider(), Lane.RECOVERY) == Gate.Admission.ADMITTED) {
            if (revertDue) {
                Reverting.start(step);
            } else {
                op.pollAt = null;
                op.polls++;
                step.intend(CallType.LOOKUP, null);
            }
        }
    }

    private static void returned(Transition step, Call call, Outcome outcome) {
        OperationState op = step.op;
        Duration retryAfter = outcome.retryAfter();
        if (retryAfter != null) {
            op.heldUntil = step.now.plus(retryAfter);
        }
        if (call.type().movesMoney() && !(outcome instanceof Outcome.NotExecuted)) {
            op.landsUntil = Times.notBefore(call.deadline().plus(step.policy.lateArrivalWindow()), op.landsUntil);
        }
        switch (call.type()) {
            case PREPARE, SUBMIT -> Sending.returned(step, call, outcome);
            case COMPLETE -> Sending.completed(step, call, outcome);
            case VOID, REVERSE -> Reverting.returned(step, call, outcome);
            case LOOKUP -> {
                if (outcome instanceof Outcome.Answered answered) {
                    Resolving.seen(step, answered.view(), call);
                }
            }
        }
    }

    private static void uncount(Transition step, Call call) {
        OperationState op = step.op;
        if (call.type() == CallType.LOOKUP) {
            op.polls = Math.max(0, op.polls - 1);
            op.pollAt = step.now;
        } else if (!call.type().isRevert()) {
            op.attempts--;
        } else if (op.revert != null && op.revert.calls() > 0) {
            op.revert = op.revert.counting(-1);
        }
    }
}
