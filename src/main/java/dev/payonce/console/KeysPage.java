package dev.payonce.console;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import dev.payonce.access.ApiKey;
import dev.payonce.access.ApiKeys;
import dev.payonce.access.Client;
import dev.payonce.access.Clients;
import dev.payonce.audit.AuditContext;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Every client's API keys. */
@Controller
final class KeysPage {

    static final String PATH = "/console/keys";

    private final ApiKeys keys;
    private final Clients clients;

    /** {@code configured} is false for a client that has left the settings. */
    record ClientKeys(String name, String label, boolean configured, List<ApiKey> keys) {}

    KeysPage(ApiKeys keys, Clients clients) {
        this.keys = keys;
        this.clients = clients;
    }

    @GetMapping(PATH)
    String show(Model page) {
        page.addAttribute(
                "clients",
                clients.everKnown().stream()
                        .map(name -> new ClientKeys(
                                name,
                                clients.find(name).map(Client::label).orElse(name),
                                clients.find(name).isPresent(),
                                keys.list(name)))
                        .filter(client -> client.configured() || !client.keys().isEmpty())
                        .toList());
        return "console/keys";
    }

    /** The key is in the answer to the POST. To outlast a redirect it would have to be stored. */
    @RequestMapping(
            path = "/console/actions/clients/{client}/keys",
            method = {GET, POST})
    ModelAndView make(
            @PathVariable String client,
            @RequestParam(defaultValue = "") String name,
            @RequestParam(defaultValue = "") String reason,
            HttpServletRequest request) {
        ModelAndView page = new ModelAndView("console/new-key")
                .addObject(
                        "label",
                        clients.find(client)
                                .orElseThrow(() -> Problem.notFound("client"))
                                .label())
                .addObject("name", name)
                .addObject("reason", reason)
                .addObject("maxName", ApiKeys.MAX_NAME)
                .addObject("maxReason", AuditContext.MAX_REASON);
        if (!HttpMethod.POST.matches(request.getMethod())) {
            return page;
        }
        try {
            return page.addObject("made", keys.make(client, name, new AuditContext(request.getRemoteUser(), reason)));
        } catch (Problem refusal) {
            page.setStatus(refusal.status());
            return page.addObject("refusal", Formats.sentence(String.valueOf(refusal.getMessage())));
        }
    }

    @RequestMapping(
            path = "/console/actions/clients/{client}/keys/{id}/revoke",
            method = {GET, POST})
    ModelAndView revoke(@PathVariable String client, @PathVariable String id, HttpServletRequest request) {
        ApiKey key = keys.find(client, id);
        boolean isLast = key.status() == ApiKey.Status.ACTIVE
                && keys.list(client).stream()
                        .noneMatch(other -> other.status() == ApiKey.Status.ACTIVE && !other.equals(key));
        String effect = "Within 2 seconds every instance refuses this key. That cannot be undone."
                + (isLast
                        ? " It is the client's only active key, so the client can take no payment until it has a new one."
                        : "");
        return new Confirmation("Revoke", key.label() + ", a key of " + client, effect, PATH, false)
                .handle(
                        request,
                        audit -> "Revoked " + keys.revoke(client, id, audit).id() + ".");
    }
}
