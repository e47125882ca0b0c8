package dev.payonce.approval;

import dev.payonce.machine.Decline;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** The tries that this instance has counted. The counters that alerts read start at zero, or Prometheus would miss their first increase. */
@Component
final class ApprovalMeters {

    private static final List<String> OUTAGES = List.of("provider_unavailable", "timed_out", "not_received", "expired");

    private final MeterRegistry registry;

    ApprovalMeters(MeterRegistry registry, Providers providers) {
        this.registry = registry;
        for (Provider provider : providers.all()) {
            counter(provider.name(), TryOutcome.APPROVED, "");
            OUTAGES.forEach(category -> counter(provider.name(), TryOutcome.OUTAGE, category));
            for (Decline.Category category : Decline.Category.values()) {
                counter(provider.name(), TryOutcome.DECLINED, label(category));
            }
        }
    }

    void add(ApprovalCounter.Counted counted) {
        counter(counted.provider(), counted.outcome(), counted.category()).increment((double) counted.tries());
    }

    private Counter counter(String provider, TryOutcome outcome, String category) {
        return registry.counter(
                "payonce.payment.outcomes", "provider", provider, "outcome", label(outcome), "category", category);
    }

    private static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
