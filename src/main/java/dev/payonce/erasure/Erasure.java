package dev.payonce.erasure;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator's request to erase a person, and how far it has come. It does not say who that was. */
public record Erasure(
        String id,

        @Schema(description = "`running`, `waiting` if all that is left is in `waiting_for`, or `done`")
        String status,

        @Schema(description = "`email`, `shopper_id` or `payment_id`")
        String foundBy,

        @Schema(description = "Null if it was asked of every client") @Nullable
        String client,

        int payments,
        int paymentMethods,

        @Schema(description = "Payments and saved methods that are not erased yet")
        int remaining,

        @Schema(
                description =
                        "Up to 20 payments that have something open, and saved methods whose token is not detached yet")
        List<String> waitingFor,

        @Schema(description = LEFT_ALONE) List<String> leftAlone,
        String actor,

        @Schema(description = "Without email addresses, and the person's id, name and phone number")
        String reason,

        Instant createdAt,
        @Nullable Instant finishedAt) {

    static final String LEFT_ALONE =
            "Up to 100 payments that are linked to the person but may be somebody else's, and so are not erased";
}
