package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.event.UndeliverableEvents;
import dev.payonce.monitoring.Alerts;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.ProviderControls;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Pauses and resumes providers, and resends or dismisses events. Errors are {@link Problem}s. */
@Component
public final class Interventions {

    private final AuditLog log;
    private final Providers providers;
    private final ProviderControls controls;
    private final Alerts alerts;
    private final UndeliverableEvents undeliverable;

    Interventions(
            AuditLog log,
            Providers providers,
            ProviderControls controls,
            Alerts alerts,
            UndeliverableEvents undeliverable) {
        this.log = log;
        this.providers = providers;
        this.controls = controls;
        this.alerts = alerts;
        this.undeliverable = undeliverable;
    }

    /** Stops new charges on every instance. */
    public void pause(String provider, AuditContext audit) {
        setPaused(provider, true, audit);
    }

    public void resume(String provider, AuditContext audit) {
        setPaused(provider, false, audit);
    }

    /** Starts delivery over for one undeliverable event, or with no id for all of the client's. Returns how many. */
    public int resend(String client, @Nullable String eventId, AuditContext audit) {
        if (!undeliverable.hasWebhook(undeliverable.requireClient(client))) {
            throw Problem.notAllowed(
                    "The client " + client + " has no webhook to send events to. They can be dismissed.");
        }
        recordOnEvents("resend", client, eventId, audit);
        return undeliverable.resend(client, eventId);
    }

    /**
     * Dismisses one undeliverable event, or with no id all of the client's. If the client has no webhook any more, that
     * includes those still queued for it. Returns how many.
     */
    public int dismiss(String client, @Nullable String eventId, AuditContext audit) {
        audit.requiredReason();
        if (!undeliverable.hasWebhook(undeliverable.requireClient(client)) && eventId == null) {
            undeliverable.giveUpOnQueued(client);
        }
        recordOnEvents("dismiss_events", client, eventId, audit);
        return undeliverable.dismiss(client, eventId);
    }

    /** The record comes first: an action that breaks off has still changed some. */
    private void recordOnEvents(String action, String client, @Nullable String eventId, AuditContext audit) {
        int found = undeliverable.count(client, eventId);
        if (found == 0 && eventId != null) {
            throw Problem.notFound("undeliverable event");
        }
        log.recordOnEvents(audit, action, client, eventId, found);
    }

    /** The record comes first, so that no provider is ever found paused by nobody. */
    private void setPaused(String name, boolean paused, AuditContext audit) {
        Provider provider = providers.find(name).orElseThrow(() -> Problem.notFound("provider"));
        log.record(audit, paused ? "pause" : "resume", name, null);
        controls.setPaused(provider, paused);
        alerts.pausesChanged();
    }
}
