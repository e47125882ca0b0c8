package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.event.UndeliverableEvents;
import dev.payonce.monitoring.Alert;
import dev.payonce.monitoring.Alerts;
import dev.payonce.monitoring.Doubt;
import dev.payonce.monitoring.FleetMonitor;
import dev.payonce.monitoring.FleetSnapshot;
import dev.payonce.web.Page;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.security.Principal;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Alerts, the fleet's figures, and undeliverable events. */
@RestController
@RequestMapping("/v1/ops")
class OpsFleetController {

    private static final String UNDELIVERABLE = "/clients/{client}/undeliverable-events";

    private final Alerts alerts;
    private final FleetMonitor fleet;
    private final UndeliverableEvents undeliverable;
    private final Interventions interventions;

    /** {@code current} is false while the figures cannot be renewed. */
    record FleetSummary(
            Instant asOf,
            boolean current,
            Doubt inDoubt,
            Map<String, Doubt> inDoubtByProvider,
            long needAttention,
            Map<String, Long> undeliverableEventsByClient) {}

    record ResendRequest(
            @Schema(description = "Leave it out to resend all") @ValidText @Nullable
            String eventId,

            @ValidText(max = AuditContext.MAX_REASON, allowBlank = true) @Nullable
            String reason) {}

    record Resent(int queued) {}

    record DismissEventsRequest(
            @Schema(description = "Leave it out to dismiss all") @ValidText @Nullable
            String eventId,

            @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {}

    record DismissedEvents(int dismissed) {}

    OpsFleetController(
            Alerts alerts, FleetMonitor fleet, UndeliverableEvents undeliverable, Interventions interventions) {
        this.alerts = alerts;
        this.fleet = fleet;
        this.undeliverable = undeliverable;
        this.interventions = interventions;
    }

    @GetMapping("/alerts")
    @Operation(summary = "List the alerts now firing")
    Listing<Alert> listAlerts() {
        return new Listing<>(alerts.firing());
    }

    @GetMapping("/summary")
    @Operation(summary = "Count what is in doubt or needs attention")
    FleetSummary getSummary() {
        FleetSnapshot snapshot = fleet.survey();
        return new FleetSummary(
                snapshot.at(),
                fleet.isCurrent(),
                snapshot.totalDoubt(),
                snapshot.doubt(),
                snapshot.totalAttention(),
                snapshot.undeliverable());
    }

    /** A client that has left the settings may still have some. */
    @GetMapping(UNDELIVERABLE)
    @Operation(summary = "List the events that a client's endpoint never accepted")
    Page<UndeliverableEvents.Summary> listUndeliverableEvents(
            @PathVariable String client, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return undeliverable.list(undeliverable.requireClient(client), cursor, Page.limit(limit, 20));
    }

    @PostMapping(UNDELIVERABLE + "/resend")
    @Operation(summary = "Deliver one undeliverable event again, or all")
    Resent resendEvents(@PathVariable String client, @RequestBody ResendRequest body, Principal operator) {
        var audit = new AuditContext(operator.getName(), body.reason());
        return new Resent(interventions.resend(client, body.eventId(), audit));
    }

    @PostMapping(UNDELIVERABLE + "/dismiss")
    @Operation(summary = "Give up on one undeliverable event, or all", description = "They stay in the client's feed.")
    DismissedEvents dismissEvents(
            @PathVariable String client, @RequestBody DismissEventsRequest body, Principal operator) {
        var audit = new AuditContext(operator.getName(), body.reason());
        return new DismissedEvents(interventions.dismiss(client, body.eventId(), audit));
    }
}
