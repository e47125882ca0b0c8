package dev.payonce.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportRow;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Amounts and dates in each country's spelling, and those that can be read two ways. */
class SpellingTest {

    private static final TestReports REST = TestReports.rest();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "1234,5|EUR|1234.5",
                "1.234.567|EUR|1234567",
                "1,234,567.89|USD|1234567.89",
                "1 234,50|EUR|1234.5",
                "1\u202f234|EUR|1234",
                "1\u2019234.50|CHF|1234.5",
                "12,34,567.00|INR|1234567",
                "0,125|EUR|0.125",
                "1234.567|EUR|1234.567",
                ".11|EUR|0.11",
                "+5|EUR|5",
                "\u22125.00|EUR|-5",
                "5,00-|EUR|-5",
                "($5.00)|USD|-5",
                "-€ 5|EUR|-5",
                "5.00 EUR|EUR|5",
                "5E-05|EUR|0.00005",
                "19.990000000000002|EUR|19.99",
                "1,234|JPY|1234",
                "1.234|KWD|1.234"
            })
    void anAmountIsRead(String written, String currency, String value) {
        assertThat(nets(REST, currency, written)).containsExactly(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n/a",
                "NaN",
                "-",
                "--5",
                "(-5)",
                "1,23,4",
                "1.2.3",
                "12,34.5",
                "1,234.567,8",
                "5 6",
                "1.23E+11",
                "$5",
                "5 USD",
                "5 CR",
                "1€2",
                "5%",
                "12345678901234"
            })
    void whatIsNoAmountIsRefused(String written) {
        assertThatThrownBy(() -> nets(REST, "EUR", written)).hasMessageStartingWith("Line 2, column 'amount': '");
    }

    @Test
    void theFilesOtherAmountsDecideBetweenDecimalsAndThousands() {
        assertThat(nets(REST, "EUR", "1.234", "5", "0,30")).containsExactly("1234", "5", "0.3");
        assertThat(nets(REST, "EUR", "1.234", "5", "0.30")).containsExactly("1.234", "5", "0.3");
        assertThat(nets(REST, "KWD", "1.234", "0,500")).containsExactly("1234", "0.5");
        assertThat(nets(REST.with("reports.decimal-separator=point"), "EUR", "1,234", "0,30"))
                .containsExactly("1.234", "0.3");
    }

    @Test
    void anAmountThatNothingDecidesNeedsTheSetting() {
        String message = "Line 2, column 'amount': '1.234' may have decimals or thousands";

        assertThatThrownBy(() -> nets(REST, "EUR", "1.234", "5")).hasMessageStartingWith(message);
        assertThatThrownBy(() -> nets(REST, "EUR", "1.234", "0.30", "0,30")).hasMessageStartingWith(message);
        assertThat(nets(REST.with("reports.decimal-separator=comma"), "EUR", "1.234"))
                .containsExactly("1234");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2026-03-04|2026-03-04T00:00:00Z",
                "20260304|2026-03-04T00:00:00Z",
                "2026/3/4 9:05|2026-03-04T09:05:00Z",
                "2026-03-04T09:05:06.789Z|2026-03-04T09:05:06Z",
                "2026/03/04 00:00:30 -0800|2026-03-04T08:00:30Z",
                "2026-03-04 09:05:06 UTC|2026-03-04T09:05:06Z",
                "04.03.2026|2026-03-04T00:00:00Z",
                "14/03/2026|2026-03-14T00:00:00Z",
                "3/14/26 1:05\u202fpm|2026-03-14T13:05:00Z",
                "03/03/2026|2026-03-03T00:00:00Z",
                "4-Mar-26|2026-03-04T00:00:00Z",
                "4 March 2026 09:05|2026-03-04T09:05:00Z",
                "Mar 4, 2026, 12:05 AM|2026-03-04T00:05:00Z",
                "46085,25|2026-03-04T06:00:00Z",
                "1772615106|2026-03-04T09:05:06Z",
                "1772615106000|2026-03-04T09:05:06Z"
            })
    void aDateIsRead(String written, String time) {
        assertThat(times(REST, written)).containsExactly(time);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2026-02-30", "13/13/2026", "2026-03-04 25:00", "202634", "1926-03-04", "yesterday", "4 Mai 2026"
            })
    void whatIsNoDateIsRefused(String written) {
        assertThatThrownBy(() -> times(REST, written)).hasMessageStartingWith("Line 2, column 'date': '" + written);
    }

    @Test
    void theFilesOtherDatesOrTheSettingDecideTheOrder() {
        assertThat(times(REST, "03/04/2026", "13/04/2026")).startsWith("2026-04-03T00:00:00Z");
        assertThat(times(REST, "03/04/2026", "03/13/2026")).startsWith("2026-03-04T00:00:00Z");
        assertThat(times(REST.with("reports.date-order=month-first"), "03/04/2026"))
                .startsWith("2026-03-04T00:00:00Z");
        assertThatThrownBy(() -> times(REST, "2026-03-20", "03/04/2026"))
                .hasMessageStartingWith("Line 3, column 'date': '03/04/2026' may have the day or the month first");
    }

    @Test
    void aMessageShowsNoCardNumber() {
        assertThatThrownBy(() -> times(REST, "4242 4242 4242 4242")).hasMessageContaining("'4242...'");
    }

    private static List<String> nets(TestReports reports, String currency, String... amounts) {
        return read(reports, "%d;2026-03-01;other;;%s;" + currency + ";\n", amounts).stream()
                .map(row -> row.settled().net().toPlainString())
                .toList();
    }

    private static List<String> times(TestReports reports, String... dates) {
        return read(reports, "%d;%s;other;;1;EUR;\n", dates).stream()
                .map(row -> row.time().toString())
                .toList();
    }

    private static List<ReportRow> read(TestReports reports, String row, String... values) {
        var text = new StringBuilder("id;date;type;reference;amount;currency;fee\n");
        for (int i = 0; i < values.length; i++) {
            text.append(row.formatted(i, values[i]));
        }
        return reports.read(text.toString());
    }
}
