package dev.payonce.routing;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Approvals lost in an hour, one figure for each seed. */
record Losses(List<Double> bySeed) {

    static Losses of(SimulatedHour.Entrant entrant, Scenario scenario, int perSecond, long... seeds) {
        return new Losses(Arrays.stream(seeds)
                .parallel()
                .mapToObj(seed -> new SimulatedHour(scenario, perSecond, seed).approvalsLost(entrant))
                .toList());
    }

    Losses plus(Losses other) {
        return new Losses(IntStream.range(0, bySeed.size())
                .mapToObj(i -> bySeed.get(i) + other.bySeed.get(i))
                .toList());
    }

    double mean() {
        return bySeed.stream().mapToDouble(lost -> lost).average().orElseThrow();
    }

    /** The standard deviation between seeds. */
    double spread() {
        double mean = mean();
        double squares =
                bySeed.stream().mapToDouble(lost -> Math.pow(lost - mean, 2)).sum();
        return Math.sqrt(squares / Math.max(1, bySeed.size() - 1));
    }

    @Override
    public String toString() {
        return "%,.0f ± %,.0f".formatted(mean(), spread());
    }
}
