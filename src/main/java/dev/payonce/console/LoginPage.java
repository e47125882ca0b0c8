package dev.payonce.console;

import dev.payonce.session.Logins;
import dev.payonce.sso.SingleSignOn;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The login form, whose answer {@link ConsoleSecurity} takes, and signing out. */
@Controller
final class LoginPage {

    static final String LOGOUT = "/console/logout";

    private final Logins logins;
    private final boolean sso;

    LoginPage(Logins logins, Optional<SingleSignOn> sso) {
        this.logins = logins;
        this.sso = sso.isPresent();
    }

    @GetMapping(LoginRedirects.LOGIN)
    String show(@RequestParam(defaultValue = "/console") String next, Model page) {
        page.addAttribute("next", next).addAttribute("sso", sso);
        return "console/login";
    }

    @PostMapping(LOGOUT)
    String signOut(HttpServletRequest request, HttpServletResponse response) {
        logins.signOut(request, response);
        return "redirect:" + LoginRedirects.LOGIN + "?out";
    }
}
