package dev.payonce.machine;

/** Rule 15: where a client's withdrawal of an open payment stands. The database passes it between the two rows. */
public enum Withdrawal {
    NONE,
    /** Of a charge: its client has withdrawn it. */
    ASKED,
    /** Of a charge: its saved method can no longer be used. It goes to no provider that does not have it already. */
    METHOD_DISABLED,
    /** Of the cancellation that asked: the payment is still open. */
    WAITING,
    /** Of that cancellation: the payment has failed. */
    GRANTED,
    /** Of that cancellation: the payment has succeeded. */
    TOO_LATE
}
