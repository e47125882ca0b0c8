package dev.payonce.console;

import dev.payonce.access.Clients;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.routing.Route;
import dev.payonce.routing.Router;
import dev.payonce.routing.RoutingOverview;
import dev.payonce.web.Problem;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;

/** Each provider's share, the rules, and a form to try them on. */
@Controller
final class RoutingPage {

    private final RoutingOverview overview;
    private final Router router;
    private final Providers providers;
    private final Clients clients;

    RoutingPage(RoutingOverview overview, Router router, Providers providers, Clients clients) {
        this.overview = overview;
        this.router = router;
        this.providers = providers;
        this.clients = clients;
    }

    @GetMapping("/console/routing")
    String show(@ModelAttribute("sample") SamplePayment sample, Model page) {
        List<String> all = providers.all().stream().map(Provider::name).toList();
        List<String> ticked = sample.candidates() == null ? List.of() : sample.candidates();
        List<String> candidates =
                sample.isSent() ? all.stream().filter(ticked::contains).toList() : all;
        page.addAttribute("shares", overview.providers())
                .addAttribute("rules", overview.rules())
                .addAttribute("clients", clients.all())
                .addAttribute("providers", all)
                .addAttribute("candidates", candidates);
        if (sample.isSent()) {
            try {
                page.addAttribute("route", routeOf(sample, candidates));
            } catch (Problem mistake) {
                page.addAttribute("mistake", Formats.sentence(String.valueOf(mistake.getMessage())));
            }
        }
        return "console/routing";
    }

    private Route routeOf(SamplePayment sample, List<String> candidates) {
        if (candidates.isEmpty()) {
            throw Problem.invalid("candidates", "must include at least one provider");
        }
        return router.preview(sample.toRequest(clients), Set.copyOf(candidates));
    }
}
