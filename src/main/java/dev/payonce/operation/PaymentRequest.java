package dev.payonce.operation;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.payonce.money.Money;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A payment as the client asked for it, before defaults. Two requests mean the same if these are equal. */
public record PaymentRequest(
        long amount,

        @Schema(description = "ISO 4217", example = "EUR") String currency,

        String paymentMethod,

        @Nullable String customer,
        @Nullable String orderId,
        @Nullable String description,
        @Nullable Map<String, String> metadata,
        @Nullable String provider,

        @Schema(description = "For how many seconds a charge request may still be sent") @Nullable
        Long expiresIn,

        @Nullable List<Fallback> fallbacks,

        @Schema(allowableValues = {"automatic", "manual"}) @Nullable
        String capture,

        @Nullable Boolean customerPresent,
        @Nullable String returnUrl,
        @Nullable Boolean allowDuplicateOrder) {

    /** Another provider to try, with its own tokens, if nothing has reached the earlier ones. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Fallback(
            String provider, String paymentMethod, @Nullable String customer) {}

    public Money money() {
        return Money.of(amount, currency);
    }

    public boolean capturesManually() {
        return "manual".equals(capture);
    }

    public boolean sharesOrder() {
        return requireNonNullElse(allowDuplicateOrder, false);
    }

    /** The tokens for one provider of the route. */
    Fallback tokensAt(String name) {
        for (Fallback fallback : requireNonNullElse(fallbacks, List.<Fallback>of())) {
            if (fallback.provider().equals(name)) {
                return fallback;
            }
        }
        return new Fallback(name, paymentMethod, customer);
    }

    @Override
    public String toString() {
        return "PaymentRequest[" + amount + " " + currency + "]";
    }
}
