package dev.payonce.routing;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts that any thread adds to, until one takes them away. */
final class Tally {

    private final Map<Segment, Counts> counts = new ConcurrentHashMap<>();

    void add(Segment segment, Counts more) {
        counts.merge(segment, more, Counts::plus);
    }

    Map<Segment, Counts> take() {
        Map<Segment, Counts> taken = new HashMap<>();
        counts.keySet().forEach(segment -> taken.put(segment, counts.remove(segment)));
        return taken;
    }
}
