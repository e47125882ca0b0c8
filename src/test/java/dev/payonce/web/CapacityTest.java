package dev.payonce.web;

import static dev.payonce.testing.Waits.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.RawServer;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits that keep any load within the heap. {@code bench/run flood} tries them on real small heaps. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CapacityTest {

    private static final int CONNECTIONS = 64;

    /** Of the 56 places to wait, what one client and provider may have. */
    private static final int HELD = 54;

    private static final String PROBE = "GET /actuator/health/liveness HTTP/1.1\r\nHost: test\r\n\r\n";

    @AutoClose
    static final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    static final Service service = new Service(new Settings(TestDatabase.create())
            .provider(acme, "timeout=30s")
            .with("server.tomcat.max-connections", CONNECTIONS));

    private final Api api = service.api();

    @ParameterizedTest
    @CsvSource({"64, 100, 88", "256, 1024, 896", "512, 2662, 2330", "1024, 5939, 5197", "65536, 20000, 17500"})
    void theLimitsFollowTheHeap(long megabytes, int connections, int held) {
        Capacity capacity = Capacity.ofHeap(megabytes << 20);

        assertThat(capacity.connections()).isEqualTo(connections);
        assertThat(capacity.held()).isEqualTo(held);
    }

    @Test
    @Order(1) // before the others leave connections behind
    void waitingRequestsLeaveConnectionsForTheRest() {
        String token = Api.token("tok");
        var gate = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        var seated = Together.start(() -> Together.race(HELD, i -> api.pay(Api.payment("acme", token))));
        acme.awaitCalls(token, "charge", HELD);

        assertThat(api.pay(Api.payment("acme", token)).gist()).isEqualTo("202 PENDING");
        assertThat(api.get("/v1/payments").status()).isEqualTo(200);

        gate.countDown();
        assertThat(seated.join()).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED");
        eventually(() -> assertThat(acme.standing(token)).isEqualTo(HELD + 1));
    }

    @Test
    void idleAndWaitingConnectionsTogetherNeverKeepOutAProbe() throws IOException {
        String token = Api.token("tok");
        var gate = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        String id = api.start(Api.payment("acme", token));
        var sockets = new ArrayList<Socket>();
        try {
            for (int i = 0; i < 2 * CONNECTIONS; i++) {
                assertThat(status(send(PROBE, sockets))).isEqualTo("200");
            }
            String read = "GET /v1/payments/" + id + " HTTP/1.1\r\nHost: test\r\nPrefer: wait=60\r\nAuthorization: "
                    + Api.bearer("shop") + "\r\n\r\n";
            for (int i = 0; i < CONNECTIONS / 2; i++) {
                send(read, sockets);
            }

            assertThat(status(send(PROBE, sockets))).isEqualTo("200");
        } finally {
            gate.countDown();
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    @Test
    void largeBodiesShareTheirMemoryAndSmallOnesNeedNone() throws IOException {
        var limits = new Upload.Limits(4096, 64_000, new Semaphore(1), new Semaphore(60_000));
        try (var first = new Upload(limits)) {
            assertThat(read(first, 64_000)).hasSize(64_000);

            assertThatThrownBy(() -> read(new Upload(limits), 10_000)).hasMessageContaining("large requests");
            assertThatThrownBy(() -> read(new Upload(limits), 64_001)).hasMessageContaining("is over");
            assertThat(read(new Upload(limits), 4096)).hasSize(4096);
        }
        assertThat(limits.memory().availablePermits()).isEqualTo(60_000);
        assertThat(limits.places().availablePermits()).isEqualTo(1);
    }

    @Test
    void aLargeBodysMemoryIsFreedHoweverItsRequestEnds() {
        String megabyte = " ".repeat(1_000_000);
        for (int i = 0; i < 5; i++) {
            assertThat(api.post("/v1/webhooks/acme", megabyte).status()).isEqualTo(401);
            assertThat(api.post("/v1/webhooks/acme", megabyte + megabyte).status())
                    .isEqualTo(413);
        }
    }

    private Socket send(String request, List<Socket> opened) throws IOException {
        var socket = new Socket(InetAddress.getLoopbackAddress(), api.port());
        opened.add(socket);
        socket.setSoTimeout(20_000); // shorter than any wait or call here
        RawServer.write(socket, request);
        return socket;
    }

    private static String status(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9);
    }

    private static byte[] read(Upload upload, int size) throws IOException {
        return upload.read(new ByteArrayInputStream(new byte[size]), -1);
    }
}
