package dev.payonce.operation;

import dev.payonce.machine.SavedToken;
import org.jspecify.annotations.Nullable;

/** A payment method as one provider knows it. {@link SavedToken} explains the parts. */
public record ProviderToken(
        String provider,
        String paymentMethod,
        @Nullable String customer,
        @Nullable String type,
        @Nullable String networkTransactionId) {

    public SavedToken saved() {
        return new SavedToken(paymentMethod, customer, type, networkTransactionId);
    }

    @Override
    public String toString() {
        return "ProviderToken[" + provider + "]";
    }
}
