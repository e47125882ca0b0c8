package dev.payonce.operation.store;

import dev.payonce.database.Columns;
import dev.payonce.operation.Operation;
import dev.payonce.timeline.TimelineEntries;
import dev.payonce.timeline.TimelineEntry;
import org.jspecify.annotations.Nullable;

/** Copies operators' timeline entries to the audit log, in the commit that makes them. */
final class AuditRows {

    /** A part of the statement that writes the operation, which it calls {@code changed}. */
    static final String INSERT = """
            insert into intervention (at, actor, action, subject, payment_id, detail, reason)
            select a.at, a.actor, a.action, a.subject, a.payment_id, a.detail, a.reason from changed, %s a""";

    private static final Columns<Action> COLUMNS = new Columns<Action>()
            .add("at", "timestamptz", a -> a.row().updatedAt())
            .add("actor", "text", a -> a.entry().actor())
            .add("action", "text", a -> a.entry().action())
            .add("subject", "text", a -> a.row().id())
            .add("payment_id", "text", a -> a.row().origin().paymentId())
            .add("detail", "text", Action::detail)
            .add("reason", "text", a -> a.entry().note());

    record Action(Operation row, TimelineEntry entry) {

        @Nullable
        String detail() {
            if (TimelineEntries.isRequest(entry)) {
                return row.state().terms().amount().toString();
            }
            return "resolve".equals(entry.action()) ? "as " + entry.status() : null;
        }
    }

    private AuditRows() {}

    static Columns.Rows<Action> of(Revision revision) {
        return COLUMNS.of(revision.notes().stream()
                .filter(Revision.Note::isByOperator)
                .map(note -> new Action(revision.row(), note.entry()))
                .toList());
    }
}
