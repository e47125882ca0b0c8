package dev.payonce.routing;

import dev.payonce.money.Money;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;

/** Seeded payments through a router with no rules, on a virtual clock. Each is answered a second later. */
final class Traffic {

    static final RouteRequest EUR = payment("shop", 2000, "EUR");

    final VirtualClock clock = new VirtualClock(0);
    final ApprovalRates rates = new ApprovalRates(clock);
    final Router router;

    private final Set<String> providers;
    private final SplittableRandom dice;
    private ToDoubleBiFunction<String, RouteRequest> approval = (provider, payment) -> 1;

    record Sent(RouteRequest payment, String provider) {}

    /** How many of each payment went to each provider. */
    record Shares(Map<Sent, Integer> counts) {

        int count(String provider, RouteRequest payment) {
            return counts.getOrDefault(new Sent(payment, provider), 0);
        }

        double of(String provider, RouteRequest payment) {
            int all = counts.keySet().stream()
                    .filter(sent -> sent.payment().equals(payment))
                    .mapToInt(counts::get)
                    .sum();
            return (double) count(provider, payment) / all;
        }

        double of(String provider) {
            return of(provider, EUR);
        }
    }

    Traffic(long seed, Map<String, Fee> fees, String... providers) {
        this.dice = new SplittableRandom(seed);
        this.providers = Set.of(providers);
        this.router = new Router(List.of(), List.of(providers), new Ranking(rates, fees), rates, dice::nextDouble);
        clock.every(ApprovalRates.REFRESH_MILLIS / 1000.0, rates::refresh);
    }

    static RouteRequest payment(String client, long amount, String currency) {
        return new RouteRequest(client, Money.of(amount, currency), true, Map.of());
    }

    Traffic approving(Map<String, Double> byProvider) {
        return approving((provider, payment) -> byProvider.get(provider));
    }

    Traffic approving(ToDoubleBiFunction<String, RouteRequest> approval) {
        this.approval = approval;
        return this;
    }

    Shares run(double seconds, double perSecond) {
        return run(seconds, perSecond, List.of(EUR));
    }

    /** The payments take turns. */
    Shares run(double seconds, double perSecond, List<RouteRequest> payments) {
        Map<Sent, Integer> counts = new HashMap<>();
        for (int i = 0; i < seconds * perSecond; i++) {
            RouteRequest payment = payments.get(i % payments.size());
            String provider = router.route(payment, providers).providers().get(0);
            boolean approved = dice.nextDouble() < approval.applyAsDouble(provider, payment);
            clock.after(
                    1, () -> router.learn(payment, provider, approved ? AttemptResult.APPROVED : AttemptResult.FAILED));
            counts.merge(new Sent(payment, provider), 1, Integer::sum);
            clock.advance(1 / perSecond);
        }
        return new Shares(counts);
    }
}
