package dev.payonce.testing;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.WireMockServer;
import dev.payonce.operation.store.Timelines;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The base of tests that share one running service. They keep apart by their own tokens and orders. A test that changes
 * a provider's guards, or a client's endpoint, has that provider or client to itself.
 */
@Execution(ExecutionMode.CONCURRENT)
public abstract class SharedService {

    protected static final String NEW_SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("new-secret-of-the-shop-0123456789".getBytes(UTF_8));
    protected static final String OLD_SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("old-secret-of-the-shop-0123456789".getBytes(UTF_8));

    private static final Map<String, FakeProvider> PROVIDERS = new HashMap<>();
    private static final DeadPort DEAD = new DeadPort();
    private static final Duration LONG_TIMEOUT = Duration.ofSeconds(30);

    /** The clients' webhook endpoints, each at {@code /<client>}. */
    protected static final WireMockServer endpoints = new WireMockServer(
            wireMockConfig().bindAddress("127.0.0.1").dynamicPort().containerThreads(40));

    protected static final TestDatabase database = TestDatabase.create();
    protected static final Service service = new Service(settings());
    protected static final Api api = service.api();
    protected static final FakeProvider acme = provider("acme");

    @RegisterExtension
    static final BeforeAllCallback closeAfterTheLastTest = context -> context.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .computeIfAbsent(SharedService.class, key -> (AutoCloseable) SharedService::close);

    protected final String token = Api.token("tok");
    protected final String key = Api.token("key");

    protected static FakeProvider provider(String name) {
        return PROVIDERS.get(name);
    }

    /** This test's payment, at the provider {@code acme}. */
    protected ObjectNode payment() {
        return Api.payment("acme", token);
    }

    /** A payment's timeline, an entry as {@code charge ambiguous UNKNOWN} or {@code WEBHOOK SUCCEEDED}. */
    protected static List<String> timeline(String id) {
        return service.bean(Timelines.class).of(List.of(service.stored(id))).stream()
                .map(Timelines.Item::entry)
                .map(entry -> (entry.call() == null
                                ? entry.source()
                                : entry.call().name() + " " + entry.call().outcome())
                        + " " + entry.status())
                .toList();
    }

    /** The types of the events about one operation of the client {@code shop}, in order. */
    protected static List<String> events(String id) {
        return database.jdbc()
                .sql("select type from event where body::json #>> '{data,id}' = ? order by seq")
                .param(id)
                .query(String.class)
                .list();
    }

    private static Settings settings() {
        var settings = new Settings(database)
                .with("payonce.default-provider", "acme")
                .with("spring.datasource.hikari.connection-timeout", 30_000);
        String neverPolled = "poll.initial-delay=1h poll.max-delay=2h";
        var providers = new HashMap<>(Map.of(
                "impatient",
                "timeout=2s late-arrival-window=1s",
                "reverting",
                "on-timeout=revert",
                "waiting",
                "on-timeout=wait",
                "forgetful",
                "idempotent=false",
                "unpolled",
                neverPolled,
                "acme",
                "multiple-captures=true allowed-options=risk,terminal.id",
                "stingy",
                "retry.budget=0 " + neverPolled,
                "dead",
                "base-url=" + DEAD.url()));
        for (String name : List.of(
                "backup",
                "tripping",
                "open",
                "half-open",
                "limited",
                "busy",
                "paced",
                "narrow",
                "poisoned",
                "paused")) {
            providers.put(name, "");
        }
        List.of("hanging", "dark", "resting").forEach(name -> providers.put(name, "timeout=8s"));
        providers.forEach((name, overrides) -> {
            PROVIDERS.put(name, new FakeProvider(name));
            settings.provider(
                    provider(name), ("timeout=" + LONG_TIMEOUT + " connect-timeout=5s " + overrides).split(" +"));
        });
        for (String name : List.of("tripping", "open", "half-open", "hanging", "dark", "resting")) {
            settings.without("resilience4j.circuitbreaker.instances." + name + ".initial-state");
            settings.with("resilience4j.circuitbreaker.instances." + name + ".wait-duration-in-open-state", "1h");
        }
        settings.with("resilience4j.bulkhead.instances.narrow.max-concurrent-calls", 2)
                .with("resilience4j.ratelimiter.instances.limited.limit-for-period", 4)
                .with("resilience4j.ratelimiter.instances.limited.limit-refresh-period", "1s");

        int rule = 0;
        for (String first : List.of("acme", "reverting", "dead")) {
            String prefix = "payonce.routing.rules[" + rule++ + "].";
            settings.with(prefix + "name", first + "-first")
                    .with(prefix + "when.metadata.first", first)
                    .with(prefix + "order", first + ",backup");
        }

        endpoints.start();
        for (String client : List.of("lister", "reader", "racer", "poisoned", "described", "unhooked", "neighbour")) {
            settings.with("payonce.clients." + client + ".api-keys", Settings.apiKey(client));
        }
        for (String client : List.of("signed", "flaky", "later", "moved", "slow", "broken", "healthy", "gone")) {
            String prefix = "payonce.clients." + client;
            settings.with(prefix + ".api-keys", Settings.apiKey(client) + "," + Settings.apiKey(client + "_next"))
                    .with(prefix + ".webhook.url", "http://127.0.0.1:" + endpoints.port() + "/" + client)
                    .with(prefix + ".webhook.secret", NEW_SECRET + "," + OLD_SECRET)
                    .with(prefix + ".webhook.timeout", client.equals("slow") ? "2s" : LONG_TIMEOUT)
                    .with(prefix + ".webhook.initial-delay", client.equals("broken") ? "20s" : "100ms");
        }
        return settings;
    }

    private static void close() throws IOException {
        PROVIDERS.values().forEach(FakeProvider::close);
        service.close();
        endpoints.stop();
        DEAD.close();
    }
}
