package dev.payonce.background;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DelaysTest {

    @ParameterizedTest
    @CsvSource({"1, 1000", "2, 2000", "3, 4000", "5, 16000", "6, 20000", "1000000, 20000"})
    void delaysDoubleAndStaySpreadUnderTheCap(int tries, long nominal) {
        var delays = new Delays(Duration.ofSeconds(1), Duration.ofSeconds(30));

        LongSummaryStatistics drawn = IntStream.range(0, 2000)
                .mapToLong(i -> delays.after(tries).toMillis())
                .summaryStatistics();

        assertThat(drawn.getMin()).isBetween(nominal / 2, nominal * 6 / 10);
        assertThat(drawn.getMax()).isBetween(nominal * 14 / 10, nominal * 3 / 2);
        assertThat(drawn.getAverage()).isBetween(nominal * 0.9, nominal * 1.1);
    }

    @Test
    void theCapWinsOverALongerFirstDelay() {
        assertThat(new Delays(Duration.ofMinutes(1), Duration.ofSeconds(3)).after(1))
                .isBetween(Duration.ofSeconds(1), Duration.ofSeconds(3));
    }
}
