package dev.payonce.operation;

import dev.payonce.provider.spi.Recurring;
import dev.payonce.provider.spi.Shopper;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The members of a {@link PaymentRequest} that a checkout page or a subscription adds.
 *
 * @param paymentDetailsHash tells a replay from another request, after the details themselves are erased
 * @param providerOptions by provider
 * @param candidates in the order of their providers' names
 */
public record CheckoutRequest(
        @Nullable Shopper shopper,
        @Nullable String paymentDetailsHash,
        boolean savePaymentMethod,
        @Nullable String savedPaymentMethod,
        @Nullable Recurring recurring,
        @Nullable String statementDescriptor,
        @Nullable Map<String, Map<String, Object>> providerOptions,
        @Nullable List<PaymentRequest.Fallback> candidates) {

    public static final CheckoutRequest NONE = new CheckoutRequest(null, null, false, null, null, null, null, null);

    public @Nullable String shopperId() {
        return shopper == null ? null : shopper.id();
    }

    public List<PaymentRequest.Fallback> candidatesOrNone() {
        return candidates == null ? List.of() : candidates;
    }

    Map<String, Object> optionsAt(String provider) {
        return providerOptions == null ? Map.of() : providerOptions.getOrDefault(provider, Map.of());
    }

    @Override
    public String toString() {
        return "CheckoutRequest";
    }
}
