-- Written by MakeDump. Once its release is out, this file never changes.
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

-- Rule 11: a restore or failover may have lost commits.

-- Where this database was when it was last looked at. A copy carries the row along, and so gives itself away.
create table history (
    -- These are compared by every write. If one differs, nothing is written until review_history() has looked at the rest.
    server_started timestamptz not null,
    file           text        not null,
    written_by     xid         not null, -- the row's own xmin, which no dump preserves
    proof_due      timestamptz,          -- set while the instances are asked whether a failover lost anything

    origin         text        not null,
    timeline       text        not null,
    survived_until timestamptz not null, -- the last sign of life before the latest change of server
    floor          bigint      not null default 1,
    labels         text[]      not null default '{}', -- the values of payonce.gaps.snapshot-restored that were acted on
    one            boolean primary key default true check (one)
);

-- The instances that are running. One that stops cleanly removes its row.
create table instance (
    id          uuid primary key,
    seen_at     timestamptz not null,
    synchronous boolean     not null, -- whether its commits waited for a standby
    vouched     boolean     not null default true -- false from a promotion until it has looked for its commits
);

-- A stretch of time whose commits may be lost.
create table gap (
    floor          bigint primary key, -- also its id: a row with a lower version was written before it
    cause          text        not null,
    survived_until timestamptz not null,
    noticed_at     timestamptz not null,
    woken          boolean     not null default false, -- whether all open operations have been made due
    closed_at      timestamptz,
    closed_by      text,
    reason         text
);

-- Some hosted services withhold the functions that the next two use. Every restart then counts as a change.
create function history_origin() returns text language plpgsql as $$
begin
    return concat_ws(' ', (select system_identifier from pg_control_system()),
        (select oid from pg_database where datname = current_database()), 'history'::regclass::oid);
exception when insufficient_privilege or feature_not_supported then
    return extract(epoch from pg_postmaster_start_time()) || ' ' || pg_relation_filepath('history');
end $$;

-- From the name of the WAL file, since the control file has a new timeline only after the next checkpoint.
create function history_timeline() returns text language plpgsql as $$
begin
    return left(pg_walfile_name(pg_current_wal_lsn()), 8);
exception when insufficient_privilege or feature_not_supported then
    return extract(epoch from pg_postmaster_start_time());
end $$;

create function commits_synchronously() returns boolean language sql stable
    return current_setting('synchronous_standby_names') <> '' and current_setting('synchronous_commit') not in ('off', 'local');

insert into history (server_started, file, written_by, origin, timeline, survived_until)
select pg_postmaster_start_time(), pg_relation_filepath('history'), '0', history_origin(), history_timeline(), probed_at
from installation;
update history set written_by = xmin;

-- Empty from the moment that the database is another server or a copy, until that has been reviewed.
create view reviewed_history as
select floor from history
where server_started = pg_postmaster_start_time() and file = pg_relation_filepath(tableoid) and written_by = xmin
    and proof_due is null;

-- The least version that an operation may be written with. A decision that was made under a lower one is refused.
-- It is in PL/pgSQL, which keeps its plan from one statement to the next.
create function version_floor() returns bigint language plpgsql stable as $$
declare
    least_version bigint;
begin
    select floor into least_version from reviewed_history;
    if not found then
        raise operator_intervention using
            message = 'the database was restarted, restored or failed over, and is being checked for lost commits';
    end if;
    return least_version;
end $$;

-- Judges a change of server, and records a gap unless nothing can have been lost. The calling instance says what it
-- knows to have committed: its last heartbeat, and the operations that it wrote since. Returns its new heartbeat and
-- the floor, or nulls while other instances have yet to vouch.
create function review_history(
    me uuid, my_beat timestamptz, my_floor bigint, ids uuid[], times timestamptz[], label text,
    out beat timestamptz, out floor_now bigint) language plpgsql as $$
declare
    h      history;
    copied boolean;
    cause  text;
    since  timestamptz;
    micros bigint := extract(epoch from now()) * 1e6;
    -- An instance that was silent for longer than this before the others' last heartbeat had died.
    silence constant interval := '30 seconds';
begin
    select * into strict h from history for update;
    select written_by <> xmin into copied from history;

    if copied or h.server_started <> pg_postmaster_start_time() or h.file <> pg_relation_filepath('history') then
        h.survived_until := greatest((select probed_at from installation), (select max(seen_at) from instance));
        if copied or h.origin <> history_origin() then
            cause := 'reload';
        elsif h.timeline <> history_timeline() then
            update instance set vouched = false;
            -- After a long silence, an instance that none of these knew may have come and gone.
            if h.proof_due is null and h.survived_until > now() - interval '5 minutes'
                    and (select bool_and(synchronous) from instance where seen_at > h.survived_until - silence) then
                h.proof_due := now() + interval '10 seconds';
            else
                cause := 'recovery';
            end if;
        end if;
    end if;
    since := h.survived_until;

    -- This also finds a disk snapshot, which looks like a crash. A floor above the caller's means that it is on record.
    if cause is null and my_beat is not null and (h.floor <= my_floor or h.proof_due is not null) and (
            not exists (select from instance where id = me and seen_at >= my_beat)
            or exists (select from unnest(ids, times) as mine(id, at)
                where (select updated_at >= mine.at from operation where id = mine.id) is not true)) then
        cause := case when h.proof_due is null then 'missing_commits' else 'recovery' end;
        since := coalesce((select seen_at from instance where id = me), since);
    end if;

    if label <> all (h.labels) and label is not null then
        h.labels := h.labels || label;
        cause := coalesce(cause, 'declared');
    end if;

    if cause is null and h.proof_due is not null then
        update instance set vouched = true where id = me;
        if (select bool_and(vouched) from instance where seen_at > h.survived_until - silence) then
            h.proof_due := null;
        elsif now() > h.proof_due then
            cause := 'recovery';
        end if;
    end if;

    -- Versions and positions leap to the time, which is above whatever a lost history gave out, and below 2^53.
    if cause is not null or h.timeline <> history_timeline() then
        perform setval('event_position', greatest(micros, nextval('event_position')));
    end if;
    if cause is not null then
        h.floor := greatest(micros / 1000, h.floor + 1000, my_floor + 1000);
        h.proof_due := null;
        insert into gap (floor, cause, survived_until, noticed_at) values (h.floor, cause, least(since, now()), now());
    end if;

    update history
    set server_started = pg_postmaster_start_time(), file = pg_relation_filepath(tableoid), proof_due = h.proof_due,
        origin = history_origin(), timeline = history_timeline(), survived_until = h.survived_until, floor = h.floor,
        labels = h.labels;
    update history set written_by = xmin;

    if h.proof_due is null then
        -- Those that were on the old history have had their say. A killed one must not spoil the next proof.
        delete from instance where id <> me and (cause is not null or seen_at < now() - interval '30 days');
        insert into instance as i (id, seen_at, synchronous) values (me, now(), commits_synchronously())
        on conflict (id) do update
            set seen_at = greatest(now(), i.seen_at + interval '1 microsecond'), synchronous = excluded.synchronous,
                vouched = true
        returning seen_at, h.floor into beat, floor_now;
    end if;
end $$;

-- Replaces 0.1.0's. No position is given out, and no feed is read, on a history that has not been reviewed.
create or replace function number_events(reader text, most integer) returns void language plpgsql as $$
declare
    unnumbered bigint;
begin
    perform version_floor();
    perform pg_advisory_xact_lock('event'::regclass::integer, hashtext(reader));
    for unnumbered in select seq from event where client = reader and position = 0 order by seq limit most loop
        update event set position = nextval('event_position') where seq = unnumbered;
    end loop;
end $$;

-- A change of totals gives a payment a new version, which must not be one that a lost history gave out. An open
-- payment stays below the floor, which is how the engine knows to look it up.
create function lift_version() returns trigger language plpgsql as $$
begin
    new.version := greatest(new.version, version_floor());
    return new;
end $$;

create trigger lift_version before update of refund_reserved on operation for each row
    when (new.status in ('SUCCEEDED', 'FAILED')) execute function lift_version();

-- Rule 12: a provider's name means one account.

-- Every account that a provider's name has stood for. All but the first were declared the same as the one before.
create table provider_account (
    provider    text collate "C" not null,
    account     text             not null, -- as same-account-as takes it
    seq         bigint generated always as identity,
    recorded_at timestamptz      not null default now(),
    primary key (provider, account)
);

-- Every key that a provider has been called with.
create table provider_key (
    provider    text collate "C" not null,
    key_hash    text collate "C" not null, -- salted and shortened; also the key's id in operations
    is_first    boolean          not null, -- operations that name no key were sent with this one
    charge_seq  bigint           not null, -- the provider's newest charge that had succeeded when the key appeared
    recorded_at timestamptz      not null default now(),
    primary key (provider, key_hash)
);
create unique index provider_key_first on provider_key (provider) where is_first;

-- A charge that was made with one key was found with the other, so both open one account.
create table provider_key_link (
    provider    text collate "C" not null,
    key_hash    text collate "C" not null,
    other_hash  text collate "C" not null,
    payment_id  uuid             not null,
    recorded_at timestamptz      not null default now(),
    primary key (provider, key_hash, other_hash)
);

-- Delivery has a queue for each client and type of event, and another for that type's retries.
drop index event_due;
create index event_due on event (client, type, (last_error is not null), deliver_at) where deliver_at is not null;

-- How refunds, captures and cancellations count against their payment, and when that frees its order.
-- tally() and hold_order() replace those of 0.1.0.

alter table operation
    -- It is final and not in effect, but the provider is trying it again by itself. Until that has ended, its amount
    -- stays reserved and its order taken.
    add column reserved          boolean not null default false,
    -- The payment's hold is captured in parts. Only then are the next two kept.
    add column multiple_captures boolean not null default false,
    add column capture_reserved  bigint  not null default 0, -- captures, open or standing
    add column last_captured     integer not null default 0, -- the standing ones that do not leave the rest held
    -- A capture that is not the last. It is not among its payment's closers.
    add column leaves_rest       boolean not null default false,
    -- On a charge: ASKED if it is withdrawn, or METHOD_DISABLED if its saved method is disabled.
    -- On the cancellation that withdraws it: WAITING, then GRANTED or TOO_LATE.
    add column withdrawal        text,
    add column origin            text    not null default 'CLIENT', -- or OPERATOR, PROVIDER
    add column disputed          bigint  not null default 0; -- of a payment: by its open and lost disputes

-- Adds a refund, capture or cancellation to its payment's totals. The update locks the payment's row, so racing
-- requests take turns, and a new one that goes past a limit is refused. What the provider has done never is.
create or replace function tally() returns trigger language plpgsql as $$
declare
    reserves integer := (new.stands or new.reserved or new.status in ('PENDING', 'UNKNOWN'))::integer;
    stood    integer := new.stands::integer;
    closes   boolean := new.kind <> 'REFUND' and not new.leaves_rest;
    is_part  boolean := new.kind = 'CAPTURE' and new.multiple_captures;
    payment  operation;
    fits     boolean;
begin
    if tg_op = 'UPDATE' then
        reserves := reserves - (old.stands or old.reserved or old.status in ('PENDING', 'UNKNOWN'))::integer;
        stood := stood - old.stands::integer;
    end if;
    if reserves = 0 and stood = 0 then
        return null;
    end if;

    update operation
    set version          = version + 1,
        updated_at       = greatest(updated_at, new.updated_at),
        closers          = closers + reserves * closes::integer,
        cancelling       = cancelling + reserves * (new.kind = 'CANCELLATION')::integer,
        cancelled        = cancelled + stood * (new.kind = 'CANCELLATION')::integer,
        capture_reserved = capture_reserved + reserves * is_part::integer * new.amount,
        last_captured    = last_captured + stood * (is_part and closes)::integer,
        captured         = captured + stood * (new.kind = 'CAPTURE')::integer * new.amount,
        refund_reserved  = refund_reserved + reserves * (new.kind = 'REFUND')::integer * new.amount,
        refunded         = refunded + stood * (new.kind = 'REFUND')::integer * new.amount,
        -- News that was put down to a refund or cancellation is judged again whenever one of them changes.
        timer_at         = case when progress ->> 'excused_at' is null then timer_at else least(timer_at, new.updated_at) end
    where id = new.payment_id
    returning * into strict payment;

    if new.kind = 'REFUND' then
        -- A refund that a restore lost has been made already, whatever has been disputed since.
        fits := payment.refund_reserved <= case
                when payment.manual_capture then payment.captured when payment.cancelled = 0 then payment.amount else 0 end
            - case when payment.disputed = 0 or exists (
                select from unknown_reference where operation_id = new.id and payment_id = payment.id and taken_up)
                then 0 else payment.disputed end;
    elsif payment.multiple_captures then
        -- What closes the hold waits for the other captures, which it could overtake on the way to the provider.
        fits := payment.closers = closes::integer
            and payment.capture_reserved + (not is_part)::integer * new.amount <= payment.amount
            and (not closes or payment.capture_reserved - is_part::integer * new.amount = payment.captured);
    else
        fits := payment.manual_capture and closes and payment.closers = 1 and new.amount <= payment.amount;
    end if;
    if tg_op = 'INSERT' and new.origin <> 'PROVIDER' and not (payment.status = 'SUCCEEDED' and payment.stands and fits) then
        raise check_violation using message = 'more than is left of the payment', constraint = 'within_payment';
    end if;
    return null;
end $$;

-- An attempt that its payment has moved on from is a failed charge, and counts for nothing in the totals.
create or replace trigger tally after insert or update of status, stands, reserved on operation for each row
    when (new.payment_id is not null and new.withdrawal is null and new.kind <> 'ATTEMPT') execute function tally();

-- A paid order is freed once nothing is held and all that was taken is refunded, or by a contradiction that the provider
-- will not put right. If that is undone, the payment takes its order back, unless another has taken its place by then.
-- A provider can release a hold beside a capture, which then still holds the order.
create or replace function hold_order() returns trigger language plpgsql as $$
declare
    taken bigint  := case when new.manual_capture then new.captured else new.amount end;
    lives boolean := (new.stands or new.reserved) and new.amount > 0 and case
        when new.multiple_captures then (new.cancelled = 0 and new.last_captured = 0 and taken < new.amount)
            or new.refunded < new.capture_reserved
        when taken = 0 then new.cancelled = 0 or new.closers > new.cancelling
        else new.refunded < taken and (new.manual_capture or new.cancelled = 0) end;
begin
    if lives <> new.live and not (lives and not new.shares_order and exists (
            select from operation where order_id = new.order_id and client = new.client and live and not shares_order)) then
        update operation set live = lives where id = new.id;
    end if;
    return null;
end $$;

create or replace trigger hold_order after update of stands, reserved, cancelled, captured, refunded on operation for each row
    when (old.status = 'SUCCEEDED' and old.order_id is not null) execute function hold_order();

-- A withdrawal marks its payment and wakes it. The new version makes any decision that had not seen the mark start over.
create function withdraw() returns trigger language plpgsql as $$
begin
    -- Locked first: an update that has to wait would go on without seeing the withdrawal that it waited for.
    perform from operation where id = new.payment_id for no key update;
    update operation
    set withdrawal = 'ASKED', version = version + 1, updated_at = greatest(updated_at, new.updated_at),
        timer_at = least(timer_at, new.updated_at)
    where id = new.payment_id and status in ('PENDING', 'UNKNOWN') and not exists (
        select from operation where payment_id = new.payment_id and id <> new.id and withdrawal is not null);
    if not found then
        raise check_violation using message = 'the payment is final or withdrawn', constraint = 'within_payment';
    end if;
    return null;
end $$;

create trigger withdraw after insert on operation for each row when (new.withdrawal = 'WAITING') execute function withdraw();

-- The payment's end is passed back in the same way.
create function end_withdrawal() returns trigger language plpgsql as $$
begin
    update operation
    set withdrawal = case new.status when 'FAILED' then 'GRANTED' else 'TOO_LATE' end, version = version + 1,
        updated_at = greatest(updated_at, new.updated_at), timer_at = new.updated_at
    where payment_id = new.id and withdrawal = 'WAITING';
    return null;
end $$;

create trigger end_withdrawal after update of status on operation for each row
    when (new.withdrawal = 'ASKED' and new.status in ('SUCCEEDED', 'FAILED') and old.status <> new.status)
    execute function end_withdrawal();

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

-- Choosing a provider.

-- Why Payonce chose a payment's route; null if it had no choice to make.
alter table operation add column routing json;

-- How attempts at charges ended, in periods of 10 s. Instances share what they learn through it. Losing it loses no payment.
create table routing_count (
    period           timestamptz      not null,
    provider         text collate "C" not null,
    currency         text collate "C" not null,
    customer_present boolean          not null,
    client           text collate "C" not null,
    approved         bigint           not null,
    failed           bigint           not null, -- without the declines that are the card's own fault
    routed           bigint           not null, -- payments for which the provider was the router's first choice
    primary key (period, provider, currency, customer_present, client)
);

-- Rule 17: news of an operation made at the provider that cannot be judged yet, as when its payment is still open.
create table early_news (
    payment_id uuid             not null,
    webhook_id text collate "C" not null,
    seq        bigint generated always as identity,
    client     text collate "C" not null,
    provider   text collate "C" not null,
    news       json             not null,
    body       text             not null,
    kept_at    timestamptz      not null default now(),
    due_at     timestamptz      not null default now(),
    primary key (payment_id, webhook_id)
);

-- Rule 17: an inquiry or a chargeback on a payment.
create table dispute (
    id              uuid primary key,
    seq             bigint generated always as identity,
    client          text collate "C" not null,
    payment_id      uuid             not null,
    number          integer          not null, -- among its payment's. Of two that are added at once, one must look again
    provider        text collate "C" not null,
    provider_id     text collate "C" not null,
    unnamed         boolean          not null, -- no report has given its own id yet
    rank            bigint           not null, -- of the report that counts
    status          text             not null, -- INQUIRY, OPEN, WON or LOST
    amount          bigint           not null check (amount > 0),
    currency        text             not null,
    counted         bigint           not null, -- against its payment, in that one's currency
    reason          text,
    deadline        timestamptz,
    deadline_set_at timestamptz,
    answered_at     timestamptz,
    respond_by      timestamptz,               -- the deadline, for as long as an answer is due
    version         bigint           not null,
    created_at      timestamptz      not null,
    updated_at      timestamptz      not null,
    unique (payment_id, number)
);
create index dispute_provider_id on dispute (provider_id);
create index dispute_by_deadline on dispute (coalesce(respond_by, 'infinity'), seq) where status in ('INQUIRY', 'OPEN');

-- The update locks the payment's row, so a dispute and a new refund take turns.
create function tally_dispute() returns trigger language plpgsql as $$
declare
    more bigint := new.counted - coalesce(old.counted, 0);
begin
    update operation
    set disputed = disputed + more, version = version + 1, updated_at = greatest(updated_at, new.updated_at),
        refund_reserved = refund_reserved -- fires lift_version()
    where id = new.payment_id and more <> 0;
    return null;
end $$;

create trigger tally_dispute after insert or update of counted on dispute for each row execute function tally_dispute();

-- Our own books, providers' settlement reports, and the differences between them.

-- Money that moved, as far as we know. Rows are never changed: what turns out wrong is booked back when we learn of it.
create table movement (
    at         timestamptz      not null default clock_timestamp(),
    subject_id uuid             not null, -- the operation or dispute
    payment_id uuid             not null,
    amount     bigint           not null, -- negative when it goes to the customer
    reverses   boolean          not null,
    -- 0 for an operation's success. All its other movements, and a dispute's, count from 1.
    turn       integer          not null,
    kind       text collate "C" not null, -- the operation's, or DISPUTE
    currency   text             not null,
    provider   text collate "C" not null,
    client     text collate "C" not null
);

-- What earlier releases did. They kept no time for a contradiction, so that of the row's last change stands in.
insert into movement (at, subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client)
select m.at, o.id, coalesce(o.payment_id, o.id), case when (o.kind = 'REFUND') = m.reverses then o.amount else -o.amount end,
    m.reverses, m.turn, o.kind, o.currency, o.provider, o.client
from operation o,
    lateral (select coalesce((o.progress ->> 'settled_at')::timestamptz, o.updated_at) as at, false as reverses, 0 as turn
             where o.status = 'SUCCEEDED'
             union all
             select o.updated_at, o.status = 'SUCCEEDED', 1
             where (o.stands and o.cancelled = 0) <> (o.status = 'SUCCEEDED')) m
where (o.status = 'SUCCEEDED' or o.stands) and o.amount > 0
    and (o.kind in ('CAPTURE', 'REFUND') or (o.kind in ('CHARGE', 'ATTEMPT') and not o.manual_capture))
order by m.at;

create index movement_time on movement (at);
create index movement_turn on movement (subject_id, turn) where turn > 0;

-- Payments to compare with their provider's reports. It has no unique key, so that adding to it never waits for a lock.
create table review (
    id         bigint generated always as identity primary key,
    provider   text collate "C" not null,
    payment_id uuid             not null,
    due_at     timestamptz      not null default now()
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 5000);
create index review_due on review (provider, due_at);

create function next_turn(subject uuid) returns integer language sql
    return (select coalesce(max(turn), 0) + 1 from movement where subject_id = subject and turn > 0);

create function book_operation() returns trigger language plpgsql as $$
declare
    -- A payment with automatic capture can still be cancelled at some providers, before its money is taken.
    moved boolean := new.stands and new.cancelled = 0;
begin
    -- Holds, verifications and cancellations move nothing.
    if new.amount > 0 and (new.kind in ('CAPTURE', 'REFUND') or (new.kind in ('CHARGE', 'ATTEMPT') and not new.manual_capture)) then
        insert into movement (subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client)
        values (new.id, coalesce(new.payment_id, new.id),
            case when (new.kind = 'REFUND') = moved then -new.amount else new.amount end, not moved,
            case when new.status = 'SUCCEEDED' and old.status is distinct from 'SUCCEEDED' then 0 else next_turn(new.id) end,
            new.kind, new.currency, new.provider, new.client);
        -- The common case is spared this. If a report has a pending payment, that payment is watched anyway.
        if new.kind <> 'CHARGE' or old.status is distinct from 'PENDING' then
            insert into review (provider, payment_id) values (new.provider, coalesce(new.payment_id, new.id));
        end if;
    end if;
    return null;
end $$;

create trigger book_change after update of stands, cancelled on operation for each row
    when ((old.stands and old.cancelled = 0) <> (new.stands and new.cancelled = 0)) execute function book_operation();
create trigger book_new after insert on operation for each row when (new.stands) execute function book_operation();

-- A dispute's amount counts as gone while it is open or lost.
create function book_dispute() returns trigger language plpgsql as $$
declare
    was_out bigint := case when old.status in ('OPEN', 'LOST') then old.amount else 0 end;
    is_out  bigint := case when new.status in ('OPEN', 'LOST') then new.amount else 0 end;
begin
    if was_out > 0 and (was_out, old.currency) <> (is_out, new.currency) then
        insert into movement (subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client)
        values (new.id, new.payment_id, was_out, true, next_turn(new.id), 'DISPUTE', old.currency, new.provider, new.client);
    end if;
    if is_out > 0 and (was_out, old.currency) is distinct from (is_out, new.currency) then
        insert into movement (subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client)
        values (new.id, new.payment_id, -is_out, false, next_turn(new.id), 'DISPUTE', new.currency, new.provider, new.client);
    end if;
    insert into review (provider, payment_id) values (new.provider, new.payment_id);
    return null;
end $$;

create trigger book_dispute after insert or update of status, amount, currency on dispute for each row
    execute function book_dispute();

-- One imported file.
create table report (
    seq           bigint generated always as identity primary key,
    id            uuid             not null unique default gen_random_uuid(),
    provider      text collate "C" not null,
    name          text,
    format        text,
    created_at    timestamptz      not null default now(),
    created_by    text             not null,
    reason        text,
    -- READING ends in FAILED or MATCHING. From there on any instance can carry it through CHECKING to DONE.
    phase         text             not null default 'READING',
    touched_at    timestamptz      not null default now(), -- by its reader
    completed_at  timestamptz,
    error         text,

    rows          integer          not null default 0,
    rows_done     integer          not null default 0,
    new_rows      integer          not null default 0,
    matched       integer          not null default 0,
    foreign_rows  integer          not null default 0,
    breaks        integer          not null default 0,
    totals        json             not null default '[]',

    covers_from   timestamptz,
    covers_until  timestamptz,
    checked_until timestamptz -- our movements before this have been checked for a row
);
create index report_open on report (provider, seq) where phase in ('READING', 'MATCHING', 'CHECKING');
create index report_coverage on report (provider, covers_until) include (covers_from) where phase in ('CHECKING', 'DONE');
create index report_unchecked on report (provider, checked_until) where checked_until < covers_until and phase in ('CHECKING', 'DONE');

create type staged_row as (
    key uuid, line integer, at timestamptz, type text, reference text, named_id uuid, named_payment_id uuid,
    provider_id text collate "C", payment_provider_id text collate "C", amount bigint, currency text,
    fee numeric, net numeric, net_currency text, payout text collate "C", provisional boolean);

-- A file's rows wait here until all of it has been read, so that a bad line leaves nothing.
create table report_chunk (
    report_seq bigint       not null,
    last_row   integer      not null,
    rows       staged_row[] not null,
    primary key (report_seq, last_row)
);
alter table report_chunk alter column rows set storage external; -- it is read once, so compressing it would not pay

-- Every row of every report, once.
create table report_row (
    key                 uuid primary key, -- a hash of the provider, the row's id and its amount
    payment_id          uuid,             -- null if it is of no payment of ours. For a lost one, the id in its reference
    subject_id          uuid,             -- the operation or dispute that it is tied to
    named_id            uuid,             -- the id in its own reference
    report_seq          bigint           not null, -- the first report that had it
    at                  timestamptz      not null,
    amount              bigint,           -- gross, in the payment's currency; null for fees and account rows
    line                integer          not null,
    provisional         boolean          not null, -- it counts only until a settlement report has its operation
    provider            text collate "C" not null,
    client              text collate "C",
    type                text             not null,
    currency            text,
    fee                 numeric          not null, -- these two are in major units of net_currency
    net                 numeric          not null,
    net_currency        text             not null,
    payout              text collate "C",
    provider_id         text collate "C",
    payment_provider_id text collate "C",
    reference           text              -- kept only if no operation had it
);
create index report_row_payment on report_row (payment_id) where payment_id is not null;
-- An operation in doubt may learn its provider's id after its row has come.
create index report_row_foreign on report_row (coalesce(payment_provider_id, provider_id))
    where payment_id is null and amount is not null;

create table payout (
    provider text collate "C" not null,
    id       text collate "C" not null,
    currency text             not null,
    paid     numeric,         -- by its own row; null until that has come
    rows_net numeric,         -- of all its other rows; null until one has come
    changed  boolean          not null default true, -- since it was last checked
    primary key (provider, id, currency)
);
create index payout_changed on payout (provider) where changed;

