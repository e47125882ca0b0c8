package dev.payonce.simulation;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;

/** Runs seeded histories on every core. Its arguments are a number of histories, or {@code seed} and one seed. */
public final class Simulation {

    private Simulation() {}

    public static void main(String[] args) {
        // The engine reports each row that a simulated failover loses.
        LoggingSystem.get(Simulation.class.getClassLoader()).setLogLevel("dev.payonce", LogLevel.OFF);
        if (args.length == 2 && args[0].equals("seed")) {
            System.out.print(story(Long.parseLong(args[1])));
        } else if (args.length == 1) {
            Report report = run(Long.parseLong(args[0]));
            System.out.print(report);
            System.exit(report.isClean() ? 0 : 1);
        } else {
            System.err.println("Usage: Simulation <histories> | Simulation seed <seed>");
            System.exit(2);
        }
    }

    /** Runs the seeds from 1 to {@code histories}. */
    static Report run(long histories) {
        return LongStream.rangeClosed(1, histories).parallel().collect(Report::new, Report::run, Report::merge);
    }

    /** Runs one history again, writing everything down. */
    static String story(long seed) {
        var diary = new StringBuilder("Seed " + seed + "\n");
        try {
            new History(seed, diary).run();
            return diary + "Every check holds.\n";
        } catch (RuntimeException broken) {
            var trace = new StringWriter();
            broken.printStackTrace(new PrintWriter(trace));
            return diary + "BROKEN. " + (broken instanceof Violation ? describe(broken) : trace) + "\n";
        }
    }

    private static String describe(RuntimeException broken) {
        return broken instanceof Violation
                ? broken.getMessage()
                : broken.getClass().getName();
    }

    /** How often each sight came up, and each way of failing. */
    static final class Report {

        private record Failures(long count, long firstSeed) {
            Failures plus(Failures other) {
                return new Failures(count + other.count, Math.min(firstSeed, other.firstSeed));
            }
        }

        private final Map<Sight, Long> sights = new EnumMap<>(Sight.class);
        private final Map<String, Failures> failures = new TreeMap<>();
        private long histories;

        private void run(long seed) {
            histories++;
            try {
                new History(seed, null).run().forEach(sight -> sights.merge(sight, 1L, Long::sum));
            } catch (RuntimeException broken) {
                if (failures.merge(describe(broken), new Failures(1, seed), Failures::plus)
                                .count()
                        == 1) {
                    System.err.println("Seed " + seed + ": " + describe(broken)); // a long run need not be waited out
                }
            }
        }

        private void merge(Report other) {
            histories += other.histories;
            other.sights.forEach((sight, count) -> sights.merge(sight, count, Long::sum));
            other.failures.forEach((what, more) -> failures.merge(what, more, Failures::plus));
        }

        boolean isClean() {
            return failures.isEmpty();
        }

        Map<Sight, Long> sights() {
            var counts = new EnumMap<Sight, Long>(Sight.class);
            for (Sight sight : Sight.values()) {
                counts.put(sight, sights.getOrDefault(sight, 0L));
            }
            return counts;
        }

        @Override
        public String toString() {
            var text = new StringBuilder();
            if (isClean()) {
                sights().forEach((sight, count) -> text.append("%,12d  %s%n".formatted(count, sight)));
                return text + "%,d histories, and every check holds.%n".formatted(histories);
            }
            text.append(story(failures.values().stream()
                    .mapToLong(Failures::firstSeed)
                    .min()
                    .orElseThrow()));
            failures.forEach((what, how) -> text.append(
                    "%,d of %,d histories, first seed %d: %s%n".formatted(how.count, histories, how.firstSeed, what)));
            return text.toString();
        }
    }
}
