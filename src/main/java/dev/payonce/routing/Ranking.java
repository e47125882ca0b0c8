package dev.payonce.routing;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Map;

/** Ranks providers for {@code best-of}: by the chance of approval, times the part of the amount left after the fee. */
final class Ranking {

    private final ApprovalRates rates;
    private final Map<String, Fee> fees;

    Ranking(ApprovalRates rates, Map<String, Fee> fees) {
        this.rates = rates;
        this.fees = fees;
    }

    /** Equals keep their order. A roll of 1 never makes a trial. */
    Choice choose(RouteRequest payment, List<String> providers, double roll) {
        List<Option> ranked = providers.stream()
                .map(provider -> new Option(
                        provider,
                        rates.estimate(Segment.of(provider, payment)),
                        fees.getOrDefault(provider, Fee.NONE).kept(payment.amount())))
                .sorted(comparingDouble(Option::value).reversed())
                .toList();
        List<String> names = ranked.stream().map(Option::provider).toList();
        double left = roll;
        for (int place = 1; place < ranked.size(); place++) {
            left -= Trials.share(ranked, place);
            if (left < 0) {
                return Choice.promoting(
                        place, names, "This was a trial, to see whether this provider now does better.");
            }
        }
        return new Choice(names, "This provider was expected to do best with such a payment.");
    }
}
