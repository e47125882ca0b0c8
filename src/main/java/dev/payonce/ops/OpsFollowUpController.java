package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.machine.Input;
import dev.payonce.resource.FollowUpPaths;
import io.swagger.v3.oas.annotations.Operation;
import java.security.Principal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Every client's refunds, captures and cancellations, to read and repair. */
@RestController
@RequestMapping("/v1/ops/payments/{id}" + FollowUpPaths.ONE)
class OpsFollowUpController {

    private final Repairs repairs;

    OpsFollowUpController(Repairs repairs) {
        this.repairs = repairs;
    }

    @GetMapping
    @Operation(summary = "Read a follow-up")
    OperatorFollowUp getOperatorFollowUp(
            @PathVariable String id, @PathVariable String kinds, @PathVariable String followUpId) {
        return OperatorFollowUp.of(repairs.find(FollowUpPaths.kind(kinds), followUpId, id));
    }

    @PostMapping("/reconcile")
    @Operation(summary = "Ask the provider about a follow-up now")
    OperatorFollowUp reconcileFollowUp(
            @PathVariable String id,
            @PathVariable String kinds,
            @PathVariable String followUpId,
            @RequestBody ActionRequest body,
            Principal operator) {
        return act(id, kinds, followUpId, new Input.Reconcile(), body.audit(operator));
    }

    @PostMapping("/revert")
    @Operation(hidden = true) // only a payment can be reverted, which the 409 explains
    OperatorFollowUp revertFollowUp(
            @PathVariable String id,
            @PathVariable String kinds,
            @PathVariable String followUpId,
            @RequestBody ActionRequest body,
            Principal operator) {
        return act(id, kinds, followUpId, new Input.RevertAgain(), body.audit(operator));
    }

    @PostMapping("/acknowledge")
    @Operation(summary = "Take a follow-up off the attention list")
    OperatorFollowUp acknowledgeFollowUp(
            @PathVariable String id,
            @PathVariable String kinds,
            @PathVariable String followUpId,
            @RequestBody AcknowledgeRequest body,
            Principal operator) {
        return act(id, kinds, followUpId, body.action(), body.audit(operator));
    }

    @PostMapping("/resolve")
    @Operation(summary = "Give a follow-up its final status by hand", description = OpsPaymentController.RESOLVE_LIMITS)
    OperatorFollowUp resolveFollowUp(
            @PathVariable String id,
            @PathVariable String kinds,
            @PathVariable String followUpId,
            @RequestBody ResolveRequest body,
            Principal operator) {
        return act(id, kinds, followUpId, body.action(), body.audit(operator));
    }

    private OperatorFollowUp act(String paymentId, String kinds, String id, Input.Action action, AuditContext audit) {
        return OperatorFollowUp.of(repairs.act(repairs.find(FollowUpPaths.kind(kinds), id, paymentId), action, audit));
    }
}
