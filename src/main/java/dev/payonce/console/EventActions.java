package dev.payonce.console;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import dev.payonce.event.UndeliverableEvents;
import dev.payonce.ops.Interventions;
import dev.payonce.web.Texts;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** What an admin can do with one undeliverable event or, if none is named, with all of a client's. */
@Controller
@RequestMapping(
        path = "/console/actions/clients/{name}",
        method = {GET, POST})
final class EventActions {

    private final UndeliverableEvents events;
    private final Interventions interventions;

    EventActions(UndeliverableEvents events, Interventions interventions) {
        this.events = events;
        this.interventions = interventions;
    }

    @RequestMapping("/resend")
    ModelAndView resend(@PathVariable String name, @RequestParam @Nullable String event, HttpServletRequest request) {
        String client = events.requireClient(name);
        String eventId = Texts.parameter("event", event);
        String effect =
                "Delivery starts over, under the same event ids. Make sure first that the client's webhook works.";
        return confirmation("Resend", client, eventId, effect)
                .handle(
                        request,
                        audit -> "Queued " + Formats.count(interventions.resend(client, eventId, audit), "event")
                                + " again.");
    }

    @RequestMapping("/dismiss")
    ModelAndView dismiss(@PathVariable String name, @RequestParam @Nullable String event, HttpServletRequest request) {
        String client = events.requireClient(name);
        String eventId = Texts.parameter("event", event);
        String effect = "A dismissed event is never sent, and cannot be resent. It stays in the client's feed."
                + (eventId != null || events.hasWebhook(client)
                        ? ""
                        : " Events that are still queued for its former webhook are dismissed too.");
        return confirmation("Dismiss", client, eventId, effect)
                .handle(
                        request,
                        audit -> "Dismissed " + Formats.count(interventions.dismiss(client, eventId, audit), "event")
                                + ".");
    }

    private static Confirmation confirmation(String label, String client, @Nullable String eventId, String effect) {
        String subject = (eventId == null ? "Every undeliverable event" : "Event " + eventId) + " of client " + client;
        return new Confirmation(label, subject, effect, EventsPage.path(client), false);
    }
}
