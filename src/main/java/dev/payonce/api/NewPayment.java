package dev.payonce.api;

import dev.payonce.operation.PaymentRequest;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/payments}. */
@ValidPayment
@Schema(
        name = "PaymentRequest",
        description = "A null member counts as absent.",
        example = "{\"amount\": 1999, \"currency\": \"EUR\", \"payment_method\": \"tok_ok\"}")
record NewPayment(
        @Schema(description = "1999 for 19.99 EUR") @NotNull @Range(min = 1, max = MAX_AMOUNT, message = AMOUNT_RULE)
        Long amount,

        @Schema(description = "ISO 4217") @NotNull String currency,

        @Schema(description = "The provider's token, never a card number") @NotNull @ValidText
        String paymentMethod,

        @Schema(description = "The provider's token for the customer") @ValidText(max = MAX_CUSTOMER) @Nullable
        String customer,

        @Schema(description = "An order has one live payment") @ValidText @Nullable
        String orderId,

        @ValidText(max = 1000, allowBlank = true) @Nullable String description,

        @Schema(maxProperties = 50) @Size(max = 50, message = "must have at most {max} values") @Nullable
        Map<@ValidText(allowBlank = true, message = NAME_RULE) String, @ValidText(max = 500, allowBlank = true) String>
                metadata,

        @Schema(description = "Without it, the default provider") @ValidText @Nullable
        String provider,

        @Schema(
                description =
                        "For how many seconds a charge request may still be sent: 60, or 3,600 with `respond-async`")
        @Range(min = 1, max = MAX_EXPIRES_IN, message = "must be whole seconds from {min} to {max}")
        @Nullable
        Long expiresIn,

        @Schema(description = "Tried in turn, if no request to an earlier provider was executed")
        @Size(max = 5, message = "must be an array of at most {max} objects")
        @Nullable
        List<@NotNull(message = "must be an object") @Valid Fallback> fallbacks,

        @Schema(
                allowableValues = {"automatic", "manual"},
                description = "`automatic` by default")
        @Pattern(regexp = "automatic|manual", message = "must be automatic or manual")
        @Nullable
        String capture,

        @Schema(description = "True by default") @Nullable Boolean customerPresent,

        @Schema(description = "Where the customer comes back to after a challenge") @ValidText(max = 2048) @Nullable
        String returnUrl,

        @Valid @Nullable BrowserInfo browser,

        @Nullable Boolean allowDuplicateOrder,

        @Schema(description = "Declares that this request's tokens are not card numbers, even if they look like them")
        @Nullable
        Boolean allowNumericTokens) {

    static final long MAX_AMOUNT = 999_999_999_999L;
    static final String AMOUNT_RULE =
            "must be a positive JSON integer of at most 12 digits, in minor units: 1999 for 19.99 EUR";
    static final long MAX_EXPIRES_IN = 23 * 3600;

    /** Adyen's limit for a shopper's reference. */
    static final int MAX_CUSTOMER = 256;

    private static final String NAME_RULE = "must have names of at most {max} characters, without NUL";

    @Schema(name = "FallbackRequest")
    record Fallback(
            @NotNull @ValidText String provider,
            @NotNull @ValidText String paymentMethod,
            @ValidText(max = MAX_CUSTOMER) @Nullable String customer) {

        PaymentRequest.Fallback toRequest() {
            return new PaymentRequest.Fallback(provider, paymentMethod, customer);
        }
    }

    /** As it is stored and compared, in one spelling for each meaning. */
    PaymentRequest toRequest() {
        return new PaymentRequest(
                amount,
                currency.toUpperCase(Locale.ROOT),
                paymentMethod,
                customer,
                orderId,
                description,
                metadata == null || metadata.isEmpty() ? null : metadata,
                provider,
                expiresIn,
                fallbacks == null || fallbacks.isEmpty()
                        ? null
                        : fallbacks.stream().map(Fallback::toRequest).toList(),
                capture,
                customerPresent,
                returnUrl,
                browser == null ? null : browser.toBrowser(),
                allowDuplicateOrder);
    }

    /** Without its tokens, since Spring's debug log prints bodies. */
    @Override
    public String toString() {
        return "NewPayment";
    }
}
