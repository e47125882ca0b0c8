package dev.payonce.console;

import static java.util.stream.Collectors.joining;

import dev.payonce.monitoring.Point;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The charts of a provider's calls in the latest {@code span}. */
record CallCharts(List<Point> points, Duration span) {

    private static final double LOWEST_VISIBLE = 0.02;

    List<Chart> all() {
        return points.stream().anyMatch(point -> point.calls() > 0) ? List.of(latency(), timeouts()) : List.of();
    }

    private Chart latency() {
        double top = Chart.roundUp(
                points.stream().map(Point::p99Ms).filter(Objects::nonNull).reduce(10L, Math::max));
        return chart(
                "Latency",
                new Chart.Scale(Formats.millis(top), Formats.millis(top / 2), "0"),
                List.of(
                        new Chart.Series("p99", "line ink-3", line(Point::p99Ms, top)),
                        new Chart.Series("median", "line ink-1", line(Point::p50Ms, top))),
                point -> point.p50Ms() == null || point.p99Ms() == null
                        ? "no response"
                        : "median " + Formats.millis(point.p50Ms()) + ", p99 " + Formats.millis(point.p99Ms()));
    }

    private Chart timeouts() {
        double top = Chart.roundUp(points.stream()
                        .mapToDouble(point -> 100 * point.timeoutRate())
                        .reduce(10, Math::max))
                / 100;
        String bars = IntStream.range(0, points.size())
                .filter(x -> points.get(x).timeouts() > 0)
                .mapToObj(x ->
                        Chart.bar(x, 0, Math.max(LOWEST_VISIBLE, points.get(x).timeoutRate() / top)))
                .collect(joining());
        return chart(
                "Timeout rate",
                new Chart.Scale(Formats.percent(top), Formats.percent(top / 2), "0"),
                List.of(new Chart.Series("timed out", "bars ink-4", bars)),
                point -> point.timeouts() + " of " + Formats.count(point.calls(), "call") + " timed out");
    }

    private String line(Function<Point, @Nullable Long> value, double top) {
        return Chart.line(points.size(), x -> {
            Long millis = value.apply(points.get(x));
            return millis == null ? null : millis / top;
        });
    }

    private Chart chart(String title, Chart.Scale scale, List<Chart.Series> series, Function<Point, String> hint) {
        List<Chart.Hint> hints = IntStream.range(0, points.size())
                .filter(x -> points.get(x).calls() > 0)
                .mapToObj(x -> new Chart.Hint(x, Formats.time(points.get(x).at()) + ": " + hint.apply(points.get(x))))
                .toList();
        return new Chart(title, points.size(), scale, span.toMinutes() + " min ago", "now", series, hints);
    }
}
