package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Rules 2 to 4 and 9: sending an operation's own request, repeating it, and falling back. */
final class Sending {

    private Sending() {}

    static Lane lane(Transition op) {
        if (!op.isCharge() || isCompleting(op)) {
            return Lane.FOLLOW_UP;
        }
        return op.sends.count() == 0 ? Lane.FIRST : Lane.REPEAT;
    }

    /** Rule 12: at another account, a repeat would be a second charge. */
    static @Nullable Instant dueAt(Transition op) {
        return op.sends.dueAt() != null && op.isSameAccount() ? op.sends.dueAt() : null;
    }

    /** Starts the request if it is due and admitted, here or at a fallback. */
    static boolean start(Transition op, Gate gate) {
        Instant dueAt = dueAt(op);
        if (!Times.reached(dueAt, op.now)) {
            return false;
        }
        boolean admitted = op.mayFallBack()
                ? Fallbacks.admit(op, gate, op.isDue(dueAt))
                : op.isDue(dueAt) && gate.admit(op.provider(), lane(op)) == Gate.Admission.ADMITTED;
        if (admitted) {
            send(op);
        }
        return admitted;
    }

    /** Starts a request that has been admitted. */
    static void send(Transition op) {
        op.useCurrentKey();
        op.sends = op.sends.counting(1);
        CallType type = isCompleting(op) ? CallType.COMPLETE : op.needsPreparing() ? CallType.PREPARE : CallType.SUBMIT;
        op.intend(type, lastChance(op));
    }

    /** Rule 4: no request after expiry, and no repeat that could land once the provider has forgotten the key. */
    static @Nullable Instant lastChance(Transition op) {
        if (op.sends.dueAt() == null || isCompleting(op)) {
            return null;
        }
        Instant firstSentAt = op.sends.firstSentAt();
        return Times.earlier(op.terms.expiresAt(), firstSentAt == null ? null : lastSafeRepeat(op.policy, firstSentAt));
    }

    static Instant lastSafeRepeat(Policy policy, Instant firstSentAt) {
        return firstSentAt
                .plus(policy.can().keyLifetime())
                .minus(policy.lateArrivalWindow())
                .minus(policy.timeout())
                .minus(Transition.COMMIT_ALLOWANCE);
    }

    static void stopIfTooLate(Transition op) {
        if (Times.reached(lastChance(op), op.now)) {
            giveUp(op, Failure.Code.EXPIRED, null);
        }
    }

    static void returned(Transition op, Call call, Outcome outcome) {
        boolean submitted = call.type() == CallType.SUBMIT;
        if (submitted && outcome.isStoredError()) {
            op.sends = op.sends.withStoredError();
        }
        ProviderStatus answer = outcome instanceof Outcome.Answered answered ? answered.view() : null;
        if (answer != null && !answer.isAbsent()) {
            Resolving.seen(op, answer, call);
        } else if (op.sends.dueAt() == null || isCompleting(op)) {
            // News, an operator or a withdrawal got here first. A prepared charge's id still leads to its later news.
            op.attempt = op.attempt.knownAtLeastAs(answer == null ? null : answer.providerId());
        } else if (answer != null && !submitted && answer.providerId() != null) {
            op.attempt = op.attempt.knownAs(answer.providerId());
            op.sends = op.sends.anew(op.now);
        } else if (answer != null && !submitted && op.learnNewCustomer(answer)) {
            op.sends = op.sends.anew(op.now);
        } else if (outcome instanceof Outcome.Rejected rejected) {
            giveUp(op, Failure.Code.REJECTED, rejected.code());
        } else {
            if (submitted && !(outcome instanceof Outcome.NotExecuted)) {
                op.result = op.result.open(Status.UNKNOWN);
                op.sends = op.sends.sentBy(call.startedAt());
            }
            tryAgain(op, outcome);
        }
    }

    private static void tryAgain(Transition op, Outcome outcome) {
        boolean revertAtOnce = op.inDoubt() && op.isCharge() && op.policy.onTimeout() == Policy.OnTimeout.REVERT;
        if (mayRepeat(op, outcome) && !revertAtOnce) {
            planRepeat(op);
            stopIfTooLate(op);
            return;
        }
        for (int hop = op.attempt.hop() + 1;
                op.mayFallBack() && hop < op.terms.route().size();
                hop++) {
            if (op.policyAt(hop).isConfigured()) {
                op.fallBackTo(hop);
                return;
            }
        }
        giveUp(op, Failure.Code.PROVIDER_UNAVAILABLE, null);
    }

    /** No more requests. Rule 3: that fails the operation only if none can have been executed. */
    private static void giveUp(Transition op, Failure.Code code, @Nullable String providerCode) {
        if (op.inDoubt()) {
            stopRepeating(op);
        } else {
            Rechecking.failUnlessRepeat(op, new Failure(code, providerCode));
        }
    }

    /** Rules 3 and 10. */
    static void stopRepeating(Transition op) {
        op.stopSending();
        if (op.isCharge() && op.policy.onTimeout() != Policy.OnTimeout.WAIT) {
            Reverting.begin(op, Revert.Cause.TIMEOUT, CallType.VOID);
        }
    }

    static void customerReturned(Transition op, Challenge.Reply reply) {
        CustomerAction action = op.challenge.actionWhile(op.result.status());
        if (action == null || op.terms.isWithdrawnCharge()) {
            return;
        }
        if (op.policy.can().complete() || (action.takesReply() && reply.details() != null)) {
            op.challenge = op.challenge.returned(reply);
            op.sends = op.sends.anew(op.now);
        } else {
            op.lookUpNow();
        }
    }

    /** A completion that gets no answer leaves the charge pending: its webhook settles it, or it is abandoned. */
    static void completed(Transition op, Call call, Outcome outcome) {
        if (op.sends.dueAt() != null && outcome.isFault() && mayRepeat(op, outcome)) {
            planRepeat(op);
            return;
        }
        op.stopSending();
        if (outcome instanceof Outcome.Answered answered) {
            Resolving.seen(op, answered.view(), call);
        }
    }

    static boolean isCompleting(Transition op) {
        return op.challenge.reply() != null;
    }

    private static boolean mayRepeat(Transition op, Outcome outcome) {
        return op.sends.count() < op.policy.maxAttempts() && !outcome.isStoredError();
    }

    private static void planRepeat(Transition op) {
        op.sends = op.sends.due(op.now.plus(op.policy.retryDelay().after(op.sends.count())));
    }
}
