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

    private static final Map<String, Scenario> SCENARIOS = new TreeMap<>(Map.of(
            "speed",
            Speed::run,
            "profile",
            Speed::profile,
            "slow",
            SlowProvider::run,
            "flood",
            Flood::run,
            "growth",
            Growth::run,
            "backlog",
            Backlog::run,
            "books",
            Books::run,
            "shop",
            SmallShop::run,
            "soak",
            Soak::run,
            "storm",
            Storm::run));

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
            try (var rig = new Rig(name.equals("profile"))) {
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
