package dev.payonce.routing;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Map;

/** Ranks providers for {@code best-of}: by the chance of approval, times the part of the amount left after the fee. */
final class Ranking {

    private static final double TRIALS = 0.03;

    private final ApprovalRates rates;
    private final Map<String, Fee> fees;

    Ranking(ApprovalRates rates, Map<String, Fee> fees) {
        this.rates = rates;
        this.fees = fees;
    }

    /** Equals keep their order. A roll of 1 never makes a trial. */
    Choice choose(RouteRequest payment, List<String> providers, double roll) {
        List<String> ranked = providers.stream()
                .sorted(comparingDouble(name ->
                        -rates.of(name) * fees.getOrDefault(name, Fee.NONE).kept(payment.amount())))
                .toList();
        return roll < TRIALS
                ? Choice.promoting(1, ranked, "A trial, to see whether this provider now does better.")
                : new Choice(ranked, "This provider is expected to do best with such a payment.");
    }
}
