package dev.payonce.operation.store;

import dev.payonce.background.Background;
import dev.payonce.database.Columns;
import dev.payonce.database.GroupCommit;
import dev.payonce.database.RowsStatement;
import dev.payonce.database.Text;
import dev.payonce.event.NewEvent;
import dev.payonce.event.Outbox;
import dev.payonce.machine.Card;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.ProviderToken;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

/**
 * Operations in PostgreSQL. Every write is a single statement, so no instance ever holds a lock between two round trips, and
 * charges that are written at the same time share one.
 */
@Component
final class PostgresOperationStore implements OperationStore {

    static final int MAX_PROVIDER_ID = 255;

    private static final Duration PATIENCE = Duration.ofSeconds(4);
    private static final String CHECK_VIOLATION = "23514";

    /** The same as {@code version_floor()}, which costs more, and is only called to throw. */
    private static final String VERSION_FLOOR = "coalesce((select floor from reviewed_history), version_floor())";

    /** A follow-up copies its payment's request as it is stored, with any members that this release does not know. */
    static final String NEW_ROWS = """
            insert into operation (id, erased, kind, client, idempotency_key, trace, order_id, shares_order, payment_id, takes_rest,
                charge_provider_id, amount, currency, route, manual_capture, created_at, expires_at, version, updated_at,
                status, progress, provider, lane, send_at, recover_at, timer_at, leaves_rest, reason, metadata, origin,
                request_format, payment_details, saved_method, saved_method_id, multiple_captures, withdrawal, routing,
                api_key_id, api_key_name, request)
            select id, erased, kind, client, idempotency_key, trace, order_id, shares_order, payment_id, takes_rest,
                charge_provider_id, amount, currency, route, manual_capture, created_at, expires_at, version, updated_at,
                status, progress, provider, lane, send_at, recover_at, timer_at, leaves_rest, reason, metadata, origin,
                request_format, payment_details, saved_method, saved_method_id, multiple_captures, withdrawal, routing,
                api_key_id, api_key_name,
                case when n.payment_id is null then n.request
                    else coalesce((select p.request from operation p where p.id = n.payment_id), n.request) end
            from %s n
            where n.known_floor >=\s""" + VERSION_FLOOR + " and " + LockWaits.BRIEFLY + """

                -- The unique index does not see live payments that share their order.
                and (n.order_id is null or n.shares_order or (select true from operation o
                    where o.order_id = n.order_id and o.client = n.client and o.live limit 1) is null)""";

    /** A failover can bring a version number round again, so the row that is replaced is known by its time too. */
    private static final Columns<Part<Update>> CHANGES = new Columns<Part<Update>>()
            .add("n", "integer", Part::n)
            .add("id", "uuid", p -> p.row().id().value())
            .add("old_version", "bigint", p -> p.value().basedOn().version())
            .add("old_at", "timestamptz", p -> p.value().basedOn().updatedAt())
            .add("known_floor", "bigint", p -> p.value().next().versionFloor())
            .add("version", "bigint", p -> p.row().version())
            .add("at", "timestamptz", p -> p.row().updatedAt())
            .add("progress", "json", p -> StoredJson.progressOf(p.row()))
            .add("status", "text", p -> p.row().status())
            .add("stands", "boolean", p -> p.row().state().inEffect())
            .add("reserved", "boolean", p -> p.row().state().isReserved())
            .add("provider", "text", p -> p.row().state().provider())
            .add("provider_id", "text", p -> Text.fit(p.row().state().providerId(), MAX_PROVIDER_ID))
            .add("attention", "text", p -> p.row().state().attention())
            .add(
                    "keeps_details",
                    "boolean",
                    p -> p.row().state().mayBeSentAfter(p.row().updatedAt()))
            .add("saves", "jsonb", p -> StoredJson.writeNullable(NewMethod.of(p.row())))
            .add("bars", "text", p -> p.row().barredToken())
            .add("lane", "text", p -> p.value().next().schedule().lane())
            .add("send_at", "timestamptz", p -> p.value().next().schedule().sendAt())
            .add("recover_at", "timestamptz", p -> p.value().next().schedule().recoverAt())
            .add("timer_at", "timestamptz", p -> p.value().next().schedule().timerAt());

