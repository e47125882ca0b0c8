package dev.payonce.monitoring;

import dev.payonce.dispute.DisputeQueue;
import dev.payonce.gap.RecordedGap;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The fleet's figures, as the database gave them at one time. A provider or client with nothing to count is left out.
 *
 * @param doubt by provider
 * @param attention by provider: how many operations ask for attention
 * @param lag by provider: for how long due work that nothing holds back has waited
 * @param undeliverable by client: how many events
 * @param disputesDue by provider: those whose deadline is near
 * @param openGaps those that no operator has closed, oldest first
 * @param unknownReferences by provider: how many are open
 * @param breaks by provider: how many are open
 * @param overdueReports by provider: how many could not be fetched for over a day
 * @param waitingForResume by paused provider: how many payments are queued for it, also if none is
 */
public record FleetSnapshot(
        Instant at,
        Map<String, Doubt> doubt,
        Map<String, Long> attention,
        Map<String, Duration> lag,
        Map<String, Long> undeliverable,
        Map<String, DisputeQueue.Due> disputesDue,
        List<RecordedGap> openGaps,
        Map<String, Long> unknownReferences,
        Map<String, Long> breaks,
        Map<String, Long> overdueReports,
        Map<String, Long> waitingForResume) {

    public Doubt totalDoubt() {
        return doubt.values().stream().reduce(Doubt.NONE, Doubt::plus);
    }

    public Doubt doubtAt(String provider) {
        return doubt.getOrDefault(provider, Doubt.NONE);
    }

    public long totalAttention() {
        return attention.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The age of the provider's oldest UNKNOWN operation; zero if it has none. */
    public Duration doubtAge(String provider) {
        Instant oldest = doubtAt(provider).oldestAt();
        return oldest == null || oldest.isAfter(at) ? Duration.ZERO : Duration.between(oldest, at);
    }
}
