package dev.payonce.provider.guard;

import static dev.payonce.testing.FakeProvider.first;
import static dev.payonce.testing.FakeProvider.status;
import static dev.payonce.testing.Waits.eventually;
import static dev.payonce.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A provider in trouble gets less traffic. Limits on pace are upper bounds, which a slow machine only makes easier. */
class GuardsTest extends SharedService {

    @Test
    void faultsOpenTheBreakerAndDeclinesDoNot() {
        FakeProvider tripping = provider("tripping").on(token, "charge", status(500));
        IntStream.range(0, 20).forEach(i -> api.pay(Api.payment("tripping", "decline"), "Idempotency-Key", key + i));
        assertThat(breaker("tripping").getState()).isEqualTo(CircuitBreaker.State.CLOSED);

        IntStream.range(0, 20)
                .forEach(i -> api.start(Api.payment("tripping", token).put("expires_in", 3)));
        eventually(() -> assertThat(breaker("tripping").getState()).isEqualTo(CircuitBreaker.State.OPEN));

        var refused = api.pay(Api.payment("tripping", key).put("order_id", key));
        assertThat(refused.gist()).isEqualTo("503 provider_unavailable");
        assertThat(refused.header("Retry-After")).isNotEmpty();
        assertThat(api.get("/v1/payments?order_id=" + key).each("id")).isEmpty();
        assertThat(api.pay(Api.payment("tripping", "decline"), "Idempotency-Key", key + 0)
                        .gist())
                .isEqualTo("201 FAILED");
        String queued = api.start(Api.payment("tripping", key).put("expires_in", 1));
        assertThat(api.reaches(queued, "FAILED").text("failure/code")).isEqualTo("expired");
        assertThat(tripping.calls(key, "*")).isEmpty();
        tripping.awaitCalls(token, "revert", 1);
        assertThat(api.pay(payment()).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aHalfOpenBreakerLetsAFewThroughAndReplaysDoNotUseThemUp() {
        FakeProvider provider = provider("half-open");
        api.pay(Api.payment("half-open", key), "Idempotency-Key", key);
        breaker("half-open").transitionToOpenState();
        breaker("half-open").transitionToHalfOpenState();
        IntStream.range(0, 8).forEach(i -> api.pay(Api.payment("half-open", key), "Idempotency-Key", key));
        var gate = new CountDownLatch(1);
        provider.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));

        var ids = queue("half-open", 12);
        provider.awaitCalls(token, "charge", 5);
        pause(400);
        assertThat(provider.calls(token, "charge")).hasSize(5);
        gate.countDown();

        ids.forEach(id -> api.reaches(id, "SUCCEEDED"));
        assertThat(breaker("half-open").getState()).isEqualTo(CircuitBreaker.State.CLOSED);
        assertThat(provider.calls(token, "charge")).hasSize(12);
    }

    @Test
    void aHungProviderFillsOnlyItsOwnBulkhead() {
        var gate = new CountDownLatch(1);
        FakeProvider narrow =
                provider("narrow").on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        var ids = queue("narrow", 5);
        narrow.awaitCalls(token, "charge", 2);

        assertThat(api.pay(Api.payment("narrow", token)).gist()).isEqualTo("503 provider_unavailable");
        assertThat(api.pay(payment()).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(narrow.calls(token, "charge")).hasSize(2);
        gate.countDown();
        ids.forEach(
                id -> assertThat(timeline(api.reaches(id, "SUCCEEDED").id())).hasSize(1));
    }

    @Test
    void repeatsWaitForTheBudget() {
        FakeProvider stingy = provider("stingy").on(token, "charge", first(status(500)));
        Instant start = Instant.now();

        queue("stingy", 14).forEach(id -> api.reaches(id, "SUCCEEDED"));

        // Ten come from the reserve, and the others at one a second.
        assertThat(lastCall(stingy)).isAfter(start.plusSeconds(3));
        assertThat(stingy.calls(token, "charge")).hasSize(28);
        assertThat(stingy.standing(token)).isEqualTo(14);
    }

    @Test
    void theRateLimitSpreadsAQueue() {
        Instant start = Instant.now();

        queue("limited", 16).forEach(id -> api.reaches(id, "SUCCEEDED"));

        // Four a second: the first four may fall at the very end of their second.
        assertThat(lastCall(provider("limited"))).isAfter(start.plusSeconds(2));
        assertThat(provider("limited").calls(token, "*")).hasSize(16);
    }

    @Test
    void retryAfterHoldsEveryCallToTheProvider() {
        FakeProvider busy = provider("busy").on(token, "charge", first(status(429, "Retry-After", "3")));
        String held = api.start(Api.payment("busy", token));
        eventually(() -> assertThat(timeline(held)).isNotEmpty());

        String next = api.start(Api.payment("busy", key));

        api.reaches(held, "SUCCEEDED");
        api.reaches(next, "SUCCEEDED");
        var calls = busy.calls("*", "*");
        assertThat(calls).hasSize(3);
        assertThat(calls.get(1).at).isAfter(calls.get(0).at.plusMillis(2900));
    }

    @Test
    void aBacklogDrainsAtAPace() {
        var controls = service.bean(ProviderControls.class);
        Provider paced = service.bean(Providers.class).get("paced");
        controls.setPaused(paced, true);
        queue("paced", 100);
        assertThat(provider("paced").calls(token, "*")).isEmpty();

        Instant start = Instant.now();
        controls.setPaused(paced, false);

        eventually(() -> assertThat(provider("paced").standing(token)).isEqualTo(100));
        assertThat(lastCall(provider("paced"))).isAfter(start.plusMillis(500));
    }

    private List<String> queue(String provider, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> api.start(Api.payment(provider, token)))
                .toList();
    }

    private Instant lastCall(FakeProvider provider) {
        return Collections.max(
                provider.calls(token, "charge").stream().map(call -> call.at).toList());
    }

    private static CircuitBreaker breaker(String name) {
        return service.bean(CircuitBreakerRegistry.class).circuitBreaker(name);
    }
}
