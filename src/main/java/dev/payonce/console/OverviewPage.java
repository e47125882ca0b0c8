package dev.payonce.console;

import dev.payonce.audit.AuditLog;
import dev.payonce.monitoring.Alert;
import dev.payonce.monitoring.Alerts;
import dev.payonce.monitoring.FleetMonitor;
import dev.payonce.monitoring.FleetSnapshot;
import dev.payonce.monitoring.Point;
import dev.payonce.monitoring.ProviderHealth;
import dev.payonce.monitoring.Statistics;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Which provider is in trouble, and how much money is in doubt. It still shows while the database is away. */
@Controller
final class OverviewPage {

    private static final List<Integer> SPANS = List.of(5, 15, 60);
    private static final int RECENT_ACTIONS = 8;

    private final Statistics statistics;
    private final Alerts alerts;
    private final FleetMonitor fleet;
    private final AuditLog log;

    /** An alert, with the page that shows what it is about. */
    record AlertLink(Alert alert, @Nullable String path) {}

    /** One provider, with its condition in a word or two. */
    record ProviderCard(ProviderHealth health, Tone tone, String condition, List<Chart> charts) {}

    OverviewPage(Statistics statistics, Alerts alerts, FleetMonitor fleet, AuditLog log) {
        this.statistics = statistics;
        this.alerts = alerts;
        this.fleet = fleet;
        this.log = log;
    }

    @GetMapping("/console")
    String show(@RequestParam(defaultValue = "15") int minutes, Model page) {
        if (!SPANS.contains(minutes)) {
            throw Problem.invalid("minutes", "must be one of " + SPANS);
        }
        List<Alert> firing = alerts.firing();
        FleetSnapshot snapshot = fleet.survey();
        List<ProviderCard> cards = statistics.providers().stream()
                .map(health -> card(health, firing, Duration.ofMinutes(minutes)))
                .toList();
        page.addAttribute(
                        "leads",
                        firing.stream()
                                .map(alert -> new AlertLink(alert, path(alert)))
                                .toList())
                .addAttribute("survey", snapshot)
                .addAttribute("doubt", snapshot.totalDoubt())
                .addAttribute(
                        "lag",
                        snapshot.lag().values().stream()
                                .max(Comparator.naturalOrder())
                                .orElse(Duration.ZERO))
                .addAttribute("cards", cards)
                .addAttribute("spans", SPANS)
                .addAttribute("minutes", minutes)
                .addAttribute(
                        "actions",
                        fleet.isCurrent()
                                ? log.list(AuditLog.Filter.ALL, null, RECENT_ACTIONS)
                                        .data()
                                : List.of());
        return "console/overview";
    }

    private ProviderCard card(ProviderHealth health, List<Alert> firing, Duration span) {
        List<Point> points = statistics.series(health.name(), span);
        List<Chart> charts = points.stream().anyMatch(point -> point.calls() > 0)
                ? List.of(Chart.latency(points), Chart.timeouts(points))
                : List.of();
        for (Alert alert : firing) {
            if (health.name().equals(alert.provider())) {
                return new ProviderCard(
                        health, alert.severity().equals("critical") ? Tone.BAD : Tone.DOUBT, alert.title(), charts);
            }
        }
        if (health.all().calls() == 0) {
            return new ProviderCard(health, Tone.PLAIN, "No recent calls", charts);
        }
        // Too few calls for an alert can still be too many failures to call it healthy.
        return health.all().failures() * 20 > health.all().calls()
                ? new ProviderCard(health, Tone.DOUBT, "Some calls fail", charts)
                : new ProviderCard(health, Tone.GOOD, "Healthy", charts);
    }

    private static @Nullable String path(Alert alert) {
        return switch (alert.type()) {
            case "needs_attention" -> "/console/attention";
            case "settlement_breaks" -> "/console/breaks";
            case "history_gap", "unknown_references" -> "/console/gaps";
            case "old_unknown" -> "/console/doubt";
            case "dispute_deadline" -> "/console/disputes";
            case "undeliverable_events" -> EventsPage.path(String.valueOf(alert.client()));
            default -> alert.provider() == null ? null : "/console/payments?provider=" + alert.provider();
        };
    }
}
