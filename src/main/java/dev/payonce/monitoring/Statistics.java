package dev.payonce.monitoring;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Lane;
import dev.payonce.provider.guard.CallReport;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.ProviderListener;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.WebhookException;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Each provider's health, from the calls that this instance has made. */
@Component
public final class Statistics implements ProviderListener {

    private final Providers providers;
    private final FleetMonitor fleet;
    private final Clock clock;
    private final Map<String, Watched> byProvider = new HashMap<>();

    private record Watched(Traffic traffic, ProviderMeters meters) {}

    Statistics(Providers providers, FleetMonitor fleet, MeterRegistry registry, Clock clock) {
        this.providers = providers;
        this.fleet = fleet;
        this.clock = clock;
        for (Provider provider : providers.all()) {
            byProvider.put(
                    provider.name(),
                    new Watched(new Traffic(provider.settings().timeout()), new ProviderMeters(provider, registry)));
        }
    }

    /** Every configured provider, by name. */
    public List<ProviderHealth> providers() {
        return providers.all().stream().map(this::health).toList();
    }

    public ProviderHealth health(Provider provider) {
        Traffic.Summary recent = summary(provider);
        Instant heldUntil = provider.heldUntil();
        Long suggested = Stream.concat(Stream.of(recent.all()), recent.byCall().values().stream())
                .map(CallStatistics::latencyMs)
                .filter(Objects::nonNull)
                .map(Latency::suggestedTimeout)
                .max(Long::compare)
                .orElse(null);
        return new ProviderHealth(
                provider.name(),
                requireNonNullElse(provider.settings().type(), ""),
                provider.isPaused(),
                heldUntil.isAfter(clock.instant()) ? heldUntil : null,
                provider.breaker(Lane.FIRST),
                provider.breaker(Lane.RECOVERY),
                provider.budget(),
                provider.health(),
                provider.settings().timeout().toMillis(),
                suggested,
                recent.all(),
                recent.byCall(),
                recent.refusedWebhooks(),
                Diagnoses.of(recent.all()),
                fleet.survey().doubtAt(provider.name()));
    }

    /** A point for every 10 seconds of the span, which is cut to an hour; oldest first. */
    public List<Point> series(String provider, Duration span) {
        return watched(provider).traffic().series(span, clock.instant());
    }

    @Override
    public void called(CallReport report, Lane lane) {
        Watched watched = watched(report.provider());
        String name = report.name();
        watched.traffic().called(name, report, lane, clock.instant());
        watched.meters().called(name, report, lane);
    }

    @Override
    public void probed(String provider, boolean answered) {
        watched(provider).meters().probed(answered);
    }

    @Override
    public void webhookRefused(String provider, WebhookException why) {
        Watched watched = watched(provider);
        watched.traffic().webhookRefused(clock.instant());
        watched.meters().webhookRefused(why);
    }

    Traffic.Summary summary(Provider provider) {
        return watched(provider.name()).traffic().summary(clock.instant());
    }

    private Watched watched(String provider) {
        return requireNonNull(byProvider.get(provider), provider);
    }
}
