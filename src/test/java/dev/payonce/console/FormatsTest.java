package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.monitoring.Point;
import dev.payonce.web.CsvDownloads;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1999|EUR|€19.99",
                "5|USD|$0.05",
                "1999|CAD|CA$19.99",
                "1999|JPY|¥1,999",
                "1999|KWD|KWD\u00a01.999",
                "999999999999|GBP|£9,999,999,999.99"
            })
    void anAmountHasItsCurrencysSymbolAndDecimals(long minor, String currency, String text) {
        assertThat(Formats.money(minor, currency)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"PT-3S, 0 s", "PT1.6S, 2 s", "PT119S, 119 s", "PT2M, 2 min", "PT2H, 2 h", "PT49H, 2 days"})
    void aSpanIsGivenInItsLargestUnit(Duration span, String text) {
        assertThat(Formats.span(span)).isEqualTo(text);
    }

    @Test
    void anObjectionsTimeIsReadable() {
        assertThat(Formats.withReadableTimes("Until 2026-03-01T03:04:05.678901Z."))
                .isEqualTo("Until 1 Mar 2026, 03:04:05 UTC.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\u00a0=1", "\"=1", "＝1"})
    void aFormulaIsMadeTextWhereverACellCouldStart(String formula) {
        assertThat(CsvDownloads.escapeFormulas(formula)).isEqualTo("'" + formula);
        for (String separator : List.of(";", "\t", "\r", "\n")) {
            assertThat(CsvDownloads.escapeFormulas("a" + separator + formula))
                    .isEqualTo("a" + separator + "'" + formula);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "19.99", "order-1001", "a=b; c", "ann@shop.example"})
    void otherTextIsExportedAsItIs(String text) {
        assertThat(CsvDownloads.escapeFormulas(text)).isEqualTo(text);
    }

    @Test
    void aChartIsScaledToItsFiguresAndLeavesGaps() {
        Instant at = Instant.EPOCH;
        var idle = new Point(at, 0, 0, 0, 0, null, null, null);
        var quick = new Point(at, 10, 10, 0, 0, 50.0, 50L, 100L);
        var slow = new Point(at, 10, 6, 4, 0.4, 100.0, 100L, 180L);
        List<Point> points = List.of(quick, slow, idle, quick);

        List<Chart> charts = new CallCharts(points, Duration.ofMinutes(5)).all();
        Chart latency = charts.get(0);
        Chart timeouts = charts.get(1);

        assertThat(latency.scale().top()).isEqualTo("200 ms");
        assertThat(latency.series().get(1).path()).isEqualTo("M0.5 75.0h0L1.5 50.0M3.5 75.0h0");
        assertThat(timeouts.scale().top()).isEqualTo("50%");
        assertThat(timeouts.series().get(0).path()).isEqualTo("M1.1 100.00v-80.00h.8v80.00z");
        assertThat(timeouts.hints()).hasSize(3).contains(new Chart.Hint(1, "00:00:00: 4 of 10 calls timed out"));
    }
}
