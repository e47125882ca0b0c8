package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the client is told, and how the provider's books compare with it.
 *
 * @param inEffect once final: whether the money moved, as far as we know. It differs from the status only in a
 *     contradiction
 * @param providerRetry null unless the provider has ever said that it failed and is being tried again
 */
public record Result(
        Status status,
        @Nullable Failure failure,
        @Nullable Instant finalizedAt,
        boolean inEffect,
        @Nullable Contradiction contradiction,
        @Nullable ProviderRetry providerRetry) {

    static final Result PENDING = new Result(Status.PENDING, null, null, false, null, null);

    /** Rule 13: the provider's own retry of a capture or refund that had succeeded and then failed. */
    public record ProviderRetry(Instant since, boolean underWay) {}

    /** Rule 13: the order and the amount stay reserved, because the provider may still put its failure right. */
    Result reservedForProviderRetry(Instant now) {
        return with(new ProviderRetry(now, true));
    }

    /** The provider may retry, but we do not want the money, so nothing is reserved for it. */
    Result ignoringProviderRetry(Instant now) {
        return providerRetry == null ? with(new ProviderRetry(now, false)) : this;
    }

    Result open(Status next) {
        return new Result(next, null, null, false, null, providerRetry);
    }

    /** Succeeded, if there is no failure. */
    Result finalized(@Nullable Failure why, Instant now) {
        return new Result(why == null ? Status.SUCCEEDED : Status.FAILED, why, now, why == null, null, providerRetry)
                .retryEnded();
    }

    /** The provider's books say the opposite of what we believed. */
    Result flipped() {
        Contradiction how = inEffect == (status == Status.FAILED)
                ? Contradiction.CORRECTED
                : inEffect ? Contradiction.FAILED_AFTER_SUCCESS : Contradiction.SUCCEEDED_AFTER_FAILURE;
        return new Result(status, failure, finalizedAt, !inEffect, how, providerRetry).retryEnded();
    }

    private Result with(ProviderRetry retry) {
        return new Result(status, failure, finalizedAt, inEffect, contradiction, retry);
    }

    Result retryEnded() {
        return providerRetry == null ? this : with(new ProviderRetry(providerRetry.since(), false));
    }

    boolean isRetrying() {
        return providerRetry != null && providerRetry.underWay();
    }

    boolean isReserved() {
        return status.isFinal() && isRetrying();
    }
}
