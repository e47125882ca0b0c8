package dev.payonce.simulation;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;

/** Runs seeded histories on every core. {@link #USAGE} has its arguments. */
public final class Simulation {
    private static final String USAGE = "Usage: bench/simulate [FIRST_SEED] LAST_SEED | bench/simulate seed SEED";
    private static final long BLOCK = 1_000_000;

    private Simulation() {}

    public static void main(String[] args) {
        // The engine reports each row that a simulated failover loses.
        LoggingSystem.get(Simulation.class.getClassLoader()).setLogLevel("dev.payonce", LogLevel.OFF);
        if (!String.join(" ", args).matches("(seed |[0-9]{1,18} )?[0-9]{1,18}")) {
            refuse(USAGE);
        }
        long last = Long.parseLong(args[args.length - 1]);
        if (args[0].equals("seed")) {
            System.out.print(story(last));
            return;
        }
        long first = args.length == 1 ? 1 : Long.parseLong(args[0]);
        if (first > last) {
            refuse("There are no seeds from " + first + " to " + last + ".");
        }
        Report report = runInBlocks(first, last);
        System.out.print(report);
        System.exit(report.isClean() ? 0 : 1);
    }

    private static void refuse(String why) {
        System.err.println(why);
        System.exit(2);
    }

    /** Each line of progress covers all seeds so far, so a run that is stopped can go on from the last line. */
    private static Report runInBlocks(long first, long last) {
        var report = new Report();
        long began = System.nanoTime();
        for (long from = first; from <= last; from += BLOCK) {
            long to = Math.min(last, from + BLOCK - 1);
            report.merge(run(from, to));
            System.out.printf(
                    "Seeds %d to %d: %d broken, after %.1f s%n",
                    first, to, report.broken(), (System.nanoTime() - began) / 1e9);
        }
        return report;
    }

    static Report run(long firstSeed, long lastSeed) {
        return LongStream.rangeClosed(firstSeed, lastSeed).parallel().collect(Report::new, Report::run, Report::merge);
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
    @SuppressWarnings("EnumOrdinal") // the counts are never stored
    static final class Report {

        private record Failures(long count, long firstSeed) {
            Failures plus(Failures other) {
                return new Failures(count + other.count, Math.min(firstSeed, other.firstSeed));
            }
        }

        private final long[] sights = new long[Sight.values().length];
        private final Map<String, Failures> failures = new TreeMap<>();
        private long histories;

        private void run(long seed) {
            histories++;
            try {
                for (Sight sight : new History(seed, null).run()) {
                    sights[sight.ordinal()]++;
                }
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
            Arrays.setAll(sights, i -> sights[i] + other.sights[i]);
            other.failures.forEach((what, more) -> failures.merge(what, more, Failures::plus));
        }

        private long broken() {
            return failures.values().stream().mapToLong(Failures::count).sum();
        }

        boolean isClean() {
            return failures.isEmpty();
        }

        Map<Sight, Long> sights() {
            var counts = new EnumMap<Sight, Long>(Sight.class);
            for (Sight sight : Sight.values()) {
                counts.put(sight, sights[sight.ordinal()]);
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
