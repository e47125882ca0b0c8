package benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Measures the packaged jar on loopback, against a durable PostgreSQL of its own. Run it with {@code bench/run}. */
public final class Benchmark {

    private interface Scenario {
        void run(Rig rig) throws Exception;
    }

    private static final Map<String, Scenario> SCENARIOS = new TreeMap<>(Map.ofEntries(
            Map.entry("speed", Speed::run),
            Map.entry("profile", Speed::profile),
            Map.entry("slow", SlowProvider::run),
            Map.entry("flood", Flood::run),
            Map.entry("growth", Growth::run),
            Map.entry("search", Search::run),
            Map.entry("backlog", Backlog::run),
            Map.entry("books", Books::run),
            Map.entry("upgrade", Upgrade::run),
            Map.entry("shop", SmallShop::run),
            Map.entry("soak", Soak::run),
            Map.entry("storm", Storm::run),
            Map.entry("outage", Outage::run)));

    private Benchmark() {}

    public static void main(String[] names) throws Exception {
        if (!SCENARIOS.keySet().containsAll(List.of(names))) {
            throw new IllegalArgumentException("The scenarios are " + SCENARIOS.keySet());
        }
        var root = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(ch.qos.logback.classic.Level.WARN);
        print(
                "Java %s, %d cores, %s",
                Runtime.version(), Runtime.getRuntime().availableProcessors(), System.getProperty("os.arch"));
        for (String name : names) {
            print("%n== %s", name);
            try (var rig = new Rig(name.equals("profile"), name.equals("search"))) {
                SCENARIOS.get(name).run(rig);
            }
        }
    }

    @com.google.errorprone.annotations.FormatMethod
    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
