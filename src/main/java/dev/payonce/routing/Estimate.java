package dev.payonce.routing;

import java.util.List;

/**
 * A segment's approval rate. Each narrower belief counts as far as its segment has shown that it differs from the broader.
 *
 * @param beliefs one for each level, the broadest first
 */
record Estimate(List<Belief> beliefs) {

    double rate() {
        double rate = beliefs.get(0).rate().mean();
        for (Belief narrower : beliefs.subList(1, beliefs.size())) {
            rate += narrower.apart() * (narrower.rate().mean() - rate);
        }
        return rate;
    }

    /** By how much this level expects to pass the given rate, as far as the narrower ones go along with it. */
    double excessOver(double rate, int level) {
        double excess = beliefs.get(level).rate().excessOver(rate);
        for (Belief narrower : beliefs.subList(level + 1, beliefs.size())) {
            excess *= 1 - narrower.apart();
        }
        return excess;
    }
}
