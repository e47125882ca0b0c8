package dev.payonce.dispute;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import dev.payonce.event.NewEvent;
import dev.payonce.event.Outbox;
import dev.payonce.operation.OperationId;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Disputes in PostgreSQL. A write is one statement with its event, so a frozen instance holds no lock on the payment. */
@Component
final class DisputeStore {

    /**
     * A new dispute, or the next version of one.
     *
     * @param basedOn the version that it replaces; 0 for a new dispute
     * @param versionFloor the floor that was known when this was decided
     * @param counted against its payment
     */
    record Change(DisputeRow row, long basedOn, long versionFloor, long counted) {

        DisputeState state() {
            return row.state();
        }
    }

    private static final Columns<Change> COLUMNS = new Columns<Change>()
            .add("based_on", "bigint", Change::basedOn)
            .add("known_floor", "bigint", Change::versionFloor)
            .add("id", "uuid", c -> c.row().id())
            .add("client", "text", c -> c.row().client())
            .add("payment_id", "uuid", c -> c.row().payment().value())
            .add("number", "integer", c -> c.row().number())
            .add("provider", "text", c -> c.row().provider())
            .add("created_at", "timestamptz", c -> c.row().createdAt())
            .add("provider_id", "text", c -> c.state().providerId())
            .add("unnamed", "boolean", c -> c.state().isUnnamed())
            .add("rank", "bigint", c -> c.state().rank())
            .add("status", "text", c -> c.state().status())
            .add("amount", "bigint", c -> c.state().amount().minor())
            .add("currency", "text", c -> c.state().amount().code())
            .add("counted", "bigint", Change::counted)
            .add("reason", "text", c -> c.state().reason())
            .add("deadline", "timestamptz", c -> c.state().deadline())
            .add("deadline_set_at", "timestamptz", c -> c.state().deadlineSetAt())
            .add("answered_at", "timestamptz", c -> c.state().answeredAt())
            .add("respond_by", "timestamptz", c -> c.state().respondBy())
            .add("version", "bigint", c -> c.row().version())
            .add("updated_at", "timestamptz", c -> c.row().updatedAt());

    private static final String FIXED = "id, client, payment_id, number, provider, created_at";
    private static final String CHANGING = """
            provider_id, unnamed, rank, status, amount, currency, counted, reason, deadline, deadline_set_at, answered_at,
            respond_by, version, updated_at""";

    private static final String WRITE = """
            with n as (select * from %%s c where known_floor >= (select version_floor())),
            added as (
                insert into dispute (%1$s, %2$s) select %1$s, %2$s from n where based_on = 0
                on conflict do nothing returning id),
            changed as (
                update dispute d set (%2$s) = (select %2$s from n)
                where (d.id, d.version) = (select id, based_on from n) returning id),
            written as (table added union all table changed),
            told as (%3$s)
            table written""".formatted(FIXED, CHANGING, Outbox.insertFrom("%s e, written"));

    private final JdbcClient jdbc;
    private final RowsStatement write;
    private final Columns<NewEvent> eventColumns;

    DisputeStore(JdbcClient jdbc, JdbcTemplate template, Outbox outbox) {
        this.jdbc = jdbc;
        this.write = new RowsStatement(template, WRITE);
        this.eventColumns = outbox.columns(new Columns<NewEvent>(), event -> event);
    }

    /** Newest first. */
    List<DisputeRow> of(OperationId payment) {
        return jdbc.sql("select * from dispute where payment_id = ? order by number desc")
                .param(payment.value())
                .query((row, n) -> DisputeRow.read(row))
                .list();
    }

    /** Only ever raises it: reports come in any order, and an attempt keeps none to tell which is the latest. */
    void markDisputed(OperationId attempt) {
        jdbc.sql("""
                        update operation set disputed = amount, version = version + 1, updated_at = greatest(updated_at, now()),
                            refund_reserved = refund_reserved -- fires lift_version()
                        where id = ? and kind = 'ATTEMPT' and disputed = 0""").param(attempt.value()).update();
    }

    /** False, with nothing written, if another write or a gap came first. */
    boolean write(Change change, List<NewEvent> events) {
        return !write.query((row, n) -> n, COLUMNS.of(List.of(change)), eventColumns.of(events))
                .isEmpty();
    }
}
