package benchmark;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts by name, from any thread. */
final class Tally {

    private final Map<String, Long> counts = new ConcurrentSkipListMap<>();

    void add(String name) {
        add(name, 1);
    }

    void add(String name, long count) {
        counts.merge(name, count, Long::sum);
    }

    boolean isEmpty() {
        return counts.isEmpty();
    }

    /** Those of these names that were never counted. */
    Stream<String> missing(String... names) {
        return Stream.of(names).filter(name -> counts.getOrDefault(name, 0L) == 0);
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
