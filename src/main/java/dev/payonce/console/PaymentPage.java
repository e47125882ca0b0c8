package dev.payonce.console;

import dev.payonce.api.PaymentStamp;
import dev.payonce.dispute.Disputes;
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
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    private final MoneyOffers offers;
    private final Clock clock;

    PaymentPage(
            Operations operations,
            Timelines timelines,
            Repairs repairs,
            Settlements settlements,
            Breaks breaks,
            Disputes disputes,
            MoneyOffers offers,
            Clock clock) {
        this.offers = offers;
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
        List<Operation> others = operations.followUps(payment.id());
        List<Timelines.Item> timeline =
                timelines.of(Stream.concat(Stream.of(payment), others.stream()).toList());
        var views = new OperationViews(repairs, timeline, clock.instant());
        Map<Boolean, List<OperationViews.View>> cards = others.stream()
                .map(views::of)
                .collect(Collectors.partitioningBy(view -> view.row().id().isAttempt()));
        page.addAttribute("charge", views.ofPayment(payment, others))
                .addAttribute("attempts", cards.get(true))
                .addAttribute("followUps", cards.get(false))
                .addAttribute("names", others.stream().collect(Collectors.toMap(Operation::id, Formats::operation)))
                .addAttribute("actions", offers.available(payment))
                .addAttribute("stamp", PaymentStamp.of(payment, others))
                .addAttribute("payer", new PayerDetails(payment))
                .addAttribute("money", new PaidSummary(payment, others))
                .addAttribute("payment", Resource.Payment.of(payment))
                .addAttribute("settlements", settlements.of(payment.id()))
                .addAttribute("breaks", breaks.ofPayment(payment.id()))
                .addAttribute("disputes", disputes.of(payment.id()))
                .addAttribute("timeline", TimelineView.of(timeline, clock.instant()));
        return "console/payment";
    }
}
