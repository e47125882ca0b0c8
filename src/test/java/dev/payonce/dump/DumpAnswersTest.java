package dev.payonce.dump;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.console.Visitor;
import dev.payonce.testing.Api;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.skyscreamer.jsonassert.JSONAssert;
import org.skyscreamer.jsonassert.JSONCompareMode;
import org.springframework.jdbc.core.simple.JdbcClient;

/** After an upgrade with a short stop, clients and operators find all as the earlier release left it, and carry on. */
class DumpAnswersTest {

    @AutoClose
    final DumpProviders providers = new DumpProviders();

    private final FakeProvider acme = providers.acme();
    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();
    private Transcript told;
    private Api api;

    static List<Path> dumps() throws IOException {
        return Dumps.all().stream()
                .filter(dump -> !dump.equals(Dumps.FIRST_RELEASE))
                .toList();
    }

    /** The steps share one service, and those that only read come first. */
    @ParameterizedTest
    @MethodSource("dumps")
    void allIsAsItWasLeft(Path dump) throws Exception {
        told = Transcript.of(dump);
        Dumps.loadAfter(Duration.ofSeconds(5), dump, database);
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
        // What is open stays open, or the counts would move.
        acme.on("*", "*", FakeProvider.status(500))
                .on("new", "charge", FakeProvider.Call::answer)
                .on("kept_saving", "charge", FakeProvider.Call::answer);

        Settings settings = providers.settings(database).with("payonce.clients.till.api-keys", Settings.apiKey("till"));
        Dumps.withSameAccounts(settings, database, "acme", "backup", "paused", "stripe", "adyen");

        try (var service = new Service(settings)) {
            api = service.api();
            answersLoseNothing();
            theConsoleShowsEveryPayment();
            repeatsAreReplays();
            theReportIsKnown();
            onlyTheWorkingKeyPays();
            onlyTheActiveMethodIsCharged();
            theHoldGivesNoMoreThanIsLeft();
            theLostPaymentIsAdopted();
            assertThat(providers.paused().calls("*", "*")).isEmpty();
        }
    }

    /** A later release may add members. */
    private void answersLoseNothing() {
        assertThat(told.answers()).isNotEmpty();
        SoftAssertions.assertSoftly(softly -> told.answers()
                .forEach((path, then) -> softly.assertThatCode(() -> JSONAssert.assertEquals(
                                then.toString(), Transcript.get(api, path).body(), JSONCompareMode.STRICT_ORDER))
                        .as(path)
                        .doesNotThrowAnyException()));
    }

    private void theConsoleShowsEveryPayment() {
        Visitor admin = Visitor.signedIn(api, "admin");
        assertThat(told.requests())
                .filteredOn(request -> request.path().equals("/v1/payments"))
                .hasSize(count("operation where kind = 'CHARGE'"))
                .allSatisfy(payment -> assertThat(admin.page("/console/payments/" + payment.id()))
                        .contains(payment.id()));
    }

    private void repeatsAreReplays() {
        int operations = count("operation");
        assertThat(told.requests()).allSatisfy(request -> {
            Api.Reply replay = request.send(api);
            assertThat(replay.id() + " " + replay.header("Idempotent-Replayed")).isEqualTo(request.id() + " true");
        });
        assertThat(count("operation")).isEqualTo(operations);
    }

    private void theReportIsKnown() {
        Api.Reply again = ReportFiles.upload(api, "acme", told.report());

        assertThat(List.of("status", "new_rows", "breaks")).map(again::text).containsExactly("done", "0", "0");
    }

    private void onlyTheWorkingKeyPays() {
        Api.Reply refused = api.pay(Api.payment("acme", "new"), "Authorization", "Bearer " + told.revokedKey());
        Api.Reply paid = api.pay(Api.payment("acme", "new"), "Authorization", "Bearer " + told.workingKey());

        assertThat(List.of(refused.status(), paid.status())).containsExactly(401, 201);
        assertThat(acme.standing("new")).isOne();
    }

    private void onlyTheActiveMethodIsCharged() {
        List<String> answers = jdbc.sql("select status, replace(id::text, '-', '') from payment_method order by status")
                .query((row, n) -> row.getString(1) + " "
                        + api.pay(CheckoutStories.renewal("pym_" + row.getString(2))
                                        .put("provider", "acme"))
                                .status())
                .list();

        assertThat(answers).containsOnly("ACTIVE 201", "DELETED 409", "DISABLED 409");
        assertThat(acme.standing("kept_saving")).isOne();
        assertThat(List.of("customer", "network_transaction_id"))
                .map(member -> acme.calls("kept_saving", "charge")
                        .get(0)
                        .body
                        .path(member)
                        .asString())
                .containsExactly("cus_3", "net_saving");
        assertThat(acme.calls("stolen_card", "*")).isEmpty();
    }

    private void theHoldGivesNoMoreThanIsLeft() {
        String captures = told.requests().stream()
                .filter(request -> request.body().has("final"))
                .findAny()
                .orElseThrow()
                .path();
        acme.on(
                "*",
                "captures",
                call -> call.reply(200, succeeded(call, call.body.get("amount").asLong())));

        assertThat(api.post(captures, "{\"amount\": 1000}").gist()).isEqualTo("409 not_allowed");
        assertThat(api.post(captures, "{}").gist()).isEqualTo("201 SUCCEEDED");
        assertThat(acme.calls("*", "captures"))
                .map(call -> call.body.get("amount").asLong())
                .containsExactly(999L);
    }

    /** Only the stored webhook tells of the token that it saved. */
    private void theLostPaymentIsAdopted() {
        String reference = jdbc.sql("select reference from unknown_reference where state = 'open'")
                .query(String.class)
                .single();
        acme.on("*", "lookup", call -> call.reply(call.reference.equals(reference) ? 200 : 500, succeeded(call, 1999)));

        assertThat(told.lost().send(api).id()).isEqualTo(told.lost().id());

        String method = api.until(
                        "/v1/payments/" + told.lost().id(),
                        now -> !now.text("saved_payment_method").isEmpty())
                .text("saved_payment_method");
        assertThat(api.get("/v1/payment-methods/" + method).text("tokens/0/payment_method"))
                .isEqualTo("kept_lost");
        assertThat(acme.calls("lost", "charge")).isEmpty();
        eventually(() ->
                assertThat(count("unknown_reference where state = 'adopted'")).isOne());
    }

    private static Object succeeded(FakeProvider.Call call, long amount) {
        return Api.JSON
                .createObjectNode()
                .put("reference", call.reference)
                .put("status", "succeeded")
                .put("amount", amount)
                .put("currency", "EUR");
    }

    private int count(String rows) {
        return jdbc.sql("select count(*) from " + rows).query(Integer.class).single();
    }
}
