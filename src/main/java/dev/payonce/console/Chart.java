package dev.payonce.console;

import dev.payonce.monitoring.Point;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a small SVG chart, in a box that is one unit wide for each point and 100 high.
 *
 * @param top the label of the upper edge; the lower one is zero
 */
record Chart(String title, int width, String top, String middle, List<Series> series, List<Hint> hints) {

    /** {@code style} is its class in the style sheet. */
    record Series(String name, String style, String path) {}

    /** The tooltip of one point. */
    record Hint(int x, String text) {}

    static Chart latency(List<Point> points) {
        double top = roundUp(
                points.stream().map(Point::p99Ms).filter(Objects::nonNull).reduce(10L, Math::max));
        return new Chart(
                "Latency",
                points.size(),
                Formats.millis(top),
                Formats.millis(top / 2),
                List.of(
                        new Series("p99", "line faint", line(points, Point::p99Ms, top)),
                        new Series("median", "line", line(points, Point::p50Ms, top))),
                hints(
                        points,
                        point -> point.p50Ms() == null || point.p99Ms() == null
                                ? "no response"
                                : "median " + Formats.millis(point.p50Ms()) + ", p99 "
                                        + Formats.millis(point.p99Ms())));
    }

    static Chart timeouts(List<Point> points) {
        double top = roundUp(
                points.stream().mapToDouble(point -> 100 * point.timeoutRate()).reduce(10, Math::max));
        var bars = new StringBuilder();
        for (int x = 0; x < points.size(); x++) {
            if (points.get(x).timeouts() > 0) {
                // Never too low to see.
                double y = Math.min(98, y(100 * points.get(x).timeoutRate(), top));
                bars.append(String.format(Locale.ROOT, "M%d.1 100V%.1fh.8V100z", x, y));
            }
        }
        return new Chart(
                "Timeout rate",
                points.size(),
                Formats.percent(top / 100),
                Formats.percent(top / 200),
                List.of(new Series("timed out", "bars", bars.toString())),
                hints(
                        points,
                        point -> point.timeouts() + " of " + Formats.count(point.calls(), "call") + " timed out"));
    }

    /** A gap in the figures is a gap in the line, and a point between two gaps is a dot. */
    private static String line(List<Point> points, Function<Point, @Nullable Long> value, double top) {
        var path = new StringBuilder();
        boolean drawing = false;
        for (int x = 0; x < points.size(); x++) {
            Long millis = value.apply(points.get(x));
            if (millis != null) {
                String place = String.format(Locale.ROOT, "%d.5 %.1f", x, y(millis, top));
                path.append(drawing ? "L" + place : "M" + place + "h0");
            }
            drawing = millis != null;
        }
        return path.toString();
    }

    private static List<Hint> hints(List<Point> points, Function<Point, String> text) {
        return IntStream.range(0, points.size())
                .filter(x -> points.get(x).calls() > 0)
                .mapToObj(x -> new Hint(x, Formats.time(points.get(x).at()) + ": " + text.apply(points.get(x))))
                .toList();
    }

    private static double y(double value, double top) {
        return 100 - 100 * value / top;
    }

    /** To 1, 2 or 5 times a power of ten. */
    private static double roundUp(double value) {
        double unit = Math.pow(10, Math.floor(Math.log10(value)));
        double lead = value / unit;
        return unit * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
    }
}
