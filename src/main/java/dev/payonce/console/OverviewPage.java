package dev.payonce.console;

import dev.payonce.audit.AuditLog;
import dev.payonce.monitoring.Alerts;
import dev.payonce.monitoring.FleetMonitor;
import dev.payonce.monitoring.FleetSnapshot;
import dev.payonce.monitoring.ProviderHealth;
import dev.payonce.monitoring.Statistics;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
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

    record ProviderCard(ProviderHealth health, ProviderCondition condition, List<Chart> charts) {

        /** Trouble that no alert tells of, as with too few calls, still belongs at the top. */
        boolean isInTroubleWithout(List<AlertLink> firing) {
            return condition.isTrouble() && firing.stream().noneMatch(link -> link.isAbout(health.name()));
        }

        /** Worse news may have taken the pause's place. */
        public boolean isAlsoPaused() {
            return health.paused() && !condition.equals(ProviderCondition.PAUSED);
        }
    }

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
        List<AlertLink> firing = alerts.firing().stream().map(AlertLink::new).toList();
        Duration span = Duration.ofMinutes(minutes);
        FleetSnapshot snapshot = fleet.survey();
        List<ProviderCard> cards = statistics.providers().stream()
                .map(health -> new ProviderCard(
                        health,
                        ProviderCondition.of(health, firing),
                        new CallCharts(statistics.series(health.name(), span), span).all()))
                .toList();
        page.addAttribute("leads", firing)
                .addAttribute(
                        "troubled",
                        cards.stream()
                                .filter(card -> card.isInTroubleWithout(firing))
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
}
