-- Rule 11: operations that a provider has and the database lacks, and how they count against their payment.

-- A reference of our form that a provider reported and that no operation has.
create table unknown_reference (
    reference          text collate "C" primary key,
    seq                bigint generated always as identity unique,
    operation_id       uuid             not null, -- the id that a repeat of its request would get
    provider           text collate "C" not null,
    kind               text,                      -- null for a refund, capture or cancellation that was not told apart
    first_seen_at      timestamptz      not null default now(),
    last_seen_at       timestamptz      not null default now(),

    -- What the provider said.
    status             text,
    ever_succeeded     boolean          not null,
    amount             bigint,
    currency           text,
    provider_id        text,
    code               text,
    captured           boolean          not null default false,
    details            jsonb            not null default '[]', -- of declines and payment methods, oldest first
    webhook_ids        text[]           not null, -- the latest first
    replay             boolean          not null, -- whether its operation should hear this, once there is one

    -- The charge that the provider named, and that payment once we have it.
    charge_id          uuid,
    charge_provider_id text collate "C",
    payment_id         uuid,
    client             text collate "C",

    taken_up           boolean          not null default false, -- its operation exists, and counts in its place
    state              text             not null default 'open', -- or adopted, closed, dismissed
    closed_at          timestamptz,
    closed_by          text,
    reason             text,

    -- A failure after a success may be old news or be put right, so only an operator frees that amount.
    reserves           boolean          not null generated always as (
        payment_id is not null and not taken_up and state <> 'dismissed'
            and (ever_succeeded or status is not distinct from 'PENDING')) stored
);
create index unknown_reference_open on unknown_reference (provider, seq) where state = 'open';
create index unknown_reference_operation on unknown_reference (operation_id);
create index unknown_reference_payment on unknown_reference (payment_id) where payment_id is not null;
create index unknown_reference_done on unknown_reference (closed_at) where state in ('adopted', 'dismissed');

-- Finds the payment of a lost refund, capture or cancellation, and with it the kind, where only one is possible.
create function link_reference(lost_reference text) returns void language plpgsql as $$
declare
    lost    unknown_reference;
    payment operation;
begin
    select * into lost from unknown_reference
    where reference = lost_reference and payment_id is null and kind is distinct from 'CHARGE';
    -- The lock makes this take turns with adopt().
    select * into payment from operation
    where kind = 'CHARGE' and lost.provider = any (string_to_array(route, ' ')) and id = coalesce(lost.charge_id, (
        select id from operation where provider_id = lost.charge_provider_id and provider || kind = lost.provider || 'CHARGE' limit 1))
    for no key update;
    if found then
        update unknown_reference
        set payment_id = payment.id, client = payment.client,
            taken_up = exists (select from operation where id = lost.operation_id and payment_id = payment.id),
            kind = coalesce(kind, case when not payment.manual_capture
                or (payment.captured > 0 and not payment.multiple_captures) then 'REFUND' end)
        where reference = lost_reference;
    end if;
end $$;

-- Keeps a report, or adds it to the one that is kept. False if the provider has too many open already.
create function keep_reference(
    new_reference text, new_operation uuid, new_provider text, new_kind text, new_status text, new_amount bigint,
    new_currency text, new_provider_id text, new_code text, new_captured boolean, webhook_id text, new_replay boolean,
    new_charge uuid, new_charge_provider_id text, new_details jsonb, most integer) returns boolean language plpgsql as $$
