package dev.payonce.routing;

import dev.payonce.routing.RoutingBenchmark.Row;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The benchmark's chart: a panel for each rate of payments, both on one scale. */
final class LossChart {

    private static final String OURS = "#1f6feb";
    private static final String THEIRS = "#9aa4af";
    private static final int LEFT = 140;
    private static final int TOP = 104;
    private static final int PANEL = 330;
    private static final int LONGEST_BAR = 270;
    private static final int ROW = 42;

    private final StringBuilder svg = new StringBuilder();
    private final double widest;

    private LossChart(double widest) {
        this.widest = widest;
    }

    static String draw(List<Row> rows, Map<Integer, Baseline.Mode> betterByRate) {
        Function<Row, Losses> baseline = row -> row.in(betterByRate.get(row.perSecond()));
        var chart = new LossChart(rows.stream()
                .mapToDouble(row -> Math.max(reach(row, row.payonce()), reach(row, baseline.apply(row))))
                .max()
                .orElseThrow());
        chart.text(16, 26, "font-size='15' font-weight='600'", "Approvals lost against an oracle, per 1,000 payments");
        chart.key(16, OURS, "Payonce");
        chart.key(104, THEIRS, "Re-implementation of Hyperswitch, in its better mode");
        chart.text(470, 53, "fill='#57606a'", "Shorter is better. Lines show one standard deviation.");
        int scenarios = Scenario.values().length;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            int x = LEFT + i / scenarios * PANEL;
            int y = TOP + i % scenarios * ROW;
            if (y == TOP) {
                String payments = row.perSecond() == 1 ? " payment" : " payments";
                chart.text(
                        x,
                        TOP - 14,
                        "font-weight='600'",
                        row.perSecond() + payments + " a second (mode " + betterByRate.get(row.perSecond()) + ")");
            }
            if (x == LEFT) {
                chart.text(LEFT - 10, y + 19, "text-anchor='end'", row.title());
            }
            chart.bar(x, y, OURS, row, row.payonce());
            chart.bar(x, y + 16, THEIRS, row, baseline.apply(row));
        }
        return """
                <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1$d %2$d' width='%1$d' height='%2$d' role='img'
                     font-family='system-ui, sans-serif' font-size='12' fill='#1f2328'>
                <title>Approvals lost by Payonce and by the baseline in each scenario</title>
                <rect width='%1$d' height='%2$d' fill='#fff'/>
                %3$s</svg>
                """.formatted(LEFT + 2 * PANEL, TOP + scenarios * ROW + 6, chart.svg);
    }

    private void bar(int x, int y, String colour, Row row, Losses losses) {
        double mean = perThousand(row, losses.mean());
        double spread = perThousand(row, losses.spread());
        double scale = LONGEST_BAR / widest;
        double end = x + (mean + spread) * scale;
        svg.append("<rect x='%d' y='%d' width='%.1f' height='14' fill='%s'/>\n".formatted(x, y, mean * scale, colour));
        svg.append("<path d='M%.1f %dH%.1f' stroke='#1f2328'/>\n"
                .formatted(x + Math.max(0, mean - spread) * scale, y + 7, end));
        text((int) end + 6, y + 11, "font-size='11'", "%.1f".formatted(mean));
    }

    private void key(int x, String colour, String label) {
        svg.append("<rect x='%d' y='43' width='12' height='12' fill='%s'/>\n".formatted(x, colour));
        text(x + 18, 53, "", label);
    }

    private void text(int x, int y, String attributes, String text) {
        svg.append("<text x='%d' y='%d' %s>%s</text>\n".formatted(x, y, attributes, text));
    }

    private static double reach(Row row, Losses losses) {
        return perThousand(row, losses.mean() + losses.spread());
    }

    private static double perThousand(Row row, double lost) {
        return 1000 * lost / row.perSecond() / SimulatedHour.SECONDS;
    }
}
