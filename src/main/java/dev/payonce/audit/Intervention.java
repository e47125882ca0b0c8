package dev.payonce.audit;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One action of an operator.
 *
 * @param action such as {@code pause}, {@code refund} or {@code revoke_key}
 * @param subject what it was done to: a provider, a client, or the id of an operation, break or gap
 * @param paymentId if the subject is a payment or belongs to one
 * @param detail what the action and its subject leave unsaid, such as an amount
 * @param eventId if it was about one event
 * @param events if it was about events: how many
 */
public record Intervention(
        @JsonIgnore long id,
        Instant at,
        String actor,
        String action,
        String subject,
        @Nullable String paymentId,
        @Nullable String detail,
        @Nullable String eventId,
        @Nullable Integer events,
        @Nullable String reason) {}
