package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.FakeBalance.transaction;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportListing;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.testing.Api;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class BalanceTransactionsTest {

    private static final BalanceTransactions LISTING =
            new BalanceTransactions(new StripeRequests("https://stripe.example", FakeStripe.API_KEY), null);

    static ReportListing.Page page(List<? extends JsonNode> transactions) {
        ObjectNode list = Api.JSON.createObjectNode().put("has_more", false);
        list.putArray("data").addAll(transactions);
        return LISTING.read(list.toString(), null);
    }

    static List<ReportRow> rows(List<? extends JsonNode> transactions) {
        return StripeReportsTest.STRIPE.read(String.join(",", LISTING.columns()) + "\n"
                + page(transactions).rows().stream()
                        .map(row -> LISTING.columns().stream()
                                .map(column -> row.getOrDefault(column, ""))
                                .collect(joining(",", "", "\n")))
                        .collect(joining()));
    }

    @Test
    void theSourceLeadsToOurOperations() {
        List<ReportRow> rows = rows(List.of(
                transaction("charge", 123_400, 40, source("charge", "ch_1", "payonce_reference", "po_a")),
                transaction("refund", -500, 0, source("refund", "re_1", "payonce_reference", "po_ref")),
                transaction("refund", -500, 0, source("refund", "re_2", "payonce_reversal_of", "po_a")),
                transaction("fee", -7, 0, Api.JSON.nullNode())));

        assertThat(rows)
                .map(TestReports::summary)
                .containsExactly(
                        "CHARGE -/ch_1 of po_a/pi_1 1234.00 EUR fee 0.4 net 1233.6 EUR in -",
                        "REFUND po_ref/re_1 of -/pi_1 -5.00 EUR fee 0 net -5 EUR in -",
                        "CHARGE_REVERSAL -/re_2 of po_a/pi_1 -5.00 EUR fee 0 net -5 EUR in -",
                        "FEE -/- of -/- - fee 0.07 net -0.07 EUR in -");
    }

    @Test
    void aConvertedAmountIsTheSourcesOwnUnlessItIsOnlyAPart() {
        ObjectNode charge = source("charge", "ch_1", "payonce_reference", "po_a")
                .put("currency", "jpy")
                .put("amount", 5000)
                .put("amount_captured", 1001);

        List<ReportRow> rows = rows(List.of(
                transaction("charge", 611, 0, charge).put("exchange_rate", 0.61),
                transaction("charge", 305, 0, charge).put("exchange_rate", 0.61)));

        assertThat(rows).map(row -> row.gross().toString()).containsExactly("1001 JPY", "500 JPY");
    }

    @Test
    void aManualPayoutCannotBeListed() {
        ObjectNode manual = Api.JSON.createObjectNode().put("id", "po_M").put("automatic", false);

        assertThat(page(List.of(transaction("payout", -100, 0, manual))).payouts())
                .isEmpty();
    }

    private static ObjectNode source(String object, String id, String key, String reference) {
        ObjectNode source = Api.JSON
                .createObjectNode()
                .put("object", object)
                .put("id", id)
                .put("currency", "eur")
                .put("payment_intent", "pi_1");
        source.putObject("metadata").put(key, reference);
        return source;
    }
}
