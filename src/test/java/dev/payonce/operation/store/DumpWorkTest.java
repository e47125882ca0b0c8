package dev.payonce.operation.store;

import static dev.payonce.testing.Waits.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.dump.Transcript;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.report.Fetch;
import dev.payonce.report.FetchQueue;
import dev.payonce.testing.Api;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Two days after a release has stopped, today's code finishes the work that it left, and can erase all that it stored. */
class DumpWorkTest {

    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();

    /** The providers' books, by reference. */
    private final Map<String, Boolean> stands = new ConcurrentHashMap<>();

    private final Map<String, Long> amounts = new ConcurrentHashMap<>();

    @AutoClose
    final FakeProvider acme = new FakeProvider("acme").on("*", "*", this::answer);

    @AutoClose
    final FakeProvider backup = new FakeProvider("backup").on("*", "*", this::answer);

    @AutoClose
    final FakeProvider paused = new FakeProvider("paused");

    @ParameterizedTest
    @MethodSource("dev.payonce.testing.Dumps#all")
    void openWorkIsFinishedTwoDaysLater(Path dump) throws Exception {
        Dumps.loadAfter(Duration.ofDays(2), dump, database);
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
        List<Operation> before = rows();
        List<String> events = column("select id from event where client = 'shop' order by position = 0, position, seq");
        List<String> undetached = column("select payment_method from payment_method_token where detach_at is not null");
        List<String> earlyNews = column("select news #>> '{operation,provider_id}' from early_news");
        List<String> unfetched = column("select name from report_fetch order by name limit 1");
        List<String> erasedOnRequest =
                column("select id from operation where erased is not null union select subject_id from erasure_task");
        // Whatever was sent and is still open has gone through at the provider by now.
        for (Operation row : before) {
            stands.put(
                    row.reference(),
                    row.status().isFinal()
                            ? row.state().inEffect()
                            : row.state().provider().equals("acme"));
            amounts.put(row.reference(), row.state().terms().amount().minor());
        }
        Settings settings = new Settings(database)
                .provider(acme)
                .provider(backup)
                .provider(paused)
                .with("payonce.clients.till.api-keys", Settings.apiKey("till"))
                .with("payonce.erasure.after", "1d");

        try (var service = new Service(Dumps.withSameAccounts(settings, database, "acme", "backup", "paused"))) {
            allEndAsTheBooksSay(before, earlyNews);
            nothingIsSentAgain(undetached);
            waitingErasuresEnd();
            assertThat(service.bean(FetchQueue.class).nextDue("stripe").map(Fetch::name).stream())
                    .containsExactlyElementsOf(unfetched);
            assertThat(feed(service.api())).startsWith(events.toArray(String[]::new));
            eraseAll(service, before, erasedOnRequest, dump);
            for (Transcript.Request request : paymentRequests(dump, before)) {
                var replay = request.send(service.api());
                assertThat(replay.id() + " " + replay.header("Idempotent-Replayed"))
                        .isEqualTo(request.id() + " true");
            }
        }
    }

    /** @param earlyNews the ids of refunds that were made at the provider while their payment was open */
    private void allEndAsTheBooksSay(List<Operation> before, List<String> earlyNews) {
        eventually(() -> assertThat(rows())
                .hasSize(before.size() + earlyNews.size())
                .filteredOn(row -> !row.status().isFinal())
                .extracting(row -> row.origin().request().paymentMethod())
                .isEmpty());

        List<String> withdrawals =
                column("select id from operation where kind = 'CANCELLATION' and withdrawal is not null");
        for (Operation row : rows()) {
            // A withdrawal is in no books. It has worked if its charge does not stand.
            boolean booked = withdrawals.contains(row.id().value().toString())
                    ? !stands.get(row.origin().paymentId().referenceAt("acme"))
                    : earlyNews.contains(row.state().providerId()) || stands.get(row.reference());
            assertThat(row.state().inEffect()).as(row.id().toString()).isEqualTo(booked);
        }
    }

