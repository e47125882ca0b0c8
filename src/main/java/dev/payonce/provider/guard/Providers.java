package dev.payonce.provider.guard;

import dev.payonce.machine.Policy;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.ProviderSettings;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Sections;
import io.github.resilience4j.bulkhead.BulkheadRegistry;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.github.resilience4j.ratelimiter.RateLimiterRegistry;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The configured providers. */
@Component
public final class Providers implements Policy.Source, AutoCloseable {

    private static final String RECOVERY = "-recovery";

    private final Map<String, Provider> byName = new TreeMap<>();
    private final @Nullable String defaultName;

    Providers(
            Environment environment,
            List<Adapter.Factory> factories,
            CircuitBreakerRegistry breakers,
            BulkheadRegistry bulkheads,
            RateLimiterRegistry limiters,
            ProviderEvents events,
            Clock clock) {
        var all = Sections.read(environment, "payonce.providers", ProviderSettings.class);
        InvalidSettingException.check(!all.isEmpty(), "payonce.providers", "needs at least one provider");
        all.forEach((name, values) -> {
            InvalidSettingException.check(
                    !name.endsWith(RECOVERY),
                    "payonce.providers." + name,
                    "must not have a name that ends in " + RECOVERY);
            var settings = new ProviderSettings.Named(name, values, clock);
            Adapter adapter = factories.stream()
                    .filter(factory -> factory.type().equals(values.type()))
                    .findAny()
                    .orElseThrow(() -> settings.invalid(
                            "type",
                            "must be one of "
                                    + factories.stream()
                                            .map(Adapter.Factory::type)
                                            .sorted()
                                            .toList()))
                    .create(settings);
            var policies = new Policies(settings, adapter);
            var main = new Channel(
                    breakers.circuitBreaker(name),
                    bulkheads.bulkhead(name),
                    limiters.find(name).orElse(null),
                    settings);
            var recovery = new Channel(
                    breakers.circuitBreaker(name + RECOVERY),
                    bulkheads.bulkhead(name + RECOVERY, "recovery"),
                    limiters.find(name + RECOVERY).orElse(null),
                    settings);
            byName.put(name, new Provider(settings, adapter, policies, main, recovery, events));
        });
        String chosen = environment.getProperty("payonce.default-provider");
        InvalidSettingException.check(
                chosen == null || all.containsKey(chosen),
                "payonce.default-provider",
                "must be one of " + all.keySet());
        this.defaultName =
                chosen == null && all.size() == 1 ? all.keySet().iterator().next() : chosen;
    }

    public Collection<Provider> all() {
        return byName.values();
    }

    public Optional<Provider> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Provider get(String name) {
        return find(name).orElseThrow(() -> new UnknownProviderException(name));
    }

    /** The provider for a payment that names none. */
    public @Nullable String defaultName() {
        return defaultName;
    }

    @Override
    public Policy of(String provider, boolean manualCapture) {
        return get(provider).policy(manualCapture);
    }

    @Override
    public void close() {
        byName.values().forEach(Provider::close);
    }

    /** A stored operation names a provider that this instance's settings lack. */
    public static final class UnknownProviderException extends RuntimeException {

        UnknownProviderException(String name) {
            super("The provider " + name + " is not in this instance's settings.");
        }
    }
}
