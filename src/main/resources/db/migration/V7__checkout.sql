-- Payment details, verifications and saved methods.

-- A payment of nothing only verifies a payment method. The rows that exist have passed a stricter check.
alter table operation
    drop constraint operation_amount_check,
    add constraint operation_amount_check check (amount > 0 or (amount = 0 and (kind in ('CHARGE', 'ATTEMPT') or withdrawal is not null))) not valid,
    add column request_format  smallint not null default 1, -- which body its adapter sends, and must send again
    add column payment_details json,                        -- erased once no repeat needs them
    add column saved_method_id uuid,
    add column saved_method    json,                        -- its tokens and card when it was charged
    add column saves           jsonb,                       -- the token that this payment has saved, with its shopper and card
    add column bars            text,                        -- its token, if that must never be tried again
    add column reason          text,                        -- of a refund
    add column metadata        json;                        -- of a refund

-- A client's saved payment method. Its id is its payment's, or a hash of the key that it was registered under.
create table payment_method (
    id           uuid primary key,
    seq          bigint generated always as identity,
    client       text collate "C" not null,
    shopper_id   text collate "C",
    status       text             not null default 'ACTIVE', -- or DISABLED, DELETED
    card         jsonb,
    request_hash text,                                       -- if it was registered
    created_at   timestamptz      not null default now()
);
create index payment_method_listing on payment_method (client, seq) where status <> 'DELETED';
create index payment_method_shopper on payment_method (client, shopper_id, seq) where status <> 'DELETED';

-- The method as one provider knows it.
create table payment_method_token (
    method_id              uuid             not null references payment_method,
    provider               text collate "C" not null,
    seq                    bigint generated always as identity,
    client                 text collate "C" not null,
    payment_method         text collate "C" not null,
    customer               text,
    type                   text,
    network_transaction_id text,
    saved_here             boolean          not null default false, -- by a payment, so Payonce detaches it in the end
    barred                 boolean          not null default false, -- by a decline, so it cannot be registered again
    idempotency_key        text,                                    -- if it was added later
    detach_at              timestamptz,
    detach_attempts        integer          not null default 0,
    primary key (method_id, provider)
);
-- A hash, since a provider's token may be too long for a B-tree.
create index payment_method_token_value on payment_method_token using hash (payment_method);
create unique index payment_method_token_key on payment_method_token (client, idempotency_key) where idempotency_key is not null;
create index payment_method_token_detach on payment_method_token (detach_at) where detach_at is not null;

-- The method is made in the commit that learns of it, and only once. Its card and network id may come later still.
create function save_method() returns trigger language plpgsql as $$
begin
    insert into payment_method as m (id, client, shopper_id, card)
    values (new.id, new.client, new.saves ->> 'shopper_id', new.saves -> 'card')
    on conflict (id) do update set card = coalesce(m.card, excluded.card);

    insert into payment_method_token (method_id, client, provider, payment_method, customer, type, network_transaction_id, saved_here)
    select new.id, new.client, t.provider, t.payment_method, t.customer, t.type, t.network_transaction_id, true
    from jsonb_populate_record(null::payment_method_token, new.saves -> 'token') t
    on conflict (method_id, provider) do update set network_transaction_id = excluded.network_transaction_id;
    return null;
end $$;

create trigger save_method after update of saves on operation for each row
    when (new.saves is not null and old.saves is distinct from new.saves) execute function save_method();

create index operation_open_method on operation (saved_method_id)
    where saved_method_id is not null and status in ('PENDING', 'UNKNOWN');

-- Disables every method of the client that holds the declined token, since one card can be saved twice. Their payments
-- that may yet be sent, or be rescued at another provider, are marked and woken, as for a withdrawal.
create function disable_methods() returns trigger language plpgsql as $$
declare
    methods uuid[];
begin
    with barred as (
        update payment_method_token set barred = true
        where payment_method = new.bars and client = new.client and provider = new.provider
        returning method_id)
    select array_agg(method_id) into methods from barred;

    update payment_method set status = 'DISABLED' where id = any(methods) and status = 'ACTIVE';

    update operation set withdrawal = 'METHOD_DISABLED', version = version + 1, timer_at = least(timer_at, new.updated_at)
    where saved_method_id = any(methods) and status in ('PENDING', 'UNKNOWN') and withdrawal is null;
    return null;
end $$;

create trigger disable_methods after update of bars on operation for each row
    when (new.bars is not null and old.bars is null) execute function disable_methods();

-- The lock makes a new payment take turns with a deletion or a decline. One that comes second is not stored.
create function require_active_method() returns trigger language plpgsql as $$
begin
    if (select status from payment_method where id = new.saved_method_id for share) <> 'ACTIVE' then
        return null;
    end if;
    return new;
end $$;

create trigger require_active_method before insert on operation for each row
    when (new.saved_method_id is not null and new.withdrawal is null) execute function require_active_method();
