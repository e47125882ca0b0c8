package dev.payonce.api;

import java.time.Duration;

/** Limits that payments share with their follow-ups. */
final class PaymentRequests {

    static final Duration MAX_EXPIRY = Payments.MAX_EXPIRY;

    private PaymentRequests() {}
}
