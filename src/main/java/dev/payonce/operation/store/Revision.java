package dev.payonce.operation.store;

import dev.payonce.machine.EventKind;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Schedule;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.resource.Resource;
import dev.payonce.timeline.TimelineEntry;
import dev.payonce.web.ApiJson;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * One commit's worth of change to an operation: its new row, and the timeline entries and events that go with it.
 *
 * @param basedOn when the row that it replaces was written; a failover can bring a version number round again
 */
public record Revision(Operation row, Instant basedOn, Schedule agenda, List<Note> notes, List<Event> events) {

    Origin origin() {
        return row.origin();
    }

    OperationState state() {
        return row.state();
    }

    boolean isCharge() {
        return row.id().kind() == Kind.CHARGE;
    }

    /** A timeline entry, with the webhook that caused it. */
    public record Note(
            TimelineEntry entry,
            @Nullable String webhookId,
            @Nullable String webhookBody) {

        public Note(TimelineEntry entry) {
            this(entry, null, null);
        }
    }

    /** An event, ready to send. */
    public record Event(String id, String type, String body, boolean deliver) {

        private record Body(String id, String type, Instant timestamp, Resource data) {}

        public static Event of(Operation row, EventKind change, boolean deliver) {
            Kind kind = row.id().kind();
            String type = ((kind == Kind.CHARGE ? "payment" : kind.name()) + "." + change).toLowerCase(Locale.ROOT);
            var random = ThreadLocalRandom.current();
            // Unique, not secret. The time keeps it so even if two instances were to draw the same numbers.
            String id =
                    "evt_" + HexFormat.of().toHexDigits(row.updatedAt().toEpochMilli() << 16 | random.nextInt(1 << 16))
                            + HexFormat.of().toHexDigits(random.nextLong());
            return new Event(id, type, ApiJson.write(new Body(id, type, row.updatedAt(), Resource.of(row))), deliver);
        }
    }
}
