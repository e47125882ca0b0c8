package dev.payonce.provider.adyen;

import dev.payonce.provider.spi.ProviderSettings;
import dev.payonce.settings.Secrets;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One merchant account's checked settings.
 *
 * @param live null behind a proxy, whose address does not tell
 */
record Account(
        String baseUrl,
        String apiKey,
        String merchant,
        List<String> hmacKeys,
        @Nullable Boolean live) {

    private static final Pattern HMAC_KEY = Pattern.compile("(\\p{XDigit}{2}){16,}");

    static Account of(ProviderSettings.Named settings) {
        String baseUrl = settings.baseUrl(null);
        if (!baseUrl.endsWith("/v72")) {
            throw settings.invalid(
                    "base-url",
                    "must end in /v72: https://checkout-test.adyen.com/v72, or"
                            + " https://PREFIX-checkout-live.adyenpayments.com/checkout/v72");
        }
        String merchant = settings.values().merchantAccount();
        if (merchant == null || !Secrets.isUsable(merchant)) {
            throw settings.invalid("merchant-account", "is required, in visible ASCII characters");
        }
        List<String> keys = settings.values().webhookSecrets();
        if (keys.isEmpty() || !keys.stream().allMatch(HMAC_KEY.asMatchPredicate())) {
            throw settings.invalid(
                    "webhook-secrets",
                    "must hold the webhook's HMAC key, in hexadecimal: only webhooks tell how a refund or a timeout ended");
        }
        settings.refuse("idempotent", settings.values().idempotent(), "Adyen always honours its keys for 7 days");
        return new Account(baseUrl, settings.apiKey(), merchant, keys, isLive(URI.create(baseUrl)));
    }

    private static @Nullable Boolean isLive(URI baseUrl) {
        String host = baseUrl.getHost().toLowerCase(Locale.ROOT);
        if (host.endsWith(".adyenpayments.com")) {
            return true;
        }
        return host.equals("checkout-test.adyen.com") ? Boolean.FALSE : null;
    }

    @Override
    public String toString() {
        return "Account[" + merchant + "]";
    }
}