create table settlement_break (
    seq          bigint generated always as identity primary key,
    id           uuid             not null unique default gen_random_uuid(),
    provider     text collate "C" not null,
    scope_id     uuid             not null, -- what is judged as a whole: a payment, or a hash of a payout
    facts        text             not null, -- the difference. While these stay the same, a resolved break stays resolved
    type         text             not null,
    message      text             not null,
    payment_id   uuid,
    client       text collate "C",
    subject      text             not null, -- the id of the operation or dispute, the unknown reference, or the payout
    report_id    uuid,
    opened_at    timestamptz      not null default now(),
    state        text             not null default 'open', -- or resolved, by a person; or closed, by later facts
    closed_at    timestamptz,
    closed_by    text,
    reason       text
);
create index settlement_break_scope on settlement_break (scope_id);
create index settlement_break_listing on settlement_break (state, provider, type, seq);

-- Fetching reports from providers.

-- What is to be fetched from a provider, or has been: an hour of its movements, those of a payout, or a report file.
create table report_fetch (
    provider  text not null,
    kind      text not null check (kind in ('HOUR', 'PAYOUT', 'FILE')),
    name      text collate "C" not null, -- the hour's start in ISO 8601, the payout's id, or the file's name
    wanted_at timestamptz not null,      -- when it was first due
    due_at    timestamptz,               -- null once it is over
    failures  int not null default 0,
    primary key (provider, kind, name)
);
create index report_fetch_due on report_fetch (provider, due_at) where due_at is not null;

-- One instance at a time fetches from a provider. With no holder, it is a pause after a failure.
create table report_fetch_lease (
    provider text primary key,
    holder   uuid,
    until    timestamptz not null
);

-- Finding payments. One index holds every term that a payment can be found by. Each term begins with the payment's block,
-- a run of 16,384 rows, so writes touch only the index's newest pages, and a search reads blocks from the newest back.
-- A change to a function that an index uses needs a new name, and a new index.

-- Values are hashed, since such an index keeps a term even after its rows have changed. An order id is not, so that its
-- start can be matched. ICU makes letter case independent of the database's locale.
create function search_term(field text, value text) returns text language sql immutable
    return case
        when field = 'order' then '#' || lower(btrim(value, '# ') collate "und-x-icu")
        when field in ('email', 'metadata') then ':' || to_hex(hashtextextended(field || lower(btrim(value) collate "und-x-icu"), 0))
        else ':' || to_hex(hashtextextended(field || value, 0)) end;

-- The same as in Money. It lets "20" find 20.00 EUR and 20 JPY, and not 0.20 EUR.
create function decimals_of(currency text) returns integer language sql immutable
    return case
        when strpos('ADP BEF BIF BYB BYR CLP DJF ESP GNF GRD ISK ITL JPY KMF KRW LUF MGF PTE PYG ROL RWF TPE TRL UGX UYI VND VUV XAF XOF XPF', currency) > 0 then 0
        when strpos('BHD IQD JOD KWD LYD OMR TND', currency) > 0 then 3
        when strpos('CLF UYW', currency) > 0 then 4
        else 2 end;

-- This runs for every payment, so a document is parsed only if its text shows a need. It is never cast to jsonb whole, which
-- refuses some numbers that a client may send.
create function payment_terms(
    block bigint, client text, provider text, status text, currency text, amount bigint, order_id text,
    request json, progress json, saved_method json) returns tsvector
    language plpgsql immutable set search_path from current as $$
declare
    b       text   := block;
    price   text   := amount::text || '/' || decimals_of(currency)::text; -- as an argument, it would keep search_term from being inlined
    terms   text[] := array[
        b || search_term('client', client), b || search_term('provider', provider), b || search_term('status', status),
        b || search_term('currency', currency), b || search_term('amount', price), b || search_term('order', order_id)];
    texts   jsonb;
    shopper json;
    method  json;
