package dev.payonce.machine;

import java.time.Duration;

/**
 * What a provider can do and how we treat it, for one operation.
 *
 * @param keepsCaptured a revert only voids, and a charge found captured is left standing
 */
public record Policy(
        Capabilities can,
        OnTimeout onTimeout,
        Duration timeout,
        Duration lateArrivalWindow,
        int maxAttempts,
        int revertRetries,
        boolean keepsCaptured,
        Backoff retryDelay,
        Backoff revertDelay,
        Backoff pollDelay,
        Backoff watchDelay) {

    private static final Backoff HOURLY = calls -> Duration.ofHours(1);

    /** For a provider that has left the settings. Nothing is sent to it, but time still passes for its operations. */
    public static final Policy UNCONFIGURED = new Policy(
            new Capabilities(Duration.ZERO, true, false, false, false),
            OnTimeout.WAIT,
            Duration.ZERO,
            Duration.ZERO,
            0,
            0,
            true,
            HOURLY,
            HOURLY,
            HOURLY,
            HOURLY);

    boolean isConfigured() {
        return maxAttempts > 0;
    }

    Policy withoutLookup() {
        return new Policy(
                new Capabilities(can.keyLifetime(), false, can.prepare(), can.reverse(), can.complete()),
                onTimeout,
                timeout,
                lateArrivalWindow,
                maxAttempts,
                revertRetries,
                keepsCaptured,
                retryDelay,
                revertDelay,
                pollDelay,
                watchDelay);
    }

    /** What follows a charge that may have been executed. */
    public enum OnTimeout {
        RETRY_THEN_REVERT,
        REVERT,
        WAIT
    }

    /** The delay after the nth call of a series, counting from 1. */
    public interface Backoff {
        Duration after(int calls);
    }

    /** Finds the policy for a provider; it may differ for charges that only authorize. */
    public interface Source {
        Policy of(String provider, boolean manualCapture);
    }
}
