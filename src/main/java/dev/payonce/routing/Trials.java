package dev.payonce.routing;

import java.util.List;

/**
 * Decides when a payment goes to a provider that does not look best. A trial costs what that provider is expected to
 * lose. It gains if the provider turns out better, on the payments that follow. So a busy shop tries sooner than a quiet
 * one, and a provider that cannot be better gets no trials. The constants were tuned with bench/route.
 */
final class Trials {

    /** For each trial, at one payment a second. It grows with the root of the traffic, like the budget. */
    private static final double PAYMENTS_THAT_GAIN = 25;

    /** In approvals a second. Answers take seconds, and until they come a dead provider still looks worth trying. */
    private static final double BUDGET = 0.07;

    private static final double LARGEST_SHARE = 0.5;

    /** A segment with less traffic has no trials of its own. A whole shop with less has them as if it had this much. */
    private static final double ENOUGH_PER_SECOND = 0.1;

    /** The chance that a provider's bad figures do not hold for a segment that has not seen them for itself. */
    private static final double SEGMENT_SPARED = 0.5;

    private Trials() {}

    /** The part of the payments that should try the option at this place. The best is at place 0. */
    static double share(List<Option> ranked, int place) {
        Option option = ranked.get(place);
        double best = ranked.get(0).value();
        double cost = best - option.value();
        double share = 0;
        for (int level = 0; level < option.estimate().beliefs().size(); level++) {
            double perSecond = perSecond(ranked, level);
            if (level > 0 && perSecond < ENOUGH_PER_SECOND) {
                break;
            }
            double scale = Math.sqrt(Math.max(perSecond, ENOUGH_PER_SECOND));
            double gain = option.kept() * option.estimate().excessOver(best / option.kept(), level);
            if (gain * (level == 0 ? 1 : SEGMENT_SPARED) * PAYMENTS_THAT_GAIN * scale > cost) {
                share = Math.max(share, Math.min(LARGEST_SHARE, BUDGET * scale / (cost * perSecond)));
            }
        }
        return share / (ranked.size() - 1);
    }

    private static double perSecond(List<Option> options, int level) {
        double sum = 0;
        for (Option option : options) {
            sum += option.estimate().beliefs().get(level).perSecond();
        }
        return sum;
    }
}
