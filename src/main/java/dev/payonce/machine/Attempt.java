package dev.payonce.machine;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.ProviderStatus.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operation's time at one provider, and what that provider has said of it.
 *
 * @param hop the provider's position in the route
 * @param apiKeyId the API key that its request was sent with, as {@link Accounts} names it
 * @param acknowledged the provider has shown that it has the operation
 * @param seenSucceeded the provider has called it succeeded at some time
 * @param seenEnded declined or else reverted, if the provider has called it so at some time
 * @param failure why the payment has moved on from it, or is about to
 */
public record Attempt(
        int hop,
        @Nullable String apiKeyId,
        @Nullable String providerId,
        boolean acknowledged,
        boolean seenSucceeded,
        @Nullable State seenEnded,
        MethodDetails method,
        @Nullable Failure failure) {

    public Attempt {
        method = requireNonNullElse(method, MethodDetails.NONE); // it is stored, and so optional
    }

    static Attempt at(int hop, @Nullable String apiKeyId) {
        return new Attempt(hop, apiKeyId, null, false, false, null, MethodDetails.NONE, null);
    }

    Attempt having(ProviderStatus status) {
        boolean ends = status.hasEnded() && seenEnded != State.DECLINED;
        return new Attempt(
                hop,
                apiKeyId,
                providerId == null ? status.providerId() : providerId,
                true,
                seenSucceeded || status.is(State.SUCCEEDED),
                ends ? status.state() : seenEnded,
                method,
                failure);
    }

    /** A later object at the provider has taken the place of the one that we knew, if the id is not null. */
    Attempt knownAs(@Nullable String id) {
        return id == null
                ? this
                : new Attempt(hop, apiKeyId, id, acknowledged, seenSucceeded, seenEnded, method, failure);
    }

    Attempt knownAtLeastAs(@Nullable String id) {
        return providerId == null ? knownAs(id) : this;
    }

    Attempt revived() {
        return new Attempt(hop, apiKeyId, providerId, acknowledged, seenSucceeded, null, method, failure);
    }

    Attempt sentWith(@Nullable String key) {
        return new Attempt(hop, key, providerId, acknowledged, seenSucceeded, seenEnded, method, failure);
    }

    Attempt failed(@Nullable Failure why) {
        return new Attempt(hop, apiKeyId, providerId, acknowledged, seenSucceeded, seenEnded, method, why);
    }

    /** Whether one of these earlier attempts was at this hop, and ended there rather than never arrived. */
    static boolean anyEndedAt(int hop, List<Attempt> earlier) {
        return earlier.stream().anyMatch(one -> one.hop == hop && one.hasEnded());
    }

    /** It failed at its provider, and was not just passed over. */
    boolean hasEnded() {
        return failure != null && failure.code() != Failure.Code.PROVIDER_UNAVAILABLE;
    }

    public Attempt with(MethodDetails known, @Nullable Failure why) {
        return new Attempt(hop, apiKeyId, providerId, acknowledged, seenSucceeded, seenEnded, known, why);
    }

    Attempt learning(MethodDetails more) {
        return new Attempt(
                hop, apiKeyId, providerId, acknowledged, seenSucceeded, seenEnded, method.plus(more), failure);
    }
}
