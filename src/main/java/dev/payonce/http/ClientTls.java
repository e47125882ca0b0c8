package dev.payonce.http;

import org.apache.hc.client5.http.ssl.ClientTlsStrategyBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.TlsSocketStrategy;
import org.springframework.boot.ssl.SslBundle;

/** Whom a connection trusts, and which client certificate it shows. */
public final class ClientTls {

    private volatile TlsSocketStrategy strategy;

    ClientTls(TlsSocketStrategy strategy) {
        this.strategy = strategy;
    }

    /** As the JVM is set up. */
    public static ClientTls system() {
        return new ClientTls(DefaultClientTlsStrategy.createSystemDefault());
    }

    public static ClientTls of(SslBundle bundle) {
        return new ClientTls(strategyOf(bundle));
    }

    /** Applies to connections that are opened later. */
    public void reload(SslBundle bundle) {
        strategy = strategyOf(bundle);
    }

    TlsSocketStrategy strategy() {
        return strategy;
    }

    private static TlsSocketStrategy strategyOf(SslBundle bundle) {
        return ClientTlsStrategyBuilder.create()
                .setSslContext(bundle.createSslContext())
                .setTlsVersions(bundle.getOptions().getEnabledProtocols())
                .setCiphers(bundle.getOptions().getCiphers())
                .buildClassic();
    }
}
