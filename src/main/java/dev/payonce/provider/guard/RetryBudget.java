package dev.payonce.provider.guard;

import java.util.function.LongSupplier;

/** How many repeats a provider may get: a share of recent first attempts, plus a small reserve for quiet times. */
final class RetryBudget {

    private static final double RESERVE = 10;
    private static final double REFILL_PER_SECOND = 1;
    /** What was earned fades, so that a good hour cannot pay for a storm. */
    private static final double MEMORY_SECONDS = 10;

    private final double share;
    private final LongSupplier nanoTime;
    private double earned;
    private double reserve = RESERVE;
    private long updatedAt;

    RetryBudget(double share, LongSupplier nanoTime) {
        this.share = share;
        this.nanoTime = nanoTime;
        this.updatedAt = nanoTime.getAsLong();
    }

    synchronized void earn() {
        catchUp();
        earned += share;
    }

    synchronized boolean trySpend() {
        if (available() < 1) {
            return false;
        }
        double fromEarned = Math.min(earned, 1);
        earned -= fromEarned;
        reserve -= 1 - fromEarned;
        return true;
    }

    /** Gives back a repeat that was not sent after all. */
    synchronized void refund() {
        earned += 1;
    }

    synchronized int available() {
        catchUp();
        return (int) (earned + reserve);
    }

    private void catchUp() {
        long now = nanoTime.getAsLong();
        double seconds = (now - updatedAt) / 1e9;
        updatedAt = now;
        earned *= Math.exp(-seconds / MEMORY_SECONDS);
        reserve = Math.min(RESERVE, reserve + seconds * REFILL_PER_SECOND);
    }
}