    private static final Columns<Part<Revision.Note>> NOTES = new Columns<Part<Revision.Note>>()
            .add("n", "integer", Part::n)
            .add("entry", "json", p -> StoredJson.write(p.value().entry()))
            .add("webhook_id", "text", p -> p.value().webhookId())
            .add("webhook_body", "text", p -> p.value().webhookBody());

    /** With a plain join to {@code changed}, PostgreSQL would parse all the notes and events again for each row. */
    private static final String UPDATE = """
            with changed as (
                update operation o
                set version = u.version, updated_at = u.at, progress = u.progress, status = u.status, stands = u.stands,
                    reserved = u.reserved, live = o.live and u.status <> 'FAILED' and (o.amount > 0 or u.status <> 'SUCCEEDED'),
                    payment_details = case when u.keeps_details then o.payment_details end, saves = u.saves, bars = u.bars,
                    provider = u.provider,
                    provider_id = u.provider_id, attention = u.attention, lane = u.lane, send_at = u.send_at,
                    recover_at = u.recover_at, timer_at = u.timer_at, leased_until = null
                from %%s u
                where o.id = u.id and o.version = u.old_version and o.updated_at = u.old_at
                    and u.known_floor >= %s and %s
                returning u.n, u.at, o.seq),
            noted as (
                insert into timeline (operation_seq, at, entry, webhook_id, webhook_body)
                select c.seq, c.at, t.entry, t.webhook_id, t.webhook_body
                from %%s t, lateral (select * from changed where n = t.n limit 1) c),
            told as (%s)""".formatted(
                    VERSION_FLOOR,
                    LockWaits.BRIEFLY,
                    Outbox.insertFrom("%s e, lateral (select from changed where n = e.n limit 1) c"));

    private final Operations operations;
    private final TimelineRepository timeline;
    private final Columns<Part<NewEvent>> eventColumns;
    private final RowsStatement insert;
    private final OperatorInsert operatorInsert;
    private final RowsStatement update;
    private final RowsStatement fullUpdate;
    private final GroupCommit<Revision, Optional<Long>> inserts;
    private final GroupCommit<Update, Boolean> updates;

    PostgresOperationStore(
            JdbcTemplate jdbc,
            Operations operations,
            TimelineRepository timeline,
            Outbox outbox,
            Background background) {
        this.operations = operations;
        this.timeline = timeline;
        this.eventColumns = outbox.columns(new Columns<Part<NewEvent>>().add("n", "integer", Part::n), Part::value);
        this.insert = new RowsStatement(jdbc, NEW_ROWS + " on conflict do nothing returning id, seq");
        this.operatorInsert = new OperatorInsert(jdbc);
        this.update = new RowsStatement(jdbc, UPDATE + " select n from changed");
        this.fullUpdate = new RowsStatement(
                jdbc,
                UPDATE + ", kept as (" + AttemptRows.INSERT + "), audited as (" + AuditRows.INSERT
                        + ") select n from changed");
        this.inserts = new GroupCommit<>(this::insertAll, background::run, PATIENCE);
        this.updates = new GroupCommit<>(this::updateAll, background::run, PATIENCE);
    }

    @Override
    public Optional<Operation> insert(Revision first) {
        try {
            Supplier<Optional<Long>> byOperator = () -> operatorInsert.run(first);
            Optional<Long> seq = first.notes().isEmpty()
                    ? write(first, first.isCharge(), inserts, this::insertAll)
                    : LockWaits.retrying(byOperator, byOperator);
            return seq.map(first.row()::numbered);
        } catch (DataIntegrityViolationException e) {
            if (!first.isCharge()
                    && e.getMostSpecificCause() instanceof SQLException sql
                    && CHECK_VIOLATION.equals(sql.getSQLState())) {
                return Optional.empty();
            }
            throw e;
        }
    }

