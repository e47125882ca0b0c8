package dev.payonce.console;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.payonce.approval.ApprovalFigures;
import dev.payonce.approval.ApprovalQuery;
import dev.payonce.approval.ApprovalReport;
import dev.payonce.approval.ApprovalReport.ApprovalRow;
import dev.payonce.approval.Dimension;
import dev.payonce.money.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The charts of a period's approvals, with a point for each hour or day. What does not fit in them is in the tables. */
final class ApprovalCharts {

    /** As many as the style sheet has inks, less one for the rest. */
    private static final int MOST_SERIES = 4;

    private static final int MOST_CURRENCIES = 3;
    private static final int MOST_DOTS = 31;

    private final ApprovalReport report;
    private final Dimension step;
    private final Instant start;
    private final Duration unit;
    private final int width;
    private final Map<Integer, ApprovalFigures> totals = new HashMap<>();

    /** A part of each bar. */
    private record Layer(String name, String ink, ToDoubleFunction<ApprovalFigures> size) {}

    ApprovalCharts(ApprovalReport report, ApprovalQuery query, Dimension step) {
        this.report = report;
        this.step = step;
        this.start = query.from();
        this.unit = step == Dimension.HOUR ? Duration.ofHours(1) : Duration.ofDays(1);
        this.width = (int) Duration.between(start, query.to()).dividedBy(unit);
        report.by(Set.of(step)).forEach(row -> totals.put(x(row), row.figures()));
    }

    List<Chart> all() {
        var charts = new ArrayList<>(List.of(payments(), rates()));
        Map<String, Long> declines = report.total().declines();
        if (!declines.isEmpty()) {
            charts.add(declines(List.copyOf(declines.keySet())));
        }
        report.busiest(Dimension.CURRENCY).stream()
                .limit(MOST_CURRENCIES)
                .forEach(row -> charts.add(money(requireNonNull(row.group().currency()))));
        return charts;
    }

    private Chart payments() {
        return bars(
                "Payments",
                List.of(
                        new Layer("approved", "ink-1", ApprovalFigures::approved),
                        new Layer("declined", "ink-2", ApprovalFigures::declined),
                        new Layer("failed", "ink-4", ApprovalFigures::failed)),
                figures -> "%s approved, %s declined, %s failed"
                        .formatted(
                                Formats.count(figures.approved()),
                                Formats.count(figures.declined()),
                                Formats.count(figures.failed())));
    }

    private Chart declines(List<String> commonestFirst) {
        var layers = new ArrayList<Layer>();
        List<String> named = commonestFirst.stream().limit(MOST_SERIES).toList();
        for (String category : named) {
            layers.add(new Layer(
                    category.replace('_', ' '), ink(layers.size()), figures -> declined(figures, List.of(category))));
        }
        if (commonestFirst.size() > named.size()) {
            layers.add(new Layer(
                    "the rest", ink(layers.size()), figures -> figures.declined() - declined(figures, named)));
        }
        return bars(
                "Declines",
                layers,
                figures -> figures.declined() == 0 ? "none" : ApprovalLabels.categories(figures.declines()));
    }

    private Chart money(String currency) {
        Function<ApprovalFigures, Money> approved = figures -> Money.of(
                figures.volume().stream()
                        .filter(volume -> volume.currency().equals(currency))
                        .mapToLong(ApprovalFigures.Volume::approvedAmount)
                        .sum(),
                currency);
        return bars(
                "Approved in " + currency,
                List.of(new Layer(
                        "", "ink-1", figures -> approved.apply(figures).major().doubleValue())),
                approved.andThen(Formats::money));
    }

    /** The scale starts just below the lowest rate, or a difference of a few points could not be seen. */
    private Chart rates() {
        List<String> providers = report.busiest(Dimension.PROVIDER).stream()
                .filter(row -> row.figures().approvalRate() != null)
                .limit(MOST_SERIES)
                .map(row -> requireNonNull(row.group().provider()))
                .toList();
        List<ApprovalRow> rows = report.by(Set.of(step, Dimension.PROVIDER)).stream()
                .filter(row -> providers.contains(row.group().provider())
                        && row.figures().approvalRate() != null)
                .toList();
        double bottom =
                Math.floor(5 * rows.stream().mapToDouble(ApprovalCharts::rate).reduce(0.8, Math::min)) / 5;
        var series = new ArrayList<Chart.Series>();
        var hints = new HashMap<Integer, String>();
        for (String provider : providers) {
            var heights = new HashMap<Integer, Double>();
            rows.stream().filter(row -> provider.equals(row.group().provider())).forEach(row -> {
                heights.put(x(row), (rate(row) - bottom) / (1 - bottom));
                hints.merge(x(row), provider + " " + Formats.percent(rate(row)), (a, b) -> a + ", " + b);
            });
            String ink = ink(providers.indexOf(provider));
            series.add(new Chart.Series(provider, "line " + ink, Chart.line(width, heights::get)));
            if (heights.size() <= MOST_DOTS) {
                series.add(new Chart.Series("", "line dots " + ink, Chart.dots(heights)));
            }
        }
        return chart(
                "Approval rate",
                new Chart.Scale("100%", Formats.percent((1 + bottom) / 2), Formats.percent(bottom)),
                series,
                hints);
    }

    private Chart bars(String title, List<Layer> layers, Function<ApprovalFigures, String> hint) {
        double top = Chart.roundUp(totals.values().stream()
                .mapToDouble(figures -> height(layers, figures))
                .reduce(10, Math::max));
        var series = new ArrayList<Chart.Series>();
        for (Layer layer : layers) {
            List<Layer> below = layers.subList(0, series.size());
            String path = totals.entrySet().stream()
                    .map(point -> Chart.bar(
                            point.getKey(),
                            height(below, point.getValue()) / top,
                            layer.size().applyAsDouble(point.getValue()) / top))
                    .collect(joining());
            series.add(new Chart.Series(layer.name(), "bars " + layer.ink(), path));
        }
        var hints = new HashMap<Integer, String>();
        totals.forEach((x, figures) -> hints.put(x, hint.apply(figures)));
        return chart(title, Chart.Scale.upTo(top), series, hints);
    }

    private Chart chart(String title, Chart.Scale scale, List<Chart.Series> series, Map<Integer, String> hints) {
        return new Chart(
                title,
                width,
                scale,
                label(0),
                label(width - 1),
                series,
                hints.entrySet().stream()
                        .map(hint -> new Chart.Hint(hint.getKey(), label(hint.getKey()) + ": " + hint.getValue()))
                        .toList());
    }

    private int x(ApprovalRow row) {
        return (int)
                Duration.between(start, requireNonNull(row.group().start())).dividedBy(unit);
    }

    private String label(int x) {
        return new ApprovalLabels(step).time(start.plus(unit.multipliedBy(x)));
    }

    private static double height(List<Layer> layers, ApprovalFigures figures) {
        return layers.stream()
                .mapToDouble(layer -> layer.size().applyAsDouble(figures))
                .sum();
    }

    private static long declined(ApprovalFigures figures, List<String> categories) {
        return categories.stream()
                .mapToLong(category -> figures.declines().getOrDefault(category, 0L))
                .sum();
    }

    private static double rate(ApprovalRow row) {
        return requireNonNull(row.figures().approvalRate());
    }

    private static String ink(int index) {
        return "ink-" + (index + 1);
    }
}
