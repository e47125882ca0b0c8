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
 * @param captured the provider vouches that the money is taken, so that no void can undo it
 * @param retried the provider says that this is the outcome of its own retry, after {@link State#RETRYING}
 * @param revert which revert it is about, where the provider says
 */
public record ProviderStatus(
        State state,
        @Nullable Money amount,
        @Nullable String providerId,
        @Nullable String code,
        @Nullable String redirectUrl,
        boolean captured,
        boolean retried,
        RevertName revert) {

    /** Where the operation stands in the provider's books. */
    public enum State {
        NOT_FOUND,
        /** Prepared, but never submitted. */
        NOT_STARTED,
        PENDING,
        SUCCEEDED,
        DECLINED,
        /** It had succeeded, moving the money then failed, and the provider may try that again by itself. */
        RETRYING,
        REVERTING,
        REVERTED
    }

    public static ProviderStatus of(State state) {
        return of(state, null, null);
    }

    public static ProviderStatus of(State state, @Nullable Money amount, @Nullable String providerId) {
        return new ProviderStatus(state, amount, providerId, null, null, false, false, RevertName.NONE);
    }

    public ProviderStatus withCode(@Nullable String reason) {
        return new ProviderStatus(state, amount, providerId, reason, redirectUrl, captured, retried, revert);
    }

    public ProviderStatus withRedirect(@Nullable String url) {
        return new ProviderStatus(state, amount, providerId, code, url, captured, retried, revert);
    }

    public ProviderStatus asCaptured() {
        return new ProviderStatus(state, amount, providerId, code, redirectUrl, true, retried, revert);
    }

    public ProviderStatus asRetried() {
        return new ProviderStatus(state, amount, providerId, code, redirectUrl, captured, true, revert);
    }

    public ProviderStatus by(RevertName name) {
        return new ProviderStatus(state, amount, providerId, code, redirectUrl, captured, retried, name);
    }

    public boolean isAbsent() {
        return state == State.NOT_FOUND || state == State.NOT_STARTED;
    }

    boolean is(State other) {
        return state == other;
    }

    boolean hasEnded() {
        return state == State.DECLINED || state == State.REVERTED;
    }
}
