package dev.payonce.provider.rest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportRow;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestReportTest {

    private static final String HEADER = "id,date,type,reference,provider_id,amount,currency,fee,payout\n";
    private static final TestReports REST = TestReports.rest();

    private static final TestReports ACQUIRER = REST.with(
            "reports.columns.id=none",
            "reports.columns.date=Buchungstag",
            "reports.columns.type=Art",
            "reports.columns.reference=Händlerreferenz",
            "reports.columns.amount=Betrag",
            "reports.columns.fee=Gebühr, Interchange",
            "reports.columns.account=MID",
            "reports.account=4711",
            "reports.currency=EUR",
            "reports.types.charge=Verkauf",
            "reports.types.refund=Gutschrift, Rückzahlung",
            "reports.types.notice=Autorisierung",
            "reports.minor-units=true",
            "reports.unsigned=true",
            "reports.negative-fees=true",
            "reports.date-order=day-first",
            "reports.time-zone=Europe/Berlin");
    private static final String ACQUIRER_HEADER = "MID;Buchungstag;Art;Händlerreferenz;Betrag;Gebühr;Interchange\n";

    @Test
    void readsEachTypeOfRow() {
        List<ReportRow> rows = REST.read(HEADER + """
                1,2026-03-01,charge,po_a,ch_a,100,EUR,0.3125,p1
                2,2026-03-01T10:00:00+02:00,capture,po_b,,4000,JPY,12.5,p2
                3,2026-03-01,refund,,re_a,-12.50,EUR,,p1
                4,2026-03-01,chargeback,po_a,dp_a,-50.00,EUR,15.00,p1
                5,2026-03-01,chargeback_reversal,po_a,dp_a,50.00,EUR,-15.00,p1
                6,2026-03-01,charge,po_a,ch_a,-100.00,EUR,,p1
                7,2026-03-01,refund,,re_a,12.50,EUR,,p1
                8,2026-03-01,fee,,,-2.005,EUR,,p1
                9,2026-03-01,payout,,p2,-3987.5,JPY,,
                """);

        assertThat(rows)
                .map(TestReports::summary)
                .containsExactly(
                        "CHARGE po_a/ch_a of -/- 100.00 EUR fee 0.3125 net 99.6875 EUR in p1",
                        "CAPTURE po_b/- of -/- 4000 JPY fee 12.5 net 3987.5 JPY in p2",
                        "REFUND -/re_a of -/- -12.50 EUR fee 0 net -12.5 EUR in p1",
                        "CHARGEBACK po_a/dp_a of -/- -50.00 EUR fee 15 net -65 EUR in p1",
                        "CHARGEBACK_REVERSAL po_a/dp_a of -/- 50.00 EUR fee -15 net 65 EUR in p1",
                        "CHARGE_REVERSAL po_a/ch_a of -/- -100.00 EUR fee 0 net -100 EUR in p1",
                        "REFUND_REVERSAL -/re_a of -/- 12.50 EUR fee 0 net 12.5 EUR in p1",
                        "FEE -/- of -/- - fee 2.005 net -2.005 EUR in p1",
                        "PAYOUT -/p2 of -/- - fee 0 net -3987.5 JPY in p2");
        assertThat(rows.get(1))
                .extracting(ReportRow::line, ReportRow::id, ReportRow::time)
                .containsExactly(3L, "2", Instant.parse("2026-03-01T08:00:00Z"));
    }

    @Test
    void aRowThatIsRepeatedUnderItsIdCountsOnceButAnotherWithThatIdIsRefused() {
        String row = "r1,2026-03-01,charge,po_a,,10,EUR,,\n";

        assertThat(REST.read(HEADER + row + HEADER + row)).hasSize(1);
        assertThatThrownBy(() -> REST.read(HEADER + row + row.replace("10", "11")))
                .hasMessageStartingWith("Line 3 has the id 'r1', which an earlier line with other values has too.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "1,2026-03-01,sale,po_a,,10,EUR,,|Line 2, column 'type': 'sale' is no known type.",
                ",2026-03-01,charge,po_a,,10,EUR,,|Line 2, column 'id': the cell is empty.",
                "1,,charge,po_a,,10,EUR,,|Line 2, column 'date': the cell is empty.",
                "1,2026-03-01,charge,po_a,,,EUR,,|Line 2, column 'amount': the cell is empty.",
                "1,2026-03-01,charge,po_a,,10.5,JPY,,|Line 2, column 'amount': '10.5' has more decimals than the 0 of JPY.",
                "1,2026-03-01,charge,po_a,,10,EURO,,|Line 2, column 'currency': 'EURO' is no currency."
            })
    void aBadValueIsNamed(String row, String message) {
        assertThatThrownBy(() -> REST.read(HEADER + row + "\n")).hasMessageStartingWith(message);
    }

    @Test
    void aNumberIsTheSameIdWithoutItsLeadingZeros() {
        String rest = ",2026-03-01,charge,po_a,,10,EUR,,\n";

        assertThat(ids(REST.read(HEADER + "0070" + rest + "70" + rest + "0a" + rest)))
                .containsExactly("70", "0a");
    }

    @Test
    void aMissingColumnIsNamed() {
        assertThatThrownBy(() -> REST.read("id,date,type,amount,currency,fee\n"))
                .hasMessageStartingWith("No column identifies a payment. Add 'reference' or 'provider_id'");
        assertThatThrownBy(() -> REST.read(HEADER.replace("fee", "costs")))
                .hasMessageStartingWith("The file has no column 'fee'.");
    }

    @Test
    void readsAnAcquirersOwnReportByTheSettings() {
        List<ReportRow> rows = ACQUIRER.read(ACQUIRER_HEADER + """
                4711;01/02/2026 00:30;Verkauf;po_a;1999;-20;-4
                4712;01/02/2026 00:40;Verkauf;other;500;;
                4711;01/02/2026 09:00;RÜCKZAHLUNG;po_b;500;;
                4711;01/02/2026 09:10;Autorisierung;po_c;;;
                """);

        assertThat(rows)
                .map(TestReports::summary)
                .containsExactly(
                        "CHARGE po_a/- of -/- 19.99 EUR fee 0.24 net 19.75 EUR in -",
                        "REFUND po_b/- of -/- -5.00 EUR fee 0 net -5 EUR in -",
                        "NOTICE po_c/- of -/- - - in -");
        assertThat(rows.get(0).time()).isEqualTo("2026-01-31T23:30:00Z");
    }

    @Test
    void identicalRowsWithNoIdsEachCountAndKeepTheirIdentityInAnotherFile() {
        String twin = "4711;01/02/2026 00:30:15;Verkauf;po_a;1999;;\n";
        String nextDay = twin.replace("01/02", "02/02");
        String resaved = "4711;2026-02-01 00:30;VERKAUF;po_a;1999,00;0;0\n";

        List<String> first = ids(ACQUIRER.read(ACQUIRER_HEADER + twin + twin));
        List<String> second =
                ids(ACQUIRER.with("reports.time-zone=Asia/Tokyo").read(ACQUIRER_HEADER + nextDay + resaved + resaved));

        assertThat(second).doesNotHaveDuplicates().hasSize(3).endsWith(first.get(0), first.get(1));
    }

    @Test
    void readsDebitsInAColumnOfTheirOwnAndAConvertedNet() {
        TestReports converting = REST.with(
                "reports.columns.amount=Credit",
                "reports.columns.debit=Debit",
                "reports.columns.net=Paid",
                "reports.columns.settlement-currency=Paid in");

        assertThat(converting.read("""
                        id,date,type,reference,Credit,Debit,currency,fee,Paid,Paid in
                        1,2026-03-01,charge,po_a,1000,,JPY,0.20,5.90,EUR
                        2,2026-03-01,refund,po_b,,500,JPY,,-3.05,EUR
                        """))
                .map(TestReports::summary)
                .containsExactly(
                        "CHARGE po_a/- of -/- 1000 JPY fee 0.2 net 5.9 EUR in -",
                        "REFUND po_b/- of -/- -500 JPY fee 0 net -3.05 EUR in -");
    }

    @Test
    void anotherAccountsFileIsRefused() {
        assertThatThrownBy(() -> ACQUIRER.read(ACQUIRER_HEADER + "4712;01/02/2026;Verkauf;other;500;;\n"))
                .hasMessageStartingWith("The file is of the account '4712', but this provider's is '4711'.");
    }

    @ParameterizedTest
    @CsvSource({
        "reports.currency=Euro,reports.currency",
        "reports.account=4711,reports.account",
        "reports.columns.settlement-currency=Paid in,reports.columns.net",
        "reports.columns.amout=Betrag,reports.columns.amout",
        "reports.types.sale=Verkauf,reports.types",
        "reports.types.refund=+,reports.types",
        "reports.time-zone=Paris,reports.time-zone"
    })
    void aBadMappingStopsTheStart(String setting, String named) {
        assertThatThrownBy(() -> REST.with(setting)).hasMessageStartingWith("payonce.providers.acme." + named);
    }

    private static List<String> ids(List<ReportRow> rows) {
        return rows.stream().map(ReportRow::id).toList();
    }
}