    @Override
    public boolean update(Operation basedOn, Revision next) {
        return write(new Update(basedOn, next), next.isCharge() && next.isOrdinary(), updates, this::updateAll);
    }

    @Override
    public Optional<Operation> find(OperationId id) {
        return operations.find(id);
    }

    @Override
    public boolean hasWebhook(Operation row, String webhookId) {
        return timeline.existsByOperationSeqAndWebhookId(row.seq(), webhookId);
    }

    /**
     * Only charges share a commit. The other kinds also lock their payment's row, which in a group could deadlock. A payment
     * that leaves an attempt, or that an operator acts on, is rare, and has a statement of its own.
     */
    private static <T, R> R write(
            T item, boolean shares, GroupCommit<T, R> group, Function<List<T>, List<R>> statement) {
        Supplier<R> alone = () -> statement.apply(List.of(item)).get(0);
        return LockWaits.retrying(shares ? () -> group.write(item) : alone, alone);
    }

    private List<Optional<Long>> insertAll(List<Revision> revisions) {
        // Of several with the same key only the first is offered, so that it is known whose row was stored. They go in
        // the order of their ids, in which all instances lock.
        var firsts = new TreeMap<UUID, Revision>();
        revisions.forEach(revision -> firsts.putIfAbsent(revision.row().id().value(), revision));
        var stored = new HashMap<UUID, Long>();
        insert.query(
                        (row, n) -> Map.entry(row.getObject(1, UUID.class), row.getLong(2)),
                        NewRows.COLUMNS.of(List.copyOf(firsts.values())))
                .forEach(row -> stored.put(row.getKey(), row.getValue()));
        return revisions.stream()
                .map(revision ->
                        Optional.ofNullable(stored.remove(revision.row().id().value())))
                .toList();
    }

    private List<Boolean> updateAll(List<Update> changes) {
        var rows = new ArrayList<Part<Update>>();
        var notes = new ArrayList<Part<Revision.Note>>();
        var events = new ArrayList<Part<NewEvent>>();
        for (Update change : changes) {
            int n = rows.size();
            Revision revision = change.next();
            rows.add(new Part<>(n, revision.row(), change));
            revision.notes().forEach(note -> notes.add(new Part<>(n, revision.row(), note)));
            revision.events().forEach(event -> events.add(new Part<>(n, revision.row(), event)));
        }
        rows.sort(Comparator.comparing(part -> part.row().id().value()));
        var changed = new ArrayList<>(Collections.nCopies(rows.size(), false));
        Revision first = changes.get(0).next();
        RowMapper<Integer> number = (row, n) -> row.getInt(1);
        List<Integer> written = first.isOrdinary()
                ? update.query(number, CHANGES.of(rows), NOTES.of(notes), eventColumns.of(events))
                : fullUpdate.query(
                        number,
                        CHANGES.of(rows),
                        NOTES.of(notes),
                        eventColumns.of(events),
                        AttemptRows.COLUMNS.of(first.attempts()),
                        AuditRows.of(first));
        written.forEach(n -> changed.set(n, true));
        return changed;
    }

    private record Update(Operation basedOn, Revision next) {}

    /** The column {@code saves}, from which a trigger makes a saved method. */
    private record NewMethod(
            ProviderToken token,
            @Nullable String shopperId,
            @Nullable Card card) {

        static @Nullable NewMethod of(Operation row) {
            ProviderToken token = row.savedToken();
            return token == null
                    ? null
                    : new NewMethod(
                            token, row.origin().request().checkoutOrNone().shopperId(), row.card());
        }
    }

    /** Something of the nth revision in a group. */
    private record Part<T>(int n, Operation row, T value) {}
}
