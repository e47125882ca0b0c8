package dev.payonce.operation.store;

import dev.payonce.background.Background;
import dev.payonce.database.Columns;
import dev.payonce.database.GroupCommit;
import dev.payonce.database.RowsStatement;
import dev.payonce.database.Text;
import dev.payonce.operation.Operation;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Writes operations. Every write is a single statement, so no instance ever holds a lock between two round trips, and
 * charges that are written at the same time share one.
 */
@Component
public final class OperationWriter {

    static final int MAX_PROVIDER_ID = 255;

    private static final String CHECK_VIOLATION = "23514";

    private static final Columns<Revision> NEW_ROWS = new Columns<Revision>()
            .add("id", "uuid", r -> r.origin().id().value())
            .add("kind", "text", r -> r.origin().id().kind())
            .add("client", "text", r -> r.origin().client())
            .add("idempotency_key", "text", r -> r.origin().idempotencyKey())
            .add("request", "json", r -> StoredJson.write(r.origin().request()))
            .add("trace", "text", r -> r.origin().trace())
            .add("order_id", "text", r -> r.isCharge() ? r.origin().request().orderId() : null)
            .add("shares_order", "boolean", r -> r.origin().request().sharesOrder())
            .add(
                    "payment_id",
                    "uuid",
                    r -> r.isCharge() ? null : r.origin().paymentId().value())
            .add("takes_rest", "boolean", r -> r.origin().takesRest())
            .add("charge_provider_id", "text", r -> Text.fit(r.origin().chargeProviderId(), MAX_PROVIDER_ID))
            .add("amount", "bigint", r -> r.state().terms().amount().minor())
            .add("currency", "text", r -> r.state().terms().amount().code())
            .add("route", "text", r -> String.join(" ", r.state().terms().route()))
            .add("manual_capture", "boolean", r -> r.state().terms().manualCapture())
            .add("created_at", "timestamptz", r -> r.state().terms().createdAt())
            .add("expires_at", "timestamptz", r -> r.state().terms().expiresAt())
            .add("progress", "json", r -> StoredJson.write(r.state()))
            .add("provider", "text", r -> r.state().provider())
            .add("lane", "text", r -> r.agenda().lane())
            .add("send_at", "timestamptz", r -> r.agenda().sendAt())
            .add("timer_at", "timestamptz", r -> r.agenda().timerAt());

    private static final String INSERT = "insert into operation (" + NEW_ROWS.names() + ", status, updated_at)" + """
             select n.*, 'PENDING', n.created_at from %s n
            -- The unique index does not see live payments that share their order.
            where n.order_id is null or n.shares_order or (select true from operation o
                where o.order_id = n.order_id and o.client = n.client and o.live limit 1) is null
            on conflict do nothing
            returning id, seq""";

    private static final Columns<Part<Revision>> CHANGES = new Columns<Part<Revision>>()
            .add("n", "integer", Part::n)
            .add("id", "uuid", p -> p.row().id().value())
            .add("version", "bigint", p -> p.row().version())
            .add("based_on", "timestamptz", p -> p.value().basedOn())
            .add("at", "timestamptz", p -> p.row().updatedAt())
            .add("progress", "json", p -> StoredJson.write(p.row().state()))
            .add("status", "text", p -> p.row().status())
            .add("stands", "boolean", p -> p.row().state().inEffect())
            .add("provider", "text", p -> p.row().state().provider())
            .add("provider_id", "text", p -> Text.fit(p.row().state().providerId(), MAX_PROVIDER_ID))
            .add("attention", "text", p -> p.row().state().attention())
            .add("lane", "text", p -> p.value().agenda().lane())
            .add("send_at", "timestamptz", p -> p.value().agenda().sendAt())
            .add("recover_at", "timestamptz", p -> p.value().agenda().recoverAt())
            .add("timer_at", "timestamptz", p -> p.value().agenda().timerAt());

    private static final Columns<Part<Revision.Note>> NOTES = new Columns<Part<Revision.Note>>()
            .add("n", "integer", Part::n)
            .add("entry", "json", p -> StoredJson.write(p.value().entry()))
            .add("webhook_id", "text", p -> p.value().webhookId())
            .add("webhook_body", "text", p -> p.value().webhookBody());

    private static final Columns<Part<Revision.Event>> EVENTS = new Columns<Part<Revision.Event>>()
            .add("n", "integer", Part::n)
            .add("id", "text", p -> p.value().id())
            .add("type", "text", p -> p.value().type())
            .add("body", "text", p -> p.value().body())
            .add("deliver", "boolean", p -> p.value().deliver());

