package dev.payonce.operation;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The mark of an operation that holds no personal data, and takes none in. What is added to an erased payment has it from the
 * start.
 *
 * @param at when its payment was erased
 * @param fingerprint tells a replay from another request; null if no request can name the operation
 */
public record Erased(Instant at, @Nullable String fingerprint) {}
