package dev.payonce.testing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The settings of a service under test: two clients and two operators, and whatever a test adds. */
public final class Settings {

    private final Map<String, String> values = new LinkedHashMap<>();

    public Settings(TestDatabase database) {
        with("server.address", "127.0.0.1").with("server.port", 0);
        with("spring.datasource.url", database.url());
        with("spring.datasource.username", TestDatabase.USER).with("spring.datasource.password", TestDatabase.PASSWORD);
        for (String client : List.of("shop", "other")) {
            with("payonce.clients." + client + ".api-keys", apiKey(client));
        }
        for (String role : List.of("admin", "support", "viewer")) {
            with("payonce.operators." + role + ".password", password(role))
                    .with("payonce.operators." + role + ".role", role);
        }
    }

    public static String apiKey(String client) {
        return "sk_test_0123456789_" + client;
    }

    public static String password(String operator) {
        return "correct-horse-" + operator;
    }

    public Settings with(String name, Object value) {
        values.put(name, value.toString());
        return this;
    }

    public Settings without(String name) {
        values.remove(name);
        return this;
    }

    /** Adds a {@code rest} provider. Each override is {@code name=value}, as in {@code on-timeout=revert}. */
    public Settings provider(FakeProvider provider, String... overrides) {
        quickProvider(provider.name(), "type=rest", "idempotent=true", "base-url=" + provider.url());
        set(provider.name(), "api-key=" + FakeProvider.API_KEY, "webhook-secrets=" + FakeProvider.SECRET);
        return set(provider.name(), overrides);
    }

    /** Adds a provider of any type, with delays of a fraction of a second and breakers that never open. */
    public Settings quickProvider(String name, String... settings) {
        set(
                name,
                "timeout=1s",
                "connect-timeout=1s",
                "late-arrival-window=2s",
                "retry.initial-delay=100ms",
                "retry.budget=5");
        set(name, "revert.initial-delay=100ms", "poll.initial-delay=1s", "poll.max-delay=2s");
        for (String breaker : List.of(name, name + "-recovery")) {
            with("resilience4j.circuitbreaker.instances." + breaker + ".initial-state", "METRICS_ONLY");
        }
        return set(name, settings);
    }

    /** As command-line arguments. */
    public List<String> arguments() {
        return values.entrySet().stream()
                .map(entry -> "--" + entry.getKey() + "=" + entry.getValue())
                .toList();
    }

    private Settings set(String provider, String... settings) {
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            with("payonce.providers." + provider + "." + parts[0], parts[1]);
        }
        return this;
    }
}
