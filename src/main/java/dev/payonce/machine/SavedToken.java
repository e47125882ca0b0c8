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

    /** Two messages about one token may each have a part of it. */
    SavedToken plus(@Nullable SavedToken more) {
        return networkTransactionId == null && more != null && more.paymentMethod.equals(paymentMethod)
                ? new SavedToken(paymentMethod, customer, type, more.networkTransactionId)
                : this;
    }

    @Override
    public String toString() {
        return "SavedToken";
    }
}