begin
    perform version_floor();
    -- One at a time, so that rows commit in the order of seq and the limit is exact.
    perform pg_advisory_xact_lock('unknown_reference'::regclass::integer, 0);
    if not exists (select from unknown_reference where reference = new_reference) then
        if (select count(*) from unknown_reference where state = 'open' and provider = new_provider) >= most then
            return false;
        end if;
        insert into unknown_reference (reference, operation_id, provider, ever_succeeded, webhook_ids, replay)
        values (new_reference, new_operation, new_provider, false, '{}', false);
    end if;

    -- Some providers report a capture or refund under its charge's reference. The charge's own news counts.
    if new_kind = 'CHARGE' then
        update unknown_reference set kind = new_kind, status = null where reference = new_reference and kind is distinct from new_kind;
    end if;

    update unknown_reference
    set last_seen_at = now(), kind = coalesce(kind, new_kind),
        charge_id = coalesce(charge_id, new_charge), charge_provider_id = coalesce(charge_provider_id, new_charge_provider_id),
        details = case when new_details is null or details @> jsonb_build_array(new_details) or jsonb_array_length(details) >= 10
            then details else details || new_details end,
        ever_succeeded = ever_succeeded or coalesce(new_status in ('SUCCEEDED', 'RETRYING'), false)
    where reference = new_reference;

    -- Webhooks repeat and overtake each other. What has ended is not pending again, and what was reverted stays so.
    update unknown_reference
    set status = coalesce(new_status, status), amount = coalesce(new_amount, amount), currency = coalesce(new_currency, currency),
        provider_id = coalesce(new_provider_id, provider_id), code = new_code, captured = new_captured,
        replay = new_replay, webhook_ids = (webhook_id || webhook_ids)[1:10],
        state = case when state = 'closed' and status is distinct from new_status then 'open' else state end
    where reference = new_reference and webhook_id <> all (webhook_ids) and (status is null
        or (status <> 'REVERTED' and new_status is not null and (new_status <> 'PENDING' or status = 'PENDING')));

    perform link_reference(new_reference);
    return true;
end $$;

-- Adds a lost refund, capture or cancellation to its payment's totals, as tally() does for those that we have.
-- One of unknown kind uses up the authorization, and no more. Where the hold is captured in parts, it reserves its
-- amount both as a capture and as a refund, and no lost capture counts as the last.
create function tally_lost(lost unknown_reference, sign integer) returns void language plpgsql as $$
declare
    what   text    := coalesce(lost.kind, 'UNKNOWN');
    stood  integer := sign * (lost.status = 'SUCCEEDED')::integer;
    worth  bigint  := coalesce(lost.amount, 0);
begin
    update operation
    set version          = version + 1,
        updated_at       = greatest(updated_at, now()),
        closers          = closers + sign * (what = 'CANCELLATION' or (what <> 'REFUND' and not multiple_captures))::integer,
        cancelling       = cancelling + sign * (what = 'CANCELLATION')::integer,
        cancelled        = cancelled + stood * (what = 'CANCELLATION')::integer,
        capture_reserved = capture_reserved + sign * (multiple_captures and what in ('CAPTURE', 'UNKNOWN'))::integer * least(worth, amount),
        captured         = captured + stood * (what = 'CAPTURE')::integer * least(worth, amount),
        refund_reserved  = refund_reserved
            + sign * (what = 'REFUND' or (multiple_captures and what = 'UNKNOWN'))::integer * least(worth, amount),
        refunded         = refunded + stood * (what = 'REFUND')::integer * least(worth, amount),
        timer_at         = case when progress ->> 'excused_at' is null then timer_at else least(timer_at, now()) end
    where id = lost.payment_id and lost.reserves and lost.status is not null and what <> 'CHARGE';
end $$;

create function retally_lost() returns trigger language plpgsql as $$
begin
    perform tally_lost(old, -1);
    perform tally_lost(new, 1);
    return null;
end $$;

create trigger retally_lost after update on unknown_reference for each row
    when ((old.reserves or new.reserves)
        and (old.reserves, old.kind, old.status, old.amount) is distinct from (new.reserves, new.kind, new.status, new.amount))
    execute function retally_lost();

-- A repeat of a lost request takes over its share of the totals. Triggers fire in the order of their names, so the
-- share is free by the time that tally() asks for it. The same lock keeps personal data off a payment that has been
-- erased meanwhile: see lock_and_see_erased() in V15__erasure.sql.
create function adopt() returns trigger language plpgsql as $$
declare
    payment_erased boolean := lock_and_see_erased(new.payment_id);
begin
    if payment_erased and new.erased is null then
        raise check_violation using message = 'the payment has been erased', constraint = 'erased_payment';
    end if;
    update unknown_reference set taken_up = true, kind = new.kind where operation_id = new.id and payment_id = new.payment_id;
    if found and new.kind = 'CAPTURE' and not new.multiple_captures then
        -- An authorization is used once, so whatever else was lost on it was a refund.
        update unknown_reference set kind = 'REFUND' where payment_id = new.payment_id and kind is null;
    end if;
    return null;
end $$;

create trigger adopt after insert on operation for each row
    when (new.payment_id is not null and new.withdrawal is null and new.kind <> 'ATTEMPT') execute function adopt();
