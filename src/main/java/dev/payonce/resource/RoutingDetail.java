package dev.payonce.resource;

import dev.payonce.machine.Routing;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Why a payment went to its first provider. */
public record RoutingDetail(
        @Schema(description = "Null if no rule applied") @Nullable
        String rule,

        String reason) {

    static @Nullable RoutingDetail of(@Nullable Routing routing) {
        return routing == null ? null : new RoutingDetail(routing.rule(), routing.reason());
    }
}
