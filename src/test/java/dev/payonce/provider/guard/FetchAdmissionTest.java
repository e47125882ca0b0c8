package dev.payonce.provider.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.http.OutboundProxy;
import dev.payonce.machine.Lane;
import dev.payonce.provider.rest.RestAdapters;
import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.time.Clock;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import org.springframework.mock.env.MockEnvironment;

/** When a report may be fetched. Each set of guards has four places, and recovery a rate of ten an hour. */
class FetchAdmissionTest {

    private static final Duration HOUR = Duration.ofHours(1);

    private final ProviderConfig config = TestAdapters.load(
                    "acme", RestAdapters.settings("https://acme.example", Duration.ofSeconds(10)), Clock.systemUTC())
            .config();
    private final CallGuards main = guards(null);
    private final CallGuards recovery = guards(RateLimiter.of(
            "acme",
            RateLimiterConfig.custom()
                    .limitForPeriod(10)
                    .limitRefreshPeriod(HOUR)
                    .build()));
    private final Admissions admissions = new Admissions(
            main,
            recovery,
            new RetryBudget(0.1, System::nanoTime),
            new HealthWatch("acme", HOUR, true, false, main.breaker(), System::nanoTime),
            Clock.systemUTC());

    @AfterEach
    void close() {
        main.transport().close();
        recovery.transport().close();
    }

    @Test
    void itLeavesRevertsTheirShareOfTheRateAndTakesNoPlace() {
        assertThat(IntStream.range(0, 10).filter(i -> admissions.admitFetch())).hasSize(6);
        assertThat(admissions.room(Lane.RECOVERY)).isEqualTo(4);
        assertThat(recovery.inFlight()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"FIRST", "RECOVERY"})
    void itWaitsWhileOverHalfOfABulkheadIsTaken(Lane lane) {
        IntStream.range(0, 3).forEach(i -> admissions.admit(lane));
        assertThat(admissions.admitFetch()).isFalse();

        admissions.release(lane);
        assertThat(admissions.admitFetch()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"FIRST", "RECOVERY"})
    void itWaitsUntilABreakerHasClosed(Lane lane) {
        CircuitBreaker breaker = admissions.guards(lane).breaker();

        breaker.transitionToOpenState();
        assertThat(admissions.admitFetch()).isFalse();
        breaker.transitionToHalfOpenState();
        assertThat(admissions.admitFetch()).isFalse();
        breaker.transitionToClosedState();
        assertThat(admissions.admitFetch()).isTrue();
    }

    @Test
    void itHeedsRetryAfterButNotAPauseOfCharges() {
        admissions.setPaused(true);
        assertThat(admissions.admitFetch()).isTrue();

        admissions.holdFor(HOUR);
        assertThat(admissions.admitFetch()).isFalse();
    }

    private CallGuards guards(RateLimiter limiter) {
        return new CallGuards(
                CircuitBreaker.ofDefaults("acme"),
                Bulkhead.of(
                        "acme", BulkheadConfig.custom().maxConcurrentCalls(4).build()),
                limiter,
                new ProviderConnections(
                        config, new OutboundProxy(new MockEnvironment()), new DefaultSslBundleRegistry()));
    }
}
