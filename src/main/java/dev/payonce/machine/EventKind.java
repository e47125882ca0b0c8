package dev.payonce.machine;

/** A change that clients get an event for. */
public enum EventKind {
    SUCCEEDED,
    FAILED,
    UNKNOWN,
    CONTRADICTED,
    ACTION_REQUIRED
}
