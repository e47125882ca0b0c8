package dev.payonce.machine;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules 2 to 4 and 9: sending an operation's own request, repeating it, and falling back. */
final class Sending {

    private Sending() {}

    static Lane lane(OperationState op) {
        if (!op.isCharge() || op.returnQuery != null) {
            return Lane.FOLLOW_UP;
        }
        return op.attempts == 0 ? Lane.FIRST : Lane.REPEAT;
    }

    /** Starts the request if it is due and admitted, here or at a fallback. */
    static boolean start(Transition step, Gate gate) {
        OperationState op = step.op;
        if (!Times.reached(op.sendAt, step.now)) {
            return false;
        }
        var admission = step.isDue(op.sendAt) ? gate.admit(op.provider(), lane(op)) : Gate.Admission.DOWN;
        if (admission == Gate.Admission.DOWN && op.mayFallBack()) {
            List<String> route = op.terms.route();
            for (int hop = op.hop + 1; hop < route.size() && admission == Gate.Admission.DOWN; hop++) {
                admission = gate.admit(route.get(hop), Lane.FIRST);
                if (admission == Gate.Admission.ADMITTED) {
                    step.moveTo(hop);
                }
            }
        }
        if (admission != Gate.Admission.ADMITTED) {
            return false;
        }
        op.attempts++;
        step.intend(type(step), lastChance(step));
        return true;
    }

    private static CallType type(Transition step) {
        if (step.op.returnQuery != null) {
            return CallType.COMPLETE;
        }
        return step.needsPreparing() ? CallType.PREPARE : CallType.SUBMIT;
    }

    /** Rule 4: no request after expiry, and no repeat that could land once the provider has forgotten the key. */
    static @Nullable Instant lastChance(Transition step) {
        OperationState op = step.op;
        if (op.sendAt == null || op.returnQuery != null) {
            return null;
        }
        if (op.firstSentAt == null) {
            return op.terms.expiresAt();
        }
        Policy policy = step.policy;
        Instant forgotten = op.firstSentAt.plus(policy.can().keyLifetime());
        Instant lastSafe = forgotten
                .minus(policy.lateArrivalWindow())
                .minus(policy.timeout())
                .minus(Transition.COMMIT_ALLOWANCE);
        return Times.earlier(op.terms.expiresAt(), lastSafe);
    }

    static void stopIfTooLate(Transition step) {
        if (!Times.reached(lastChance(step), step.now)) {
            return;
        }
        if (step.op.inDoubt()) {
            stopRepeating(step);
        } else {
            step.fail(Failure.Code.EXPIRED, null);
        }
    }

    static void returned(Transition step, Call call, Outcome outcome) {
        OperationState op = step.op;
        boolean submitted = call.type() == CallType.SUBMIT;
        op.mayFinishLater |= submitted && isPointless(outcome);
        if (outcome instanceof Outcome.Answered answered && !answered.view().isAbsent()) {
            Resolving.seen(step, answered.view(), call);
        } else if (op.sendAt == null || op.returnQuery != null) {
            return; // news or an operator got here first
        } else if (outcome instanceof Outcome.Answered answered
                && !submitted
                && answered.view().providerId() != null) {
            op.providerId = answered.view().providerId();
            op.attempts = 0;
            op.sendAt = step.now;
        } else if (outcome instanceof Outcome.Rejected rejected) {
            if (op.inDoubt()) {
                stopRepeating(step); // rule 3: it says nothing of the earlier request
            } else {
                step.fail(Failure.Code.REJECTED, rejected.code());
            }
        } else {
            if (submitted && !(outcome instanceof Outcome.NotExecuted)) {
                op.status = Status.UNKNOWN;
                op.firstSentAt = requireNonNullElse(op.firstSentAt, call.startedAt());
            }
            tryAgain(step, isPointless(outcome));
        }
    }

    private static void tryAgain(Transition step, boolean pointless) {
        OperationState op = step.op;
        boolean revertAtOnce = op.inDoubt() && op.isCharge() && step.policy.onTimeout() == Policy.OnTimeout.REVERT;
        if (op.attempts < step.policy.maxAttempts() && !pointless && !revertAtOnce) {
            op.sendAt = step.now.plus(step.policy.retryDelay().after(op.attempts));
            stopIfTooLate(step);
        } else if (op.inDoubt()) {
            stopRepeating(step);
        } else if (op.mayFallBack()) {
            step.moveTo(op.hop + 1);
        } else {
            step.fail(Failure.Code.PROVIDER_UNAVAILABLE, null);
        }
    }

    /** Rules 3 and 10. */
    private static void stopRepeating(Transition step) {
        step.op.sendAt = null;
        if (step.op.isCharge() && step.policy.onTimeout() != Policy.OnTimeout.WAIT) {
            Reverting.begin(step, Revert.Cause.TIMEOUT, CallType.VOID);
        }
    }

    static void customerReturned(Transition step, String query) {
        OperationState op = step.op;
        if (op.redirectUrl() == null) {
            return;
        }
        if (step.policy.can().complete()) {
            op.returnQuery = query;
            op.attempts = 0;
            op.sendAt = step.now;
        } else {
            step.lookUpNow();
        }
    }

    /** A completion that gets no answer leaves the charge pending: its webhook settles it, or it is abandoned. */
    static void completed(Transition step, Call call, Outcome outcome) {
        OperationState op = step.op;
        if (op.sendAt != null
                && outcome.isFault()
                && !isPointless(outcome)
                && op.attempts < step.policy.maxAttempts()) {
            op.sendAt = step.now.plus(step.policy.retryDelay().after(op.attempts));
            return;
        }
        op.sendAt = null;
        op.returnQuery = null;
        if (outcome instanceof Outcome.Answered answered) {
            Resolving.seen(step, answered.view(), call);
        }
    }

    static boolean isPointless(Outcome outcome) {
        return outcome instanceof Outcome.Ambiguous ambiguous && ambiguous.pointless();
    }
}
