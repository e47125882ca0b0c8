package com.example.acme;

import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.AdapterFactory;
import dev.payonce.provider.spi.ProviderContext;

/** The provider type {@code acme}. META-INF/services names this class. */
public final class AcmeAdapterFactory implements AdapterFactory<AcmeAdapterFactory.Settings> {

    /** The settings {@code merchant-id} and {@code signing-key}. Each is null if it is not set. */
    public record Settings(String merchantId, String signingKey) {}

    @Override
    public String type() {
        return "acme";
    }

    @Override
    public Class<Settings> settingsType() {
        return Settings.class;
    }

    @Override
    public Adapter create(Settings settings, ProviderContext context) {
        if (context.oauthClientId() == null) {
            throw context.invalid("oauth", "is required: Acme takes only access tokens");
        }
        return new AcmeAdapter(
                context.baseUrl(null),
                context.required("merchant-id", settings.merchantId()),
                context.required("signing-key", settings.signingKey()));
    }
}
