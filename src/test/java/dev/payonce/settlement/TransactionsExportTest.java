package dev.payonce.settlement;

import static dev.payonce.testing.ReportFiles.row;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class TransactionsExportTest extends SharedService {

    private final Finance finance = new Finance(api, "acme");

    @Test
    void eachMovementHasARowWithItsFeeAndPayout() {
        String payment = api.pay(payment().put("capture", "multiple").put("order_id", "=" + token))
                .id();
        String path = "/v1/payments/" + payment;
        api.post(path + "/captures", "{\"amount\": 1000, \"final\": false}");
        api.post(path + "/captures", "{\"amount\": 250, \"final\": false}");
        api.post(path + "/cancellations", "{}");
        String refund = api.post(path + "/refunds", "{\"amount\": 5}").id();
        finance.imports(row("charge", service.stored(payment).reference(), "", 250, 7, "week 1"));

        assertThat(finance.exported(payment, "", "type", "amount", "currency", "fee", "net", "payout"))
                .containsExactly("capture 10.00 EUR", "capture 2.50 EUR 0.07 2.43 week 1", "refund -0.05 EUR");
        var books = acme.entry(token, "refunds");
        assertThat(finance.exported(payment, "", "id", "reference", "provider_id", "order_id"))
                .last()
                .isEqualTo(String.join(
                        " ",
                        refund,
                        books.path("reference").asString(),
                        books.path("id").asString(),
                        "'=" + token));
        assertThat(finance.exported(payment, "&client=other", "id")).isEmpty();
    }

    @Test
    void aRefundThatFailsLaterIsBookedBackAndItsOwnPeriodStaysAsItWas() {
        String payment = api.pay(payment().put("currency", "JPY")).id();
        String refund = api.post("/v1/payments/" + payment + "/refunds", "{}").id();
        Instant periodEnd = Instant.parse(
                        finance.exported(payment, "", "completed_at").get(1))
                .plusNanos(1000);

        acme.notify(api, acme.entry(token, "refunds").put("status", "declined"));

        eventually(() -> assertThat(finance.exported(payment, "&from=" + periodEnd, "id", "type", "amount"))
                .containsExactly(refund + "_1 refund_reversal 1999"));
        assertThat(finance.exported(payment, "&to=" + periodEnd, "id", "type", "amount"))
                .containsExactly(payment + " charge 1999", refund + " refund -1999");
    }

    @Test
    void moneyFoundOnAFailedPaymentComesAndGoes() {
        String declined = "decline_" + token;
        String payment = api.pay(Api.payment("acme", declined)).id();

        acme.notify(api, acme.entry(declined, "charge").put("status", "succeeded"));

        eventually(() -> assertThat(finance.exported(payment, "", "type", "amount"))
                .containsExactly("charge 19.99", "charge_reversal -19.99"));
        assertThat(acme.standing(declined)).isZero();
    }

    @Test
    void whatTheProviderTakesBackOfARowIsNoPartOfItsNet() {
        String payment = api.pay(payment().put("capture", "manual")).id();
        api.post("/v1/payments/" + payment + "/captures", "{\"amount\": 1200}");
        String reference = service.stored(payment).reference();

        finance.imports(row("charge", reference, "", 1999, 50, ""), row("charge", reference, "", -799, -20, ""));

        assertThat(finance.breaksOf(payment)).isEmpty();
        assertThat(finance.exported(payment, "", "type", "amount", "fee", "net"))
                .containsExactly("capture 12.00 0.30 11.70");
    }

    @Test
    void aRowThatTakesBackWhatWeBookedBackGoesToThatMovement() {
        String payment = api.pay(payment()).id();
        api.post("/v1/payments/" + payment + "/refunds", "{}").id();
        var refund = acme.entry(token, "refunds");
        acme.notify(api, refund.put("status", "declined"));
        eventually(() -> assertThat(finance.exported(payment, "", "type")).hasSize(3));

        finance.imports(row("refund", refund, -1999), row("refund", refund, 1999));

        assertThat(finance.exported(payment, "", "type", "net"))
                .containsExactly("charge", "refund -20.29", "refund_reversal 19.69");
    }

    @Test
    void aPeriodIsGivenInDatesOrTimes() {
        String payment = api.pay(payment()).id();
        String day = finance.exported(payment, "", "completed_at").get(0).substring(0, 10);

        assertThat(finance.exported(payment, "&from=" + day + "&to=" + day, "id"))
                .containsExactly(payment);
        assertThat(finance.exported(payment, "&to=" + day + "T02:00:00+02:00", "id"))
                .isEmpty();
        assertThat(finance.get("/transactions.csv?from=31.03.2026").text("detail"))
                .startsWith("from must be a date");
        assertThat(finance.get("/transactions.csv?from=2026-02-02&to=2026-02-01")
                        .text("detail"))
                .isEqualTo("to must be after from.");
    }
}