    /** @param undetached the tokens of deleted methods that their provider still has */
    private void nothingIsSentAgain(List<String> undetached) {
        eventually(() -> assertThat(acme.calls("*", "detach"))
                .extracting(call -> call.token)
                .isEqualTo(undetached));
        assertThat(acme.calls("*", "*")).extracting(call -> call.kind).isSubsetOf("lookup", "revert", "detach");
        assertThat(backup.calls("*", "*")).allMatch(call -> call.kind.equals("lookup"));
        assertThat(paused.calls("*", "*")).isEmpty();
    }

    private void waitingErasuresEnd() {
        eventually(() -> {
            // One that found its payment still open would look again in a minute.
            jdbc.sql("update erasure_task set due_at = now() where waiting and erasure_id is not null")
                    .update();
            assertThat(column("select id from erasure where finished_at is null"))
                    .isEmpty();
        });
    }

    /** The first release stored each as it came. Later rows may hold only a hash of some of it. */
    private static List<Transcript.Request> paymentRequests(Path dump, List<Operation> rows) {
        if (!dump.equals(Dumps.FIRST_RELEASE)) {
            return Transcript.of(dump).requests().stream()
                    .filter(request -> request.path().startsWith("/v1/payments"))
                    .toList();
        }
        return rows.stream()
                .filter(row -> row.id().kind() == Kind.CHARGE)
                .map(row -> new Transcript.Request(
                        "/v1/payments",
                        Api.bearer(row.origin().client()),
                        row.origin().idempotencyKey(),
                        Api.JSON.readTree(StoredJson.write(row.origin().request())),
                        row.id().toString()))
                .toList();
    }

    private static List<String> feed(Api api) {
        var ids = new ArrayList<String>();
        for (var page = api.get("/v1/events");
                !page.each("id").isEmpty();
                page = api.get("/v1/events?cursor=" + page.text("next_cursor"))) {
            ids.addAll(page.each("id"));
        }
        return ids;
    }

    /** The retention period takes those that have been quiet for a day, and an operator the rest. */
    private void eraseAll(Service service, List<Operation> before, List<String> erasedOnRequest, Path dump) {
        var erasing = new Erasing(service);
        Predicate<Operation> unasked = row ->
                !erasedOnRequest.contains(row.origin().paymentId().value().toString());
        eventually(() -> assertThat(rows())
                .filteredOn(unasked)
                .anyMatch(row -> row.origin().isErased() && row.id().kind() == Kind.REFUND));
        Instant today = service.bean(Clock.class).instant().minus(Duration.ofDays(1));
        assertThat(rows())
                .filteredOn(unasked)
                .filteredOn(row ->
                        requireNonNull(row.state().result().finalizedAt()).isAfter(today)
                                || row.state().attention() != null)
                .isNotEmpty()
                .noneMatch(row -> row.origin().isErased());
        var all = new ArrayList<>(List.of(
                "cus_",
                "Plätze",
                "seat",
                "Mozilla",
                "192.0.2.1",
                "shop.example",
                "bank.example",
                "The customer called"));
        if (!dump.equals(Dumps.FIRST_RELEASE)) {
            all.addAll(Transcript.of(dump).personal());
        }
        String[] texts = all.toArray(String[]::new);
        assertThat(dump).content(UTF_8).contains(texts);

        // A method that was registered belongs to no payment.
        column("select distinct shopper_id from payment_method where shopper_id is not null")
                .forEach(shopper -> erasing.erase("shopper_id", shopper));
        before.stream()
                .filter(row -> row.id().isPayment())
                .map(row -> erasing.ask("payment_id", row.id().toString()))
                .toList()
                .forEach(erasure -> erasing.reaches(erasure, "done"));

        assertThat(erasing.columnsWith(texts)).isEmpty();
        assertThat(rows()).allMatch(row -> row.origin().isErased() && row.paymentMethod() == null);
    }

    private void answer(FakeProvider.Call call) throws IOException {
        if (call.kind.equals("detach")) {
            call.answer();
            return;
        }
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
                        .put("amount", amounts.get(call.reference))
                        .put("currency", "EUR"));
    }

    private List<String> column(String query) {
        return jdbc.sql(query).query(String.class).list();
    }

    private List<Operation> rows() {
        return jdbc.sql("select * from operation").query(Operations.ROW).list();
    }
}
