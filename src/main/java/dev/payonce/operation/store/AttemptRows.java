package dev.payonce.operation.store;

import dev.payonce.database.Columns;
import dev.payonce.database.Text;

/** Stores the attempts that a payment leaves. What an attempt shares with its payment is copied from that row. */
final class AttemptRows {

    /** A part of the statement that changes the payment, which it calls {@code changed}. */
    static final String INSERT = """
            insert into operation (id, kind, payment_id, client, idempotency_key, amount, currency, route, request,
                request_format, saved_method, manual_capture, created_at, expires_at, shares_order, takes_rest, live, version,
                updated_at, status, progress, provider, provider_id, lane, recover_at, timer_at, erased)
            select a.id, 'ATTEMPT', p.id, p.client, p.idempotency_key, p.amount, p.currency, p.route, p.request,
                p.request_format, p.saved_method, p.manual_capture, p.created_at, p.expires_at, false, false, false, a.version,
                changed.at, 'FAILED', a.progress, a.provider, a.provider_id, a.lane, a.recover_at, a.timer_at, p.erased
            from changed, %s a join operation p on p.id = a.payment_id
            on conflict do nothing""";

    static final Columns<Revision> COLUMNS = new Columns<Revision>()
            .add("id", "uuid", r -> r.origin().id().value())
            .add("payment_id", "uuid", r -> r.origin().paymentId().value())
            .add("version", "bigint", r -> r.row().version())
            .add("progress", "json", r -> StoredJson.progressOf(r.row()))
            .add("provider", "text", r -> r.state().provider())
            .add("provider_id", "text", r -> Text.fit(r.state().providerId(), PostgresOperationStore.MAX_PROVIDER_ID))
            .add("lane", "text", r -> r.schedule().lane())
            .add("recover_at", "timestamptz", r -> r.schedule().recoverAt())
            .add("timer_at", "timestamptz", r -> r.schedule().timerAt());

    private AttemptRows() {}
}
