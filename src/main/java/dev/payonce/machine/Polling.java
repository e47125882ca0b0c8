package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** When an operation is looked up, and what a lookup that shows nothing means. */
final class Polling {

    private Polling() {}

    static boolean isDue(Transition op) {
        return op.isDue(op.polls.dueAt()) && isPossible(op);
    }

    /** A charge whose id was lost in a gap is prepared again, which gets the stored answer and so the id. */
    static void start(Transition op) {
        op.polls = new Polls(op.polls.count() + 1, null);
        op.intend(op.needsPreparing() ? CallType.PREPARE : CallType.LOOKUP, Rechecking.lastChanceToPrepare(op));
    }

    static void withheld(Transition op) {
        op.polls = new Polls(Math.max(0, op.polls.count() - 1), op.now);
    }

    static void returned(Transition op, Call call, Outcome outcome) {
        ProviderStatus status = outcome instanceof Outcome.Answered answered ? answered.view() : null;
        if (status != null && !status.isAbsent()) {
            op.useCurrentKey(); // rule 12: whichever account this key opens, it has the operation
        }
        if (status != null && op.isSameAccount()) {
            if (op.isConclusive(call) && !(status.isAbsent() && op.isRechecking())) {
                op.reverts = op.reverts.allRecorded();
            }
            Resolving.seen(op, status, call);
        } else if (op.isFinal()) {
            Watching.lookupFailed(op);
        } else if (!op.isSameAccount() && op.isConclusive(call)) {
            op.raise(AttentionReason.KEY_UNVERIFIED);
        }
    }

    /** Plans the next lookup, unless one is planned or a call is in flight. */
    static void plan(Transition op) {
        if (!isPossible(op) || (!op.isFinal() && !op.providerMayKnow())) {
            op.polls = op.polls.due(null); // as when one was asked for during a call that then came to nothing
        } else if (op.calls.inFlight() == null) {
            Instant dueAt = op.polls.dueAt() == null ? next(op) : op.polls.dueAt();
            // The lookup at the end of a challenge is the one that finds it abandoned.
            Instant challengeEnd = op.challengeEndsAt();
            op.polls = op.polls.due(Times.reached(challengeEnd, op.now) ? dueAt : Times.earlier(dueAt, challengeEnd));
        }
    }

    private static boolean isPossible(Transition op) {
        return op.canLookUp() || Rechecking.isAsking(op);
    }

    private static @Nullable Instant next(Transition op) {
        int count = op.polls.count();
        if (op.isFinal() && op.watch.suspectedAt() == null && !isGivingBack(op)) {
            Instant until = op.watch.until();
            return until != null && op.now.isBefore(until)
                    ? Times.earlier(op.now.plus(op.policy.watchDelay().after(count + 1)), until)
                    : null;
        }
        Instant next = op.now.plus(op.policy.pollDelay().after(count + 1));
        Instant landsUntil = op.calls.landsUntil();
        boolean awaitsWindow = op.inDoubt() || op.isRechecking() || op.reverts.unrecorded();
        if (count > 0 && awaitsWindow && landsUntil != null && !landsUntil.isBefore(op.now)) {
            // The first lookup after the window is the one that can settle it.
            return Times.earlier(next, landsUntil.plus(op.policy.pollDelay().after(1)));
        }
        return next;
    }

    private static boolean isGivingBack(Transition op) {
        Revert round = op.activeRound();
        return round != null
                && round.cause() != Revert.Cause.CLEAN_UP
                && (round.phase() == Revert.Phase.PROCESSING || !Times.reached(op.watch.until(), op.now));
    }
}
