package dev.payonce.routing;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Routing as operators see it. It spans all clients, so it is not for them. */
@Component
public final class RoutingOverview {

    public static final Duration WINDOW = Duration.ofHours(1);

    private final Router router;
    private final ApprovalRates rates;
    private final RoutingCounts table;
    private final Providers providers;
    private final Clock clock;

    /** One of this instance's rules, as in "Payments in EUR" and "Split: acme 70%, backup 30%". */
    public record RuleInWords(String name, String when, String choice, boolean rescuesIssuerRefused) {}

    /**
     * One provider, in the whole fleet and the last {@link #WINDOW}.
     *
     * @param routed payments for which it was the first choice
     * @param share of all routed payments, from 0 to 1
     * @param attempts those that were learnt from, routed or not
     * @param approvalRate as estimated for this moment, from 0 to 1; null if there were no attempts
     */
    public record ProviderFigures(
            String provider,
            long routed,
            double share,
            long attempts,
            @Nullable Double approvalRate) {}

    RoutingOverview(Router router, ApprovalRates rates, RoutingCounts table, Providers providers, Clock clock) {
        this.router = router;
        this.rates = rates;
        this.table = table;
        this.providers = providers;
        this.clock = clock;
    }

    /** In the order in which they are tried. */
    public List<RuleInWords> rules() {
        return router.rules().stream()
                .map(rule -> new RuleInWords(
                        rule.name(), rule.when().inWords(), rule.chooser().inWords(), rule.rescuesIssuerRefused()))
                .toList();
    }

    /** Every configured provider, by name. */
    public List<ProviderFigures> providers() {
        Map<String, Counts> recent = table.byProviderSince(clock.instant().minus(WINDOW));
        long routed = recent.values().stream().mapToLong(Counts::routed).sum();
        return providers.all().stream()
                .map(Provider::name)
                .map(name -> figures(name, recent.getOrDefault(name, Counts.NONE), routed))
                .toList();
    }

    private ProviderFigures figures(String provider, Counts counts, long allRouted) {
        return new ProviderFigures(
                provider,
                counts.routed(),
                (double) counts.routed() / Math.max(1, allRouted),
                counts.attempts(),
                counts.attempts() == 0
                        ? null
                        : rates.estimate(Segment.allOf(provider)).rate());
    }
}
