package dev.payonce.console;

import dev.payonce.session.Logins;
import dev.payonce.sso.SignInStep;
import dev.payonce.sso.SingleSignOn;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** The way to the identity provider and back. It starts at a link: the policy lets no form lead to another site. */
@Controller
final class SsoPages {

    private final Optional<SingleSignOn> sso;
    private final Logins logins;

    SsoPages(Optional<SingleSignOn> sso, Logins logins) {
        this.sso = sso;
        this.logins = logins;
    }

    @GetMapping(SingleSignOn.START)
    ModelAndView start(
            @RequestParam(defaultValue = "/console") String next,
            HttpServletRequest request,
            HttpServletResponse response) {
        return show(sso().start(request, response, next), next, request, response);
    }

    @GetMapping(SingleSignOn.CALLBACK)
    ModelAndView finish(HttpServletRequest request, HttpServletResponse response) {
        return show(sso().finish(request, response), "/console", request, response);
    }

    private ModelAndView show(SignInStep step, String next, HttpServletRequest request, HttpServletResponse response) {
        if (step instanceof SignInStep.Redirect redirect) {
            return redirect(redirect.url());
        }
        if (step instanceof SignInStep.Admitted person) {
            logins.start(request, person.operator(), person.role());
            return redirect(request.getContextPath() + LoginRedirects.ownPage(person.next()));
        }
        if (step instanceof SignInStep.NoRole person) {
            logins.signOut(request, response);
            request.removeAttribute("operator");
            String why = person.hasClaim()
                    ? "nothing in your claim “" + person.claim() + "” gives a role in Payonce"
                    : "it sent no claim “" + person.claim() + "”, which would give you a role in Payonce";
            return refusal(
                    HttpStatus.FORBIDDEN,
                    next,
                    "You have no access",
                    "Your identity provider knows you as " + person.name() + ", but " + why
                            + ". Ask whoever runs it for a role, and then sign in again.");
        }
        if (step instanceof SignInStep.Refused refused) {
            return refusal(
                    HttpStatus.FORBIDDEN,
                    next,
                    "The identity provider did not sign you in",
                    "It answered with " + refused.code() + ".");
        }
        if (step instanceof SignInStep.Failed failed) {
            return refusal(
                    HttpStatus.BAD_GATEWAY,
                    next,
                    "Single sign-on is not working",
                    "Try again, or sign in with a password. The cause: " + failed.cause() + ".");
        }
        return refusal(
                HttpStatus.BAD_REQUEST,
                next,
                "That sign-in has expired",
                "It took too long, was already used, or began in another browser. Please start again.");
    }

    private SingleSignOn sso() {
        return sso.orElseThrow(() -> Problem.notFound("page"));
    }

    private static ModelAndView redirect(String url) {
        var view = new RedirectView(url, false, true, false);
        view.setExpandUriTemplateVariables(false);
        return new ModelAndView(view);
    }

    private static ModelAndView refusal(HttpStatus status, String next, String title, String detail) {
        return new ModelAndView(
                "console/login", Map.of("sso", true, "next", next, "refusal", title, "detail", detail), status);
    }
}
