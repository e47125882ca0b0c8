package dev.payonce.provider.guard;

import java.time.Duration;
import java.util.TreeSet;

/** When the next probe of a provider is due, and what the latest ones showed. A probe is known by its start. */
final class ProbeLog {

    static final Duration SHORTEST_GAP = Duration.ofSeconds(1);

    private static final long LONGEST_GAP = Duration.ofSeconds(10).toNanos();
    /** The gap grows by a second for each minute without an answer. */
    private static final int SLOWDOWN = 60;

    private static final long DEMAND_LASTS = Duration.ofSeconds(20).toNanos();

    private final TreeSet<Long> undecided = new TreeSet<>();
    private HealthStatus.Probes state = HealthStatus.Probes.NONE;
    private long wantedUntil;
    private long lastStart;
    private long lastDecided;
    private long failingSince;
    private long failedAt;

    /** A payment was held back or sent elsewhere. */
    void demand(long now) {
        wantedUntil = now + DEMAND_LASTS;
    }

    boolean isWanted(long at) {
        return at < wantedUntil;
    }

    /** Probes that are answered while charges fail say little, so they go at the slowest pace. */
    boolean isDue(long now) {
        long gap = switch (state) {
            case NONE -> 0;
            case UNANSWERED -> Math.min(LONGEST_GAP, (now - failingSince) / SLOWDOWN);
            case ANSWERED -> LONGEST_GAP;
        };
        return isWanted(now) && now - lastStart >= Math.max(gap, SHORTEST_GAP.toNanos());
    }

    void started(long now) {
        lastStart = now;
        undecided.add(now);
    }

    /** Returns whether this answer ends a time without any. */
    boolean ended(long startedAt, boolean good, long now) {
        if (!undecided.remove(startedAt) || startedAt < lastDecided) {
            return false;
        }
        lastDecided = startedAt;
        boolean wasFailing = state == HealthStatus.Probes.UNANSWERED;
        state = good ? HealthStatus.Probes.ANSWERED : HealthStatus.Probes.UNANSWERED;
        if (!good) {
            failingSince = wasFailing ? failingSince : now;
            failedAt = now;
        }
        return good && wasFailing;
    }

    void failOverdue(long limit, long now) {
        while (!undecided.isEmpty() && now - undecided.first() >= limit) {
            ended(undecided.first(), false, now);
        }
    }

    /** Whether probes fail now, and nothing has been heard from the provider that would speak against them. */
    boolean showSilence(long lastHeardAt, long now) {
        return state == HealthStatus.Probes.UNANSWERED
                && now - failedAt < DEMAND_LASTS
                && lastHeardAt < Math.max(failingSince, now - DEMAND_LASTS);
    }

    HealthStatus.Probes state() {
        return state;
    }

    void forget() {
        undecided.clear();
        state = HealthStatus.Probes.NONE;
        wantedUntil = 0;
    }
}
