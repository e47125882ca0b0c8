package dev.payonce.routing;

import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Chooses among the providers that can take a payment. Nothing here waits for the database. */
public final class Router {

    private final List<Rule> rules;
    private final Chooser withoutRule;
    private final Ranking ranking;
    private final ApprovalRates rates;
    private final DoubleSupplier dice;

    /** @param providers all of them, in the order that settles a tie when no rule applies */
    Router(List<Rule> rules, List<String> providers, Ranking ranking, ApprovalRates rates, DoubleSupplier dice) {
        this.rules = rules;
        this.withoutRule = new Chooser.BestOf(providers);
        this.ranking = ranking;
        this.rates = rates;
        this.dice = dice;
    }

    /** Routes a payment, and changes nothing. At least one candidate must be a configured provider. */
    public Route route(RouteRequest payment, Set<String> candidates) {
        return decide(payment, candidates, dice.getAsDouble());
    }

    /** Counts a routed payment towards its first provider's share, once it has been stored. */
    public void countRouted(RouteRequest payment, String provider) {
        rates.count(Segment.of(provider, payment), Counts.ROUTED);
    }

    /** The likeliest route, with no draw and no trial. */
    public Route preview(RouteRequest payment, Set<String> candidates) {
        return decide(payment, candidates, null);
    }

    List<Rule> rules() {
        return rules;
    }

    /** Takes in how an attempt at a charge ended, whether or not it was routed. */
    public void learn(RouteRequest payment, String provider, AttemptResult result) {
        if (result != AttemptResult.IGNORED) {
            Counts counts = result == AttemptResult.APPROVED ? Counts.APPROVED : Counts.FAILED;
            rates.count(Segment.of(provider, payment), counts);
        }
    }

    private Route decide(RouteRequest payment, Set<String> candidates, @Nullable Double roll) {
        for (Rule rule : rules) {
            if (rule.when().holdsFor(payment)
                    && rule.chooser().providers().stream().anyMatch(candidates::contains)) {
                Choice choice = choose(rule.chooser(), payment, candidates, roll);
                return new Route(rule.name(), choice.reason(), choice.providers(), rule.rescuesIssuerRefused());
            }
        }
        Choice choice = choose(withoutRule, payment, candidates, roll);
        return new Route(null, choice.reason(), choice.providers(), false);
    }

    private Choice choose(Chooser chooser, RouteRequest payment, Set<String> candidates, @Nullable Double roll) {
        List<String> open =
                chooser.providers().stream().filter(candidates::contains).toList();
        if (open.isEmpty()) {
            throw new IllegalArgumentException("No candidate is a configured provider");
        }
        if (chooser instanceof Chooser.InOrder) {
            return new Choice(open, "This provider is the first in the rule's order that can take the payment.");
        }
        if (open.size() == 1) {
            return new Choice(open, "There was no other provider to choose for this payment.");
        }
        if (chooser instanceof Chooser.Split split) {
            return roll == null
                    ? new Choice(open, "This provider has the largest share in the rule's split.")
                    : Choice.promoting(split.draw(open, roll), open, "This provider was drawn by the rule's shares.");
        }
        return ranking.choose(payment, open, roll == null ? 1 : roll);
    }
}
