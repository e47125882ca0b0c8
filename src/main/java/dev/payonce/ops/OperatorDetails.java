package dev.payonce.ops;

import dev.payonce.access.ApiKeyLabel;
import dev.payonce.operation.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What operators see of an operation beyond what its client does. */
record OperatorDetails(
        String client,
        String idempotencyKey,

        @Schema(description = "The key that asked for it. Null if no client did, or if release 0.1.0 stored it")
        @Nullable
        ApiKeyLabel apiKey,

        @Schema(description = "What the provider knows it by")
        String reference,

        @Schema(
                description =
                        "It failed after it had succeeded, and keeps its order and amount while the provider tries again")
        boolean reserved,

        @Schema(description = "Why it asks for attention, such as `overdue` or `contradiction`") @Nullable
        String attention,

        @Nullable String attentionMessage,

        @Schema(description = "The id of the operation to act on") @Nullable
        String attentionOn) {

    static OperatorDetails of(Operation row, @Nullable AttentionItem attention) {
        return new OperatorDetails(
                row.origin().client(),
                row.origin().idempotencyKey(),
                row.origin().apiKey(),
                row.reference(),
                row.state().isReserved(),
                attention == null ? null : attention.code(),
                attention == null ? null : attention.message(),
                attention == null ? null : attention.operation().toString());
    }
}
