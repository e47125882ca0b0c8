package dev.payonce.local.sandbox;

import static java.net.URLEncoder.encode;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.payonce.money.Money;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.ModelAndView;

/** The bank's 3-D Secure page, where the customer approves or fails a charge. */
@Controller
@Profile("local")
@RequestMapping("/sandbox/challenges/{id}")
final class ChallengePage {

    private static final Pattern NOT_ASCII = Pattern.compile("[^!-~]+");

    private final Scenarios scenarios;
    private final Books books;
    private final String url;

    ChallengePage(Scenarios scenarios, Books books, @Value("${payonce.local.url}") String url) {
        this.scenarios = scenarios;
        this.books = books;
        this.url = url;
    }

    @GetMapping
    String show(@PathVariable String id, Model page) {
        Entry charge = challenge(id);
        Money amount = Money.of(requireNonNull(charge.amount()), requireNonNull(charge.currency()));
        page.addAttribute("amount", amount.major().toPlainString() + " " + amount.code())
                .addAttribute("description", charge.description())
                .addAttribute("status", charge.status().name());
        return "sandbox/challenge";
    }

    @PostMapping
    ResponseEntity<Void> answer(@PathVariable String id, @RequestParam boolean approve) {
        Entry charge = challenge(id);
        scenarios.answer(charge, approve);
        String next = charge.returnUrl() == null ? url + "/sandbox/challenges/" + charge.id() : charge.returnUrl();
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header(HttpHeaders.LOCATION, NOT_ASCII.matcher(next).replaceAll(run -> encode(run.group(), UTF_8)))
                .build();
    }

    /** A customer's browser is reading this, so it is a page and not a problem document. */
    @ExceptionHandler(ResponseStatusException.class)
    ModelAndView noSuchChallenge() {
        return new ModelAndView("sandbox/challenge", Map.of("status", "NONE"), HttpStatus.NOT_FOUND);
    }

    private Entry challenge(String id) {
        return books.findChallenge(id)
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no such challenge."));
    }
}
