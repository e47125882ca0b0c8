package dev.payonce.machine;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How one call to a provider ended. */
public sealed interface Outcome {

    /** The provider gave its view. A revert's answer is its view of the charge. */
    record Answered(ProviderStatus view) implements Outcome {}

    /** The request was invalid and did nothing. */
    record Rejected(@Nullable String code) implements Outcome {}

    /** To a revert: no revert of this type will ever take effect on this charge. */
    record Irreversible(@Nullable String code) implements Outcome {}

    /** The request did nothing, through no fault of its own. */
    record NotExecuted(String cause, @Nullable Duration retryAfter) implements Outcome {}

    /** The request may have been executed. {@code storedError} means a repeat would only get the same answer. */
    record Ambiguous(String cause, @Nullable Duration retryAfter, boolean storedError) implements Outcome {}

    /** How long the provider asked to be left alone. */
    default @Nullable Duration retryAfter() {
        return null;
    }

    /** Whether a repeat would only get the same unclear answer. */
    default boolean isStoredError() {
        return this instanceof Ambiguous ambiguous && ambiguous.storedError();
    }

    /** Whether this counts against the provider's breaker. */
    default boolean isFault() {
        return this instanceof NotExecuted || this instanceof Ambiguous;
    }
}
