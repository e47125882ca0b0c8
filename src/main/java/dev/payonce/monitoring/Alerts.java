package dev.payonce.monitoring;

import dev.payonce.machine.Lane;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The alerts that are firing. Each is logged once when it starts and once when it ends. */
@Component
public final class Alerts {

    private static final Logger LOG = LoggerFactory.getLogger(Alerts.class);

    private final Thresholds thresholds;
    private final Providers providers;
    private final Statistics statistics;
    private final FleetMonitor fleet;
    private final Pauses pauses;
    private final Replication replication;
    private final Clock clock;
    private volatile Map<AlertRules.Key, Alert> firing = Map.of();

    Alerts(
            Thresholds thresholds,
            Providers providers,
            Statistics statistics,
            FleetMonitor fleet,
            Pauses pauses,
            Replication replication,
            Clock clock) {
        thresholds.validate();
        this.thresholds = thresholds;
        this.providers = providers;
        this.statistics = statistics;
        this.fleet = fleet;
        this.pauses = pauses;
        this.replication = replication;
        this.clock = clock;
    }

    /** Most urgent first, as of at most a second ago. */
    public List<Alert> firing() {
        return List.copyOf(firing.values());
    }

    /** Takes in a pause or resume at once, so that the operator who made it is not shown the opposite. */
    public void pausesChanged() {
        pauses.refresh();
        evaluate();
    }

    @Scheduled(fixedDelay = 1000)
    synchronized void evaluate() {
        var rules = new AlertRules(thresholds);
        rules.checkFleet(
                fleet.survey(), fleet.isCurrent(), name -> providers.find(name).isPresent());
        rules.checkReplication(replication.isAsynchronous());
        for (Provider provider : providers.all()) {
            rules.checkTraffic(provider.name(), statistics.summary(provider));
            rules.checkBreakers(provider.name(), provider.breaker(Lane.FIRST), provider.breaker(Lane.RECOVERY));
            rules.checkAvoided(provider.name(), provider.health().avoided());
        }
        var reasons = new HashMap<AlertRules.Key, @Nullable String>();
        for (Pauses.Pause pause : pauses.current()) {
            rules.checkPause(pause, fleet.survey().waitingForResume().get(pause.provider()));
            reasons.put(new AlertRules.Key(AlertType.PROVIDER_PAUSED, pause.provider()), pause.reason());
        }
        Map<AlertRules.Key, Alert> before = firing;
        var after = new LinkedHashMap<AlertRules.Key, Alert>();
        rules.found().forEach((key, message) -> {
            Alert known = before.get(key);
            AlertType type = key.type();
            boolean ofClient = type == AlertType.UNDELIVERABLE_EVENTS;
            after.put(
                    key,
                    new Alert(
                            type.code(),
                            type.severity,
                            type.scope,
                            ofClient || key.subject().isEmpty() ? null : key.subject(),
                            ofClient ? key.subject() : null,
                            type.title,
                            message,
                            reasons.get(key),
                            known == null ? clock.instant() : known.since()));
            if (known == null) {
                log(Level.WARN, "firing", key, message);
            }
        });
        before.forEach((key, alert) -> {
            if (!after.containsKey(key)) {
                log(Level.INFO, "ended", key, "It had fired since " + alert.since() + ".");
            }
        });
        firing = after;
    }

    private static void log(Level level, String state, AlertRules.Key key, String message) {
        String name = (key.type().code() + " " + key.subject()).strip();
        LOG.atLevel(level)
                .addKeyValue("alert", key.type().code())
                .addKeyValue("alert_state", state)
                .addKeyValue("alert_subject", key.subject())
                .log("Alert {}: {}. {}", state, name, message);
    }
}
