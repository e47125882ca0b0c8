package dev.payonce.gap;

import static dev.payonce.testing.Waits.eventually;
import static dev.payonce.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.DatabaseProxy;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;

/** A real standby is promoted under instances that stay up. */
@Execution(ExecutionMode.CONCURRENT)
class FailoverTest {

    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    private final StrictProvider strict = new StrictProvider();
    private final FeedReader reader = new FeedReader();

    @AfterEach
    void stopProvider() {
        strict.close();
    }

    @Test
    void aStandbyThatLaggedDoublesNothingAndSomeoneIsTold() throws Exception {
        try (Postgres primary = Postgres.create();
                var replication = new DatabaseProxy(primary.database());
                Postgres standby = primary.standby(replication.database().port());
                var service = new Service(settings(primary, standby))) {
            Api api = service.api();
            api.until("/v1/ops/alerts", alerts -> alerts.each("type").contains("asynchronous_replication"), ADMIN);
            String refunded = api.pay(Api.payment("strict", "refunded")).id();
            // The standby has this charge as in flight, and never learns that its client was told of its success.
            var gate = new CountDownLatch(1);
            strict.provider.on("in_flight", "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
            String inFlight = api.start(Api.payment("strict", "in_flight"));
            strict.provider.awaitCalls("in_flight", "charge", 1);
            standby.awaitReplayOf(primary);

            replication.cut();
            gate.countDown();
            api.reaches(inFlight, "SUCCEEDED");
            String repeated = pay(api, "repeated", "key-1").id();
            pay(api, "paid_again", "key-2").id();
            assertThat(refund(api, refunded, "key-3", "{}").gist()).isEqualTo("201 SUCCEEDED");
            assertThat(reader.read(api)).hasSize(5);
            primary.crash();
            standby.promote();

            // A reader that was ahead of the standby is neither refused nor made to skip.
            var heard = new ArrayList<JsonNode>(reader.read(api));
            eventually(() -> assertThat(alerts(api)).contains("history_gap"));
            String second = pay(api, "paid_again", "key-4").id();
            api.reaches(second, "SUCCEEDED");
            api.reaches(inFlight, "SUCCEEDED");
            heard.addAll(reader.read(api));
            assertThat(heard)
                    .filteredOn(event -> event.path("type").asString().equals("payment.succeeded"))
                    .extracting(event -> event.at("/data/id").asString())
                    .contains(inFlight, second);

            // The provider sends its webhooks again.
            Stream.of("repeated", "paid_again")
                    .flatMap(token -> strict.provider.entries(token, "charge").stream())
                    .forEach(charge -> strict.provider.notify(api, charge));
            strict.notifyRefund(api, "refunded");
            assertThat(api.get("/v1/ops/unknown-references", ADMIN).each("kind"))
                    .containsExactly("refund", "charge", "charge");
            assertThat(refund(api, refunded, "key-5", "{}").gist()).isEqualTo("409 not_allowed");

            assertThat(pay(api, "repeated", "key-1").id()).isEqualTo(repeated);
            api.reaches(repeated, "SUCCEEDED");
            api.reaches(
                    refunded + "/refunds/"
                            + refund(api, refunded, "key-3", "{}").id(),
                    "SUCCEEDED");
            assertThat(pay(api, "paid_again", "key-2").gist()).isEqualTo("409 duplicate_order");

            assertThat(strict.movements("repeated")).containsExactly("charge");
            assertThat(strict.movements("refunded")).containsExactly("charge", "refunds");
            assertThat(strict.provider.calls("in_flight", "charge")).hasSize(1);
            assertThat(strict.provider.standing("in_flight")).isOne();
            assertThat(api.get("/v1/payments/" + refunded).text("amount_refunded"))
                    .isEqualTo("1999");

            // Only the charge whose order was paid again is left, and its customer is owed money.
            String left = api.until(
                            "/v1/ops/unknown-references",
                            reply -> reply.each("reference").size() == 1,
                            ADMIN)
                    .text("data/0/reference");
            assertThat(left)
                    .isEqualTo(strict.provider.calls("paid_again", "charge").get(0).reference);
            assertThat(api.get("/actuator/prometheus", ADMIN).body()).contains("payonce_open_gaps 1.0");

            String close = "/v1/ops/gaps/" + api.get("/v1/ops/gaps", ADMIN).text("data/0/id") + "/close";
            assertThat(api.post(close, "{\"reason\":\"x\"}", "Authorization", Api.basic("viewer"))
                            .status())
                    .isEqualTo(403);
            assertThat(api.post(close, "{}", ADMIN).status()).isEqualTo(400);
            var closed = api.post(close, "{\"reason\":\"Compared\"}", ADMIN);
            assertThat(closed.text("closed_by") + " " + closed.text("reason")).isEqualTo("admin Compared");
            assertThat(api.post(close, "{\"reason\":\"Again\"}", ADMIN).gist()).isEqualTo("409 not_allowed");
            eventually(
                    () -> assertThat(alerts(api)).contains("unknown_references").doesNotContain("history_gap"));
        }
    }

    /** Four clients pay all along, and the standby misses 120 payments: 3 s of lag at 40 a second. */
    @Test
    void aFailoverThatLosesCommitsUnderLoadRevertsAndDoublesNothing() throws Exception {
        var threads = Executors.newCachedThreadPool();
        try (Postgres primary = Postgres.create();
                var replication = new DatabaseProxy(primary.database());
                Postgres standby = primary.standby(replication.database().port());
                var service = new Service(settings(primary, standby))) {
            Api api = service.api();
            Map<String, String> paid = new ConcurrentHashMap<>();
            var going = new AtomicBoolean(true);
            strict.provider.on("*", "charge", call -> {
                pause(40); // so that the standby is left with calls in flight
                call.answer();
            });
            standby.awaitReplayOf(primary);
            var clients = Stream.generate(() -> CompletableFuture.runAsync(() -> keepPaying(api, going, paid), threads))
                    .limit(4)
                    .toList();
            eventually(() -> assertThat(paid).hasSizeGreaterThan(20));

            replication.cut();
            int replicated = paid.size();
            eventually(() -> assertThat(paid).hasSizeGreaterThan(replicated + 120));
            Map<String, String> told = new HashMap<>();
            reader.read(api)
                    .forEach(event -> told.put(
                            event.at("/data/id").asString(), event.path("id").asString()));
            primary.crash();
            standby.promote();
            int before = paid.size();
            eventually(() -> assertThat(paid).hasSizeGreaterThan(before + 20));
            going.set(false);
            clients.forEach(CompletableFuture::join);

            paid.forEach((token, id) -> assertThat(api.pay(
                                    Api.payment("strict", token).put("order_id", token),
                                    "Idempotency-Key",
                                    token,
                                    "Prefer",
                                    "wait=0")
                            .id())
                    .isEqualTo(id));
            paid.forEach((token, id) -> {
                String status = api.until(
                                "/v1/payments/" + id,
                                reply -> reply.text("status").matches("SUCCEEDED|FAILED"))
                        .text("status");
                assertThat(strict.provider.standing(token))
                        .isEqualTo(status.equals("SUCCEEDED") || told.containsKey(id) ? 1 : 0);
                assertThat(strict.provider.calls(token, "charge")).hasSizeLessThan(2);
            });
            var heard = new HashSet<>(told.keySet());
            for (JsonNode event : reader.read(api)) {
                String id = event.at("/data/id").asString();
                heard.add(id);
                assertThat(told.getOrDefault(id, event.path("id").asString()))
                        .isEqualTo(event.path("id").asString());
            }
            assertThat(heard).containsAll(paid.values());
            assertThat(alerts(api)).contains("history_gap");
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aSynchronousFailoverUnderLoadLeavesNoGap() throws Exception {
        var threads = Executors.newCachedThreadPool();
        try (Postgres primary = Postgres.create();
                Postgres standby = primary.synchronousStandby();
                var first = new Service(settings(primary, standby));
                var second = new Service(settings(primary, standby))) {
            Map<String, String> paid = new ConcurrentHashMap<>();
            var going = new AtomicBoolean(true);
            var clients = Stream.of(first, second, first, second)
                    .map(service -> CompletableFuture.runAsync(() -> keepPaying(service.api(), going, paid), threads))
                    .toList();
            eventually(() -> assertThat(paid).hasSizeGreaterThan(20));
            assertThat(first.api().get("/v1/ops/alerts", ADMIN).each("type"))
                    .doesNotContain("asynchronous_replication");

            primary.crash();
            standby.promote();
            int before = paid.size();
            eventually(() -> assertThat(paid).hasSizeGreaterThan(before + 20));
            going.set(false);
            clients.forEach(CompletableFuture::join);

            Api api = first.api();
            paid.forEach((token, id) -> {
                // A call that was committed at the crash, and never made, fails once that is certain.
                String status = api.until(
                                "/v1/payments/" + id,
                                reply -> reply.text("status").matches("SUCCEEDED|FAILED"))
                        .text("status");
                assertThat(strict.provider.standing(token)).isEqualTo(status.equals("SUCCEEDED") ? 1 : 0);
                assertThat(strict.provider.calls(token, "charge")).hasSizeLessThan(2);
            });
            assertThat(api.get("/v1/ops/gaps", ADMIN).each("id")).isEmpty();
            assertThat(pay(api, "afterwards", "afterwards").gist()).isEqualTo("201 SUCCEEDED");
            assertThat(strict.provider.calls("afterwards", "lookup")).isEmpty();
        } finally {
            threads.shutdownNow();
        }
    }

    /** As a client should, it repeats a request under its key until that is taken. */
    private static void keepPaying(Api api, AtomicBoolean going, Map<String, String> paid) {
        while (going.get()) {
            String token = Api.token("tok");
            Api.Reply reply;
            do {
                pause(50);
                reply = pay(api, token, token);
            } while (reply.status() == 503);
            paid.put(token, reply.id());
        }
    }

    private Settings settings(Postgres primary, Postgres standby) {
        return Postgres.settings(primary, standby)
                .provider(strict.provider, "idempotent=false", "timeout=4s", "late-arrival-window=1s");
    }

    private static Api.Reply pay(Api api, String token, String key) {
        return api.pay(Api.payment("strict", token).put("order_id", token), "Idempotency-Key", key);
    }

    private static Api.Reply refund(Api api, String payment, String key, String body) {
        return api.post("/v1/payments/" + payment + "/refunds", body, "Idempotency-Key", key);
    }

    private static List<String> alerts(Api api) {
        return api.get("/v1/ops/alerts", ADMIN).each("type");
    }
}
