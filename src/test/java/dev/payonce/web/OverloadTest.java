package dev.payonce.web;

import static dev.payonce.testing.Waits.eventually;
import static dev.payonce.testing.Waits.pause;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.RawServer;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.apache.coyote.AbstractProtocol;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.boot.tomcat.TomcatWebServer;

/** Past each limit the answer comes at once. On platform threads, as on Java 17, where they are what runs out. */
@Execution(ExecutionMode.CONCURRENT)
class OverloadTest {

    private static final int THREADS = 70;

    @AutoClose
    static final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    static final Service service = new Service(new Settings(TestDatabase.create())
            .provider(acme, "timeout=30s")
            .with("spring.threads.virtual.enabled", false)
            .with("server.tomcat.threads.max", THREADS)
            .with("payonce.max-waiting", 3)
            .with("payonce.clients.other.rate-limit", 2));

    private final Api api = service.api();
    private final String token = Api.token("tok");

    @Test
    void pastTheLimitOnWaitingRequestsAreServedWithoutWaiting() {
        var gate = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        var seated = Together.start(() -> Together.race(3, i -> pay("Idempotency-Key", token + i)));
        acme.awaitCalls(token, "charge", 3);

        var placeless = pay();
        var replay = pay("Idempotency-Key", token + 0);
        var queued = pay("Prefer", "respond-async");

        assertThat(placeless.gist()).isEqualTo("202 PENDING");
        assertThat(replay.gist()).isEqualTo("202 PENDING");
        assertThat(api.get(queued.header("Location")).gist()).isEqualTo("200 PENDING");
        assertThat(api.get(queued.header("Location"), "Prefer", "wait=60").gist())
                .isEqualTo("200 PENDING");
        gate.countDown();
        assertThat(seated.join()).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED");
        assertThat(pay().gist()).isEqualTo("201 SUCCEEDED");
        eventually(() -> assertThat(acme.standing(token)).isEqualTo(6));
    }

    @Test
    void byDefaultTheHeapLimitsTheConnections() {
        var server = (TomcatWebServer) service.webServer();
        var protocol = (AbstractProtocol<?>) server.getTomcat().getConnector().getProtocolHandler();

        assertThat(protocol.getMaxConnections())
                .isEqualTo(Capacity.ofHeap(Runtime.getRuntime().maxMemory()).connections());
    }

    @Test
    void aClientPastItsRateGets429AndNobodyElseDoes() {
        var replies = Together.race(
                40, i -> api.get("/v1/payments", "Authorization", Api.bearer(i % 4 == 0 ? "shop" : "other")));

        assertThat(IntStream.range(0, 10).map(i -> replies.get(i * 4).status())).containsOnly(200);
        assertThat(replies)
                .filteredOn(reply -> reply.status() != 200)
                .isNotEmpty()
                .allSatisfy(reply -> assertThat(reply.gist() + " " + reply.header("Retry-After"))
                        .isEqualTo("429 rate_limited 1"));
        api.until("/v1/payments", reply -> reply.status() == 200, "Authorization", Api.bearer("other"));
    }

    /** Each returns only once the service has hung up on it, which is also when its thread is free. */
    @Test
    void moreSlowUploadsThanThreadsAreAllCutOff() {
        var stalled = Together.start(() -> upload("Content-Length: 60000", ""));
        var chunked = Together.start(() -> upload("Transfer-Encoding: chunked", "1\r\n \r\n"));
        var dripping = Together.start(() -> Together.race(THREADS + 10, i -> upload("Content-Length: 60000", " ")));

        assertThat(dripping).succeedsWithin(Api.PATIENCE);
        assertThat(dripping.join()).contains("408", "503");
        assertThat(stalled).succeedsWithin(Api.PATIENCE).isIn("408", "503");
        assertThat(chunked).succeedsWithin(Api.PATIENCE).isIn("408", "503");
        assertThat(api.get("/v1/payments").status()).isEqualTo(200);
    }

    /** Repeats while the test of uploads has taken every place for a body that is not there yet. */
    private Api.Reply pay(String... headers) {
        var reply = new AtomicReference<Api.Reply>();
        eventually(() -> {
            reply.set(api.pay(Api.payment("acme", token), headers));
            assertThat(reply.get().body()).doesNotContain("being uploaded");
        });
        return reply.get();
    }

    /** Sends a drip four times a second, whatever the answer, and returns the answer's status. */
    private String upload(String framing, String drip) {
        var answer = new StringBuilder();
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), api.port())) {
            RawServer.write(socket, "POST /v1/payments HTTP/1.1\r\nHost: test\r\n" + framing + "\r\n\r\n");
            while (true) {
                answer.append(new String(
                        socket.getInputStream()
                                .readNBytes(socket.getInputStream().available()),
                        UTF_8));
                RawServer.write(socket, answer.isEmpty() ? drip : drip.isEmpty() ? " " : drip);
                pause(250);
            }
        } catch (IOException hungUp) {
            return answer.isEmpty() ? "" : answer.substring(9, 12);
        }
    }
}
