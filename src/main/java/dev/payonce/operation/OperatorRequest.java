package dev.payonce.operation;

import org.jspecify.annotations.Nullable;

/**
 * Who asks for a new refund, capture or cancellation, and why. It goes to the timeline and the audit log, and never into
 * the operation's row, from which clients and providers are told.
 *
 * @param paymentVersion if given, the operation is stored only while its payment is at this version
 */
public record OperatorRequest(
        String actor, String reason, @Nullable Long paymentVersion) {}
