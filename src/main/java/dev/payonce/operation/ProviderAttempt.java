package dev.payonce.operation;

import dev.payonce.machine.Attempt;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Status;
import org.jspecify.annotations.Nullable;

/**
 * An operation's try at one provider, with the tokens that it had there.
 *
 * @param id also that of its own row, if the payment has moved on from a provider that had seen it
 * @param reference what that provider knows it by
 */
public record ProviderAttempt(
        String id,
        String provider,
        String reference,
        @Nullable String paymentMethod,
        @Nullable String customer,
        @Nullable String providerId,
        Status status,
        @Nullable Failure failure) {

    static ProviderAttempt of(Operation row, Attempt attempt, Status status, @Nullable Failure failure) {
        String provider = row.state().terms().route().get(attempt.hop());
        ProviderToken token = row.origin().tokenAt(provider);
        return new ProviderAttempt(
                row.origin().paymentId().attemptAt(provider).toString(),
                provider,
                row.origin().referenceAt(provider),
                token == null ? null : token.paymentMethod(),
                row.origin().customerAt(provider, attempt.method()),
                attempt.providerId(),
                status,
                failure);
    }
}
