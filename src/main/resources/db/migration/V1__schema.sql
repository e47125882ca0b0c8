-- Salts the ids, and with them the references that providers see, so that two installations never share one.
create table installation (
    id        uuid        not null,
    probed_at timestamptz not null default now(), -- written now and then, to see that commits get through
    one       boolean primary key default true check (one)
);
insert into installation (id) values (gen_random_uuid());

-- A charge, refund, capture or cancellation. A charge's row is also its payment, and every row is its own queue entry.
create table operation (
    -- A hash of the installation, client and idempotency key: this key is what makes requests idempotent.
    id                 uuid primary key,
    seq                bigint generated always as identity,
    version            bigint           not null default 1,
    amount             bigint           not null check (amount > 0),
    created_at         timestamptz      not null,
    updated_at         timestamptz      not null,
    expires_at         timestamptz      not null,
    kind               text collate "C" not null,
    client             text collate "C" not null,
    idempotency_key    text             not null,
    currency           text             not null,
    route              text             not null, -- the provider and its fallbacks, separated by spaces
    request            json             not null, -- the payment as the client asked for it, before defaults
    trace              text,

    -- The state machine's state, and the parts of it that queries and constraints need.
    progress           json             not null,
    status             text collate "C" not null,
    stands             boolean          not null default false,
    provider           text collate "C" not null,
    provider_id        text collate "C",
    attention          text,

    -- Its agenda, and the lease of a worker that has picked it up.
    lane               text collate "C" not null,
    send_at            timestamptz,
    recover_at         timestamptz,
    timer_at           timestamptz,
    leased_until       timestamptz,

    -- Charges only. The totals are kept by tally().
    order_id           text collate "C",
    shares_order       boolean          not null,
    live               boolean          not null default true,
    manual_capture     boolean          not null,
    closers            integer          not null default 0, -- captures and cancellations, open or standing
    cancelling         integer          not null default 0, -- the cancellations among them
    cancelled          integer          not null default 0, -- the standing ones among those
    captured           bigint           not null default 0,
    refund_reserved    bigint           not null default 0, -- refunds, open or standing
    refunded           bigint           not null default 0,

    -- The other kinds only.
    payment_id         uuid,
    takes_rest         boolean          not null,
    charge_provider_id text
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 20000, autovacuum_vacuum_cost_limit = 2000);

-- One live payment per order, and the way to find all of an order's payments.
create unique index operation_order on operation
    (order_id, client, (case when live and not shares_order then 0 else seq end)) where order_id is not null;
-- Every list and search walks one range of this per client, provider and status.
create index operation_listing on operation (client, provider, status, seq) where kind = 'CHARGE';
create index operation_payment on operation (payment_id, kind, seq) where payment_id is not null;
create index operation_provider_id on operation (provider_id) where provider_id is not null;
create index operation_attention on operation (seq) include (provider) where attention is not null;
create index operation_doubt on operation (provider, created_at) include (currency, amount) where status = 'UNKNOWN';
create index operation_send on operation (provider, lane, send_at) where send_at is not null;
create index operation_recover on operation (provider, recover_at) where recover_at is not null;
create index operation_timer on operation (provider, timer_at) where timer_at is not null;

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise check_violation using message = 'a final status never changes', constraint = 'final_status';
end $$;

create trigger final_status after update of status on operation for each row
    when (old.status <> new.status and old.status in ('SUCCEEDED', 'FAILED')) execute function refuse_change();

-- Adds a refund, capture or cancellation to its payment's totals. The update locks the payment's row, so racing
-- requests take turns, and a new one that goes past a limit is refused. A change to an existing one never is: it
-- records what the provider did.
create function tally() returns trigger language plpgsql as $$
declare
    reserves integer := (new.stands or new.status in ('PENDING', 'UNKNOWN'))::integer;
    stood    integer := new.stands::integer;
    payment  operation;
    taken    bigint;
