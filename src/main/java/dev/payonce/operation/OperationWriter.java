package dev.payonce.operation;

import dev.payonce.background.Background;
import dev.payonce.database.Columns;
import dev.payonce.database.GroupCommit;
import dev.payonce.machine.Agenda;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Operation;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Writes operations. Every write is a single statement, so no instance ever holds a lock between two round trips, and
 * charges that are written at the same time share one.
 */
@Component
final class OperationWriter {

    static final int MAX_PROVIDER_ID = 255;

    private static final String INSERT = """
            insert into operation (id, kind, client, idempotency_key, amount, currency, route, request, trace, created_at,
                expires_at, order_id, shares_order, manual_capture, payment_id, takes_rest, charge_provider_id,
                progress, provider, lane, send_at, timer_at, status, updated_at)
            select n.*, 'PENDING', n.created_at
            from unnest(?::uuid[], ?::text[], ?::text[], ?::text[], ?::bigint[], ?::text[], ?::text[], ?::json[], ?::text[],
                    ?::timestamptz[], ?::timestamptz[], ?::text[], ?::boolean[], ?::boolean[], ?::uuid[], ?::boolean[],
                    ?::text[], ?::json[], ?::text[], ?::text[], ?::timestamptz[], ?::timestamptz[])
                as n(id, kind, client, idempotency_key, amount, currency, route, request, trace, created_at,
                    expires_at, order_id, shares_order, manual_capture, payment_id, takes_rest, charge_provider_id,
                    progress, provider, lane, send_at, timer_at)
            -- The unique index does not see live payments that share their order.
            where n.order_id is null or n.shares_order or (select true from operation o
                where o.order_id = n.order_id and o.client = n.client and o.live limit 1) is null
            order by n.id
            on conflict do nothing
            returning id, seq""";

    private static final String UPDATE = """
            with changed as (
                update operation o
                set version = o.version + 1, updated_at = u.at, progress = u.progress, status = u.status, stands = u.stands,
                    live = o.live and u.status <> 'FAILED', provider = u.provider, provider_id = u.provider_id, attention = u.attention,
                    lane = u.lane, send_at = u.send_at, recover_at = u.recover_at, timer_at = u.timer_at, leased_until = null
                from unnest(?::bigint[], ?::uuid[], ?::bigint[], ?::timestamptz[], ?::json[], ?::text[], ?::boolean[],
                        ?::text[], ?::text[], ?::text[], ?::text[], ?::timestamptz[], ?::timestamptz[],
                        ?::timestamptz[], ?::timestamptz[])
                    as u(n, id, version, at, progress, status, stands, provider, provider_id, attention, lane,
                        send_at, recover_at, timer_at, based_on)
                where o.id = u.id and o.version = u.version and o.updated_at = u.based_on
                returning u.n),
            noted as (
                insert into timeline (operation_seq, at, entry, webhook_id, webhook_body)
                select t.seq, t.at, t.entry, t.webhook_id, t.body
                from unnest(?::bigint[], ?::bigint[], ?::timestamptz[], ?::json[], ?::text[], ?::text[])
                    as t(n, seq, at, entry, webhook_id, body)
                where t.n = any(array(select n from changed))),
            told as (
                insert into event (id, client, type, body, created_at, queued_at, delivery, deliver_at)
                select e.id, e.client, e.type, e.body, e.at, e.at, case when e.deliver then 'PENDING' else 'NONE' end,
                    case when e.deliver then e.at end
                from unnest(?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::timestamptz[], ?::boolean[])
                    as e(n, id, client, type, body, at, deliver)
                where e.n = any(array(select n from changed)))
            select n from changed""";

    private final JdbcClient jdbc;
    private final GroupCommit<Revision, Optional<Long>> inserts;
    private final GroupCommit<Revision, Boolean> updates;

    OperationWriter(JdbcClient jdbc, Background background) {
        this.jdbc = jdbc;
        this.inserts = new GroupCommit<>(this::insertAll, background::run);
        this.updates = new GroupCommit<>(this::updateAll, background::run);
    }

