package dev.payonce.provider.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.provider.contract.SimulatedProvider.Webhook;
import dev.payonce.testing.Api;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import tools.jackson.databind.node.ObjectNode;

/** One customer's payment of 19.99 EUR, seen from both ends: the client API and the provider's books. */
public final class Purchase {

    public static final long AMOUNT = 1999;

    public final String token;

    /** May be changed until {@link #start}. */
    public final ObjectNode request;

    private final Api api;
    private final SimulatedProvider provider;
    private final Set<String> delivered = ConcurrentHashMap.newKeySet();
    private volatile boolean delivering;
    private volatile String id;

    public Purchase(Api api, SimulatedProvider provider, String token) {
        this.api = api;
        this.provider = provider;
        this.token = token;
        this.request = Api.payment(provider.name(), token)
                .put("customer", Api.token("cus"))
                .put("return_url", "https://shop.example/done");
        this.delivering = !provider.hasLookup();
    }

    public Purchase manual() {
        request.put("capture", "manual");
        return this;
    }

    public Purchase on(Step step, Fault fault) {
        provider.on(token, step, fault);
        return this;
    }

    /** Whether the provider's new webhooks are delivered during every wait. */
    public Purchase deliveringWebhooks(boolean delivering) {
        this.delivering = delivering;
        return this;
    }

    public Purchase start() {
        this.id = api.start(request);
        return this;
    }

    /** Starts it and waits for it to succeed. */
    public Purchase paid() {
        start().reaches("SUCCEEDED");
        return this;
    }

    public String id() {
        return id;
    }

    public Books books() {
        return provider.books(token);
    }

    /** Starts one of {@code refunds}, {@code captures} or {@code cancellations}, and returns its path under the payment. */
    public String followUp(String kind, String body) {
        String path = "/v1/payments/" + id + "/" + kind;
        return "/" + kind + "/"
                + api.post(path, body, "Prefer", "respond-async").id();
    }

    public Api.Reply reaches(String status) {
        return reaches("", status);
    }

    /** Fails at once if it ends in another final status. */
    public Api.Reply reaches(String followUp, String status) {
        var reply = until(followUp, now -> now.text("status").equals(status) || isFinal(now));
        assertThat(reply.text("status")).as(reply.body()).isEqualTo(status);
        return reply;
    }

    public Api.Reply until(Predicate<Api.Reply> wanted) {
        return until("", wanted);
    }

    public Api.Reply until(String followUp, Predicate<Api.Reply> wanted) {
        return await().atMost(Api.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(150))
                .until(
                        () -> {
                            if (delivering) {
                                deliverWebhooks();
                            }
                            return api.get("/v1/payments/" + id + followUp);
                        },
                        wanted);
    }

    /** The payment as it is now. */
    public Api.Reply read() {
        return api.get("/v1/payments/" + id);
    }

    /** Delivers the webhooks that have not been delivered yet. */
    public void deliverWebhooks() {
        for (Webhook webhook : provider.webhooks(token, true)) {
            if (delivered.add(webhook.id())) {
                var reply = deliver(webhook);
                assertThat(reply.status()).as(reply.body()).isEqualTo(200);
            }
        }
    }

    public Api.Reply deliver(Webhook webhook) {
        var headers = new ArrayList<>(List.of("Authorization", "", "Idempotency-Key", ""));
        webhook.headers().forEach((name, value) -> headers.addAll(List.of(name, value)));
        return api.post("/v1/webhooks/" + provider.name(), webhook.body(), headers.toArray(String[]::new));
    }

    public static boolean isFinal(Api.Reply reply) {
        return List.of("SUCCEEDED", "FAILED").contains(reply.text("status"));
    }
}
