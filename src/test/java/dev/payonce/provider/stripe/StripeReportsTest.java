package dev.payonce.provider.stripe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportRow;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StripeReportsTest {

    static final TestReports STRIPE = new TestReports(Map.of("type", "stripe", "api-key", FakeStripe.API_KEY));

    private static final String ITEMIZED =
            "balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category,"
                    + "source_id,payment_intent_id,customer_facing_amount,customer_facing_currency,automatic_payout_id,"
                    + "payment_metadata[payonce_reference],refund_metadata[payonce_reference],refund_metadata[payonce_reversal_of]\n";
    private static final String CHARGE =
            "txn_1,2026-07-01 12:00:00,eur,10.00,0.40,9.60,charge,ch_1,pi_1,10.00,eur,po_X,po_a,,\n";
    private static final String EXPORT = "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Customer Facing Amount,"
            + "Customer Facing Currency,Transfer,payonce_reference (metadata),payonce_reversal_of (metadata)\n";

    @Test
    void readsAnItemizedReport() {
        List<ReportRow> rows = STRIPE.read(ITEMIZED + CHARGE + """
                txn_2,2026-07-01 12:00:00,eur,6.10,0.45,5.65,charge,ch_2,pi_2,1000,jpy,po_X,po_b,,
                txn_3,2026-07-01 12:00:00,eur,-3.05,0.00,-3.05,refund,re_1,pi_2,500,jpy,po_X,po_b,po_ref,
                txn_4,2026-07-01 12:00:00,eur,3.05,0.00,3.05,refund_failure,re_1,pi_2,500,jpy,,po_b,po_ref,
                txn_5,2026-07-01 12:00:00,eur,-10.00,0.00,-10.00,refund,re_2,pi_1,-10.00,eur,,,,po_a
                txn_6,2026-07-01 12:00:00,eur,-6.10,20.00,-26.10,dispute,du_1,pi_2,-1000,jpy,,po_b,,
                txn_7,2026-07-01 12:00:00,eur,-0.50,0.10,-0.60,fee,,,,,po_X,,,
                txn_8,2026-07-01 12:00:00,eur,-5.00,0.00,-5.00,risk_reserved_funds,,,,,po_X,,,
                txn_9,2026-07-01 12:00:00,eur,-6.60,0.00,-6.60,payout,po_X,,,,,,,
                """);

        assertThat(rows)
                .map(TestReports::summary)
                .containsExactly(
                        "CHARGE -/ch_1 of po_a/pi_1 10.00 EUR fee 0.4 net 9.6 EUR in po_X",
                        "CHARGE -/ch_2 of po_b/pi_2 1000 JPY fee 0.45 net 5.65 EUR in po_X",
                        "REFUND po_ref/re_1 of po_b/pi_2 -500 JPY fee 0 net -3.05 EUR in po_X",
                        "REFUND_REVERSAL po_ref/re_1 of po_b/pi_2 500 JPY fee 0 net 3.05 EUR in -",
                        "CHARGE_REVERSAL -/re_2 of po_a/pi_1 -10.00 EUR fee 0 net -10 EUR in -",
                        "CHARGEBACK -/du_1 of po_b/pi_2 -1000 JPY fee 20 net -26.1 EUR in -",
                        "FEE -/- of -/- - fee 0.6 net -0.6 EUR in po_X",
                        "OTHER -/- of -/- - fee 0 net -5 EUR in po_X",
                        "PAYOUT -/po_X of -/- - fee 0 net -6.6 EUR in po_X");
    }

    @Test
    void readsTheBalanceExportUnderTheSameIds() {
        List<ReportRow> rows = STRIPE.read(EXPORT + """
                txn_1,charge,ch_1,"10,00","0,40","9,60",eur,2026-07-01 12:00,"10,00",eur,po_X,po_a,
                txn_3,refund,re_1,"-3,05","0,00","-3,05",eur,2026-07-01 12:00,-500,jpy,po_X,po_ref,
                txn_5,refund,re_2,"-10,00","0,00","-10,00",eur,2026-07-01 12:00,,,,,po_a
                txn_6,adjustment,du_1,"-6,10","20,00","-26,10",eur,2026-07-01 12:00,,,,,
                txn_a,adjustment,du_1,"6,10","0,00","6,10",eur,2026-07-01 12:00,,,,,
                txn_b,adjustment,,"1,00","0,00","1,00",eur,2026-07-01 12:00,,,,,
                txn_7,stripe_fee,,"-0,50","0,00","-0,50",eur,2026-07-01 12:00,,,po_X,,
                txn_9,payout,po_X,"-6,05","0,00","-6,05",eur,2026-07-01 12:00,,,po_X,,
                """);

        assertThat(rows)
                .map(TestReports::summary)
                .containsExactly(
                        "CHARGE -/ch_1 of po_a/- 10.00 EUR fee 0.4 net 9.6 EUR in po_X",
                        "REFUND po_ref/re_1 of -/- -500 JPY fee 0 net -3.05 EUR in po_X",
                        "CHARGE_REVERSAL -/re_2 of po_a/- -10.00 EUR fee 0 net -10 EUR in -",
                        "CHARGEBACK -/du_1 of -/- -6.10 EUR fee 20 net -26.1 EUR in -",
                        "CHARGEBACK_REVERSAL -/du_1 of -/- 6.10 EUR fee 0 net 6.1 EUR in -",
                        "OTHER -/- of -/- - fee 0 net 1 EUR in -",
                        "FEE -/- of -/- - fee 0.5 net -0.5 EUR in po_X",
                        "PAYOUT -/po_X of -/- - fee 0 net -6.05 EUR in po_X");
        assertThat(rows.get(0).id())
                .isEqualTo(STRIPE.read(ITEMIZED + CHARGE).get(0).id());
    }

    @Test
    void onlyATimeThatIsNotNamedUtcIsInTheSettingsZone() {
        TestReports paris = STRIPE.with("reports.time-zone=Europe/Paris");

        assertThat(paris.read(ITEMIZED + CHARGE).get(0).time()).isEqualTo("2026-07-01T12:00:00Z");
        assertThat(paris.read(ITEMIZED.replace("created_utc", "created") + CHARGE)
                        .get(0)
                        .time())
                .isEqualTo("2026-07-01T10:00:00Z");
    }

    @Test
    void fetchingIsOffUntilAskedForAndStartsOnTheGivenDay() {
        assertThat(STRIPE.adapter().reportListing()).isNull();
        TestReports fetching = STRIPE.with("reports.fetch=true");

        assertThat(fetching.with("reports.fetch-from=2026-02-01")
                        .adapter()
                        .reportListing()
                        .start())
                .isEqualTo("2026-02-01T00:00:00Z");
        assertThatThrownBy(() -> fetching.with("reports.fetch-from=1026-02-01"))
                .hasMessageContaining("reports.fetch-from must be a day in 2020 or later");
    }

    @Test
    void aFileThatCannotBeMatchedSaysWhatToExport() {
        assertThatThrownBy(
                        () -> STRIPE.read("balance_transaction_id,created,currency,gross,fee,net,reporting_category\n"))
                .hasMessageContainingAll("No column identifies a payment.", "payment_intent_id, source_id");
        assertThatThrownBy(() -> STRIPE.read(EXPORT.replace("payonce_", "")))
                .hasMessageContainingAll("No column identifies a payment.", "payonce_reference (metadata)");
        assertThatThrownBy(() -> STRIPE.read("id,Created date (UTC),Amount,Amount Refunded,Currency,Fee,Status\n"))
                .hasMessageStartingWith("This is Stripe's export of payments");
    }
}
