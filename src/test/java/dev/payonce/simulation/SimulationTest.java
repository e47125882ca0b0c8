package dev.payonce.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SimulationTest {

    @Test
    void everyHistoryKeepsThePromisesAndEveryEndIsReached() {
        Simulation.Report report = Simulation.run(1, 50_000);

        assertThat(report.isClean()).withFailMessage(report::toString).isTrue();
        assertThat(report.sights())
                .allSatisfy((sight, count) -> assertThat(count).as(sight.name()).isGreaterThanOrEqualTo(50));
    }

    /** This seed's second failover loses a payment and its earlier attempt, while a lookup is in flight. */
    @Test
    void aPaymentThatIsStoredAgainHasItsEarlierAttemptWatched() {
        assertThat(Simulation.story(99_796_793))
                .containsSubsequence(
                        "attempt at second = FAILED",
                        "a failover loses",
                        "second receives LOOKUP of attempt at second",
                        "Every check holds.");
    }

    /** In this seed an operator guesses that a charge stands, and a restore then loses the payment. */
    @Test
    void aCaptureThatFoundNoChargeIsRepeatedWhereThePaymentIsMadeAgain() {
        assertThat(Simulation.story(100_947_103))
                .containsSubsequence(
                        "second books capture 2 as DECLINED",
                        "a restore",
                        "first books charge as SUCCEEDED",
                        "first books capture 2",
                        "Every check holds.");
    }

    @Test
    void aSeedAlwaysTellsTheSameStory() {
        for (long seed = 1; seed <= 50; seed++) {
            assertThat(Simulation.story(seed))
                    .contains("client asks for charge")
                    .isEqualTo(Simulation.story(seed));
        }
    }
}
