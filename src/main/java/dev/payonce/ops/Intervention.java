package dev.payonce.ops;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An operator's action on a provider or on a client's events.
 *
 * @param action pause, resume, resend, or upload of a report
 * @param subject the provider, or for a resend the client
 * @param eventId for a resend of one event
 * @param events for a resend: how many there were to queue
 */
public record Intervention(
        Instant at,
        String actor,
        String action,
        String subject,
        @Nullable String eventId,
        @Nullable Integer events,
        @Nullable String reason) {}
