-- Erasing a person's data.

-- Null until its personal data is erased. Then: when that was, and the fingerprint that tells a replay from another request.
alter table operation add column erased json;

-- A renewal may name nobody, and yet holds a copy of its saved method.
create index operation_method on operation (saved_method_id) where saved_method_id is not null;

alter table payment_method add column erased_at timestamptz;
create index payment_method_deleted on payment_method (created_at) where status = 'DELETED' and erased_at is null;
create index payment_method_deleted_shopper on payment_method (client, shopper_id) where status = 'DELETED' and shopper_id is not null;

-- What an operator said of a payment's break or unknown reference is filed under that, and not under the payment.
create index intervention_subject on intervention (subject);

-- An operator's request. It does not say whom it was about.
create table erasure (
    id              uuid primary key default gen_random_uuid(),
    seq             bigint generated always as identity unique,
    client          text collate "C",     -- null if it was asked of every client
    found_by        text        not null, -- EMAIL, SHOPPER_ID or PAYMENT_ID
    actor           text        not null,
    reason          text        not null,
    payments        integer     not null,
    payment_methods integer     not null,
    left_alone      uuid[]      not null, -- payments that are linked to the person, and may be somebody else's
    created_at      timestamptz not null default now(),
    finished_at     timestamptz
);
create index erasure_open on erasure (seq) where finished_at is null;

-- Shopper ids that an erasure found to be more than one person's, so that no later one follows them from an email.
create table shared_shopper (
    client  text collate "C" not null,
    id_hash text collate "C" not null, -- salted
    primary key (client, id_hash)
);

-- What is still to be erased. A row goes only when all of its work is done, and any of that work may be repeated.
create table erasure_task (
    id         bigint generated always as identity primary key,
    erasure_id uuid references erasure,   -- null if the retention period asks for it
    client     text collate "C" not null,
    kind       text collate "C" not null, -- PAYMENT or METHOD
    subject_id uuid             not null,
    waiting    boolean          not null default false, -- for an open operation, or for a provider to detach a token
    created_at timestamptz      not null default now(),
    due_at     timestamptz      not null default now(),
    unique nulls not distinct (erasure_id, kind, subject_id)
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 5000);
create index erasure_task_due on erasure_task (due_at);

-- How far two walks have come. Each passes a row only once.
create table erasure_progress (
    event_seq   bigint not null default 0, -- events up to here are in event_payment
    payment_seq bigint not null default 0, -- payments up to here have outlived the retention period, and have had a task
    one         boolean primary key default true check (one)
);
insert into erasure_progress default values;

-- Finds a payment's events. It is filled only while something is being erased, so that payments pay for no index.
create table event_payment (
    event_seq  bigint primary key,
    client     text collate "C" not null,
    payment_id uuid             not null
);
create index event_payment_payment on event_payment (payment_id);

-- Every kind of event names its payment before it quotes anybody's text.
create function payment_of_event(body text) returns uuid language sql immutable
    return case when substr(body, strpos(body, '"pay_'), 38) ~ '^"pay_[0-9a-f]{32}"$'
        then substr(body, strpos(body, '"pay_') + 5, 32)::uuid end;

create function forget_events() returns trigger language plpgsql as $$
begin
    delete from event_payment where event_seq = any(array(select seq from gone));
    return null;
end $$;

create trigger forget_events after delete on event referencing old table as gone execute function forget_events();

-- An instance may have read a payment before it was erased. A change to the payment's own rows then fails by its version.
-- The rest of this file, with adopt(), stops the rows that it could still add. The lock takes turns with an erasure.
create function lock_and_see_erased(payment uuid) returns boolean language sql
    return (select erased is not null from operation where id = payment for no key update);

-- With no row there is no event either, and the writer looks again.
create function refuse_erased_dispute() returns trigger language plpgsql as $$
begin
    return case when lock_and_see_erased(new.payment_id) then null else new end;
end $$;

create trigger refuse_erased_dispute before insert or update on dispute for each row
    when (new.reason is not null) execute function refuse_erased_dispute();

-- The reason "expired" is our own word for a hold that has lapsed.
create function without_providers_text(news json) returns json language sql immutable
    return (case when news #>> '{operation,reason}' = 'expired' then news::jsonb
        else news::jsonb #- '{operation,reason}' end - 'code')::json;

create function erase_early_news() returns trigger language plpgsql as $$
begin
    if lock_and_see_erased(new.payment_id) then
        new.news := without_providers_text(new.news);
        new.body := '';
    end if;
    return new;
end $$;

create trigger erase_early_news before insert on early_news for each row execute function erase_early_news();

create function erase_unknown_reference() returns trigger language plpgsql as $$
begin
    if lock_and_see_erased(new.payment_id) then
        new.code := null;
        new.details := '[]';
    end if;
    return new;
end $$;

create trigger erase_unknown_reference before update on unknown_reference for each row
    when (new.payment_id is not null and (new.code is not null or new.details <> '[]')) execute function erase_unknown_reference();
