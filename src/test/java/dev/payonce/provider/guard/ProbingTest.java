package dev.payonce.provider.guard;

import static dev.payonce.testing.FakeProvider.status;
import static dev.payonce.testing.Waits.eventually;
import static dev.payonce.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.monitoring.Alerts;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** Avoiding and probing through the whole service. {@link HealthWatchTest} has the rules' details. */
class ProbingTest extends SharedService {

    private static final String PROBE_REFERENCE = "po_0000000000000000000000000000000000000000";

    @Test
    void aHungProviderIsLeftByPaymentsWithAFallbackUntilItIsWellAgain() {
        var gate = new CountDownLatch(1);
        FakeProvider hanging = provider("hanging")
                .on("*", "charge", FakeProvider.after(gate, FakeProvider.Call::answer))
                .on("*", "lookup", status(500));
        var hung = List.of(api.start(Api.payment("hanging", key)), api.start(Api.payment("hanging", key)));
        eventually(() -> assertThat(health("hanging").text("avoided")).isEqualTo("true"));
        assertThat(hanging.calls("*", "lookup")).isEmpty();

        assertThat(api.pay(withFallback(token, "backup")).text("provider")).isEqualTo("backup");
        assertThat(hanging.calls(token, "*")).isEmpty();
        eventually(() -> assertThat(health("hanging").text("probes")).isEqualTo("UNANSWERED"));
        assertThat(hanging.calls("*", "lookup").get(0).reference).isEqualTo(PROBE_REFERENCE);
        eventually(() -> assertThat(service.bean(Alerts.class).firing())
                .anyMatch(alert -> alert.type().equals("provider_avoided") && "hanging".equals(alert.provider())));
        var meters = service.bean(MeterRegistry.class);
        assertThat(meters.get("payonce.provider.avoided")
                        .tag("provider", "hanging")
                        .gauge()
                        .value())
                .isOne();

        String alone = Api.token("alone");
        breaker("open").transitionToOpenState();
        String cornered = api.start(withFallback(alone, "open"));
        api.start(Api.payment("hanging", alone));
        hanging.awaitCalls(alone, "charge", 2);

        hanging.heal("*");
        gate.countDown();
        hung.forEach(id -> api.reaches(id, "SUCCEEDED"));
        assertThat(api.reaches(cornered, "SUCCEEDED").text("provider")).isEqualTo("hanging");
        eventually(() -> {
            assertThat(api.pay(withFallback(token, "backup")).text("provider")).isEqualTo("hanging");
            assertThat(health("hanging").text("avoided")).isEqualTo("false");
        });
        assertThat(meters.get("payonce.provider.probes")
                        .tags("provider", "hanging", "outcome", "unanswered")
                        .counter()
                        .count())
                .isPositive();
    }

    @Test
    void probesStandInForTheBreakersTrials() {
        FakeProvider dark = provider("dark").on("*", "*", status(503));
        breaker("dark").transitionToOpenState();
        String queued = api.start(Api.payment("dark", token));
        eventually(() -> assertThat(dark.calls("*", "lookup")).hasSizeGreaterThan(1));

        breaker("dark").transitionToHalfOpenState();
        assertThat(api.pay(Api.payment("dark", token)).gist()).isEqualTo("503 provider_unavailable");
        eventually(() -> assertThat(breaker("dark").getState()).isEqualTo(CircuitBreaker.State.OPEN));
        assertThat(dark.calls("*", "charge")).isEmpty();

        dark.heal("*");
        api.reaches(queued, "SUCCEEDED"); // the breaker's own wait is an hour
        assertThat(dark.standing(token)).isOne();
    }

    @Test
    void probesWaitOutAPauseAndARetryAfter() {
        FakeProvider resting = provider("resting").on("*", "*", status(429, "Retry-After", "3"));
        var controls = service.bean(ProviderControls.class);
        Provider provider = service.bean(Providers.class).get("resting");
        controls.setPaused(provider, true);
        breaker("resting").transitionToOpenState();
        api.start(Api.payment("resting", token).put("expires_in", 20));
        pause(500);
        assertThat(resting.calls("*", "*")).isEmpty();

        controls.setPaused(provider, false); // now only the worker can tell that a payment is waiting

        eventually(() -> assertThat(resting.calls("*", "lookup")).hasSizeGreaterThan(1));
        var probes = resting.calls("*", "*");
        assertThat(probes.get(1).at).isAfter(probes.get(0).at.plusMillis(2900));
    }

    private static ObjectNode withFallback(String token, String fallback) {
        ObjectNode payment = Api.payment("hanging", token);
        payment.putArray("fallbacks").addObject().put("provider", fallback).put("payment_method", token);
        return payment;
    }

    private static Api.Reply health(String provider) {
        return api.get("/v1/ops/providers/" + provider, "Authorization", Api.basic("viewer"));
    }

    private static CircuitBreaker breaker(String name) {
        return service.bean(CircuitBreakerRegistry.class).circuitBreaker(name);
    }
}
