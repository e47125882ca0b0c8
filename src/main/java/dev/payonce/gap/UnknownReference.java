package dev.payonce.gap;

import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A reference of our form that a provider reported and that no operation had: a lost one's, or another installation's.
 *
 * @param operationId the id that a repeat of its request gets
 * @param kind null for a refund, capture or cancellation that could not be told apart
 * @param details a JSON array of what else the provider said of a charge, which may hold tokens
 * @param replay whether its operation has yet to hear what the provider said
 * @param payment of a refund, capture or cancellation, once that is known
 * @param reserves whether it counts in that payment's totals
 * @param state open, adopted, closed or dismissed
 */
public record UnknownReference(
        String reference,
        long seq,
        UUID operationId,
        String provider,
        @Nullable Kind kind,
        ProviderStatus.@Nullable State status,
        @Nullable Long amount,
        @Nullable String currency,
        @Nullable String providerId,
        @Nullable String code,
        boolean captured,
        String details,
        String webhookId,
        boolean replay,
        @Nullable UUID payment,
        @Nullable String client,
        boolean reserves,
        Instant firstSeenAt,
        Instant lastSeenAt,
        String state,
        @Nullable Instant closedAt,
        @Nullable String closedBy,
        @Nullable String reason) {}
