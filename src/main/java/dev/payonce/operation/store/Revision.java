package dev.payonce.operation.store;

import dev.payonce.event.NewEvent;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Schedule;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.timeline.TimelineEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One commit's worth of change to an operation: its new row, and the timeline entries and events that go with it.
 *
 * @param versionFloor the floor that was known when this was decided; a higher one means that a gap has been missed
 * @param attempts those that the payment leaves in this commit. Each becomes a row, unless it is one already
 * @param paymentVersion of an operator's new follow-up: the version that its payment must still have, if that matters
 */
public record Revision(
        Operation row,
        long versionFloor,
        Schedule schedule,
        List<Note> notes,
        List<NewEvent> events,
        List<Revision> attempts,
        @Nullable Long paymentVersion) {

    public Revision(Operation row, long versionFloor, Schedule schedule, List<Note> notes, List<NewEvent> events) {
        this(row, versionFloor, schedule, notes, events, List.of(), null);
    }

    Origin origin() {
        return row.origin();
    }

    OperationState state() {
        return row.state();
    }

    boolean isCharge() {
        return row.id().kind() == Kind.CHARGE;
    }

    /** It leaves no attempt, and has no operator's action, so it needs no rows in other tables than usual. */
    boolean isOrdinary() {
        return attempts.isEmpty() && notes.stream().noneMatch(Note::isByOperator);
    }

    /** A timeline entry, with the webhook that caused it. */
    public record Note(
            TimelineEntry entry,
            @Nullable String webhookId,
            @Nullable String webhookBody) {

        public Note(TimelineEntry entry) {
            this(entry, null, null);
        }

        /** For an erased operation. An operator's reason stays: it accounts for what they do now. */
        public Note withoutProvidersText() {
            return new Note(
                    entry.source() == TimelineEntry.Source.OPERATOR ? entry : entry.withoutQuotedText(),
                    webhookId,
                    null);
        }

        boolean isByOperator() {
            return entry.source() == TimelineEntry.Source.OPERATOR;
        }
    }
}
