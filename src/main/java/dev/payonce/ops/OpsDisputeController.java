package dev.payonce.ops;

import dev.payonce.access.Clients;
import dev.payonce.dispute.DisputeQueue;
import dev.payonce.dispute.DisputeQueue.OperatorDispute;
import dev.payonce.web.Page;
import dev.payonce.web.Texts;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Disputes, for operators. */
@RestController
class OpsDisputeController {

    private final DisputeQueue queue;
    private final Clients clients;

    OpsDisputeController(DisputeQueue queue, Clients clients) {
        this.queue = queue;
        this.clients = clients;
    }

    @GetMapping("/v1/ops/disputes")
    @Operation(summary = "List the disputes that are not decided yet, earliest deadline first")
    Page<OperatorDispute> listUndecidedDisputes(
            @RequestParam @Nullable String provider,
            @RequestParam @Nullable String client,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        String name = Texts.parameter("client", client);
        return queue.list(
                Texts.parameter("provider", provider),
                name == null ? null : clients.storedName(name),
                cursor,
                Page.limit(limit, 20));
    }
}
