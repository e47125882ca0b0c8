package dev.payonce.monitoring;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Lane;
import dev.payonce.provider.guard.CallReport;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One provider's recent calls. Each is added to a running total and to a slice of time, which is subtracted once it is
 * 5 minutes old, so that reading merges no slices. A provider with no calls takes next to no memory.
 */
final class Traffic {

    static final Duration WINDOW = Duration.ofMinutes(5);

    private static final Duration SLICE = Duration.ofSeconds(10);
    private static final Duration HISTORY = Duration.ofHours(1);

    private final Duration limit;
    private final Map<String, CallCounts> window = new HashMap<>();
    private final Deque<Slice> slices = new ArrayDeque<>();
    private final Deque<Point> history = new ArrayDeque<>();
    private Slice current = new Slice(Instant.EPOCH);

    /**
     * The last 5 minutes.
     *
     * @param normal the responses of the 55 minutes before those
     */
    record Summary(CallStatistics all, Map<String, CallStatistics> byCall, long refusedWebhooks, Normal normal) {}

    record Normal(long responses, double meanMs) {}

    Traffic(Duration limit) {
        this.limit = limit;
    }

    synchronized void called(String name, CallReport report, Lane lane, Instant now) {
        advance(now);
        current.byCall.computeIfAbsent(name, key -> CallCounts.sparse()).record(report, lane, limit);
        window.computeIfAbsent(name, key -> CallCounts.dense()).record(report, lane, limit);
    }

    synchronized void webhookRefused(Instant now) {
        advance(now);
        current.refusedWebhooks++;
    }

    synchronized Summary summary(Instant now) {
        advance(now);
        var byCall = new TreeMap<String, CallStatistics>();
        window.forEach((name, tally) -> byCall.put(name, tally.statistics()));
        long refused = current.refusedWebhooks
                + slices.stream().mapToLong(slice -> slice.refusedWebhooks).sum();
        return new Summary(sum(window).statistics(), byCall, refused, normal());
    }

    /** A point for every slice of the span, oldest first; the last is still filling. */
    synchronized List<Point> series(Duration span, Instant now) {
        advance(now);
        var known = new HashMap<Instant, Point>();
        history.forEach(point -> known.put(point.at(), point));
        known.put(current.start, current.point());
        var points = new ArrayList<Point>();
        for (long back = Math.min(span.dividedBy(SLICE), HISTORY.dividedBy(SLICE)) - 1; back >= 0; back--) {
            Instant at = current.start.minus(SLICE.multipliedBy(back));
            points.add(known.getOrDefault(at, new Point(at, 0, 0, 0, 0, null, null, null)));
        }
        return points;
    }

    private Normal normal() {
        long responses = 0;
        double total = 0;
        Instant last = current.start.minus(WINDOW);
        for (Point point : history) {
            @Nullable Double mean = point.meanMs();
            if (mean != null && !point.at().isAfter(last)) {
                responses += point.responses();
                total += mean * point.responses();
            }
        }
        return new Normal(responses, responses == 0 ? 0 : total / responses);
    }

    private void advance(Instant now) {
        long second = now.getEpochSecond() - now.getEpochSecond() % SLICE.toSeconds();
        if (second <= current.start.getEpochSecond()) {
            return;
        }
        if (!current.byCall.isEmpty()) {
            history.add(current.point());
        }
        if (!current.byCall.isEmpty() || current.refusedWebhooks > 0) {
            slices.add(current);
        }
        current = new Slice(Instant.ofEpochSecond(second));
        while (!slices.isEmpty() && !slices.getFirst().start.isAfter(current.start.minus(WINDOW))) {
            slices.removeFirst()
                    .byCall
                    .forEach((name, old) -> requireNonNull(window.get(name)).subtract(old));
        }
        window.values().removeIf(CallCounts::isEmpty);
        while (!history.isEmpty() && !history.getFirst().at().isAfter(current.start.minus(HISTORY))) {
            history.removeFirst();
        }
    }

    private static CallCounts sum(Map<String, CallCounts> byCall) {
        var all = CallCounts.dense();
        byCall.values().forEach(all::add);
        return all;
    }

    private static final class Slice {

        private final Instant start;
        private final Map<String, CallCounts> byCall = new HashMap<>(4);
        private long refusedWebhooks;

        Slice(Instant start) {
            this.start = start;
        }

        Point point() {
            return sum(byCall).point(start);
        }
    }
}
