package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Rule 16: the two steps by which a payment outlives its attempt, for a rescue or for the search after a gap. */
final class Attempts {

    private Attempts() {}

    /** The attempt has failed, but the payment has not yet. */
    static void end(Transition op, Failure failure) {
        op.attempt = op.attempt.failed(failure);
        op.result = op.result.open(Status.PENDING);
        op.challenge = Challenge.NONE;
        op.stopSending();
        Reverting.endRound(op);
    }

    /** Splits the ended attempt off as a failed charge, with its reverts and suspicions. The caller turns to another hop. */
    static void leave(Transition op) {
        Transition left = op.copyUnder(op.terms.ofLeftAttempt());
        left.fail(requireNonNull(op.attempt.failure()));
        left.calls = op.calls.ended();
        left.earlierAttempts = List.of();
        left.attention = null;
        Polling.plan(left);
        op.leftAttempt = left.state();

        op.remember(op.attempt);
        op.result = Result.PENDING;
        // After a gap, the next provider too may have a request on its way.
        op.calls = new Calls(op.calls.count(), null, GapRescues.arePossible(op) ? op.calls.landsUntil() : null, null);
        op.reverts = Reverts.NONE;
        op.watch = Watch.NONE;
        op.clear(AttentionReason.REVERT_FAILED);
    }

    /** Only the payment's summary of it is left. Its reverts and suspicions are forgotten, so it is checked afresh. */
    static void reopen(Transition left, Attempt earlier) {
        left.startAt(earlier.hop());
        left.attempt = earlier;
        left.reverts = left.reverts.afterGap();
        left.keepWatching();
        left.fail(requireNonNull(earlier.failure()));
        Polling.plan(left);
    }

    /** The first hop after all those that the payment has left for good. */
    static int firstHopAhead(Transition op) {
        int hop = op.attempt.hop();
        while (hop > 0 && !op.hasLeft(hop - 1)) {
            hop--;
        }
        return hop;
    }
}
