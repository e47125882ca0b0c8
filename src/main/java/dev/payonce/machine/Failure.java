package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * Why an operation is {@code FAILED}.
 *
 * @param decline null unless the provider declined a charge
 */
public record Failure(
        Code code, @Nullable String providerCode, @Nullable Decline decline) {

    public Failure(Code code, @Nullable String providerCode) {
        this(code, providerCode, null);
    }

    Failure as(Code other) {
        return new Failure(other, providerCode, decline);
    }

    /** The reasons, each with the sentence that clients get. */
    public enum Code {
        DECLINED("The provider declined it."),
        REJECTED("The provider rejected the request as invalid."),
        PROVIDER_UNAVAILABLE("The provider could not be reached, and did nothing."),
        EXPIRED("It expired before the provider could be reached."),
        REVERTED("It was reverted at the provider, and no charge stands."),
        NOT_RECEIVED("The provider never received it."),
        RESOLVED_BY_OPERATOR("An operator resolved it as failed."),
        CANCELLED("It was cancelled while it was open, and no charge stands."),
        PAYMENT_METHOD_DISABLED("Its payment method was disabled or deleted before it reached the provider."),
        ALREADY_PAID("The payment succeeded before it could be cancelled.");

        private final String message;

        Code(String message) {
            this.message = message;
        }

        public String message() {
            return message;
        }

        /** Whether a prepared charge could still be paid: by its customer with another card, or by a late request. */
        boolean leavesChargePayable() {
            return this == DECLINED || this == NOT_RECEIVED || this == RESOLVED_BY_OPERATOR;
        }
    }
}
