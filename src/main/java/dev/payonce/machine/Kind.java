package dev.payonce.machine;

/** What an operation asks of the provider. */
public enum Kind {
    CHARGE,
    REFUND,
    CAPTURE,
    CANCELLATION
}
