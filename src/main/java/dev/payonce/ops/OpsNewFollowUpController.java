package dev.payonce.ops;

import dev.payonce.api.FollowUpOrder;
import dev.payonce.api.FollowUpOrder.OperatorCancellationRequest;
import dev.payonce.api.FollowUpOrder.OperatorCaptureRequest;
import dev.payonce.api.FollowUpOrder.OperatorRefundRequest;
import dev.payonce.api.IdempotencyKey;
import dev.payonce.api.OperatorFollowUps;
import dev.payonce.api.Prefer;
import dev.payonce.audit.AuditContext;
import dev.payonce.machine.Kind;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.Operation;
import java.security.Principal;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Refunds, captures and cancellations that an operator makes for a client. */
@RestController
@RequestMapping(OpsNewFollowUpController.PAYMENTS + "{id}")
class OpsNewFollowUpController {

    static final String PAYMENTS = "/v1/ops/payments/";

    private static final String AS_A_CLIENT =
            "As the client's own call. The client sees it with `origin: operator`, and gets its events.";

    private final Repairs repairs;
    private final OperatorFollowUps followUps;

    OpsNewFollowUpController(Repairs repairs, OperatorFollowUps followUps) {
        this.repairs = repairs;
        this.followUps = followUps;
    }

    @PostMapping("/refunds")
    @Operation(summary = "Refund a payment for its client", description = AS_A_CLIENT)
    ResponseEntity<OperatorFollowUp> createOperatorRefund(
            @PathVariable String id,
            @RequestBody OperatorRefundRequest body,
            IdempotencyKey key,
            Prefer prefer,
            Principal operator) {
        return create(id, body.order(), key, prefer, new AuditContext(operator.getName(), body.reason()));
    }

    @PostMapping("/captures")
    @Operation(summary = "Capture an authorization for its client", description = AS_A_CLIENT)
    ResponseEntity<OperatorFollowUp> createOperatorCapture(
            @PathVariable String id,
            @RequestBody OperatorCaptureRequest body,
            IdempotencyKey key,
            Prefer prefer,
            Principal operator) {
        return create(id, body.order(), key, prefer, new AuditContext(operator.getName(), body.reason()));
    }

    @PostMapping("/cancellations")
    @Operation(summary = "Cancel an authorization or an open payment for its client", description = AS_A_CLIENT)
    ResponseEntity<OperatorFollowUp> createOperatorCancellation(
            @PathVariable String id,
            @RequestBody OperatorCancellationRequest body,
            IdempotencyKey key,
            Prefer prefer,
            Principal operator) {
        return create(
                id,
                FollowUpOrder.ofAll(Kind.CANCELLATION),
                key,
                prefer,
                new AuditContext(operator.getName(), body.reason()));
    }

    private ResponseEntity<OperatorFollowUp> create(
            String id, FollowUpOrder order, IdempotencyKey key, Prefer prefer, AuditContext audit) {
        var payment = repairs.find(Kind.CHARGE, id, id);
        if (!payment.id().isPayment()) {
            throw Problem.notFound("payment");
        }
        return followUps.submit(payment, order, key, prefer, audit).toResponse(PAYMENTS, OperatorFollowUp::of);
    }
}
