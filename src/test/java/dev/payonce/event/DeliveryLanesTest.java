package dev.payonce.event;

import static dev.payonce.testing.Waits.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Rule 14: events that an endpoint does not take hold up no others. Each test has a client of its own. The timeout is ten
 * minutes, so an event that waited behind the others would not arrive while the test runs.
 */
@Execution(ExecutionMode.CONCURRENT)
class DeliveryLanesTest {

    private static final String FAILED = "payment.failed";
    private static final String SUCCEEDED = "payment.succeeded";

    private static final TestDatabase database = TestDatabase.create();
    private static final FakeProvider acme = new FakeProvider("acme");
    private static final ExecutorService threads = Executors.newCachedThreadPool();
    private static final CompletableFuture<Void> lastTestEnded = new CompletableFuture<>();
    private static final CompletableFuture<Void> rowLocked = new CompletableFuture<>();
    /** Each as the client's name and the body. */
    private static final Queue<String> requests = new ConcurrentLinkedQueue<>();

    private static HttpServer endpoint;
    private static Service service;

    @BeforeAll
    static void start() throws IOException {
        endpoint = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000);
        endpoint.setExecutor(threads);
        endpoint.createContext("/", DeliveryLanesTest::serve);
        endpoint.start();
        var settings = new Settings(database).provider(acme, "timeout=30s");
        for (String client : List.of(
                "picky",
                "refusing",
                "crashing",
                "hanging",
                "stuck",
                "later",
                "backlog",
                "straggler",
                "locked",
                "bulk")) {
            String prefix = "payonce.clients." + client;
            settings.with(prefix + ".api-keys", Settings.apiKey(client))
                    .with(
                            prefix + ".webhook.url",
                            "http://127.0.0.1:" + endpoint.getAddress().getPort() + "/" + client)
                    .with(prefix + ".webhook.secret", FakeProvider.SECRET)
                    .with(prefix + ".webhook.initial-delay", "2s")
                    .with(prefix + ".webhook.timeout", "10m");
        }
        service = new Service(settings);
    }

    @AfterAll
    static void stop() {
        lastTestEnded.complete(null);
        rowLocked.complete(null);
        service.close();
        endpoint.stop(0);
        threads.shutdown();
        acme.close();
    }

    @Test
    void fiftyRefusedDeclinesDoNotHoldUpASuccess() {
        Together.race(50, i -> pay("picky", "decline"));
        awaitRequests("picky", FAILED, 5);

        awaitRequests("picky", pay("picky", "tok"), 1);
    }

    @Test
    void refusedEventsDoNotHoldUpOneOfTheSameTypeAmongThem() {
        add("refusing", SUCCEEDED, "refuse", 50);
        add("refusing", SUCCEEDED, "accept", 1);
        add("refusing", SUCCEEDED, "refuse", 50);

        awaitDelivered("refusing", 1);
    }

    @Test
    void eventsThatGet500DoNotHoldUpANewOneOfTheSameType() {
        add("crashing", SUCCEEDED, "crash", 50);
        awaitRequests("crashing", "crash", 5);

        add("crashing", SUCCEEDED, "accept", 1);

        awaitDelivered("crashing", 1);
    }

    @Test
    void aTypeThatHangsWithEveryPlaceTakenDoesNotHoldUpAnother() {
        add("hanging", FAILED, "accept", 10);
        awaitDelivered("hanging", 10);
        add("hanging", FAILED, "hang", 200);
        awaitRequests("hanging", "hang", DeliveryThrottle.MAX_IN_FLIGHT);

        add("hanging", SUCCEEDED, "accept", 100);

        awaitDelivered("hanging", 110);
    }

    @Test
    void eventsThatHangDoNotHoldUpANewOneOfTheSameType() {
        add("stuck", SUCCEEDED, "hang", 50);
        awaitRequests("stuck", "hang", 5);

        add("stuck", SUCCEEDED, "accept", 1);

        awaitDelivered("stuck", 1);
    }

    @Test
    void retryAfterHoldsOnlyItsOwnType() {
        add("later", FAILED, "later", 1);
        eventually(() -> assertThat(count("later", "last_error = 'HTTP 429'")).isOne());
        add("later", FAILED, "accept", 1);

        add("later", SUCCEEDED, "accept", 20);

        eventually(() -> assertThat(count("later", "delivery = 'DELIVERED' and type = 'payment.succeeded'"))
                .isEqualTo(20));
        assertThat(count("later", "attempts = 0")).isOne();
    }

    @Test
    void aBacklogOfRetriesDoesNotHoldUpNewEvents() {
        database.jdbc().sql("""
                insert into event (created_at, queued_at, deliver_at, attempts, last_error, id, client, type, delivery, body)
                select now(), now(), now() - interval '1 hour', 3, 'HTTP 500', 'evt_' || n, 'backlog', ?, 'PENDING', 'hang'
                from generate_series(1, 5000) n""").param(SUCCEEDED).update();
        awaitRequests("backlog", "hang", 1);

        add("backlog", SUCCEEDED, "accept", 100);

        awaitDelivered("backlog", 100);
    }

    @Test
    void oneSlowDeliveryDoesNotHoldUpThoseClaimedWithItOrAfterIt() {
        add("straggler", SUCCEEDED, "hang", 1);
        add("straggler", SUCCEEDED, "accept", 200);

        awaitDelivered("straggler", 200);
    }

    @Test
    void aLockedRowHoldsUpNoOtherAndItsResultIsStoredLater() throws Exception {
        add("locked", SUCCEEDED, "wait", 1);
        awaitRequests("locked", "wait", 1);
        try (Connection connection = database.dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("begin; select from event where client = 'locked' for update");
            rowLocked.complete(null);

            add("locked", SUCCEEDED, "accept", 20);

            awaitDelivered("locked", 20);
        }
        awaitDelivered("locked", 21);
        assertThat(requests("locked", "wait")).isOne();
    }

    @Test
    void aHealthyEndpointGetsEachEventOnceAndTheyShareCommits() {
        add("bulk", SUCCEEDED, "accept", 300);
        add("bulk", FAILED, "accept", 300);

        awaitDelivered("bulk", 600);

        assertThat(requests("bulk", "accept")).isEqualTo(600);
        assertThat(database.jdbc()
                        .sql("select count(distinct xmin::text) from event where client = 'bulk'")
                        .query(Integer.class)
                        .single())
                .isLessThan(150);
    }

    /** A made-up event's body says what to answer. Of real events, it refuses {@code payment.failed}. */
    private static void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            requests.add(exchange.getRequestURI().getPath().substring(1) + " " + body);
            switch (body) {
                case "hang" -> lastTestEnded.join();
                case "wait" -> rowLocked.join();
                case "later" -> exchange.getResponseHeaders().add("Retry-After", "3600");
                default -> {}
            }
            int status = switch (body) {
                case "refuse" -> 400;
                case "crash" -> 500;
                case "later" -> 429;
                default -> body.contains(FAILED) ? 400 : 200;
            };
            exchange.sendResponseHeaders(status, -1);
        }
    }

    private static String pay(String client, String token) {
        return service.api()
                .pay(Api.payment("acme", Api.token(token)), "Authorization", Api.bearer(client))
                .id();
    }

    private static void add(String client, String type, String body, int count) {
        database.jdbc().sql("""
                insert into event (created_at, queued_at, deliver_at, id, client, type, delivery, body)
                select now(), now(), now(), 'evt_' || gen_random_uuid(), ?, ?, 'PENDING', ? from generate_series(1, ?)""").params(client, type, body, count).update();
    }

    private static void awaitDelivered(String client, int count) {
        eventually(() -> assertThat(count(client, "delivery = 'DELIVERED'")).isEqualTo(count));
    }

    private static int count(String client, String condition) {
        return database.jdbc()
                .sql("select count(*) from event where client = ? and " + condition)
                .param(client)
                .query(Integer.class)
                .single();
    }

    private static void awaitRequests(String client, String text, int least) {
        eventually(() -> assertThat(requests(client, text)).isGreaterThanOrEqualTo(least));
    }

    private static long requests(String client, String text) {
        return requests.stream()
                .filter(request -> request.startsWith(client + " ") && request.indexOf(text, client.length()) >= 0)
                .count();
    }
}
