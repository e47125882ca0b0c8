package dev.payonce.console;

import static dev.payonce.console.Visitor.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** The console over plain HTTP, outside the local profile. */
class ConsoleTest {

    static final TestDatabase database = TestDatabase.create();

    @AutoClose
    static final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    static final Service service = new Service(new Settings(database)
            .provider(acme, "timeout=3s", "late-arrival-window=1s")
            .with("payonce.operators.forgetful.password", Settings.password("forgetful"))
            .with("payonce.clients.other.webhook.url", acme.url() + "/events/other")
            .with("payonce.clients.other.webhook.secret", FakeProvider.SECRET));

    static final Api api = service.api();
    static final Visitor admin = Visitor.signedIn(api, "admin");
    static final Visitor viewer = Visitor.signedIn(api, "viewer");

    @Nested
    class Login extends LoginCases {
        Login() {
            super(ConsoleTest.api);
        }
    }

    @Test
    void anActionNeedsAnAdminATokenAndAReason() {
        String pause = "/console/actions/providers/acme/pause";

        assertThat(admin.page("/console")).contains(pause);
        assertThat(viewer.page("/console")).doesNotContain("/console/actions");
        assertThat(admin.page(pause + "?reason=why")).contains("No instance sends it new charges");
        assertPage(viewer.get(pause), 403, "Your role does not allow");
        assertPage(viewer.submit(pause, "reason", "why"), 403, "Your role does not allow");
        assertPage(admin.post(pause, "reason", "why"), 403, "out of date");
        assertPage(admin.post(pause, "reason", "why", "_csrf", "wrong"), 403, "out of date");
        assertPage(admin.submit(pause, "reason", " "), 400, "Reason is required");
        assertPage(admin.submit(pause, "reason", "x".repeat(1001)), 400, "at most 1000");
        assertThat(api.pay(Api.payment("acme", "tok")).status()).isEqualTo(201);

        assertThat(admin.submit(pause, "reason", "<b>Störung</b>").status()).isEqualTo(302);
        try {
            assertThat(api.pay(Api.payment("acme", "tok")).status()).isEqualTo(503);
            assertThat(admin.page("/console")).contains("Paused acme.", "&lt;b&gt;Störung&lt;/b&gt;");
        } finally {
            admin.submit("/console/actions/providers/acme/resume", "reason", "over");
        }
        assertThat(api.pay(Api.payment("acme", "tok")).status()).isEqualTo(201);
    }

    @Test
    void aCheckoutIsToldWithoutItsSecrets() {
        String token = Api.token("tok");
        ObjectNode request = Api.payment("acme", token)
                .put("amount", 0)
                .put("save_payment_method", true)
                .without("payment_method");
        request.putObject("payment_details").put("token", token);
        request.putObject("shopper").put("id", "<i>7");
        acme.on(token, "charge", call -> {
            call.execute()
                    .put("status", "pending")
                    .putObject("next_action")
                    .putObject("data")
                    .put("secret", "Hush42");
            call.answer();
        });
        String verified = api.pay(request).id();
        assertThat(viewer.page("/console/payments/" + verified))
                .contains("waits for the customer", "&lt;i&gt;7")
                .doesNotContain("Hush42", token);

        acme.notify(api, acme.entry(token, "charge").put("status", "succeeded"));
        String withdrawn = api.pay(request).id();
        api.post("/v1/payments/" + withdrawn + "/cancellations", "{}").id();

        assertThat(viewer.page("/console/payments/" + verified))
                .contains("nothing was charged", "visa •••• 4242", verified.replace("pay_", "pym_"))
                .doesNotContain("Hush42");
        assertThat(admin.page("/console/payments/" + withdrawn))
                .contains("It was cancelled while it was open.", "cancelled before it was paid");
    }

    @Test
    void aRefundInDoubtIsResolvedOnceNothingCanLand() {
        String token = Api.token("tok");
        String payment = api.pay(Api.payment("acme", token)).id();
        acme.on(token, "refunds", FakeProvider.status(500)).on(token, "lookup", FakeProvider.status(500));
        String refund = api.post("/v1/payments/" + payment + "/refunds", "{}", "Prefer", "respond-async")
                .id();
        api.reaches(payment + "/refunds/" + refund, "UNKNOWN");
        String page = "/console/payments/" + payment;
        String resolve = "/console/actions/operations/" + refund + "/resolve";

        assertThat(admin.get("/console/payments/" + refund).header("Location")).endsWith(page);
        assertPage(admin.submit(resolve, "reason", "Checked"), 400, "Status is required");
        assertPage(
                admin.submit("/console/actions/operations/" + refund + "/revert", "reason", "Kept as typed"),
                409,
                "Only a charge can be reverted.",
                "value=\"Kept as typed\"");
        await().atMost(Api.PATIENCE).until(() -> viewer.page("/console/doubt").contains(refund));
        assertThat(admin.page(page)).contains("Refund of €19.99", "The provider may have carried it out.");
        await().atMost(Api.PATIENCE)
                .until(() -> acme.calls(token, "refunds").size() == 3
                        && admin.page(page).contains(resolve));
        assertThat(viewer.page(page)).doesNotContain("/console/actions", "Resolve by hand");

        assertThat(admin.submit(resolve, "reason", "Checked", "status", "FAILED")
                        .header("Location"))
                .endsWith(page);
        assertThat(api.reaches(payment + "/refunds/" + refund, "FAILED").text("failure/code"))
                .isEqualTo("resolved_by_operator");
        assertThat(viewer.page(page)).contains("Operator admin", "Resolved it by hand as FAILED", "Checked");
        assertPage(admin.submit(resolve, "reason", "Again", "status", "SUCCEEDED"), 409, "It is already FAILED");
    }

