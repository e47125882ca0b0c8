package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * What a provider needs to charge a payment method that it keeps.
 *
 * @param type the provider's name for the kind of method, where a charge must give it
 * @param networkTransactionId the card network's id for the payment that saved it
 */
public record SavedToken(
        String paymentMethod,
        @Nullable String customer,
        @Nullable String type,
        @Nullable String networkTransactionId) {

    @Override
    public String toString() {
        return "SavedToken";
    }
}
