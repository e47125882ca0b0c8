package dev.payonce.routing;

import static java.util.Comparator.comparingDouble;

import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.annotation.Scheduled;

/** This instance's beliefs about each segment. Payments only count and read; the arithmetic is done in the background. */
final class ApprovalRates {

    static final int REFRESH_MILLIS = 100;

    /** At about 1 kB each. A segment that is forgotten goes by the broader ones. */
    static final int MAX_SEGMENTS = 5000;

    private static final Belief BLANK = Belief.blank(0);

    private final Clock clock;
    private final Map<Segment, Belief> beliefs = new ConcurrentHashMap<>();
    private final Tally fresh = new Tally();
    private final Tally unshared = new Tally();

    ApprovalRates(Clock clock) {
        this.clock = clock;
    }

    void count(Segment segment, Counts counts) {
        fresh.add(segment, counts);
    }

    Estimate estimate(Segment segment) {
        return new Estimate(segment.broadestFirst().stream()
                .map(level -> beliefs.getOrDefault(level, BLANK))
                .toList());
    }

    @Scheduled(fixedDelay = REFRESH_MILLIS)
    synchronized void refresh() {
        Instant now = clock.instant();
        fresh.take().forEach((segment, counts) -> {
            absorb(segment, counts, now);
            unshared.add(segment, counts);
        });
        double second = seconds(now);
        beliefs.replaceAll((segment, belief) -> belief.agedTo(second));
    }

    /** What this instance has counted since it was last asked. */
    Map<Segment, Counts> takeUnshared() {
        return unshared.take();
    }

    /** Each level also weighs how well it foretold these attempts, against how well the broader ones did. */
    synchronized void absorb(Segment segment, Counts counts, Instant time) {
        if (counts.attempts() == 0) {
            return;
        }
        double second = seconds(time);
        var evidence = Distribution.explaining((double) counts.approved(), (double) counts.failed());
        double fit = 0;
        for (Segment level : segment.broadestFirst()) {
            Belief known = beliefs.get(level);
            Belief belief = known == null ? Belief.blank(second) : known.agedTo(second);
            double apart = level.isBroadest() ? 1 : belief.apart();
            double ownFit = apart * belief.rate().fit(evidence);
            fit = ownFit + (1 - apart) * fit;
            beliefs.put(level, belief.after(counts, evidence, ownFit / fit));
        }
        if (beliefs.size() > MAX_SEGMENTS) {
            forgetTheQuietest();
        }
    }

    private void forgetTheQuietest() {
        beliefs.entrySet().stream()
                .filter(entry -> !entry.getKey().isBroadest())
                .sorted(comparingDouble(entry -> entry.getValue().heardAt()))
                .limit(MAX_SEGMENTS / 10)
                .map(Map.Entry::getKey)
                .toList()
                .forEach(beliefs::remove);
    }

    private static double seconds(Instant time) {
        return time.toEpochMilli() / 1000.0;
    }
}
