package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One round of undoing a charge: a request under its own key, and the retries of that request.
 *
 * @param round its number, which no other round of this charge has
 * @param calls sent since the round was begun, or begun again
 * @param at when the next call is due, or else when the phase began
 * @param reached one of its calls may have reached the provider
 * @param sentBeforeAck it began before the provider had shown the charge, so it may find nothing
 * @param providerId the provider's id for the revert itself, where it has one
 * @param fate null until the provider has said
 */
public record Revert(
        Cause cause,
        CallType type,
        Phase phase,
        int round,
        int calls,
        Instant at,
        boolean reached,
        boolean sentBeforeAck,
        @Nullable String providerId,
        @Nullable Fate fate) {

    /** Why the charge is being undone. */
    public enum Cause {
        TIMEOUT,
        ABANDONED,
        /** Its client cancelled it while it was open. */
        WITHDRAWN,
        OPERATOR,
        /** The provider began it, as when someone used its dashboard. */
        PROVIDER,
        /** Money was found on a failed payment. */
        STRAY,
        /** The payment has failed, but what was prepared for it could still be paid. */
        CLEAN_UP
    }

    /** How far the round has come. */
    public enum Phase {
        SENDING,
        PROCESSING,
        FOUND_NOTHING,
        REFUSED,
        USED_UP,
        /** Nothing waits for it any more. */
        OVER
    }

    /** What the provider made of it. */
    public enum Fate {
        WORKED,
        /** The provider keeps an error as its answer to this key, and may or may not have acted. */
        STORED_ERROR,
        /** The provider did not have the charge, or not yet. */
        NOT_FOUND,
        REFUSED,
        /** It was a refund that the provider accepted and that then failed, so the customer has paid after all. */
        FAILED_LATER
    }

    /** A round whose first call is due now. */
    public static Revert due(Cause cause, CallType type, int round, boolean sentBeforeAck, Instant now) {
        return new Revert(cause, type, Phase.SENDING, round, 0, now, false, sentBeforeAck, null, null);
    }

    Revert dueAgain(Cause why, Instant now) {
        return new Revert(why, type, Phase.SENDING, round, 0, now, reached, sentBeforeAck, providerId, fate);
    }

    Revert in(Phase next, Instant when) {
        return new Revert(cause, type, next, round, calls, when, reached, sentBeforeAck, providerId, fate);
    }

    Revert counting(int more) {
        return new Revert(cause, type, phase, round, calls + more, at, reached, sentBeforeAck, providerId, fate);
    }

    Revert afterAck() {
        return new Revert(cause, type, phase, round, calls, at, reached, false, providerId, fate);
    }

    Revert havingReached(@Nullable String id) {
        return new Revert(
                cause, type, phase, round, calls, at, true, sentBeforeAck, id == null ? providerId : id, fate);
    }

    Revert ending(Fate how) {
        return new Revert(cause, type, phase, round, calls, at, true, sentBeforeAck, providerId, how);
    }

    /** It may have taken effect, or may yet, and we have not heard. */
    boolean isOutstanding() {
        return reached && isUndecided();
    }

    boolean isUndecided() {
        return fate == null || fate == Fate.STORED_ERROR;
    }

    boolean wasSent() {
        return reached || calls > 0;
    }
}
