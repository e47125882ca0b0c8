package dev.payonce.operation;

import dev.payonce.machine.Card;
import dev.payonce.provider.spi.Checkout;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a payment's requests to providers are built from, beside the client's request. It is fixed when the payment is
 * taken, so that every repeat has the same body.
 *
 * @param format as {@link Checkout#format}
 * @param details the client's {@code payment_details}, until no repeat needs them
 */
public record PaymentSource(
        int format,
        @Nullable Map<String, Object> details,
        @Nullable SavedMethod savedMethod) {

    /** Of a new payment by a plain token. */
    public static final PaymentSource TOKEN = new PaymentSource(Checkout.CURRENT_FORMAT, null, null);

    /** A saved method as it was when it was charged. */
    public record SavedMethod(
            List<ProviderToken> tokens, @Nullable Card card) {}

    public PaymentSource withoutDetails() {
        return new PaymentSource(format, null, savedMethod);
    }

    @Nullable
    ProviderToken savedTokenAt(String provider) {
        return savedMethod == null
                ? null
                : savedMethod.tokens().stream()
                        .filter(token -> token.provider().equals(provider))
                        .findAny()
                        .orElse(null);
    }

    @Override
    public String toString() {
        return "PaymentSource";
    }
}
