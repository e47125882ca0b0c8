package dev.payonce.provider.adyen;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a refusal's text into a code. Webhooks carry only the text, so the numeric code is not used. */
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
        String words = reason == null ? "" : reason.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ");
        String code =
                words.substring(0, Math.min(words.length(), MAX_LENGTH)).strip().replace(' ', '_');
        return code.isEmpty() ? fallback : COMMON_NAMES.getOrDefault(code, code);
    }
}
