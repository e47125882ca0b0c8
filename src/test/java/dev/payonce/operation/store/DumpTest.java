package dev.payonce.operation.store;

import static dev.payonce.testing.Waits.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.audit.AuditLog;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.testing.Api;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.timeline.TimelineEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.JsonNode;

/** Today's code must open the database of every release, understand all of it, and finish its open operations. */
class DumpTest {

    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();

    static List<Path> dumps() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/dumps"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("dumps")
    void everyDocumentIsReadBackWhole(Path dump) throws Exception {
        Dumps.load(dump, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(rows().stream()
                        .map(row -> row.id().kind() + " " + row.status())
                        .distinct())
                .hasSize(Kind.values().length * Status.values().length);
        jdbc.sql("select * from operation").query(row -> {
            Operation read = Operations.read(row);
            assertKept(row.getString("progress"), read.state());
            assertKept(row.getString("request"), read.origin().request());
        });
        assertThat(jdbc.sql("select entry::text from timeline")
                        .query(String.class)
                        .list())
                .isNotEmpty()
                .allSatisfy(entry -> assertKept(entry, StoredJson.read(entry, TimelineEntry.class)));
    }

    @ParameterizedTest
    @MethodSource("dumps")
    void eachPaymentsMovementsAddUpToWhatItHasKept(Path dump) throws Exception {
        Dumps.load(dump, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(rows())
                .anyMatch(row -> row.state().contradiction() != null)
                .filteredOn(row -> row.id().isPayment())
                .anyMatch(payment -> payment.totals().refunded() > 0)
                .allSatisfy(payment -> assertThat(
                                jdbc.sql("select coalesce(sum(amount), 0) from movement where payment_id = ?")
                                        .param(payment.id().value())
                                        .query(Long.class)
                                        .single())
                        .isEqualTo(payment.captured() - payment.totals().refunded()));
    }

    @Test
    void theFirstReleasesRepairsAreInTheAuditLog() throws Exception {
        Dumps.load(Dumps.FIRST_RELEASE, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(new AuditLog(jdbc, TransactionOperations.withoutTransaction())
                        .list(AuditLog.Filter.ALL, null, 100)
                        .data())
                .filteredOn(action -> action.action().equals("reconcile"))
                .singleElement()
                .satisfies(action ->
                        assertThat(action.actor() + ": " + action.reason()).isEqualTo("admin: The customer called."))
                .satisfies(action -> assertThat(rows())
                        .map(row -> row.id().toString())
                        .contains(action.subject(), action.paymentId()));
    }

    @Test
    void theFirstReleasesPaymentsKeepTheFormatOfTheirRequests() throws Exception {
        Dumps.load(Dumps.FIRST_RELEASE, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(rows())
                .extracting(row -> row.origin()
                        .instruction(row.state(), row.state().provider())
                        .charge()
                        .checkout()
                        .format())
                .containsOnly(1);
    }

    @ParameterizedTest
    @MethodSource("dumps")
    void openOperationsAreFinishedTwoDaysLater(Path dump) throws Exception {
        Dumps.load(dump, database.dataSource());
        Instant made = jdbc.sql("select max(updated_at) from operation")
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
        database.withClockShifted(Duration.between(Instant.now(), made).plusDays(2));
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
        List<Operation> before = rows();
        List<String> events = jdbc.sql("select id from event where client = 'shop' order by seq")
                .query(String.class)
                .list();
        // Whatever was sent and is still open has gone through at the provider by now.
        Map<String, Boolean> stands = new ConcurrentHashMap<>();
        before.forEach(row -> stands.put(
                row.reference(),
                row.status().isFinal()
                        ? row.state().inEffect()
                        : row.state().provider().equals("acme")));

        try (var acme = new FakeProvider("acme").on("*", "*", call -> answer(call, stands));
                var paused = new FakeProvider("paused");
                var service = new Service(
                        new Settings(database).provider(acme).provider(paused).with("payonce.erasure.after", "1d"))) {
            eventually(() -> assertThat(rows())
                    .filteredOn(row -> !row.status().isFinal())
                    .extracting(row -> row.origin().request().paymentMethod())
                    .isEmpty());

            assertThat(rows())
                    .hasSameSizeAs(before)
                    .allSatisfy(row -> assertThat(row.state().inEffect())
                            .as(row.origin().request().paymentMethod())
                            .isEqualTo(stands.get(row.reference())));
            assertThat(acme.calls("*", "*")).extracting(call -> call.kind).isSubsetOf("lookup", "revert");
            assertThat(paused.calls("*", "*")).isEmpty();
            assertThat(service.api().get("/v1/events").each("id")).startsWith(events.toArray(String[]::new));
            eraseAll(service, before, dump);
            for (Operation row : before.stream()
                    .filter(row -> row.id().kind() == Kind.CHARGE)
                    .toList()) {
                var replay = service.api()
                        .pay(
                                StoredJson.write(row.origin().request()),
                                "Idempotency-Key",
                                row.origin().idempotencyKey(),
                                "Authorization",
                                Api.bearer(row.origin().client()));
                assertThat(replay.id() + " " + replay.header("Idempotent-Replayed"))
                        .isEqualTo(row.id() + " true");
            }
        }
    }

    /** The retention period takes those that have been quiet for a day, and an operator the rest. */
    private void eraseAll(Service service, List<Operation> before, Path dump) {
        var erasing = new Erasing(service);
        eventually(() -> assertThat(rows())
                .anyMatch(row -> row.origin().isErased() && row.id().kind() == Kind.REFUND));
        Instant today = service.bean(Clock.class).instant().minus(Duration.ofDays(1));
        assertThat(rows())
                .filteredOn(row ->
                        requireNonNull(row.state().result().finalizedAt()).isAfter(today)
                                || row.state().attention() != null)
                .isNotEmpty()
                .noneMatch(row -> row.origin().isErased());
        String[] texts = {
            "cus_", "Plätze", "seat", "Mozilla", "192.0.2.1", "shop.example", "bank.example", "The customer called"
        };
        assertThat(dump).content(UTF_8).contains(texts);

        before.stream()
                .filter(row -> row.id().isPayment())
                .map(row -> erasing.ask("payment_id", row.id().toString()))
                .toList()
                .forEach(erasure -> erasing.reaches(erasure, "done"));

        assertThat(erasing.columnsWith(texts)).isEmpty();
        assertThat(rows()).allMatch(row -> row.origin().isErased() && row.paymentMethod() == null);
    }

    private static void answer(FakeProvider.Call call, Map<String, Boolean> stands) throws IOException {
        if (call.kind.equals("revert")) {
            stands.put(call.reference, false);
        }
        String status = stands.get(call.reference) ? "succeeded" : call.kind.equals("revert") ? "reverted" : "declined";
        call.reply(
                200,
                Api.JSON
                        .createObjectNode()
                        .put("reference", call.reference)
                        .put("status", status)
                        .put("amount", 1999)
                        .put("currency", "EUR"));
    }

    private List<Operation> rows() {
        return jdbc.sql("select * from operation").query(Operations.ROW).list();
    }

    /** A later release may add members, but must lose none. */
    private static void assertKept(String stored, Object read) {
        assertContains(Api.JSON.readTree(StoredJson.write(read)), Api.JSON.readTree(stored));
    }

    private static void assertContains(JsonNode written, JsonNode stored) {
        if (stored.isObject()) {
            stored.properties().forEach(member -> assertContains(written.path(member.getKey()), member.getValue()));
        } else {
            assertThat(written).isEqualTo(stored);
        }
    }
}
