package dev.payonce.api;

import dev.payonce.machine.Card;
import dev.payonce.operation.ProviderToken;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/payment-methods}. */
@Schema(
        name = "PaymentMethodRequest",
        example = "{\"shopper_id\": \"42\", \"tokens\": [{\"provider\": \"sandbox\", \"payment_method\": \"tok_ok\"}]}")
record NewPaymentMethod(
        @Schema(description = "Your own id for its owner") @ValidText @Nullable
        String shopperId,

        @Schema(description = "The same card's token at each provider")
        @NotNull
        @Size(min = 1, max = MAX_TOKENS, message = "must be an array of {min} to {max} objects")
        List<@NotNull(message = "must be an object") @Valid Token> tokens,

        @Valid @Nullable CardInfo card,

        @Schema(description = NUMERIC_TOKENS) @Nullable Boolean allowNumericTokens) {

    /** A provider and five fallbacks. */
    static final int MAX_TOKENS = 6;

    private static final String NUMERIC_TOKENS =
            "Declares that this request's tokens are not card numbers, even if they look like them";

    @Schema(name = "TokenRequest")
    record Token(
            @Schema(example = "sandbox") @NotNull @ValidText String provider,

            @Schema(description = "The provider's token, never a card number", example = "tok_ok") @NotNull @ValidText
            String paymentMethod,

            @ValidText(max = NewPayment.MAX_CUSTOMER) @Nullable
            String customer,

            @Schema(description = "The provider's name for a method that is not a card, where it needs one")
            @ValidText(max = 64)
            @Nullable
            String type,

            @Schema(description = "The card network's id for the first payment") @ValidText @Nullable
            String networkTransactionId,

            @Schema(description = NUMERIC_TOKENS) @Nullable Boolean allowNumericTokens) {

        ProviderToken toToken() {
            return new ProviderToken(provider, paymentMethod, customer, type, networkTransactionId);
        }

        @Override
        public String toString() {
            return "Token";
        }
    }

    record CardInfo(
            @Pattern(regexp = "[A-Za-z][A-Za-z_ -]{0,39}", message = "must be a name such as visa") @Nullable
            String brand,

            @Pattern(regexp = "[0-9]{4}", message = "must be four digits") @Nullable
            String last4,

            @Range(min = 1, max = 12) @Nullable Integer expMonth,

            @Range(min = 2000, max = 2199, message = "must be a year of four digits") @Nullable
            Integer expYear) {

        Card toCard() {
            return new Card(brand, last4, expMonth, expYear);
        }
    }
}
