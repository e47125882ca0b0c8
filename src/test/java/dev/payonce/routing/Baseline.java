package dev.payonce.routing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A re-implementation of Hyperswitch's success-rate routing ("SR v3") from a description of it, with the values that
 * Hyperswitch sets. It shares no code with it. Declines that are the card's fault are skipped, and no noise is added.
 */
final class Baseline implements Contender {

    private static final int WINDOW = 200;
    private static final double HEDGING = 0.05;
    private static final double DOWN_BELOW = 0.35;
    private static final double CACHE_SECONDS = 0.075;
    private static final double PROBE_AFTER_SECONDS = 15 * 60;
    private static final double EXPIRY_SECONDS = 150 * 60;

    private final Options options;
    private final List<String> providers;
    private final VirtualClock clock;
    private final RandomGenerator dice;
    private final Map<String, Gateway[]> segments = new HashMap<>();

    enum Mode {
        /** An exploring pick is uniform, and only those picks are scored. */
        A,
        /** An exploring pick avoids the leader, and every pick is scored. */
        B
    }

    record Options(Mode mode, boolean downtime, boolean byCurrency) implements SimulatedHour.Entrant {

        static Options standard(Mode mode) {
            return new Options(mode, true, false);
        }

        @Override
        public Contender start(List<String> providers, VirtualClock clock, RandomGenerator dice) {
            return new Baseline(this, providers, clock, dice);
        }
    }

    private Baseline(Options options, List<String> providers, VirtualClock clock, RandomGenerator dice) {
        this.options = options;
        this.providers = providers;
        this.clock = clock;
        this.dice = dice;
    }

    @Override
    public Pick pick(RouteRequest payment) {
        Gateway[] gateways = segments.computeIfAbsent(
                options.byCurrency() ? payment.amount().code() : "",
                key -> providers.stream().map(name -> new Gateway()).toArray(Gateway[]::new));
        double[] scores = new double[gateways.length];
        Arrays.setAll(scores, i -> gateways[i].score());
        double best = scores[highest(scores)];
        double floor = best - 3 * Math.sqrt(Math.max(best * (1 - best), 0.09) / WINDOW);
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] < floor) {
                scores[i] = gateways[i].resetTo(floor);
            }
        }
        boolean exploring = dice.nextDouble() < HEDGING;
        if (exploring) {
            int leader = highest(scores);
            Arrays.fill(scores, 1);
            scores[leader] = options.mode() == Mode.B ? 0.5 : 1;
        }
        for (int i = 0; i < scores.length; i++) {
            if (options.downtime() && gateways[i].isDown()) {
                scores[i] /= 5;
            }
        }
        int chosen = highest(scores);
        gateways[chosen].health *= 0.95;
        boolean scored = exploring || options.mode() == Mode.B;
        return new Pick(providers.get(chosen), result -> gateways[chosen].hear(result, scored));
    }

    /** Ties fall at random. */
    private int highest(double[] scores) {
        int best = 0;
        int ties = 1;
        for (int i = 1; i < scores.length; i++) {
            if (scores[i] > scores[best]) {
                best = i;
                ties = 1;
            } else if (scores[i] == scores[best] && dice.nextInt(++ties) == 0) {
                best = i;
            }
        }
        return best;
    }

    private final class Gateway {

        private final boolean[] failed = new boolean[WINDOW];
        private int oldest;
        private int failures;
        private double cached;
        private double cachedAt = Double.NEGATIVE_INFINITY;
        private double health = 1;
        private double createdAt = clock.second();
        private double probedAt = clock.second();

        double score() {
            if (clock.second() - cachedAt >= CACHE_SECONDS) {
                cached = 1 - (double) failures / WINDOW;
                cachedAt = clock.second();
            }
            return cached;
        }

        double resetTo(double floor) {
            int spread = Math.max(2, Math.min(WINDOW, (int) ((1 - floor) * WINDOW)));
            for (int i = 0; i < WINDOW; i++) {
                push((i + 1) * spread / WINDOW > i * spread / WINDOW);
            }
            cachedAt = Double.NEGATIVE_INFINITY;
            return score();
        }

        boolean isDown() {
            if (clock.second() - createdAt >= EXPIRY_SECONDS) {
                health = 1;
                createdAt = clock.second();
                probedAt = clock.second();
            } else if (health < DOWN_BELOW && clock.second() - probedAt >= PROBE_AFTER_SECONDS) {
                health = Math.min(1, DOWN_BELOW / Math.pow(0.95, 9));
                probedAt = clock.second();
            }
            return health < DOWN_BELOW;
        }

        void hear(AttemptResult result, boolean scored) {
            if (result == AttemptResult.APPROVED) {
                health = Math.min(1, health * 1.0526);
            }
            if (scored && result != AttemptResult.IGNORED) {
                push(result == AttemptResult.FAILED);
            }
        }

        private void push(boolean failure) {
            failures += (failure ? 1 : 0) - (failed[oldest] ? 1 : 0);
            failed[oldest] = failure;
            oldest = (oldest + 1) % WINDOW;
        }
    }
}
