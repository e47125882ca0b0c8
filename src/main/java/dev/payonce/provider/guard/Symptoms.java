package dev.payonce.provider.guard;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells trouble from bad luck, by the verdicts on recent charges. A quiet shop shows it as a run of bad payments, and a
 * busy one also as a bad majority.
 */
final class Symptoms {

    private static final double MEMORY = Duration.ofSeconds(3).toNanos();
    private static final double FEWEST_BAD = 10;
    private static final int MAX_RUN = 100;

    /** When each payment's bad call began, if no later call was good. One payment's repeats count once. */
    private final Map<String, Long> run = new HashMap<>();

    private long latestGoodStart = Long.MIN_VALUE;
    private double good;
    private double bad;
    private long fadedAt;

    void good(WatchedCall call) {
        good++;
        latestGoodStart = Math.max(latestGoodStart, call.startedAt);
        run.values().removeIf(startedAt -> startedAt <= latestGoodStart);
    }

    void bad(WatchedCall call) {
        bad++;
        if (call.startedAt > latestGoodStart && run.size() < MAX_RUN) {
            run.putIfAbsent(call.reference, call.startedAt);
        }
    }

    void fade(long now) {
        double left = Math.exp((fadedAt - now) / MEMORY);
        good *= left;
        bad *= left;
        fadedAt = now;
    }

    void forget() {
        run.clear();
        good = 0;
        bad = 0;
    }

    boolean areMostlyBad() {
        return bad >= FEWEST_BAD && bad > good;
    }

    /** The run must have lasted: failures can come back at once, ahead of the good answers to the calls around them. */
    boolean showTrouble(Baseline baseline, long now) {
        return areMostlyBad()
                || (run.size() >= baseline.unlikelyRun()
                        && run.values().stream().anyMatch(startedAt -> now - startedAt >= baseline.limit()));
    }
}