    /** With a plain join to {@code changed}, PostgreSQL would parse all the notes and events again for each row. */
    private static final String UPDATE = """
            with changed as (
                update operation o
                set version = u.version, updated_at = u.at, progress = u.progress, status = u.status, stands = u.stands,
                    live = o.live and u.status <> 'FAILED', provider = u.provider, provider_id = u.provider_id,
                    attention = u.attention, lane = u.lane, send_at = u.send_at, recover_at = u.recover_at,
                    timer_at = u.timer_at, leased_until = null
                from %s u
                where o.id = u.id and o.version = u.version - 1 and o.updated_at = u.based_on
                returning u.n, u.at, o.seq, o.client),
            noted as (
                insert into timeline (operation_seq, at, entry, webhook_id, webhook_body)
                select c.seq, c.at, t.entry, t.webhook_id, t.webhook_body
                from %s t, lateral (select * from changed where n = t.n limit 1) c),
            told as (
                insert into event (id, client, type, body, created_at, queued_at, delivery, deliver_at)
                select e.id, c.client, e.type, e.body, c.at, c.at, case when e.deliver then 'PENDING' else 'NONE' end,
                    case when e.deliver then c.at end
                from %s e, lateral (select * from changed where n = e.n limit 1) c)
            select n from changed""";

    private final RowsStatement insert;
    private final RowsStatement update;
    private final GroupCommit<Revision, Optional<Long>> inserts;
    private final GroupCommit<Revision, Boolean> updates;

    OperationWriter(JdbcTemplate jdbc, Background background) {
        this.insert = new RowsStatement(jdbc, INSERT);
        this.update = new RowsStatement(jdbc, UPDATE);
        this.inserts = new GroupCommit<>(this::insertAll, background::run);
        this.updates = new GroupCommit<>(this::updateAll, background::run);
    }

    /** The new row's {@code seq}; empty if its key is known, its order has a live payment, or its payment has no room. */
    public Optional<Long> insert(Revision revision) {
        if (revision.isCharge()) {
            return inserts.write(revision);
        }
        try {
            return insertAll(List.of(revision)).get(0);
        } catch (DataIntegrityViolationException e) {
            if (e.getMostSpecificCause() instanceof SQLException sql && CHECK_VIOLATION.equals(sql.getSQLState())) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** False, with nothing written, if the row has changed since the version before this one was read. */
    public boolean update(Revision revision) {
        // The other kinds also lock their payment's row, which in a group could deadlock.
        return revision.isCharge()
                ? updates.write(revision)
                : updateAll(List.of(revision)).get(0);
    }

    private List<Optional<Long>> insertAll(List<Revision> revisions) {
        // Of several with the same key only the first is offered, so that it is known whose row was stored. They go in
        // the order of their ids, in which all instances lock.
        var firsts = new TreeMap<UUID, Revision>();
        revisions.forEach(revision -> firsts.putIfAbsent(revision.row().id().value(), revision));
        var stored = new HashMap<UUID, Long>();
        insert.query(
                        (row, n) -> Map.entry(row.getObject(1, UUID.class), row.getLong(2)),
                        NEW_ROWS.of(List.copyOf(firsts.values())))
                .forEach(row -> stored.put(row.getKey(), row.getValue()));
        return revisions.stream()
                .map(revision ->
                        Optional.ofNullable(stored.remove(revision.row().id().value())))
                .toList();
    }

    private List<Boolean> updateAll(List<Revision> revisions) {
        var rows = new ArrayList<Part<Revision>>();
        var notes = new ArrayList<Part<Revision.Note>>();
        var events = new ArrayList<Part<Revision.Event>>();
        for (Revision revision : revisions) {
            int n = rows.size();
            rows.add(new Part<>(n, revision.row(), revision));
            revision.notes().forEach(note -> notes.add(new Part<>(n, revision.row(), note)));
            revision.events().forEach(event -> events.add(new Part<>(n, revision.row(), event)));
        }
        rows.sort(Comparator.comparing(part -> part.row().id().value()));
        var changed = new ArrayList<>(Collections.nCopies(rows.size(), false));
        update.query((row, n) -> row.getInt(1), CHANGES.of(rows), NOTES.of(notes), EVENTS.of(events))
                .forEach(n -> changed.set(n, true));
        return changed;
    }

    /** Something of the nth revision in a group. */
    private record Part<T>(int n, Operation row, T value) {}
}
