package dev.payonce.monitoring;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An alert that is firing.
 *
 * @param type also the heading of its runbook entry
 * @param severity critical or warning
 * @param scope whose figures it rests on: instance or fleet
 * @param reason what the operator gave, if one has caused it. Unlike the message, it is not logged
 * @param since when this instance first saw it
 */
public record Alert(
        String type,
        String severity,
        String scope,
        @Nullable String provider,
        @Nullable String client,
        String title,
        String message,
        @Nullable String reason,
        Instant since) {}
