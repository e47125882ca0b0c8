-- A business's payments over the 500 days before 2026, the same on every run.
-- shop (70%) sends orders, shoppers and metadata, and pays in EUR, USD and JPY. billing (29.9%) renews in GBP with customer
-- tokens. kiosk (0.1%) sends nothing optional. Of the newest 3%, one in five is a debit that is still pending.
insert into operation (id, version, amount, created_at, updated_at, expires_at, kind, client, idempotency_key, currency, route,
    request, progress, status, stands, provider, provider_id, attention, lane, recover_at, order_id, shares_order, live, manual_capture,
    takes_rest)
select md5('payment' || n)::uuid, 2, amount, at, at, at + interval '1 minute', 'CHARGE', client, md5('key' || n)::uuid, currency, provider,
    json_strip_nulls(json_build_object(
        'amount', amount, 'currency', currency, 'payment_method', 'pm_' || left(md5('card' || person), 24), 'order_id', order_id,
        'customer', case when client = 'billing' then 'cus_' || person end,
        'description', case when client <> 'kiosk' then 'Your order ' || order_id end,
        'metadata', case client
            when 'shop' then json_build_object('channel', case when a % 2 = 0 then 'web' else 'app' end, 'cart', 'cart-' || n)
            when 'billing' then json_build_object('plan', 'plan-' || a % 20) end,
        'checkout', case when client = 'shop' then json_build_object('shopper', json_build_object(
            'id', 's-' || person, 'email', 'Person' || person || '@mail.example', 'name', 'Person ' || person)) end)),
    json_strip_nulls(json_build_object(
        'status', status, 'stands', status = 'SUCCEEDED', 'acknowledged', true, 'attempts', 1, 'calls', 1, 'hop', 0, 'polls', 0,
        'provider_id', 'ch_' || md5('charge' || n), 'may_finish_later', false, 'reversal_failed', false,
        'seen_succeeded', status = 'SUCCEEDED', 'lands_until', '2026-01-01T00:00:00Z', 'attention', attention,
        'settled_at', case when status <> 'PENDING' then '2026-01-01T00:00:00Z' end,
        'failure', case when status = 'FAILED' then json_build_object('code', 'DECLINED', 'provider_code', '05') end,
        'method', case when client <> 'kiosk' then json_build_object('card', json_build_object(
            'brand', 'visa', 'exp_month', 12, 'exp_year', 2030,
            'last4', case when person % 10 = 0 then '4242' else lpad((person % 9999)::text, 4, '0') end)) end)),
    status, status = 'SUCCEEDED', provider, 'ch_' || md5('charge' || n), attention, 'FIRST',
    case when status = 'PENDING' then timestamptz '2100-01-01' end, order_id, false, status <> 'FAILED', false, false
from generate_series(1, :size) n,
    lateral (select abs(hashint8extended(n, 1)) a, abs(hashint8extended(n, 2)) b, abs(hashint8extended(n, 3)) c,
        abs(hashint8extended(n, 4)) % 1000 d, abs(hashint8extended(n, 5)) % 1000000 person offset 0) dice,
    lateral (select
        timestamptz '2026-01-01 00:00Z' - interval '12000 hours' * (1 - n::float / :size) as at,
        case when d < 700 then 'shop' when d < 999 then 'billing' else 'kiosk' end as client,
        case when d < 500 then 'EUR' when d < 690 then 'USD' when d < 700 then 'JPY' when d < 999 then 'GBP' else 'EUR' end as currency,
        case when d < 700 then 'WEB-' || 1000000 + n when d < 999 then 'inv-' || md5('invoice' || n) end as order_id,
        case when d >= 700 then 999 when b % 4 = 0 then 1999 else 1000 + b % 50000 end as amount,
        case when c % 10 < 7 then 'acme' else 'backup' end as provider,
        case when n > 0.97 * :size and c % 500 < 100 then 'PENDING' when c % 997 < 80 then 'FAILED' else 'SUCCEEDED' end as status,
        case when n % 2000 = 0 then 'NOTICE' end as attention offset 0) payment
