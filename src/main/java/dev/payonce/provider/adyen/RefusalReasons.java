package dev.payonce.provider.adyen;

import static java.util.Map.entry;

import dev.payonce.machine.Decline;
import dev.payonce.machine.Decline.Category;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a refusal's text into a code and a meaning. Webhooks carry only the text, so the numeric code is not used. */
final class RefusalReasons {

    private static final int MAX_LENGTH = 64;

    private static final Map<String, String> COMMON_NAMES = Map.ofEntries(
            entry("refused", "generic_decline"),
            entry("declined_non_generic", "generic_decline"),
            entry("referral", "call_issuer"),
            entry("acquirer_error", "processing_error"),
            entry("blocked_card", "restricted_card"),
            entry("invalid_card_number", "incorrect_number"),
            entry("issuer_unavailable", "issuer_not_available"),
            entry("3d_not_authenticated", "authentication_failed"),
            entry("not_enough_balance", "insufficient_funds"),
            entry("cvc_declined", "incorrect_cvc"),
            entry("acquirer_fraud", "fraudulent"),
            entry("fraud", "fraudulent"),
            entry("fraud_cancelled", "fraudulent"),
            entry("issuer_suspected_fraud", "fraudulent"));

    private RefusalReasons() {}

    static String code(@Nullable String reason, String fallback) {
        String name = inSnakeCase(reason);
        return name.isEmpty() ? fallback : COMMON_NAMES.getOrDefault(name, name);
    }

    /** Adyen folds several of the network's codes into one reason. The code itself can make the advice stricter, never laxer. */
    static Decline decline(@Nullable String reason, String fallback, AdditionalData data) {
        String name = inSnakeCase(reason);
        Decline byReason = meaning(name.isEmpty() ? fallback : name);
        return Decline.ofCode(data.isoCode())
                .filter(byCode -> saysMore(byCode, byReason))
                .orElse(byReason)
                .advisedBy(data.merchantAdviceCode());
    }

    private static boolean saysMore(Decline byCode, Decline byReason) {
        int stricter = byCode.retry().compareTo(byReason.retry());
        return stricter > 0 || (stricter == 0 && byReason.category() == Category.ISSUER_REFUSED);
    }

    private static Decline meaning(String name) {
        return switch (name) {
            case "not_enough_balance", "withdrawal_amount_exceeded", "withdrawal_count_exceeded" ->
                Decline.of(Category.INSUFFICIENT_FUNDS);
            case "acquirer_error", "issuer_unavailable", "not_submitted", "error" -> Decline.of(Category.TECHNICAL);
            case "3d_not_authenticated",
                    "authentication_required",
                    "3ds_authentication_error",
                    "rreq_not_received_from_ds",
                    "cancelled",
                    "shopper_cancelled",
                    "card_requires_online_pin",
                    "online_pin_required",
                    "mobile_pin_required",
                    "cvm_required_restart_payment",
                    "contactless_fallback" -> Decline.of(Category.AUTHENTICATION);
            case "expired_card",
                    "cvc_declined",
                    "avs_declined",
                    "invalid_pin",
                    "pin_tries_exceeded",
                    "pin_validation_not_possible",
                    "no_checking_account_available_on_card",
                    "no_savings_account_available_on_card" -> Decline.of(Category.CARD_DETAILS);
            case "blocked_card", "invalid_card_number", "revocation_of_auth", "token_revoked" ->
                Decline.of(Category.CARD_CLOSED);
            case "fraud", "fraud_cancelled", "acquirer_fraud", "issuer_suspected_fraud" -> Decline.of(Category.FRAUD);
            // Waiting changes none of these, but they need not mean that the card is closed.
            case "not_supported", "transaction_not_permitted" -> withCustomer();
            default ->
                name.startsWith("transaction_blocked_by_adyen") ? withCustomer() : Decline.of(Category.ISSUER_REFUSED);
        };
    }

    private static Decline withCustomer() {
        return Decline.of(Category.ISSUER_REFUSED).noSoonerThan(Decline.Retry.WITH_CUSTOMER);
    }

    private static String inSnakeCase(@Nullable String reason) {
        String words = reason == null ? "" : reason.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ");
        return words.substring(0, Math.min(words.length(), MAX_LENGTH)).strip().replace(' ', '_');
    }
}
