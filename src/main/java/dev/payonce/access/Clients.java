package dev.payonce.access;

import dev.payonce.settings.Secrets;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** This instance's clients. */
@Component
public final class Clients {

    private static final Logger LOG = LoggerFactory.getLogger(Clients.class);

    private final Map<String, String> storedNames;
    private final Map<String, Client> byStoredName = new TreeMap<>();
    /** By digest, so that the time a lookup takes says nothing about any key. */
    private final Map<ByteBuffer, Account> byKey = new HashMap<>();

    record Account(Client client, RateLimiter limiter) {}

    Clients(ConfiguredClients configured, ClientHistory history) {
        this.storedNames = history.checkAndRecord(configured.all());
        configured.all().forEach(this::add);
        LOG.info(
                "Clients loaded: {}",
                all().stream()
                        .map(client ->
                                client.label() + (client.webhook() == null ? " with no" : " with a") + " webhook")
                        .collect(Collectors.joining(", ")));
    }

    private void add(ConfiguredClients.Entry entry) {
        var client = new Client(storedName(entry.name()), entry.name(), entry.webhook());
        var limit = RateLimiterConfig.custom()
                .limitForPeriod(entry.rateLimit())
                .limitRefreshPeriod(Duration.ofSeconds(1))
                .timeoutDuration(Duration.ZERO)
                .build();
        var account = new Account(client, RateLimiter.of(client.name(), limit));
        byStoredName.put(client.name(), client);
        entry.apiKeys().forEach(key -> byKey.put(ByteBuffer.wrap(Secrets.sha256(key)), account));
    }

    public Collection<Client> all() {
        return byStoredName.values();
    }

    /** By any name that the client has had. */
    public Optional<Client> find(String name) {
        return Optional.ofNullable(byStoredName.get(storedName(name)));
    }

    /** The name in the rows of the client that has or had this one. An unknown name is returned as it is. */
    public String storedName(String name) {
        return storedNames.getOrDefault(name, name);
    }

    @Nullable
    Account withKey(String apiKey) {
        return byKey.get(ByteBuffer.wrap(Secrets.sha256(apiKey)));
    }
}
