package dev.payonce.console;

import static dev.payonce.console.Visitor.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.SharedService;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.ContentDisposition;
import tools.jackson.databind.node.ObjectNode;

/** The console's lists: their filters, badges, pages and exports. */
class ListsTest extends SharedService {

    private static final Pattern ROW = Pattern.compile("data-row[^>]*>(\\w+)<");
    private static final Pattern BADGE = Pattern.compile("class=\"badge (\\w+)\"[^>]*>([^<]+)");

    private final Visitor viewer = Visitor.signedIn(api, "viewer");

    @Test
    void anAmountIsInMajorUnitsOfWhicheverCurrency() {
        String euros = api.pay(tagged().put("amount", 2000)).id();
        String cents = api.pay(tagged().put("amount", 20)).id();
        String yen = api.pay(tagged().put("amount", 20).put("currency", "JPY")).id();
        String dollars =
                api.pay(tagged().put("amount", 2000).put("currency", "CAD")).id();

        assertThat(rows("amount=20")).containsExactly(dollars, yen, euros);
        assertThat(rows("amount=" + encode("20,00 €"))).containsExactly(euros);
        assertThat(rows("amount=" + encode("$20"))).containsExactly(dollars);
        assertThat(rows("amount=20&currency=jpy")).containsExactly(yen);
        assertThat(rows("amount=0.2")).containsExactly(cents);

        Reply unclear = viewer.get("/console/payments?amount=2,000&shopper_id=kim");
        assertThat(unclear.status()).isEqualTo(400);
        assertThat(unclear.body())
                .contains("Amount could have thousands or decimals", "value=\"2,000\"", "value=\"kim\"")
                .doesNotContain("No payment");
    }

    @Test
    void onlyAPaymentThatIsSimplyPaidIsGreen() {
        Reply paid = api.pay(tagged());
        String id = paid.id();
        assertThat(badges(id)).containsExactly("SUCCEEDED SUCCEEDED");
        assertThat(viewer.page("/console/payments?q=" + id))
                .contains(">" + Formats.minute(Instant.parse(paid.text("created_at"))) + "<");
        followUp(id, "refunds", "{\"amount\": 1}");
        assertThat(badges(id)).containsExactly("plain SUCCEEDED", "plain Partly refunded");
        followUp(id, "refunds", "{}");
        assertThat(badges(id)).endsWith("plain Refunded");

        String held = api.pay(tagged().put("capture", "manual")).id();
        assertThat(badges(held)).endsWith("plain Held");
        followUp(held, "cancellations", "{}");
        assertThat(badges(held)).endsWith("plain Cancelled");

        String inParts = api.pay(tagged().put("capture", "multiple")).id();
        followUp(inParts, "captures", "{\"amount\": 500, \"final\": false}");
        assertThat(badges(inParts)).endsWith("plain Partly captured");
        followUp(inParts, "refunds", "{}");
        assertThat(badges(inParts)).endsWith("plain Partly refunded");
    }

    @Test
    void aDisputeAndAContradictionAreRed() {
        String disputed = api.pay(tagged()).id();
        String contradicted = api.pay(tagged()).id();
        List<ObjectNode> charges = List.of(charge(disputed), charge(contradicted));
        acme.notify(
                api,
                "dispute.updated",
                Api.JSON
                        .createObjectNode()
                        .put("id", token)
                        .put("charge", charges.get(0).path("reference").asString())
                        .put("version", 1)
                        .put("status", "open")
                        .put("amount", 1999)
                        .put("currency", "EUR"));
        acme.notify(api, charges.get(1).put("status", "declined"));

        await().atMost(Api.PATIENCE).until(() -> badges(disputed).contains("bad Disputed"));
        await().atMost(Api.PATIENCE).until(() -> badges(contradicted).contains("bad Contradicted"));
        assertThat(badges(contradicted)).startsWith("plain SUCCEEDED");
    }

    @Test
    void exportSendsTheFormAsItIsAndNamesTheFileForIt() {
        String wanted = api.pay(tagged().put("description", "a\r\n- b").put("order_id", token + ";\t\n\n=c"))
                .id();
        api.pay(tagged().put("currency", "USD")).id();

        assertThat(viewer.page("/console/payments"))
                .containsPattern(
                        "(?s)<form id=\"search\"((?!</form>).)*<button id=\"export\" formaction=\"/console/payments.csv\"");
        Reply export = viewer.get(
                "/console/payments.csv?q=&status=SUCCEEDED&currency=EUR&from=2020-01-01&to=2999-12-31&metadata="
                        + token);
        assertThat(csv(export)).singleElement().satisfies(row -> {
            assertThat(row.getField("id")).isEqualTo(wanted);
            assertThat(row.getField("description")).isEqualTo("a\r\n'- b");
            assertThat(row.getField("order_id")).isEqualTo(token + ";\t\n\n'=c");
        });
        assertThat(fileName(export)).startsWith("payments-succeeded-from-2020-01-01-to-2999-12-31-eur-tok-x");
        assertThat(fileName(viewer.get("/console/payments.csv?q=" + encode("../Über\"\r\n 4242424242424242"))))
                .isEqualTo("payments-über.csv");
        assertThat(fileName(viewer.get("/console/transactions.csv?provider=acme&to=2020-03-31")))
                .isEqualTo("transactions-acme-to-2020-03-31.csv");
    }

