package dev.payonce.gap;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of time whose commits may be lost, as operators see it.
 *
 * @param id also the least version of what was written after it
 */
public record RecordedGap(
        long id,

        @Schema(description = "recovery, reload, missing_commits or declared")
        String cause,

        @Schema(description = "What was committed before this time has survived")
        Instant from,

        @Schema(description = "When Payonce noticed") Instant until,
        @Nullable Instant closedAt,
        @Nullable String closedBy,
        @Nullable String reason) {}
