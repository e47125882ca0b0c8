package dev.payonce.monitoring;

import static java.util.Objects.requireNonNull;

import dev.payonce.http.Stage;
import dev.payonce.machine.Lane;
import dev.payonce.provider.guard.CallReport;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.spi.WebhookException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/** One provider's metrics. The counters that alerts read start at zero, or Prometheus would miss their first increase. */
final class ProviderMeters {

    private static final Duration[] BUCKETS = LongStream.of(
                    25, 50, 100, 250, 500, 1000, 2000, 4000, 8000, 15_000, 30_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final MeterRegistry registry;
    private final Tags tags;
    private final Map<String, OfCall> byCall = new ConcurrentHashMap<>();
    private final Map<Stage, Counter> timeouts = new EnumMap<>(Stage.class);
    private final Counter retries;
    private final Counter rejectedCredentials;
    private final Counter answeredProbes;
    private final Counter unansweredProbes;
    private final Counter forgedWebhooks;
    private final Counter unreadableWebhooks;

    private record OfCall(Timer latency, Counter completed, Counter failed) {}

    ProviderMeters(Provider provider, MeterRegistry registry) {
        this.registry = registry;
        this.tags = Tags.of("provider", provider.name());
        this.retries = counter("retries");
        this.rejectedCredentials = counter("rejected.credentials");
        this.answeredProbes = counter("probes", "outcome", "answered");
        this.unansweredProbes = counter("probes", "outcome", "unanswered");
        this.forgedWebhooks = counter("refused.webhooks", "reason", "signature");
        this.unreadableWebhooks = counter("refused.webhooks", "reason", "unreadable");
        for (Stage stage : Stage.values()) {
            timeouts.put(stage, counter("timeouts", "stage", stage.name().toLowerCase(Locale.ROOT)));
        }
        byCall.put("charge", ofCall("charge"));
        gauge(Gauge.builder("payonce.provider.paused", () -> provider.isPaused() ? 1 : 0));
        gauge(Gauge.builder("payonce.provider.avoided", () -> provider.health().avoided() ? 1 : 0));
        gauge(Gauge.builder(
                "payonce.provider.overdue.calls", () -> provider.health().overdueCalls()));
        gauge(Gauge.builder("payonce.provider.retry.budget", provider::budget));
        gauge(Gauge.builder(
                        "payonce.provider.timeout.limit",
                        () -> provider.settings().timeout().toMillis() / 1000.0)
                .baseUnit("seconds"));
        Map.of("main", Lane.FIRST, "recovery", Lane.RECOVERY)
                .forEach((name, lane) -> gauge(Gauge.builder(
                                "payonce.provider.breaker.open",
                                () -> AlertRules.isOpen(provider.breaker(lane)) ? 1 : 0)
                        .tag("breaker", name)));
    }

    void called(String name, CallReport report, Lane lane) {
        OfCall call = byCall.computeIfAbsent(name, this::ofCall);
        (report.outcome().isFault() ? call.failed() : call.completed()).increment();
        if (report.httpStatus() != null) {
            call.latency().record(report.elapsed());
        }
        if (report.timedOut()) {
            requireNonNull(timeouts.get(report.stage())).increment();
        }
        if (lane == Lane.REPEAT) {
            retries.increment();
        }
        if (CallCounts.rejectsCredentials(report)) {
            rejectedCredentials.increment();
        }
    }

    void probed(boolean answered) {
        (answered ? answeredProbes : unansweredProbes).increment();
    }

    void webhookRefused(WebhookException why) {
        (why.isForged() ? forgedWebhooks : unreadableWebhooks).increment();
    }

    private OfCall ofCall(String name) {
        return new OfCall(
                Timer.builder("payonce.provider.latency")
                        .tags(tags.and("call", name))
                        .serviceLevelObjectives(BUCKETS)
                        .register(registry),
                counter("calls", "call", name, "outcome", "completed"),
                counter("calls", "call", name, "outcome", "failed"));
    }

    private Counter counter(String name, String... more) {
        return registry.counter("payonce.provider." + name, tags.and(more));
    }

    private void gauge(Gauge.Builder<?> gauge) {
        gauge.tags(tags).register(registry);
    }
}
