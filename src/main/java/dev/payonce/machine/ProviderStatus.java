package dev.payonce.machine;

import dev.payonce.money.Money;
import org.jspecify.annotations.Nullable;

/**
 * What a provider says of an operation.
 *
 * @param amount in ISO minor units; null where the provider names none
 * @param providerId the provider's own id for the operation (for a revert: for the charge)
 * @param code the provider's reason for a decline
 * @param redirectUrl where the customer must go, for as long as the provider waits for them
 * @param captured the provider vouches that the money is taken, so that no void can undo it; with {@code DECLINED},
 *     that the charge had succeeded and taking the money then failed
 */
public record ProviderStatus(
        State state,
        @Nullable Money amount,
        @Nullable String providerId,
        @Nullable String code,
        @Nullable String redirectUrl,
        boolean captured) {

    /** Where the operation stands in the provider's books. */
    public enum State {
        NOT_FOUND,
        /** Prepared, but never submitted. */
        NOT_STARTED,
        PENDING,
        SUCCEEDED,
        DECLINED,
        REVERTING,
        REVERTED
    }

    public static ProviderStatus of(State state) {
        return new ProviderStatus(state, null, null, null, null, false);
    }

    public static ProviderStatus of(State state, @Nullable Money amount, @Nullable String providerId) {
        return new ProviderStatus(state, amount, providerId, null, null, false);
    }

    public ProviderStatus withCode(@Nullable String reason) {
        return new ProviderStatus(state, amount, providerId, reason, redirectUrl, captured);
    }

    public ProviderStatus withRedirect(@Nullable String url) {
        return new ProviderStatus(state, amount, providerId, code, url, captured);
    }

    public ProviderStatus asCaptured() {
        return new ProviderStatus(state, amount, providerId, code, redirectUrl, true);
    }

    boolean hasEnded() {
        return state == State.DECLINED || state == State.REVERTED;
    }

    boolean isFailedCapture() {
        return state == State.DECLINED && captured;
    }

    boolean isAbsent() {
        return state == State.NOT_FOUND || state == State.NOT_STARTED;
    }
}
