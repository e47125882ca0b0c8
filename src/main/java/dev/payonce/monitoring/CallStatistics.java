package dev.payonce.monitoring;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One instance's calls in the last 5 minutes.
 *
 * @param responses calls that got a whole response, of any status
 * @param failures calls that were ambiguous or not executed, which is what the breaker counts
 * @param timeoutsByStage how far the calls that timed out had come
 * @param instantFailures calls that broke off with no response within 100 ms
 * @param nearLimit responses that took more than 80% of the timeout
 * @param retries repeats of a charge, which draw on the retry budget
 * @param reverts calls to undo a charge
 * @param rejectedCredentials calls answered with 401 or 403
 * @param latencyMs of the responses; null if there were none
 */
public record CallStatistics(
        long calls,
        long responses,
        long failures,
        long timeouts,
        double timeoutRate,
        Map<String, Long> timeoutsByStage,
        long instantFailures,
        long nearLimit,
        long retries,
        long reverts,
        long rejectedCredentials,
        @Nullable Latency latencyMs) {}
