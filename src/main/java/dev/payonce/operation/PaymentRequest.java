package dev.payonce.operation;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Browser;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A payment as the client asked for it, before defaults. Two requests mean the same if these are equal.
 *
 * @param paymentMethod null if it charges payment details, a saved method or candidates
 * @param checkout null if it has none of those members
 */
public record PaymentRequest(
        long amount,
        String currency,
        @Nullable String paymentMethod,
        @Nullable String customer,
        @Nullable String orderId,
        @Nullable String description,
        @Nullable Map<String, String> metadata,
        @Nullable String provider,
        @Nullable Long expiresIn,
        @Nullable List<Fallback> fallbacks,
        @Nullable String capture,
        @Nullable Boolean customerPresent,
        @Nullable String returnUrl,
        @Nullable Browser browser,
        @Nullable Boolean allowDuplicateOrder,
        @Nullable CheckoutRequest checkout) {

    /** A fallback or a candidate: a provider with its own tokens. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Fallback(
            String provider, String paymentMethod, @Nullable String customer) {}

    /** A request with nothing optional but its description. */
    public static PaymentRequest of(Money amount, String paymentMethod, String description) {
        return new PaymentRequest(
                amount.minor(),
                amount.code(),
                paymentMethod,
                null,
                null,
                description,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    /** A request that leaves the choice among these providers to routing. */
    public static PaymentRequest among(
            List<Fallback> candidates, Money amount, String description, Map<String, String> metadata) {
        var checkout = new CheckoutRequest(null, null, false, null, null, null, null, candidates);
        return new PaymentRequest(
                amount.minor(),
                amount.code(),
                null,
                null,
                null,
                description,
                metadata,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                checkout);
    }

    public Money money() {
        return Money.of(amount, currency);
    }

    public boolean capturesManually() {
        return "manual".equals(capture) || capturesInParts();
    }

    public boolean capturesInParts() {
        return "multiple".equals(capture);
    }

    public CheckoutRequest checkoutOrNone() {
        return requireNonNullElse(checkout, CheckoutRequest.NONE);
    }

    public boolean sharesOrder() {
        return requireNonNullElse(allowDuplicateOrder, false);
    }

    /** The tokens that it lists for this provider. It has fallbacks or candidates, never both. */
    @Nullable
    Fallback listedAt(String name) {
        for (Fallback fallback : requireNonNullElse(fallbacks, checkoutOrNone().candidatesOrNone())) {
            if (fallback.provider().equals(name)) {
                return fallback;
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return "PaymentRequest[" + amount + " " + currency + "]";
    }
}
