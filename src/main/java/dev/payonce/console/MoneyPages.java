package dev.payonce.console;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import dev.payonce.api.FollowUpOrder;
import dev.payonce.api.OperatorFollowUps;
import dev.payonce.api.PaymentStamp;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.RequestContextUtils;

/**
 * Refunds, captures and cancels in two steps: the amount, and then a {@link Confirmation} that states it. Both carry the
 * payment's stamp. One that is out of date leads back to the first step, which says what has happened since.
 */
@Controller
final class MoneyPages {

    private final Operations operations;
    private final OperatorFollowUps followUps;
    private final MoneyOffers offers;

    /** What the operator has chosen so far. */
    record Form(
            MoneyAction action,
            @Nullable PaymentStamp seen,
            @Nullable String amount,
            boolean leavesRest) {}

    MoneyPages(Operations operations, OperatorFollowUps followUps, MoneyOffers offers) {
        this.operations = operations;
        this.followUps = followUps;
        this.offers = offers;
    }

    @RequestMapping(
            path = "/console/payments/{id}/{slug:refund|capture|cancel}",
            method = {GET, POST})
    ModelAndView ask(
            @PathVariable String id,
            @PathVariable String slug,
            @RequestParam(required = false) @Nullable String seen,
            @RequestParam(required = false) @Nullable String amount,
            @RequestParam(name = "leaves_rest", defaultValue = "false") boolean leavesRest,
            HttpServletRequest request) {
        MoneyAction action = MoneyAction.valueOf(slug.toUpperCase(Locale.ROOT));
        var form = new Form(action, seen == null ? null : new PaymentStamp(seen), amount, leavesRest);
        Operation payment = find(id);
        PaymentStamp stamp = PaymentStamp.of(payment, operations.followUps(payment.id()));
        Object refusal = null;
        if (stamp.equals(form.seen()) && (amount != null || action == MoneyAction.CANCEL)) {
            try {
                ModelAndView answer = confirm(payment, form, stamp, request);
                if (answer.getStatus() != HttpStatus.CONFLICT) {
                    return answer;
                }
                refusal = answer.getModel().get("refusal");
            } catch (Problem problem) {
                refusal = Formats.sentence(String.valueOf(problem.getMessage()));
            }
        }
        // Read again, since it may just have lost a race. The dialog shows only a 200, so a GET always gets one.
        ModelAndView first = firstStep(find(id), form).addObject("refusal", refusal);
        first.setStatus(HttpMethod.POST.matches(request.getMethod()) ? HttpStatus.CONFLICT : HttpStatus.OK);
        return first;
    }

    private ModelAndView firstStep(Operation payment, Form form) {
        List<Operation> others = operations.followUps(payment.id());
        PaymentStamp stamp = PaymentStamp.of(payment, others);
        PaymentStamp seen = form.seen();
        return new ModelAndView("console/amount")
                .addObject("form", form)
                .addObject("payment", payment)
                .addObject("subject", subject(payment))
                .addObject("summary", PaymentSummary.of(payment, others, null))
                .addObject("stamp", stamp)
                .addObject("meanwhile", seen == null || seen.equals(stamp) ? null : seen.madeSince(others))
                .addObject("offer", offers.of(form.action(), payment));
    }

    private ModelAndView confirm(Operation payment, Form form, PaymentStamp stamp, HttpServletRequest request) {
        MoneyAction action = form.action();
        FollowUpOrder order = offers.order(action, payment, form.amount(), form.leavesRest());
        Money amount = followUps.preview(payment, order);
        return new Confirmation(
                        action.label(payment, amount),
                        subject(payment),
                        action.effect(payment, order, amount),
                        PaymentPage.path(payment),
                        false)
                .handle(request, audit -> {
                    StatusSummary outcome =
                            MoneyAction.outcome(followUps.submitIfUnchanged(payment, order, stamp, audit));
                    RequestContextUtils.getOutputFlashMap(request)
                            .put("doneTone", outcome.tone().css());
                    return outcome.headline();
                });
    }

    private Operation find(String id) {
        return OperationId.parse(id)
                .filter(OperationId::isPayment)
                .flatMap(operations::find)
                .orElseThrow(() -> Problem.notFound("payment"));
    }

    private static String subject(Operation payment) {
        String who = new PayerDetails(payment).who();
        return "Payment of " + Formats.money(payment.state().terms().amount()) + " to "
                + payment.origin().client() + " · " + (who.isEmpty() ? payment.id() : who);
    }
}
