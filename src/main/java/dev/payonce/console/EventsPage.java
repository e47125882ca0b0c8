package dev.payonce.console;

import dev.payonce.access.Client;
import dev.payonce.access.Clients;
import dev.payonce.event.UndeliverableEvents;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The events that could not be delivered to one client. */
@Controller
final class EventsPage {

    private final UndeliverableEvents events;
    private final Clients clients;

    EventsPage(UndeliverableEvents events, Clients clients) {
        this.events = events;
        this.clients = clients;
    }

    static String path(String client) {
        return "/console/events/" + client;
    }

    @GetMapping("/console/events/{client}")
    String show(
            @PathVariable String client,
            @RequestParam(required = false) @Nullable String cursor,
            Model page,
            HttpServletRequest request) {
        String name = events.requireClient(client);
        Optional<Client> found = clients.find(name);
        Page<UndeliverableEvents.Summary> listed = events.list(name, cursor, SearchPage.PAGE_SIZE);
        page.addAttribute("client", name)
                .addAttribute("label", found.map(Client::label).orElse(name))
                .addAttribute("configured", found.isPresent())
                .addAttribute("hasWebhook", events.hasWebhook(name))
                .addAttribute("events", listed.data());
        return Pager.show("console/events", listed, page, request);
    }
}
