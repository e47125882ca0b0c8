package dev.payonce.routing;

import static dev.payonce.routing.Traffic.EUR;
import static dev.payonce.routing.Traffic.payment;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Decline.Category;
import dev.payonce.provider.guard.ProviderSettings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How best-of behaves, seeded and on a virtual clock. bench/route measures how well. */
class BestOfTest {

    private static final RouteRequest BRL = payment("shop", 2000, "BRL");
    private static final Set<String> BOTH = Set.of("a", "b");

    private final Traffic traffic = new Traffic(1, Map.of(), "a", "b");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void trafficFollowsTwoProvidersThatSwapPlaces(long seed) {
        var busy = new Traffic(seed, Map.of(), "a", "b");

        assertThat(busy.approving(Map.of("a", 0.6, "b", 0.9)).run(30, 50).of("b"))
                .isGreaterThan(0.85);
        assertThat(busy.approving(Map.of("a", 0.9, "b", 0.6)).run(30, 50).of("a"))
                .isGreaterThan(0.85);
    }

    @Test
    void aDeadProviderIsLeftSoonTriedSeldomAndTakenBack() {
        assertThat(traffic.approving(Map.of("a", 0.95, "b", 0.8)).run(1800, 1).of("a"))
                .isGreaterThan(0.9);

        traffic.approving(Map.of("a", 0.0, "b", 0.8));
        assertThat(traffic.run(60, 1).count("a", EUR)).isLessThan(12);
        assertThat(traffic.run(1200, 1).of("a")).isPositive().isLessThan(0.01);

        traffic.approving(Map.of("a", 0.95, "b", 0.8)).run(900, 1);
        assertThat(traffic.run(300, 1).of("a")).isGreaterThan(0.9);
    }

    @Test
    void aWorseProviderThatImprovesIsFound() {
        traffic.approving(Map.of("a", 0.85, "b", 0.7)).run(600, 10);
        traffic.approving(Map.of("a", 0.85, "b", 0.95)).run(900, 10);

        assertThat(traffic.run(60, 10).of("b")).isGreaterThan(0.9);
    }

    @Test
    void onlyTheCurrencyOrClientThatSuffersMoves() {
        RouteRequest others = payment("other", 2000, "EUR");
        var mix = List.of(EUR, EUR, EUR, BRL, others);
        traffic.approving((provider, payment) -> provider.equals("b") ? 0.85 : payment.equals(EUR) ? 0.95 : 0.5);
        traffic.run(300, 10, mix);

        Traffic.Shares shares = traffic.run(300, 10, mix);

        assertThat(shares.of("a", EUR)).isGreaterThan(0.9);
        assertThat(shares.of("b", BRL)).isGreaterThan(0.9);
        assertThat(shares.of("b", others)).isGreaterThan(0.9);
    }

    @Test
    void aSegmentWithLittleTrafficGoesByTheRest() {
        learn(BRL, "a", AttemptResult.APPROVED, 3);
        traffic.approving(Map.of("a", 0.3, "b", 0.8)).run(60, 5);

        assertThat(first(BRL)).isEqualTo("b");
        assertThat(first(payment("new", 100, "JPY"))).isEqualTo("b");
    }

    @Test
    void hardPaymentsThatNameAProviderDoNotCostItTheEasyOnes() {
        traffic.clock.every(0.1, () -> traffic.router.learn(BRL, "a", AttemptResult.FAILED));
        traffic.approving(Map.of("a", 0.95, "b", 0.8)).run(60, 5);
        traffic.run(900, 5);

        assertThat(traffic.run(300, 5).of("a")).isGreaterThan(0.9);
    }

    @Test
    void oneClientsFloodOfDeclinesDoesNotMoveTheOthers() {
        RouteRequest flood = payment("other", 100, "EUR");
        traffic.approving(Map.of("a", 0.95, "b", 0.8)).run(900, 2);
        traffic.clock.every(0.05, () -> traffic.router.learn(flood, "a", AttemptResult.FAILED));

        assertThat(traffic.run(300, 2).of("a")).isGreaterThan(0.8);
    }

