package dev.payonce.api;

import dev.payonce.access.Client;
import dev.payonce.dispute.Dispute;
import dev.payonce.dispute.Disputes;
import dev.payonce.machine.Kind;
import dev.payonce.web.Page;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** A payment's disputes. */
@RestController
class DisputeController {

    private final Disputes disputes;
    private final ClientOperations own;

    DisputeController(Disputes disputes, ClientOperations own) {
        this.disputes = disputes;
        this.own = own;
    }

    @GetMapping("/v1/payments/{id}/disputes")
    @Operation(summary = "List a payment's disputes, newest first", description = "One page holds them all.")
    Page<Dispute> listDisputes(@AuthenticationPrincipal Client client, @PathVariable String id) {
        return new Page<>(disputes.of(own.find(client, Kind.CHARGE, id).id()), null);
    }
}
