package dev.payonce.console;

import dev.payonce.dispute.Disputes;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.operation.store.Timelines;
import dev.payonce.ops.Repairs;
import dev.payonce.resource.Resource;
import dev.payonce.settlement.Breaks;
import dev.payonce.settlement.Settlements;
import dev.payonce.web.Problem;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** One payment: where it stands, its timeline, and what can be done to it and its refunds, captures and cancellations. */
@Controller
final class PaymentPage {

    private final Operations operations;
    private final Timelines timelines;
    private final Repairs repairs;
    private final Settlements settlements;
    private final Breaks breaks;
    private final Disputes disputes;
    private final Clock clock;

    /** An operation with what the page says of it. */
    record OperationView(Operation row, StatusSummary summary, List<ActionButton> buttons) {}

    /** An action, and why it is refused now, if it is. */
    record ActionButton(
            Repair repair, String path, @Nullable String objection) {}

    PaymentPage(
            Operations operations,
            Timelines timelines,
            Repairs repairs,
            Settlements settlements,
            Breaks breaks,
            Disputes disputes,
            Clock clock) {
        this.settlements = settlements;
        this.breaks = breaks;
        this.operations = operations;
        this.timelines = timelines;
        this.repairs = repairs;
        this.disputes = disputes;
        this.clock = clock;
    }

    static String path(Operation operation) {
        return "/console/payments/" + operation.origin().paymentId();
    }

    @GetMapping("/console/payments/{id}")
    String show(@PathVariable String id, Model page) {
        Operation payment =
                OperationId.parse(id).flatMap(operations::find).orElseThrow(() -> Problem.notFound("payment"));
        if (!payment.id().equals(payment.origin().paymentId())) {
            return "redirect:" + path(payment);
        }
        var all = new ArrayList<>(List.of(payment));
        all.addAll(operations.followUps(payment.id()));
        List<OperationView> views = all.stream()
                .map(row -> new OperationView(row, StatusSummary.of(row), buttons(row)))
                .toList();
        Map<Boolean, List<OperationView>> others = views.stream()
                .skip(1)
                .collect(Collectors.partitioningBy(view -> view.row().id().isAttempt()));
        page.addAttribute("charge", views.get(0))
                .addAttribute("attempts", others.get(true))
                .addAttribute("followUps", others.get(false))
                .addAttribute("payment", Resource.Payment.of(payment))
                .addAttribute("settlements", settlements.of(payment.id()))
                .addAttribute("breaks", breaks.ofPayment(payment.id()))
                .addAttribute("disputes", disputes.of(payment.id()))
                .addAttribute("timeline", TimelineView.of(timelines.of(all), clock.instant()));
        return "console/payment";
    }

    private List<ActionButton> buttons(Operation row) {
        var buttons = new ArrayList<ActionButton>();
        for (Repair repair : Repair.values()) {
            // Whatever forbids resolving as FAILED forbids SUCCEEDED too.
            String objection = repairs.objection(row, repair.action(() -> Status.FAILED, () -> null));
            String path = "/console/actions/operations/" + row.id() + "/" + repair.slug()
                    + (repair == Repair.ACKNOWLEDGE
                            ? "?attention=" + row.state().attention()
                            : "");
            if (objection == null || repair.isExpected(row.state())) {
                buttons.add(new ActionButton(
                        repair, path, objection == null ? null : Formats.withReadableTimes(objection)));
            }
        }
        return buttons;
    }
}
