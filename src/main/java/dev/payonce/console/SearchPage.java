package dev.payonce.console;

import dev.payonce.access.Clients;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.ops.AttentionItems;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.RequestParam;

/** Lists and finds payments. */
@Controller
final class SearchPage {

    static final int PAGE_SIZE = 50;
    private static final String VIEW = "console/payments";

    private final PaymentSearch payments;
    private final AttentionItems attentionItems;
    private final Providers providers;
    private final Clients clients;

    SearchPage(PaymentSearch payments, AttentionItems attentionItems, Providers providers, Clients clients) {
        this.payments = payments;
        this.attentionItems = attentionItems;
        this.providers = providers;
        this.clients = clients;
    }

    /** With {@code jump}, as from the box on every page, a single match opens at once. */
    @GetMapping("/console/payments")
    String show(
            @ModelAttribute("search") SearchForm search,
            @RequestParam(defaultValue = "false") boolean jump,
            @RequestParam(required = false) @Nullable String cursor,
            Model page,
            HttpServletRequest request,
            HttpServletResponse response) {
        page.addAttribute("statuses", Status.values())
                .addAttribute(
                        "providers",
                        providers.all().stream().map(Provider::name).toList())
                .addAttribute("clients", clients.all());
        Criteria criteria;
        Page<Operation> found;
        try {
            criteria = search.criteria();
            found = payments.find(criteria, cursor, PAGE_SIZE);
        } catch (Problem problem) {
            // The form stays, with what was typed.
            response.setStatus(problem.status().value());
            page.addAttribute("error", Formats.sentence(String.valueOf(problem.getMessage())));
            return VIEW;
        }
        boolean narrowed = !criteria.equals(Criteria.ANY);
        if (jump && narrowed && found.data().size() == 1) {
            return "redirect:" + PaymentPage.path(found.data().get(0));
        }
        page.addAttribute("payments", found.data())
                .addAttribute("narrowed", narrowed)
                .addAttribute("wholeOrder", found.nextCursor() == null ? null : wholeOrder(criteria.clue()))
                .addAttribute("attentionItems", attentionItems.of(found.data()));
        return Pager.show(VIEW, found, page, request);
    }

    /** Order 1001 could be pages behind the newer ones that begin with it. */
    private @Nullable String wholeOrder(@Nullable String clue) {
        if (clue == null) {
            return null;
        }
        String bare = clue.replaceFirst("^[# ]+", "");
        return Stream.of(bare, "#" + bare, bare.toUpperCase(Locale.ROOT))
                .filter(order -> !payments.find(new Criteria(null, null, null, order, false, null), null, 1)
                        .data()
                        .isEmpty())
                .findFirst()
                .orElse(null);
    }
}
