package dev.payonce.machine;

/** A change that clients get an event for. */
public enum Change {
    SUCCEEDED,
    FAILED,
    UNKNOWN,
    CONTRADICTED,
    ACTION_REQUIRED
}
