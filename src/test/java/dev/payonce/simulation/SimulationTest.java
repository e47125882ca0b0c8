package dev.payonce.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    /** Each is one in many millions, and needs a rule or a check that the first seeds do not reach. */
    @ParameterizedTest(name = "{1}")
    @CsvSource({
        "118098470, a capture fails at a candidate that the search has not reached",
        "118301660, a report comes just after the saved method is disabled",
        "133783577, a candidate that was passed over sends news before a gap",
        "139314497, a repeated reversal gets its stored answer",
        "161265942, a worker with news of a cancellation is frozen through a failover",
        "482533369, a pending answer comes after a gap has lost the decline",
        "719798217, the webhook of a lost void comes after a second restore",
        "743821768, the webhook of a revert overtakes the answer to a lookup after a gap",
        "754431054, a reversal fails after a gap has lost the id of its charge"
    })
    void aRareHistoryKeepsThePromises(long seed, String what) {
        assertThat(Simulation.story(seed)).endsWith("Every check holds.\n");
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
