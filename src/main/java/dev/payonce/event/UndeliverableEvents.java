package dev.payonce.event;

import dev.payonce.access.Clients;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/**
 * Events that three days of tries did not deliver. They wait for an operator to have them sent again, or to dismiss
 * them. A client may be given by any name that it has had, also after it has left the settings.
 */
@Component
public final class UndeliverableEvents {

    private static final int BATCH = 1000;

    private final EventRepository events;
    private final Clients clients;

    /** One such event. */
    public record Summary(
            String id,
            String client,
            String type,
            Instant createdAt,
            int attempts,
            @Nullable String lastError) {}

    /** How many a client has. */
    public record Count(String client, long events) {}

    UndeliverableEvents(EventRepository events, Clients clients) {
        this.events = events;
        this.clients = clients;
    }

    public List<Count> counts() {
        return events.countUndeliverable();
    }

    /** The name in the client's rows. Throws a 404 unless it is in the settings, or has left events behind. */
    public String requireClient(String name) {
        String stored = clients.storedName(name);
        if (clients.find(name).isEmpty() && !events.existsByClient(stored)) {
            throw Problem.notFound("client");
        }
        return stored;
    }

    public boolean hasWebhook(String client) {
        return clients.find(client).filter(found -> found.webhook() != null).isPresent();
    }

    /** Oldest first. */
    public Page<Summary> list(String client, @Nullable String cursor, int limit) {
        return Page.of(
                        events.undeliverable(clients.storedName(client), Page.cursor(cursor, 0), Limit.of(limit + 1)),
                        limit,
                        row -> row.seq)
                .map(row -> new Summary(row.id, row.client, row.type, row.createdAt, row.attempts, row.lastError));
    }

    /** How many {@link #resend} or {@link #dismiss} would take now. */
    public int count(String client, @Nullable String eventId) {
        return events.countUndeliverableOf(clients.storedName(client), eventId);
    }

    /** Starts delivery over for one event, or with no id for all of the client's. Returns how many. */
    public int resend(String client, @Nullable String eventId) {
        return inBatches(() -> events.requeue(clients.storedName(client), eventId, BATCH));
    }

    /** Gives up on one event for good, or with no id on all of the client's. They stay in its feed. Returns how many. */
    public int dismiss(String client, @Nullable String eventId) {
        return inBatches(() -> events.dismiss(clients.storedName(client), eventId, BATCH));
    }

    /** Makes those that are still queued undeliverable now, and not one by one over the next three days. */
    public void giveUpOnQueued(String client) {
        inBatches(() -> events.giveUpOnQueued(clients.storedName(client), BATCH));
    }

    private static int inBatches(Supplier<List<Long>> batch) {
        int total = 0;
        for (int changed = BATCH; changed == BATCH; total += changed) {
            changed = batch.get().size();
        }
        return total;
    }
}
