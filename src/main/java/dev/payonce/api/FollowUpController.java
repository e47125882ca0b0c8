package dev.payonce.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.payonce.access.Client;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.resource.FollowUpPaths;
import dev.payonce.resource.Resource.FollowUp;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Size;
import java.util.Map;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A payment's refunds, captures and cancellations. */
@RestController
@RequestMapping("/v1/payments/{id}")
class FollowUpController {

    private final FollowUps followUps;
    private final ClientOperations own;
    private final Operations operations;

    record RefundRequest(
            @Schema(description = "Without it, all that is left")
            @Range(min = 1, max = NewPayment.MAX_AMOUNT, message = NewPayment.AMOUNT_RULE)
            @Nullable
            Long amount,

            @Schema(description = "For your own records") @ValidText(max = 500, allowBlank = true) @Nullable
            String reason,

            @Schema(maxProperties = NewPayment.MAX_METADATA)
            @Size(max = NewPayment.MAX_METADATA, message = "must have at most {max} values")
            @Nullable
            Map<
                            @ValidText(allowBlank = true, message = NewPayment.NAME_RULE) String,
                            @ValidText(max = 500, allowBlank = true) String>
                    metadata) {}

    record CaptureRequest(
            @Schema(description = "Without it, all that is still held")
            @Range(min = 1, max = NewPayment.MAX_AMOUNT, message = NewPayment.AMOUNT_RULE)
            @Nullable
            Long amount,

            @Schema(description = "True by default. With `capture: multiple`, false leaves the rest held")
            @JsonProperty("final")
            @Nullable
            Boolean isFinal) {}

    record CancellationRequest() {}

    FollowUpController(FollowUps followUps, ClientOperations own, Operations operations) {
        this.followUps = followUps;
        this.own = own;
        this.operations = operations;
    }

    @PostMapping("/refunds")
    @Operation(summary = "Refund a payment", description = "The amount stays reserved while the refund is open.")
    ResponseEntity<FollowUp> createRefund(
            @PathVariable String id, @RequestBody RefundRequest body, RequestOptions options) {
        return create(id, FollowUpOrder.refund(body.amount(), body.reason(), body.metadata()), options);
    }

    @PostMapping("/captures")
    @Operation(summary = "Capture an authorization", description = "A final capture releases the rest.")
    ResponseEntity<FollowUp> createCapture(
            @PathVariable String id, @RequestBody CaptureRequest body, RequestOptions options) {
        return create(id, FollowUpOrder.capture(body.amount(), body.isFinal()), options);
    }

    @PostMapping("/cancellations")
    @Operation(
            summary = "Cancel an authorization or an open payment",
            description = "Of an open payment, it succeeds when the payment has failed.")
    ResponseEntity<FollowUp> createCancellation(
            @PathVariable String id, @RequestBody CancellationRequest body, RequestOptions options) {
        return create(id, FollowUpOrder.ofAll(Kind.CANCELLATION), options);
    }

    @GetMapping(FollowUpPaths.ALL)
    @Operation(summary = "List a payment's follow-ups, newest first")
    Page<FollowUp> listFollowUps(
            @AuthenticationPrincipal Client client,
            @PathVariable String id,
            @PathVariable String kinds,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        OperationId payment = own.find(client, Kind.CHARGE, id).id();
        return operations
                .followUps(payment, FollowUpPaths.kind(kinds), cursor, Page.limit(limit, Page.MAX_LIMIT))
                .map(FollowUp::of);
    }

    @GetMapping(FollowUpPaths.ONE)
    @Operation(summary = "Read a follow-up", description = "With `Prefer: wait=N`, answers as soon as it is final.")
    FollowUp getFollowUp(
            @AuthenticationPrincipal Client client,
            @PathVariable String id,
            @PathVariable String kinds,
            @PathVariable String followUpId,
            Prefer prefer) {
        var row = own.find(client, FollowUpPaths.kind(kinds), followUpId);
        if (!row.origin().paymentId().toString().equals(id)) {
            throw Problem.notFound("payment");
        }
        return FollowUp.of(own.onceFinal(row, prefer.maxWait()));
    }

    private ResponseEntity<FollowUp> create(String paymentId, FollowUpOrder order, RequestOptions options) {
        return followUps
                .submit(
                        own.find(options.client(), Kind.CHARGE, paymentId),
                        order,
                        FollowUps.Asker.client(options),
                        options.prefer())
                .toResponse(FollowUp::of);
    }
}
