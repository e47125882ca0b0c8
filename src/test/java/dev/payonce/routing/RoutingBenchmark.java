package dev.payonce.routing;

import static java.util.Comparator.comparingDouble;

import dev.payonce.routing.Baseline.Mode;
import dev.payonce.routing.Baseline.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;

/** What {@code bench/route} runs. It prints a table, and draws a chart. */
public final class RoutingBenchmark {

    static final List<Integer> RATES = List.of(1, 100);

    private RoutingBenchmark() {}

    /** {@code bestOptions} is the baseline with whichever options turned out best for this row */
    record Row(String title, int perSecond, Losses payonce, Losses modeA, Losses modeB, Losses bestOptions) {

        Mode betterMode() {
            return modeA.mean() < modeB.mean() ? Mode.A : Mode.B;
        }

        Losses in(Mode mode) {
            return mode == Mode.A ? modeA : modeB;
        }

        Row plus(Row other, String sumTitle) {
            return new Row(
                    sumTitle,
                    perSecond,
                    payonce.plus(other.payonce),
                    modeA.plus(other.modeA),
                    modeB.plus(other.modeB),
                    bestOptions.plus(other.bestOptions));
        }
    }

    /** Takes the first seed, the number of seeds and the chart's file. */
    public static void main(String[] args) throws IOException {
        Locale.setDefault(Locale.ROOT);
        long first = Long.parseLong(args[0]);
        long[] seeds = LongStream.range(first, first + Long.parseLong(args[1])).toArray();
        System.out.println("| Scenario | Payments a second | Payonce | Mode A | Mode B | Best options |");
        System.out.println("|---|--:|--:|--:|--:|--:|");
        Map<Integer, Mode> betterByRate = new HashMap<>();
        var rows = new ArrayList<Row>();
        for (int perSecond : RATES) {
            var ofRate = new ArrayList<Row>();
            for (Scenario scenario : Scenario.values()) {
                ofRate.add(print(measure(scenario, perSecond, seeds)));
            }
            betterByRate.put(perSecond, print(sum(ofRate)).betterMode());
            rows.addAll(ofRate);
        }
        Row all = sum(rows);
        Mode better = all.betterMode();
        System.out.printf(
                "%nIn all Payonce lost %s approvals: %.0f%% of mode %s's %s, and %.0f%% of the best options' %s.%n",
                all.payonce(),
                100 * all.payonce().mean() / all.in(better).mean(),
                better,
                all.in(better),
                100 * all.payonce().mean() / all.bestOptions().mean(),
                all.bestOptions());
        Files.writeString(Path.of(args[2]), LossChart.draw(rows, betterByRate));
    }

    private static Row measure(Scenario scenario, int perSecond, long[] seeds) {
        Map<Options, Losses> baselines = new HashMap<>();
        for (Mode mode : Mode.values()) {
            for (boolean downtime : List.of(true, false)) {
                for (boolean byCurrency : List.of(true, false)) {
                    var options = new Options(mode, downtime, byCurrency);
                    baselines.put(options, Losses.of(options, scenario, perSecond, seeds));
                }
            }
        }
        return new Row(
                scenario.title,
                perSecond,
                Losses.of(ProductionRouter::new, scenario, perSecond, seeds),
                baselines.get(Options.standard(Mode.A)),
                baselines.get(Options.standard(Mode.B)),
                Collections.min(baselines.values(), comparingDouble(Losses::mean)));
    }

    private static Row sum(List<Row> rows) {
        return rows.stream().reduce((sum, row) -> sum.plus(row, "**Sum**")).orElseThrow();
    }

    private static Row print(Row row) {
        System.out.printf(
                "| %s | %d | %s | %s | %s | %s |%n",
                row.title(), row.perSecond(), row.payonce(), row.modeA(), row.modeB(), row.bestOptions());
        return row;
    }
}
