package dev.payonce.routing;

import java.util.Arrays;
import java.util.stream.IntStream;

/** How likely each approval rate is, on a grid that is finer near 0 and 1, where attempts tell rates apart sooner. */
final class Distribution {

    private static final int CELLS = 96;
    private static final double[] RATE = IntStream.range(0, CELLS)
            .mapToDouble(cell -> Math.pow(Math.sin((cell + 0.5) / CELLS * Math.PI / 2), 2))
            .toArray();
    private static final double[] LOG_RATE = Arrays.stream(RATE).map(Math::log).toArray();

    /** No rate is ever ruled out, however long the run of attempts against it. */
    private static final double LEAST_WEIGHT = 1e-8;

    private static final double NEGLIGIBLE_LOG = -50;

    private final double[] weights;
    private final double mean;

    private Distribution(double[] weights) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        double scale = 1 / total;
        double sum = 0;
        for (int i = 0; i < CELLS; i++) {
            weights[i] = weights[i] * scale + LEAST_WEIGHT;
            sum += weights[i] * RATE[i];
        }
        this.weights = weights;
        this.mean = sum;
    }

    /** How well each rate explains these attempts. */
    static Distribution explaining(double approved, double failed) {
        double[] weights = new double[CELLS];
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < CELLS; i++) {
            weights[i] = approved * LOG_RATE[i] + failed * LOG_RATE[CELLS - 1 - i]; // the grid is symmetric
            best = Math.max(best, weights[i]);
        }
        for (int i = 0; i < CELLS; i++) {
            weights[i] = weights[i] - best < NEGLIGIBLE_LOG ? 0 : Math.exp(weights[i] - best);
        }
        return new Distribution(weights);
    }

    double mean() {
        return mean;
    }

    /** By how much the rate is expected to pass this one, if falling short counts as 0. */
    double excessOver(double rate) {
        double excess = 0;
        for (int i = CELLS - 1; i >= 0 && RATE[i] > rate; i--) {
            excess += weights[i] * (RATE[i] - rate);
        }
        return excess;
    }

    /** How well this foretold the evidence. Only the ratio of two such figures has a meaning. */
    double fit(Distribution evidence) {
        double fit = 0;
        for (int i = 0; i < CELLS; i++) {
            fit += weights[i] * evidence.weights[i];
        }
        return fit;
    }

    /** Bayes' rule. */
    Distribution given(Distribution evidence) {
        double[] next = new double[CELLS];
        Arrays.setAll(next, i -> weights[i] * evidence.weights[i]);
        return new Distribution(next);
    }

    /** The other with this chance, and otherwise this one. */
    Distribution mixedWith(Distribution other, double chance) {
        double[] next = new double[CELLS];
        Arrays.setAll(next, i -> (1 - chance) * weights[i] + chance * other.weights[i]);
        return new Distribution(next);
    }

    /** Allows for a random walk with this variance, in cells. One cell is about a percentage point near 90%. */
    Distribution drifting(double variance) {
        double[] next = weights.clone();
        for (double left = variance; left > 0; left -= 0.5) {
            double step = Math.min(left, 0.5) / 2;
            double below = next[0];
            for (int i = 0; i < CELLS; i++) {
                double here = next[i];
                next[i] += step * (below - 2 * here + next[Math.min(i + 1, CELLS - 1)]);
                below = here;
            }
        }
        return new Distribution(next);
    }
}
