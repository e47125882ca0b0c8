package dev.payonce.provider.spi;

import dev.payonce.machine.Kind;
import dev.payonce.machine.Revert;
import dev.payonce.money.Money;
import org.jspecify.annotations.Nullable;

/**
 * One operation, as an adapter needs it.
 *
 * @param reference ours, for this operation at this provider: 43 characters of {@code [a-z0-9_]}, the same on every repeat
 * @param providerId the provider's id for this operation, once known; after a prepare call, its handle
 * @param charge the payment's charge; for a charge, itself
 * @param revert the latest round of undoing this charge, if there has been one
 * @param returnQuery for a completion, the query string that the customer came back with, which may be empty
 * @param returnDetails for a completion, the result of the provider's browser component as a JSON object, if there is one
 * @param leavesRest this capture is not the last, so the rest stays held
 * @param unwanted this charge has failed or met a revert, and has not succeeded, so no refund of it can be a client's
 */
public record Instruction(
        Kind kind,
        String reference,
        Money amount,
        @Nullable String providerId,
        Charge charge,
        @Nullable Revert revert,
        @Nullable String returnQuery,
        @Nullable String returnDetails,
        boolean leavesRest,
        boolean unwanted) {

    /**
     * What the client asked to be charged, and how the provider knows that charge.
     *
     * @param amount 0 only verifies a payment method and saves it
     * @param paymentMethod null if the payment came with {@link Checkout#paymentDetails}
     * @param customer the client's, or else the one that the provider has named in {@link MethodDetails#customer}
     */
    public record Charge(
            String reference,
            @Nullable String providerId,
            Money amount,
            @Nullable String paymentMethod,
            @Nullable String customer,
            @Nullable String description,
            @Nullable String returnUrl,
            boolean manualCapture,
            boolean customerPresent,
            @Nullable Browser browser,
            Checkout checkout) {

        @Override
        public String toString() {
            return "Charge[" + reference + "]";
        }
    }

    @Override
    public String toString() {
        return kind + "[" + reference + "]";
    }
}
