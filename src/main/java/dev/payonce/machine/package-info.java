/**
 * The state machine behind every charge, refund, capture and cancellation: pure functions of the operation, what
 * happened and the time. Start at {@link dev.payonce.machine.Machine}. The rule numbers are those of docs/states.md.
 */
@NullMarked
package dev.payonce.machine;

import org.jspecify.annotations.NullMarked;
