package dev.payonce.access;

import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Secrets;
import dev.payonce.settings.Sections;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The configured clients. */
@Component
public final class Clients {

    private static final int MIN_KEY_LENGTH = 16;

    private final Map<String, Client> byName = new TreeMap<>();
    /** By digest, so that the time a lookup takes says nothing about any key. */
    private final Map<ByteBuffer, Account> byKey = new HashMap<>();

    record Account(Client client, RateLimiter limiter) {}

    Clients(Environment environment) {
        var all = Sections.read(environment, "payonce.clients", ClientSettings.class);
        InvalidSettingException.check(!all.isEmpty(), "payonce.clients", "needs at least one client with api-keys");
        int minKeyLength = Sections.isLocal(environment) ? 1 : MIN_KEY_LENGTH;
        all.forEach((name, settings) -> add(name, settings, minKeyLength));
    }

    private void add(String name, ClientSettings settings, int minKeyLength) {
        String prefix = "payonce.clients." + name;
        InvalidSettingException.check(!settings.apiKeys().isEmpty(), prefix + ".api-keys", "is required");
        InvalidSettingException.check(settings.rateLimit() > 0, prefix + ".rate-limit", "must be at least 1");
        var client = new Client(
                name, settings.webhook() == null ? null : settings.webhook().checked(prefix + ".webhook"));
        var limit = RateLimiterConfig.custom()
                .limitForPeriod(settings.rateLimit())
                .limitRefreshPeriod(Duration.ofSeconds(1))
                .timeoutDuration(Duration.ZERO)
                .build();
        var account = new Account(client, RateLimiter.of(name, limit));
        byName.put(name, client);
        for (String key : settings.apiKeys()) {
            InvalidSettingException.check(
                    key.length() >= minKeyLength && Secrets.isUsable(key),
                    prefix + ".api-keys",
                    "must each be at least " + MIN_KEY_LENGTH + " visible ASCII characters");
            InvalidSettingException.check(
                    byKey.put(ByteBuffer.wrap(Secrets.sha256(key)), account) == null,
                    prefix + ".api-keys",
                    "has a key that is already in use");
        }
    }

    public Collection<Client> all() {
        return byName.values();
    }

    public Optional<Client> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    @Nullable
    Account withKey(String apiKey) {
        return byKey.get(ByteBuffer.wrap(Secrets.sha256(apiKey)));
    }
}
