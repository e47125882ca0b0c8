package dev.payonce.provider.guard;

import java.time.Duration;
import java.util.Arrays;

/**
 * What is normal for one provider's charges: how long they take, and how many go wrong. It learns from at most one call a
 * second, so that a bad minute does not become the norm however busy the shop is. Times are in nanoseconds.
 */
final class Baseline {

    private static final long SAMPLE_EVERY = Duration.ofSeconds(1).toNanos();
    private static final int SAMPLES = 600;
    private static final int ENOUGH_SAMPLES = 10;
    /** Nobody minds a shorter wait, however quick the provider usually is. */
    private static final long LEAST_LIMIT = Duration.ofSeconds(1).toNanos();

    private static final double BAD_SHARE_MEMORY = 200;
    private static final double BY_CHANCE = 0.001;
    private static final int SHORTEST_RUN = 2;
    private static final int LONGEST_RUN = 6;

    private final long timeout;
    private final long[] latencies = new long[SAMPLES];
    private long learned;
    private long nextSampleAt;
    private long limit;
    private double badShare;

    Baseline(Duration timeout) {
        this.timeout = timeout.toNanos();
        this.limit = limitFor(0);
    }

    /** Chosen by its start, since the quick calls end first. */
    boolean samples(long startedAt) {
        if (startedAt < nextSampleAt) {
            return false;
        }
        nextSampleAt = startedAt + SAMPLE_EVERY;
        return true;
    }

    void learnLatency(long latency) {
        latencies[(int) (learned++ % SAMPLES)] = latency;
        long[] sorted = Arrays.copyOf(latencies, (int) Math.min(learned, SAMPLES));
        Arrays.sort(sorted);
        limit = limitFor(sorted[sorted.length * 9 / 10]);
    }

    void learnVerdict(boolean bad) {
        badShare += ((bad ? 1 : 0) - badShare) / BAD_SHARE_MEMORY;
    }

    /** A call that takes longer is overdue. */
    long limit() {
        return limit;
    }

    /** How many bad payments in a row are too many for chance. */
    int unlikelyRun() {
        int run = SHORTEST_RUN;
        while (run < LONGEST_RUN && Math.pow(badShare, run) > BY_CHANCE) {
            run++;
        }
        return run;
    }

    private long limitFor(long p90) {
        long least = Math.max(Math.min(LEAST_LIMIT, timeout / 2), learned < ENOUGH_SAMPLES ? timeout / 4 : 0);
        return Math.min(timeout, Math.max(least, 2 * p90));
    }
}
