package dev.payonce.ops;

import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.operation.store.Timelines;
import dev.payonce.ops.Views.OperatorFollowUp;
import dev.payonce.ops.Views.OperatorPayment;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Every client's payments, to find, read and repair. */
@RestController
@RequestMapping("/v1/ops/payments")
class OpsPaymentController {

    private static final String FOLLOW_UP = "/{id}/{kind:refunds|captures|cancellations}/{operation}";
    private static final String ACTION = "/{action:reconcile|revert|acknowledge}";

    private final PaymentSearch search;
    private final Operations operations;
    private final Timelines timelines;
    private final AttentionItems concerns;
    private final Repairs repairs;

    OpsPaymentController(
            PaymentSearch search,
            Operations operations,
            Timelines timelines,
            AttentionItems concerns,
            Repairs repairs) {
        this.search = search;
        this.operations = operations;
        this.timelines = timelines;
        this.concerns = concerns;
        this.repairs = repairs;
    }

    @GetMapping
    Page<OperatorPayment> search(
            @RequestParam @Nullable String status,
            @RequestParam @Nullable String provider,
            @RequestParam @Nullable String client,
            @RequestParam(defaultValue = "false") boolean attention,
            @RequestParam @Nullable String q,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        var criteria = new Criteria(
                Criteria.text("client", client),
                Criteria.text("provider", provider),
                Criteria.status(status),
                null,
                attention,
                Criteria.text("q", q));
        Page<Operation> page = search.find(criteria, cursor, Page.limit(limit, 20));
        Map<OperationId, AttentionItem> found = concerns.of(page.data());
        return page.map(payment -> OperatorPayment.of(payment, found.get(payment.id())));
    }

    @GetMapping("/{id}")
    Views.PaymentFile file(@PathVariable String id) {
        Operation payment = payment(id);
        var all = new ArrayList<>(operations.followUps(payment.id()));
        all.add(payment);
        return new Views.PaymentFile(
                view(payment),
                only(Kind.REFUND, all),
                only(Kind.CAPTURE, all),
                only(Kind.CANCELLATION, all),
                timelines.of(all).stream().map(Views.TimelineItem::of).toList());
    }

    @GetMapping(FOLLOW_UP)
    OperatorFollowUp readFollowUp(@PathVariable String id, @PathVariable String kind, @PathVariable String operation) {
        return OperatorFollowUp.of(followUp(id, kind, operation));
    }

    @PostMapping("/{id}" + ACTION)
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Views.Repair.class)))
    OperatorPayment repair(@PathVariable String id, @PathVariable String action, HttpServletRequest request)
            throws IOException {
        var repair = Bodies.repair(action, request);
        return view(repairs.act(payment(id), repair.action(), repair.audit()));
    }

    @PostMapping("/{id}/resolve")
    @RequestBody(
            required = true,
            content =
                    @Content(mediaType = "application/json", schema = @Schema(implementation = Views.Resolution.class)))
    OperatorPayment resolve(@PathVariable String id, HttpServletRequest request) throws IOException {
        return repair(id, "resolve", request);
    }

    @PostMapping(FOLLOW_UP + ACTION)
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Views.Repair.class)))
    OperatorFollowUp repairFollowUp(
            @PathVariable String id,
            @PathVariable String kind,
            @PathVariable String operation,
            @PathVariable String action,
            HttpServletRequest request)
            throws IOException {
        var repair = Bodies.repair(action, request);
        return OperatorFollowUp.of(repairs.act(followUp(id, kind, operation), repair.action(), repair.audit()));
    }

    @PostMapping(FOLLOW_UP + "/resolve")
    @RequestBody(
            required = true,
            content =
                    @Content(mediaType = "application/json", schema = @Schema(implementation = Views.Resolution.class)))
    OperatorFollowUp resolveFollowUp(
            @PathVariable String id,
            @PathVariable String kind,
            @PathVariable String operation,
            HttpServletRequest request)
            throws IOException {
        return repairFollowUp(id, kind, operation, "resolve", request);
    }

    private OperatorPayment view(Operation payment) {
        return OperatorPayment.of(payment, concerns.of(payment).orElse(null));
    }

    private Operation payment(String id) {
        return OperationId.parse(id)
                .filter(parsed -> parsed.kind() == Kind.CHARGE)
                .flatMap(operations::find)
                .orElseThrow(() -> Problem.notFound("payment"));
    }

    private Operation followUp(String paymentId, String plural, String id) {
        String kind = plural.substring(0, plural.length() - 1);
        return OperationId.parse(id)
                .filter(parsed -> parsed.kind().name().equalsIgnoreCase(kind))
                .flatMap(operations::find)
                .filter(row -> row.origin().paymentId().toString().equals(paymentId))
                .orElseThrow(() -> Problem.notFound(kind));
    }

    private static List<OperatorFollowUp> only(Kind kind, List<Operation> rows) {
        return rows.stream()
                .filter(row -> row.id().kind() == kind)
                .map(OperatorFollowUp::of)
                .toList();
    }
}
