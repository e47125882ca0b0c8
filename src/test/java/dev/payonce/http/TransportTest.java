package dev.payonce.http;

import static dev.payonce.testing.RawServer.readHead;
import static dev.payonce.testing.RawServer.write;
import static dev.payonce.testing.Waits.eventually;
import static dev.payonce.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.DeadPort;
import dev.payonce.testing.RawServer;
import dev.payonce.testing.Together;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.core5.ssl.SSLContexts;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way a request can break, on real sockets. */
@Execution(ExecutionMode.CONCURRENT)
class TransportTest {

    private static final Duration SHORT = Duration.ofSeconds(3);
    private static final Duration LONG = Duration.ofSeconds(30);
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2030-01-01T00:00:00Z"), ZoneOffset.UTC);
    private static final String OK = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok";

    private static SSLContext tls;

    @AutoClose
    final Transport transport = transport(SystemDefaultDnsResolver.INSTANCE, LONG);

    @BeforeAll
    static void makeCertificate(@TempDir Path folder) throws Exception {
        Path store = folder.resolve("test.p12");
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(), "-keystore", store.toString()));
        command.addAll(
                List.of("-genkeypair -keyalg EC -storepass secret -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        char[] password = "secret".toCharArray();
        tls = SSLContexts.custom()
                .loadKeyMaterial(store, password, password)
                .loadTrustMaterial(store, password)
                .build();
        // The first handshake loads many classes, which must not count against a test's deadline.
        try (var server = new RawServer(tls.getServerSocketFactory(), answering(OK));
                var transport = transport(SystemDefaultDnsResolver.INSTANCE, LONG)) {
            assertThat(transport.send(post("https", server), LONG)).isInstanceOf(Exchange.Response.class);
        }
    }

    @Test
    void anUnknownHostSendsNothing() throws Exception {
        try (var server = new RawServer(answering(OK));
                var lost = transport(resolver(0), LONG)) {
            assertUnsent(lost.send(post("http", server), LONG), Stage.DNS, false);
            assertThat(server.connections()).isZero();
        }
    }

    @Test
    void aSlowNameLookupIsGivenUp() throws Exception {
        try (var server = new RawServer(answering(OK));
                var slow = transport(resolver(LONG.toMillis()), Duration.ofMillis(200))) {
            assertUnsent(slow.send(post("http", server), LONG), Stage.DNS, true);
        }
    }

    @Test
    void aRefusedConnectionSendsNothing() throws Exception {
        try (var port = new DeadPort()) {
            assertUnsent(
                    transport.send(Request.post(URI.create(port.url()), Map.of(), ""), LONG), Stage.CONNECT, false);
        }
    }

    @Test
    void aStalledHandshakeSendsNothing() throws Exception {
        try (var server = new RawServer(TransportTest::listen)) {
            assertUnsent(transport.send(post("https", server), SHORT), Stage.TLS, true);
            assertHungUp(server);
        }
    }

    @Test
    void anUntrustedCertificateSendsNothing() throws Exception {
        try (var server = new RawServer(tls.getServerSocketFactory(), answering(OK));
                var strict = new Transport(1, LONG, CLOCK)) {
            assertUnsent(strict.send(post("https", server), LONG), Stage.TLS, false);
        }
    }

    @Test
    void aFullPoolSendsNothing() throws Exception {
        try (var server = new RawServer(TransportTest::listen);
                var narrow = new Transport(1, SHORT, CLOCK)) {
            var first = Together.start(() -> narrow.send(post("http", server), LONG));
            eventually(() -> assertThat(server.connections()).isOne());

            var second = (Exchange.Broken) narrow.send(post("http", server), LONG);

            assertThat(second.stage()).isEqualTo(Stage.POOL);
            assertThat(second.stage().mayHaveSent()).isFalse();
            assertThat(first).isNotDone();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "https"})
    void aStalledUploadIsInDoubt(String scheme) throws Exception {
        try (var server = server(scheme, RawServer::readHead)) {
            var upload = Request.post(post(scheme, server).uri(), Map.of(), "x".repeat(16 << 20));

            assertInDoubt(
                    Together.start(() -> transport.send(upload, SHORT)).get(20, TimeUnit.SECONDS), Stage.SEND, true);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "https"})
    void silenceIsInDoubt(String scheme) throws Exception {
        try (var server = server(scheme, TransportTest::listen)) {
            assertInDoubt(transport.send(post(scheme, server), SHORT), Stage.WAIT, true);
            assertHungUp(server);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"GET", "POST"})
    void aResetIsInDoubtAndNothingIsResent(String method) throws Exception {
        try (var server = new RawServer(socket -> {
            readHead(socket);
            socket.setSoLinger(true, 0);
            socket.close();
        })) {
            var request = new Request(method, post("http", server).uri(), Map.of(), method.equals("GET") ? null : "");

            assertInDoubt(transport.send(request, LONG), Stage.WAIT, false);
            assertThat(server.connections()).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "https"})
    void aDrippingBodyIsCutOff(String scheme) throws Exception {
        try (var server = server(scheme, socket -> {
            answering("HTTP/1.1 200 OK\r\nContent-Length: 100000\r\n\r\n").handle(socket);
            while (true) {
                write(socket, "x");
                pause(50);
            }
        })) {
            assertInDoubt(transport.send(post(scheme, server), SHORT), Stage.READ, true);
            assertHungUp(server);
        }
    }

    @Test
    void aBodyThatEndsEarlyIsInDoubt() throws Exception {
        try (var server = new RawServer(socket -> {
            answering("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n{}").handle(socket);
            socket.close();
        })) {
            assertInDoubt(transport.send(post("http", server), LONG), Stage.READ, false);
        }
    }

    @Test
    void anEndlessBodyIsCutOffAtTheCap() throws Exception {
        try (var server = new RawServer(socket -> {
            answering("HTTP/1.1 200 OK\r\n\r\n").handle(socket);
            while (true) {
                write(socket, "x".repeat(8192));
            }
        })) {
            Exchange exchange = transport.send(post("http", server), LONG);

            assertThat(exchange).isEqualTo(new Exchange.Broken(Stage.READ, false, "ResponseTooLargeException"));
            assertHungUp(server);
        }
    }

    @Test
    void aResponseThatIsNotHttpIsNeverQuoted() throws Exception {
        try (var server = new RawServer(answering("HTTP/1.1 tok_secret\r\n\r\n"))) {
            Exchange exchange = transport.send(post("http", server), SHORT);

            assertThat(((Exchange.Broken) exchange).stage().mayHaveSent()).isTrue();
            assertThat(exchange.toString()).doesNotContain("tok_secret");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 307, 308, 401, 429, 503})
    void noStatusLeadsToASecondRequest(int status) throws Exception {
        String headers =
                "Location: /elsewhere\r\nRetry-After: 1\r\nWWW-Authenticate: Basic realm=x\r\nConnection: close";
        try (var server =
                new RawServer(answering("HTTP/1.1 " + status + " X\r\n" + headers + "\r\nContent-Length: 0\r\n\r\n"))) {
            assertThat(((Exchange.Response) transport.send(post("http", server), LONG)).status())
                    .isEqualTo(status);
            assertThat(server.connections()).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "https"})
    void aConnectionIsReusedUntilThePeerClosesIt(String scheme) throws Exception {
        try (var server = server(scheme, socket -> {
            answering(OK).handle(socket);
            answering(OK).handle(socket);
            socket.close();
        })) {
            transport.send(post(scheme, server), LONG);
            transport.send(post(scheme, server), LONG);
            assertThat(server.connections()).isOne();
            assertHungUp(server);
            pause(400);

            assertThat(transport.send(post(scheme, server), LONG)).isInstanceOf(Exchange.Response.class);
            assertThat(server.connections()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7                             | PT7S
            Tue, 01 Jan 2030 00:01:30 GMT | PT90S
            99999999999999999999          | PT24H
            Mon, 31 Dec 2029 00:00:00 GMT |
            0                             |
            -5                            |
            soon                          |
            """)
    void readsRetryAfter(String header, Duration expected) throws Exception {
        try (var server = new RawServer(
                answering("HTTP/1.1 429 X\r\nRetry-After: " + header + "\r\nContent-Length: 0\r\n\r\n"))) {
            assertThat(((Exchange.Response) transport.send(post("http", server), LONG)).retryAfter())
                    .isEqualTo(expected);
        }
    }

    private static Transport transport(DnsResolver dns, Duration connectTimeout) {
        return new Transport(
                2, connectTimeout, CLOCK, OutboundProxy.NONE, new ClientTls(new DefaultClientTlsStrategy(tls)), dns);
    }

    /** Takes this long to find that there is no such host. */
    private static DnsResolver resolver(long millis) {
        return new SystemDefaultDnsResolver() {
            @Override
            public InetAddress[] resolve(String host) throws UnknownHostException {
                pause(millis);
                throw new UnknownHostException(host);
            }
        };
    }

    private static RawServer server(String scheme, RawServer.Handler handler) {
        return scheme.equals("https") ? new RawServer(tls.getServerSocketFactory(), handler) : new RawServer(handler);
    }

    private static RawServer.Handler answering(String response) {
        return socket -> {
            readHead(socket);
            write(socket, response);
        };
    }

    private static void listen(Socket socket) throws IOException {
        socket.getInputStream().transferTo(OutputStream.nullOutputStream());
    }

    private static Request post(String scheme, RawServer server) {
        return Request.post(URI.create(scheme + "://127.0.0.1:" + server.port() + "/charges"), Map.of(), "");
    }

    private static void assertHungUp(RawServer server) {
        eventually(() -> assertThat(server.ended()).isOne());
    }

    private static void assertUnsent(Exchange exchange, Stage stage, boolean timedOut) {
        assertThat(exchange).extracting("stage", "timedOut").containsExactly(stage, timedOut);
        assertThat(stage.mayHaveSent()).isFalse();
    }

    private static void assertInDoubt(Exchange exchange, Stage stage, boolean timedOut) {
        assertThat(exchange).extracting("stage", "timedOut").containsExactly(stage, timedOut);
        assertThat(stage.mayHaveSent()).isTrue();
    }
}
