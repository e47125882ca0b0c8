package dev.payonce.ops;

import dev.payonce.access.Clients;
import dev.payonce.event.UndeliverableEvents;
import dev.payonce.monitoring.Alert;
import dev.payonce.monitoring.Alerts;
import dev.payonce.monitoring.FleetMonitor;
import dev.payonce.monitoring.FleetSnapshot;
import dev.payonce.web.Members;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Alerts, the fleet's figures, undeliverable events, and the record of interventions. */
@RestController
@RequestMapping("/v1/ops")
class OpsFleetController {

    private static final String UNDELIVERABLE = "/clients/{client}/undeliverable-events";

    private final Alerts alerts;
    private final FleetMonitor fleet;
    private final Clients clients;
    private final UndeliverableEvents undeliverable;
    private final Interventions interventions;

    OpsFleetController(
            Alerts alerts,
            FleetMonitor fleet,
            Clients clients,
            UndeliverableEvents undeliverable,
            Interventions interventions) {
        this.alerts = alerts;
        this.fleet = fleet;
        this.clients = clients;
        this.undeliverable = undeliverable;
        this.interventions = interventions;
    }

    @GetMapping("/alerts")
    Views.Listing<Alert> alerts() {
        return new Views.Listing<>(alerts.firing());
    }

    @GetMapping("/summary")
    Views.FleetSummary summary() {
        FleetSnapshot survey = fleet.survey();
        return new Views.FleetSummary(
                survey.at(),
                fleet.isCurrent(),
                survey.totalDoubt(),
                survey.doubt(),
                survey.totalAttention(),
                survey.undeliverable());
    }

    @GetMapping("/interventions")
    Page<Intervention> interventions(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return interventions.list(cursor, Page.limit(limit, 20));
    }

    /** A client that has left the settings may still have some. */
    @GetMapping(UNDELIVERABLE)
    Page<UndeliverableEvents.Summary> undeliverable(
            @PathVariable String client, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        if (clients.find(client).isEmpty() && !fleet.survey().undeliverable().containsKey(client)) {
            throw Problem.notFound("client");
        }
        return undeliverable.list(client, cursor, Page.limit(limit, 20));
    }

    @PostMapping(UNDELIVERABLE + "/resend")
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Views.Resend.class)))
    Views.Resent resend(@PathVariable String client, HttpServletRequest request) throws IOException {
        Members body = Members.of(request);
        String eventId = body.word("event_id", 255);
        return new Views.Resent(interventions.resend(client, eventId, Bodies.audit(body, request)));
    }
}
