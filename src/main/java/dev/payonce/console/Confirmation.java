package dev.payonce.console;

import dev.payonce.audit.AuditContext;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.RequestContextUtils;

/**
 * The question that comes before every action.
 *
 * @param subject what it is done to
 * @param back the page to return to
 * @param asksStatus whether the operator must also choose a final status
 * @param warning what the operator must not overlook
 */
record Confirmation(
        String label,
        String subject,
        String effect,
        String back,
        boolean asksStatus,
        @Nullable String warning) {

    Confirmation(String label, String subject, String effect, String back, boolean asksStatus) {
        this(label, subject, effect, back, asksStatus, null);
    }

    /** A GET asks. A POST runs the action, which says what it did; if that is refused, the form comes back filled in. */
    ModelAndView handle(HttpServletRequest request, Function<AuditContext, String> action) {
        ModelAndView form = new ModelAndView("console/confirm")
                .addObject("confirmation", this)
                .addObject("maxReason", AuditContext.MAX_REASON);
        if (!HttpMethod.POST.matches(request.getMethod())) {
            return form;
        }
        String reason = request.getParameter("reason");
        try {
            var audit = new AuditContext(request.getRemoteUser(), reason);
            audit.requiredReason();
            RequestContextUtils.getOutputFlashMap(request).put("done", action.apply(audit));
            return new ModelAndView("redirect:" + back);
        } catch (Problem refusal) {
            form.setStatus(refusal.status());
            String why = Formats.withReadableTimes(String.valueOf(refusal.getMessage()));
            return form.addObject("refusal", Formats.sentence(why))
                    .addObject("reason", reason)
                    .addObject("status", request.getParameter("status"));
        }
    }
}
