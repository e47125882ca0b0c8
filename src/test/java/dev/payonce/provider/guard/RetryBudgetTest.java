package dev.payonce.provider.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RetryBudgetTest {

    private final AtomicLong nanos = new AtomicLong();
    private final RetryBudget budget = new RetryBudget(0.25, nanos::get);

    @Test
    void theReserveIsTenAndRefillsAtOneASecond() {
        assertThat(spendAll()).isEqualTo(10);
        pass(3);
        assertThat(spendAll()).isEqualTo(3);
        pass(3600);
        assertThat(spendAll()).isEqualTo(10);
    }

    @Test
    void firstAttemptsEarnTheirShare() {
        IntStream.range(0, 100).forEach(i -> budget.earn());

        assertThat(spendAll()).isEqualTo(10 + 25);
    }

    @Test
    void aGoodHourDoesNotPayForALaterStorm() {
        IntStream.range(0, 10_000).forEach(i -> budget.earn());
        pass(120);

        assertThat(spendAll()).isEqualTo(10);
    }

    @Test
    void aRepeatThatWasNotSentCostsNothing() {
        spendAll();
        budget.refund();

        assertThat(spendAll()).isOne();
    }

    private void pass(int seconds) {
        nanos.addAndGet(Duration.ofSeconds(seconds).toNanos());
    }

    private int spendAll() {
        int spent = 0;
        while (budget.trySpend()) {
            spent++;
        }
        return spent;
    }
}
