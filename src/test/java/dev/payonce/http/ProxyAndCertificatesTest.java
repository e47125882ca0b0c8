package dev.payonce.http;

import static dev.payonce.testing.Certificate.PROVIDER;
import static dev.payonce.testing.Certificate.SHOP;
import static dev.payonce.testing.RawServer.readHead;
import static dev.payonce.testing.RawServer.write;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.settings.Urls;
import dev.payonce.testing.DeadPort;
import dev.payonce.testing.FakeProxy;
import dev.payonce.testing.RawServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Client certificates, private CAs and the proxy, on real sockets. */
@Execution(ExecutionMode.CONCURRENT)
class ProxyAndCertificatesTest {

    private static final Duration LONG = Duration.ofSeconds(30);

    private final List<String> heads = new CopyOnWriteArrayList<>();
    private final ClientTls shop = ClientTls.of(SHOP.trusting(PROVIDER));

    @AutoClose
    final RawServer provider = PROVIDER.serverFor(SHOP, this::answer);

    @AutoClose
    final FakeProxy proxy = new FakeProxy();

    @Test
    void aMissingClientCertificateSendsNothingAndAReloadedOneWorks() {
        var tls = ClientTls.of(PROVIDER.trustedAnonymously());
        try (var transport = transport(OutboundProxy.NONE, tls)) {
            assertUnsent(transport.send(post("https://127.0.0.1"), LONG), Stage.TLS);

            tls.reload(SHOP.trusting(PROVIDER));

            assertThat(transport.send(post("https://127.0.0.1"), LONG)).hasToString("HTTP 200");
        }
    }

    @Test
    void aServerOfAnotherAuthorityOrNameIsNotTrusted() {
        assertUnsent(send(OutboundProxy.NONE, ClientTls.of(SHOP.trusting(SHOP)), "https://127.0.0.1"), Stage.TLS);
        assertUnsent(send(OutboundProxy.NONE, shop, "https://localhost"), Stage.TLS);
        assertUnsent(send(via(proxy.url()), shop, "https://localhost"), Stage.TLS);
    }

    @Test
    void oneTunnelCarriesManyRequestsAndTheProxysPasswordStaysOutOfIt() {
        try (var transport = transport(via(proxy.url()), shop)) {
            assertThat(transport.send(post("https://127.0.0.1"), LONG)).hasToString("HTTP 200");
            assertThat(transport.send(post("https://127.0.0.1"), LONG)).hasToString("HTTP 200");
        }

        assertThat(proxy.tunnels()).containsExactly(provider.port());
        assertThat(heads).hasSize(2).noneMatch(head -> head.contains("Authorization"));
    }

    @Test
    void aWrongPasswordIsTriedOnceAndSendsNothing() {
        var wrong = new OutboundProxy(
                new OutboundProxy.Settings(URI.create(proxy.url()), FakeProxy.USER, "hunter2", List.of()));

        assertThat(send(wrong, shop, "https://127.0.0.1"))
                .isEqualTo(new Exchange.Broken(Stage.PROXY, false, "HTTP 407 from the proxy"));
        assertThat(proxy.connections()).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {204, 302, 403, 502, 504})
    void theProxysAnswerIsNeverTakenForTheProviders(int status) throws IOException {
        try (var refusing = new RawServer(socket -> {
            readHead(socket);
            write(socket, "HTTP/1.1 " + status + " X\r\nContent-Length: 0\r\n\r\n");
        })) {
            assertUnsent(send(via("http://127.0.0.1:" + refusing.port()), shop, "https://127.0.0.1"), Stage.PROXY);
        }
    }

    @Test
    void aProxyThatIsDownIsNotBypassed() throws IOException {
        try (var port = new DeadPort()) {
            assertUnsent(send(via(port.url()), shop, "https://127.0.0.1"), Stage.CONNECT);
            assertThat(provider.connections()).isZero();
        }
    }

    @Test
    void aSilentProxyIsGivenUpAtTheDeadline() throws IOException {
        try (var silent = new RawServer(socket -> socket.getInputStream().transferTo(OutputStream.nullOutputStream()));
                var transport = transport(via("http://127.0.0.1:" + silent.port()), shop)) {
            assertThat(transport.send(post("https://127.0.0.1"), Duration.ofSeconds(2)))
                    .isEqualTo(new Exchange.Broken(Stage.PROXY, true, "timeout"));
            eventually(() -> assertThat(silent.ended()).isOne());
        }
    }

    @Test
    void aTunnelThatBreaksAfterTheRequestIsInDoubt() throws IOException {
        try (var dropping = PROVIDER.serverFor(SHOP, socket -> {
                    readHead(socket);
                    socket.close();
                });
                var transport = transport(via(proxy.url()), shop)) {
            var request = Request.post(URI.create("https://127.0.0.1:" + dropping.port()), Map.of(), "");

            assertThat(transport.send(request, LONG)).extracting("stage").isEqualTo(Stage.WAIT);
            assertThat(proxy.tunnels()).hasSize(1);
        }
    }

    @Test
    void listedHostsAndPlainHttpGoDirect() throws IOException {
        assertThat(send(via(proxy.url(), "127.*"), shop, "https://127.0.0.1")).hasToString("HTTP 200");
        try (var plain = new RawServer(this::answer);
                var transport = transport(via(proxy.url()), shop)) {
            var request = Request.post(URI.create("http://127.0.0.1:" + plain.port()), Map.of(), "");

            assertThat(transport.send(request, LONG)).hasToString("HTTP 200");
        }
        assertThat(proxy.connections()).isZero();
    }

    @Test
    void aHostsNameMayHaveAnUnderscore() throws IOException {
        var loopback = new SystemDefaultDnsResolver() {
            @Override
            public InetAddress[] resolve(String host) {
                return new InetAddress[] {InetAddress.getLoopbackAddress()};
            }
        };
        try (var plain = new RawServer(this::answer);
                var transport = new Transport(1, LONG, Clock.systemUTC(), OutboundProxy.NONE, shop, loopback)) {
            String url = "http://my_bridge:" + plain.port() + "/charges";
            var request = Request.post(Urls.requireSafe("base-url", URI.create(url), true), Map.of(), "");

            assertThat(transport.send(request, LONG)).hasToString("HTTP 200");
            assertThat(request).hasToString("POST " + url);
        }
    }

    private void answer(Socket socket) throws IOException {
        while (true) {
            heads.add(readHead(socket));
            write(socket, "HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
        }
    }

    private void assertUnsent(Exchange exchange, Stage stage) {
        assertThat(exchange).extracting("stage").as("%s", exchange).isEqualTo(stage);
        assertThat(stage.mayHaveSent()).isFalse();
        assertThat(heads).isEmpty();
    }

    private Exchange send(OutboundProxy through, ClientTls tls, String host) {
        try (var transport = transport(through, tls)) {
            return transport.send(post(host), LONG);
        }
    }

    private Request post(String host) {
        return Request.post(URI.create(host + ":" + provider.port() + "/charges"), Map.of(), "");
    }

    private static OutboundProxy via(String url, String... noProxy) {
        return new OutboundProxy(
                new OutboundProxy.Settings(URI.create(url), FakeProxy.USER, FakeProxy.PASSWORD, List.of(noProxy)));
    }

    private static Transport transport(OutboundProxy through, ClientTls tls) {
        return new Transport(1, LONG, Clock.systemUTC(), through, tls);
    }
}
