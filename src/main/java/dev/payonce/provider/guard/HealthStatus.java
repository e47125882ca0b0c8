package dev.payonce.provider.guard;

/**
 * What this instance makes of a provider's latest calls.
 *
 * @param avoided payments that have a fallback go there
 * @param overdueCalls the charges that are in flight for longer than {@code overdueAfterMs}
 */
public record HealthStatus(boolean avoided, int overdueCalls, long overdueAfterMs, Probes probes) {

    /** What came of the latest probe in the present trouble. One that is overdue counts as unanswered. */
    public enum Probes {
        NONE,
        ANSWERED,
        UNANSWERED
    }
}
