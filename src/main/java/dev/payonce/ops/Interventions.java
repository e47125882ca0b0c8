package dev.payonce.ops;

import dev.payonce.access.Clients;
import dev.payonce.event.UndeliverableEvents;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.ProviderControls;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/** Pauses and resumes providers, resends events, and keeps the record of who did and why. Errors are {@link Problem}s. */
@Component
public final class Interventions {

    private static final Logger LOG = LoggerFactory.getLogger(Interventions.class);

    private final InterventionRepository rows;
    private final Providers providers;
    private final ProviderControls controls;
    private final Clients clients;
    private final UndeliverableEvents undeliverable;
    private final Clock clock;

    Interventions(
            InterventionRepository rows,
            Providers providers,
            ProviderControls controls,
            Clients clients,
            UndeliverableEvents undeliverable,
            Clock clock) {
        this.rows = rows;
        this.providers = providers;
        this.controls = controls;
        this.clients = clients;
        this.undeliverable = undeliverable;
        this.clock = clock;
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
        keep(new Intervention(clock.instant(), audit.actor(), "resend", client, eventId, found, audit.reason()));
        return undeliverable.resend(client, eventId);
    }

    void uploaded(String provider, AuditContext audit) {
        keep(new Intervention(clock.instant(), audit.actor(), "upload", provider, null, null, audit.reason()));
    }

    /** Newest first. */
    public Page<Intervention> list(@Nullable String cursor, int limit) {
        var found = rows.findByIdLessThanOrderByIdDesc(Page.cursor(cursor, Long.MAX_VALUE), Limit.of(limit + 1));
        return Page.of(found, limit, row -> row.id).map(InterventionRow::read);
    }

    /** The record comes first, so that no provider is ever found paused by nobody. */
    private void setPaused(String name, boolean paused, AuditContext audit) {
        Provider provider = providers.find(name).orElseThrow(() -> Problem.notFound("provider"));
        String action = paused ? "pause" : "resume";
        keep(new Intervention(clock.instant(), audit.actor(), action, name, null, null, audit.reason()));
        controls.setPaused(provider, paused);
    }

    private void keep(Intervention done) {
        rows.save(new InterventionRow(done));
        LOG.info("Operator {} acted on {}: {}", done.actor(), done.subject(), done.action());
    }
}
