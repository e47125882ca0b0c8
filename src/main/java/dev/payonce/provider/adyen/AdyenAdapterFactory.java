package dev.payonce.provider.adyen;

import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.AdapterFactory;
import dev.payonce.provider.spi.ProviderContext;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The provider type {@code adyen}, and its settings. */
public final class AdyenAdapterFactory implements AdapterFactory<AdyenAdapterFactory.Settings> {

    private static final Pattern HMAC_KEY = Pattern.compile("(\\p{XDigit}{2}){16,}");

    /** The settings that docs/adyen.md lists. */
    public record Settings(
            @Nullable String apiKey,
            @Nullable String merchantAccount,
            @DefaultValue List<String> webhookSecrets,
            @DefaultValue Reports reports) {

        @Override
        public String toString() {
            return "Settings";
        }
    }

    /** Whether to download announced reports, from where, and with which report user's key. */
    public record Reports(
            boolean fetch, @Nullable URI baseUrl, @Nullable String apiKey) {

        @Override
        public String toString() {
            return "Reports";
        }
    }

    @Override
    public String type() {
        return "adyen";
    }

    @Override
    public Class<Settings> settingsType() {
        return Settings.class;
    }

    @Override
    public Adapter create(Settings settings, ProviderContext context) {
        if (context.oauthClientId() != null) {
            throw context.invalid("oauth", "does not apply: Adyen takes an api-key");
        }
        String baseUrl = context.baseUrl(null);
        if (!baseUrl.endsWith("/v72")) {
            throw context.invalid(
                    "base-url",
                    "must end in /v72: https://checkout-test.adyen.com/v72, or"
                            + " https://PREFIX-checkout-live.adyenpayments.com/checkout/v72");
        }
        String merchant = context.required("merchant-account", settings.merchantAccount());
        List<String> keys = settings.webhookSecrets();
        if (keys.isEmpty() || !keys.stream().allMatch(HMAC_KEY.asMatchPredicate())) {
            throw context.invalid(
                    "webhook-secrets",
                    "must hold the webhook's HMAC key, in hexadecimal: only webhooks tell how a refund or a timeout ended");
        }
        String apiKey = context.required("api-key", settings.apiKey());
        return new AdyenAdapter(
                new AdyenAccount(baseUrl, apiKey, merchant, keys, isLive(URI.create(baseUrl))),
                settings.reports().fetch() ? new AdyenDownloads(merchant, settings.reports(), context) : null);
    }

    private static @Nullable Boolean isLive(URI baseUrl) {
        String host = Objects.toString(baseUrl.getHost(), "").toLowerCase(Locale.ROOT);
        if (host.endsWith(".adyenpayments.com")) {
            return true;
        }
        return host.equals("checkout-test.adyen.com") ? Boolean.FALSE : null;
    }
}
