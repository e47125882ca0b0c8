package dev.payonce.routing;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Ranks providers for {@code best-of}: by the chance of approval, times the part of the amount left after the fee. */
final class Ranking {

    /** For each trial, at one payment a second. */
    private static final double PAYMENTS_THAT_GAIN = 25;

    /** Keeps a very quiet shop from staying for ever with the first provider that it tried. */
    private static final double LEAST_PER_SECOND = 0.1;

    /** The approvals that trials may cost. Answers take seconds, and until they come a dead provider looks worth trying. */
    private static final double LOSS_PER_SECOND = 0.1;

    private static final double MOST_TRIALS = 0.5;

    private final ApprovalRates rates;
    private final Map<String, Fee> fees;

    private record Option(String provider, Estimate estimate, double kept, double value) {}

    Ranking(ApprovalRates rates, Map<String, Fee> fees) {
        this.rates = rates;
        this.fees = fees;
    }

    /** Equals keep their order. A roll of 1 never makes a trial. */
    Choice choose(RouteRequest payment, List<String> providers, double roll) {
        var options = new ArrayList<Option>();
        double perSecond = 0;
        for (String provider : providers) {
            Estimate estimate = rates.estimate(Segment.of(provider, payment));
            double kept = fees.getOrDefault(provider, Fee.NONE).kept(payment.amount());
            options.add(new Option(provider, estimate, kept, estimate.rate() * kept));
            perSecond += estimate.perSecond();
        }
        options.sort(comparingDouble(option -> -option.value()));
        List<String> ranked = options.stream().map(Option::provider).toList();
        double left = roll;
        for (int place = 1; place < options.size(); place++) {
            left -= trialShare(options.get(place), options.get(0).value(), perSecond) / (options.size() - 1);
            if (left < 0) {
                return Choice.promoting(place, ranked, "This was a trial, to see whether this provider now does better.");
            }
        }
        return new Choice(ranked, "This provider was expected to do best with such a payment.");
    }

    /**
     * A trial costs what the option is expected to lose against the best. It gains if the option turns out better, on
     * every payment that follows, so a busy shop tries sooner than a quiet one. An option that cannot be better gets none.
     */
    private static double trialShare(Option option, double best, double perSecond) {
        double cost = best - option.value();
        double gain = option.kept() * option.estimate().excessOver(best / option.kept());
        double paymentsThatGain = PAYMENTS_THAT_GAIN * Math.sqrt(perSecond + LEAST_PER_SECOND);
        return gain * paymentsThatGain > cost ? Math.min(MOST_TRIALS, LOSS_PER_SECOND / (cost * perSecond)) : 0;
    }
}
