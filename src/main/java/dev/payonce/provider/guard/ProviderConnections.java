package dev.payonce.provider.guard;

import dev.payonce.http.ClientTls;
import dev.payonce.http.OutboundProxy;
import dev.payonce.http.Transport;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.NoSuchSslBundleException;
import org.springframework.boot.ssl.SslBundles;

/** Opens a provider's connection pools, which share its certificates and the proxy. */
final class ProviderConnections {

    private final ProviderConfig config;
    private final OutboundProxy proxy;
    private final ClientTls tls;

    ProviderConnections(ProviderConfig config, OutboundProxy proxy, SslBundles bundles) {
        this.config = config;
        this.proxy = proxy;
        this.tls = tls(config, bundles);
    }

    Transport pool(int size) {
        return new Transport(size, config.connectTimeout(), config.clock(), proxy, tls);
    }

    /** Null unless the provider has {@code oauth} settings. */
    @Nullable
    AccessTokens accessTokens() {
        ProviderSettings.OAuth oauth = config.settings().oauth();
        return oauth == null
                ? null
                : new AccessTokens(config.name(), new TokenEndpoint(config, oauth, pool(1)), config.clock());
    }

    private static ClientTls tls(ProviderConfig config, SslBundles bundles) {
        String name = config.settings().sslBundle();
        if (name == null || name.isEmpty()) {
            return ClientTls.system();
        }
        try {
            ClientTls tls = ClientTls.of(bundles.getBundle(name));
            bundles.addBundleUpdateHandler(name, tls::reload);
            return tls;
        } catch (NoSuchSslBundleException e) {
            throw config.invalid("ssl-bundle", "must name an entry of spring.ssl.bundle: " + bundles.getBundleNames());
        } catch (RuntimeException e) {
            // Not chained: Spring's message can quote a key that was given in place of a file's name.
            throw config.invalid("ssl-bundle", "names a bundle that cannot be read; check its files and passwords");
        }
    }
}