    /** The new row's {@code seq}; empty if its key is known, its order has a live payment, or its payment has no room. */
    Optional<Long> insert(Revision revision) {
        if (isCharge(revision)) {
            return inserts.write(revision);
        }
        try {
            return insertAll(List.of(revision)).get(0);
        } catch (DataIntegrityViolationException e) {
            if (e.getMostSpecificCause() instanceof SQLException sql && "23514".equals(sql.getSQLState())) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** False, with nothing written, if the row has changed since the version before this one was read. */
    boolean update(Revision revision) {
        // The other kinds also lock their payment's row, which in a group could deadlock.
        return isCharge(revision)
                ? updates.write(revision)
                : updateAll(List.of(revision)).get(0);
    }

    private List<Optional<Long>> insertAll(List<Revision> revisions) {
        // Of several with the same key, only the first is offered, so that it is known whose row was stored.
        var firsts = new LinkedHashMap<UUID, Revision>();
        revisions.forEach(revision -> firsts.putIfAbsent(revision.row().id().value(), revision));
        var offered = List.copyOf(firsts.values());
        var stored = new HashMap<UUID, Long>();
        Columns.of(offered.stream().map(revision -> revision.row().origin()).toList())
                .text(origin -> origin.id().value().toString())
                .text(origin -> origin.id().kind().name())
                .text(Origin::client)
                .text(Origin::idempotencyKey)
                .then(offered.stream().map(Revision::row).toList())
                .number(row -> row.state().terms().amount().minor())
                .text(row -> row.state().terms().amount().code())
                .text(row -> String.join(" ", row.state().terms().route()))
                .text(row -> Documents.write(row.origin().request()))
                .text(row -> row.origin().trace())
                .time(row -> row.state().terms().createdAt())
                .time(row -> row.state().terms().expiresAt())
                .then(offered)
                .text(r -> isCharge(r) ? r.row().origin().request().orderId() : null)
                .flag(r -> r.row().origin().request().sharesOrder())
                .flag(r -> r.row().origin().request().capturesManually())
                .text(r -> isCharge(r)
                        ? null
                        : r.row().origin().paymentId().value().toString())
                .flag(r -> r.row().origin().takesRest())
                .text(r -> Documents.fit(r.row().origin().chargeProviderId(), MAX_PROVIDER_ID))
                .text(r -> Documents.write(r.row().state()))
                .text(r -> r.row().state().provider())
                .text(r -> r.agenda().lane().name())
                .time(r -> r.agenda().sendAt())
                .time(r -> r.agenda().timerAt())
                .in(jdbc, INSERT)
                .query(row -> {
                    stored.put(row.getObject(1, UUID.class), row.getLong(2));
                });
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
        rows.sort(Comparator.comparing(part -> part.row().id().value())); // all instances lock in one order
        Set<Integer> changed = new HashSet<>();
        Columns.of(rows)
                .number(Part::n)
                .text(part -> part.row().id().value().toString())
                .number(part -> part.row().version() - 1)
                .time(part -> part.row().updatedAt())
                .then(rows.stream().map(part -> part.row().state()).toList())
                .text(Documents::write)
                .text(state -> state.status().name())
                .flag(Operation::stands)
                .text(Operation::provider)
                .text(state -> Documents.fit(state.providerId(), MAX_PROVIDER_ID))
                .text(state -> Objects.toString(state.attention(), null))
                .then(rows.stream().map(part -> part.value().agenda()).toList())
                .text(agenda -> agenda.lane().name())
                .time(Agenda::sendAt)
                .time(Agenda::recoverAt)
                .time(Agenda::timerAt)
                .then(rows)
                .time(part -> part.value().basedOn())
                .then(notes)
                .number(Part::n)
                .number(part -> part.row().seq())
                .time(part -> part.row().updatedAt())
                .text(part -> Documents.write(part.value().entry()))
                .text(part -> part.value().webhookId())
                .text(part -> part.value().webhookBody())
                .then(events)
                .number(Part::n)
                .text(part -> part.value().id())
                .text(part -> part.row().origin().client())
                .text(part -> part.value().type())
                .text(part -> part.value().body())
                .time(part -> part.row().updatedAt())
                .flag(part -> part.value().deliver())
                .in(jdbc, UPDATE)
                .query(row -> {
                    changed.add(row.getInt(1));
                });
        return IntStream.range(0, revisions.size()).mapToObj(changed::contains).toList();
    }

    private static boolean isCharge(Revision revision) {
        return revision.row().id().kind() == Kind.CHARGE;
    }

    /** Something of the nth revision in a group. */
    private record Part<T>(int n, StoredOperation row, T value) {}
}
