package dev.payonce.engine;

import static dev.payonce.testing.FakeProvider.after;
import static dev.payonce.testing.FakeProvider.first;
import static dev.payonce.testing.FakeProvider.status;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Timelines;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.testing.Api;
import dev.payonce.testing.DatabaseProxy;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import dev.payonce.timeline.TimelineEntry;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Instances on one database, whose clock is three hours behind theirs. The instance {@code a} reaches it through a proxy.
 * The tests run in order, because they share the instances' starts and stops.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FleetTest {

    private static final Duration SKEW = Duration.ofHours(-3);

    /** The limit is 5 s; the rest is for a loaded machine, and is well short of the 60 s that these clients would wait. */
    private static final Duration PROMPTLY = Duration.ofSeconds(15);

    private static final TestDatabase database = TestDatabase.create().withClockShifted(SKEW);
    private static final FakeProvider acme = new FakeProvider("acme");
    private static final FakeProvider reverting = new FakeProvider("reverting");
    private static final FakeProvider patient = new FakeProvider("patient");
    private static final DatabaseProxy line = new DatabaseProxy(database);

    private static Service a;
    private static Service b;

    private final String token = Api.token("tok");
    private final String[] key = {"Idempotency-Key", token, "Prefer", "wait=60"};
    private final CountDownLatch gate = new CountDownLatch(1);

    @AfterEach
    void heal() {
        gate.countDown();
        line.restore();
        awaitReadiness(200);
    }

    @AfterAll
    static void stop() throws IOException {
        Stream.of(a, b).filter(Objects::nonNull).forEach(Service::close);
        List.of(acme, reverting, patient).forEach(FakeProvider::close);
        line.close();
    }

    @Test
    @Order(1)
    void aStopLosesNoResultAndTheNextStartGoesOnWithTheReverts() {
        String doubted = Api.token("tok");
        String pending = Api.token("pending");
        String revertedId;
        try (var stopping = start(database)) {
            Api api = stopping.api();
            patient.on(token, "charge", after(gate, FakeProvider.Call::answer));
            var inFlight = Together.start(() -> api.pay(Api.payment("patient", token), key));
            var waiting = Together.start(() -> api.pay(Api.payment("patient", pending), "Prefer", "wait=60"));
            reverting
                    .on(doubted, "charge", FakeProvider.FAILS_AFTER_EXECUTING)
                    .on(doubted, "revert", first(after(gate, status(500))));
            revertedId = api.start(Api.payment("reverting", doubted));
            patient.awaitCalls(token, "charge", 1);
            patient.awaitCalls(pending, "charge", 1);
            reverting.awaitCalls(doubted, "revert", 1);
            Shutdown shutdown = stopping.bean(Shutdown.class);

            var stopped = Together.start(Executors.callable(stopping::close));
            eventually(() -> assertThat(shutdown.isRunning()).isFalse());
            assertThat(api.pay(Api.payment("patient", token)).gist()).isEqualTo("503 overloaded");
            gate.countDown();
            stopped.join();

            assertThat(inFlight.join().gist()).isEqualTo("201 SUCCEEDED");
            assertThat(waiting.join().gist()).isEqualTo("202 PENDING");
            assertThat(reverting.calls(doubted, "revert")).hasSize(1);
        } finally {
            a = start(line.database());
        }

        assertThat(a.api().reaches(revertedId, "FAILED").text("failure/code")).isEqualTo("reverted");
        assertThat(reverting.standing(doubted)).isZero();
        assertThat(a.api().pay(Api.payment("patient", token), key).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(patient.calls(token, "*")).hasSize(1);
    }

    @Test
    @Order(2)
    void timeIsTheDatabases() {
        var reply = a.api().pay(Api.payment("patient", token), key);

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(Duration.between(Instant.now(), Instant.parse(reply.text("created_at"))))
                .isCloseTo(SKEW, Duration.ofMinutes(1));
    }

    @ParameterizedTest
    @Order(3)
    @ValueSource(strings = {"down", "silent", "read-only"})
    void withoutADatabaseNothingIsSentOrLost(String outage) throws IOException {
        Api api = a.api();
        String unsent = Api.token("tok");
        patient.on(token, "charge", after(gate, FakeProvider.Call::answer));
        var inFlight = Together.start(() -> api.pay(Api.payment("patient", token), key));
        patient.awaitCalls(token, "charge", 1);

        try {
            switch (outage) {
                case "down" -> line.cut();
                case "silent" -> line.silence();
                default -> setReadOnly(true);
            }
            gate.countDown();
            var refused = Together.start(() -> Together.race(
                    15, i -> api.pay(Api.payment("patient", unsent), "Idempotency-Key", unsent, "Prefer", "wait=60")));

            assertThat(inFlight)
                    .succeedsWithin(PROMPTLY)
                    .extracting(Api.Reply::gist)
                    .isEqualTo("202 PENDING");
            assertThat(refused).succeedsWithin(PROMPTLY);
            assertThat(refused.join()).allSatisfy(reply -> {
                assertThat(reply.gist()).isEqualTo("503 database_unavailable");
                assertThat(reply.header("Retry-After")).isNotEmpty();
            });
            awaitReadiness(503);
            assertThat(api.get("/actuator/health/liveness").status()).isEqualTo(200);
            assertThat(patient.calls(unsent, "*")).isEmpty();
        } finally {
            line.restore();
            if (outage.equals("read-only")) {
                setReadOnly(false);
            }
        }

        awaitReadiness(200);
        api.reaches(inFlight.join().id(), "SUCCEEDED");
        assertThat(patient.standing(token)).isOne();
        eventually(() -> assertThat(api.pay(Api.payment("patient", token + "_next"), "Idempotency-Key", token + "_next")
                        .gist())
                .isEqualTo("201 SUCCEEDED"));
    }

    @Test
    @Order(4)
    void racingDuplicatesOnTwoInstancesMakeOneCharge() {
        b = start(database);
        List<Api> both = List.of(a.api(), b.api());
        String order = Api.token("tok");

        var repeats = Together.race(16, i -> both.get(i % 2).pay(Api.payment("patient", token), key));
        var rivals = Together.race(
                16, i -> both.get(i % 2).pay(Api.payment("patient", order).put("order_id", order)));
        var refunds = Together.race(
                16, i -> both.get(i % 2).post(repeats.get(0).header("Location") + "/refunds", "{\"amount\": 600}"));

        assertThat(repeats).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED");
        assertThat(patient.calls(token, "charge")).hasSize(1);
        assertThat(rivals).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED", "409 duplicate_order");
        assertThat(patient.standing(order)).isOne();
        assertThat(refunds).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED", "409 not_allowed");
        assertThat(patient.entries(token, "refunds")).hasSize(3);
    }

    @Test
    @Order(5)
    void retryAfterHoldsTheOtherInstanceToo() {
        patient.on(token, "charge", first(status(429, "Retry-After", "2")));
        Provider there = b.bean(Providers.class).get("patient");

        String id = a.api().start(Api.payment("patient", token));

        eventually(() -> assertThat(there.heldUntil()).isAfter(Instant.EPOCH));
        assertThat(b.api().get("/v1/payments/" + id, "Prefer", "wait=60").gist())
                .isEqualTo("200 SUCCEEDED");
    }

    /** To the database, an instance whose line is cut is as dead as a killed one, and then comes back as a frozen one would. */
    @Test
    @Order(6)
    void aLostInstancesWorkIsTakenOverAndItsLateResultRefused() {
        acme.on(token, "charge", first(call -> {
            line.cut();
            call.reply(400, "{}");
        }));
        String id = a.api().pay(Api.payment("acme", token), key).id();

        b.api().reaches(id, "SUCCEEDED");
        line.restore();

        eventually(() -> assertThat(timeline(id))
                .extracting(entry -> entry.call().outcome())
                .containsExactly("lost", "answered", "rejected"));
        assertThat(timeline(id).get(2).note()).contains("was not used");
        assertThat(b.api().get("/v1/payments/" + id).gist()).isEqualTo("200 SUCCEEDED");
        assertThat(acme.standing(token)).isOne();
    }

    private static Service start(TestDatabase reached) {
        return new Service(new Settings(reached)
                .provider(acme, "timeout=2s")
                .provider(patient, "timeout=30s", "poll.initial-delay=1h", "poll.max-delay=2h")
                .provider(reverting, "timeout=30s", "on-timeout=revert"));
    }

    private static List<TimelineEntry> timeline(String id) {
        Operation row = b.stored(id);
        return b.bean(Timelines.class).of(List.of(row)).stream()
                .map(Timelines.Item::entry)
                .toList();
    }

    private static void awaitReadiness(int status) {
        a.api().until("/actuator/health/readiness", reply -> reply.status() == status);
    }

    /** As when a primary is demoted. Going back leaves the read-only sessions open, for the service to get rid of. */
    private static void setReadOnly(boolean readOnly) {
        JdbcClient server = new TestDatabase(database.host(), database.port(), "postgres").jdbc();
        server.sql("alter database " + database.name() + " set default_transaction_read_only = " + readOnly)
                .update();
        if (readOnly) {
            server.sql("select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ?")
                    .param(database.name())
                    .query()
                    .listOfRows();
        }
    }
}
