package dev.payonce.console;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Clients;
import dev.payonce.audit.AuditContext;
import dev.payonce.erasure.Erasure;
import dev.payonce.erasure.ErasureLog;
import dev.payonce.erasure.ErasurePreview;
import dev.payonce.erasure.Erasures;
import dev.payonce.erasure.Subject;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Erasing a person, and the erasures so far. Both steps are POSTs, so that no email is in a URL or a browser's history. */
@Controller
final class ErasuresPage {

    private static final String PATH = "/console/erasures";
    private static final String LIST = "console/erasures";

    private final Erasures erasures;
    private final ErasureLog log;
    private final Clients clients;

    ErasuresPage(Erasures erasures, ErasureLog log, Clients clients) {
        this.erasures = erasures;
        this.log = log;
        this.clients = clients;
    }

    @GetMapping(PATH)
    String showErasures(
            @RequestParam(name = "payment_id", required = false) @Nullable String paymentId,
            @RequestParam(required = false) @Nullable String cursor,
            Model page,
            HttpServletRequest request) {
        Page<Erasure> found = log.list(cursor, SearchPage.PAGE_SIZE);
        page.addAllAttributes(list(found))
                .addAttribute("by", paymentId == null ? Subject.FoundBy.EMAIL : Subject.FoundBy.PAYMENT_ID)
                .addAttribute("value", paymentId);
        return Pager.show(LIST, found, page, request);
    }

    /** Without {@code confirmed} it only asks. With it, it erases if that is still what would be erased. */
    @PostMapping(PATH)
    ModelAndView erase(@RequestParam Subject.FoundBy by, HttpServletRequest request, RedirectAttributes next) {
        String value = requireNonNullElse(request.getParameter("value"), "");
        ModelAndView page;
        try {
            page = confirm(new Subject(by, value, request.getParameter("client")), request, next);
        } catch (Problem refusal) {
            // With no pager, whose links would repeat the form's fields.
            page = refuse(new ModelAndView(LIST, list(log.list(null, SearchPage.PAGE_SIZE))), refusal);
        }
        return page.getModel().isEmpty()
                ? page
                : page.addObject("by", by)
                        .addObject("value", value)
                        .addObject("client", request.getParameter("client"));
    }

    private ModelAndView confirm(Subject subject, HttpServletRequest request, RedirectAttributes next) {
        var form = new ModelAndView("console/erase");
        String confirmed = request.getParameter("confirmed");
        String reason = request.getParameter("reason");
        if (confirmed != null) {
            try {
                Erasure erasure = erasures.request(
                        subject,
                        new AuditContext(request.getRemoteUser(), reason),
                        found -> counts(found).equals(confirmed));
                next.addFlashAttribute(
                        "done",
                        "Began to erase the person from " + amounts(erasure.payments(), erasure.paymentMethods())
                                + ".");
                return new ModelAndView("redirect:" + PATH);
            } catch (Problem refusal) {
                refuse(form, refusal);
            }
        }
        ErasurePreview found = erasures.preview(subject);
        return form.addObject("found", found)
                .addObject("amounts", amounts(found.payments(), found.paymentMethods()))
                .addObject("counts", counts(found))
                .addObject("reason", reason)
                .addObject("maxReason", AuditContext.MAX_REASON);
    }

    private Map<String, ?> list(Page<Erasure> found) {
        return Map.of("erasures", found.data(), "clients", clients.all());
    }

    private static ModelAndView refuse(ModelAndView page, Problem refusal) {
        page.setStatus(refusal.status());
        return page.addObject(
                "refusal", Formats.sentence(String.valueOf(refusal.getMessage()).replace("_id ", " id ")));
    }

    private static String counts(ErasurePreview found) {
        return found.payments() + " " + found.paymentMethods();
    }

    private static String amounts(int payments, int methods) {
        return Formats.count(payments, "payment")
                + (methods == 0 ? "" : " and " + Formats.count(methods, "saved method"));
    }
}
