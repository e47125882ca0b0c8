package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.StripeReportsTest.STRIPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.testing.Api;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Other projects' samples of Stripe's reports and balance transactions. The totals were added up apart from Payonce. */
class PublishedBalancesTest {

    @Test
    void theItemizedReportAddsUp() {
        List<ReportRow> rows = STRIPE.read(TestReports.published("stripe/smashpig-settlement_report.csv"));

        assertThat(rows).hasSize(7);
        assertThat(TestReports.totals(rows)).isEqualTo("{USD=net 26.4 fees 1.95}");
    }

    @Test
    void theReportWithDefaultColumnsIsRefused() {
        Path file = TestReports.published("stripe/hledger-stripe.csv");

        assertThatThrownBy(() -> STRIPE.read(file)).hasMessageStartingWith("No column identifies a payment.");
    }

    /** As a page of the API's list. */
    @ParameterizedTest
    @CsvSource({
        "djstripe-balance_transaction_charge,'',[CHARGE],{USD=net 19.12 fees 0.88}",
        "djstripe-balance_transaction_dispute,'',[CHARGEBACK],{USD=net -25 fees 15}",
        "djstripe-dispute,/balance_transactions,[CHARGEBACK],{USD=net -25 fees 15}",
        "djstripe-dispute_funds_reinstated,/balance_transactions,'[CHARGEBACK, CHARGEBACK_REVERSAL]',{USD=net 0 fees 0}",
        "govukpay-charge_dispute,/data/object/balance_transactions,[CHARGEBACK],{GBP=net -80 fees 15}",
        "govukpay-charge_dispute_lost_with_multiple_balance_transactions,/data/object/balance_transactions,"
                + "'[CHARGEBACK, CHARGEBACK_REVERSAL]',{GBP=net -79.5 fees 15.01}"
    })
    void balanceTransactionsAddUp(String name, String pointer, String types, String totals) {
        JsonNode found = sample(name).at(pointer);

        List<ReportRow> rows = BalanceTransactionsTest.rows(
                found.isArray() ? found.valueStream().toList() : List.of(found));

        assertThat(rows.stream().map(ReportRow::type).toList()).hasToString(types);
        assertThat(TestReports.totals(rows)).isEqualTo(totals);
    }

    @Test
    void anAutomaticPayoutIsListedNext() {
        JsonNode payout = sample("govukpay-payout_notification").at("/data/object");

        assertThat(BalanceTransactionsTest.page(List.of(FakeBalance.transaction("payout", -1337702, 0, payout)))
                        .payouts())
                .containsExactly(payout.path("id").asString());
    }

    private static JsonNode sample(String name) {
        return Api.JSON.readTree(TestReports.published("stripe/" + name + ".json"));
    }
}
