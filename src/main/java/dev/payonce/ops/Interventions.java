package dev.payonce.ops;

import dev.payonce.access.Clients;
import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.event.UndeliverableEvents;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.ProviderControls;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Pauses and resumes providers, and resends events. Errors are {@link Problem}s. */
@Component
public final class Interventions {

    private final AuditLog log;
    private final Providers providers;
    private final ProviderControls controls;
    private final Clients clients;
    private final UndeliverableEvents undeliverable;

    Interventions(
            AuditLog log,
            Providers providers,
            ProviderControls controls,
            Clients clients,
            UndeliverableEvents undeliverable) {
        this.log = log;
        this.providers = providers;
        this.controls = controls;
        this.clients = clients;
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
        if (clients.find(client).orElseThrow(() -> Problem.notFound("client")).webhook() == null) {
            throw Problem.notAllowed("The client " + client + " has no webhook to send events to.");
        }
        int found = undeliverable.count(client, eventId);
        if (found == 0 && eventId != null) {
            throw Problem.notFound("undeliverable event");
        }
        // The record comes first: a resend that breaks off has still queued some.
        log.recordOnEvents(audit, "resend", client, eventId, found);
        return undeliverable.resend(client, eventId);
    }

    /** The record comes first, so that no provider is ever found paused by nobody. */
    private void setPaused(String name, boolean paused, AuditContext audit) {
        Provider provider = providers.find(name).orElseThrow(() -> Problem.notFound("provider"));
        log.record(audit, paused ? "pause" : "resume", name, null);
        controls.setPaused(provider, paused);
    }
}