    @Test
    void theQueueAndItsExportHaveEachStuckRefundOldestFirst() {
        String payment = api.pay(payment()).id();
        List<String> refunds = List.of(
                followUp(payment, "refunds", "{\"amount\": 100}"), followUp(payment, "refunds", "{\"amount\": 250}"));
        acme.entries(token, "refunds").forEach(refund -> acme.notify(api, refund.put("status", "declined")));
        String queue = "/console/attention?cursor=" + service.stored(payment).seq();

        await().atMost(Api.PATIENCE)
                .until(() -> rowsOf(viewer.get(queue).body()).containsAll(refunds));
        assertThat(rowsOf(viewer.page(queue))).containsSubsequence(refunds);
        assertThat(csv(viewer.get("/console/attention.csv")))
                .filteredOn(row -> row.getField("payment_id").equals(payment))
                .extracting(row -> String.join(
                        " ",
                        row.getField("id"),
                        row.getField("type"),
                        row.getField("amount"),
                        row.getField("attention")))
                .containsExactly(
                        refunds.get(0) + " refund 1.00 contradiction", refunds.get(1) + " refund 2.50 contradiction");
        assertThat(csv(viewer.get("/console/payments.csv?attention=true&q=" + payment)))
                .extracting(row -> row.getField("attention_operation"))
                .containsExactly(refunds.get(0));
    }

    @ParameterizedTest
    @CsvSource({
        "/console/attention, ?cursor=999999999",
        "/console/payments?q=a%26b&status=FAILED, &cursor=1",
        "/console/breaks?provider=acme&state=resolved, &cursor=0",
        "/console/gaps?state=closed, &cursor=0",
        "/console/reports, ?cursor=0",
        "/console/events/signed, ?cursor=999999999",
        "/console/disputes, ?cursor=0-999999999",
        "/console/audit?actor=admin, &cursor=0"
    })
    void aLaterPageThatIsEmptyLeadsBackToTheFirst(String first, String cursor) {
        assertThat(viewer.get(first + cursor).header("Location")).endsWith(first);
        assertThat(viewer.page(first)).doesNotContain("first-page");
    }

    @Test
    void anOrderIsNotBuriedUnderNewerOnesThatBeginWithIt() {
        String wanted = api.pay(tagged().put("order_id", "#" + token)).id();
        for (int i = 0; i < SearchPage.PAGE_SIZE; i++) {
            api.start(tagged().put("order_id", "#" + token + i));
        }

        assertThat(viewer.page("/console/payments?jump=true&q=" + token))
                .contains("/console/payments?order_id=%23" + token, "/console/payments?q=" + token + "&amp;cursor=")
                .doesNotContain(wanted);
        assertThat(rows("order_id=%23" + token)).containsExactly(wanted);
    }

    private ObjectNode tagged() {
        ObjectNode body = payment();
        body.putObject("metadata").put("test", token);
        return body;
    }

    private ObjectNode charge(String id) {
        return acme.entries(token, "charge").stream()
                .filter(entry -> entry.path("reference")
                        .asString()
                        .equals(service.stored(id).reference()))
                .findAny()
                .orElseThrow();
    }

    private static String followUp(String payment, String kind, String body) {
        return api.post("/v1/payments/" + payment + "/" + kind, body).id();
    }

    private List<String> rows(String query) {
        return rowsOf(viewer.page("/console/payments?metadata=" + token + "&" + query));
    }

    private static List<String> rowsOf(String page) {
        return ROW.matcher(page).results().map(row -> row.group(1)).toList();
    }

    /** Each as its class and its text. */
    private List<String> badges(String id) {
        return BADGE.matcher(viewer.page("/console/payments?q=" + id))
                .results()
                .map(badge -> badge.group(1) + " " + badge.group(2))
                .toList();
    }

    private static List<NamedCsvRecord> csv(Reply export) {
        return CsvReader.builder().ofNamedCsvRecord(export.body().substring(1)).stream()
                .toList();
    }

    private static String fileName(Reply export) {
        return ContentDisposition.parse(export.header("Content-Disposition")).getFilename();
    }
}
