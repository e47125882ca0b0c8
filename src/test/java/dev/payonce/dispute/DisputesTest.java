package dev.payonce.dispute;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.api.FollowUpOrder;
import dev.payonce.api.IdempotencyKey;
import dev.payonce.api.OperatorFollowUps;
import dev.payonce.api.Prefer;
import dev.payonce.audit.AuditContext;
import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** Disputes at a provider of the {@code rest} protocol. */
class DisputesTest extends SharedService {

    private static final String[] VIEWER = {"Authorization", Api.basic("viewer")};

    private FakeProvider provider = acme;
    private String payment;
    private String charge;

    @Test
    void theHighestVersionCountsAndEachChangeHasOneEvent() {
        pay(token);
        ObjectNode dispute = dispute(1999);

        tell(dispute, 2, "open");
        tell(dispute, 1, "inquiry");
        assertThat(disputed()).isEqualTo(1999);
        assertThat(api.post(path("/refunds"), "{\"amount\": 1}").text("detail")).contains("disputed");
        tell(dispute, 3, "lost");
        tell(dispute, 4, "lost");
        tell(dispute, 5, "won");
        tell(dispute, 3, "lost");

        var listed = api.get(path("/disputes"));
        assertThat(listed.each("status")).containsExactly("won");
        assertThat(events(listed.text("data/0/id")))
                .containsExactly("dispute.opened", "dispute.updated", "dispute.updated");
        assertThat(api.post(path("/refunds"), "{}").text("amount")).isEqualTo("1999");
        assertThat(service.stored(payment).state().attention()).isNull();
        assertThat(api.get("/v1/ops/payments/" + payment, VIEWER).text("disputes/0/status"))
                .isEqualTo("won");
        assertThat(api.get(path("/disputes"), "Authorization", Api.bearer("reader"))
                        .status())
                .isEqualTo(404);
    }

    @Test
    void racingReportsOfSeveralDisputesAddUp() {
        pay(token);
        List<ObjectNode> disputes = List.of(dispute(300), dispute(400), dispute(500));

        Together.race(9, i -> tell(disputes.get(i % 3), i / 3, i / 3 == 2 ? "lost" : "inquiry"));

        var listed = api.get(path("/disputes"));
        assertThat(listed.each("status")).containsExactly("lost", "lost", "lost");
        assertThat(listed.each("id")).allSatisfy(id -> assertThat(events(id)).containsOnlyOnce("dispute.opened"));
        assertThat(api.post(path("/refunds"), "{}").text("amount")).isEqualTo("799");
    }

    @ParameterizedTest
    @CsvSource({"inquiry, 1999, EUR, 0", "open, 2500, EUR, 2500", "open, 100, USD, 1999"})
    void whatItTakesIsInThePaymentsCurrencyAndMayBeMoreThanIsLeft(
            String status, long amount, String currency, long counted) {
        pay(token);
        api.post(path("/refunds"), "{\"amount\": 999}").id();

        tell(dispute(amount).put("currency", currency), 1, status);

        assertThat(disputed()).isEqualTo(counted);
        assertThat(api.get(path("/disputes")).text("data/0/currency")).isEqualTo(currency);
        assertThat(api.post(path("/refunds"), "{}").status()).isEqualTo(counted == 0 ? 201 : 409);
    }

    @Test
    void aRefundThatHasNotSeenADisputeIsRefusedByTheDatabase() {
        pay(token);
        Operation before = service.stored(payment);
        tell(dispute(1000), 1, "open");

        Operation refund = service.bean(OperatorFollowUps.class)
                .submit(
                        before,
                        FollowUpOrder.ofAll(Kind.REFUND),
                        new IdempotencyKey(key),
                        new Prefer(true, Duration.ZERO),
                        new AuditContext("support", "Late"))
                .row();

        assertThat(refund.state().terms().amount().minor()).isEqualTo(999);
    }

