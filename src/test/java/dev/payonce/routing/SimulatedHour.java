package dev.payonce.routing;

import dev.payonce.machine.Decline.Category;
import dev.payonce.money.Money;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** One hour of a scenario. Under the same seed every contender gets the same payments, cards and delays. */
record SimulatedHour(Scenario scenario, int perSecond, long seed) {

    static final int SECONDS = 3600;

    /** The baseline's slower mode needs 8,000 payments to fill its windows. */
    private static final int WARM_UP_PAYMENTS = 10_000;

    private static final int LEAST_WARM_UP_SECONDS = 600;
    private static final double BAD_CARDS = 0.05;
    private static final double TIMEOUT_SECONDS = 10;
    private static final RouteRequest EUR = payment("EUR");
    private static final RouteRequest USD = payment("USD");
    private static final RouteRequest BRL = payment("BRL");

    interface Entrant {
        Contender start(List<String> providers, VirtualClock clock, RandomGenerator dice);
    }

    /** The approvals to be expected of an oracle that knows each provider's true rate, less those of the entrant's picks. */
    double approvalsLost(Entrant entrant) {
        var world = new SplittableRandom(seed * 1000 + scenario.name().hashCode());
        var clock = new VirtualClock(-Math.max(LEAST_WARM_UP_SECONDS, WARM_UP_PAYMENTS / perSecond));
        List<String> providers = seed % 2 == 0
                ? List.of(Scenario.CHANGING, Scenario.STEADY)
                : List.of(Scenario.STEADY, Scenario.CHANGING);
        Contender contender = entrant.start(providers, clock, world.split());
        double lost = 0;
        for (; clock.second() < SECONDS; clock.advance(world.nextExponential() / perSecond)) {
            double mix = world.nextDouble();
            RouteRequest payment = mix < 0.60 ? EUR : mix < 0.85 ? USD : BRL;
            Contender.Pick pick = contender.pick(payment);
            double rate = rate(pick.provider(), clock, payment);
            answer(pick, rate, clock, world);
            if (clock.second() >= 0) {
                double best = Math.max(rate(Scenario.CHANGING, clock, payment), rate(Scenario.STEADY, clock, payment));
                lost += (best - rate) * (1 - BAD_CARDS);
            }
        }
        return lost;
    }

    /** An answer takes 1 s at the median, and over 3 s once in 70 times. */
    private static void answer(Contender.Pick pick, double rate, VirtualClock clock, RandomGenerator world) {
        double delay = Math.exp(0.5 * world.nextGaussian());
        boolean badCard = world.nextDouble() < BAD_CARDS;
        boolean approved = world.nextDouble() < rate;
        if (rate == 0) {
            clock.after(TIMEOUT_SECONDS, () -> pick.listener().accept(AttemptResult.FAILED));
            return;
        }
        AttemptResult result = badCard
                ? AttemptResult.declined(Category.INSUFFICIENT_FUNDS)
                : approved ? AttemptResult.APPROVED : AttemptResult.declined(Category.ISSUER_REFUSED);
        clock.after(delay, () -> pick.listener().accept(result));
    }

    private double rate(String provider, VirtualClock clock, RouteRequest payment) {
        return scenario.rate(provider, clock.second(), payment.amount().code());
    }

    private static RouteRequest payment(String currency) {
        return new RouteRequest("shop", Money.of(2000, currency), true, Map.of());
    }
}
