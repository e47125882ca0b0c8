package dev.payonce.provider.spi;

/** The agreement under which a saved method is charged again. It is stated on the first payment and on renewals. */
public enum Recurring {
    /** On a schedule. */
    SUBSCRIPTION,
    /** When needed, as for a top-up. */
    UNSCHEDULED
}
