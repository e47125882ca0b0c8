package dev.payonce.machine;

import java.time.Instant;

/**
 * The current round of undoing a charge.
 *
 * @param round counts from 1; each round goes to the provider under its own key
 * @param calls sent in this round
 * @param at when the next call is due, or else when the phase began
 * @param reached some revert, of this round or an earlier one, may have reached the provider
 * @param blind the round began before the provider had acknowledged the charge
 * @param shadowed an earlier round's fate is unknown, so a refusal may only mean that that one worked
 */
public record Revert(
        Cause cause,
        CallType type,
        Phase phase,
        int round,
        int calls,
        Instant at,
        boolean reached,
        boolean blind,
        boolean shadowed) {

    /** Why the charge is being undone. */
    public enum Cause {
        TIMEOUT,
        ABANDONED,
        OPERATOR,
        /** Money was found on a failed payment. */
        STRAY
    }

    /** How far the round has come. */
    public enum Phase {
        SENDING,
        PROCESSING,
        FOUND_NOTHING,
        REFUSED,
        USED_UP,
        /** It came to nothing, and the provider's view of the charge has been accepted. */
        OVER
    }

    Revert in(Phase next, Instant when) {
        return new Revert(cause, type, next, round, calls, when, reached, blind, shadowed);
    }

    Revert counting(int more) {
        return new Revert(cause, type, phase, round, calls + more, at, reached, blind, shadowed);
    }

    Revert havingReached() {
        return new Revert(cause, type, phase, round, calls, at, true, blind, shadowed);
    }
}