    @Test
    void aContradictedRefundIsQueuedUntilItIsAcknowledged() {
        String token = Api.token("tok");
        String payment = api.pay(Api.payment("acme", token)).id();
        String refund = api.post("/v1/payments/" + payment + "/refunds", "{}").id();
        acme.notify(
                api,
                acme.entries(token, "refunds").get(0).put("status", "declined").put("note", "</pre><script>"));

        await().atMost(Api.PATIENCE)
                .until(() -> viewer.page("/console/attention").contains(refund));
        assertThat(admin.page("/console/payments/" + payment))
                .contains(
                        "did not take effect",
                        refund + "/acknowledge?attention=CONTRADICTION",
                        "&lt;/pre&gt;&lt;script&gt;")
                .doesNotContain("<script>");
        assertThat(viewer.page("/console/payments?q=" + payment))
                .contains("The provider contradicted the final status.");
        assertThat(viewer.get("/console/payments.csv?attention=true").body().lines())
                .anySatisfy(line -> assertThat(line).contains(payment, "contradiction"));
        String acknowledge = "/console/actions/operations/" + refund + "/acknowledge";
        assertThat(admin.submit(acknowledge, "reason", "Seen").status()).isEqualTo(400);
        assertThat(admin.submit(acknowledge + "?attention=NOTICE", "reason", "Seen")
                        .status())
                .isEqualTo(409);
        acknowledge += "?attention=CONTRADICTION";
        assertThat(admin.page(acknowledge)).contains("action=\"" + acknowledge);
        admin.submit(acknowledge, "reason", "Refunded by transfer");
        assertThat(viewer.page("/console/attention")).doesNotContain(refund);
    }

    @Test
    void anAuthorizationIsNotCalledPaid() {
        String id = api.pay(Api.payment("acme", "tok").put("capture", "manual")).id();

        assertThat(viewer.page("/console/payments/" + id))
                .contains("Asked to authorize €19.99.", "nothing has been captured")
                .doesNotContain("The customer paid");
    }

    @Test
    void ofAProvidersRedirectOperatorsSeeOnlyTheSite() {
        String token = Api.token("pending");
        String url = "https://bank.example/Hush42?client_secret=Hush42";
        acme.on(token, "charge", call -> call.reply(200, call.execute().put("redirect_url", url)));
        var payment = api.pay(Api.payment("acme", token));
        acme.notify(api, acme.entry(token, "charge"));

        assertThat(payment.text("next_action/url")).isEqualTo(url);
        assertThat(admin.page("/console/payments/" + payment.id()))
                .contains(">https://bank.example<")
                .doesNotContain("href=\"https://bank", "Hush42");
        assertThat(api.get("/v1/ops/payments/" + payment.id(), "Authorization", Api.basic("viewer"))
                        .body())
                .contains("\"url\":\"https://bank.example\"", "redirect_url")
                .doesNotContain("Hush42");
        assertThat(Playground.webLink("javascript://%0Aalert(1)")).isNull();
    }

    @Test
    void undeliverableEventsAreListedAndResent() {
        database.jdbc().sql("""
                insert into event (created_at, queued_at, id, client, type, delivery, last_error, body)
                select now(), now(), 'evt_' || n, 'other', 'payment.failed', 'UNDELIVERABLE', '<i>refused', '{}'
                from generate_series(1, 3) n""").update();
        String events = "/console/events/other";
        String resend = "/console/actions/clients/other/resend";

        await().atMost(Api.PATIENCE).until(() -> viewer.page("/console").contains(events));
        assertThat(admin.page(events)).contains("&lt;i&gt;refused", resend + "?event=evt_2");
        admin.submit(resend + "?event=evt_2", "reason", "Fixed");
        assertThat(admin.page(events))
                .contains("Queued 1 event again.", "evt_1")
                .doesNotContain("evt_2");
        admin.submit(resend, "reason", "Fixed");
        assertThat(admin.page(events)).contains("Queued 2 events again.", "No event is undeliverable");
        assertThat(viewer.page("/console")).containsSubsequence("id=\"actions\"", "Resend", "2 events", "other");
    }

