package dev.payonce.provider.adyen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportRow;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other projects' samples of Adyen's reports. The totals were added up apart from Payonce, with Python's Decimal. */
class PublishedReportsTest {

    private static final String BATCH = "oca-settlement_detail_report_batch_380.csv";

    @ParameterizedTest
    @CsvSource({
        BATCH + ",YOURCOMPANY_ACCOUNT,228,55308.07,427.73",
        "smashpig-payments_accounting_report_chargeback.csv,WikimediaDonations,1,-23.87,10.86",
        "smashpig-payments_accounting_report_nyce.csv,WikimediaDonations,4,10.02,0.38",
        "smashpig-settlement_detail_report_chargeback.csv,WikimediaCOM,3,-4.8,3.8",
        "smashpig-settlement_detail_report_chargeback_reversed.csv,WikimediaCOM,1,51.89,0.11",
        "smashpig-settlement_detail_report_donation-ideal.csv,WikimediaCOM,2,5.43,0.27",
        "smashpig-settlement_detail_report_donation.csv,WikimediaCOM,2,0.76,0.24",
        "smashpig-settlement_detail_report_invoice_deduction.csv,WikimediaCOM,2,-0.03,0.03",
        "smashpig-settlement_detail_report_refund.csv,WikimediaCOM,3,-2.8,1.8",
        "wmfcrm-chargeback_reversal.csv,WikimediaCOM,3,-5.87,10.87",
        "wmfcrm-refunded_reversal.csv,WikimediaCOM,3,4.78,0.22"
    })
    void aSampleAddsUp(String name, String merchant, int count, String net, String fees) {
        List<ReportRow> rows = read(name, merchant);

        assertThat(rows).map(ReportRow::id).hasSize(count).doesNotHaveDuplicates();
        assertThat(TestReports.totals(rows)).isEqualTo("{USD=net " + net + " fees " + fees + "}");
    }

    @Test
    void aWholeBatchBalancesAndSoDoesEachOfItsPayments() {
        List<ReportRow> rows = read(BATCH, "YOURCOMPANY_ACCOUNT");

        assertThat(rows.stream().map(row -> row.settled().net()).reduce(BigDecimal.ZERO, BigDecimal::add))
                .isZero();
        assertThat(rows)
                .filteredOn(row -> row.gross() != null && row.gross().code().equals("USD"))
                .hasSizeGreaterThan(200)
                .allSatisfy(
                        row -> assertThat(row.settled().net().add(row.settled().fee()))
                                .isEqualByComparingTo(row.gross().major()));
    }

    @Test
    void aConvertedChargebackHasItsOriginalAmount() {
        assertThat(read("smashpig-payments_accounting_report_chargeback.csv", "WikimediaDonations")
                        .get(0)
                        .gross())
                .hasToString("-2000 JPY");
    }

    /** Its 19 payments share three PSP references, whose last digits the spreadsheet dropped. */
    @Test
    void theWorkbookIsRefusedForItsRoundedIds() {
        Path workbook = TestReports.published("adyen/oca-adyen_test.xlsx");

        assertThatThrownBy(
                        () -> AdyenReportsTest.reportsOf("YOURCOMPANY_ACCOUNT").read(workbook))
                .hasMessageStartingWith(
                        "Line 5, column 'Psp Reference': '4814...' is an id that a spreadsheet has stored");
    }

    private static List<ReportRow> read(String name, String merchant) {
        return AdyenReportsTest.reportsOf(merchant).read(TestReports.published("adyen/" + name));
    }
}
