package dev.payonce.provider.guard;

import static dev.payonce.testing.Certificate.PROVIDER;
import static dev.payonce.testing.Certificate.SHOP;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.FakeProxy;
import dev.payonce.testing.RawServer;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Isolated;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

/** The whole service behind a proxy, with a provider that wants a client certificate and an access token. */
@Isolated
@ExtendWith(OutputCaptureExtension.class)
class ProxiedServiceTest {

    @AutoClose
    final FakeProxy proxy = new FakeProxy();

    @AutoClose
    final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    final FakeTokenEndpoint tokens = new FakeTokenEndpoint();

    @AutoClose
    final RawServer acmeTls = PROVIDER.serverFor(
            SHOP, socket -> FakeProxy.relay(socket, URI.create(acme.url()).getPort()));

    @AutoClose
    final RawServer tokensTls = PROVIDER.serverFor(SHOP, socket -> FakeProxy.relay(socket, tokens.port()));

    @AutoClose
    final RawServer clientsWebhook = new RawServer(Socket::close);

    @Test
    void aPaymentIsTakenOnceAndNoSecretIsLogged(CapturedOutput log) {
        tokens.answer = "{\"access_token\": \"" + FakeProvider.API_KEY + "\"}";
        String card = Api.token("tok");
        acme.on(card, "charge", FakeProvider.first(FakeProvider.status(401)));

        try (var service = new Service(settings())) {
            service.api().reaches(service.api().start(Api.payment("acme", card)), "SUCCEEDED");

            assertThat(acme.entries(card, "charge")).hasSize(1);
            assertThat(tokens.fetches).hasSize(2);
            assertThat(service.bean(Providers.class).get("acme").account().credential())
                    .isEqualTo("shop-client");
            eventually(() ->
                    assertThat(proxy.tunnels()).contains(acmeTls.port(), tokensTls.port(), clientsWebhook.port()));
        }
        assertThat(log.getAll())
                .contains("Provider loaded: name=acme type=rest address=https://127.0.0.1:" + acmeTls.port())
                .doesNotContain("hunter2", FakeProvider.API_KEY, FakeProxy.PASSWORD, "PRIVATE KEY");
    }

    private Settings settings() {
        return new Settings(TestDatabase.create())
                .with("payonce.proxy.url", proxy.url())
                .with("payonce.proxy.username", FakeProxy.USER)
                .with("payonce.proxy.password", FakeProxy.PASSWORD)
                .with("spring.ssl.bundle.pem.acme.keystore.certificate", SHOP.pem())
                .with("spring.ssl.bundle.pem.acme.keystore.private-key", SHOP.keyPem())
                .with("spring.ssl.bundle.pem.acme.truststore.certificate", PROVIDER.pem())
                .with("payonce.clients.shop.webhook.url", "https://127.0.0.1:" + clientsWebhook.port())
                .with("payonce.clients.shop.webhook.secret", FakeProvider.SECRET)
                .quickProvider(
                        "acme",
                        "type=rest",
                        "idempotent=true",
                        "timeout=20s",
                        "connect-timeout=10s",
                        "base-url=https://127.0.0.1:" + acmeTls.port(),
                        "ssl-bundle=acme",
                        "oauth.token-url=https://127.0.0.1:" + tokensTls.port() + "/token",
                        "oauth.client-id=shop-client",
                        "oauth.client-secret=hunter2");
    }
}
