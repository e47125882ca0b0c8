package dev.payonce.console;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.settlement.Break;
import dev.payonce.settlement.Breaks;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The queue of breaks, and resolving them. */
@Controller
final class BreaksPage {

    private static final String PATH = "/console/breaks";
    private static final String EFFECT =
            "No money moves, and no status changes. A break comes back only if its figures change.";

    private final Breaks breaks;
    private final Providers providers;

    BreaksPage(Breaks breaks, Providers providers) {
        this.breaks = breaks;
        this.providers = providers;
    }

    @GetMapping(PATH)
    String show(
            @RequestParam(defaultValue = "") String provider,
            @RequestParam(defaultValue = "") String type,
            @RequestParam(defaultValue = "open") String state,
            @RequestParam(required = false) @Nullable String cursor,
            Model page,
            HttpServletRequest request) {
        var filter = new Breaks.Filter(provider, type, state);
        Page<Break> found = breaks.list(filter, cursor, SearchPage.PAGE_SIZE);
        Map<String, Long> counts = breaks.countOpen();
        var names = new TreeSet<>(counts.keySet());
        providers.all().stream().map(Provider::name).forEach(names::add);
        page.addAttribute("breaks", found.data())
                .addAttribute("filter", filter)
                .addAttribute(
                        "open",
                        counts.values().stream().mapToLong(Long::longValue).sum())
                .addAttribute("providers", names)
                .addAttribute("types", Breaks.TYPES)
                .addAttribute("states", Breaks.STATES);
        return Pager.show("console/breaks", found, page, request);
    }

    @RequestMapping(
            path = "/console/actions/breaks/{id}/resolve",
            method = {GET, POST})
    ModelAndView resolve(@PathVariable String id, HttpServletRequest request) {
        return new Confirmation("Resolve", breaks.get(id).message(), EFFECT, PATH, false).handle(request, audit -> {
            breaks.resolve(id, audit);
            return "Resolved the break.";
        });
    }

    @RequestMapping(
            path = "/console/actions/breaks/{id}/resolve-with-older",
            method = {GET, POST})
    ModelAndView resolveWithOlder(@PathVariable String id, HttpServletRequest request) {
        Break newest = breaks.get(id);
        String subject = "Every open " + newest.type() + " break of " + newest.provider() + " that was opened up to "
                + Formats.dateTime(newest.openedAt());
        return new Confirmation("Resolve all", subject, EFFECT, PATH, false).handle(request, audit -> {
            int count = breaks.resolveUpTo(id, audit);
            return "Resolved " + Formats.count(count, "break") + ".";
        });
    }
}
