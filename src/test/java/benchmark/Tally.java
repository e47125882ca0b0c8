package benchmark;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;

/** Counts by name, from any thread. */
final class Tally {

    private final Map<String, Long> counts = new ConcurrentSkipListMap<>();

    void add(String name) {
        counts.merge(name, 1L, Long::sum);
    }

    @Override
    public String toString() {
        return counts.isEmpty()
                ? "none"
                : counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey())
                        .collect(Collectors.joining(", "));
    }
}