begin
    if strpos(request::text, '"metadata"') > 0 then
        texts := jsonb_path_query_array((request -> 'metadata')::jsonb, '$.*'); -- a loop costs less than a query
        for i in 1..coalesce(jsonb_array_length(texts), 0) loop
            terms := terms || (b || search_term('metadata', texts ->> (i - 1)));
        end loop;
    end if;
    if strpos(request::text, '"shopper"') > 0 then
        shopper := request #> '{checkout,shopper}';
        terms := terms || array[b || search_term('shopper', shopper ->> 'id'), b || search_term('email', shopper ->> 'email')];
    end if;
    if strpos(progress::text, '"method"') > 0 or saved_method is not null then
        method := progress -> 'method';
        terms := terms || array[
            b || search_term('last4', coalesce(method #>> '{card,last4}', saved_method #>> '{card,last4}')),
            b || search_term('customer', method ->> 'customer'), b || search_term('customer', method #>> '{saved,customer}')];
    end if;
    if strpos(request::text, '"customer"') > 0 or saved_method is not null then
        terms := terms || (b || search_term('customer', request ->> 'customer')) || array(
            select b || search_term('customer', token ->> 'customer')
            from unnest(array[request -> 'fallbacks', request #> '{checkout,candidates}', saved_method -> 'tokens']) tokens,
                json_array_elements(tokens) token);
    end if;
    return array_to_tsvector(array_remove(terms, null));
end $$;

-- From [[{"field", "value"}, ...], ...], which asks for one term of each list. format() turns it into a block's tsquery.
create function search_query(wanted jsonb) returns text language sql immutable
    return (select string_agg((
            select '(' || string_agg(
                '''%1$s' || replace(regexp_replace(search_term(field, value), '([''\\])', '\\\1', 'g'), '%', '%%')
                    || case field when 'order' then ''':*' else '''' end, ' | ') || ')'
            from jsonb_to_recordset(any_of) as term(field text, value text)), ' & ')
        from jsonb_array_elements(wanted) any_of);

-- A payment whose call is still out is left out of both indexes, so that most enter them once. A search reads these few itself.
create function is_unanswered(status text, provider_id text, send_at timestamptz, recover_at timestamptz) returns boolean
    language sql immutable
    return status = 'PENDING' and provider_id is null and send_at is null and recover_at is null;

-- The newest matches among the payments in the index. A GIN index can only be read by a bitmap scan.
create function search_payments(wanted jsonb, since timestamptz, until timestamptz, before bigint, most integer) returns uuid[]
    language plpgsql stable set enable_bitmapscan = on as $$
declare
    template text   := search_query(wanted);
    query    tsquery;
    ids      uuid[] := '{}';
    block    bigint := (
        select seq / 16384 from operation
        where kind = 'CHARGE' and not is_unanswered(status, provider_id, send_at, recover_at) and seq / 16384 <= before / 16384
        order by seq / 16384 desc limit 1);
begin
    while block >= 0 and cardinality(ids) < most loop
        perform from operation
        where kind = 'CHARGE' and not is_unanswered(status, provider_id, send_at, recover_at)
            and seq / 16384 = block and created_at >= since and created_at < until
        order by created_at limit 1;
        if found then
            query := format(template, block);
            -- "offset 0" and the test of payment_id, not kind, leave the planner no other index.
            ids := ids || array(
                select id from (
                    select id, seq, created_at from operation
                    where payment_id is null and not is_unanswered(status, provider_id, send_at, recover_at)
                        and payment_terms(seq / 16384, client, provider, status, currency, amount, order_id, request, progress, saved_method) @@ query
                    offset 0) matching
                where seq < before and created_at >= since and created_at < until
                order by seq desc limit most - cardinality(ids));
        end if;
        block := block - 1;
    end loop;
    return ids;
end $$;

-- Indexes that take too long to build during an upgrade. DeferredIndexes builds them afterwards, while writes go on.
create table deferred_index (
    name       text primary key,
    definition text not null, -- what follows the name in "create index"
    claimed_at timestamptz not null default '-infinity' -- when an instance last set out to build it
);

insert into deferred_index values
    ('operation_period', $$on operation ((seq / 16384), created_at)
        where kind = 'CHARGE' and not is_unanswered(status, provider_id, send_at, recover_at)$$),
    -- Each read of a block scans the pending list, and a payment's commit may have to empty it, so it is kept short.
    ('operation_search', $$on operation using gin
        (payment_terms(seq / 16384, client, provider, status, currency, amount, order_id, request, progress, saved_method))
        with (gin_pending_list_limit = 64)
        where payment_id is null and not is_unanswered(status, provider_id, send_at, recover_at)$$);

-- A small table needs no wait.
do $$
declare
    deferred deferred_index;
begin
    for deferred in select * from deferred_index where pg_relation_size('operation') < 8e6 loop
        execute format('create index %I %s', deferred.name, deferred.definition);
    end loop;
end $$;

-- Clients' names and API keys, and the console's sessions.

-- Every name that a client has had in the settings. Its rows and ids keep the first one.
create table client_name (
    name   text collate "C" primary key,
    client text collate "C" not null
);

-- The clients that already have payments, found by hopping through the listing index.
insert into client_name (name, client)
with recursive known as (
    (select client from operation where kind = 'CHARGE' order by client limit 1)
    union all
    select following.client from known, lateral (
        select client from operation where kind = 'CHARGE' and client > known.client order by client limit 1) following)
select client, client from known;

-- Every API key that a client has had. Those that an operator made have a name, and those from the settings have none.
-- No row is ever deleted.
create table client_key (
    key_hash   text collate "C" primary key, -- salted
    client     text collate "C" not null,
    name       text,
    last4      text,
    created_at timestamptz      not null default now(),
    created_by text,
    revoked_at timestamptz,
    revoked_by text,
    put_back   boolean          not null default false -- after a restore, when its name may have been given out again
);
create unique index client_key_name on client_key (client, lower(name)) where revoked_at is null and not put_back;

-- The key that asked for the operation. A key's name never changes.
alter table operation
    add api_key_id   text,
    add api_key_name text;

-- The console's sessions, as Spring Session keeps them, but for the id: only its hash is stored.
create table console_session (
    primary_id            text collate "C" primary key,
    id_hash               bytea   not null unique,
    creation_time         bigint  not null, -- in milliseconds
    last_access_time      bigint  not null,
    max_inactive_interval integer not null, -- in seconds
    expiry_time           bigint  not null,
    principal_name        text
);

create table console_session_attributes (
    session_primary_id text collate "C" not null references console_session on delete cascade,
    attribute_name     text collate "C" not null,
    attribute_bytes    bytea            not null,
    primary key (session_primary_id, attribute_name)
);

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

-- How payments have ended, added up in the background. A payment's own commit writes none of this.

-- Each try is counted twice over: in its payment's hour, and in its day. A long period reads days, and hours at its ends.
create table approval_count (
    span     text collate "C" not null, -- hour or day, in UTC
    starts   timestamptz      not null,
    client   text collate "C" not null,
    provider text collate "C" not null,
    currency text collate "C" not null,
    outcome  text collate "C" not null, -- APPROVED, DECLINED, OUTAGE or OTHER
    category text collate "C" not null, -- empty for an approval
    moved_on boolean          not null, -- the payment went on to another provider
    tries    bigint           not null,
    amount   numeric          not null,
    primary key (span, starts, client, provider, currency, outcome, category, moved_on)
) with (fillfactor = 90);

-- How far the count has come in operation.seq. It changes in the same commit as the counts, so a crash or restore keeps
-- the two in step.
create table approval_progress (
    passed    bigint  not null default 0, -- each payment up to here is counted, or in approval_open
    as_of     timestamptz,                -- all that was stored by then has been passed
    mark      bigint  not null default 0, -- the last seq that had been drawn at marked_at
    marked_at timestamptz,
    writers   text[]  not null default '{}', -- the transactions that may still commit a seq up to the mark
    one       boolean primary key default true check (one)
);
insert into approval_progress default values;

-- Payments that were still open when the count passed them.
create table approval_open (
    payment_id uuid primary key,
    client     text collate "C" not null,
    check_at   timestamptz      not null
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 5000);
create index approval_open_due on approval_open (check_at);

-- The transactions that have drawn a seq and not ended yet. Each keeps both locks until its commit is visible.
create function operation_writers() returns text[] language sql return array(
    select virtualtransaction from pg_locks
    where mode = 'RowExclusiveLock' and database = (select oid from pg_database where datname = current_database())
        and relation in ('operation'::regclass, pg_get_serial_sequence('operation', 'seq')::regclass)
    group by virtualtransaction having count(distinct relation) = 2);

-- How a try ended, from its stored failure and the rounds of reverts that it had.
create function try_outcome(failure jsonb, reverts jsonb, out outcome text, out category text) language plpgsql immutable as $$
declare
    code text := failure ->> 'code';
begin
    if code in ('DECLINED', 'REVERTED') and reverts @> '[{"cause": "ABANDONED"}]' then
        -- Adyen ends an abandoned challenge as a decline, though no issuer refused anything.
        outcome := 'OTHER'; category := 'abandoned';
    elsif code = 'DECLINED' then
        outcome := 'DECLINED'; category := lower(coalesce(failure #>> '{decline,category}', 'uncategorized'));
    elsif code = 'REVERTED' and reverts @> '[{"cause": "TIMEOUT"}]' then
        outcome := 'OUTAGE'; category := 'timed_out';
    else
        outcome := case when code in ('PROVIDER_UNAVAILABLE', 'EXPIRED', 'NOT_RECEIVED') then 'OUTAGE' else 'OTHER' end;
        category := lower(coalesce(code, 'uncategorized'));
    end if;
end $$;

-- A final payment's tries: its own outcome, and each attempt that it moved on from. Most need no JSON parsed.
create function tries_of(status text, provider text, route text, progress json)
    returns table (provider text, outcome text, category text, moved_on boolean) language sql stable as $$
    select provider, 'APPROVED', '', false where status = 'SUCCEEDED'
    union all
    select provider, t.outcome, t.category, false
    from to_jsonb(case when status = 'FAILED' then progress end) p,
        try_outcome(p -> 'failure', coalesce(p -> 'earlier_reverts', '[]') || coalesce(p -> 'revert', '[]')) t
    where status = 'FAILED'
    union all
    -- The only revert that a payment moves on from is that of a timeout.
    select split_part(route, ' ', (earlier ->> 'hop')::integer + 1), t.outcome, t.category, true
    from jsonb_array_elements(case when route <> provider then (progress -> 'earlier_attempts')::jsonb end) earlier,
        try_outcome(earlier -> 'failure', '[{"cause": "TIMEOUT"}]') t
$$;

-- Moves the count on by at most this many seqs, and gives the range that it has passed. A seq is drawn before its row
-- commits, so the count waits for the mark's writers. It also gives the mark's payments some time to end.
create function pass_payments(most integer, grace interval, out after bigint, out through bigint) language plpgsql as $$
declare
    p approval_progress;
begin
    select * into strict p from approval_progress;
    after := p.passed;
    through := p.passed;
    if p.marked_at > now() - grace or (p.writers <> '{}' and p.writers && operation_writers()) then
        return;
    end if;
    through := least(p.mark, p.passed + most);
    p.writers := '{}';
    if through = p.mark then
        p.as_of := p.marked_at;
        p.marked_at := now();
        p.mark := coalesce(pg_sequence_last_value(pg_get_serial_sequence('operation', 'seq')::regclass), 0);
        if p.mark > through then
            p.writers := operation_writers();
        end if;
    end if;
    update approval_progress
    set passed = through, as_of = p.as_of, mark = p.mark, marked_at = p.marked_at, writers = p.writers;
end $$;

-- Counts one batch of new payments, and one of those that were open, unless another instance is doing so. Returns what it
-- has counted, except for the history that an upgrade brings along.
create function count_approvals(most integer, grace interval)
    returns table (provider text, outcome text, category text, tries bigint) language plpgsql as $$
#variable_conflict use_column
declare
    batch record;
begin
    perform from approval_progress for update skip locked;
    if not found then
        return;
    end if;
    batch := pass_payments(most, grace);

    return query
    -- seq has no index of its own, but the listing index has a range of it for each client, provider and status.
    with recursive shelf as (
        (select client, provider, status from operation
         where kind = 'CHARGE' and batch.through > batch.after order by 1, 2, 3 limit 1)
        union all
        select next.* from shelf, lateral (
            select client, provider, status from operation
            where kind = 'CHARGE' and (client, provider, status) > (shelf.client, shelf.provider, shelf.status)
            order by 1, 2, 3 limit 1) next),
    payment as (
        select o.*, false as was_open from shelf s, lateral (
            select id, client, provider, route, status, progress, currency, amount, created_at from operation
            where kind = 'CHARGE' and (client, provider, status) = (s.client, s.provider, s.status)
                and seq > batch.after and seq <= batch.through and amount > 0
            order by seq) o
        union all
        select id, client, provider, route, status, progress, currency, amount, created_at, true
        from (select payment_id from approval_open where check_at <= now() order by check_at limit most) due
            join operation on id = due.payment_id),
    still_open as (
        insert into approval_open (payment_id, client, check_at)
        select id, client, now() + least((now() - created_at) / 10, interval '15 minutes')
        from payment where status in ('PENDING', 'UNKNOWN')
        on conflict (payment_id) do update set check_at = excluded.check_at),
    ended as (
        delete from approval_open
        where payment_id = any (array(select id from payment where was_open and status in ('SUCCEEDED', 'FAILED')))),
    counted as (
        select date_trunc('hour', p.created_at, 'UTC') as hour, p.client, t.provider, p.currency, t.outcome, t.category,
            t.moved_on, count(*) as tries, sum(p.amount) as amount,
            count(*) filter (where p.was_open or p.created_at > now() - interval '15 minutes') as recent
        from payment p, tries_of(p.status, p.provider, p.route, p.progress) t
        where p.status in ('SUCCEEDED', 'FAILED')
        group by 1, 2, 3, 4, 5, 6, 7),
    added as (
        insert into approval_count as c
        select span, date_trunc(span, hour, 'UTC'), client, provider, currency, outcome, category, moved_on, sum(tries), sum(amount)
        from counted, unnest(array['hour', 'day']) span
        group by 1, 2, 3, 4, 5, 6, 7, 8
        on conflict on constraint approval_count_pkey
            do update set tries = c.tries + excluded.tries, amount = c.amount + excluded.amount)
    select provider::text collate "default", outcome, category, sum(recent)::bigint from counted where recent > 0 group by 1, 2, 3;
end $$;

-- The audit log: every action of an operator, also those on payments.

alter table intervention
    add column payment_id text, -- as clients know it, if the subject is a payment or belongs to one
    add column detail     text;
create index intervention_at on intervention (at, id);
create index intervention_payment on intervention (payment_id) where payment_id is not null;

-- Finds who paused a provider, however many actions have followed.
create index intervention_pause on intervention (subject, at) where action = 'pause';

-- 0.1.0 kept its operators' actions on payments only in the timeline.
-- The text is matched first, because JSON operators refuse a \u0000 that a provider may have put in another entry.
with action as materialized (select * from timeline where entry::text like '%"source":"OPERATOR"%')
insert into intervention (at, actor, action, subject, payment_id, detail, reason)
select t.at, t.entry ->> 'actor', t.entry ->> 'action',
    case o.kind when 'CHARGE' then 'pay' else lower(left(o.kind, 3)) end || '_' || replace(o.id::text, '-', ''),
    'pay_' || replace(coalesce(o.payment_id, o.id)::text, '-', ''),
    case when t.entry ->> 'action' = 'resolve' then 'as ' || (t.entry ->> 'status') end, t.entry ->> 'note'
from action t join operation o on o.seq = t.operation_seq
order by t.at, t.id;

create table flyway_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
set session_replication_role = replica; -- the rows already hold what the triggers would add
delete from approval_count;
insert into approval_count (span, starts, client, provider, currency, outcome, category, moved_on, tries, amount) overriding system value
select span, starts, client, provider, currency, outcome, category, moved_on, tries, amount from json_populate_recordset(null::approval_count, $rows$[
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"kiosk","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"kiosk","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"issuer_refused","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"issuer_refused","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"other","provider":"paused","currency":"EUR","outcome":"OUTAGE","category":"provider_unavailable","moved_on":true,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"shop","provider":"backup","currency":"EUR","outcome":"DECLINED","category":"technical","moved_on":true,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"other","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"other","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"backup","currency":"EUR","outcome":"DECLINED","category":"technical","moved_on":true,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"other","provider":"paused","currency":"EUR","outcome":"OUTAGE","category":"provider_unavailable","moved_on":true,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OTHER","category":"cancelled","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OTHER","category":"cancelled","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OUTAGE","category":"timed_out","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OUTAGE","category":"timed_out","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"fraud","moved_on":false,"tries":1,"amount":900},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"fraud","moved_on":false,"tries":1,"amount":900},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"stripe","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"shop","provider":"stripe","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T01:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":26,"amount":50875},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":26,"amount":50875}
]$rows$);
delete from approval_open;
insert into approval_open (payment_id, client, check_at) overriding system value
select payment_id, client, check_at from json_populate_recordset(null::approval_open, $rows$[
{"payment_id":"dde82a84-eb86-68d8-4f61-c07a41be7645","client":"shop","check_at":"2027-01-01T01:50:16.848825+00:00"},
{"payment_id":"e99d6e6a-c546-c524-955e-68616c46105e","client":"shop","check_at":"2027-01-01T01:50:17.940898+00:00"},
{"payment_id":"daf2e49d-5e74-9299-8aa0-e72bec4b01da","client":"shop","check_at":"2027-01-01T01:50:17.111118+00:00"},
{"payment_id":"c33b471f-d58e-9f0d-23aa-82eeda8dbd4b","client":"shop","check_at":"2027-01-01T01:50:17.111903+00:00"},
{"payment_id":"b5d1cafb-22b5-dc09-c2c7-889c4ba3001d","client":"shop","check_at":"2027-01-01T01:50:17.51158+00:00"},
{"payment_id":"a6896ccd-4042-e592-0496-22c748af81af","client":"shop","check_at":"2027-01-01T01:50:17.530617+00:00"},
{"payment_id":"a6c54e26-7270-a158-3cf0-f02308db0e83","client":"shop","check_at":"2027-01-01T01:50:17.537449+00:00"},
{"payment_id":"f3808352-2278-9511-315e-7f03b88c3909","client":"shop","check_at":"2027-01-01T01:50:17.686728+00:00"},
{"payment_id":"c7777ca8-a14a-4145-d183-92c2e58d5cbd","client":"shop","check_at":"2027-01-01T01:50:17.701421+00:00"}
]$rows$);
delete from approval_progress;
insert into approval_progress (passed, as_of, mark, marked_at, writers, one) overriding system value
select passed, as_of, mark, marked_at, writers, one from json_populate_recordset(null::approval_progress, $rows$[
{"passed":66,"as_of":"2027-01-01T01:50:15.709444+00:00","mark":66,"marked_at":"2027-01-01T01:50:16.711379+00:00","writers":[],"one":true}
]$rows$);
delete from client_key;
insert into client_key (key_hash, client, name, last4, created_at, created_by, revoked_at, revoked_by, put_back) overriding system value
select key_hash, client, name, last4, created_at, created_by, revoked_at, revoked_by, put_back from json_populate_recordset(null::client_key, $rows$[
{"key_hash":"da60598956afb1bd201fb202516eeba5f2935f2f798afc43a36478307c28664b","client":"kiosk","name":null,"last4":null,"created_at":"2027-01-01T01:50:00.686129+00:00","created_by":null,"revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"6c182a66ee24de76a4a333b107bbb4b690f3f366052b5373b8430425c11a2d25","client":"other","name":null,"last4":null,"created_at":"2027-01-01T01:50:00.686129+00:00","created_by":null,"revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"ad191dd610fc3377b625c944e66e6bc74487d420c25302fb687663d74defcf08","client":"shop","name":null,"last4":null,"created_at":"2027-01-01T01:50:00.686129+00:00","created_by":null,"revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"a84e7357021946089dc76bc8339e8a548eea73a9913b89118d2d17c4ddb8b75c","client":"shop","name":"Web shop","last4":"4282","created_at":"2027-01-01T01:50:13.868136+00:00","created_by":"admin","revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"34fd2027eab466b83041a687c7ac9a78607d3611ca389bc032aceb11425d1292","client":"shop","name":"Old laptop","last4":"f99b","created_at":"2027-01-01T01:50:13.897183+00:00","created_by":"admin","revoked_at":"2027-01-01T01:50:13.917063+00:00","revoked_by":"admin","put_back":false}
]$rows$);
delete from client_name;
insert into client_name (name, client) overriding system value
select name, client from json_populate_recordset(null::client_name, $rows$[
{"name":"kiosk","client":"kiosk"},
{"name":"other","client":"other"},
{"name":"shop","client":"shop"},
{"name":"till","client":"kiosk"}
]$rows$);
delete from console_session;
insert into console_session (primary_id, id_hash, creation_time, last_access_time, max_inactive_interval, expiry_time, principal_name) overriding system value
select primary_id, id_hash, creation_time, last_access_time, max_inactive_interval, expiry_time, principal_name from json_populate_recordset(null::console_session, $rows$[
{"primary_id":"83400ce6-ccd3-4a83-a75d-85df1d8c184e","id_hash":"\\x45bb4e54ba8aa2985a985faab04bb05ff5f80288f4422ccc3005d0f9ab9b4e23","creation_time":1798768216045,"last_access_time":1798768216045,"max_inactive_interval":1800,"expiry_time":1798770016045,"principal_name":"viewer"}
]$rows$);
delete from console_session_attributes;
insert into console_session_attributes (session_primary_id, attribute_name, attribute_bytes) overriding system value
select session_primary_id, attribute_name, attribute_bytes from json_populate_recordset(null::console_session_attributes, $rows$[
{"session_primary_id":"83400ce6-ccd3-4a83-a75d-85df1d8c184e","attribute_name":"org.springframework.session.FindByIndexNameSessionRepository.PRINCIPAL_NAME_INDEX_NAME","attribute_bytes":"\\xaced0005740006766965776572"},
{"session_primary_id":"83400ce6-ccd3-4a83-a75d-85df1d8c184e","attribute_name":"payonce.login","attribute_bytes":"\\xaced00057400967b226f70657261746f72223a22766965776572222c22726f6c65223a22564945574552222c22656e64734174223a22323032372d30312d30315431333a35303a31362e3034363430375a222c227365616c223a2237636466363766356635636532616632313539633838376662653436343331616265363435323662323938376431646133396430393038333730386638363838227d"}
]$rows$);
delete from deferred_index;
insert into deferred_index (name, definition, claimed_at) overriding system value
select name, definition, claimed_at from json_populate_recordset(null::deferred_index, $rows$[
{"name":"operation_period","definition":"on operation ((seq / 16384), created_at)\n        where kind = 'CHARGE' and not is_unanswered(status, provider_id, send_at, recover_at)","claimed_at":"-infinity"},
{"name":"operation_search","definition":"on operation using gin\n        (payment_terms(seq / 16384, client, provider, status, currency, amount, order_id, request, progress, saved_method))\n        with (gin_pending_list_limit = 64)\n        where payment_id is null and not is_unanswered(status, provider_id, send_at, recover_at)","claimed_at":"-infinity"}
]$rows$);
delete from dispute;
insert into dispute (id, seq, client, payment_id, number, provider, provider_id, unnamed, rank, status, amount, currency, counted, reason, deadline, deadline_set_at, answered_at, respond_by, version, created_at, updated_at) overriding system value
select id, seq, client, payment_id, number, provider, provider_id, unnamed, rank, status, amount, currency, counted, reason, deadline, deadline_set_at, answered_at, respond_by, version, created_at, updated_at from json_populate_recordset(null::dispute, $rows$[
{"id":"b0785538-1843-edd2-5119-ef1f4df238e2","seq":1,"client":"shop","payment_id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","number":1,"provider":"acme","provider_id":"dp_1","unnamed":false,"rank":2,"status":"WON","amount":300,"currency":"EUR","counted":0,"reason":"Not my order","deadline":null,"deadline_set_at":null,"answered_at":null,"respond_by":null,"version":1798768206029,"created_at":"2027-01-01T01:50:12.943981+00:00","updated_at":"2027-01-01T01:50:12.969407+00:00"},
{"id":"a0547e4f-9a32-f6cd-ffc5-67500b01b4af","seq":2,"client":"shop","payment_id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","number":2,"provider":"acme","provider_id":"dp_2","unnamed":false,"rank":1,"status":"OPEN","amount":300,"currency":"EUR","counted":300,"reason":"Not my order","deadline":"2099-01-14T23:59:59+00:00","deadline_set_at":null,"answered_at":null,"respond_by":"2099-01-14T23:59:59+00:00","version":1798768206028,"created_at":"2027-01-01T01:50:12.995073+00:00","updated_at":"2027-01-01T01:50:12.995073+00:00"}
]$rows$);
delete from early_news;
insert into early_news (payment_id, webhook_id, seq, client, provider, news, body, kept_at, due_at) overriding system value
select payment_id, webhook_id, seq, client, provider, news, body, kept_at, due_at from json_populate_recordset(null::early_news, $rows$[
{"payment_id":"c7777ca8-a14a-4145-d183-92c2e58d5cbd","webhook_id":"acme SUCCEEDED refund re_charge_PENDING (3.00 EUR)","seq":1,"client":"shop","provider":"acme","news":{"operation":{"kind":"REFUND","provider_id":"re_charge_PENDING","amount":{"minor":300,"currency":"EUR"},"leaves_rest":false,"reason":"At the counter","may_be_ours":false,"may_be_release":false},"state":"SUCCEEDED","retried":false,"told_to_charge":true},"body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_charge_PENDING\",\"charge\":\"po_c7777ca8a14a4145d18392c2e58d5cbd822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}","kept_at":"2027-01-01T01:50:13.035687+00:00","due_at":"2027-01-01T01:50:13.035687+00:00"}
]$rows$);
delete from erasure;
insert into erasure (id, seq, client, found_by, actor, reason, payments, payment_methods, left_alone, created_at, finished_at) overriding system value
select id, seq, client, found_by, actor, reason, payments, payment_methods, left_alone, created_at, finished_at from json_populate_recordset(null::erasure, $rows$[
{"id":"553e6955-5d96-44ea-a11f-e7c47d2afeb9","seq":1,"client":null,"found_by":"EMAIL","actor":"admin","reason":"They asked for it.","payments":1,"payment_methods":1,"left_alone":["f7e1bfad-ae00-82c7-fd0c-508495bf2154"],"created_at":"2027-01-01T01:50:14.111496+00:00","finished_at":"2027-01-01T01:50:15.223579+00:00"},
{"id":"444eebbd-2492-4472-bbcf-cd5a976849fc","seq":2,"client":null,"found_by":"PAYMENT_ID","actor":"admin","reason":"They asked for it.","payments":1,"payment_methods":0,"left_alone":[],"created_at":"2027-01-01T01:50:15.364207+00:00","finished_at":null}
]$rows$);
delete from erasure_progress;
insert into erasure_progress (event_seq, payment_seq, one) overriding system value
select event_seq, payment_seq, one from json_populate_recordset(null::erasure_progress, $rows$[
{"event_seq":1,"payment_seq":0,"one":true}
]$rows$);
delete from erasure_task;
insert into erasure_task (id, erasure_id, client, kind, subject_id, waiting, created_at, due_at) overriding system value
select id, erasure_id, client, kind, subject_id, waiting, created_at, due_at from json_populate_recordset(null::erasure_task, $rows$[
{"id":4,"erasure_id":"444eebbd-2492-4472-bbcf-cd5a976849fc","client":"shop","kind":"PAYMENT","subject_id":"dde82a84-eb86-68d8-4f61-c07a41be7645","waiting":true,"created_at":"2027-01-01T01:50:15.364207+00:00","due_at":"2027-01-01T01:50:17.387314+00:00"}
]$rows$);
delete from event;
insert into event (seq, "position", created_at, queued_at, deliver_at, attempts, id, client, type, delivery, last_error, body) overriding system value
select seq, "position", created_at, queued_at, deliver_at, attempts, id, client, type, delivery, last_error, body from json_populate_recordset(null::event, $rows$[
{"seq":1,"position":0,"created_at":"2027-01-01T01:50:04.280488+00:00","queued_at":"2027-01-01T01:50:04.280488+00:00","deliver_at":null,"attempts":0,"id":"evt_9e818249257501f1d342756fbfd4d702","client":"kiosk","type":"payment.succeeded","delivery":"NONE","last_error":null,"body":"{\"id\":\"evt_9e818249257501f1d342756fbfd4d702\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:04.280488Z\",\"data\":{\"id\":\"pay_9e818249257501f1d342756fdc262f7b\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"earliest\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xc2f439e900bf4aff85421a46bcabef16\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":2,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:04.047444Z\",\"updated_at\":\"2027-01-01T01:50:04.280488Z\",\"expires_at\":\"2027-01-01T01:51:04.047444Z\"}}"},
{"seq":2,"position":1798768206028711,"created_at":"2027-01-01T01:50:06.969178+00:00","queued_at":"2027-01-01T01:50:06.969178+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0a47982fbd98411a4b3fbfaf8","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0a47982fbd98411a4b3fbfaf8\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T01:50:06.969178Z\",\"data\":{\"id\":\"pay_f380835222789511315e7f03b88c3909\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"charge_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"charge_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":null,\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":3600,\"created_at\":\"2027-01-01T01:50:06.957887Z\",\"updated_at\":\"2027-01-01T01:50:06.969178Z\",\"expires_at\":\"2027-01-01T02:50:06.957887Z\"}}"},
{"seq":4,"position":1798768206028713,"created_at":"2027-01-01T01:50:07.069657+00:00","queued_at":"2027-01-01T01:50:07.069657+00:00","deliver_at":"2027-01-01T01:50:22.928629+00:00","attempts":2,"id":"evt_200d5798e7639e8ac34bb45d12fd5378","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_200d5798e7639e8ac34bb45d12fd5378\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T01:50:07.069657Z\",\"data\":{\"id\":\"pay_200d5798e7639e8a3cb44ba2849e865d\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"charge_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"charge_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xe74fe7c8556944048b0aecc30b852cb7\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":\"issuer_refused\",\"retry\":\"later\"}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":\"issuer_refused\",\"retry\":\"later\"},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":3600,\"created_at\":\"2027-01-01T01:50:07.058674Z\",\"updated_at\":\"2027-01-01T01:50:07.069657Z\",\"expires_at\":\"2027-01-01T02:50:07.058674Z\"}}"},
{"seq":7,"position":0,"created_at":"2027-01-01T01:50:07.253461+00:00","queued_at":"2027-01-01T01:50:07.253461+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0a595849b961dd7aadfa066ff","client":"shop","type":"refund.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0a595849b961dd7aadfa066ff\",\"type\":\"refund.unknown\",\"timestamp\":\"2027-01-01T01:50:07.253461Z\",\"data\":{\"id\":\"ref_02c4c2de975c7a9ae4fa8289ffe605cb\",\"payment_id\":\"pay_ef4e4a789756bee7b2d8df220324e7a4\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.244706Z\",\"updated_at\":\"2027-01-01T01:50:07.253461Z\",\"expires_at\":\"2027-01-02T00:50:07.244706Z\"}}"},
{"seq":8,"position":0,"created_at":"2027-01-01T01:50:07.331793+00:00","queued_at":"2027-01-01T01:50:07.331793+00:00","deliver_at":null,"attempts":1,"id":"evt_1c321ed126c76601018fe4a9bf316e18","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_1c321ed126c76601018fe4a9bf316e18\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.331793Z\",\"data\":{\"id\":\"pay_1c321ed126c76601018fe4a9dcc39661\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x452c5ff5492c42c39b73531c763e182b\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.315056Z\",\"updated_at\":\"2027-01-01T01:50:07.331793Z\",\"expires_at\":\"2027-01-01T01:51:07.315056Z\"}}"},
{"seq":23,"position":0,"created_at":"2027-01-01T01:50:07.996942+00:00","queued_at":"2027-01-01T01:50:07.996942+00:00","deliver_at":null,"attempts":1,"id":"evt_9507113239998f20fb0dd7613dd803ab","client":"shop","type":"cancellation.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_9507113239998f20fb0dd7613dd803ab\",\"type\":\"cancellation.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.996942Z\",\"data\":{\"id\":\"can_9507113239998f20fb0dd7617cc0749d\",\"payment_id\":\"pay_e82f499672e78406d39392f60c2f7707\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_xf513c7f44b0a4f42b27c5a7336cc2819\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.990098Z\",\"updated_at\":\"2027-01-01T01:50:07.996942Z\",\"expires_at\":\"2027-01-02T00:50:07.990098Z\"}}"},
{"seq":24,"position":0,"created_at":"2027-01-01T01:50:08.01323+00:00","queued_at":"2027-01-01T01:50:08.01323+00:00","deliver_at":null,"attempts":1,"id":"evt_f820d9bc2dd5dbe8e1649f462acc97cd","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_f820d9bc2dd5dbe8e1649f462acc97cd\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:08.013230Z\",\"data\":{\"id\":\"pay_f820d9bc2dd5dbe8e1649f46493e6fb4\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xa02eb579ad3440f1a7870e370d2964e9\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.010304Z\",\"updated_at\":\"2027-01-01T01:50:08.013230Z\",\"expires_at\":\"2027-01-01T01:51:08.010304Z\"}}"},
{"seq":25,"position":0,"created_at":"2027-01-01T01:50:08.034937+00:00","queued_at":"2027-01-01T01:50:08.034937+00:00","deliver_at":"2027-01-01T01:50:18.491378+00:00","attempts":2,"id":"evt_62ac37460cb876a4e64f403fe1eb63c1","client":"shop","type":"cancellation.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_62ac37460cb876a4e64f403fe1eb63c1\",\"type\":\"cancellation.failed\",\"timestamp\":\"2027-01-01T01:50:08.034937Z\",\"data\":{\"id\":\"can_62ac37460cb876a419b0bfc01b877449\",\"payment_id\":\"pay_f820d9bc2dd5dbe8e1649f46493e6fb4\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_xf7209e5b3ce84848a6955051db2ebb18\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":null,\"retry\":null},\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:08.024452Z\",\"updated_at\":\"2027-01-01T01:50:08.034937Z\",\"expires_at\":\"2027-01-02T00:50:08.024452Z\"}}"},
{"seq":9,"position":0,"created_at":"2027-01-01T01:50:07.380738+00:00","queued_at":"2027-01-01T01:50:07.380738+00:00","deliver_at":null,"attempts":1,"id":"evt_5b3e1d49c6f484b22a1e8efc62e8ed83","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_5b3e1d49c6f484b22a1e8efc62e8ed83\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.380738Z\",\"data\":{\"id\":\"ref_5b3e1d49c6f484b22a1e8efc1ee912e8\",\"payment_id\":\"pay_1c321ed126c76601018fe4a9dcc39661\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x7d4e7bd624eb4627b6ad4bb682b93561\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.368854Z\",\"updated_at\":\"2027-01-01T01:50:07.380738Z\",\"expires_at\":\"2027-01-02T00:50:07.368854Z\"}}"},
{"seq":32,"position":0,"created_at":"2027-01-01T01:50:08.701327+00:00","queued_at":"2027-01-01T01:50:08.701327+00:00","deliver_at":null,"attempts":1,"id":"evt_9f260028097a3b05b885859b02865285","client":"shop","type":"cancellation.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_9f260028097a3b05b885859b02865285\",\"type\":\"cancellation.succeeded\",\"timestamp\":\"2027-01-01T01:50:08.701327Z\",\"data\":{\"id\":\"can_9f260028097a3b05b885859b439e25b3\",\"payment_id\":\"pay_8c177886193e7f68e5ac45673a4cb6de\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798768206030,\"created_at\":\"2027-01-01T01:50:08.573386Z\",\"updated_at\":\"2027-01-01T01:50:08.701327Z\",\"expires_at\":\"2027-01-02T00:50:08.573386Z\"}}"},
{"seq":34,"position":0,"created_at":"2027-01-01T01:50:08.806899+00:00","queued_at":"2027-01-01T01:50:08.806899+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0aba6c5b58b2c4160f99f1210","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0aba6c5b58b2c4160f99f1210\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T01:50:08.806899Z\",\"data\":{\"id\":\"pay_b5d1cafb22b5dc09c2c7889c4ba3001d\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawing\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x605ca79bdf6843f5b44f305e4e094a42\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206031,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.709366Z\",\"updated_at\":\"2027-01-01T01:50:08.806899Z\",\"expires_at\":\"2027-01-01T01:51:08.709366Z\"}}"},
{"seq":51,"position":0,"created_at":"2027-01-01T01:50:12.855941+00:00","queued_at":"2027-01-01T01:50:12.855941+00:00","deliver_at":null,"attempts":1,"id":"evt_3c174735ba3c07ed383f2a547528bb66","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_3c174735ba3c07ed383f2a547528bb66\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.855941Z\",\"data\":{\"id\":\"ref_3c174735ba3c07ed383f2a540929440d\",\"payment_id\":\"pay_e28dc16b55f2105fb0b6c469f5bbb450\",\"status\":\"SUCCEEDED\",\"amount\":200,\"currency\":\"EUR\",\"origin\":\"operator\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_xeb49782f548542d79977589e62377b6f\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:12.850075Z\",\"updated_at\":\"2027-01-01T01:50:12.855941Z\",\"expires_at\":\"2027-01-02T00:50:12.850075Z\"}}"},
{"seq":52,"position":0,"created_at":"2027-01-01T01:50:12.880969+00:00","queued_at":"2027-01-01T01:50:12.880969+00:00","deliver_at":null,"attempts":1,"id":"evt_0bfe8a2ac34876746f4316f27d6f68e6","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_0bfe8a2ac34876746f4316f27d6f68e6\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.880969Z\",\"data\":{\"id\":\"ref_0bfe8a2ac34876746f4316f2016e978d\",\"payment_id\":\"pay_e28dc16b55f2105fb0b6c469f5bbb450\",\"status\":\"SUCCEEDED\",\"amount\":300,\"currency\":\"EUR\",\"origin\":\"provider\",\"final\":null,\"reason\":\"At the counter\",\"metadata\":{},\"provider_id\":\"re_refunded\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:12.878117Z\",\"updated_at\":\"2027-01-01T01:50:12.880969Z\",\"expires_at\":\"2027-01-01T01:50:12.878117Z\"}}"},
{"seq":36,"position":0,"created_at":"2027-01-01T01:50:10.052769+00:00","queued_at":"2027-01-01T01:50:10.052769+00:00","deliver_at":"2027-01-01T01:50:28.683643+00:00","attempts":2,"id":"evt_f9bccd5b5529deee754751d58403b6e8","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_f9bccd5b5529deee754751d58403b6e8\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T01:50:10.052769Z\",\"data\":{\"id\":\"pay_f9bccd5b5529deee8ab8ae2a126063cd\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"reverted\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x4195f876c4a24fe6bfe664fbaba741de\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"reverted\",\"message\":\"It was reverted at the provider, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"reverted\",\"message\":\"It was reverted at the provider, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206034,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:09.655300Z\",\"updated_at\":\"2027-01-01T01:50:10.052769Z\",\"expires_at\":\"2027-01-01T01:51:09.655300Z\"}}"},
{"seq":3,"position":1798768206028712,"created_at":"2027-01-01T01:50:07.035536+00:00","queued_at":"2027-01-01T01:50:07.035536+00:00","deliver_at":null,"attempts":1,"id":"evt_87e93f690e58aceb667813cc07d65935","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_87e93f690e58aceb667813cc07d65935\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.035536Z\",\"data\":{\"id\":\"pay_87e93f690e58aceb667813cc6424a14c\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"charge_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"charge_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x64897a7254984f33a87b7e429236cc10\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":3600,\"created_at\":\"2027-01-01T01:50:07.019512Z\",\"updated_at\":\"2027-01-01T01:50:07.035536Z\",\"expires_at\":\"2027-01-01T02:50:07.019512Z\"}}"},
{"seq":10,"position":0,"created_at":"2027-01-01T01:50:07.421234+00:00","queued_at":"2027-01-01T01:50:07.421234+00:00","deliver_at":null,"attempts":1,"id":"evt_e260bd6c3f8761f3b1006ed63a0bc8e3","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_e260bd6c3f8761f3b1006ed63a0bc8e3\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.421234Z\",\"data\":{\"id\":\"pay_e260bd6c3f8761f3b1006ed659f9309a\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x778d5e53e43c4987a7f19746898affeb\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.407030Z\",\"updated_at\":\"2027-01-01T01:50:07.421234Z\",\"expires_at\":\"2027-01-01T01:51:07.407030Z\"}}"},
{"seq":16,"position":0,"created_at":"2027-01-01T01:50:07.701363+00:00","queued_at":"2027-01-01T01:50:07.701363+00:00","deliver_at":null,"attempts":1,"id":"evt_abc3f2c9ef56a23f5ec7d779326c3f0c","client":"shop","type":"capture.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_abc3f2c9ef56a23f5ec7d779326c3f0c\",\"type\":\"capture.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.701363Z\",\"data\":{\"id\":\"cap_abc3f2c9ef56a23fa1382886af50c2b5\",\"payment_id\":\"pay_0356f80c06ce2d66314c6a1044ea054e\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":true,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x1d1cc02ef07e48108944278d15b86eb6\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.695085Z\",\"updated_at\":\"2027-01-01T01:50:07.701363Z\",\"expires_at\":\"2027-01-02T00:50:07.695085Z\"}}"},
{"seq":14,"position":0,"created_at":"2027-01-01T01:50:07.660985+00:00","queued_at":"2027-01-01T01:50:07.660985+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0a72cbac5b0accbb5fcd97c79","client":"shop","type":"capture.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0a72cbac5b0accbb5fcd97c79\",\"type\":\"capture.unknown\",\"timestamp\":\"2027-01-01T01:50:07.660985Z\",\"data\":{\"id\":\"cap_66b603a4a9e872058565b0d219a0c8d8\",\"payment_id\":\"pay_eb281312b5194ea05f73ff3990b4c3ad\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":true,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.644026Z\",\"updated_at\":\"2027-01-01T01:50:07.660985Z\",\"expires_at\":\"2027-01-02T00:50:07.644026Z\"}}"},
{"seq":12,"position":0,"created_at":"2027-01-01T01:50:07.559956+00:00","queued_at":"2027-01-01T01:50:07.559956+00:00","deliver_at":null,"attempts":1,"id":"evt_4cf330595c37999ef3f049f4a25a8b86","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_4cf330595c37999ef3f049f4a25a8b86\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.559956Z\",\"data\":{\"id\":\"pay_4cf330595c37999ef3f049f4c1a873ff\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_PENDING\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_PENDING\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x942acb9b90eb4cacb06d8aa4420ced20\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.548614Z\",\"updated_at\":\"2027-01-01T01:50:07.559956Z\",\"expires_at\":\"2027-01-01T01:51:07.548614Z\"}}"},
{"seq":13,"position":0,"created_at":"2027-01-01T01:50:07.620718+00:00","queued_at":"2027-01-01T01:50:07.620718+00:00","deliver_at":null,"attempts":1,"id":"evt_eb281312b5194ea05f73ff39f3463bd4","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_eb281312b5194ea05f73ff39f3463bd4\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.620718Z\",\"data\":{\"id\":\"pay_eb281312b5194ea05f73ff3990b4c3ad\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x2f846ed9a8b0446298be4624ed3fea8f\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.615657Z\",\"updated_at\":\"2027-01-01T01:50:07.620718Z\",\"expires_at\":\"2027-01-01T01:51:07.615657Z\"}}"},
{"seq":17,"position":0,"created_at":"2027-01-01T01:50:07.719149+00:00","queued_at":"2027-01-01T01:50:07.719149+00:00","deliver_at":null,"attempts":1,"id":"evt_2ed3074c4a9b0a91c7e00cc485187931","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_2ed3074c4a9b0a91c7e00cc485187931\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.719149Z\",\"data\":{\"id\":\"pay_2ed3074c4a9b0a91c7e00cc4e6ea8148\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x6c11522e4eef4759823268f2027e5207\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.713770Z\",\"updated_at\":\"2027-01-01T01:50:07.719149Z\",\"expires_at\":\"2027-01-01T01:51:07.713770Z\"}}"},
{"seq":15,"position":0,"created_at":"2027-01-01T01:50:07.681216+00:00","queued_at":"2027-01-01T01:50:07.681216+00:00","deliver_at":null,"attempts":1,"id":"evt_0356f80c06ce2d66314c6a102718fd37","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_0356f80c06ce2d66314c6a102718fd37\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.681216Z\",\"data\":{\"id\":\"pay_0356f80c06ce2d66314c6a1044ea054e\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x2bd56a3aac634cda9560b6ab1a8eacce\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.674178Z\",\"updated_at\":\"2027-01-01T01:50:07.681216Z\",\"expires_at\":\"2027-01-01T01:51:07.674178Z\"}}"},
{"seq":18,"position":0,"created_at":"2027-01-01T01:50:07.746225+00:00","queued_at":"2027-01-01T01:50:07.746225+00:00","deliver_at":"2027-01-01T01:50:23.16015+00:00","attempts":2,"id":"evt_a6f5d2e775f82ad91bdf9cad9ac3ed29","client":"shop","type":"capture.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_a6f5d2e775f82ad91bdf9cad9ac3ed29\",\"type\":\"capture.failed\",\"timestamp\":\"2027-01-01T01:50:07.746225Z\",\"data\":{\"id\":\"cap_a6f5d2e775f82ad91bdf9cadf05a3acc\",\"payment_id\":\"pay_2ed3074c4a9b0a91c7e00cc4e6ea8148\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":true,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x9784f8e4e9a446bca01cfcfde9523986\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":null,\"retry\":null},\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.728089Z\",\"updated_at\":\"2027-01-01T01:50:07.746225Z\",\"expires_at\":\"2027-01-02T00:50:07.728089Z\"}}"},
{"seq":19,"position":0,"created_at":"2027-01-01T01:50:07.876578+00:00","queued_at":"2027-01-01T01:50:07.876578+00:00","deliver_at":null,"attempts":1,"id":"evt_9ff323022a36e97245655caeab92b25d","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_9ff323022a36e97245655caeab92b25d\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.876578Z\",\"data\":{\"id\":\"pay_9ff323022a36e97245655caec8604a24\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_PENDING\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_PENDING\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x26d6c93a3adc40eca4d7e4add3994628\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.867530Z\",\"updated_at\":\"2027-01-01T01:50:07.876578Z\",\"expires_at\":\"2027-01-01T01:51:07.867530Z\"}}"},
{"seq":21,"position":0,"created_at":"2027-01-01T01:50:07.937478+00:00","queued_at":"2027-01-01T01:50:07.937478+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0a841cfc39f827ebb43d35d34","client":"shop","type":"cancellation.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0a841cfc39f827ebb43d35d34\",\"type\":\"cancellation.unknown\",\"timestamp\":\"2027-01-01T01:50:07.937478Z\",\"data\":{\"id\":\"can_2d5e2cc565f6c8dd32d09320d79c454a\",\"payment_id\":\"pay_2889297b08426520a8b337eec6c3d637\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.929265Z\",\"updated_at\":\"2027-01-01T01:50:07.937478Z\",\"expires_at\":\"2027-01-02T00:50:07.929265Z\"}}"},
{"seq":22,"position":0,"created_at":"2027-01-01T01:50:07.975812+00:00","queued_at":"2027-01-01T01:50:07.975812+00:00","deliver_at":null,"attempts":1,"id":"evt_e82f499672e78406d39392f66fdd8f7e","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_e82f499672e78406d39392f66fdd8f7e\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.975812Z\",\"data\":{\"id\":\"pay_e82f499672e78406d39392f60c2f7707\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x808e57ee475f40fda76ad17a9703f4b1\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.965605Z\",\"updated_at\":\"2027-01-01T01:50:07.975812Z\",\"expires_at\":\"2027-01-01T01:51:07.965605Z\"}}"},
{"seq":20,"position":0,"created_at":"2027-01-01T01:50:07.918786+00:00","queued_at":"2027-01-01T01:50:07.918786+00:00","deliver_at":null,"attempts":1,"id":"evt_2889297b08426520a8b337eea5312e4e","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_2889297b08426520a8b337eea5312e4e\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.918786Z\",\"data\":{\"id\":\"pay_2889297b08426520a8b337eec6c3d637\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xe0a2264b06074278928ead5b77065861\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.913915Z\",\"updated_at\":\"2027-01-01T01:50:07.918786Z\",\"expires_at\":\"2027-01-01T01:51:07.913915Z\"}}"},
{"seq":26,"position":0,"created_at":"2027-01-01T01:50:08.438177+00:00","queued_at":"2027-01-01T01:50:08.438177+00:00","deliver_at":null,"attempts":0,"id":"evt_71a9d927e83f59487e7681ede735aa9b","client":"other","type":"payment.succeeded","delivery":"NONE","last_error":null,"body":"{\"id\":\"evt_71a9d927e83f59487e7681ede735aa9b\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:08.438177Z\",\"data\":{\"id\":\"pay_71a9d927e83f59487e7681ed84c752e2\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"fallback\",\"customer\":\"cus_2\",\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"shared\",\"description\":\"Zwei Plätze, 'Loge' 🎟\",\"metadata\":{\"seat\":\"14C\"},\"provider\":\"acme\",\"provider_id\":\"ch_xcc145324844c43399c7664ee792fd0b8\",\"fallbacks\":[{\"provider\":\"acme\",\"payment_method\":\"fallback\",\"customer\":\"cus_2\"}],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"paused\",\"status\":\"FAILED\",\"failure\":{\"code\":\"provider_unavailable\",\"message\":\"The provider could not be reached, and did nothing.\",\"provider_code\":null,\"category\":null,\"retry\":null}},{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":false,\"return_url\":\"https://shop.example/done\",\"allow_duplicate_order\":true,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":90,\"created_at\":\"2027-01-01T01:50:08.427569Z\",\"updated_at\":\"2027-01-01T01:50:08.438177Z\",\"expires_at\":\"2027-01-01T01:51:38.427569Z\"}}"},
{"seq":30,"position":0,"created_at":"2027-01-01T01:50:08.598979+00:00","queued_at":"2027-01-01T01:50:08.598979+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0aad650fc09544d7c18e1942e","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0aad650fc09544d7c18e1942e\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T01:50:08.598979Z\",\"data\":{\"id\":\"pay_8c177886193e7f68e5ac45673a4cb6de\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawn\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xe32011dd38fd48999ce9c3cf73609717\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206031,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.542066Z\",\"updated_at\":\"2027-01-01T01:50:08.598979Z\",\"expires_at\":\"2027-01-01T01:51:08.542066Z\"}}"},
{"seq":33,"position":0,"created_at":"2027-01-01T01:50:08.717019+00:00","queued_at":"2027-01-01T01:50:08.717019+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0ab4dc00da5d5560cf9af18cc","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0ab4dc00da5d5560cf9af18cc\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T01:50:08.717019Z\",\"data\":{\"id\":\"pay_b5d1cafb22b5dc09c2c7889c4ba3001d\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawing\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x605ca79bdf6843f5b44f305e4e094a42\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"redirect\",\"url\":\"https://bank.example/3ds\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.709366Z\",\"updated_at\":\"2027-01-01T01:50:08.717019Z\",\"expires_at\":\"2027-01-01T01:51:08.709366Z\"}}"},
{"seq":35,"position":0,"created_at":"2027-01-01T01:50:09.668774+00:00","queued_at":"2027-01-01T01:50:09.668774+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0af040b097f5302e91fc98ae2","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0af040b097f5302e91fc98ae2\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T01:50:09.668774Z\",\"data\":{\"id\":\"pay_f9bccd5b5529deee8ab8ae2a126063cd\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"reverted\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":null,\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:09.655300Z\",\"updated_at\":\"2027-01-01T01:50:09.668774Z\",\"expires_at\":\"2027-01-01T01:51:09.655300Z\"}}"},
{"seq":27,"position":0,"created_at":"2027-01-01T01:50:08.500496+00:00","queued_at":"2027-01-01T01:50:08.500496+00:00","deliver_at":null,"attempts":1,"id":"evt_4500164631b590e8993e69c09c286c15","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_4500164631b590e8993e69c09c286c15\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:08.500496Z\",\"data\":{\"id\":\"pay_4500164631b590e8993e69c0ffda946c\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"rescued\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xb3c20126392b4edda2e186317f11716f\",\"fallbacks\":[],\"candidates\":[{\"provider\":\"acme\",\"payment_method\":\"rescued\"},{\"provider\":\"backup\",\"payment_method\":\"left\"}],\"routing\":{\"rule\":\"backup-first\",\"reason\":\"This provider is the first in the rule's order that can take the payment.\"},\"attempts\":[{\"provider\":\"backup\",\"status\":\"FAILED\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"91\",\"category\":\"technical\",\"retry\":\"now\"}},{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206030,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.467317Z\",\"updated_at\":\"2027-01-01T01:50:08.500496Z\",\"expires_at\":\"2027-01-01T01:51:08.467317Z\"}}"},
{"seq":28,"position":0,"created_at":"2027-01-01T01:50:08.526384+00:00","queued_at":"2027-01-01T01:50:08.526384+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0aa8eab23dd3cf4cfc4be123d","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0aa8eab23dd3cf4cfc4be123d\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T01:50:08.526384Z\",\"data\":{\"id\":\"pay_a6896ccd4042e592049622c748af81af\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"challenged\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x5f9c9fa1a2d6451cb1c33929dfde367e\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"redirect\",\"url\":\"https://bank.example/3ds\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.518998Z\",\"updated_at\":\"2027-01-01T01:50:08.526384Z\",\"expires_at\":\"2027-01-01T01:51:08.518998Z\"}}"},
{"seq":29,"position":0,"created_at":"2027-01-01T01:50:08.552523+00:00","queued_at":"2027-01-01T01:50:08.552523+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0aaa813328aaf540bab566de5","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0aaa813328aaf540bab566de5\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T01:50:08.552523Z\",\"data\":{\"id\":\"pay_8c177886193e7f68e5ac45673a4cb6de\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawn\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xe32011dd38fd48999ce9c3cf73609717\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"redirect\",\"url\":\"https://bank.example/3ds\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.542066Z\",\"updated_at\":\"2027-01-01T01:50:08.552523Z\",\"expires_at\":\"2027-01-01T01:51:08.542066Z\"}}"},
{"seq":37,"position":0,"created_at":"2027-01-01T01:50:10.10882+00:00","queued_at":"2027-01-01T01:50:10.10882+00:00","deliver_at":null,"attempts":1,"id":"evt_5cf3a5c196f839f7772e52ebe8b2bd05","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_5cf3a5c196f839f7772e52ebe8b2bd05\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:10.108820Z\",\"data\":{\"id\":\"pay_5cf3a5c196f839f7772e52eb8b40457c\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"contradicted\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xa0017682e6f449388a7675d010e0d799\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:10.097662Z\",\"updated_at\":\"2027-01-01T01:50:10.108820Z\",\"expires_at\":\"2027-01-01T01:51:10.097662Z\"}}"},
{"seq":38,"position":0,"created_at":"2027-01-01T01:50:10.136375+00:00","queued_at":"2027-01-01T01:50:10.136375+00:00","deliver_at":null,"attempts":1,"id":"evt_7507591e40c572bbb85161dce07c40c3","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_7507591e40c572bbb85161dce07c40c3\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T01:50:10.136375Z\",\"data\":{\"id\":\"ref_7507591e40c572bbb85161dc9c7dbfa8\",\"payment_id\":\"pay_5cf3a5c196f839f7772e52eb8b40457c\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x4bed1f3bafb049bdb4591afd21a27b15\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:10.127027Z\",\"updated_at\":\"2027-01-01T01:50:10.136375Z\",\"expires_at\":\"2027-01-02T00:50:10.127027Z\"}}"},
{"seq":39,"position":0,"created_at":"2027-01-01T01:50:10.251653+00:00","queued_at":"2027-01-01T01:50:10.251653+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0b14b8b38d6295125fd860247","client":"shop","type":"refund.contradicted","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0b14b8b38d6295125fd860247\",\"type\":\"refund.contradicted\",\"timestamp\":\"2027-01-01T01:50:10.251653Z\",\"data\":{\"id\":\"ref_7507591e40c572bbb85161dc9c7dbfa8\",\"payment_id\":\"pay_5cf3a5c196f839f7772e52eb8b40457c\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x4bed1f3bafb049bdb4591afd21a27b15\",\"failure\":null,\"contradiction\":{\"code\":\"failed_after_success\",\"message\":\"The provider now reports that this did not take effect.\"},\"version\":1798768206032,\"created_at\":\"2027-01-01T01:50:10.127027Z\",\"updated_at\":\"2027-01-01T01:50:10.251653Z\",\"expires_at\":\"2027-01-02T00:50:10.127027Z\"}}"},
{"seq":40,"position":0,"created_at":"2027-01-01T01:50:10.365493+00:00","queued_at":"2027-01-01T01:50:10.365493+00:00","deliver_at":null,"attempts":1,"id":"evt_9ca180fbf1d8c67cd88e764eb39e61b4","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_9ca180fbf1d8c67cd88e764eb39e61b4\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:10.365493Z\",\"data\":{\"id\":\"pay_9ca180fbf1d8c67cd88e764ed06c99cd\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":null,\"customer\":\"cus_3\",\"saved_payment_method\":\"pym_9ca180fbf1d8c67cd88e764ed06c99cd\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":{\"id\":\"shopper_kim\",\"email\":\"kim@example.com\",\"name\":\"Kim Exämple\",\"phone\":\"+12025550100\",\"ip_address\":\"198.51.100.7\",\"billing_address\":{\"line1\":\"1 Canal Street\",\"line2\":\"Floor 2\",\"city\":\"Albany\",\"postal_code\":\"12207\",\"state\":\"NY\",\"country\":\"US\"}},\"save_payment_method\":true,\"recurring\":\"subscription\",\"statement_descriptor\":\"BOX OFFICE\",\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xefde8257e5b4449da900970b116f822d\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:10.357431Z\",\"updated_at\":\"2027-01-01T01:50:10.365493Z\",\"expires_at\":\"2027-01-01T01:51:10.357431Z\"}}"},
{"seq":41,"position":0,"created_at":"2027-01-01T01:50:10.441756+00:00","queued_at":"2027-01-01T01:50:10.441756+00:00","deliver_at":null,"attempts":1,"id":"evt_16c3b53a88e70843c641f52eaf96a3b8","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_16c3b53a88e70843c641f52eaf96a3b8\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:10.441756Z\",\"data\":{\"id\":\"pay_16c3b53a88e70843c641f52ecc645bc1\",\"status\":\"SUCCEEDED\",\"amount\":900,\"currency\":\"EUR\",\"payment_method\":\"kept_saving\",\"customer\":\"cus_3\",\"saved_payment_method\":\"pym_9ca180fbf1d8c67cd88e764ed06c99cd\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":null,\"save_payment_method\":false,\"recurring\":\"subscription\",\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x3c5611bb10564a10a95ffa7b0c631b13\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":false,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":900,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:10.436679Z\",\"updated_at\":\"2027-01-01T01:50:10.441756Z\",\"expires_at\":\"2027-01-01T01:51:10.436679Z\"}}"},
{"seq":54,"position":0,"created_at":"2027-01-01T01:50:12.943981+00:00","queued_at":"2027-01-01T01:50:12.943981+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0bbcf5fc5ad33a1c682a3094a","client":"shop","type":"dispute.opened","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0bbcf5fc5ad33a1c682a3094a\",\"type\":\"dispute.opened\",\"timestamp\":\"2027-01-01T01:50:12.943981Z\",\"data\":{\"id\":\"dis_b07855381843edd25119ef1f4df238e2\",\"payment_id\":\"pay_a4e4522d647107f72f8e8855e40a69d5\",\"status\":\"open\",\"amount\":300,\"currency\":\"EUR\",\"reason\":\"Not my order\",\"respond_by\":null,\"provider\":\"acme\",\"provider_id\":\"dp_1\",\"version\":1798768206028,\"created_at\":\"2027-01-01T01:50:12.943981Z\",\"updated_at\":\"2027-01-01T01:50:12.943981Z\"}}"},
{"seq":43,"position":0,"created_at":"2027-01-01T01:50:10.738893+00:00","queued_at":"2027-01-01T01:50:10.738893+00:00","deliver_at":null,"attempts":1,"id":"evt_df857c8fa655950218570c1ae8e00479","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_df857c8fa655950218570c1ae8e00479\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:10.738893Z\",\"data\":{\"id\":\"pay_df857c8fa655950218570c1a8b12fc00\",\"status\":\"SUCCEEDED\",\"amount\":0,\"currency\":\"EUR\",\"payment_method\":\"detached\",\"customer\":null,\"saved_payment_method\":\"pym_df857c8fa655950218570c1a8b12fc00\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":{\"id\":\"shopper_kim\",\"email\":null,\"name\":null,\"phone\":null,\"ip_address\":null,\"billing_address\":null},\"save_payment_method\":true,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x5786c91b25424ba8a035a11cf05fc5ee\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:10.736122Z\",\"updated_at\":\"2027-01-01T01:50:10.738893Z\",\"expires_at\":\"2027-01-01T01:51:10.736122Z\"}}"},
{"seq":44,"position":0,"created_at":"2027-01-01T01:50:11.720822+00:00","queued_at":"2027-01-01T01:50:11.720822+00:00","deliver_at":null,"attempts":1,"id":"evt_e836ab6782df743c7d07b1f58a59e988","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_e836ab6782df743c7d07b1f58a59e988\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:11.720822Z\",\"data\":{\"id\":\"pay_e836ab6782df743c7d07b1f5e9ab11f1\",\"status\":\"SUCCEEDED\",\"amount\":0,\"currency\":\"EUR\",\"payment_method\":\"undetached\",\"customer\":null,\"saved_payment_method\":\"pym_e836ab6782df743c7d07b1f5e9ab11f1\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":{\"id\":\"shopper_kim\",\"email\":null,\"name\":null,\"phone\":null,\"ip_address\":null,\"billing_address\":null},\"save_payment_method\":true,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x78c6d154ee5946fda68184b7f6441080\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:11.714135Z\",\"updated_at\":\"2027-01-01T01:50:11.720822Z\",\"expires_at\":\"2027-01-01T01:51:11.714135Z\"}}"},
{"seq":56,"position":0,"created_at":"2027-01-01T01:50:12.995073+00:00","queued_at":"2027-01-01T01:50:12.995073+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0bc03a5e12318c47cb6c45e12","client":"shop","type":"dispute.opened","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0bc03a5e12318c47cb6c45e12\",\"type\":\"dispute.opened\",\"timestamp\":\"2027-01-01T01:50:12.995073Z\",\"data\":{\"id\":\"dis_a0547e4f9a32f6cdffc567500b01b4af\",\"payment_id\":\"pay_a4e4522d647107f72f8e8855e40a69d5\",\"status\":\"open\",\"amount\":300,\"currency\":\"EUR\",\"reason\":\"Not my order\",\"respond_by\":\"2099-01-14T23:59:59Z\",\"provider\":\"acme\",\"provider_id\":\"dp_2\",\"version\":1798768206028,\"created_at\":\"2027-01-01T01:50:12.995073Z\",\"updated_at\":\"2027-01-01T01:50:12.995073Z\"}}"},
{"seq":42,"position":0,"created_at":"2027-01-01T01:50:10.705582+00:00","queued_at":"2027-01-01T01:50:10.705582+00:00","deliver_at":"2027-01-01T01:50:29.35216+00:00","attempts":2,"id":"evt_bcfb2d42f3b3120fdd705fa1be6d5166","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_bcfb2d42f3b3120fdd705fa1be6d5166\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T01:50:10.705582Z\",\"data\":{\"id\":\"pay_bcfb2d42f3b3120f228fa05e280e8443\",\"status\":\"FAILED\",\"amount\":900,\"currency\":\"EUR\",\"payment_method\":\"stolen_card\",\"customer\":\"cus_4\",\"saved_payment_method\":\"pym_078f71e536d8e175b40fd7c90357654f\",\"card\":{\"brand\":\"visa\",\"last4\":\"0002\",\"exp_month\":1,\"exp_year\":2040},\"shopper\":null,\"save_payment_method\":false,\"recurring\":\"subscription\",\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xa7f4c81a852a48d2aa5cf98aa3074242\",\"fallbacks\":[],\"candidates\":[],\"routing\":{\"rule\":\"backup-first\",\"reason\":\"This provider is the first in the rule's order that can take the payment.\"},\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"43\",\"category\":\"fraud\",\"retry\":\"never\"}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":false,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"43\",\"category\":\"fraud\",\"retry\":\"never\"},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:10.696616Z\",\"updated_at\":\"2027-01-01T01:50:10.705582Z\",\"expires_at\":\"2027-01-01T01:51:10.696616Z\"}}"},
{"seq":48,"position":0,"created_at":"2027-01-01T01:50:12.785737+00:00","queued_at":"2027-01-01T01:50:12.785737+00:00","deliver_at":null,"attempts":1,"id":"evt_fc3127dc47156177757b3776de04d6a9","client":"shop","type":"capture.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_fc3127dc47156177757b3776de04d6a9\",\"type\":\"capture.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.785737Z\",\"data\":{\"id\":\"cap_fc3127dc471561778a84c88943382b10\",\"payment_id\":\"pay_9211264eabf7bd8a9f9203b541838932\",\"status\":\"SUCCEEDED\",\"amount\":400,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":false,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x4bb9be93f1964c69add693f7d1594408\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:12.780297Z\",\"updated_at\":\"2027-01-01T01:50:12.785737Z\",\"expires_at\":\"2027-01-02T00:50:12.780297Z\"}}"},
{"seq":45,"position":0,"created_at":"2027-01-01T01:50:12.721036+00:00","queued_at":"2027-01-01T01:50:12.721036+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0baf164267b6d955a8f34c9ad","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0baf164267b6d955a8f34c9ad\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T01:50:12.721036Z\",\"data\":{\"id\":\"pay_daf2e49d5e7492998aa0e72bec4b01da\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":null,\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xc0134b5c483241309b8e7fdbe3e3f299\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"provider\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:12.713986Z\",\"updated_at\":\"2027-01-01T01:50:12.721036Z\",\"expires_at\":\"2027-01-01T01:51:12.713986Z\"}}"},
{"seq":46,"position":0,"created_at":"2027-01-01T01:50:12.737621+00:00","queued_at":"2027-01-01T01:50:12.737621+00:00","deliver_at":null,"attempts":1,"id":"evt_9211264eabf7bd8a9f9203b52271714b","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_9211264eabf7bd8a9f9203b52271714b\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.737621Z\",\"data\":{\"id\":\"pay_9211264eabf7bd8a9f9203b541838932\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"parts\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x0b7840ba642142b69b1791e36592f540\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"multiple\",\"multiple_captures\":true,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:12.731220Z\",\"updated_at\":\"2027-01-01T01:50:12.737621Z\",\"expires_at\":\"2027-01-01T01:51:12.731220Z\"}}"},
{"seq":47,"position":0,"created_at":"2027-01-01T01:50:12.764834+00:00","queued_at":"2027-01-01T01:50:12.764834+00:00","deliver_at":null,"attempts":1,"id":"evt_ec1e3fe6c5cb6754dd2ce9fef8cb0021","client":"shop","type":"capture.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_ec1e3fe6c5cb6754dd2ce9fef8cb0021\",\"type\":\"capture.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.764834Z\",\"data\":{\"id\":\"cap_ec1e3fe6c5cb675422d3160165f7fd98\",\"payment_id\":\"pay_9211264eabf7bd8a9f9203b541838932\",\"status\":\"SUCCEEDED\",\"amount\":600,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":false,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x48364ca12d8e440587f101f49de3fe70\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:12.751869Z\",\"updated_at\":\"2027-01-01T01:50:12.764834Z\",\"expires_at\":\"2027-01-02T00:50:12.751869Z\"}}"},
{"seq":49,"position":0,"created_at":"2027-01-01T01:50:12.806927+00:00","queued_at":"2027-01-01T01:50:12.806927+00:00","deliver_at":null,"attempts":1,"id":"evt_e28dc16b55f2105fb0b6c46996494c29","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_e28dc16b55f2105fb0b6c46996494c29\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.806927Z\",\"data\":{\"id\":\"pay_e28dc16b55f2105fb0b6c469f5bbb450\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunded\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x0dba88eec57b42cb9aa232e406f80ed7\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:12.792629Z\",\"updated_at\":\"2027-01-01T01:50:12.806927Z\",\"expires_at\":\"2027-01-01T01:51:12.792629Z\"}}"},
{"seq":50,"position":0,"created_at":"2027-01-01T01:50:12.820973+00:00","queued_at":"2027-01-01T01:50:12.820973+00:00","deliver_at":null,"attempts":1,"id":"evt_46ee8fd1090c53ccdf89b99f0de4d7bb","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_46ee8fd1090c53ccdf89b99f0de4d7bb\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.820973Z\",\"data\":{\"id\":\"ref_46ee8fd1090c53ccdf89b99f71e528d0\",\"payment_id\":\"pay_e28dc16b55f2105fb0b6c469f5bbb450\",\"status\":\"SUCCEEDED\",\"amount\":100,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":\"Arrived late\",\"metadata\":{\"of\":\"parcel_7\"},\"provider_id\":\"ch_xe12492cbb41f4f2f85a75726be7bf364\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:12.817186Z\",\"updated_at\":\"2027-01-01T01:50:12.820973Z\",\"expires_at\":\"2027-01-02T00:50:12.817186Z\"}}"},
{"seq":53,"position":0,"created_at":"2027-01-01T01:50:12.928748+00:00","queued_at":"2027-01-01T01:50:12.928748+00:00","deliver_at":null,"attempts":1,"id":"evt_a4e4522d647107f72f8e885587f891ac","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_a4e4522d647107f72f8e885587f891ac\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:12.928748Z\",\"data\":{\"id\":\"pay_a4e4522d647107f72f8e8855e40a69d5\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"disputed\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x148015e2843f4023ba78f139d0927c81\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:12.918521Z\",\"updated_at\":\"2027-01-01T01:50:12.928748Z\",\"expires_at\":\"2027-01-01T01:51:12.918521Z\"}}"},
{"seq":55,"position":0,"created_at":"2027-01-01T01:50:12.969407+00:00","queued_at":"2027-01-01T01:50:12.969407+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cef0bbe9cd9789a15b0e8bd60d69","client":"shop","type":"dispute.updated","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cef0bbe9cd9789a15b0e8bd60d69\",\"type\":\"dispute.updated\",\"timestamp\":\"2027-01-01T01:50:12.969407Z\",\"data\":{\"id\":\"dis_b07855381843edd25119ef1f4df238e2\",\"payment_id\":\"pay_a4e4522d647107f72f8e8855e40a69d5\",\"status\":\"won\",\"amount\":300,\"currency\":\"EUR\",\"reason\":\"Not my order\",\"respond_by\":null,\"provider\":\"acme\",\"provider_id\":\"dp_1\",\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:12.943981Z\",\"updated_at\":\"2027-01-01T01:50:12.969407Z\"}}"},
{"seq":57,"position":0,"created_at":"2027-01-01T01:50:13.064839+00:00","queued_at":"2027-01-01T01:50:13.064839+00:00","deliver_at":null,"attempts":1,"id":"evt_3633eff711bb112b65a2bf9201cbb0c4","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_3633eff711bb112b65a2bf9201cbb0c4\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:13.064839Z\",\"data\":{\"id\":\"pay_3633eff711bb112b65a2bf92623948bd\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"agreed\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xe3e7ea6c33f242c1b236c262399a7996\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:13.057737Z\",\"updated_at\":\"2027-01-01T01:50:13.064839Z\",\"expires_at\":\"2027-01-01T01:51:13.057737Z\"}}"},
{"seq":59,"position":0,"created_at":"2027-01-01T01:50:13.09562+00:00","queued_at":"2027-01-01T01:50:13.09562+00:00","deliver_at":null,"attempts":1,"id":"evt_0a4481ac7233f5637dfb66165a437fd6","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_0a4481ac7233f5637dfb66165a437fd6\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:13.095620Z\",\"data\":{\"id\":\"pay_0a4481ac7233f5637dfb661639b187af\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"short\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x40dbc1f4df224590b5861c8989cca422\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:13.091129Z\",\"updated_at\":\"2027-01-01T01:50:13.095620Z\",\"expires_at\":\"2027-01-01T01:51:13.091129Z\"}}"},
{"seq":58,"position":0,"created_at":"2027-01-01T01:50:13.081826+00:00","queued_at":"2027-01-01T01:50:13.081826+00:00","deliver_at":null,"attempts":1,"id":"evt_f3c86e71110dc549f6321f62593fa1f5","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_f3c86e71110dc549f6321f62593fa1f5\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:13.081826Z\",\"data\":{\"id\":\"pay_f3c86e71110dc549f6321f623acd598c\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"resolved\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x60e29384fc144caf8d5cc44120691a7d\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:13.071212Z\",\"updated_at\":\"2027-01-01T01:50:13.081826Z\",\"expires_at\":\"2027-01-01T01:51:13.071212Z\"}}"},
{"seq":60,"position":0,"created_at":"2027-01-01T01:50:13.846636+00:00","queued_at":"2027-01-01T01:50:13.846636+00:00","deliver_at":null,"attempts":1,"id":"evt_ec2d3dab485acb66b2e66f399be60558","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_ec2d3dab485acb66b2e66f399be60558\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:13.846636Z\",\"data\":{\"id\":\"pay_ec2d3dab485acb66b2e66f39f814fd21\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"pm_approved_x0a8014c9d9f4473e83b63fbca0105004\",\"customer\":null,\"saved_payment_method\":null,\"card\":{\"brand\":\"mastercard\",\"last4\":\"4444\",\"exp_month\":8,\"exp_year\":2034},\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"stripe\",\"provider_id\":\"pi_x9102ffb2713543259676a3fd48c6da59\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"stripe\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206030,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:13.448649Z\",\"updated_at\":\"2027-01-01T01:50:13.846636Z\",\"expires_at\":\"2027-01-01T01:51:13.448649Z\"}}"},
{"seq":61,"position":0,"created_at":"2027-01-01T01:50:13.886772+00:00","queued_at":"2027-01-01T01:50:13.886772+00:00","deliver_at":null,"attempts":1,"id":"evt_96ae0f7f8fd35d88223cba92fe16b0fd","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_96ae0f7f8fd35d88223cba92fe16b0fd\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:13.886772Z\",\"data\":{\"id\":\"pay_96ae0f7f8fd35d88223cba929de44884\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"keyed\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x0100574cf468400a91f12177768c50a8\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:13.882471Z\",\"updated_at\":\"2027-01-01T01:50:13.886772Z\",\"expires_at\":\"2027-01-01T01:51:13.882471Z\"}}"},
{"seq":11,"position":0,"created_at":"2027-01-01T01:50:07.498873+00:00","queued_at":"2026-12-29T01:50:07.498873+00:00","deliver_at":null,"attempts":3,"id":"evt_53819a7254b55288dc4b3c48d73969b5","client":"shop","type":"refund.failed","delivery":"UNDELIVERABLE","last_error":"HTTP 500","body":"{\"id\":\"evt_53819a7254b55288dc4b3c48d73969b5\",\"type\":\"refund.failed\",\"timestamp\":\"2027-01-01T01:50:07.498873Z\",\"data\":{\"id\":\"ref_53819a7254b5528823b4c3b76148eac6\",\"payment_id\":\"pay_e260bd6c3f8761f3b1006ed659f9309a\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x485964b7f41c4ece9fc9844738cb234f\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":null,\"retry\":null},\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:07.461486Z\",\"updated_at\":\"2027-01-01T01:50:07.498873Z\",\"expires_at\":\"2027-01-02T00:50:07.461486Z\"}}"},
{"seq":64,"position":0,"created_at":"2027-01-01T01:50:14.043121+00:00","queued_at":"2027-01-01T01:50:14.043121+00:00","deliver_at":null,"attempts":1,"id":"evt_f7e1bfadae0082c7fd0c5084f64dd92d","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_f7e1bfadae0082c7fd0c5084f64dd92d\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:14.043121Z\",\"data\":{\"id\":\"pay_f7e1bfadae0082c7fd0c508495bf2154\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"spared\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":{\"id\":\"shopper_family\",\"email\":\"sam@example.com\",\"name\":null,\"phone\":null,\"ip_address\":null,\"billing_address\":null},\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xc5c8c0415e3748ca9fe83509c84db64c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:14.038223Z\",\"updated_at\":\"2027-01-01T01:50:14.043121Z\",\"expires_at\":\"2027-01-01T01:51:14.038223Z\"}}"},
{"seq":63,"position":0,"created_at":"2027-01-01T01:50:14.023906+00:00","queued_at":"2027-01-01T01:50:14.023906+00:00","deliver_at":null,"attempts":1,"id":"evt_5a140da62532e0cc010b65280234b660","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_5a140da62532e0cc010b65280234b660\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T01:50:14.023906Z\",\"data\":{\"id\":\"ref_5a140da62532e0cc010b65287e35490b\",\"payment_id\":\"pay_fbce799b5064e0190454a42681b95149\",\"status\":\"SUCCEEDED\",\"amount\":100,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x7cbcbc080e354a7284d67cfa24cca7ca\",\"failure\":null,\"contradiction\":null,\"version\":1798768206029,\"created_at\":\"2027-01-01T01:50:14.019117Z\",\"updated_at\":\"2027-01-01T01:50:14.023906Z\",\"expires_at\":\"2027-01-02T00:50:14.019117Z\"}}"},
{"seq":31,"position":0,"created_at":"2027-01-01T01:50:08.605292+00:00","queued_at":"2027-01-01T01:50:08.605292+00:00","deliver_at":"2027-01-01T01:50:30.435369+00:00","attempts":2,"id":"evt_8c177886193e7f681a53ba98ac2f63fb","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_8c177886193e7f681a53ba98ac2f63fb\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T01:50:08.605292Z\",\"data\":{\"id\":\"pay_8c177886193e7f68e5ac45673a4cb6de\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawn\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xe32011dd38fd48999ce9c3cf73609717\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"cancelled\",\"message\":\"It was cancelled while it was open, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"cancelled\",\"message\":\"It was cancelled while it was open, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206032,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:08.542066Z\",\"updated_at\":\"2027-01-01T01:50:08.605292Z\",\"expires_at\":\"2027-01-01T01:51:08.542066Z\"}}"},
{"seq":5,"position":1798768206028714,"created_at":"2027-01-01T01:50:07.101469+00:00","queued_at":"2027-01-01T01:50:07.101469+00:00","deliver_at":null,"attempts":1,"id":"evt_3135b1f342e0a8154ed4204d0f4c5e92","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_3135b1f342e0a8154ed4204d0f4c5e92\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.101469Z\",\"data\":{\"id\":\"pay_3135b1f342e0a8154ed4204d6cbea6eb\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_PENDING\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_PENDING\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xb18bd1c3c06341ee8fa8c6bfd813fb08\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.092780Z\",\"updated_at\":\"2027-01-01T01:50:07.101469Z\",\"expires_at\":\"2027-01-01T01:51:07.092780Z\"}}"},
{"seq":62,"position":0,"created_at":"2027-01-01T01:50:14.003625+00:00","queued_at":"2027-01-01T01:50:14.003625+00:00","deliver_at":null,"attempts":1,"id":"evt_fbce799b5064e0190454a426e24ba930","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_fbce799b5064e0190454a426e24ba930\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:14.003625Z\",\"data\":{\"id\":\"pay_fbce799b5064e0190454a42681b95149\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":null,\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":true,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x5ad1397cc3194c018117cddaa974d9a3\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":\"2027-01-01T01:50:14.183514Z\",\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:13.996170Z\",\"updated_at\":\"2027-01-01T01:50:14.003625Z\",\"expires_at\":\"2027-01-01T01:51:13.996170Z\"}}"},
{"seq":6,"position":1798768206028715,"created_at":"2027-01-01T01:50:07.225833+00:00","queued_at":"2027-01-01T01:50:07.225833+00:00","deliver_at":null,"attempts":1,"id":"evt_ef4e4a789756bee7b2d8df2260d61fdd","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_ef4e4a789756bee7b2d8df2260d61fdd\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T01:50:07.225833Z\",\"data\":{\"id\":\"pay_ef4e4a789756bee7b2d8df220324e7a4\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xcc02b90f7bb24e779c534d52bf7053e9\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798768206029,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T01:50:07.213251Z\",\"updated_at\":\"2027-01-01T01:50:07.225833Z\",\"expires_at\":\"2027-01-01T01:51:07.213251Z\"}}"}
]$rows$);
delete from event_payment;
insert into event_payment (event_seq, client, payment_id) overriding system value
select event_seq, client, payment_id from json_populate_recordset(null::event_payment, $rows$[
{"event_seq":1,"client":"kiosk","payment_id":"9e818249-2575-01f1-d342-756fdc262f7b"}
]$rows$);
delete from flyway_schema_history;
insert into flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value
select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from json_populate_recordset(null::flyway_schema_history, $rows$[
{"installed_rank":1,"version":"1","description":"schema","type":"SQL","script":"V1__schema.sql","checksum":758252663,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.397994","execution_time":54,"success":true},
{"installed_rank":2,"version":"2","description":"gaps","type":"SQL","script":"V2__gaps.sql","checksum":980866019,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.498895","execution_time":19,"success":true},
{"installed_rank":3,"version":"3","description":"provider accounts","type":"SQL","script":"V3__provider_accounts.sql","checksum":1564493239,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.539555","execution_time":8,"success":true},
{"installed_rank":4,"version":"4","description":"delivery","type":"SQL","script":"V4__delivery.sql","checksum":-2011519496,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.557662","execution_time":8,"success":true},
{"installed_rank":5,"version":"5","description":"totals","type":"SQL","script":"V5__totals.sql","checksum":755465886,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.574247","execution_time":7,"success":true},
{"installed_rank":6,"version":"6","description":"lost operations","type":"SQL","script":"V6__lost_operations.sql","checksum":1295814598,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.595198","execution_time":16,"success":true},
{"installed_rank":7,"version":"7","description":"checkout","type":"SQL","script":"V7__checkout.sql","checksum":-1593994645,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.620901","execution_time":18,"success":true},
{"installed_rank":8,"version":"8","description":"routing","type":"SQL","script":"V8__routing.sql","checksum":1918816114,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.647045","execution_time":8,"success":true},
{"installed_rank":9,"version":"9","description":"early news","type":"SQL","script":"V9__early_news.sql","checksum":1136585022,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.660763","execution_time":8,"success":true},
{"installed_rank":10,"version":"10","description":"disputes","type":"SQL","script":"V10__disputes.sql","checksum":-1241225794,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.680131","execution_time":11,"success":true},
{"installed_rank":11,"version":"11","description":"books","type":"SQL","script":"V11__books.sql","checksum":-543821590,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.69851","execution_time":23,"success":true},
{"installed_rank":12,"version":"12","description":"report fetching","type":"SQL","script":"V12__report_fetching.sql","checksum":-937984324,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.736987","execution_time":11,"success":true},
{"installed_rank":13,"version":"13","description":"search","type":"SQL","script":"V13__search.sql","checksum":-1829745321,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.756571","execution_time":12,"success":true},
{"installed_rank":14,"version":"14","description":"access","type":"SQL","script":"V14__access.sql","checksum":-1172981273,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.781587","execution_time":15,"success":true},
{"installed_rank":15,"version":"15","description":"erasure","type":"SQL","script":"V15__erasure.sql","checksum":-1125493917,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.80389","execution_time":38,"success":true},
{"installed_rank":16,"version":"16","description":"approvals","type":"SQL","script":"V16__approvals.sql","checksum":220883149,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.851677","execution_time":19,"success":true},
{"installed_rank":17,"version":"17","description":"audit","type":"SQL","script":"V17__audit.sql","checksum":-1353509027,"installed_by":"postgres","installed_on":"2027-01-01T01:49:58.876763","execution_time":8,"success":true}
]$rows$);
delete from gap;
insert into gap (floor, cause, survived_until, noticed_at, woken, closed_at, closed_by, reason) overriding system value
select floor, cause, survived_until, noticed_at, woken, closed_at, closed_by, reason from json_populate_recordset(null::gap, $rows$[
{"floor":1798768206028,"cause":"declared","survived_until":"2027-01-01T01:49:58.439465+00:00","noticed_at":"2027-01-01T01:50:06.02871+00:00","woken":true,"closed_at":null,"closed_by":null,"reason":null}
]$rows$);
delete from history;
insert into history (server_started, file, written_by, proof_due, origin, timeline, survived_until, floor, labels, one) overriding system value
select server_started, file, written_by, proof_due, origin, timeline, survived_until, floor, labels, one from json_populate_recordset(null::history, $rows$[
{"server_started":"2027-01-01T01:49:54.232971+00:00","file":"base/16384/16483","written_by":"789","proof_due":null,"origin":"7725650562800024573 16384 16483","timeline":"00000001","survived_until":"2027-01-01T01:49:58.439465+00:00","floor":1798768206028,"labels":["once"],"one":true}
]$rows$);
delete from installation;
insert into installation (id, probed_at, one) overriding system value
select id, probed_at, one from json_populate_recordset(null::installation, $rows$[
{"id":"ddaf4c24-9bac-462a-a3df-fdbbb4c01500","probed_at":"2027-01-01T01:50:14.166913+00:00","one":true}
]$rows$);
delete from instance;
insert into instance (id, seen_at, synchronous, vouched) overriding system value
select id, seen_at, synchronous, vouched from json_populate_recordset(null::instance, $rows$[
{"id":"7463218c-b6d6-4eb9-b4cb-a5d814cbc725","seen_at":"2027-01-01T01:50:17.180228+00:00","synchronous":false,"vouched":true}
]$rows$);
delete from intervention;
insert into intervention (id, at, actor, action, subject, event_id, events, reason, payment_id, detail) overriding system value
select id, at, actor, action, subject, event_id, events, reason, payment_id, detail from json_populate_recordset(null::intervention, $rows$[
{"id":1,"at":"2027-01-01T01:50:06.6648+00:00","actor":"admin","action":"pause","subject":"paused","event_id":null,"events":null,"reason":"Maintenance","payment_id":null,"detail":null},
{"id":2,"at":"2027-01-01T01:50:10.069979+00:00","actor":"admin","action":"reconcile","subject":"pay_f9bccd5b5529deee8ab8ae2a126063cd","event_id":null,"events":null,"reason":"The customer called.","payment_id":"pay_f9bccd5b5529deee8ab8ae2a126063cd","detail":null},
{"id":3,"at":"2027-01-01T01:50:12.850075+00:00","actor":"support","action":"refund","subject":"ref_3c174735ba3c07ed383f2a540929440d","event_id":null,"events":null,"reason":"Arrived broken","payment_id":"pay_e28dc16b55f2105fb0b6c469f5bbb450","detail":"2.00 EUR"},
{"id":4,"at":"2027-01-01T01:50:13.111108+00:00","actor":"admin","action":"upload","subject":"acme","event_id":null,"events":null,"reason":null,"payment_id":null,"detail":"rep_71310fbd06de47b6af93a6ad92f39789"},
{"id":5,"at":"2027-01-01T01:50:13.430352+00:00","actor":"admin","action":"resolve_break","subject":"brk_7e828be81d2c48cca75188a1e22657ec","event_id":null,"events":null,"reason":"Agreed by phone","payment_id":null,"detail":null},
{"id":6,"at":"2027-01-01T01:50:13.868136+00:00","actor":"admin","action":"make_key","subject":"shop","event_id":null,"events":null,"reason":null,"payment_id":null,"detail":"Web shop (key_a84e735702194608)"},
{"id":7,"at":"2027-01-01T01:50:13.897183+00:00","actor":"admin","action":"make_key","subject":"shop","event_id":null,"events":null,"reason":null,"payment_id":null,"detail":"Old laptop (key_34fd2027eab466b8)"},
{"id":8,"at":"2027-01-01T01:50:13.917063+00:00","actor":"admin","action":"revoke_key","subject":"shop","event_id":null,"events":null,"reason":"It leaked.","payment_id":null,"detail":"Old laptop (key_34fd2027eab466b8)"},
{"id":9,"at":"2027-01-01T01:50:13.967735+00:00","actor":"admin","action":"dismiss_reference","subject":"po_f2c672e8e4efa7a4923ca3737f18cb2b822b33ad","event_id":null,"events":null,"reason":"From staging","payment_id":null,"detail":null},
{"id":10,"at":"2027-01-01T01:50:14.111496+00:00","actor":"admin","action":"erase_person","subject":"era_553e69555d9644eaa11fe7c47d2afeb9","event_id":null,"events":null,"reason":"They asked for it.","payment_id":null,"detail":"payments: 1, saved methods: 1"},
{"id":11,"at":"2027-01-01T01:50:15.364207+00:00","actor":"admin","action":"erase_person","subject":"era_444eebbd24924472bbcfcd5a976849fc","event_id":null,"events":null,"reason":"They asked for it.","payment_id":null,"detail":"payments: 1, saved methods: 0"}
]$rows$);
delete from movement;
insert into movement (at, subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client) overriding system value
select at, subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client from json_populate_recordset(null::movement, $rows$[
{"at":"2027-01-01T01:50:04.325654+00:00","subject_id":"9e818249-2575-01f1-d342-756fdc262f7b","payment_id":"9e818249-2575-01f1-d342-756fdc262f7b","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"kiosk"},
{"at":"2027-01-01T01:50:07.038317+00:00","subject_id":"87e93f69-0e58-aceb-6678-13cc6424a14c","payment_id":"87e93f69-0e58-aceb-6678-13cc6424a14c","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:07.103233+00:00","subject_id":"3135b1f3-42e0-a815-4ed4-204d6cbea6eb","payment_id":"3135b1f3-42e0-a815-4ed4-204d6cbea6eb","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:07.233337+00:00","subject_id":"ef4e4a78-9756-bee7-b2d8-df220324e7a4","payment_id":"ef4e4a78-9756-bee7-b2d8-df220324e7a4","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:07.337201+00:00","subject_id":"1c321ed1-26c7-6601-018f-e4a9dcc39661","payment_id":"1c321ed1-26c7-6601-018f-e4a9dcc39661","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:07.382024+00:00","subject_id":"5b3e1d49-c6f4-84b2-2a1e-8efc1ee912e8","payment_id":"1c321ed1-26c7-6601-018f-e4a9dcc39661","amount":-1999,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:07.426654+00:00","subject_id":"e260bd6c-3f87-61f3-b100-6ed659f9309a","payment_id":"e260bd6c-3f87-61f3-b100-6ed659f9309a","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:07.702339+00:00","subject_id":"abc3f2c9-ef56-a23f-a138-2886af50c2b5","payment_id":"0356f80c-06ce-2d66-314c-6a1044ea054e","amount":1999,"reverses":false,"turn":0,"kind":"CAPTURE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:08.44072+00:00","subject_id":"71a9d927-e83f-5948-7e76-81ed84c752e2","payment_id":"71a9d927-e83f-5948-7e76-81ed84c752e2","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"other"},
{"at":"2027-01-01T01:50:08.503235+00:00","subject_id":"45001646-31b5-90e8-993e-69c0ffda946c","payment_id":"45001646-31b5-90e8-993e-69c0ffda946c","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:10.110098+00:00","subject_id":"5cf3a5c1-96f8-39f7-772e-52eb8b40457c","payment_id":"5cf3a5c1-96f8-39f7-772e-52eb8b40457c","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:10.139923+00:00","subject_id":"7507591e-40c5-72bb-b851-61dc9c7dbfa8","payment_id":"5cf3a5c1-96f8-39f7-772e-52eb8b40457c","amount":-1999,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:10.255134+00:00","subject_id":"7507591e-40c5-72bb-b851-61dc9c7dbfa8","payment_id":"5cf3a5c1-96f8-39f7-772e-52eb8b40457c","amount":1999,"reverses":true,"turn":1,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:10.368832+00:00","subject_id":"9ca180fb-f1d8-c67c-d88e-764ed06c99cd","payment_id":"9ca180fb-f1d8-c67c-d88e-764ed06c99cd","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:10.442912+00:00","subject_id":"16c3b53a-88e7-0843-c641-f52ecc645bc1","payment_id":"16c3b53a-88e7-0843-c641-f52ecc645bc1","amount":900,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.765903+00:00","subject_id":"ec1e3fe6-c5cb-6754-22d3-160165f7fd98","payment_id":"9211264e-abf7-bd8a-9f92-03b541838932","amount":600,"reverses":false,"turn":0,"kind":"CAPTURE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.786789+00:00","subject_id":"fc3127dc-4715-6177-8a84-c88943382b10","payment_id":"9211264e-abf7-bd8a-9f92-03b541838932","amount":400,"reverses":false,"turn":0,"kind":"CAPTURE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.808196+00:00","subject_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","payment_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.821935+00:00","subject_id":"46ee8fd1-090c-53cc-df89-b99f71e528d0","payment_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","amount":-100,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.857077+00:00","subject_id":"3c174735-ba3c-07ed-383f-2a540929440d","payment_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","amount":-200,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.883821+00:00","subject_id":"0bfe8a2a-c348-7674-6f43-16f2016e978d","payment_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","amount":-300,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.930018+00:00","subject_id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","payment_id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.952499+00:00","subject_id":"b0785538-1843-edd2-5119-ef1f4df238e2","payment_id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","amount":-300,"reverses":false,"turn":1,"kind":"DISPUTE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.970708+00:00","subject_id":"b0785538-1843-edd2-5119-ef1f4df238e2","payment_id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","amount":300,"reverses":true,"turn":2,"kind":"DISPUTE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:12.996794+00:00","subject_id":"a0547e4f-9a32-f6cd-ffc5-67500b01b4af","payment_id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","amount":-300,"reverses":false,"turn":1,"kind":"DISPUTE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:13.066143+00:00","subject_id":"3633eff7-11bb-112b-65a2-bf92623948bd","payment_id":"3633eff7-11bb-112b-65a2-bf92623948bd","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:13.083118+00:00","subject_id":"f3c86e71-110d-c549-f632-1f623acd598c","payment_id":"f3c86e71-110d-c549-f632-1f623acd598c","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:13.096591+00:00","subject_id":"0a4481ac-7233-f563-7dfb-661639b187af","payment_id":"0a4481ac-7233-f563-7dfb-661639b187af","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:13.84803+00:00","subject_id":"ec2d3dab-485a-cb66-b2e6-6f39f814fd21","payment_id":"ec2d3dab-485a-cb66-b2e6-6f39f814fd21","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"stripe","client":"shop"},
{"at":"2027-01-01T01:50:13.887905+00:00","subject_id":"96ae0f7f-8fd3-5d88-223c-ba929de44884","payment_id":"96ae0f7f-8fd3-5d88-223c-ba929de44884","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:14.005381+00:00","subject_id":"fbce799b-5064-e019-0454-a42681b95149","payment_id":"fbce799b-5064-e019-0454-a42681b95149","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:14.02487+00:00","subject_id":"5a140da6-2532-e0cc-010b-65287e35490b","payment_id":"fbce799b-5064-e019-0454-a42681b95149","amount":-100,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T01:50:14.044342+00:00","subject_id":"f7e1bfad-ae00-82c7-fd0c-508495bf2154","payment_id":"f7e1bfad-ae00-82c7-fd0c-508495bf2154","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"}
]$rows$);
delete from operation;
insert into operation (id, seq, version, amount, created_at, updated_at, expires_at, kind, client, idempotency_key, currency, route, request, trace, progress, status, stands, provider, provider_id, attention, lane, send_at, recover_at, timer_at, leased_until, order_id, shares_order, live, manual_capture, closers, cancelling, cancelled, captured, refund_reserved, refunded, payment_id, takes_rest, charge_provider_id, reserved, multiple_captures, capture_reserved, last_captured, leaves_rest, withdrawal, origin, disputed, request_format, payment_details, saved_method_id, saved_method, saves, bars, reason, metadata, routing, api_key_id, api_key_name, erased) overriding system value
select id, seq, version, amount, created_at, updated_at, expires_at, kind, client, idempotency_key, currency, route, request, trace, progress, status, stands, provider, provider_id, attention, lane, send_at, recover_at, timer_at, leased_until, order_id, shares_order, live, manual_capture, closers, cancelling, cancelled, captured, refund_reserved, refunded, payment_id, takes_rest, charge_provider_id, reserved, multiple_captures, capture_reserved, last_captured, leaves_rest, withdrawal, origin, disputed, request_format, payment_details, saved_method_id, saved_method, saves, bars, reason, metadata, routing, api_key_id, api_key_name, erased from json_populate_recordset(null::operation, $rows$[
{"id":"9e818249-2575-01f1-d342-756fdc262f7b","seq":1,"version":2,"amount":1999,"created_at":"2027-01-01T01:50:04.047444+00:00","updated_at":"2027-01-01T01:50:04.280488+00:00","expires_at":"2027-01-01T01:51:04.047444+00:00","kind":"CHARGE","client":"kiosk","idempotency_key":"key-0","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"earliest","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:04.280488Z","stands":true,"hop":0,"provider_id":"ch_xc2f439e900bf4aff85421a46bcabef16","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:16.547444Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xc2f439e900bf4aff85421a46bcabef16","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_da60598956afb1bd","api_key_name":null,"erased":null},
{"id":"e99d6e6a-c546-c524-955e-68616c46105e","seq":2,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:04.416187+00:00","updated_at":"2027-01-01T01:50:06.59568+00:00","expires_at":"2027-01-01T02:50:04.416187+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-1","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"pending_rechecked","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"provider_id":"ch_x3cc42a7404784f0291d1753e5d325dcc","acknowledged":true,"seen_succeeded":false,"calls":2,"lands_until":"2027-01-01T01:50:18.528710Z","attempts":1,"may_finish_later":false,"last_round":100,"unrecorded_reverts":true,"reversal_failed":false,"polls":1,"poll_at":"2027-01-01T02:58:50.740680Z","recheck":{"restored":true,"phase":"ASKING","first_hop":0,"last_hop":0,"unanswered":[]}},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x3cc42a7404784f0291d1753e5d325dcc","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T02:58:50.74068+00:00","timer_at":"2027-01-01T02:50:18.52871+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"87e93f69-0e58-aceb-6678-13cc6424a14c","seq":5,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.019512+00:00","updated_at":"2027-01-01T01:50:07.035536+00:00","expires_at":"2027-01-01T02:50:07.019512+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-4","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_SUCCEEDED","order_id":"charge_SUCCEEDED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.035536Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x64897a7254984f33a87b7e429236cc10","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:19.519512Z","attempts":1,"first_sent_at":"2027-01-01T01:49:58.439465Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x64897a7254984f33a87b7e429236cc10","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"charge_SUCCEEDED","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"200d5798-e763-9e8a-3cb4-4ba2849e865d","seq":6,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.058674+00:00","updated_at":"2027-01-01T01:50:07.069657+00:00","expires_at":"2027-01-01T02:50:07.058674+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-5","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_FAILED","order_id":"charge_FAILED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no","decline":{"category":"ISSUER_REFUSED","retry":"LATER","told_to_wait":false}},"settled_at":"2027-01-01T01:50:07.069657Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xe74fe7c8556944048b0aecc30b852cb7","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T01:50:19.558674Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_xe74fe7c8556944048b0aecc30b852cb7","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"charge_FAILED","shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"f676aa7a-5ed9-6f37-7e6b-cb0250c29afe","seq":8,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.165263+00:00","updated_at":"2027-01-01T01:50:07.186168+00:00","expires_at":"2027-01-02T00:50:07.165263+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-7","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_PENDING","order_id":"refunds_PENDING","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xb896fd48ade849059accb5f8015fb315","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T01:50:19.665263Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:39:00.870168Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xb896fd48ade849059accb5f8015fb315","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T02:39:00.870168+00:00","timer_at":"2027-01-15T01:50:07.165263+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"3135b1f3-42e0-a815-4ed4-204d6cbea6eb","takes_rest":true,"charge_provider_id":"ch_xb18bd1c3c06341ee8fa8c6bfd813fb08","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"c7777ca8-a14a-4145-d183-92c2e58d5cbd","seq":3,"version":1798768206033,"amount":1999,"created_at":"2027-01-01T01:50:06.810955+00:00","updated_at":"2027-01-01T01:50:13.112947+00:00","expires_at":"2027-01-01T02:50:06.810955+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-2","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_PENDING","order_id":"charge_PENDING","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x817f4d663e564c7487139cd843c876c4","acknowledged":true,"seen_succeeded":false,"calls":2,"lands_until":"2027-01-01T01:50:19.310955Z","attempts":1,"first_sent_at":"2027-01-01T01:49:58.439465Z","may_finish_later":false,"reversal_failed":false,"polls":1,"poll_at":"2027-01-01T03:42:40.763947Z","suspected_at":"2027-01-01T01:50:13.046049Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x817f4d663e564c7487139cd843c876c4","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T03:42:40.763947+00:00","timer_at":"2027-01-15T01:50:06.810955+00:00","leased_until":null,"order_id":"charge_PENDING","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"3135b1f3-42e0-a815-4ed4-204d6cbea6eb","seq":7,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:07.09278+00:00","updated_at":"2027-01-01T01:50:07.165263+00:00","expires_at":"2027-01-01T01:51:07.09278+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-6","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_PENDING","order_id":"refunds_PENDING","provider":"acme","capture":"automatic"},"trace":"00-177b081f8f6e52c0ffa8c653035c0596-11c6b1f567f81571-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.101469Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xb18bd1c3c06341ee8fa8c6bfd813fb08","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:19.592780Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xb18bd1c3c06341ee8fa8c6bfd813fb08","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_PENDING","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":1999,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"ef4e4a78-9756-bee7-b2d8-df220324e7a4","seq":9,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:07.213251+00:00","updated_at":"2027-01-01T01:50:07.244706+00:00","expires_at":"2027-01-01T01:51:07.213251+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-8","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_UNKNOWN","order_id":"refunds_UNKNOWN","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.225833Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xcc02b90f7bb24e779c534d52bf7053e9","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:19.713251Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xcc02b90f7bb24e779c534d52bf7053e9","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_UNKNOWN","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":1999,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"5b3e1d49-c6f4-84b2-2a1e-8efc1ee912e8","seq":12,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.368854+00:00","updated_at":"2027-01-01T01:50:07.380738+00:00","expires_at":"2027-01-02T00:50:07.368854+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-11","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_SUCCEEDED","order_id":"refunds_SUCCEEDED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.380738Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x7d4e7bd624eb4627b6ad4bb682b93561","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:19.868854Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x7d4e7bd624eb4627b6ad4bb682b93561","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"1c321ed1-26c7-6601-018f-e4a9dcc39661","takes_rest":true,"charge_provider_id":"ch_x452c5ff5492c42c39b73531c763e182b","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"53819a72-54b5-5288-23b4-c3b76148eac6","seq":14,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.461486+00:00","updated_at":"2027-01-01T01:50:07.498873+00:00","expires_at":"2027-01-02T00:50:07.461486+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-13","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_FAILED","order_id":"refunds_FAILED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no"},"settled_at":"2027-01-01T01:50:07.498873Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x485964b7f41c4ece9fc9844738cb234f","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T01:50:19.961486Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x485964b7f41c4ece9fc9844738cb234f","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"e260bd6c-3f87-61f3-b100-6ed659f9309a","takes_rest":true,"charge_provider_id":"ch_x778d5e53e43c4987a7f19746898affeb","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"02c4c2de-975c-7a9a-e4fa-8289ffe605cb","seq":10,"version":1798768206033,"amount":1999,"created_at":"2027-01-01T01:50:07.244706+00:00","updated_at":"2027-01-01T01:50:07.653614+00:00","expires_at":"2027-01-02T00:50:07.244706+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-9","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_UNKNOWN","order_id":"refunds_UNKNOWN","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"UNKNOWN","stands":false,"hop":0,"api_key_id":"c52488602840ed42","acknowledged":false,"seen_succeeded":false,"calls":3,"lands_until":"2027-01-01T01:50:20.139079Z","attempts":3,"first_sent_at":"2027-01-01T01:50:07.244706Z","may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:30:53.185461Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T02:30:53.185461+00:00","timer_at":"2027-01-01T02:50:07.244706+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"ef4e4a78-9756-bee7-b2d8-df220324e7a4","takes_rest":true,"charge_provider_id":"ch_xcc02b90f7bb24e779c534d52bf7053e9","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"1c321ed1-26c7-6601-018f-e4a9dcc39661","seq":11,"version":1798768206031,"amount":1999,"created_at":"2027-01-01T01:50:07.315056+00:00","updated_at":"2027-01-01T01:50:07.380738+00:00","expires_at":"2027-01-01T01:51:07.315056+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-10","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_SUCCEEDED","order_id":"refunds_SUCCEEDED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.331793Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x452c5ff5492c42c39b73531c763e182b","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:19.815056Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x452c5ff5492c42c39b73531c763e182b","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_SUCCEEDED","shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":1999,"refunded":1999,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"4cf33059-5c37-999e-f3f0-49f4c1a873ff","seq":15,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:07.548614+00:00","updated_at":"2027-01-01T01:50:07.591641+00:00","expires_at":"2027-01-01T01:51:07.548614+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-14","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_PENDING","order_id":"captures_PENDING","provider":"acme","capture":"manual"},"trace":"00-ed872ec6007acb0b06764b12e47f17c5-2f6662d9881f89ea-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.559956Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x942acb9b90eb4cacb06d8aa4420ced20","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.048614Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x942acb9b90eb4cacb06d8aa4420ced20","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_PENDING","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"e260bd6c-3f87-61f3-b100-6ed659f9309a","seq":13,"version":1798768206031,"amount":1999,"created_at":"2027-01-01T01:50:07.40703+00:00","updated_at":"2027-01-01T01:50:07.498873+00:00","expires_at":"2027-01-01T01:51:07.40703+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-12","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_FAILED","order_id":"refunds_FAILED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.421234Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x778d5e53e43c4987a7f19746898affeb","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:19.907030Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x778d5e53e43c4987a7f19746898affeb","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_FAILED","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"08edbd8b-d0de-22ad-0ea1-9a11a2d3bce7","seq":16,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.591641+00:00","updated_at":"2027-01-01T01:50:07.600492+00:00","expires_at":"2027-01-02T00:50:07.591641+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-15","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_PENDING","order_id":"captures_PENDING","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x1e624be0c25b40e6bb945126bfaad915","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T01:50:20.091641Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:21:57.976492Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x1e624be0c25b40e6bb945126bfaad915","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T02:21:57.976492+00:00","timer_at":"2027-01-15T01:50:07.591641+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"4cf33059-5c37-999e-f3f0-49f4c1a873ff","takes_rest":true,"charge_provider_id":"ch_x942acb9b90eb4cacb06d8aa4420ced20","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"eb281312-b519-4ea0-5f73-ff3990b4c3ad","seq":17,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:07.615657+00:00","updated_at":"2027-01-01T01:50:07.644026+00:00","expires_at":"2027-01-01T01:51:07.615657+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-16","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_UNKNOWN","order_id":"captures_UNKNOWN","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.620718Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x2f846ed9a8b0446298be4624ed3fea8f","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.115657Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x2f846ed9a8b0446298be4624ed3fea8f","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_UNKNOWN","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"0356f80c-06ce-2d66-314c-6a1044ea054e","seq":19,"version":1798768206031,"amount":1999,"created_at":"2027-01-01T01:50:07.674178+00:00","updated_at":"2027-01-01T01:50:07.701363+00:00","expires_at":"2027-01-01T01:51:07.674178+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-18","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_SUCCEEDED","order_id":"captures_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.681216Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x2bd56a3aac634cda9560b6ab1a8eacce","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.174178Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x2bd56a3aac634cda9560b6ab1a8eacce","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_SUCCEEDED","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":0,"cancelled":0,"captured":1999,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"66b603a4-a9e8-7205-8565-b0d219a0c8d8","seq":18,"version":1798768206033,"amount":1999,"created_at":"2027-01-01T01:50:07.644026+00:00","updated_at":"2027-01-01T01:50:08.087876+00:00","expires_at":"2027-01-02T00:50:07.644026+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-17","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_UNKNOWN","order_id":"captures_UNKNOWN","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"UNKNOWN","stands":false,"hop":0,"api_key_id":"c52488602840ed42","acknowledged":false,"seen_succeeded":false,"calls":3,"lands_until":"2027-01-01T01:50:20.579671Z","attempts":3,"first_sent_at":"2027-01-01T01:50:07.644026Z","may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:41:14.831985Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T02:41:14.831985+00:00","timer_at":"2027-01-01T02:50:07.644026+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"eb281312-b519-4ea0-5f73-ff3990b4c3ad","takes_rest":true,"charge_provider_id":"ch_x2f846ed9a8b0446298be4624ed3fea8f","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"abc3f2c9-ef56-a23f-a138-2886af50c2b5","seq":20,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.695085+00:00","updated_at":"2027-01-01T01:50:07.701363+00:00","expires_at":"2027-01-02T00:50:07.695085+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-19","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_SUCCEEDED","order_id":"captures_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.701363Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x1d1cc02ef07e48108944278d15b86eb6","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.195085Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x1d1cc02ef07e48108944278d15b86eb6","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"0356f80c-06ce-2d66-314c-6a1044ea054e","takes_rest":true,"charge_provider_id":"ch_x2bd56a3aac634cda9560b6ab1a8eacce","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"a6f5d2e7-75f8-2ad9-1bdf-9cadf05a3acc","seq":22,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.728089+00:00","updated_at":"2027-01-01T01:50:07.746225+00:00","expires_at":"2027-01-02T00:50:07.728089+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-21","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_FAILED","order_id":"captures_FAILED","provider":"acme","capture":"manual"},"trace":"00-e640ac2e3d0961ff04eccd814f4a1934-2ceab98af3584677-01","progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no"},"settled_at":"2027-01-01T01:50:07.746225Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x9784f8e4e9a446bca01cfcfde9523986","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T01:50:20.228089Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x9784f8e4e9a446bca01cfcfde9523986","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"2ed3074c-4a9b-0a91-c7e0-0cc4e6ea8148","takes_rest":true,"charge_provider_id":"ch_x6c11522e4eef4759823268f2027e5207","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"2ed3074c-4a9b-0a91-c7e0-0cc4e6ea8148","seq":21,"version":1798768206031,"amount":1999,"created_at":"2027-01-01T01:50:07.71377+00:00","updated_at":"2027-01-01T01:50:07.746225+00:00","expires_at":"2027-01-01T01:51:07.71377+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-20","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_FAILED","order_id":"captures_FAILED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.719149Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x6c11522e4eef4759823268f2027e5207","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.213770Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x6c11522e4eef4759823268f2027e5207","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_FAILED","shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"18bdd138-4917-a0dc-2c81-c129595c5855","seq":24,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.890944+00:00","updated_at":"2027-01-01T01:50:07.897541+00:00","expires_at":"2027-01-02T00:50:07.890944+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-23","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_PENDING","order_id":"cancellations_PENDING","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x22ca3dbce76c4090a8043185d3598e4a","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T01:50:20.390944Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:45:56.146541Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x22ca3dbce76c4090a8043185d3598e4a","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T02:45:56.146541+00:00","timer_at":"2027-01-15T01:50:07.890944+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"9ff32302-2a36-e972-4565-5caec8604a24","takes_rest":true,"charge_provider_id":"ch_x26d6c93a3adc40eca4d7e4add3994628","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"f3808352-2278-9511-315e-7f03b88c3909","seq":4,"version":1798768206040,"amount":1999,"created_at":"2027-01-01T01:50:06.957887+00:00","updated_at":"2027-01-01T01:50:08.403925+00:00","expires_at":"2027-01-01T02:50:06.957887+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-3","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_UNKNOWN","order_id":"charge_UNKNOWN","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"UNKNOWN","attention":"REVERT_FAILED","stands":false,"hop":0,"api_key_id":"c52488602840ed42","acknowledged":false,"seen_succeeded":false,"calls":7,"lands_until":"2027-01-01T01:50:20.892987Z","attempts":3,"first_sent_at":"2027-01-01T01:49:58.439465Z","may_finish_later":false,"revert":{"cause":"TIMEOUT","type":"VOID","phase":"USED_UP","round":1,"calls":4,"at":"2027-01-01T01:50:08.403925Z","reached":true,"blind":true,"shadowed":false},"last_round":1,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:56:25.271178Z","recheck":{"restored":false,"phase":"DEFERRED","first_hop":0,"last_hop":0,"unanswered":[]}},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":"REVERT_FAILED","lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T02:56:25.271178+00:00","timer_at":null,"leased_until":null,"order_id":"charge_UNKNOWN","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"9ff32302-2a36-e972-4565-5caec8604a24","seq":23,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:07.86753+00:00","updated_at":"2027-01-01T01:50:07.890944+00:00","expires_at":"2027-01-01T01:51:07.86753+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-22","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_PENDING","order_id":"cancellations_PENDING","provider":"acme","capture":"manual"},"trace":"00-3e332f26e5889153f7e70f59d44dfa49-85416c5deb3db36e-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.876578Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x26d6c93a3adc40eca4d7e4add3994628","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.367530Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x26d6c93a3adc40eca4d7e4add3994628","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_PENDING","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":1,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"2889297b-0842-6520-a8b3-37eec6c3d637","seq":25,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:07.913915+00:00","updated_at":"2027-01-01T01:50:07.929265+00:00","expires_at":"2027-01-01T01:51:07.913915+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-24","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_UNKNOWN","order_id":"cancellations_UNKNOWN","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.918786Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xe0a2264b06074278928ead5b77065861","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.413915Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xe0a2264b06074278928ead5b77065861","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_UNKNOWN","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":1,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"95071132-3999-8f20-fb0d-d7617cc0749d","seq":28,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:07.990098+00:00","updated_at":"2027-01-01T01:50:07.996942+00:00","expires_at":"2027-01-02T00:50:07.990098+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-27","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_SUCCEEDED","order_id":"cancellations_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.996942Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xf513c7f44b0a4f42b27c5a7336cc2819","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.490098Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xf513c7f44b0a4f42b27c5a7336cc2819","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"e82f4996-72e7-8406-d393-92f60c2f7707","takes_rest":true,"charge_provider_id":"ch_x808e57ee475f40fda76ad17a9703f4b1","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"2d5e2cc5-65f6-c8dd-32d0-9320d79c454a","seq":26,"version":1798768206033,"amount":1999,"created_at":"2027-01-01T01:50:07.929265+00:00","updated_at":"2027-01-01T01:50:08.39598+00:00","expires_at":"2027-01-02T00:50:07.929265+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-25","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_UNKNOWN","order_id":"cancellations_UNKNOWN","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"UNKNOWN","stands":false,"hop":0,"api_key_id":"c52488602840ed42","acknowledged":false,"seen_succeeded":false,"calls":3,"lands_until":"2027-01-01T01:50:20.889775Z","attempts":3,"first_sent_at":"2027-01-01T01:50:07.929265Z","may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:43:08.252478Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T02:43:08.252478+00:00","timer_at":"2027-01-01T02:50:07.929265+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"2889297b-0842-6520-a8b3-37eec6c3d637","takes_rest":true,"charge_provider_id":"ch_xe0a2264b06074278928ead5b77065861","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"e82f4996-72e7-8406-d393-92f60c2f7707","seq":27,"version":1798768206031,"amount":1999,"created_at":"2027-01-01T01:50:07.965605+00:00","updated_at":"2027-01-01T01:50:07.996942+00:00","expires_at":"2027-01-01T01:51:07.965605+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-26","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_SUCCEEDED","order_id":"cancellations_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:07.975812Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x808e57ee475f40fda76ad17a9703f4b1","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.465605Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x808e57ee475f40fda76ad17a9703f4b1","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_SUCCEEDED","shares_order":false,"live":false,"manual_capture":true,"closers":1,"cancelling":1,"cancelled":1,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"71a9d927-e83f-5948-7e76-81ed84c752e2","seq":31,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:08.427569+00:00","updated_at":"2027-01-01T01:50:08.438177+00:00","expires_at":"2027-01-01T01:51:38.427569+00:00","kind":"CHARGE","client":"other","idempotency_key":"key-30","currency":"EUR","route":"paused acme","request":{"amount":1999,"currency":"EUR","payment_method":"first","customer":"cus_1","order_id":"shared","description":"Zwei Plätze, 'Loge' 🎟","metadata":{"seat":"14C"},"provider":"paused","expires_in":90,"fallbacks":[{"provider":"acme","payment_method":"fallback","customer":"cus_2"}],"customer_present":false,"return_url":"https://shop.example/done","browser":{"accept_header":"text/html","user_agent":"Mozilla/5.0","language":"nl-NL","color_depth":24,"screen_height":723,"screen_width":1536,"time_zone_offset":-60,"java_enabled":false,"origin":"https://shop.example","ip_address":"192.0.2.1"},"allow_duplicate_order":true},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:08.438177Z","stands":true,"hop":1,"api_key_id":"c52488602840ed42","provider_id":"ch_xcc145324844c43399c7664ee792fd0b8","acknowledged":true,"seen_succeeded":true,"earlier_attempts":[{"hop":0,"acknowledged":false,"seen_succeeded":false,"method":{},"failure":{"code":"PROVIDER_UNAVAILABLE"}}],"calls":1,"lands_until":"2027-01-01T01:50:20.927569Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xcc145324844c43399c7664ee792fd0b8","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"shared","shares_order":true,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_6c182a66ee24de76","api_key_name":null,"erased":null},
{"id":"62ac3746-0cb8-76a4-19b0-bfc01b877449","seq":30,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:08.024452+00:00","updated_at":"2027-01-01T01:50:08.034937+00:00","expires_at":"2027-01-02T00:50:08.024452+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-29","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_FAILED","order_id":"cancellations_FAILED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no"},"settled_at":"2027-01-01T01:50:08.034937Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xf7209e5b3ce84848a6955051db2ebb18","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T01:50:20.524452Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_xf7209e5b3ce84848a6955051db2ebb18","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"f820d9bc-2dd5-dbe8-e164-9f46493e6fb4","takes_rest":true,"charge_provider_id":"ch_xa02eb579ad3440f1a7870e370d2964e9","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"f820d9bc-2dd5-dbe8-e164-9f46493e6fb4","seq":29,"version":1798768206031,"amount":1999,"created_at":"2027-01-01T01:50:08.010304+00:00","updated_at":"2027-01-01T01:50:08.034937+00:00","expires_at":"2027-01-01T01:51:08.010304+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-28","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_FAILED","order_id":"cancellations_FAILED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:08.013230Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xa02eb579ad3440f1a7870e370d2964e9","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:20.510304Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xa02eb579ad3440f1a7870e370d2964e9","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_FAILED","shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"a6c54e26-7270-a158-3cf0-f02308db0e83","seq":32,"version":1798768206028,"amount":1999,"created_at":"2027-01-01T01:50:08.450675+00:00","updated_at":"2027-01-01T01:50:08.450675+00:00","expires_at":"2027-01-01T02:50:08.450675+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-31","currency":"EUR","route":"paused","request":{"amount":1999,"currency":"EUR","payment_method":"queued","provider":"paused"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"send_at":"2027-01-01T01:50:08.450675Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"paused","provider_id":null,"attention":null,"lane":"FIRST","send_at":"2027-01-01T01:50:08.450675+00:00","recover_at":null,"timer_at":"2027-01-01T02:50:08.450675+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"b5d1cafb-22b5-dc09-c2c7-889c4ba3001d","seq":38,"version":1798768206038,"amount":1999,"created_at":"2027-01-01T01:50:08.709366+00:00","updated_at":"2027-01-01T01:50:09.631607+00:00","expires_at":"2027-01-01T01:51:08.709366+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-36","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawing","provider":"acme"},"trace":null,"progress":{"status":"UNKNOWN","attention":"REVERT_FAILED","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x605ca79bdf6843f5b44f305e4e094a42","acknowledged":true,"seen_succeeded":false,"calls":5,"lands_until":"2027-01-01T01:50:22.126284Z","attempts":1,"may_finish_later":false,"revert":{"cause":"WITHDRAWN","type":"VOID","phase":"USED_UP","round":1,"calls":4,"at":"2027-01-01T01:50:09.631607Z","reached":true,"blind":false,"shadowed":false},"last_round":1,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:20:08.717019Z","redirect_url":"https://bank.example/3ds","challenged_at":"2027-01-01T01:50:08.717019Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":"ch_x605ca79bdf6843f5b44f305e4e094a42","attention":"REVERT_FAILED","lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T02:20:08.717019+00:00","timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"ASKED","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"f9bccd5b-5529-deee-8ab8-ae2a126063cd","seq":40,"version":1798768206037,"amount":1999,"created_at":"2027-01-01T01:50:09.6553+00:00","updated_at":"2027-01-01T01:50:10.142546+00:00","expires_at":"2027-01-01T01:51:09.6553+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-38","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"reverted","provider":"acme"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"REVERTED"},"settled_at":"2027-01-01T01:50:10.052769Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x4195f876c4a24fe6bfe664fbaba741de","acknowledged":true,"seen_succeeded":false,"seen_ended":"REVERTED","calls":5,"lands_until":"2027-01-01T01:50:22.543640Z","attempts":3,"first_sent_at":"2027-01-01T01:50:09.655300Z","may_finish_later":false,"revert":{"cause":"TIMEOUT","type":"VOID","phase":"OVER","round":1,"calls":1,"at":"2027-01-01T01:50:10.052769Z","reached":true,"blind":true,"shadowed":false,"fate":"WORKED"},"last_round":1,"reversal_failed":false,"polls":1},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x4195f876c4a24fe6bfe664fbaba741de","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"24ada65e-1704-bc5c-3fdf-d82e549a24d4","seq":34,"version":1798768206028,"amount":1999,"created_at":"2027-01-01T01:50:08.467317+00:00","updated_at":"2027-01-01T01:50:08.48143+00:00","expires_at":"2027-01-01T01:51:08.467317+00:00","kind":"ATTEMPT","client":"shop","idempotency_key":"key-32","currency":"EUR","route":"backup acme","request":{"amount":1999,"currency":"EUR","checkout":{"save_payment_method":false,"candidates":[{"provider":"acme","payment_method":"rescued"},{"provider":"backup","payment_method":"left"}]}},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"91","decline":{"category":"TECHNICAL","retry":"NOW","told_to_wait":false}},"settled_at":"2027-01-01T01:50:08.481430Z","stands":false,"hop":0,"provider_id":"ch_x7dc88abcd5104fe19e27781674ba9d5b","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T01:50:20.967317Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"backup","provider_id":"ch_x7dc88abcd5104fe19e27781674ba9d5b","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"45001646-31b5-90e8-993e-69c0ffda946c","takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":null,"api_key_name":null,"erased":null},
{"id":"45001646-31b5-90e8-993e-69c0ffda946c","seq":33,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:08.467317+00:00","updated_at":"2027-01-01T01:50:08.500496+00:00","expires_at":"2027-01-01T01:51:08.467317+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-32","currency":"EUR","route":"backup acme","request":{"amount":1999,"currency":"EUR","checkout":{"save_payment_method":false,"candidates":[{"provider":"acme","payment_method":"rescued"},{"provider":"backup","payment_method":"left"}]}},"trace":"00-498fde9ff1da824e0804fec71eeff977-3616512a74b5aa37-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:08.500496Z","stands":true,"hop":1,"api_key_id":"c52488602840ed42","provider_id":"ch_xb3c20126392b4edda2e186317f11716f","acknowledged":true,"seen_succeeded":true,"earlier_attempts":[{"hop":0,"provider_id":"ch_x7dc88abcd5104fe19e27781674ba9d5b","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","method":{},"failure":{"code":"DECLINED","provider_code":"91","decline":{"category":"TECHNICAL","retry":"NOW","told_to_wait":false}}}],"calls":2,"lands_until":"2027-01-01T01:50:20.981430Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xb3c20126392b4edda2e186317f11716f","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":{"rule":"backup-first","reason":"This provider is the first in the rule's order that can take the payment.","rescues_issuer_refused":false},"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"a6896ccd-4042-e592-0496-22c748af81af","seq":35,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:08.518998+00:00","updated_at":"2027-01-01T01:50:08.526384+00:00","expires_at":"2027-01-01T01:51:08.518998+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-33","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"challenged","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x5f9c9fa1a2d6451cb1c33929dfde367e","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T01:50:21.018998Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:20:08.526384Z","redirect_url":"https://bank.example/3ds","challenged_at":"2027-01-01T01:50:08.526384Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x5f9c9fa1a2d6451cb1c33929dfde367e","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T02:20:08.526384+00:00","timer_at":"2027-01-15T01:50:08.518998+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"472b23f3-d9e5-01df-2754-f98b2bb8aab4","seq":39,"version":1798768206028,"amount":1999,"created_at":"2027-01-01T01:50:08.731146+00:00","updated_at":"2027-01-01T01:50:08.731146+00:00","expires_at":"2027-01-02T00:50:08.731146+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-37","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawing","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"b5d1cafb-22b5-dc09-c2c7-889c4ba3001d","takes_rest":true,"charge_provider_id":"ch_x605ca79bdf6843f5b44f305e4e094a42","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"WAITING","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"8c177886-193e-7f68-e5ac-45673a4cb6de","seq":36,"version":1798768206032,"amount":1999,"created_at":"2027-01-01T01:50:08.542066+00:00","updated_at":"2027-01-01T01:50:08.605292+00:00","expires_at":"2027-01-01T01:51:08.542066+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-34","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawn","provider":"acme"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"CANCELLED"},"settled_at":"2027-01-01T01:50:08.605292Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xe32011dd38fd48999ce9c3cf73609717","acknowledged":true,"seen_succeeded":false,"seen_ended":"REVERTED","calls":2,"lands_until":"2027-01-01T01:50:21.098979Z","attempts":1,"may_finish_later":false,"revert":{"cause":"WITHDRAWN","type":"VOID","phase":"OVER","round":1,"calls":1,"at":"2027-01-01T01:50:08.605292Z","reached":true,"blind":false,"shadowed":false,"fate":"WORKED"},"last_round":1,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_xe32011dd38fd48999ce9c3cf73609717","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"ASKED","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"9f260028-097a-3b05-b885-859b439e25b3","seq":37,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:08.573386+00:00","updated_at":"2027-01-01T01:50:08.701327+00:00","expires_at":"2027-01-02T00:50:08.573386+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-35","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawn","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:08.701327Z","stands":true,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"8c177886-193e-7f68-e5ac-45673a4cb6de","takes_rest":true,"charge_provider_id":"ch_xe32011dd38fd48999ce9c3cf73609717","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"GRANTED","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"7507591e-40c5-72bb-b851-61dc9c7dbfa8","seq":42,"version":1798768206032,"amount":1999,"created_at":"2027-01-01T01:50:10.127027+00:00","updated_at":"2027-01-01T01:50:10.251653+00:00","expires_at":"2027-01-02T00:50:10.127027+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-40","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"contradicted","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","contradiction":"FAILED_AFTER_SUCCESS","attention":"CONTRADICTION","settled_at":"2027-01-01T01:50:10.136375Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x4bed1f3bafb049bdb4591afd21a27b15","acknowledged":true,"seen_succeeded":true,"seen_ended":"DECLINED","calls":2,"lands_until":"2027-01-01T01:50:22.627027Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:36:25.167653Z","watch_until":"2027-01-02T01:50:10.251653Z"},"status":"SUCCEEDED","stands":false,"provider":"acme","provider_id":"ch_x4bed1f3bafb049bdb4591afd21a27b15","attention":"CONTRADICTION","lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T04:36:25.167653+00:00","timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"5cf3a5c1-96f8-39f7-772e-52eb8b40457c","takes_rest":true,"charge_provider_id":"ch_xa0017682e6f449388a7675d010e0d799","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"5cf3a5c1-96f8-39f7-772e-52eb8b40457c","seq":41,"version":1798768206032,"amount":1999,"created_at":"2027-01-01T01:50:10.097662+00:00","updated_at":"2027-01-01T01:50:10.251653+00:00","expires_at":"2027-01-01T01:51:10.097662+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-39","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"contradicted","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:10.108820Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xa0017682e6f449388a7675d010e0d799","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:22.597662Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xa0017682e6f449388a7675d010e0d799","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"9ca180fb-f1d8-c67c-d88e-764ed06c99cd","seq":43,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:10.357431+00:00","updated_at":"2027-01-01T01:50:10.365493+00:00","expires_at":"2027-01-01T01:51:10.357431+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-41","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","customer":"cus_3","provider":"acme","checkout":{"shopper":{"id":"shopper_kim","email":"kim@example.com","name":"Kim Exämple","phone":"+12025550100","ip_address":"198.51.100.7","billing_address":{"line1":"1 Canal Street","line2":"Floor 2","city":"Albany","postal_code":"12207","state":"NY","country":"US"}},"payment_details_hash":"232a9d0fee8b5129b3364c6f8da3dfb1e23cf4e0dd7d0705d862c16fe327ec71","save_payment_method":true,"recurring":"SUBSCRIPTION","statement_descriptor":"BOX OFFICE","provider_options":{"acme":{"risk":{"score":1.5,"notes":["risk_note"]}}}}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:10.365493Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xefde8257e5b4449da900970b116f822d","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031},"saved":{"payment_method":"kept_saving","network_transaction_id":"net_saving"}},"calls":1,"lands_until":"2027-01-01T01:50:22.857431Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xefde8257e5b4449da900970b116f822d","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":{"card": {"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12}, "token": {"customer": "cus_3", "provider": "acme", "payment_method": "kept_saving", "network_transaction_id": "net_saving"}, "shopper_id": "shopper_kim"},"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"16c3b53a-88e7-0843-c641-f52ecc645bc1","seq":44,"version":1798768206029,"amount":900,"created_at":"2027-01-01T01:50:10.436679+00:00","updated_at":"2027-01-01T01:50:10.441756+00:00","expires_at":"2027-01-01T01:51:10.436679+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-43","currency":"EUR","route":"acme","request":{"amount":900,"currency":"EUR","provider":"acme","customer_present":false,"checkout":{"save_payment_method":false,"saved_payment_method":"pym_9ca180fbf1d8c67cd88e764ed06c99cd","recurring":"SUBSCRIPTION"}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:10.441756Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x3c5611bb10564a10a95ffa7b0c631b13","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:22.936679Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x3c5611bb10564a10a95ffa7b0c631b13","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":"9ca180fb-f1d8-c67c-d88e-764ed06c99cd","saved_method":{"tokens":[{"provider":"acme","payment_method":"kept_saving","customer":"cus_3","network_transaction_id":"net_saving"},{"provider":"paused","payment_method":"spare_card","network_transaction_id":"net_saving"}],"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031}},"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"bcfb2d42-f3b3-120f-228f-a05e280e8443","seq":45,"version":1798768206029,"amount":900,"created_at":"2027-01-01T01:50:10.696616+00:00","updated_at":"2027-01-01T01:50:10.705582+00:00","expires_at":"2027-01-01T01:51:10.696616+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-45","currency":"EUR","route":"acme","request":{"amount":900,"currency":"EUR","customer_present":false,"checkout":{"save_payment_method":false,"saved_payment_method":"pym_078f71e536d8e175b40fd7c90357654f","recurring":"SUBSCRIPTION"}},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"43","decline":{"category":"FRAUD","retry":"NEVER","told_to_wait":false}},"settled_at":"2027-01-01T01:50:10.705582Z","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xa7f4c81a852a48d2aa5cf98aa3074242","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T01:50:23.196616Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_xa7f4c81a852a48d2aa5cf98aa3074242","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":"078f71e5-36d8-e175-b40f-d7c90357654f","saved_method":{"tokens":[{"provider":"acme","payment_method":"stolen_card","customer":"cus_4"}],"card":{"brand":"visa","last4":"0002","exp_month":1,"exp_year":2040}},"saves":null,"bars":"stolen_card","reason":null,"metadata":null,"routing":{"rule":"backup-first","reason":"This provider is the first in the rule's order that can take the payment.","rescues_issuer_refused":false},"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"df857c8f-a655-9502-1857-0c1a8b12fc00","seq":46,"version":1798768206029,"amount":0,"created_at":"2027-01-01T01:50:10.736122+00:00","updated_at":"2027-01-01T01:50:10.738893+00:00","expires_at":"2027-01-01T01:51:10.736122+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-46","currency":"EUR","route":"acme","request":{"amount":0,"currency":"EUR","payment_method":"detached","provider":"acme","checkout":{"shopper":{"id":"shopper_kim"},"save_payment_method":true}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:10.738893Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x5786c91b25424ba8a035a11cf05fc5ee","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031},"saved":{"payment_method":"kept_detached","network_transaction_id":"net_detached"}},"calls":1,"lands_until":"2027-01-01T01:50:23.236122Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x5786c91b25424ba8a035a11cf05fc5ee","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":{"card": {"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12}, "token": {"provider": "acme", "payment_method": "kept_detached", "network_transaction_id": "net_detached"}, "shopper_id": "shopper_kim"},"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"e836ab67-82df-743c-7d07-b1f5e9ab11f1","seq":47,"version":1798768206029,"amount":0,"created_at":"2027-01-01T01:50:11.714135+00:00","updated_at":"2027-01-01T01:50:11.720822+00:00","expires_at":"2027-01-01T01:51:11.714135+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-47","currency":"EUR","route":"acme","request":{"amount":0,"currency":"EUR","payment_method":"undetached","provider":"acme","checkout":{"shopper":{"id":"shopper_kim"},"save_payment_method":true}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:11.720822Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x78c6d154ee5946fda68184b7f6441080","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031},"saved":{"payment_method":"kept_undetached","network_transaction_id":"net_undetached"}},"calls":1,"lands_until":"2027-01-01T01:50:24.214135Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x78c6d154ee5946fda68184b7f6441080","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":{"card": {"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12}, "token": {"provider": "acme", "payment_method": "kept_undetached", "network_transaction_id": "net_undetached"}, "shopper_id": "shopper_kim"},"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"c33b471f-d58e-9f0d-23aa-82eeda8dbd4b","seq":48,"version":1798768206028,"amount":1999,"created_at":"2027-01-01T01:50:12.706137+00:00","updated_at":"2027-01-01T01:50:12.706137+00:00","expires_at":"2027-01-01T02:50:12.706137+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-48","currency":"EUR","route":"paused","request":{"amount":1999,"currency":"EUR","provider":"paused","checkout":{"payment_details_hash":"49abda7f7616714248d4e241e60ab8cc49b95a219b6c4017542d278f409f4e74","save_payment_method":false}},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"send_at":"2027-01-01T01:50:12.706137Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"paused","provider_id":null,"attention":null,"lane":"FIRST","send_at":"2027-01-01T01:50:12.706137+00:00","recover_at":null,"timer_at":"2027-01-01T02:50:12.706137+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":{"token":"unsent","blob":"sealed_card","nested":{"b":1,"a":[true,2.5]}},"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"daf2e49d-5e74-9299-8aa0-e72bec4b01da","seq":49,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:12.713986+00:00","updated_at":"2027-01-01T01:50:12.721036+00:00","expires_at":"2027-01-01T01:51:12.713986+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-49","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","provider":"acme","checkout":{"payment_details_hash":"f864aa09d5ae1c05fad15a90f5ad3f22f92b369f10673c90cbffde0b50ae9e04","save_payment_method":false}},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xc0134b5c483241309b8e7fdbe3e3f299","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T01:50:25.213986Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:20:12.721036Z","action":{"data":"{\"step\":\"device_check\"}","offline":false,"takes_reply":true},"challenged_at":"2027-01-01T01:50:12.721036Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xc0134b5c483241309b8e7fdbe3e3f299","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T02:20:12.721036+00:00","timer_at":"2027-01-15T01:50:12.713986+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"fc3127dc-4715-6177-8a84-c88943382b10","seq":52,"version":1798768206029,"amount":400,"created_at":"2027-01-01T01:50:12.780297+00:00","updated_at":"2027-01-01T01:50:12.785737+00:00","expires_at":"2027-01-02T00:50:12.780297+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-52","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"parts","provider":"acme","capture":"multiple"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.785737Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x4bb9be93f1964c69add693f7d1594408","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.280297Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x4bb9be93f1964c69add693f7d1594408","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"9211264e-abf7-bd8a-9f92-03b541838932","takes_rest":false,"charge_provider_id":"ch_x0b7840ba642142b69b1791e36592f540","reserved":false,"multiple_captures":true,"capture_reserved":0,"last_captured":0,"leaves_rest":true,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"ec1e3fe6-c5cb-6754-22d3-160165f7fd98","seq":51,"version":1798768206029,"amount":600,"created_at":"2027-01-01T01:50:12.751869+00:00","updated_at":"2027-01-01T01:50:12.764834+00:00","expires_at":"2027-01-02T00:50:12.751869+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-51","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"parts","provider":"acme","capture":"multiple"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.764834Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x48364ca12d8e440587f101f49de3fe70","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.251869Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x48364ca12d8e440587f101f49de3fe70","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"9211264e-abf7-bd8a-9f92-03b541838932","takes_rest":false,"charge_provider_id":"ch_x0b7840ba642142b69b1791e36592f540","reserved":false,"multiple_captures":true,"capture_reserved":0,"last_captured":0,"leaves_rest":true,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"9211264e-abf7-bd8a-9f92-03b541838932","seq":50,"version":1798768206033,"amount":1999,"created_at":"2027-01-01T01:50:12.73122+00:00","updated_at":"2027-01-01T01:50:12.785737+00:00","expires_at":"2027-01-01T01:51:12.73122+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-50","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"parts","provider":"acme","capture":"multiple"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.737621Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x0b7840ba642142b69b1791e36592f540","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.231220Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x0b7840ba642142b69b1791e36592f540","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":1000,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":true,"capture_reserved":1000,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"46ee8fd1-090c-53cc-df89-b99f71e528d0","seq":54,"version":1798768206029,"amount":100,"created_at":"2027-01-01T01:50:12.817186+00:00","updated_at":"2027-01-01T01:50:12.820973+00:00","expires_at":"2027-01-02T00:50:12.817186+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-54","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.820973Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xe12492cbb41f4f2f85a75726be7bf364","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.317186Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xe12492cbb41f4f2f85a75726be7bf364","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","takes_rest":false,"charge_provider_id":"ch_x0dba88eec57b42cb9aa232e406f80ed7","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":"Arrived late","metadata":{"of":"parcel_7"},"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"3c174735-ba3c-07ed-383f-2a540929440d","seq":55,"version":1798768206029,"amount":200,"created_at":"2027-01-01T01:50:12.850075+00:00","updated_at":"2027-01-01T01:50:12.855941+00:00","expires_at":"2027-01-02T00:50:12.850075+00:00","kind":"REFUND","client":"shop","idempotency_key":"operator key-55","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.855941Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xeb49782f548542d79977589e62377b6f","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.350075Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xeb49782f548542d79977589e62377b6f","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","takes_rest":false,"charge_provider_id":"ch_x0dba88eec57b42cb9aa232e406f80ed7","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"OPERATOR","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":null,"api_key_name":null,"erased":null},
{"id":"0bfe8a2a-c348-7674-6f43-16f2016e978d","seq":56,"version":1798768206029,"amount":300,"created_at":"2027-01-01T01:50:12.878117+00:00","updated_at":"2027-01-01T01:50:12.880969+00:00","expires_at":"2027-01-01T01:50:12.878117+00:00","kind":"REFUND","client":"shop","idempotency_key":"","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.880969Z","stands":true,"hop":0,"provider_id":"re_refunded","acknowledged":true,"seen_succeeded":true,"calls":0,"attempts":0,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"re_refunded","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","takes_rest":false,"charge_provider_id":"ch_x0dba88eec57b42cb9aa232e406f80ed7","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"PROVIDER","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":"At the counter","metadata":null,"routing":null,"api_key_id":null,"api_key_name":null,"erased":null},
{"id":"e28dc16b-55f2-105f-b0b6-c469f5bbb450","seq":53,"version":1798768206035,"amount":1999,"created_at":"2027-01-01T01:50:12.792629+00:00","updated_at":"2027-01-01T01:50:12.880969+00:00","expires_at":"2027-01-01T01:51:12.792629+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-53","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":"00-f30ba26ac0f86b87fc8142921ba45af5-83e0628436785ba9-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.806927Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x0dba88eec57b42cb9aa232e406f80ed7","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.292629Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x0dba88eec57b42cb9aa232e406f80ed7","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":600,"refunded":600,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"3633eff7-11bb-112b-65a2-bf92623948bd","seq":58,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:13.057737+00:00","updated_at":"2027-01-01T01:50:13.064839+00:00","expires_at":"2027-01-01T01:51:13.057737+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-57","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"agreed","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:13.064839Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xe3e7ea6c33f242c1b236c262399a7996","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.557737Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xe3e7ea6c33f242c1b236c262399a7996","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"f3c86e71-110d-c549-f632-1f623acd598c","seq":59,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:13.071212+00:00","updated_at":"2027-01-01T01:50:13.081826+00:00","expires_at":"2027-01-01T01:51:13.071212+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-58","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"resolved","provider":"acme"},"trace":"00-6dce312167aa73d1077442035be9332f-1738573bddaa0c5c-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:13.081826Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x60e29384fc144caf8d5cc44120691a7d","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.571212Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x60e29384fc144caf8d5cc44120691a7d","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"0a4481ac-7233-f563-7dfb-661639b187af","seq":60,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:13.091129+00:00","updated_at":"2027-01-01T01:50:13.09562+00:00","expires_at":"2027-01-01T01:51:13.091129+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-59","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"short","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:13.095620Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x40dbc1f4df224590b5861c8989cca422","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.591129Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x40dbc1f4df224590b5861c8989cca422","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"a4e4522d-6471-07f7-2f8e-8855e40a69d5","seq":57,"version":1798768206035,"amount":1999,"created_at":"2027-01-01T01:50:12.918521+00:00","updated_at":"2027-01-01T01:50:13.010176+00:00","expires_at":"2027-01-01T01:51:12.918521+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-56","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"disputed","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:12.928748Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x148015e2843f4023ba78f139d0927c81","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:25.418521Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x148015e2843f4023ba78f139d0927c81","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":300,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"ec2d3dab-485a-cb66-b2e6-6f39f814fd21","seq":61,"version":1798768206030,"amount":1999,"created_at":"2027-01-01T01:50:13.448649+00:00","updated_at":"2027-01-01T01:50:13.846636+00:00","expires_at":"2027-01-01T01:51:13.448649+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-60","currency":"EUR","route":"stripe","request":{"amount":1999,"currency":"EUR","payment_method":"pm_approved_x0a8014c9d9f4473e83b63fbca0105004","provider":"stripe"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:13.846636Z","stands":true,"hop":0,"provider_id":"pi_x9102ffb2713543259676a3fd48c6da59","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"mastercard","last4":"4444","exp_month":8,"exp_year":2034},"multiple_captures":false},"calls":2,"lands_until":"2027-01-01T01:50:26.044649Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"stripe","provider_id":"pi_x9102ffb2713543259676a3fd48c6da59","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"96ae0f7f-8fd3-5d88-223c-ba929de44884","seq":62,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:13.882471+00:00","updated_at":"2027-01-01T01:50:13.886772+00:00","expires_at":"2027-01-01T01:51:13.882471+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-61","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"keyed","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:13.886772Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x0100574cf468400a91f12177768c50a8","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:26.382471Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x0100574cf468400a91f12177768c50a8","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_a84e735702194608","api_key_name":"Web shop","erased":null},
{"id":"5a140da6-2532-e0cc-010b-65287e35490b","seq":64,"version":1798768206030,"amount":100,"created_at":"2027-01-01T01:50:14.019117+00:00","updated_at":"2027-01-01T01:50:14.183514+00:00","expires_at":"2027-01-02T00:50:14.019117+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-63","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","provider":"acme","checkout":{"save_payment_method":true}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:14.023906Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x7cbcbc080e354a7284d67cfa24cca7ca","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:26.519117Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x7cbcbc080e354a7284d67cfa24cca7ca","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"fbce799b-5064-e019-0454-a42681b95149","takes_rest":false,"charge_provider_id":"ch_x5ad1397cc3194c018117cddaa974d9a3","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":{"at":"2027-01-01T01:50:14.183514Z","fingerprint":"849eb15756cc71d082d439372b62d5c4e3ff0ebf9a26e9c3f3d7fe85b6771404"}},
{"id":"f7e1bfad-ae00-82c7-fd0c-508495bf2154","seq":65,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:14.038223+00:00","updated_at":"2027-01-01T01:50:14.043121+00:00","expires_at":"2027-01-01T01:51:14.038223+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-64","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"spared","provider":"acme","checkout":{"shopper":{"id":"shopper_family","email":"sam@example.com"},"save_payment_method":false}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:14.043121Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xc5c8c0415e3748ca9fe83509c84db64c","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:26.538223Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xc5c8c0415e3748ca9fe83509c84db64c","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"fbce799b-5064-e019-0454-a42681b95149","seq":63,"version":1798768206032,"amount":1999,"created_at":"2027-01-01T01:50:13.99617+00:00","updated_at":"2027-01-01T01:50:14.183514+00:00","expires_at":"2027-01-01T01:51:13.99617+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-62","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","provider":"acme","checkout":{"save_payment_method":true}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T01:50:14.003625Z","stands":true,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_x5ad1397cc3194c018117cddaa974d9a3","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T01:50:26.496170Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x5ad1397cc3194c018117cddaa974d9a3","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":100,"refunded":100,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":{"at":"2027-01-01T01:50:14.183514Z","fingerprint":"6cb98f2ddb02a318056a348280e08953ef1751c77b844d0ba8fc976cdae26c74"}},
{"id":"dde82a84-eb86-68d8-4f61-c07a41be7645","seq":66,"version":1798768206029,"amount":1999,"created_at":"2027-01-01T01:50:15.336921+00:00","updated_at":"2027-01-01T01:50:15.347353+00:00","expires_at":"2027-01-01T02:50:15.336921+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-65","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"pending_erasure","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","provider_id":"ch_xa132c26107d34c49bff72ed17e20bb53","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T01:50:27.836921Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T02:34:22.679353Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xa132c26107d34c49bff72ed17e20bb53","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T02:34:22.679353+00:00","timer_at":"2027-01-15T01:50:15.336921+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null},
{"id":"678363fe-d352-cc1a-7b17-2aaa238cead9","seq":67,"version":1798768206028,"amount":1999,"created_at":"2027-01-01T01:50:16.774445+00:00","updated_at":"2027-01-01T01:50:16.774445+00:00","expires_at":"2027-01-01T02:50:16.774445+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-66","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"in_flight","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"c52488602840ed42","acknowledged":false,"seen_succeeded":false,"calls":1,"call":{"number":1,"type":"SUBMIT","started_at":"2027-01-01T01:50:16.774445Z","start_by":"2027-01-01T01:50:22.274445Z","deadline":"2027-01-01T01:50:27.274445Z"},"attempts":1,"send_at":"2027-01-01T01:50:16.774445Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":"2027-01-01T01:50:30.274445+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_ad191dd610fc3377","api_key_name":null,"erased":null}
]$rows$);
delete from payment_method;
insert into payment_method (id, seq, client, shopper_id, status, card, request_hash, created_at, erased_at) overriding system value
select id, seq, client, shopper_id, status, card, request_hash, created_at, erased_at from json_populate_recordset(null::payment_method, $rows$[
{"id":"9ca180fb-f1d8-c67c-d88e-764ed06c99cd","seq":1,"client":"shop","shopper_id":"shopper_kim","status":"ACTIVE","card":{"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12},"request_hash":null,"created_at":"2027-01-01T01:50:10.367982+00:00","erased_at":null},
{"id":"078f71e5-36d8-e175-b40f-d7c90357654f","seq":2,"client":"shop","shopper_id":"shopper_kim","status":"DISABLED","card":{"brand": "visa", "last4": "0002", "exp_year": 2040, "exp_month": 1},"request_hash":"a3eab51ea3e15356faff552f0434fbf87492080515a2fc078f850a1643cf16db","created_at":"2027-01-01T01:50:10.656672+00:00","erased_at":null},
{"id":"df857c8f-a655-9502-1857-0c1a8b12fc00","seq":3,"client":"shop","shopper_id":"shopper_kim","status":"DELETED","card":{"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12},"request_hash":null,"created_at":"2027-01-01T01:50:10.739624+00:00","erased_at":null},
{"id":"e836ab67-82df-743c-7d07-b1f5e9ab11f1","seq":4,"client":"shop","shopper_id":"shopper_kim","status":"DELETED","card":{"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12},"request_hash":null,"created_at":"2027-01-01T01:50:11.721525+00:00","erased_at":null},
{"id":"fbce799b-5064-e019-0454-a42681b95149","seq":5,"client":"shop","shopper_id":null,"status":"DELETED","card":null,"request_hash":null,"created_at":"2027-01-01T01:50:14.004742+00:00","erased_at":"2027-01-01T01:50:15.209079+00:00"}
]$rows$);
delete from payment_method_token;
insert into payment_method_token (method_id, provider, seq, client, payment_method, customer, type, network_transaction_id, saved_here, barred, idempotency_key, detach_at, detach_attempts) overriding system value
select method_id, provider, seq, client, payment_method, customer, type, network_transaction_id, saved_here, barred, idempotency_key, detach_at, detach_attempts from json_populate_recordset(null::payment_method_token, $rows$[
{"method_id":"9ca180fb-f1d8-c67c-d88e-764ed06c99cd","provider":"acme","seq":1,"client":"shop","payment_method":"kept_saving","customer":"cus_3","type":null,"network_transaction_id":"net_saving","saved_here":true,"barred":false,"idempotency_key":null,"detach_at":null,"detach_attempts":0},
{"method_id":"9ca180fb-f1d8-c67c-d88e-764ed06c99cd","provider":"paused","seq":2,"client":"shop","payment_method":"spare_card","customer":null,"type":null,"network_transaction_id":null,"saved_here":false,"barred":false,"idempotency_key":"key-42","detach_at":null,"detach_attempts":0},
{"method_id":"078f71e5-36d8-e175-b40f-d7c90357654f","provider":"acme","seq":3,"client":"shop","payment_method":"stolen_card","customer":"cus_4","type":null,"network_transaction_id":null,"saved_here":false,"barred":true,"idempotency_key":null,"detach_at":null,"detach_attempts":0},
{"method_id":"df857c8f-a655-9502-1857-0c1a8b12fc00","provider":"acme","seq":4,"client":"shop","payment_method":"kept_detached","customer":null,"type":null,"network_transaction_id":"net_detached","saved_here":true,"barred":false,"idempotency_key":null,"detach_at":null,"detach_attempts":1},
{"method_id":"e836ab67-82df-743c-7d07-b1f5e9ab11f1","provider":"acme","seq":5,"client":"shop","payment_method":"kept_undetached","customer":null,"type":null,"network_transaction_id":"net_undetached","saved_here":true,"barred":false,"idempotency_key":null,"detach_at":"2027-01-01T01:50:27.688972+00:00","detach_attempts":1}
]$rows$);
delete from payout;
insert into payout (provider, id, currency, paid, rows_net, changed) overriding system value
select provider, id, currency, paid, rows_net, changed from json_populate_recordset(null::payout, $rows$[
{"provider":"acme","id":"payout_1","currency":"EUR","paid":60.79,"rows_net":60.79,"changed":false}
]$rows$);
delete from provider_account;
insert into provider_account (provider, account, seq, recorded_at) overriding system value
select provider, account, seq, recorded_at from json_populate_recordset(null::provider_account, $rows$[
{"provider":"acme","account":"rest@http://127.0.0.1:37121","seq":1,"recorded_at":"2027-01-01T01:50:01.038572+00:00"},
{"provider":"backup","account":"rest@http://127.0.0.1:43489","seq":2,"recorded_at":"2027-01-01T01:50:01.038572+00:00"},
{"provider":"paused","account":"rest@http://127.0.0.1:42437","seq":3,"recorded_at":"2027-01-01T01:50:01.038572+00:00"},
{"provider":"stripe","account":"stripe:test@http://127.0.0.1:44441","seq":4,"recorded_at":"2027-01-01T01:50:01.038572+00:00"}
]$rows$);
delete from provider_control;
insert into provider_control (provider, paused, held_until) overriding system value
select provider, paused, held_until from json_populate_recordset(null::provider_control, $rows$[
{"provider":"paused","paused":true,"held_until":null}
]$rows$);
delete from provider_key;
insert into provider_key (provider, key_hash, is_first, charge_seq, recorded_at) overriding system value
select provider, key_hash, is_first, charge_seq, recorded_at from json_populate_recordset(null::provider_key, $rows$[
{"provider":"acme","key_hash":"3910471a3355a746","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T01:50:01.038572+00:00"},
{"provider":"backup","key_hash":"c52488602840ed42","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T01:50:01.038572+00:00"},
{"provider":"paused","key_hash":"c52488602840ed42","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T01:50:01.038572+00:00"},
{"provider":"stripe","key_hash":"cdfdf897226f8790","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T01:50:01.038572+00:00"},
{"provider":"acme","key_hash":"c52488602840ed42","is_first":false,"charge_seq":1,"recorded_at":"2027-01-01T01:50:05.836574+00:00"}
]$rows$);
delete from provider_key_link;
insert into provider_key_link (provider, key_hash, other_hash, payment_id, recorded_at) overriding system value
select provider, key_hash, other_hash, payment_id, recorded_at from json_populate_recordset(null::provider_key_link, $rows$[
{"provider":"acme","key_hash":"c52488602840ed42","other_hash":"3910471a3355a746","payment_id":"9e818249-2575-01f1-d342-756fdc262f7b","recorded_at":"2027-01-01T01:50:06.512165+00:00"}
]$rows$);
delete from provider_presence;
insert into provider_presence (provider, seen_at) overriding system value
select provider, seen_at from json_populate_recordset(null::provider_presence, $rows$[
{"provider":"acme","seen_at":"2027-01-01T01:50:16.46935+00:00"},
{"provider":"backup","seen_at":"2027-01-01T01:50:16.46935+00:00"},
{"provider":"paused","seen_at":"2027-01-01T01:50:16.46935+00:00"},
{"provider":"stripe","seen_at":"2027-01-01T01:50:16.46935+00:00"}
]$rows$);
delete from report;
insert into report (seq, id, provider, name, format, created_at, created_by, reason, phase, touched_at, completed_at, error, rows, rows_done, new_rows, matched, foreign_rows, breaks, totals, covers_from, covers_until, checked_until) overriding system value
select seq, id, provider, name, format, created_at, created_by, reason, phase, touched_at, completed_at, error, rows, rows_done, new_rows, matched, foreign_rows, breaks, totals, covers_from, covers_until, checked_until from json_populate_recordset(null::report, $rows$[
{"seq":1,"id":"71310fbd-06de-47b6-af93-a6ad92f39789","provider":"acme","name":null,"format":"Settlement report (id, date, type, amount, currency, fee)","created_at":"2027-01-01T01:50:13.111108+00:00","created_by":"admin","reason":null,"phase":"DONE","touched_at":"2027-01-01T01:50:13.164151+00:00","completed_at":"2027-01-01T01:50:13.278987+00:00","error":null,"rows":5,"rows_done":5,"new_rows":5,"matched":3,"foreign_rows":1,"breaks":2,"totals":[{"currency":"EUR","net":6079,"fees":120}],"covers_from":"2027-01-01T00:00:00+00:00","covers_until":"2027-01-02T00:00:00+00:00","checked_until":"2027-01-01T00:00:00+00:00"}
]$rows$);
delete from report_chunk;
delete from report_fetch;
insert into report_fetch (provider, kind, name, wanted_at, due_at, failures) overriding system value
select provider, kind, name, wanted_at, due_at, failures from json_populate_recordset(null::report_fetch, $rows$[
{"provider":"stripe","kind":"HOUR","name":"2027-01-01T01:00:00Z","wanted_at":"2027-01-01T02:10:00+00:00","due_at":"2027-01-01T02:10:00+00:00","failures":0}
]$rows$);
delete from report_fetch_lease;
delete from report_row;
insert into report_row (key, payment_id, subject_id, named_id, report_seq, at, amount, line, provisional, provider, client, type, currency, fee, net, net_currency, payout, provider_id, payment_provider_id, reference) overriding system value
select key, payment_id, subject_id, named_id, report_seq, at, amount, line, provisional, provider, client, type, currency, fee, net, net_currency, payout, provider_id, payment_provider_id, reference from json_populate_recordset(null::report_row, $rows$[
{"key":"1e64c7ea-d98a-3a66-92c3-32231b03acdd","payment_id":"3633eff7-11bb-112b-65a2-bf92623948bd","subject_id":"3633eff7-11bb-112b-65a2-bf92623948bd","named_id":"3633eff7-11bb-112b-65a2-bf92623948bd","report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":1999,"line":2,"provisional":false,"provider":"acme","client":"shop","type":"CHARGE","currency":"EUR","fee":0.3,"net":19.69,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_xe3e7ea6c33f242c1b236c262399a7996","payment_provider_id":null,"reference":null},
{"key":"dfddbd3f-4f7a-3caa-acf9-f0cee325ae69","payment_id":null,"subject_id":null,"named_id":null,"report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":500,"line":5,"provisional":false,"provider":"acme","client":null,"type":"CHARGE","currency":"EUR","fee":0.3,"net":4.7,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_foreign","payment_provider_id":null,"reference":null},
{"key":"c562333b-4b0b-3902-b4c9-3bcd357222c1","payment_id":null,"subject_id":null,"named_id":null,"report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":null,"line":6,"provisional":false,"provider":"acme","client":null,"type":"PAYOUT","currency":null,"fee":0,"net":-60.79,"net_currency":"EUR","payout":"payout_1","provider_id":null,"payment_provider_id":null,"reference":null},
{"key":"5b9e9334-5684-3b4f-ab74-00f7b1925b2b","payment_id":"0a4481ac-7233-f563-7dfb-661639b187af","subject_id":"0a4481ac-7233-f563-7dfb-661639b187af","named_id":"0a4481ac-7233-f563-7dfb-661639b187af","report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":1800,"line":4,"provisional":false,"provider":"acme","client":"shop","type":"CHARGE","currency":"EUR","fee":0.3,"net":17.7,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_x40dbc1f4df224590b5861c8989cca422","payment_provider_id":null,"reference":null},
{"key":"869f0b44-3c6a-35e4-9dfe-6c8cb5a82ab5","payment_id":"f3c86e71-110d-c549-f632-1f623acd598c","subject_id":"f3c86e71-110d-c549-f632-1f623acd598c","named_id":"f3c86e71-110d-c549-f632-1f623acd598c","report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":1900,"line":3,"provisional":false,"provider":"acme","client":"shop","type":"CHARGE","currency":"EUR","fee":0.3,"net":18.7,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_x60e29384fc144caf8d5cc44120691a7d","payment_provider_id":null,"reference":null}
]$rows$);
delete from review;
delete from routing_count;
insert into routing_count (period, provider, currency, customer_present, client, approved, failed, routed) overriding system value
select period, provider, currency, customer_present, client, approved, failed, routed from json_populate_recordset(null::routing_count, $rows$[
{"period":"2027-01-01T01:50:00+00:00","provider":"acme","currency":"EUR","customer_present":false,"client":"other","approved":1,"failed":0,"routed":0},
{"period":"2027-01-01T01:50:00+00:00","provider":"acme","currency":"EUR","customer_present":true,"client":"shop","approved":12,"failed":1,"routed":0},
{"period":"2027-01-01T01:50:00+00:00","provider":"backup","currency":"EUR","customer_present":true,"client":"shop","approved":0,"failed":1,"routed":1},
{"period":"2027-01-01T01:50:10+00:00","provider":"acme","currency":"EUR","customer_present":false,"client":"shop","approved":1,"failed":0,"routed":1},
{"period":"2027-01-01T01:50:10+00:00","provider":"acme","currency":"EUR","customer_present":true,"client":"shop","approved":13,"failed":1,"routed":0},
{"period":"2027-01-01T01:50:10+00:00","provider":"stripe","currency":"EUR","customer_present":true,"client":"shop","approved":1,"failed":0,"routed":0}
]$rows$);
delete from settlement_break;
insert into settlement_break (seq, id, provider, scope_id, facts, type, message, payment_id, client, subject, report_id, opened_at, state, closed_at, closed_by, reason) overriding system value
select seq, id, provider, scope_id, facts, type, message, payment_id, client, subject, report_id, opened_at, state, closed_at, closed_by, reason from json_populate_recordset(null::settlement_break, $rows$[
{"seq":1,"id":"3766c3c2-7daa-489a-b506-603c174fce35","provider":"acme","scope_id":"0a4481ac-7233-f563-7dfb-661639b187af","facts":"AMOUNT pay_0a4481ac7233f5637dfb661639b187af 18.00 EUR 19.99 EUR true","type":"amount","message":"The reports have 18.00 EUR for this charge, but Payonce has 19.99 EUR.","payment_id":"0a4481ac-7233-f563-7dfb-661639b187af","client":"shop","subject":"pay_0a4481ac7233f5637dfb661639b187af","report_id":"71310fbd-06de-47b6-af93-a6ad92f39789","opened_at":"2027-01-01T01:50:13.278987+00:00","state":"open","closed_at":null,"closed_by":null,"reason":null},
{"seq":2,"id":"7e828be8-1d2c-48cc-a751-88a1e22657ec","provider":"acme","scope_id":"f3c86e71-110d-c549-f632-1f623acd598c","facts":"AMOUNT pay_f3c86e71110dc549f6321f623acd598c 19.00 EUR 19.99 EUR true","type":"amount","message":"The reports have 19.00 EUR for this charge, but Payonce has 19.99 EUR.","payment_id":"f3c86e71-110d-c549-f632-1f623acd598c","client":"shop","subject":"pay_f3c86e71110dc549f6321f623acd598c","report_id":"71310fbd-06de-47b6-af93-a6ad92f39789","opened_at":"2027-01-01T01:50:13.278987+00:00","state":"resolved","closed_at":"2027-01-01T01:50:13.430352+00:00","closed_by":"admin","reason":"Agreed by phone"}
]$rows$);
delete from shared_shopper;
insert into shared_shopper (client, id_hash) overriding system value
select client, id_hash from json_populate_recordset(null::shared_shopper, $rows$[
{"client":"shop","id_hash":"c40ea0eb593855acf8af56f6b48c0648ebfdacc26e1770b4ff45ebfef78a99bf"}
]$rows$);
delete from timeline;
insert into timeline (operation_seq, id, at, entry, webhook_id, webhook_body) overriding system value
select operation_seq, id, at, entry, webhook_id, webhook_body from json_populate_recordset(null::timeline, $rows$[
{"operation_seq":1,"id":1,"at":"2027-01-01T01:50:04.280488+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:04.187079Z","elapsed_ms":81,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":2,"id":2,"at":"2027-01-01T01:50:04.436312+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:04.425630Z","elapsed_ms":10,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:31:15.747312Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":2,"id":3,"at":"2027-01-01T01:50:06.583969+00:00","entry":{"source":"TIMER","provider":"acme","status":"PENDING","note":"The database may have lost what happened after 2027-01-01T01:49:58Z, so this is checked first.","next":{"name":"lookup","at":"2027-01-01T01:50:06.583969Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":2,"id":4,"at":"2027-01-01T01:50:06.59568+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"lookup","started_at":"2027-01-01T01:50:06.591089Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T02:58:50.740680Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":3,"id":5,"at":"2027-01-01T01:50:06.824998+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:06.817111Z","elapsed_ms":7,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:34:34.744998Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":6,"at":"2027-01-01T01:50:06.969178+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:06.965500Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":2,"of":3,"at":"2027-01-01T01:50:07.111178Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":5,"id":7,"at":"2027-01-01T01:50:07.035536+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.033870Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":6,"id":8,"at":"2027-01-01T01:50:07.069657+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.064838Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":7,"id":9,"at":"2027-01-01T01:50:07.101469+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.095940Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":8,"id":10,"at":"2027-01-01T01:50:07.186168+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:07.176184Z","elapsed_ms":9,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:39:00.870168Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":11,"at":"2027-01-01T01:50:07.218138+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":2,"started_at":"2027-01-01T01:50:07.215970Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":3,"of":3,"at":"2027-01-01T01:50:07.342138Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":9,"id":12,"at":"2027-01-01T01:50:07.225833+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.223517Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":10,"id":13,"at":"2027-01-01T01:50:07.253461+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:07.246733Z","elapsed_ms":5,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"refund","attempt":2,"of":3,"at":"2027-01-01T01:50:07.338461Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":11,"id":14,"at":"2027-01-01T01:50:07.331793+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.320812Z","elapsed_ms":10,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":12,"id":15,"at":"2027-01-01T01:50:07.380738+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:07.376378Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":13,"id":16,"at":"2027-01-01T01:50:07.421234+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.409570Z","elapsed_ms":11,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":10,"id":17,"at":"2027-01-01T01:50:07.469351+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"refund","attempt":2,"started_at":"2027-01-01T01:50:07.445524Z","elapsed_ms":22,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"refund","attempt":3,"of":3,"at":"2027-01-01T01:50:07.571351Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":18,"at":"2027-01-01T01:50:07.479367+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":3,"started_at":"2027-01-01T01:50:07.448200Z","elapsed_ms":30,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T01:50:07.479367Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":14,"id":19,"at":"2027-01-01T01:50:07.498873+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:07.476339Z","elapsed_ms":11,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":20,"at":"2027-01-01T01:50:07.509331+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T01:50:07.499770Z","elapsed_ms":5,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":2,"of":4,"at":"2027-01-01T01:50:07.659331Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":15,"id":21,"at":"2027-01-01T01:50:07.559956+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.550356Z","elapsed_ms":9,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":16,"id":22,"at":"2027-01-01T01:50:07.600492+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T01:50:07.596104Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:21:57.976492Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":17,"id":23,"at":"2027-01-01T01:50:07.620718+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.618312Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":10,"id":24,"at":"2027-01-01T01:50:07.653614+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"refund","attempt":3,"started_at":"2027-01-01T01:50:07.649357Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T02:30:53.185461Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":18,"id":25,"at":"2027-01-01T01:50:07.660985+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T01:50:07.657913Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"capture","attempt":2,"of":3,"at":"2027-01-01T01:50:07.794985Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":20,"id":27,"at":"2027-01-01T01:50:07.701363+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T01:50:07.697772Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":21,"id":28,"at":"2027-01-01T01:50:07.719149+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.715599Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":22,"id":29,"at":"2027-01-01T01:50:07.746225+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T01:50:07.731168Z","elapsed_ms":14,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":30,"at":"2027-01-01T01:50:07.764858+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":2,"started_at":"2027-01-01T01:50:07.761433Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":3,"of":4,"at":"2027-01-01T01:50:08.040858Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":23,"id":31,"at":"2027-01-01T01:50:07.876578+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.873506Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":24,"id":33,"at":"2027-01-01T01:50:07.897541+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T01:50:07.894945Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:45:56.146541Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":25,"id":34,"at":"2027-01-01T01:50:07.918786+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.915909Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":26,"id":35,"at":"2027-01-01T01:50:07.937478+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T01:50:07.932728Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"cancellation","attempt":2,"of":3,"at":"2027-01-01T01:50:07.987478Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":27,"id":36,"at":"2027-01-01T01:50:07.975812+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.973110Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":28,"id":37,"at":"2027-01-01T01:50:07.996942+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T01:50:07.992710Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":29,"id":38,"at":"2027-01-01T01:50:08.01323+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:08.011812Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":30,"id":39,"at":"2027-01-01T01:50:08.034937+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T01:50:08.032670Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":26,"id":40,"at":"2027-01-01T01:50:08.088574+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"cancellation","attempt":2,"started_at":"2027-01-01T01:50:08.084330Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"cancellation","attempt":3,"of":3,"at":"2027-01-01T01:50:08.306574Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":26,"id":43,"at":"2027-01-01T01:50:08.39598+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"cancellation","attempt":3,"started_at":"2027-01-01T01:50:08.392613Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T02:43:08.252478Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":44,"at":"2027-01-01T01:50:08.403925+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":4,"started_at":"2027-01-01T01:50:08.400726Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T02:56:25.271178Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":31,"id":45,"at":"2027-01-01T01:50:08.438177+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:08.436509Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":33,"id":46,"at":"2027-01-01T01:50:08.48143+00:00","entry":{"source":"CALL","provider":"backup","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:08.473808Z","elapsed_ms":7,"outcome":"answered","http_status":200,"timed_out":false,"cause":"91"},"provider_status":"DECLINED","next":{"name":"lookup","at":"2027-01-01T02:24:57.090430Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":33,"id":47,"at":"2027-01-01T01:50:08.48143+00:00","entry":{"source":"TIMER","provider":"acme","status":"PENDING","note":"Moved on from backup, which had declined it.","next":{"name":"charge","attempt":1,"of":3,"at":"2027-01-01T01:50:08.481430Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":33,"id":48,"at":"2027-01-01T01:50:08.500496+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:08.497165Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":35,"id":49,"at":"2027-01-01T01:50:08.526384+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:08.524684Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:20:08.526384Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":36,"id":50,"at":"2027-01-01T01:50:08.552523+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:08.550314Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:20:08.552523Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":36,"id":51,"at":"2027-01-01T01:50:08.598979+00:00","entry":{"source":"TIMER","provider":"acme","status":"UNKNOWN","note":"It was cancelled while it was open.","next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T01:50:08.598979Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":36,"id":52,"at":"2027-01-01T01:50:08.605292+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T01:50:08.601884Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"REVERTED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":37,"id":53,"at":"2027-01-01T01:50:08.701327+00:00","entry":{"source":"TIMER","provider":"acme","status":"SUCCEEDED","note":"Its payment has failed."},"webhook_id":null,"webhook_body":null},
{"operation_seq":19,"id":26,"at":"2027-01-01T01:50:07.681216+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:07.678793Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":18,"id":32,"at":"2027-01-01T01:50:07.878894+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"capture","attempt":2,"started_at":"2027-01-01T01:50:07.872113Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"capture","attempt":3,"of":3,"at":"2027-01-01T01:50:08.049894Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":18,"id":41,"at":"2027-01-01T01:50:08.087876+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"capture","attempt":3,"started_at":"2027-01-01T01:50:08.083451Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T02:41:14.831985Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":42,"at":"2027-01-01T01:50:08.090576+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":3,"started_at":"2027-01-01T01:50:08.084935Z","elapsed_ms":5,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":4,"of":4,"at":"2027-01-01T01:50:08.336576Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":3,"id":93,"at":"2027-01-01T01:50:13.112947+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"lookup","started_at":"2027-01-01T01:50:13.109481Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T03:42:40.763947Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":54,"at":"2027-01-01T01:50:08.717019+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:08.710883Z","elapsed_ms":5,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:20:08.717019Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":55,"at":"2027-01-01T01:50:08.806899+00:00","entry":{"source":"TIMER","provider":"acme","status":"UNKNOWN","note":"It was cancelled while it was open.","next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T01:50:08.806899Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":56,"at":"2027-01-01T01:50:08.819437+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T01:50:08.813131Z","elapsed_ms":4,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":2,"of":4,"at":"2027-01-01T01:50:08.933437Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":57,"at":"2027-01-01T01:50:09.021938+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":2,"started_at":"2027-01-01T01:50:09.017341Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":3,"of":4,"at":"2027-01-01T01:50:09.180938Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":58,"at":"2027-01-01T01:50:09.220822+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":3,"started_at":"2027-01-01T01:50:09.218562Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":4,"of":4,"at":"2027-01-01T01:50:09.545822Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":59,"at":"2027-01-01T01:50:09.631607+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":4,"started_at":"2027-01-01T01:50:09.628074Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T02:20:08.717019Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":60,"at":"2027-01-01T01:50:09.668774+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:09.661168Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":2,"of":3,"at":"2027-01-01T01:50:09.810774Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":61,"at":"2027-01-01T01:50:09.837959+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":2,"started_at":"2027-01-01T01:50:09.832977Z","elapsed_ms":4,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":3,"of":3,"at":"2027-01-01T01:50:09.946959Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":62,"at":"2027-01-01T01:50:10.04364+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":3,"started_at":"2027-01-01T01:50:10.036002Z","elapsed_ms":5,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T01:50:10.043640Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":63,"at":"2027-01-01T01:50:10.052769+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T01:50:10.046737Z","elapsed_ms":5,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"REVERTED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":64,"at":"2027-01-01T01:50:10.069979+00:00","entry":{"source":"OPERATOR","provider":"acme","status":"FAILED","actor":"admin","action":"reconcile","note":"The customer called.","next":{"name":"lookup","at":"2027-01-01T01:50:10.069979Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":41,"id":65,"at":"2027-01-01T01:50:10.10882+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:10.104214Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":42,"id":66,"at":"2027-01-01T01:50:10.136375+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:10.132648Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":67,"at":"2027-01-01T01:50:10.142546+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"lookup","started_at":"2027-01-01T01:50:10.139111Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"REVERTED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":42,"id":68,"at":"2027-01-01T01:50:10.160873+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","provider_status":"DECLINED","next":{"name":"lookup","at":"2027-01-01T01:50:10.160873Z"}},"webhook_id":"acme msg_96d61e3e-b084-4dcc-aaa1-68c6c237c47f","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"kind\":\"refunds\",\"token\":\"contradicted\",\"reference\":\"po_7507591e40c572bbb85161dc9c7dbfa8822b33ad\",\"id\":\"ch_x4bed1f3bafb049bdb4591afd21a27b15\",\"status\":\"declined\",\"decline_code\":null,\"amount\":1999,\"currency\":\"EUR\"}}"},
{"operation_seq":42,"id":69,"at":"2027-01-01T01:50:10.251653+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"lookup","started_at":"2027-01-01T01:50:10.248638Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"DECLINED","next":{"name":"lookup","at":"2027-01-01T04:36:25.167653Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":43,"id":70,"at":"2027-01-01T01:50:10.365493+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:10.363428Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":44,"id":71,"at":"2027-01-01T01:50:10.441756+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:10.440226Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":45,"id":72,"at":"2027-01-01T01:50:10.705582+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:10.698062Z","elapsed_ms":7,"outcome":"answered","http_status":200,"timed_out":false,"cause":"43"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":46,"id":73,"at":"2027-01-01T01:50:10.738893+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:10.737419Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":47,"id":74,"at":"2027-01-01T01:50:11.720822+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:11.716367Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":49,"id":75,"at":"2027-01-01T01:50:12.721036+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:12.715439Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:20:12.721036Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":50,"id":76,"at":"2027-01-01T01:50:12.737621+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:12.732506Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":51,"id":77,"at":"2027-01-01T01:50:12.764834+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T01:50:12.758428Z","elapsed_ms":6,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":52,"id":78,"at":"2027-01-01T01:50:12.785737+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T01:50:12.782979Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":53,"id":79,"at":"2027-01-01T01:50:12.806927+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:12.805222Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":54,"id":80,"at":"2027-01-01T01:50:12.820973+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:12.818827Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":55,"id":81,"at":"2027-01-01T01:50:12.850075+00:00","entry":{"source":"OPERATOR","provider":"acme","status":"PENDING","actor":"support","action":"refund","note":"Arrived broken"},"webhook_id":null,"webhook_body":null},
{"operation_seq":55,"id":82,"at":"2027-01-01T01:50:12.855941+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:12.854259Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":56,"id":83,"at":"2027-01-01T01:50:12.880969+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","provider_status":"SUCCEEDED"},"webhook_id":"acme SUCCEEDED refund re_refunded (3.00 EUR)","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_refunded\",\"charge\":\"po_e28dc16b55f2105fb0b6c469f5bbb450822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}"},
{"operation_seq":57,"id":84,"at":"2027-01-01T01:50:12.928748+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:12.925180Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":57,"id":85,"at":"2027-01-01T01:50:12.961678+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","note":"The provider reports the dispute dp_1 (3.00 EUR) as open."},"webhook_id":"acme msg_6e670291-e315-4ae2-b464-23828ad05850","webhook_body":"{\"type\":\"dispute.updated\",\"data\":{\"id\":\"dp_1\",\"charge\":\"po_a4e4522d647107f72f8e8855e40a69d5822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"version\":1,\"status\":\"open\",\"reason\":\"Not my order\"}}"},
{"operation_seq":57,"id":86,"at":"2027-01-01T01:50:12.973826+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","note":"The provider reports the dispute dp_1 (3.00 EUR) as won."},"webhook_id":"acme msg_cc97ea7f-c020-444b-8ad0-a25bf54b3cf3","webhook_body":"{\"type\":\"dispute.updated\",\"data\":{\"id\":\"dp_1\",\"charge\":\"po_a4e4522d647107f72f8e8855e40a69d5822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"version\":2,\"status\":\"won\",\"reason\":\"Not my order\"}}"},
{"operation_seq":57,"id":87,"at":"2027-01-01T01:50:13.010176+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","note":"The provider reports the dispute dp_2 (3.00 EUR) as open."},"webhook_id":"acme msg_a962e808-9537-4ac0-9aac-c7fac1eb2b22","webhook_body":"{\"type\":\"dispute.updated\",\"data\":{\"id\":\"dp_2\",\"charge\":\"po_a4e4522d647107f72f8e8855e40a69d5822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"version\":1,\"status\":\"open\",\"reason\":\"Not my order\",\"respond_by\":\"2099-01-14T23:59:59Z\"}}"},
{"operation_seq":3,"id":88,"at":"2027-01-01T01:50:13.036887+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"PENDING","note":"The provider reports the refund re_charge_PENDING (3.00 EUR). It is kept until more is known.","next":{"name":"lookup","at":"2027-01-01T02:34:34.744998Z"}},"webhook_id":"kept acme SUCCEEDED refund re_charge_PENDING (3.00 EUR)","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_charge_PENDING\",\"charge\":\"po_c7777ca8a14a4145d18392c2e58d5cbd822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}"},
{"operation_seq":3,"id":89,"at":"2027-01-01T01:50:13.046049+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"PENDING","note":"It could not be taken at its word, so the provider is asked.","next":{"name":"lookup","at":"2027-01-01T01:50:13.046049Z"}},"webhook_id":"acme SUCCEEDED refund re_charge_PENDING (3.00 EUR)","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_charge_PENDING\",\"charge\":\"po_c7777ca8a14a4145d18392c2e58d5cbd822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}"},
{"operation_seq":58,"id":90,"at":"2027-01-01T01:50:13.064839+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:13.058927Z","elapsed_ms":5,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":59,"id":91,"at":"2027-01-01T01:50:13.081826+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:13.074644Z","elapsed_ms":6,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":60,"id":92,"at":"2027-01-01T01:50:13.09562+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:13.093227Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":61,"id":94,"at":"2027-01-01T01:50:13.544649+00:00","entry":{"source":"CALL","provider":"stripe","status":"PENDING","call":{"name":"prepare","attempt":1,"started_at":"2027-01-01T01:50:13.536392Z","elapsed_ms":6,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"NOT_STARTED","next":{"name":"charge","attempt":1,"of":3,"at":"2027-01-01T01:50:13.544649Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":61,"id":95,"at":"2027-01-01T01:50:13.846636+00:00","entry":{"source":"CALL","provider":"stripe","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:13.581603Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":62,"id":96,"at":"2027-01-01T01:50:13.886772+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:13.883946Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":63,"id":97,"at":"2027-01-01T01:50:14.003625+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:14.001121Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":64,"id":98,"at":"2027-01-01T01:50:14.023906+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T01:50:14.022278Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":65,"id":99,"at":"2027-01-01T01:50:14.043121+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:14.041140Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":66,"id":100,"at":"2027-01-01T01:50:15.347353+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T01:50:15.338218Z","elapsed_ms":8,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T02:34:22.679353Z"}},"webhook_id":null,"webhook_body":null}
]$rows$);
delete from unknown_reference;
insert into unknown_reference (reference, seq, operation_id, provider, kind, first_seen_at, last_seen_at, status, ever_succeeded, amount, currency, provider_id, code, captured, details, webhook_ids, replay, charge_id, charge_provider_id, payment_id, client, taken_up, state, closed_at, closed_by, reason) overriding system value
select reference, seq, operation_id, provider, kind, first_seen_at, last_seen_at, status, ever_succeeded, amount, currency, provider_id, code, captured, details, webhook_ids, replay, charge_id, charge_provider_id, payment_id, client, taken_up, state, closed_at, closed_by, reason from json_populate_recordset(null::unknown_reference, $rows$[
{"reference":"po_f2c672e8e4efa7a4923ca3737f18cb2b822b33ad","seq":1,"operation_id":"f2c672e8-e4ef-a7a4-923c-a3737f18cb2b","provider":"acme","kind":"CHARGE","first_seen_at":"2027-01-01T01:50:13.94133+00:00","last_seen_at":"2027-01-01T01:50:13.94133+00:00","status":"SUCCEEDED","ever_succeeded":true,"amount":1999,"currency":"EUR","provider_id":"ch_foreign","code":null,"captured":false,"details":[{"method": {"saved": {"payment_method": "kept_foreign"}}}],"webhook_ids":["acme msg_78e8a496-92b6-4fc2-9e25-852911eaf136"],"replay":true,"charge_id":null,"charge_provider_id":null,"payment_id":null,"client":null,"taken_up":false,"state":"dismissed","closed_at":"2027-01-01T01:50:13.967735+00:00","closed_by":"admin","reason":"From staging","reserves":false},
{"reference":"po_a3c7c5b45be88c58592079ad92e7520a822b33ad","seq":2,"operation_id":"a3c7c5b4-5be8-8c58-5920-79ad92e7520a","provider":"acme","kind":"CHARGE","first_seen_at":"2027-01-01T01:50:13.987405+00:00","last_seen_at":"2027-01-01T01:50:13.987405+00:00","status":"SUCCEEDED","ever_succeeded":true,"amount":1999,"currency":"EUR","provider_id":"ch_lost","code":null,"captured":false,"details":[{"method": {"saved": {"payment_method": "kept_lost"}}}],"webhook_ids":["acme msg_73a5ae84-77ce-4668-aaf2-11c2b4d15562"],"replay":true,"charge_id":null,"charge_provider_id":null,"payment_id":null,"client":null,"taken_up":false,"state":"open","closed_at":null,"closed_by":null,"reason":null,"reserves":false}
]$rows$);
select setval('dispute_seq_seq', 2);
select setval('early_news_seq_seq', 1);
select setval('erasure_seq_seq', 2);
select setval('erasure_task_id_seq', 4);
select setval('event_position', 1798768206028715);
select setval('event_seq_seq', 64);
select setval('intervention_id_seq', 11);
select setval('operation_seq_seq', 67);
select setval('payment_method_seq_seq', 5);
select setval('payment_method_token_seq_seq', 6);
select setval('provider_account_seq_seq', 4);
select setval('report_seq_seq', 1);
select setval('review_id_seq', 15);
select setval('settlement_break_seq_seq', 2);
select setval('timeline_id_seq', 100);
select setval('unknown_reference_seq_seq', 2);
update history set server_started = pg_postmaster_start_time(), file = pg_relation_filepath('history'),
    origin = history_origin(), timeline = history_timeline(); -- as if it had always been on this server
update history set written_by = xmin;
