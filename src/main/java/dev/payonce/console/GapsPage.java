package dev.payonce.console;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import dev.payonce.gap.GapLog;
import dev.payonce.gap.RecordedGap;
import dev.payonce.gap.UnknownReference;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.gap.UnknownReferences.Verdict;
import dev.payonce.ops.UnknownReferenceItem;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Gaps and unknown references, and the actions that close them. */
@Controller
final class GapsPage {

    private static final String PATH = "/console/gaps";

    private final GapLog gaps;
    private final UnknownReferences references;

    GapsPage(GapLog gaps, UnknownReferences references) {
        this.gaps = gaps;
        this.references = references;
    }

    @GetMapping(PATH)
    String show(
            @RequestParam(defaultValue = "open") String state,
            @RequestParam(required = false) @Nullable String cursor,
            Model page,
            HttpServletRequest request) {
        Page<UnknownReference> found = references.list(state, cursor, SearchPage.PAGE_SIZE);
        page.addAttribute("gaps", gaps.list(null, Page.MAX_LIMIT).data())
                .addAttribute("references", found.map(UnknownReferenceItem::of).data())
                .addAttribute("counts", references.countOpen())
                .addAttribute("state", state)
                .addAttribute("states", UnknownReferences.STATES);
        return Pager.show("console/gaps", found, page, request);
    }

    @RequestMapping(
            path = "/console/actions/gaps/{id}/close",
            method = {GET, POST})
    ModelAndView closeGap(@PathVariable String id, HttpServletRequest request) {
        RecordedGap gap = gaps.get(id);
        String subject = "The gap from " + Formats.dateTime(gap.from()) + " to " + Formats.dateTime(gap.until());
        String effect = "Its alert ends. First have the providers resend their webhooks for this time, compare their"
                + " reports with the payments here, and redo what operators did in it, pauses too.";
        return new Confirmation("Close", subject, effect, PATH, false).handle(request, audit -> {
            gaps.close(id, audit);
            return "Closed the gap.";
        });
    }

    @RequestMapping(
            path = "/console/actions/unknown-references/{reference}/{action:close|dismiss}",
            method = {GET, POST})
    ModelAndView conclude(@PathVariable String reference, @PathVariable String action, HttpServletRequest request) {
        UnknownReference lost = references.get(reference);
        Verdict verdict = verdict(action);
        return ask(action, lost.reference() + " at " + lost.provider()).handle(request, audit -> {
            references.conclude(reference, verdict, audit);
            return Formats.words(verdict) + " " + lost.reference() + ".";
        });
    }

    /** {@code shown} is when the list was shown, in milliseconds: what came later stays open. */
    @RequestMapping(
            path = "/console/actions/providers/{name}/unknown-references/{action:close|dismiss}",
            method = {GET, POST})
    ModelAndView concludeAll(
            @PathVariable String name,
            @PathVariable String action,
            @RequestParam long shown,
            HttpServletRequest request) {
        Verdict verdict = verdict(action);
        return ask(action, "Every open reference of " + name + " that is on no payment here")
                .handle(request, audit -> {
                    int count = references.concludeAll(name, Instant.ofEpochMilli(shown), verdict, audit);
                    return Formats.words(verdict) + " " + Formats.count(count, "reference") + ".";
                });
    }

    private static Verdict verdict(String action) {
        return action.equals("close") ? Verdict.CLOSED : Verdict.DISMISSED;
    }

    private static Confirmation ask(String action, String subject) {
        String effect = verdict(action) == Verdict.CLOSED
                ? "It is ours, and you have dealt with it. No money moves. A lost refund goes on counting against its payment."
                : "It is another installation's, or came to nothing. No money moves. A refund stops counting against its"
                        + " payment, so that amount can be refunded again.";
        return new Confirmation(Formats.words(action), subject, effect, PATH, false);
    }
}