    @Test
    void oneThatWasFirstToldUnderAnotherIdIsStillKnownByIt() {
        pay(token);
        var disputes = service.bean(Disputes.class);
        var first = DisputeReport.of("first", DisputeStatus.OPEN, Money.of(500, "EUR"), 0);

        disputes.record(service.stored(payment), first.unnamed());
        tell(dispute(500), 1, "lost");
        disputes.record(service.stored(payment), first);

        assertThat(api.get(path("/disputes")).each("status")).containsExactly("lost");
    }

    @Test
    void oneOnAFailedPaymentIsKeptAndGoesToAPerson() {
        pay(Api.token("decline"));

        tell(dispute(1999), 1, "open");

        assertThat(api.get(path("/disputes")).each("status")).containsExactly("open");
        assertThat(service.stored(payment).state().attention()).isEqualTo(AttentionReason.NOTICE);
    }

    @Test
    void moneyOnAFailedPaymentIsNotGivenBackOnTopOfItsChargeback() {
        String declined = Api.token("decline");
        pay(declined);
        tell(dispute(1999), 1, "open");

        acme.notify(api, acme.entry(declined, "charge").put("status", "succeeded"));

        api.until(path(""), now -> now.text("contradiction/code").equals("succeeded_after_failure"));
        assertThat(service.stored(payment).state().revert()).isNull();
    }

    @Test
    void operatorsGetTheUndecidedOnesByDeadlineAndAnAlert() {
        provider = provider("stingy");
        pay(token);
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        String soon = now.plus(1, ChronoUnit.DAYS).toString();
        ObjectNode urgent = dispute(3).put("respond_by", soon);
        tell(dispute(1), 1, "open");
        tell(dispute(2).put("respond_by", "2040-01-01"), 1, "inquiry");
        tell(urgent, 1, "open");
        tell(dispute(4).put("respond_by", soon), 1, "won");
        tell(dispute(5), 1, "open");

        var found = new ArrayList<String>();
        String cursor = "";
        do {
            var page = api.get("/v1/ops/disputes?provider=stingy&limit=1&cursor=" + cursor, VIEWER);
            found.add(page.text("data/0/amount") + " " + page.text("data/0/respond_by"));
            cursor = page.text("next_cursor");
        } while (!cursor.isEmpty());

        assertThat(found).containsExactly("3 " + soon, "2 2040-01-01T00:00:00Z", "1 ", "5 ");
        assertThat(api.get("/v1/ops/disputes?cursor=7", VIEWER).status()).isEqualTo(400);
        api.until("/v1/ops/alerts", alerts -> alerts.body().contains("1 dispute at stingy"), VIEWER);
        tell(urgent.without("respond_by"), 2, "open");
        api.until("/v1/ops/alerts", alerts -> !alerts.body().contains("dispute at stingy"), VIEWER);
    }

    @ParameterizedTest
    @CsvSource({"status, closed", "version, two", "amount, 19.99", "currency, EURO", "respond_by, 14/01/2040", "id, ''"
    })
    void aBadMemberIsNamed(String member, String value) {
        pay(token);

        var reply = provider.notify(
                api,
                "dispute.updated",
                dispute(5).put("version", 1).put("status", "open").put(member, value));

        assertThat(reply.gist()).isEqualTo("400 unreadable_webhook");
        assertThat(reply.text("detail")).contains(member);
    }

    private void pay(String method) {
        payment = api.pay(Api.payment(provider.name(), method)).id();
        charge = provider.entry(method, "charge").path("reference").asString();
    }

    private ObjectNode dispute(long amount) {
        return Api.JSON
                .createObjectNode()
                .put("id", Api.token("dp"))
                .put("charge", charge)
                .put("amount", amount)
                .put("currency", "EUR")
                .put("reason", "fraud");
    }

    private int tell(ObjectNode dispute, int version, String status) {
        var reply = provider.notify(
                api,
                "dispute.updated",
                dispute.deepCopy().put("version", version).put("status", status));
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return reply.status();
    }

    private String path(String rest) {
        return "/v1/payments/" + payment + rest;
    }

    private long disputed() {
        return api.get(path("")).json().required("amount_disputed").asLong();
    }
}
