package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.dispute.Disputes;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Filter;
import dev.payonce.operation.store.Operations;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.operation.store.Timelines;
import dev.payonce.provider.guard.Providers;
import dev.payonce.settlement.Breaks;
import dev.payonce.settlement.Settlements;
import dev.payonce.web.Page;
import dev.payonce.web.Period;
import dev.payonce.web.Texts;
import io.swagger.v3.oas.annotations.Operation;
import java.security.Principal;
import java.util.ArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Every client's payments, to find, read and repair. */
@RestController
@RequestMapping("/v1/ops/payments")
class OpsPaymentController {

    static final String RESOLVE_LIMITS =
            "Refused with 409 while a request may still land, and once it is final. One that is `reserved` keeps its status:"
                    + " SUCCEEDED says that the provider's retry worked, and FAILED releases its order and amount.";

    private final PaymentSearch search;
    private final Operations operations;
    private final Timelines timelines;
    private final AttentionItems attentionItems;
    private final Repairs repairs;
    private final Disputes disputes;
    private final Settlements settlements;
    private final Breaks breaks;
    private final Providers providers;

    OpsPaymentController(
            PaymentSearch search,
            Operations operations,
            Timelines timelines,
            AttentionItems attentionItems,
            Repairs repairs,
            Disputes disputes,
            Settlements settlements,
            Breaks breaks,
            Providers providers) {
        this.disputes = disputes;
        this.settlements = settlements;
        this.breaks = breaks;
        this.providers = providers;
        this.search = search;
        this.operations = operations;
        this.timelines = timelines;
        this.attentionItems = attentionItems;
        this.repairs = repairs;
    }

    @GetMapping
    @Operation(
            summary = "Search all clients' payments",
            description =
                    "`q` is any id, an email, a customer token or the start of an order id. `amount` is in minor units, and `metadata` is a value under any name. "
                            + Period.DESCRIPTION)
    Page<OperatorPayment> searchPayments(
            @RequestParam @Nullable String status,
            @RequestParam @Nullable String provider,
            @RequestParam @Nullable String client,
            @RequestParam(defaultValue = "false") boolean attention,
            @RequestParam @Nullable String q,
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to,
            @RequestParam @Nullable String amount,
            @RequestParam @Nullable String currency,
            @RequestParam("order_id") @Nullable String orderId,
            @RequestParam("shopper_id") @Nullable String shopperId,
            @RequestParam @Nullable String email,
            @RequestParam @Nullable String last4,
            @RequestParam @Nullable String metadata,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        var criteria = new Criteria(
                        Texts.parameter("client", client),
                        Texts.parameter("provider", provider),
                        Criteria.status(status),
                        Texts.exactParameter("order_id", orderId),
                        attention,
                        Texts.parameter("q", q))
                .during(Period.of(from, to))
                .with(
                        Filter.amount(amount),
                        Filter.currency(currency),
                        Filter.shopper(shopperId),
                        Filter.email(email),
                        Filter.last4(last4),
                        Filter.metadata(metadata));
        var page = search.find(criteria, cursor, Page.limit(limit, 20));
        Map<OperationId, AttentionItem> found = attentionItems.of(page.data());
        return page.map(payment -> OperatorPayment.of(payment, found.get(payment.id())));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a payment with its attempts, reverts, follow-ups and timeline")
    PaymentHistory getPaymentHistory(@PathVariable String id) {
        var payment = repairs.find(Kind.CHARGE, id, id);
        var all = new ArrayList<>(operations.followUps(payment.id()));
        all.add(payment);
        return PaymentHistory.of(
                OperatorPayment.of(payment, attentionItems.of(payment).orElse(null)),
                ProviderRecords.of(payment, providers),
                all,
                disputes.of(payment.id()),
                settlements.of(payment.id()),
                breaks.ofPayment(payment.id()),
                timelines.of(all));
    }

    @PostMapping("/{id}/reconcile")
    @Operation(summary = "Ask the provider about a payment now")
    OperatorPayment reconcilePayment(@PathVariable String id, @RequestBody ActionRequest body, Principal operator) {
        return act(id, new Input.Reconcile(), body.audit(operator));
    }

    @PostMapping("/{id}/revert")
    @Operation(summary = "Revert a payment again")
    OperatorPayment revertPayment(@PathVariable String id, @RequestBody ActionRequest body, Principal operator) {
        return act(id, new Input.RevertAgain(), body.audit(operator));
    }

    @PostMapping("/{id}/acknowledge")
    @Operation(summary = "Take a payment off the attention list")
    OperatorPayment acknowledgePayment(
            @PathVariable String id, @RequestBody AcknowledgeRequest body, Principal operator) {
        return act(id, body.action(), body.audit(operator));
    }

    @PostMapping("/{id}/resolve")
    @Operation(summary = "Give a payment its final status by hand", description = RESOLVE_LIMITS)
    OperatorPayment resolvePayment(@PathVariable String id, @RequestBody ResolveRequest body, Principal operator) {
        return act(id, body.action(), body.audit(operator));
    }

    private OperatorPayment act(String id, Input.Action action, AuditContext audit) {
        var payment = repairs.act(repairs.find(Kind.CHARGE, id, id), action, audit);
        return OperatorPayment.of(payment, attentionItems.of(payment).orElse(null));
    }
}