    @ParameterizedTest
    @EnumSource
    void onlyDeclinesThatAnotherProviderMightAvoidCount(Category category) {
        learn(EUR, "a", AttemptResult.APPROVED, 100);
        learn(EUR, "a", AttemptResult.declined(category), 100);

        assertThat(first(EUR))
                .isEqualTo(category == Category.TECHNICAL || category == Category.ISSUER_REFUSED ? "b" : "a");
    }

    @Test
    void cardsThatWereDeclinedElsewhereDoNotCount() {
        learn(EUR, "a", AttemptResult.APPROVED, 100);
        learn(EUR, "a", AttemptResult.declined(Category.ISSUER_REFUSED).afterDeclineElsewhere(), 100);

        assertThat(first(EUR)).isEqualTo("a");
    }

    @Test
    void feesAreWeighedAgainstTheAmount() {
        Map<String, Fee> fees = Map.of(
                "a", Fee.read("a", new ProviderSettings.Fee("1%", Map.of("eur", "50"))),
                "b", Fee.read("b", new ProviderSettings.Fee("2.9", Map.of())));
        var priced = new Traffic(1, fees, "a", "b");
        BOTH.forEach(
                name -> priced.rates.absorb(Segment.of(name, EUR), new Counts(900, 100, 0), priced.clock.instant()));

        // 1% and 0.50 come to 2.9% at 26.32.
        assertThat(List.of(payment("shop", 1, "EUR"), payment("shop", 2600, "EUR"), payment("shop", 2700, "EUR"), BRL))
                .extracting(payment ->
                        priced.router.preview(payment, BOTH).providers().get(0))
                .containsExactly("b", "b", "a", "a");
    }

    @Test
    void aPreviewMakesNoTrials() {
        learn(EUR, "a", AttemptResult.APPROVED, 5);

        assertThat(IntStream.range(0, 100)
                        .mapToObj(
                                i -> traffic.router.route(EUR, BOTH).providers().get(0)))
                .contains("b");
        assertThat(IntStream.range(0, 100).mapToObj(i -> first(EUR))).containsOnly("a");
    }

    @Test
    void pastTheLimitTheQuietestSegmentIsForgotten() {
        for (int i = 0; i < ApprovalRates.MAX_SEGMENTS; i++) {
            Segment segment = Segment.of("a", payment("client-" + i, 1, "EUR"));
            traffic.rates.absorb(
                    segment, Counts.APPROVED, traffic.clock.instant().plusSeconds(5L * i));
        }

        assertThat(List.of("client-0", "client-4000"))
                .extracting(client -> traffic.rates.estimate(new Segment("a", "EUR", true, client)))
                .extracting(estimate -> estimate.beliefs().get(2).usual())
                .containsExactly(UsualRate.UNKNOWN, UsualRate.UNKNOWN.plus(Counts.APPROVED));
    }

    @Test
    void itLosesLessThanTheBaselineInEachOfTheBenchmarksChanges() {
        for (Scenario scenario : List.of(Scenario.OUTAGE, Scenario.FLAPPING, Scenario.ONE_BAD_CURRENCY)) {
            var hour = new SimulatedHour(scenario, 1, 1);

            assertThat(hour.approvalsLost(ProductionRouter::new))
                    .as(scenario.title)
                    .isLessThan(hour.approvalsLost(Baseline.Options.standard(Baseline.Mode.B)));
        }
    }

    private void learn(RouteRequest payment, String provider, AttemptResult result, int times) {
        IntStream.range(0, times).forEach(i -> traffic.router.learn(payment, provider, result));
        traffic.clock.advance(1);
    }

    private String first(RouteRequest payment) {
        return traffic.router.preview(payment, BOTH).providers().get(0);
    }
}
