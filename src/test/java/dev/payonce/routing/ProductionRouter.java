package dev.payonce.routing;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

/** The service's own router, with no rules and no fees, so that it takes the best of all providers. */
final class ProductionRouter implements Contender {

    private final Router router;
    private final Set<String> candidates;

    ProductionRouter(List<String> providers, VirtualClock clock, RandomGenerator dice) {
        var rates = new ApprovalRates(clock);
        clock.every(ApprovalRates.REFRESH_MILLIS / 1000.0, rates::refresh);
        this.router = new Router(List.of(), providers, new Ranking(rates, Map.of()), rates, dice::nextDouble);
        this.candidates = Set.copyOf(providers);
    }

    @Override
    public Pick pick(RouteRequest payment) {
        String provider = router.route(payment, candidates).providers().get(0);
        return new Pick(provider, result -> router.learn(payment, provider, result));
    }
}
