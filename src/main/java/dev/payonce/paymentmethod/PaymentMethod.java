package dev.payonce.paymentmethod;

import dev.payonce.machine.Card;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.PaymentSource;
import dev.payonce.operation.ProviderToken;
import dev.payonce.web.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A client's saved payment method.
 *
 * @param tokens oldest first, at most one for each provider
 * @param requestHash of the request that registered it; null if a payment saved it
 */
public record PaymentMethod(
        PaymentMethodId id,
        long seq,
        String client,
        @Nullable String shopperId,
        State state,
        @Nullable Card card,
        List<ProviderToken> tokens,
        @Nullable String requestHash,
        Instant createdAt) {

    /** Only an active method can be charged, and none becomes active again. */
    public enum State {
        ACTIVE,
        /** A decline said that it must never be tried again. */
        DISABLED,
        DELETED
    }

    public Optional<ProviderToken> tokenAt(String provider) {
        return tokens.stream()
                .filter(token -> token.provider().equals(provider))
                .findAny();
    }

    public boolean isActive() {
        return state == State.ACTIVE;
    }

    /** What a payment keeps of it. A network transaction id belongs to the card, so it serves at every provider. */
    public PaymentSource.SavedMethod toSource() {
        String firstId = tokens.stream()
                .map(ProviderToken::networkTransactionId)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return new PaymentSource.SavedMethod(
                tokens.stream()
                        .map(token -> token.networkTransactionId() != null
                                ? token
                                : new ProviderToken(
                                        token.provider(),
                                        token.paymentMethod(),
                                        token.customer(),
                                        token.type(),
                                        firstId))
                        .toList(),
                card);
    }

    /** Throws a 409 that says why it cannot be used. */
    public void requireActive() {
        if (!isActive()) {
            throw Problem.notAllowed(
                    state == State.DELETED
                            ? "The payment method has been deleted."
                            : "The payment method is disabled: a decline said that it must never be tried again.");
        }
    }

    @Override
    public String toString() {
        return id.toString();
    }
}
