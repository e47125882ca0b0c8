package dev.payonce.provider.spi;

import dev.payonce.machine.SavedToken;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a client said of a charge beyond its token and amount. The maps hold plain JSON values, in a fixed order.
 *
 * @param format grows when a release changes the request for the same payment. A payment keeps the format that it was
 *     stored with, and its repeats must keep their body. Payments of version 0.1.0 have 1
 * @param paymentDetails what the provider's browser component made. It is erased once the provider has shown the charge
 * @param save the provider is to keep the payment method for later charges
 * @param savedToken set if the charge is of a saved method
 * @param options further parameters for this provider, already checked against its settings
 * @param multipleCaptures the hold will be captured in parts
 */
public record Checkout(
        int format,
        @Nullable String orderId,
        @Nullable Shopper shopper,
        @Nullable Map<String, Object> paymentDetails,
        boolean save,
        @Nullable SavedToken savedToken,
        @Nullable Recurring recurring,
        @Nullable String statementDescriptor,
        Map<String, Object> options,
        boolean multipleCaptures) {

    public static final int CURRENT_FORMAT = 2;

    /** Of a new payment that uses none of this. */
    public static final Checkout PLAIN =
            new Checkout(CURRENT_FORMAT, null, null, null, false, null, null, null, Map.of(), false);

    @Override
    public String toString() {
        return "Checkout";
    }
}
