package dev.payonce.ops;

import dev.payonce.dispute.DisputeQueue;
import dev.payonce.dispute.DisputeQueue.OperatorDispute;
import dev.payonce.web.Page;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Disputes, for operators. */
@RestController
class OpsDisputeController {

    private final DisputeQueue queue;

    OpsDisputeController(DisputeQueue queue) {
        this.queue = queue;
    }

    @GetMapping("/v1/ops/disputes")
    @Operation(summary = "List the disputes that are not decided yet, earliest deadline first")
    Page<OperatorDispute> listUndecidedDisputes(
            @RequestParam @Nullable String provider,
            @RequestParam @Nullable String client,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        return queue.list(provider, client, cursor, Page.limit(limit, 20));
    }
}
