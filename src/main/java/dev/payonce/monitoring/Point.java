package dev.payonce.monitoring;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One instance's calls to a provider in the 10 seconds from {@code at}. The latencies are null with no response. */
public record Point(
        Instant at,
        long calls,
        long responses,
        long timeouts,
        double timeoutRate,
        @Nullable Double meanMs,
        @Nullable Long p50Ms,
        @Nullable Long p99Ms) {}
