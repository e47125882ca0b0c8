package benchmark;

import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws the {@link Storm}'s runs side by side, on one scale. */
final class StormChart {

    private static final int X_PER_SECOND = 3;
    private static final int WIDTH = Storm.SECONDS * X_PER_SECOND;
    private static final int HEIGHT = 200;
    private static final String CALLS = "#c2410c";
    private static final String COMPLETED = "#1d4ed8";

    private StormChart() {}

    static String of(List<Storm.Series> runs) {
        int peak = runs.stream()
                .flatMapToInt(run -> IntStream.range(0, Storm.SECONDS).map(run.calls()::get))
                .max()
                .orElseThrow();
        int top = (peak / 100 + 1) * 100;
        var svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 310" font-family="sans-serif" font-size="12" fill="#334155">
                <title>Calls to a slowing provider, and payments completed, with and without the guards</title>
                <rect width="880" height="310" fill="white"/>
                <text x="50" y="295" fill="%s">Calls reaching the provider, per second</text>
                <text x="320" y="295" fill="%s">Payments completed, of 100 offered each second</text>
                <text x="660" y="295">Shaded: the provider is slow</text>
                """.formatted(CALLS, COMPLETED));
        for (int i = 0; i < runs.size(); i++) {
            svg.append("<g transform=\"translate(%d 45)\">%n%s</g>%n"
                    .formatted(50 + i * (WIDTH + 70), panel(runs.get(i), top)));
        }
        return svg.append("</svg>\n").toString();
    }

    private static String panel(Storm.Series run, int top) {
        var svg = new StringBuilder(
                "<text y=\"-18\" font-size=\"15\" font-weight=\"bold\">%s</text>%n".formatted(run.title()));
        svg.append("<rect x=\"%d\" width=\"%d\" height=\"%d\" fill=\"#f1f5f9\"/>%n"
                .formatted(
                        Storm.SLOW_FROM * X_PER_SECOND, (Storm.SLOW_UNTIL - Storm.SLOW_FROM) * X_PER_SECOND, HEIGHT));
        for (int value = 0; value <= top; value += 100) {
            svg.append(
                    "<path d=\"M0 %1$dh%2$d\" stroke=\"#e2e8f0\"/><text x=\"-6\" y=\"%1$d\" dy=\"4\" text-anchor=\"end\">%3$d</text>%n"
                            .formatted(y(value, top), WIDTH, value));
        }
        for (int second = 0; second <= Storm.SECONDS; second += 30) {
            svg.append("<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%d s</text>%n"
                    .formatted(second * X_PER_SECOND, HEIGHT + 18, second));
        }
        return svg.append(line(run.calls(), top, CALLS))
                .append(line(run.completed(), top, COMPLETED))
                .toString();
    }

    private static String line(AtomicIntegerArray values, int top, String colour) {
        String points = IntStream.range(0, values.length())
                .mapToObj(second -> second * X_PER_SECOND + "," + y(values.get(second), top))
                .collect(Collectors.joining(" "));
        return "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>%n".formatted(points, colour);
    }

    private static int y(int value, int top) {
        return HEIGHT - value * HEIGHT / top;
    }
}
