package dev.payonce.monitoring;

import dev.payonce.access.Client;
import dev.payonce.access.Clients;
import dev.payonce.dispute.DisputeQueue;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;

/** The survey as gauges. One that has been exported stays, at zero when there is nothing to count. */
@Component
final class FleetMeters {

    private final MeterRegistry registry;
    private final Providers providers;
    private final Clients clients;
    private final Set<Series> registered = new HashSet<>();
    private volatile Map<Series, Number> values = Map.of();

    private record Series(String name, Tags tags) {}

    FleetMeters(MeterRegistry registry, Providers providers, Clients clients) {
        this.registry = registry;
        this.providers = providers;
        this.clients = clients;
    }

    void watch(BooleanSupplier databaseUp) {
        Gauge.builder("payonce.database.up", () -> databaseUp.getAsBoolean() ? 1 : 0)
                .register(registry);
    }

    void show(FleetSnapshot survey) {
        var next = new HashMap<Series, Number>();
        var names = new TreeSet<>(providers.all().stream().map(Provider::name).toList());
        names.addAll(survey.doubt().keySet());
        names.addAll(survey.attention().keySet());
        names.addAll(survey.lag().keySet());
        names.addAll(survey.disputesDue().keySet());
        names.addAll(survey.unknownReferences().keySet());
        names.addAll(survey.breaks().keySet());
        names.addAll(survey.overdueReports().keySet());
        next.put(new Series("open.gaps", Tags.empty()), survey.openGaps().size());
        for (String provider : names) {
            var tags = Tags.of("provider", provider);
            next.put(
                    new Series("unknown.references", tags),
                    survey.unknownReferences().getOrDefault(provider, 0L));
            next.put(
                    new Series("overdue.reports", tags), survey.overdueReports().getOrDefault(provider, 0L));
            next.put(
                    new Series("paused.payments", tags),
                    survey.waitingForResume().getOrDefault(provider, 0L));
            next.put(new Series("open.breaks", tags), survey.breaks().getOrDefault(provider, 0L));
            DisputeQueue.Due due = survey.disputesDue().get(provider);
            next.put(new Series("disputes.due", tags), due == null ? 0 : due.count());
            Doubt doubt = survey.doubtAt(provider);
            next.put(new Series("doubt.operations", tags), doubt.count());
            next.put(
                    new Series("doubt.age.seconds", tags),
                    survey.doubtAge(provider).toSeconds());
            for (Doubt.Amount amount : doubt.amounts()) {
                next.put(
                        new Series("doubt.amount", tags.and("currency", amount.currency())),
                        amount.money().major());
            }
            next.put(
                    new Series("attention.operations", tags), survey.attention().getOrDefault(provider, 0L));
            next.put(
                    new Series("worker.lag.seconds", tags),
                    survey.lag().getOrDefault(provider, Duration.ZERO).toMillis() / 1000.0);
        }
        var events = new HashMap<>(survey.undeliverable());
        clients.all().stream().map(Client::name).forEach(client -> events.putIfAbsent(client, 0L));
        events.forEach(
                (client, count) -> next.put(new Series("undeliverable.events", Tags.of("client", client)), count));

        values = next;
        for (Series series : next.keySet()) {
            if (registered.add(series)) {
                Gauge.builder("payonce." + series.name(), () -> values.getOrDefault(series, 0))
                        .tags(series.tags())
                        .register(registry);
            }
        }
    }
}
