package dev.payonce.operation.store;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import dev.payonce.operation.Operation;
import dev.payonce.timeline.TimelineEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The only writes that change what an operation asked for, or its timeline. They belong in one transaction. */
@Component
public final class OperationErasure {

    private static final Columns<Operation> ROWS = new Columns<Operation>()
            .add("id", "uuid", row -> row.id().value())
            .add("version", "bigint", Operation::version)
            .add("at", "timestamptz", Operation::updatedAt)
            .add("request", "json", row -> StoredJson.write(row.origin().request()))
            .add("progress", "json", StoredJson::progressOf)
            .add("reason", "text", row -> row.origin().followUp().reason())
            .add("erased", "json", row -> StoredJson.writeNullable(row.origin().erased()));

    private static final String REPLACE_ROWS = """
            update operation o
            set version = e.version, updated_at = e.at, request = e.request, progress = e.progress, reason = e.reason,
                erased = e.erased, metadata = null, payment_details = null, saved_method = null, saved_method_id = null,
                saves = null, bars = null
            from %s e where o.id = e.id""";

    private static final Columns<Entry> ENTRIES = new Columns<Entry>()
            .add("operation_seq", "bigint", Entry::operationSeq)
            .add("id", "bigint", Entry::id)
            .add("entry", "json", entry -> StoredJson.write(entry.entry().withoutQuotedText()));

    private static final String REPLACE_ENTRIES = """
            update timeline t set entry = e.entry, webhook_body = null
            from %s e where t.operation_seq = e.operation_seq and t.id = e.id""";

    private final JdbcClient jdbc;
    private final RowsStatement replaceRows;
    private final RowsStatement replaceEntries;

    private record Entry(long operationSeq, long id, TimelineEntry entry, boolean hasBody) {}

    OperationErasure(JdbcClient jdbc, JdbcTemplate template) {
        this.jdbc = jdbc;
        this.replaceRows = new RowsStatement(template, REPLACE_ROWS);
        this.replaceEntries = new RowsStatement(template, REPLACE_ENTRIES);
    }

    /** The payment, and then all its other rows. While it is locked none can be added. Empty if a failover has lost it. */
    public List<Operation> lock(UUID payment) {
        var rows = new ArrayList<Operation>();
        for (String column : List.of("id", "payment_id")) {
            rows.addAll(jdbc.sql("select * from operation where " + column + " = ? for no key update")
                    .param(payment)
                    .query(Operations.ROW)
                    .list());
        }
        return rows;
    }

    /** Replaces locked rows with these erased ones. */
    public void replace(List<Operation> erased) {
        if (!erased.isEmpty()) {
            replaceRows.update(ROWS.of(erased));
        }
    }

    public void eraseTimelines(List<Operation> rows) {
        List<Entry> entries = jdbc
                .sql(
                        "select operation_seq, id, entry, webhook_body is not null from timeline where operation_seq = any(?)")
                .param(rows.stream().mapToLong(Operation::seq).toArray())
                .query((row, n) -> new Entry(
                        row.getLong(1),
                        row.getLong(2),
                        StoredJson.read(row.getString(3), TimelineEntry.class),
                        row.getBoolean(4)))
                .list()
                .stream()
                .filter(one -> one.hasBody() || !one.entry().equals(one.entry().withoutQuotedText()))
                .toList();
        if (!entries.isEmpty()) {
            replaceEntries.update(ENTRIES.of(entries));
        }
    }
}
