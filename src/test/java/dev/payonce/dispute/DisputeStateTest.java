package dev.payonce.dispute;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DisputeStateTest {

    private static final DisputeReport INQUIRY =
            report(DisputeStatus.INQUIRY, 2, 1).withRespondBy(day(10));
    private static final DisputeReport ANNOUNCED =
            report(DisputeStatus.OPEN, 3, 3).withRespondBy(day(20));
    private static final DisputeReport DEBITED =
            report(DisputeStatus.OPEN, 4, 5).withRespondBy(day(20));

    @Test
    void theAnswerToAnInquiryDoesNotMeetTheChargebacksDeadline() {
        assertInAnyOrder(DisputeStatus.OPEN, day(20), INQUIRY, answer(2), ANNOUNCED, DEBITED);
    }

    @Test
    void aDefenceBeforeTheDebitMeetsIt() {
        assertInAnyOrder(DisputeStatus.OPEN, null, INQUIRY, answer(2), ANNOUNCED, answer(4), DEBITED);
    }

    @Test
    void aDecisionLeavesNoDeadline() {
        var won = report(DisputeStatus.WON, 5, 9).withRespondBy(day(20)).unnamed();

        assertInAnyOrder(DisputeStatus.WON, null, INQUIRY, DEBITED, won);
    }

    private static void assertInAnyOrder(DisputeStatus status, Instant respondBy, DisputeReport... reports) {
        var dice = new Random(17);
        var twice = new ArrayList<>(List.of(reports));
        twice.addAll(List.of(reports));
        for (int round = 0; round < 500; round++) {
            Collections.shuffle(twice, dice);
            DisputeState state = twice.stream()
                    .map(DisputeState::of)
                    .reduce(DisputeState::plus)
                    .orElseThrow();

            assertThat(state)
                    .as("after %s", twice)
                    .extracting(DisputeState::status, DisputeState::respondBy, DisputeState::isUnnamed)
                    .containsExactly(status, respondBy, false);
        }
    }

    private static DisputeReport answer(int day) {
        return report(DisputeStatus.INQUIRY, 1, day).asAnswer();
    }

    private static DisputeReport report(DisputeStatus status, int rank, int day) {
        return DisputeReport.of("dp_1", status, Money.of(1000, "EUR"), rank).madeAt(day(day));
    }

    private static Instant day(int day) {
        return Instant.parse("2030-01-01T00:00:00Z").plus(day, ChronoUnit.DAYS);
    }
}
