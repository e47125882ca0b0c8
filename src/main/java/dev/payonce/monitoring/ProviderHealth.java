package dev.payonce.monitoring;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.payonce.provider.guard.HealthStatus;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a provider is doing. {@code paused}, {@code heldUntil} and {@code inDoubt} are the fleet's; the rest is this
 * instance's, over the last 5 minutes.
 *
 * @param heldUntil the end of a Retry-After that is holding its calls
 * @param retryBudget the repeats of charges that could go out now
 * @param suggestedTimeoutMs enough for its slowest kind of call; null with no responses to go by
 * @param all every kind of call together
 * @param refusedWebhooks webhooks with a bad signature or timestamp, or that could not be read
 * @param findings what the figures point at, in sentences
 */
public record ProviderHealth(
        String name,
        String type,
        boolean paused,
        @Nullable Instant heldUntil,
        CircuitBreaker.State breaker,
        CircuitBreaker.State recoveryBreaker,
        int retryBudget,
        @JsonUnwrapped HealthStatus status,
        long timeoutMs,
        @Nullable Long suggestedTimeoutMs,
        @JsonUnwrapped CallStatistics all,
        Map<String, CallStatistics> byCall,
        long refusedWebhooks,
        List<String> findings,
        Doubt inDoubt) {}
