package dev.payonce.api;

import dev.payonce.database.SecretHashes;
import dev.payonce.operation.CheckoutRequest;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.provider.spi.Recurring;
import dev.payonce.web.ApiJson;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Comparator;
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
        @Schema(description = "1999 for 19.99 EUR. With `save_payment_method`, 0 only verifies and saves")
        @NotNull
        @Range(min = 0, max = MAX_AMOUNT, message = AMOUNT_RULE)
        Long amount,

        @Schema(description = "ISO 4217") @NotNull String currency,

        @Schema(
                description =
                        "The provider's token, never a card number. Send this, `payment_details`, `saved_payment_method` or `candidates`")
        @ValidText
        @Nullable
        String paymentMethod,

        @Schema(description = "What the provider's browser component made. Never shown again")
        @ProviderJson(maxKiB = 32)
        @Nullable
        Map<String, Object> paymentDetails,

        @Schema(description = "The id of a saved method, which starts with `pym_`") @ValidText @Nullable
        String savedPaymentMethod,

        @Schema(description = "The same card's tokens at several providers, in no order. Payonce chooses among them")
        @Size(min = 1, max = 6, message = "must be an array of {min} to {max} objects")
        @Nullable
        List<@NotNull(message = "must be an object") @Valid Fallback> candidates,

        @Schema(description = "Keeps the method for later, if the payment succeeds") @Nullable
        Boolean savePaymentMethod,

        @Schema(
                allowableValues = {"subscription", "unscheduled"},
                description = "On the first payment and on renewals")
        @Pattern(regexp = "subscription|unscheduled", message = "must be subscription or unscheduled")
        @Nullable
        String recurring,

        @Valid @Nullable ShopperInfo shopper,

        @Schema(description = "Text for the customer's statement") @ValidText @Nullable
        String statementDescriptor,

        @Schema(description = "By provider: further parameters of its own API, from those in its `allowed-options`")
        @ProviderJson(maxKiB = 8, plainNames = true)
        @Nullable
        Map<String, Map<String, Object>> providerOptions,

        @Schema(description = "The provider's token for the customer") @ValidText(max = MAX_CUSTOMER) @Nullable
        String customer,

        @Schema(description = "An order has one live payment") @ValidText @Nullable
        String orderId,

        @ValidText(max = 1000, allowBlank = true) @Nullable String description,

        @Schema(maxProperties = MAX_METADATA)
        @Size(max = MAX_METADATA, message = "must have at most {max} values")
        @Nullable
        Map<@ValidText(allowBlank = true, message = NAME_RULE) String, @ValidText(max = 500, allowBlank = true) String>
                metadata,

        @Schema(description = "Without it and without `fallbacks`, the payment is routed") @ValidText @Nullable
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
                allowableValues = {"automatic", "manual", "multiple"},
                description = "`automatic` by default")
        @Pattern(regexp = "automatic|manual|multiple", message = "must be automatic, manual or multiple")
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

    static final int MAX_METADATA = 50;
    static final String NAME_RULE = "must have names of at most {max} characters, without NUL";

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
    PaymentRequest toRequest(SecretHashes hashes) {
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
                allowDuplicateOrder,
                checkout(hashes));
    }

    boolean saves() {
        return Boolean.TRUE.equals(savePaymentMethod);
    }

    private @Nullable CheckoutRequest checkout(SecretHashes hashes) {
        var checkout = new CheckoutRequest(
                shopper == null ? null : shopper.toShopper(),
                paymentDetails == null ? null : hashes.of(ApiJson.writeSorted(paymentDetails)),
                saves(),
                savedPaymentMethod,
                recurring == null ? null : Recurring.valueOf(recurring.toUpperCase(Locale.ROOT)),
                statementDescriptor,
                providerOptions == null || providerOptions.isEmpty() ? null : providerOptions,
                candidates == null
                        ? null
                        : candidates.stream()
                                .map(Fallback::toRequest)
                                .sorted(Comparator.comparing(PaymentRequest.Fallback::provider))
                                .toList());
        return checkout.equals(CheckoutRequest.NONE) ? null : checkout;
    }

    /** Without its tokens, since Spring's debug log prints bodies. */
    @Override
    public String toString() {
        return "NewPayment";
    }
}
