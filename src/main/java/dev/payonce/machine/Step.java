package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * What the machine has decided.
 *
 * @param leftAttempt the attempt that the payment has just moved on from, if its provider had seen it. It is a failed
 *     charge of its own from here on, and must be committed together with the state
 */
public record Step(OperationState state, @Nullable OperationState leftAttempt) {}
