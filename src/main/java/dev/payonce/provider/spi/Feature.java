package dev.payonce.provider.spi;

/** What an adapter may offer beyond charging a token. A payment that needs one is refused where it is missing. */
public enum Feature {
    /** It takes {@link Checkout#paymentDetails} in place of a token. */
    PAYMENT_DETAILS,
    /** It can {@link Checkout#save} a payment method, also with an amount of 0. */
    SAVING,
    /** It can leave the rest of a hold after a capture. The setting {@code multiple-captures} turns this on. */
    MULTIPLE_CAPTURES,
    /** It passes {@link Checkout#options} on. The setting {@code allowed-options} says which. */
    OPTIONS
}
