package dev.payonce.settlement;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One imported settlement report. */
public record Report(
        @JsonIgnore long seq,
        String id,
        String provider,
        @Nullable String name,
        @Nullable String format,

        @Schema(allowableValues = {"processing", "done", "failed"})
        String status,

        @Schema(description = "Null once it is over") @Nullable
        Progress progress,

        long rows,

        @Schema(description = "Rows that no earlier report had")
        long newRows,

        @Schema(description = "Rows of payments that Payonce has")
        long matched,

        @Schema(description = "Rows of payments that Payonce did not make")
        long foreign,

        @Schema(description = "How many were opened by this import")
        long breaks,

        List<Total> totals,
        @Nullable String error,
        @Nullable Instant coversFrom,
        @Nullable Instant coversUntil,
        Instant createdAt,
        String createdBy,
        @Nullable String reason,
        @Nullable Instant completedAt) {

    /** While it is read, {@code rows} grows. While it is matched, {@code rowsDone} catches up. */
    public record Progress(
            @Schema(allowableValues = {"reading", "matching", "checking"})
            String phase,

            long rowsDone) {}

    /** The whole file in one settlement currency, in minor units. {@code net} is every row but payouts, less fees. */
    public record Total(String currency, long net, long fees) {}

    public boolean hasFailed() {
        return error != null;
    }
}
