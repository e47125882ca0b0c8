package dev.payonce.provider.adyen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportRow;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AdyenReportsTest {

    static final String SETTLEMENT = "Merchant Account,Psp Reference,Merchant Reference,Creation Date,TimeZone,Type,"
            + "Modification Reference,Modification Merchant Reference,Gross Currency,Gross Debit (GC),Gross Credit (GC),"
            + "Net Currency,Net Debit (NC),Net Credit (NC),Commission (NC),Markup (NC),Scheme Fees (NC),Interchange (NC),"
            + "Batch Number\n";

    private static final String ACCOUNTING = "Merchant Account,Psp Reference,Merchant Reference,Booking Date,TimeZone,"
            + "Record Type,Modification Merchant Reference,Payment Currency,Captured (PC),Settlement Currency,Payable (SC),"
            + "Commission (SC),Markup (SC),Scheme Fees (SC),Interchange (SC)\n";

    private static final String SETTLED =
            "Shop,P1,po_a,2026-07-01 12:00:00,CEST,Settled,M1,<auto>,EUR,,10,EUR,,9.7,,.1,.05,.15,7\n";
    private static final String FEE = "Shop,,,2026-07-02 01:00:00,CEST,Fee,Fees of July,,,,,EUR,1.5,,,,,,7\n";
    private static final TestReports ADYEN = reportsOf("Shop");

    static TestReports reportsOf(String merchant) {
        return new TestReports(Map.of(
                "type", "adyen",
                "base-url", "https://checkout-test.adyen.com/v72",
                "api-key", "key",
                "merchant-account", merchant,
                "webhook-secrets", NotificationItems.KEY));
    }

    @Test
    void readsSettlementDetails() {
        List<ReportRow> rows = ADYEN.read(SETTLEMENT + SETTLED + """
                Shop,P2,po_b,2026-07-01 12:00:00,CEST,Settled,M2,po_cap,JPY,3158,,EUR,,19.1,0.4,,,,7
                Shop,P3,po_c,2026-07-01 12:00:00,CEST,Settled,P3,po_c,EUR,,0.1,EUR,0.15,,0.25,,,,7
                Shop,P1,po_a,2026-07-01 12:00:00,CEST,Refunded,M3,po_ref,EUR,4,,EUR,4,,,,,,7
                Shop,P1,po_a,2026-07-01 12:00:00,CEST,RefundedReversed,M3,po_ref,EUR,,4,EUR,,4,,,,,7
                Shop,P3,po_c,2026-07-01 12:00:00,CEST,Refunded,M4,po_c_back1,EUR,0.1,,EUR,0.1,,,,,,7
                Shop,P2,po_b,2026-07-01 12:00:00,CEST,CaptureFailed,M2,po_cap,JPY,3158,,EUR,19.5,,,,,,7
                Shop,P2,po_b,2026-07-01 12:00:00,CEST,Chargeback,M5,po_cap,JPY,3158,,EUR,27,,7.5,,,,7
                Shop,P2,po_b,2026-07-01 12:00:00,CEST,PaymentCost,Scheme fee,,,,,EUR,0.0125,,,,,,7
                Shop,,,2026-07-02 01:00:00,CEST,SomethingNew,Text,,,,,EUR,,100,,,,,7
                Shop,,,2026-07-02 01:00:00,CEST,MerchantPayout,"TX1XT batch 7, Shop",,,,,EUR,82.0375,,,,,,7
                """);

        assertThat(rows)
                .map(TestReports::summary)
                .containsExactly(
                        "CHARGE -/M1 of po_a/P1 10.00 EUR fee 0.3 net 9.7 EUR in 7",
                        "CAPTURE po_cap/M2 of po_b/P2 3158 JPY fee 0.4 net 19.1 EUR in 7",
                        "CHARGE -/P3 of po_c/P3 0.10 EUR fee 0.25 net -0.15 EUR in 7",
                        "REFUND po_ref/M3 of po_a/P1 -4.00 EUR fee 0 net -4 EUR in 7",
                        "REFUND_REVERSAL po_ref/M3 of po_a/P1 4.00 EUR fee 0 net 4 EUR in 7",
                        "CHARGE_REVERSAL -/M4 of po_c/P3 -0.10 EUR fee 0 net -0.1 EUR in 7",
                        "CAPTURE_REVERSAL po_cap/M2 of po_b/P2 -3158 JPY fee 0 net -19.5 EUR in 7",
                        "CHARGEBACK -/M5 of po_b/P2 -3158 JPY fee 7.5 net -27 EUR in 7",
                        "FEE -/- of po_b/P2 - fee 0.0125 net -0.0125 EUR in 7",
                        "OTHER -/- of -/- - fee 0 net 100 EUR in 7",
                        "PAYOUT -/- of -/- - fee 0 net -82.0375 EUR in 7");
        assertThat(rows).noneMatch(ReportRow::provisional);
    }

    @Test
    void aRowKeepsItsIdInAnotherFileButItsTwinAndALaterBatchsDoNot() {
        List<String> first = ids(SETTLEMENT + SETTLED + FEE + FEE);
        String resaved = (SETTLED + FEE + FEE)
                .replace("2026-07-01 12:00:00", "01.07.2026 12:00")
                .replace("9.7", "9.70")
                .replace("Fees of July", "Fees of  July");

        assertThat(first).doesNotHaveDuplicates();
        assertThat(ids(SETTLEMENT + SETTLED.replace(",7\n", ",8\n") + resaved))
                .doesNotHaveDuplicates()
                .containsSequence(first);
    }

    /** Imported rows are kept under their ids, so a release that made others would import them all again. */
    @Test
    void idsNeverChange() {
        assertThat(ids(SETTLEMENT + SETTLED)).containsExactly("99f468fd4bba6c9770ea205717826f57-1");
    }

    @Test
    void theBookingTimeCountsInItsOwnZoneAndAnUnclearZoneIsTheSettings() {
        String booked = SETTLEMENT.replace("\n", ",Booking Date,Booking Date TimeZone\n")
                + SETTLED.replace("\n", ",2026-07-03 00:00:00,PDT \n");
        TestReports india = ADYEN.with("reports.time-zone=Asia/Kolkata");

        assertThat(india.read(SETTLEMENT + SETTLED).get(0).time()).isEqualTo("2026-07-01T10:00:00Z");
        assertThat(india.read(booked).get(0).time()).isEqualTo("2026-07-03T07:00:00Z");
        assertThat(india.read(SETTLEMENT + SETTLED.replace("CEST", "IST"))
                        .get(0)
                        .time())
                .isEqualTo("2026-07-01T06:30:00Z");
    }

    @Test
    void onlyOurAccountsRowsAreReadAndAFileWithNoneIsRefused() {
        String other = SETTLED.replace("Shop", "Outlet");

        assertThat(ADYEN.read(SETTLEMENT + other + FEE)).map(ReportRow::line).containsExactly(3L);
        assertThatThrownBy(() -> ADYEN.read(SETTLEMENT + other))
                .hasMessageStartingWith("The file is of the account 'Outlet', but this provider's is 'Shop'.");
    }

    @Test
    void aMissingColumnOrAmountIsNamed() {
        assertThatThrownBy(() -> ADYEN.read(SETTLEMENT.replace("Psp Reference", "Note")))
                .hasMessageStartingWith("No column identifies a payment.");
        assertThatThrownBy(() -> ADYEN.read(SETTLEMENT.replace("Markup", "Note")))
                .hasMessageStartingWith("The file has no column 'Markup (NC)'.");
        assertThatThrownBy(() -> ADYEN.read(SETTLEMENT + SETTLED.replace("9.7", "")))
                .hasMessageStartingWith("Line 2, column 'Net Credit (NC)': the cell is empty");
    }

    @Test
    void inPaymentAccountingOnlySettledMoneyMovesAndItIsProvisional() {
        List<ReportRow> rows = ADYEN.read(ACCOUNTING + """
                Shop,P1,po_a,2026-07-01 12:00:00,CEST,Authorised,,EUR,,,,,,,
                Shop,P1,po_a,2026-07-01 12:01:00,CEST,SentForSettle,<auto>,EUR,10,EUR,9.7,0.3,,,
                Shop,P1,po_a,2026-07-02 12:00:00,CEST,Settled,<auto>,EUR,-10,EUR,9.7,0.3,,,
                Shop,P1,po_a,2026-07-03 12:00:00,CEST,Refunded,po_ref,EUR,4,EUR,-4,,,,
                Shop,P1,po_a,2026-07-04 12:00:00,CEST,Chargeback,,EUR,,EUR,-13.5,7.5,,,
                Shop,P2,po_b,2026-07-04 12:00:00,CEST,CaptureFailed,po_cap,EUR,-5,EUR,-5,,,,
                Shop,P3,po_c,2026-07-04 12:00:00,CEST,SettledExternally,<auto>,USD,-5,,,,,,
                """);

        assertThat(rows)
                .map(TestReports::summary)
                .containsExactly(
                        "NOTICE -/- of po_a/P1 - - in -",
                        "NOTICE -/- of po_a/P1 - - in -",
                        "CHARGE -/- of po_a/P1 10.00 EUR fee 0.3 net 9.7 EUR in -",
                        "REFUND po_ref/- of po_a/P1 -4.00 EUR fee 0 net -4 EUR in -",
                        "CHARGEBACK -/- of po_a/P1 -6.00 EUR fee 7.5 net -13.5 EUR in -",
                        "NOTICE -/- of po_b/P2 - - in -",
                        "CHARGE -/- of po_c/P3 5.00 USD fee 0 net 0 USD in -");
        assertThat(rows).allMatch(ReportRow::provisional);
    }

    @Test
    void downloadingIsOffUntilAskedForAndNeedsASafeAddressAndAKey() {
        assertThat(ADYEN.adapter().reportDownloads()).isNull();
        assertThatThrownBy(() -> ADYEN.with("reports.fetch=true")).hasMessageContaining("reports.base-url is required");
        assertThatThrownBy(() -> ADYEN.with("reports.fetch=true", "reports.base-url=http://reports.example"))
                .hasMessageContaining("reports.base-url must use https");
        assertThatThrownBy(() -> ADYEN.with("reports.fetch=true", "reports.base-url=https://reports.example"))
                .hasMessageContaining("reports.api-key is required");
    }

    private static List<String> ids(String file) {
        return ADYEN.read(file).stream().map(ReportRow::id).toList();
    }
}
