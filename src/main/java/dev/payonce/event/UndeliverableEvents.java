package dev.payonce.event;

import dev.payonce.access.Clients;
import dev.payonce.web.Page;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/**
 * Events that three days of tries did not deliver. They are kept until an operator has them sent again. A client may be
 * given by any name that it has had.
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

    /** Oldest first. */
    public Page<Summary> list(String client, @Nullable String cursor, int limit) {
        return Page.of(
                        events.undeliverable(clients.storedName(client), Page.cursor(cursor, 0), Limit.of(limit + 1)),
                        limit,
                        row -> row.seq)
                .map(row -> new Summary(row.id, row.client, row.type, row.createdAt, row.attempts, row.lastError));
    }

    /** How many {@link #resend} would queue now. */
    public int count(String client, @Nullable String eventId) {
        return events.countUndeliverableOf(clients.storedName(client), eventId);
    }

    /** Starts delivery over for one event, or with no id for all of the client's. Returns how many. */
    public int resend(String client, @Nullable String eventId) {
        int total = 0;
        for (int queued = BATCH; queued == BATCH; total += queued) {
            queued = events.requeue(clients.storedName(client), eventId, BATCH).size();
        }
        return total;
    }
}
