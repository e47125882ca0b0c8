package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.FakeBalance.transaction;
import static java.time.temporal.ChronoUnit.HOURS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.provider.guard.Providers;
import dev.payonce.report.FetchQueue;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Fetching the balance's transactions, at an account of its own. */
abstract class FetchingCases {

    private final Service service;
    private final FakeStripe fake;

    FetchingCases(Service service, FakeStripe fake) {
        this.service = service;
        this.fake = fake;
    }

    @Test
    void anHourIsPagedThroughAndReadAgainForLateRowsAndItsPayoutFollows() {
        Instant hour = Instant.now().truncatedTo(HOURS).minus(2, HOURS);
        Purchase purchase = new Purchase(service.api(), fake, fake.token(Card.APPROVED)).paid();
        // Its hour has not been fetched, so it is not missing.
        new Purchase(service.api(), fake, fake.token(Card.APPROVED)).paid();
        ObjectNode charge = Api.JSON.createObjectNode().put("object", "charge").put("id", "ch_1");
        fake.act(purchase.token, books -> charge.put("payment_intent", books.id()));
        ObjectNode payout = Api.JSON.createObjectNode().put("id", "po_1").put("automatic", true);
        fake.toBalance(balance -> {
            balance.add(transaction("charge", Purchase.AMOUNT, 49, charge), hour);
            for (int second = 1; second <= 149; second++) {
                balance.add(transaction("fee", -1, 0, Api.JSON.nullNode()), hour.plusSeconds(second));
            }
            balance.add(transaction("payout", -1800, 0, payout), hour.plusSeconds(3599));
        });
        var requests = new AtomicInteger();
        fake.on(FakeStripe.BALANCE, Step.LOOKUP, secondIsThrottled(requests));

        service.bean(FetchQueue.class).planHours(fake.name(), hour);

        assertThat(reports(1)).containsExactly("The hour from " + hour + ": 151 rows, 151 new, 1 matched, net 1801");
        assertThat(service.bean(Providers.class).get(fake.name()).heldUntil()).isEqualTo(Instant.EPOCH);

        await().atMost(Api.PATIENCE)
                .until(() -> sql("select from report_fetch where provider = ? and failures > 0") > 0);
        fake.toBalance(balance -> {
            balance.add(transaction("fee", -1, 0, Api.JSON.nullNode()), hour.plusSeconds(5));
            balance.itemize("po_1");
        });
        sql("update report_fetch set due_at = now() where provider = ? and name in ('po_1', '" + hour
                + "') returning 1");

        assertThat(reports(3))
                .contains(
                        "The hour from " + hour + ": 152 rows, 1 new, 1 matched, net 1800",
                        "Payout po_1: 152 rows, 0 new, 1 matched, net 1800");
        assertThat(ops("/transactions.csv?provider=" + fake.name()).body()).contains("0.49", "po_1");
        assertThat(ops("/breaks?provider=" + fake.name()).json().path("data")).isEmpty();

        // An hour whose import fails is not crossed off.
        fake.toBalance(balance ->
                balance.add(transaction("fee", -1, 0, Api.JSON.nullNode()).put("id", "#N/A"), hour));
        String ofHour = " provider = ? and name = '" + hour + "'";
        sql("update report_fetch set due_at = now() where" + ofHour + " returning 1");
        await().atMost(Api.PATIENCE).until(() -> sql("select from report_fetch where failures = 1 and" + ofHour) > 0);
    }

    private static Fault secondIsThrottled(AtomicInteger requests) {
        return request -> {
            if (requests.incrementAndGet() == 2) {
                request.reply(429, "{}", "Retry-After", "1");
            } else {
                request.answer();
            }
        };
    }

    /** Waits for that many to be done, and meanwhile cuts short the pause after a failure. */
    private List<String> reports(int count) {
        return await().atMost(Api.PATIENCE).until(this::done, found -> found.size() >= count);
    }

    private List<String> done() {
        sql("update report_fetch_lease set until = now() where provider = ? and holder is null returning 1");
        return ops("/reports")
                .json()
                .path("data")
                .valueStream()
                .filter(report -> report.path("provider").asString().equals(fake.name()))
                .filter(report -> report.path("status").asString().equals("done"))
                .map(FetchingCases::summary)
                .toList();
    }

    private static String summary(JsonNode report) {
        return "%s: %s rows, %s new, %s matched, net %s"
                .formatted(
                        report.path("name").asString(),
                        report.path("rows"),
                        report.path("new_rows"),
                        report.path("matched"),
                        report.at("/totals/0/net"));
    }

    private Api.Reply ops(String path) {
        return service.api().get("/v1/ops" + path, "Authorization", Api.basic("viewer"));
    }

    private int sql(String statement) {
        return service.bean(JdbcClient.class)
                .sql(statement)
                .param(fake.name())
                .query()
                .listOfRows()
                .size();
    }
}
