package dev.payonce.machine;

/** The queues that calls wait in. Each is held back by its own set of guards. */
public enum Lane {
    /** A charge's first attempt at its provider. */
    FIRST,
    /** Its later attempts, which draw on the retry budget. */
    REPEAT,
    /** Refunds, captures, cancellations and completions, which a pause does not stop. */
    FOLLOW_UP,
    /** Reverts and lookups. */
    RECOVERY
}
