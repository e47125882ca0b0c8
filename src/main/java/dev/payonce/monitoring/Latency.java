package dev.payonce.monitoring;

/** How long whole responses took, in milliseconds. Percentiles are rounded up, by at most 1% and 1 ms. */
public record Latency(double mean, long p50, long p90, long p95, long p99, long max) {

    private static final long FLOOR = 1000;
    private static final long STEP = 100;

    /** Three times the mean or one and a half times p99, whichever is more, and never under a second. */
    long suggestedTimeout() {
        return Math.max(FLOOR, (long) Math.ceil(Math.max(3 * mean, 1.5 * p99) / STEP) * STEP);
    }
}
