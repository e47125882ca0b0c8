package dev.payonce.operation;

import dev.payonce.machine.Agenda;
import dev.payonce.machine.Change;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Operation;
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
record Revision(StoredOperation row, Instant basedOn, Agenda agenda, List<Note> notes, List<Event> events) {

    Origin origin() {
        return row.origin();
    }

    Operation state() {
        return row.state();
    }

    boolean isCharge() {
        return row.id().kind() == Kind.CHARGE;
    }

    /** A timeline entry, with the webhook that caused it. */
    record Note(
            TimelineEntry entry,
            @Nullable String webhookId,
            @Nullable String webhookBody) {

        Note(TimelineEntry entry) {
            this(entry, null, null);
        }
    }

    /** An event, ready to send. */
    record Event(String id, String type, String body, boolean deliver) {

        private record Body(String id, String type, Instant timestamp, Resource data) {}

        static Event of(StoredOperation row, Change change, boolean deliver) {
            Kind kind = row.id().kind();
            String type = ((kind == Kind.CHARGE ? "payment" : kind.name()) + "." + change).toLowerCase(Locale.ROOT);
            var random = ThreadLocalRandom.current();
            // Unique, not secret. The time keeps it so even if two instances were to draw the same numbers.
            String id =
                    "evt_" + HexFormat.of().toHexDigits(row.updatedAt().toEpochMilli() << 16 | random.nextInt(1 << 16))
                            + HexFormat.of().toHexDigits(random.nextLong());
            return new Event(
                    id, type, Documents.publish(new Body(id, type, row.updatedAt(), Resource.of(row))), deliver);
        }
    }
}
