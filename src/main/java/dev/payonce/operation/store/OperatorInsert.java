package dev.payonce.operation.store;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores an operator's refund, capture or cancellation in one statement with its timeline entry and its audit record. */
final class OperatorInsert {

    /** Each follow-up raises its payment's version under that row's lock, so of two that race the second is refused. */
    private static final String STATEMENT = """
            with changed as (%s
                and exists (select from operation p, %%s asked
                    where p.id = n.payment_id and p.version = coalesce(asked.version, p.version) for no key update of p)
                on conflict do nothing
                returning seq, updated_at),
            noted as (
                insert into timeline (operation_seq, at, entry) select c.seq, c.updated_at, t.entry from changed c, %%s t),
            audited as (%s)
            select seq from changed""".formatted(PostgresOperationStore.NEW_ROWS, AuditRows.INSERT);

    private static final Columns<Revision> ASKED =
            new Columns<Revision>().add("version", "bigint", Revision::paymentVersion);
    private static final Columns<Revision.Note> NOTES =
            new Columns<Revision.Note>().add("entry", "json", note -> StoredJson.write(note.entry()));

    private final RowsStatement statement;

    OperatorInsert(JdbcTemplate jdbc) {
        this.statement = new RowsStatement(jdbc, STATEMENT);
    }

    /** Returns its {@code seq}, unless it was refused. */
    Optional<Long> run(Revision first) {
        List<Revision> row = List.of(first);
        return statement
                .query(
                        (found, n) -> found.getLong(1),
                        NewRows.COLUMNS.of(row),
                        ASKED.of(row),
                        NOTES.of(first.notes()),
                        AuditRows.of(first))
                .stream()
                .findAny();
    }
}
