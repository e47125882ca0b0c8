package dev.payonce.dispute;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A dispute as clients see it, in answers and in events. */
public record Dispute(
        String id,
        String paymentId,

        @Schema(description = "`inquiry`, `open`, `won` or `lost`. Any of them can still change")
        String status,

        @Schema(description = "May be more than the payment's")
        long amount,

        @Schema(description = "May differ from the payment's")
        String currency,

        @Schema(description = "In the provider's own words") @Nullable
        String reason,

        @Schema(description = "Until when evidence can be submitted at the provider; null if none is due") @Nullable
        Instant respondBy,

        String provider,
        String providerId,

        @Schema(description = "Grows with every change, at times by a large step")
        long version,

        Instant createdAt,
        Instant updatedAt) {

    public static final String OPENED = "dispute.opened";
    public static final String UPDATED = "dispute.updated";
}