    @Test
    void aPaymentIsFoundByAnyId() {
        String token = Api.token("tok");
        String order = "a+b & {c} __${7*7}__ 100% " + token;
        Reply payment = api.pay(Api.payment("acme", token).put("order_id", order), "Idempotency-Key", token);
        String reference = acme.calls(token, "charge").get(0).reference;

        for (String clue : List.of(" " + payment.id() + " ", order, token, reference, payment.text("provider_id"))) {
            assertThat(viewer.get("/console/payments?jump=true&q=" + encode(clue))
                            .header("Location"))
                    .endsWith("/console/payments/" + payment.id());
        }
        assertThat(viewer.get("/console/payments.csv?q=" + encode(order)).body())
                .contains(payment.id());
        assertThat(viewer.page("/console/payments?status=FAILED&q=" + token)).contains("No payment matches");
    }

    @Test
    void anExportIsWholeAndHoldsNoFormula() {
        String order = Api.token("order");
        ObjectNode body = Api.payment("acme", "tok").put("order_id", order).put("allow_duplicate_order", true);
        copy(
                api.pay(body.put("description", "=SUM(A1:A9), \"größer\"\nline").put("currency", "KWD"))
                        .id(),
                1100);

        Reply export = viewer.get("/console/payments.csv?q=" + order);
        List<NamedCsvRecord> rows = CsvReader.builder()
                .ofNamedCsvRecord(export.body().substring(1))
                .stream()
                .toList();

        assertThat(export.body()).startsWith("\ufeff\"id\",");
        assertThat(export.header("Content-Disposition")).startsWith("attachment");
        assertThat(rows).extracting(row -> row.getField("id")).hasSize(1101).doesNotHaveDuplicates();
        assertThat(rows.get(0).getField("description")).isEqualTo("'=SUM(A1:A9), \"größer\"\nline");
        assertThat(rows.get(0).getField("amount")).isEqualTo("1.999");

        var next = Pattern.compile("id=\"next-page\"[^>]* href=\"([^\"]+)")
                .matcher(viewer.page("/console/payments?q=" + order));
        assertThat(next.find()).isTrue();
        assertThat(viewer.page(next.group(1).replace("&amp;", "&")))
                .contains(rows.get(50).getField("id"))
                .doesNotContain(rows.get(49).getField("id"));
    }

    @Test
    void anExportThatFailsHalfwayDoesNotLookWhole() {
        String order = Api.token("order");
        String id = api.pay(Api.payment("acme", "tok").put("order_id", order).put("allow_duplicate_order", true))
                .id();
        copy(id, 600);
        String setCurrency = "update operation set currency = ? where id = ?::uuid";
        database.jdbc().sql(setCurrency).params("unreadable", id.substring(4)).update();
        try {
            assertThatThrownBy(() -> viewer.get("/console/payments.csv?q=" + order))
                    .isInstanceOf(UncheckedIOException.class);
            assertPage(viewer.get("/console/payments.csv?q=" + id), 500, "Something went wrong");
        } finally {
            database.jdbc().sql(setCurrency).params("EUR", id.substring(4)).update();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/console/playground, 404, There is no such page.",
        "/console/payments/pay_1, 404, There is no such payment.",
        "/console/payments/pay_00000000000000000000000000000000, 404, There is no such payment.",
        "/console/events/nobody, 404, There is no such client.",
        "/console/actions/providers/nobody/pause, 404, There is no such provider.",
        "/console/payments?status=LOST, 400, Status must be one of",
        "/console/payments?q=a%00b, 400, must not contain NUL",
        "/console/payments?attention=maybe, 400, Check the address.",
        "/console/payments.csv?status=LOST, 400, Status must be one of",
        "/console/attention?cursor=x, 400, Cursor must be",
        "/console?minutes=7, 400, Minutes must be one of",
        "/console?minutes=x, 400, Check the address."
    })
    void aBadAddressGetsAPageThatSaysWhy(String path, int status, String why) {
        assertPage(admin.get(path), status, why);
    }

    @Test
    void thereIsNoPlaygroundOutsideTheLocalProfile() {
        assertThat(admin.page("/console")).doesNotContain("playground");
        assertThat(admin.submit("/console/playground", "token", "tok_ok").status())
                .isEqualTo(404);
    }

    @Test
    void aDatabaseThatDoesNotAnswerGetsAPageThatSaysSo() throws SQLException {
        String id = api.pay(Api.payment("acme", "tok")).id();
        try (Connection connection = database.dataSource().getConnection();
                var statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("lock table timeline");
            assertPage(viewer.get("/console/payments/" + id), 503, "The database is unavailable", "Try again");
        }
    }

    private static void assertPage(Reply reply, int status, String... texts) {
        assertThat(reply.status()).as(reply.body()).isEqualTo(status);
        assertThat(reply.header("Content-Type")).startsWith("text/html");
        assertThat(reply.body()).contains(texts).contains("</html>");
    }

    /** Adds newer copies of a settled payment, faster than the API could. */
    private static void copy(String id, int copies) {
        String columns = database.jdbc().sql("""
                select string_agg(column_name, ',') from information_schema.columns
                where table_name = 'operation' and column_name not in ('id', 'seq')""").query(String.class).single();
        database.jdbc()
                .sql("insert into operation (id, " + columns + ") select gen_random_uuid(), " + columns
                        + " from operation, generate_series(1, ?) where id = ?::uuid")
                .params(copies, id.substring(4))
                .update();
    }
}
