package dev.payonce.machine;

/** The requests that can go to a provider. */
public enum CallType {
    /** Sets a charge up without moving money. */
    PREPARE,
    /** The charge, refund, capture or cancellation itself. */
    SUBMIT,
    /** Hands the provider what the customer brought back from a challenge. */
    COMPLETE,
    LOOKUP,
    /** Undoes a charge that is not captured; at a provider with a single undo call, any charge. */
    VOID,
    /** Undoes a captured charge by refunding it. */
    REVERSE;

    public boolean isRevert() {
        return this == VOID || this == REVERSE;
    }

    public boolean movesMoney() {
        return this != PREPARE && this != LOOKUP;
    }
}
