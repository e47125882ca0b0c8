package dev.payonce.provider.guard;

import dev.payonce.http.Transport;
import dev.payonce.machine.Gate;
import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.ratelimiter.RateLimiter;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One set of guards and connections to a provider. Each provider has two, so that recovery has its own. */
final class CallGuards {

    private static final Logger LOG = LoggerFactory.getLogger(CallGuards.class);

    private final CircuitBreaker breaker;
    private final Bulkhead bulkhead;
    private final @Nullable RateLimiter limiter;
    private final Transport transport;
    private volatile long changedAt = System.nanoTime();

    CallGuards(
            CircuitBreaker breaker, Bulkhead bulkhead, @Nullable RateLimiter limiter, ProviderConnections connections) {
        this.breaker = breaker;
        this.bulkhead = bulkhead;
        this.limiter = limiter;
        // A held call waits as a due time in the database, never as a blocked thread.
        if (limiter != null) {
            limiter.changeTimeoutDuration(Duration.ZERO);
        }
        // A connection for each permit, so that no call waits for the pool.
        int size = Math.max(1, bulkhead.getBulkheadConfig().getMaxConcurrentCalls());
        this.transport = connections.pool(size);
        breaker.getEventPublisher().onStateTransition(event -> {
            changedAt = System.nanoTime();
            LOG.warn(
                    "Breaker {} is now {}",
                    breaker.getName(),
                    event.getStateTransition().getToState());
        });
    }

    /** Once admitted, the caller must end with {@link #finish} or {@link #release}, or a half-open breaker would stick. */
    Gate.Admission admit() {
        if (!breaker.tryAcquirePermission()) {
            return Gate.Admission.DOWN;
        }
        if (!bulkhead.tryAcquirePermission()) {
            breaker.releasePermission();
            return Gate.Admission.BUSY;
        }
        if (!tryPassRateLimit()) {
            release();
            return Gate.Admission.BUSY;
        }
        return Gate.Admission.ADMITTED;
    }

    void finish(Duration elapsed, boolean fault) {
        bulkhead.onComplete();
        if (elapsed.toNanos() > System.nanoTime() - changedAt) {
            return; // a call left over from an outage is no trial, and must not open the breaker again
        }
        if (fault) {
            breaker.onError(elapsed.toNanos(), TimeUnit.NANOSECONDS, new IOException("ambiguous or not executed"));
        } else {
            breaker.onSuccess(elapsed.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    void release() {
        bulkhead.releasePermission();
        breaker.releasePermission();
    }

    /** About how many calls would be admitted now. */
    int room() {
        int free = bulkhead.getMetrics().getAvailableConcurrentCalls();
        int room = switch (breaker.getState()) {
            case OPEN, FORCED_OPEN -> 0;
            case HALF_OPEN ->
                Math.min(
                        free,
                        breaker.getCircuitBreakerConfig().getPermittedNumberOfCallsInHalfOpenState() - inFlight());
            default -> free;
        };
        return Math.max(
                0, limiter == null ? room : Math.min(room, limiter.getMetrics().getAvailablePermissions()));
    }

    int inFlight() {
        return bulkhead.getMetrics().getMaxAllowedConcurrentCalls()
                - bulkhead.getMetrics().getAvailableConcurrentCalls();
    }

    /** Whether the breaker lets calls through, and at least half of the bulkhead and of the rate are unused. */
    boolean hasRoomToSpare() {
        Bulkhead.Metrics places = bulkhead.getMetrics();
        return breaker.getState() != CircuitBreaker.State.HALF_OPEN
                && room() > 0
                && 2 * places.getAvailableConcurrentCalls() >= places.getMaxAllowedConcurrentCalls()
                && (limiter == null
                        || 2 * limiter.getMetrics().getAvailablePermissions()
                                >= limiter.getRateLimiterConfig().getLimitForPeriod());
    }

    boolean tryPassRateLimit() {
        return limiter == null || limiter.acquirePermission();
    }

    boolean isRateLimited() {
        return limiter != null;
    }

    CircuitBreaker breaker() {
        return breaker;
    }

    Transport transport() {
        return transport;
    }
}
