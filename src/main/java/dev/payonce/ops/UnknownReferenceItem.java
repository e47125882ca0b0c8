package dev.payonce.ops;

import dev.payonce.gap.UnknownReference;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An unknown reference, as operators see it. */
public record UnknownReferenceItem(
        String reference,
        String provider,

        @Schema(description = "charge, refund, capture or cancellation; null if the provider did not say") @Nullable
        String kind,

        @Schema(description = "The id that a repeat of its request gets") @Nullable
        String operationId,

        @Schema(description = "What the provider reported, such as succeeded") @Nullable
        String providerStatus,

        @Nullable Long amount,
        @Nullable String currency,
        @Nullable String providerId,
        @Nullable String paymentId,
        @Nullable String client,
        boolean countsAgainstPayment,
        Instant firstSeenAt,
        Instant lastSeenAt,

        @Schema(description = "open, adopted, closed or dismissed")
        String state,

        @Nullable Instant closedAt,
        @Nullable String closedBy,
        @Nullable String reason) {

    public static UnknownReferenceItem of(UnknownReference lost) {
        return new UnknownReferenceItem(
                lost.reference(),
                lost.provider(),
                lowerCase(lost.kind()),
                lost.kind() == null ? null : new OperationId(lost.kind(), lost.operationId()).toString(),
                lowerCase(lost.status()),
                lost.amount(),
                lost.currency(),
                lost.providerId(),
                lost.payment() == null ? null : new OperationId(Kind.CHARGE, lost.payment()).toString(),
                lost.client(),
                lost.reserves(),
                lost.firstSeenAt(),
                lost.lastSeenAt(),
                lost.state(),
                lost.closedAt(),
                lost.closedBy(),
                lost.reason());
    }

    private static @Nullable String lowerCase(@Nullable Enum<?> value) {
        return value == null ? null : value.name().toLowerCase(Locale.ROOT);
    }
}
