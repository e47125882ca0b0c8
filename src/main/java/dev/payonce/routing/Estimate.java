package dev.payonce.routing;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A segment's approval rate. Each narrower belief counts as far as its segment has shown that it differs from the broader.
 *
 * @param beliefs the broadest first; never empty
 */
record Estimate(List<Belief> beliefs) {

    double rate() {
        return blend(belief -> belief.rate().mean());
    }

    double excessOver(double rate) {
        return blend(belief -> belief.rate().excessOver(rate));
    }

    /** The attempts that this rests on, and so the traffic that gains from knowing it better. */
    double perSecond() {
        return blend(Belief::perSecond);
    }

    private double blend(ToDoubleFunction<Belief> figure) {
        double blend = figure.applyAsDouble(beliefs.get(0));
        for (int i = 1; i < beliefs.size(); i++) {
            blend += beliefs.get(i).apart() * (figure.applyAsDouble(beliefs.get(i)) - blend);
        }
        return blend;
    }
}
