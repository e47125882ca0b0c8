package dev.payonce.settlement;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A difference between a provider's reports and our books. */
public record Break(
        @JsonIgnore long seq,
        String id,

        @Schema(allowableValues = {"amount", "status", "duplicate", "unknown", "missing", "unbalanced"})
        String type,

        String provider,
        @Nullable String paymentId,

        @Schema(description = "The id of the operation or dispute, the unknown reference, or the payout")
        String subject,

        @Nullable String client,
        String message,

        @Schema(description = "The report whose import opened it") @Nullable
        String reportId,

        Instant openedAt,

        @Schema(
                description = "`resolved` by an operator, or `closed` by later facts",
                allowableValues = {"open", "resolved", "closed"})
        String state,

        @Nullable Instant closedAt,
        @Nullable String closedBy,
        @Nullable String reason) {

    enum Type {
        AMOUNT,
        STATUS,
        DUPLICATE,
        UNKNOWN,
        MISSING,
        UNBALANCED;

        String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
