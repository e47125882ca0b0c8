package dev.payonce.operation;

/** Who made a refund, capture or cancellation. Clients know it as {@code origin}. */
public enum Initiator {
    CLIENT,
    OPERATOR,
    /** Someone who went to the provider directly, or the provider itself, as when a hold lapses. */
    PROVIDER
}