begin
    if tg_op = 'UPDATE' then
        reserves := reserves - (old.stands or old.status in ('PENDING', 'UNKNOWN'))::integer;
        stood := stood - old.stands::integer;
    end if;
    if reserves = 0 and stood = 0 then
        return null;
    end if;

    update operation
    set version         = version + 1,
        updated_at      = greatest(updated_at, new.updated_at),
        closers         = closers + reserves * (new.kind <> 'REFUND')::integer,
        cancelling      = cancelling + reserves * (new.kind = 'CANCELLATION')::integer,
        cancelled       = cancelled + stood * (new.kind = 'CANCELLATION')::integer,
        captured        = captured + stood * (new.kind = 'CAPTURE')::integer * new.amount,
        refund_reserved = refund_reserved + reserves * (new.kind = 'REFUND')::integer * new.amount,
        refunded        = refunded + stood * (new.kind = 'REFUND')::integer * new.amount
    where id = new.payment_id
    returning * into strict payment;
    taken := case when payment.manual_capture then payment.captured else payment.amount end;

    if tg_op = 'INSERT' and not (payment.status = 'SUCCEEDED' and payment.stands and (case new.kind
            when 'REFUND' then payment.refund_reserved <= taken
            else payment.manual_capture and payment.closers = 1 and new.amount <= payment.amount end)) then
        raise check_violation using message = 'more than is left of the payment', constraint = 'within_payment';
    end if;
    return null;
end $$;

create trigger tally after insert or update of status, stands on operation for each row
    when (new.payment_id is not null) execute function tally();

-- A paid order is freed by a cancellation, a full refund or a contradiction. If that is undone, the payment takes its
-- order back, unless another has taken its place by then.
create function hold_order() returns trigger language plpgsql as $$
declare
    taken bigint  := case when new.manual_capture then new.captured else new.amount end;
    lives boolean := new.stands and new.cancelled = 0 and (taken = 0 or new.refunded < taken);
begin
    if lives <> new.live and not (lives and not new.shares_order and exists (
            select from operation where order_id = new.order_id and client = new.client and live and not shares_order)) then
        update operation set live = lives where id = new.id;
    end if;
    return null;
end $$;

create trigger hold_order after update of stands, cancelled, captured, refunded on operation for each row
    when (old.status = 'SUCCEEDED' and old.order_id is not null) execute function hold_order();

-- Every call, webhook and operator action. There is no foreign key: rows are only written by the statement that
-- changes their operation, and operations are never deleted.
create table timeline (
    operation_seq bigint      not null,
    id            bigint generated always as identity,
    at            timestamptz not null,
    entry         json        not null,
    webhook_id    text,
    webhook_body  text,
    primary key (operation_seq, id)
);
create index timeline_webhook_body on timeline (at) where webhook_body is not null;

-- What clients are told: the outbox and the feed.
create table event (
    seq        bigint generated always as identity primary key,
    position   bigint           not null default 0, -- in the feed; 0 until number_events() gives it one
    created_at timestamptz      not null,
    queued_at  timestamptz      not null, -- when delivery began, or began again
    deliver_at timestamptz,
    attempts   integer          not null default 0,
    id         text             not null,
    client     text collate "C" not null,
    type       text             not null,
    delivery   text             not null, -- NONE (no webhook), PENDING, DELIVERED or UNDELIVERABLE
    last_error text,
    body       text             not null
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 20000, autovacuum_vacuum_cost_limit = 2000);
create index event_feed on event (client, position, seq);
create index event_due on event (client, deliver_at) where deliver_at is not null;
create index event_undeliverable on event (client, seq) where delivery = 'UNDELIVERABLE';

-- Those that the client has had, by webhook or, if it has none, from the feed. Only these are ever removed.
create index event_received on event (created_at) where delivery = 'DELIVERED' or (delivery = 'NONE' and position > 0);

create sequence event_position;

-- Transactions commit out of order, so a reader that followed seq could pass an event that is not yet visible. Events
-- get their place in the feed after they have committed, from one caller at a time.
create function number_events(reader text, most integer) returns void language plpgsql as $$
declare
    unnumbered bigint;
begin
    perform pg_advisory_xact_lock('event'::regclass::integer, hashtext(reader));
    for unnumbered in select seq from event where client = reader and position = 0 order by seq limit most loop
        update event set position = nextval('event_position') where seq = unnumbered;
    end loop;
end $$;

-- What every instance must know of a provider.
create table provider_control (
    provider   text primary key,
    paused     boolean not null default false,
    held_until timestamptz
);

-- When an instance last had each provider in its settings. It shows up work that no instance will do.
create table provider_presence (
    provider text collate "C" primary key,
    seen_at  timestamptz not null
);

-- Operators' pauses, resumes and resends. Their actions on payments are in the timeline.
create table intervention (
    id       bigint generated always as identity primary key,
    at       timestamptz not null,
    actor    text        not null,
    action   text        not null,
    subject  text        not null, -- the provider or client
    event_id text,
    events   integer,
    reason   text
);
