package dev.payonce.settlement;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Moves a report's staged rows into {@code report_row}, a chunk to a statement. The usual row, which is the first of an
 * operation that succeeded and agrees with it, is tied here and needs nothing more. Every other one queues its
 * payment for {@link Reviews}.
 */
@Component
final class ReportRows {

    private static final String OPERATION = """
            select id, coalesce(payment_id, id) as payment_id, client, currency,
                case when provider = :provider and status = 'SUCCEEDED' and stands then case kind
                    when 'CHARGE' then case when not manual_capture and cancelled = 0 then amount end
                    when 'CAPTURE' then amount
                    when 'REFUND' then -amount end end as moved
            from operation""";

    private static final String STORE = """
            with chunk as (
                delete from report_chunk
                where report_seq = :report and last_row = (select min(last_row) from report_chunk where report_seq = :report)
                returning rows),
            tied as materialized (
                select s.*, o.id as found_id, o.client, coalesce(o.payment_id, s.named_payment_id, s.named_id) as payment_id,
                    coalesce(o.moved = s.amount and o.currency = s.currency and o.id = coalesce(s.named_id, o.id)
                        and case when o.moved > 0 then s.type in ('CHARGE', 'CAPTURE') else s.type = 'REFUND' end, false) as agrees,
                    known.key is null as is_new, known.ctid as known_at,
                    -- A later report may say more of a row.
                    known.key is not null and known.payout is null and s.payout is not null as gains_payout,
                    known.key is not null and (
                        (known.named_id is null and s.named_id is not null)
                        or (known.payment_id is null and coalesce(o.id, s.named_payment_id) is not null)
                        or (known.currency = s.net_currency and s.currency <> s.net_currency)) as gains_ids
                from chunk, unnest(chunk.rows) s
                left join lateral (select ctid, * from report_row where key = s.key limit 1) known on true
                left join lateral (
                    %1$s where id = s.named_id
                    union all %1$s where provider_id = s.provider_id and provider = :provider
                    union all %1$s where id = s.named_payment_id
                    union all %1$s where provider_id = s.payment_provider_id and provider = :provider
                    union all select payment_id, payment_id, client, currency, null from dispute
                        where provider_id = s.provider_id and provider = :provider
                    limit 1) o on true),
            added as (
                insert into report_row (key, payment_id, subject_id, named_id, report_seq, at, amount, line, provisional, provider,
                    client, type, currency, fee, net, net_currency, payout, provider_id, payment_provider_id, reference)
                select key, payment_id, case when agrees then found_id end, named_id, :report, at, amount, line, provisional,
                    :provider, client, type, currency, fee, net, net_currency, payout, provider_id, payment_provider_id,
                    case when found_id is null or found_id <> named_id then reference end
                from tied where is_new),
            filled as (
                update report_row r
                set payout = coalesce(r.payout, t.payout), payment_id = coalesce(r.payment_id, t.payment_id),
                    client = coalesce(r.client, t.client), named_id = coalesce(r.named_id, t.named_id),
                    reference = coalesce(r.reference, t.reference), provider_id = coalesce(r.provider_id, t.provider_id),
                    payment_provider_id = coalesce(r.payment_provider_id, t.payment_provider_id),
                    amount = case when t.currency <> t.net_currency then t.amount else r.amount end,
                    currency = case when t.currency <> t.net_currency then t.currency else r.currency end
                from tied t where (t.gains_payout or t.gains_ids) and r.ctid = t.known_at),
            paid as (
                insert into payout as p (provider, id, currency, paid, rows_net)
                select :provider, payout, net_currency, -sum(net) filter (where type = 'PAYOUT'), sum(net) filter (where type <> 'PAYOUT')
                from tied where payout is not null and (is_new or gains_payout) group by payout, net_currency
                on conflict (provider, id, currency) do update
                set paid = coalesce(p.paid + excluded.paid, p.paid, excluded.paid), changed = true,
                    rows_net = coalesce(p.rows_net + excluded.rows_net, p.rows_net, excluded.rows_net)),
            queued as (
                insert into review (provider, payment_id)
                select :provider, t.payment_id from tied t where t.payment_id is not null and (is_new or gains_ids)
                group by t.payment_id
                having count(*) > count(distinct found_id) or not bool_and(agrees and is_new and (
                        select true from report_row where payment_id = t.payment_id and subject_id = t.found_id limit 1) is null)
                    or (select true from settlement_break where scope_id = t.payment_id limit 1))
            update report r
            set rows_done = r.rows_done + n.done, new_rows = r.new_rows + n.added, matched = r.matched + n.matched,
                foreign_rows = r.foreign_rows + n.foreign_rows
            from (select count(*) as done, count(*) filter (where is_new) as added, count(found_id) as matched,
                    count(*) filter (where payment_id is null and amount is not null) as foreign_rows from tied) n
            where r.seq = :report and n.done > 0""".formatted(OPERATION);

    private final JdbcClient jdbc;

    ReportRows(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Returns false if no chunk was left. The caller holds the provider's lock, so no other can add the same row. */
    boolean storeChunk(String provider, long report) {
        return jdbc.sql(STORE)
                        .param("provider", provider)
                        .param("report", report)
                        .update()
                > 0;
    }
}
