package dev.payonce.provider.guard;

import dev.payonce.http.OutboundProxy;
import dev.payonce.machine.Policy;
import dev.payonce.settings.InvalidSettingException;
import io.github.resilience4j.bulkhead.BulkheadRegistry;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.github.resilience4j.ratelimiter.RateLimiterRegistry;
import java.time.Clock;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The configured providers. */
@Component
public final class Providers implements Policy.Source, AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Providers.class);

    private static final String RECOVERY = "-recovery";

    private final Map<String, Provider> byName = new TreeMap<>();
    private final @Nullable String defaultName;

    Providers(
            Environment environment,
            OutboundProxy proxy,
            SslBundles sslBundles,
            CircuitBreakerRegistry breakers,
            BulkheadRegistry bulkheads,
            RateLimiterRegistry limiters,
            ProviderEvents events,
            Clock clock) {
        for (AdapterLoader.Loaded loaded : AdapterLoader.load(environment, clock)) {
            ProviderConfig config = loaded.config();
            String name = config.name();
            InvalidSettingException.check(
                    !name.endsWith(RECOVERY),
                    ProviderConfig.PREFIX + "." + name,
                    "must not have a name that ends in " + RECOVERY);
            var policies = new Policies(config, loaded.adapter());
            var connections = new ProviderConnections(config, proxy, sslBundles);
            var main = new CallGuards(
                    breakers.circuitBreaker(name),
                    bulkheads.bulkhead(name),
                    limiters.find(name).orElse(null),
                    connections);
            var recovery = new CallGuards(
                    breakers.circuitBreaker(name + RECOVERY),
                    bulkheads.bulkhead(name + RECOVERY, "recovery"),
                    limiters.find(name + RECOVERY).orElse(null),
                    connections);
            byName.put(name, new Provider(config, loaded.adapter(), policies, main, recovery, connections, events));
            LOG.info(
                    "Provider loaded: name={} type={} address={}",
                    name,
                    config.settings().type(),
                    loaded.adapter().account().address());
        }
        String chosen = environment.getProperty("payonce.default-provider");
        InvalidSettingException.check(
                chosen == null || byName.containsKey(chosen),
                "payonce.default-provider",
                "must be one of " + byName.keySet());
        this.defaultName = chosen == null && byName.size() == 1
                ? byName.keySet().iterator().next()
                : chosen;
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
