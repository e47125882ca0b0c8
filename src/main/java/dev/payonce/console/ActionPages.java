package dev.payonce.console;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.ops.AttentionItem;
import dev.payonce.ops.Interventions;
import dev.payonce.ops.Repairs;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** What an admin can do to an operation or a provider, each behind a {@link Confirmation}. */
@Controller
@RequestMapping(
        path = "/console/actions",
        method = {GET, POST})
final class ActionPages {

    private final Repairs repairs;
    private final Interventions interventions;
    private final Providers providers;

    ActionPages(Repairs repairs, Interventions interventions, Providers providers) {
        this.repairs = repairs;
        this.interventions = interventions;
        this.providers = providers;
    }

    @RequestMapping("/operations/{id}/{action}")
    ModelAndView repair(
            @PathVariable String id,
            @PathVariable String action,
            @RequestParam(required = false) @Nullable String status,
            @RequestParam(required = false) @Nullable String attention,
            HttpServletRequest request) {
        Operation row = repairs.find(id);
        Repair repair = Repair.named(action);
        String subject = Formats.operation(row) + " at " + row.state().provider() + ", " + row.id();
        return new Confirmation(
                        repair.label(row.state()),
                        subject,
                        repair.effect(),
                        PaymentPage.path(row),
                        repair == Repair.RESOLVE,
                        repair.warning(row))
                .handle(request, audit -> {
                    repairs.act(
                            row, repair.action(() -> chosen(status), () -> AttentionItem.reasonOf(attention)), audit);
                    return repair.done();
                });
    }

    @RequestMapping("/providers/{name}/pause")
    ModelAndView pause(@PathVariable String name, HttpServletRequest request) {
        String effect =
                "No instance sends it new charges until it is resumed. Payments move to their fallback, wait, or"
                        + " are turned away. Reverts and lookups go on.";
        return new Confirmation("Pause", provider(name), effect, "/console", false).handle(request, audit -> {
            interventions.pause(name, audit);
            return "Paused " + name + ".";
        });
    }

    @RequestMapping("/providers/{name}/resume")
    ModelAndView resume(@PathVariable String name, HttpServletRequest request) {
        String effect = "Every instance sends it charges again, including those that have been waiting.";
        return new Confirmation("Resume", provider(name), effect, "/console", false).handle(request, audit -> {
            interventions.resume(name, audit);
            return "Resumed " + name + ".";
        });
    }

    private String provider(String name) {
        return "Provider "
                + providers
                        .find(name)
                        .orElseThrow(() -> Problem.notFound("provider"))
                        .name();
    }

    private static Status chosen(@Nullable String text) {
        Status status = Criteria.status(text);
        if (status == null) {
            throw Problem.invalid("status", "is required");
        }
        return status;
    }
}
