package dev.payonce.access;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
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
    private final Map<String, Account> accounts = new HashMap<>();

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
        byStoredName.put(client.name(), client);
        accounts.put(client.name(), new Account(client, RateLimiter.of(client.name(), limit)));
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

    /** The stored names of all clients, with those that have left the settings. */
    public SortedSet<String> everKnown() {
        return new TreeSet<>(storedNames.values());
    }

    @Nullable
    Account account(String storedName) {
        return accounts.get(storedName);
    }
}
