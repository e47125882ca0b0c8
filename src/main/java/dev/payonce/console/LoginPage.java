package dev.payonce.console;

import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The login form. {@link ConsoleSecurity} takes its answer. */
@Controller
final class LoginPage {

    @GetMapping("/console/login")
    String show(@RequestParam(defaultValue = "/console") String next, Model page) {
        page.addAttribute("next", next);
        return "console/login";
    }
}
