package dev.payonce.provider.rest;

import com.standardwebhooks.Webhook;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.AdapterFactory;
import dev.payonce.provider.spi.ProviderContext;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The provider type {@code rest}, and its settings. */
public final class RestAdapterFactory implements AdapterFactory<RestAdapterFactory.Settings> {

    private static final int MIN_SIGNING_BYTES = 24;

    /** The settings that docs/settings.md lists for this type. */
    public record Settings(
            @Nullable String apiKey,
            @Nullable Boolean idempotent,
            @DefaultValue List<String> webhookSecrets,
            @DefaultValue ReportMapping reports) {

        @Override
        public String toString() {
            return "Settings";
        }
    }

    @Override
    public String type() {
        return "rest";
    }

    @Override
    public Class<Settings> settingsType() {
        return Settings.class;
    }

    @Override
    public Adapter create(Settings settings, ProviderContext context) {
        Boolean idempotent = settings.idempotent();
        if (idempotent == null) {
            throw context.invalid("idempotent", "is required: true only if it honours Idempotency-Key for 24 hours");
        }
        var webhooks = new RestWebhooks(settings.webhookSecrets().stream()
                .map(secret -> signer(secret, context))
                .toList());
        return new RestAdapter(
                context.baseUrl(null),
                apiKey(settings, context),
                idempotent,
                webhooks,
                new RestReport(settings.reports(), context));
    }

    private static @Nullable String apiKey(Settings settings, ProviderContext context) {
        if (context.oauthClientId() == null) {
            return context.required("api-key", settings.apiKey());
        }
        if (settings.apiKey() != null && !settings.apiKey().isEmpty()) {
            throw context.invalid("api-key", "does not go with oauth: the access token takes its place");
        }
        return null;
    }

    private static Webhook signer(String secret, ProviderContext context) {
        try {
            if (Base64.getDecoder().decode(secret.replaceFirst("^whsec_", "")).length >= MIN_SIGNING_BYTES) {
                return new Webhook(secret);
            }
        } catch (Exception notBase64) {
            // Reported below, without the cause, which would quote the secret.
        }
        throw context.invalid(
                "webhook-secrets",
                "must be whsec_ followed by at least " + MIN_SIGNING_BYTES + " random bytes in base64");
    }
}
