package dev.payonce.console;

import dev.payonce.access.Clients;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.ops.AttentionItems;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Page;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.RequestParam;

/** Lists and finds payments. */
@Controller
final class SearchPage {

    static final int PAGE_SIZE = 50;
    private static final String PATH = "/console/payments";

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
    @GetMapping(PATH)
    String show(
            @ModelAttribute("search") SearchForm search,
            @RequestParam(defaultValue = "false") boolean jump,
            Model page) {
        Page<Operation> found = payments.find(search.criteria(), search.cursor(), PAGE_SIZE);
        if (jump && search.narrowed() && found.data().size() == 1) {
            return "redirect:" + PaymentPage.path(found.data().get(0));
        }
        page.addAttribute("payments", found.data())
                .addAttribute("attentionItems", attentionItems.of(found.data()))
                .addAttribute("firstPage", search.cursor() == null ? null : search.at(PATH, null))
                .addAttribute("nextPage", found.nextCursor() == null ? null : search.at(PATH, found.nextCursor()))
                .addAttribute("export", search.at(CsvExport.PATH, null))
                .addAttribute("statuses", Status.values())
                .addAttribute(
                        "providers",
                        providers.all().stream().map(Provider::name).toList())
                .addAttribute("clients", clients.all());
        return "console/payments";
    }
}
