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
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"kiosk","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"kiosk","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"issuer_refused","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"issuer_refused","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OTHER","category":"cancelled","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"other","provider":"paused","currency":"EUR","outcome":"OUTAGE","category":"provider_unavailable","moved_on":true,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"other","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"backup","currency":"EUR","outcome":"DECLINED","category":"technical","moved_on":true,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"other","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OTHER","category":"cancelled","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"backup","currency":"EUR","outcome":"DECLINED","category":"technical","moved_on":true,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"other","provider":"paused","currency":"EUR","outcome":"OUTAGE","category":"provider_unavailable","moved_on":true,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OUTAGE","category":"timed_out","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"OUTAGE","category":"timed_out","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"fraud","moved_on":false,"tries":1,"amount":900},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"DECLINED","category":"fraud","moved_on":false,"tries":1,"amount":900},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"stripe","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"stripe","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"adyen","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":26,"amount":50875},
{"span":"hour","starts":"2027-01-01T03:00:00+00:00","client":"shop","provider":"adyen","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":1,"amount":1999},
{"span":"day","starts":"2027-01-01T00:00:00+00:00","client":"shop","provider":"acme","currency":"EUR","outcome":"APPROVED","category":"","moved_on":false,"tries":26,"amount":50875}
]$rows$);
delete from approval_open;
insert into approval_open (payment_id, client, check_at) overriding system value
select payment_id, client, check_at from json_populate_recordset(null::approval_open, $rows$[
{"payment_id":"9cc7f263-7350-32c2-2d14-1a947ad766a9","client":"shop","check_at":"2027-01-01T03:54:48.847777+00:00"},
{"payment_id":"721cd908-4c7e-68be-e886-fc87c34f406d","client":"shop","check_at":"2027-01-01T03:54:48.906788+00:00"},
{"payment_id":"42387e89-eaf2-9c59-27e8-91087a560ec1","client":"shop","check_at":"2027-01-01T03:54:49.163368+00:00"},
{"payment_id":"fce1a8c1-fa75-b9ac-ebf1-ba46c4dc87e7","client":"shop","check_at":"2027-01-01T03:54:49.163928+00:00"},
{"payment_id":"dfb3b61d-8d0b-f9e9-a3d0-6f20493e50bb","client":"shop","check_at":"2027-01-01T03:54:49.569359+00:00"},
{"payment_id":"56850d38-eb7e-e48e-a454-bb90601e294e","client":"shop","check_at":"2027-01-01T03:54:49.590118+00:00"},
{"payment_id":"a304d97a-6529-2225-88e5-bf0a01f2061d","client":"shop","check_at":"2027-01-01T03:54:49.594139+00:00"},
{"payment_id":"36c90eb0-edef-5ac5-ab83-11519ba77e32","client":"shop","check_at":"2027-01-01T03:54:49.731895+00:00"},
{"payment_id":"0995fe1a-9134-aec7-c77a-a1c4ecb487d1","client":"shop","check_at":"2027-01-01T03:54:49.734634+00:00"}
]$rows$);
delete from approval_progress;
insert into approval_progress (passed, as_of, mark, marked_at, writers, one) overriding system value
select passed, as_of, mark, marked_at, writers, one from json_populate_recordset(null::approval_progress, $rows$[
{"passed":67,"as_of":"2027-01-01T03:54:47.761341+00:00","mark":67,"marked_at":"2027-01-01T03:54:48.764318+00:00","writers":[],"one":true}
]$rows$);
delete from client_key;
insert into client_key (key_hash, client, name, last4, created_at, created_by, revoked_at, revoked_by, put_back) overriding system value
select key_hash, client, name, last4, created_at, created_by, revoked_at, revoked_by, put_back from json_populate_recordset(null::client_key, $rows$[
{"key_hash":"1006623ae3371efcdf3953d75da8499134c0ec73e761b08c68819372d0098fe8","client":"kiosk","name":null,"last4":null,"created_at":"2027-01-01T03:54:33.336716+00:00","created_by":null,"revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"f100f987bf608aa67e06af2b2693c255388661d1484cd32dbdee654b2e540a22","client":"other","name":null,"last4":null,"created_at":"2027-01-01T03:54:33.336716+00:00","created_by":null,"revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"292467df1871712071d54f4ac7b9623d548140cd5ad9e74009d21b636b27b325","client":"shop","name":null,"last4":null,"created_at":"2027-01-01T03:54:33.336716+00:00","created_by":null,"revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"c82b1ba929ded0e4137206531aef927d4861a08b4c36b453482da21b39da40a3","client":"shop","name":"Web shop","last4":"5882","created_at":"2027-01-01T03:54:46.007151+00:00","created_by":"admin","revoked_at":null,"revoked_by":null,"put_back":false},
{"key_hash":"a6ec7502edab07a79e60a8778317d8dc6c23c8fa57bfefba0e6098c5065d3b59","client":"shop","name":"Old laptop","last4":"0866","created_at":"2027-01-01T03:54:46.030024+00:00","created_by":"admin","revoked_at":"2027-01-01T03:54:46.041571+00:00","revoked_by":"admin","put_back":false}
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
{"primary_id":"1c32fccd-4741-48d7-a5d6-14cf791529f5","id_hash":"\\xff4a5babd29d2e6bac1a4923b60b88f604ab43ef5e1a31aa2816b88274bd84a6","creation_time":1798775688015,"last_access_time":1798775688016,"max_inactive_interval":1800,"expiry_time":1798777488016,"principal_name":"viewer"}
]$rows$);
delete from console_session_attributes;
insert into console_session_attributes (session_primary_id, attribute_name, attribute_bytes) overriding system value
select session_primary_id, attribute_name, attribute_bytes from json_populate_recordset(null::console_session_attributes, $rows$[
{"session_primary_id":"1c32fccd-4741-48d7-a5d6-14cf791529f5","attribute_name":"org.springframework.session.FindByIndexNameSessionRepository.PRINCIPAL_NAME_INDEX_NAME","attribute_bytes":"\\xaced0005740006766965776572"},
{"session_primary_id":"1c32fccd-4741-48d7-a5d6-14cf791529f5","attribute_name":"payonce.login","attribute_bytes":"\\xaced00057400967b226f70657261746f72223a22766965776572222c22726f6c65223a22564945574552222c22656e64734174223a22323032372d30312d30315431353a35343a34382e3031363833325a222c227365616c223a2233353136313836366536633932663139643762646536303033626137666461663634393536343530323231366235343962373531303633626566343061323863227d"}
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
{"id":"030753c6-5111-8723-ba42-1c300c82f6ed","seq":1,"client":"shop","payment_id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","number":1,"provider":"acme","provider_id":"dp_1","unnamed":false,"rank":2,"status":"WON","amount":300,"currency":"EUR","counted":0,"reason":"Not my order","deadline":null,"deadline_set_at":null,"answered_at":null,"respond_by":null,"version":1798775678222,"created_at":"2027-01-01T03:54:44.925718+00:00","updated_at":"2027-01-01T03:54:44.954566+00:00"},
{"id":"a9792b44-512a-e76e-f43f-27785cb0b14b","seq":2,"client":"shop","payment_id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","number":2,"provider":"acme","provider_id":"dp_2","unnamed":false,"rank":1,"status":"OPEN","amount":300,"currency":"EUR","counted":300,"reason":"Not my order","deadline":"2099-01-14T23:59:59+00:00","deadline_set_at":null,"answered_at":null,"respond_by":"2099-01-14T23:59:59+00:00","version":1798775678221,"created_at":"2027-01-01T03:54:44.984405+00:00","updated_at":"2027-01-01T03:54:44.984405+00:00"},
{"id":"2537c45f-09a2-fc9d-262d-f57e023f5f71","seq":3,"client":"shop","payment_id":"7155ee03-1103-fffb-39c4-97900c2d27db","number":1,"provider":"adyen","provider_id":"30B8424E7C24433D","unnamed":false,"rank":40,"status":"OPEN","amount":1999,"currency":"EUR","counted":1999,"reason":null,"deadline":null,"deadline_set_at":null,"answered_at":null,"respond_by":null,"version":1798775678221,"created_at":"2027-01-01T03:54:45.987391+00:00","updated_at":"2027-01-01T03:54:45.987391+00:00"}
]$rows$);
delete from early_news;
insert into early_news (payment_id, webhook_id, seq, client, provider, news, body, kept_at, due_at) overriding system value
select payment_id, webhook_id, seq, client, provider, news, body, kept_at, due_at from json_populate_recordset(null::early_news, $rows$[
{"payment_id":"0995fe1a-9134-aec7-c77a-a1c4ecb487d1","webhook_id":"acme SUCCEEDED refund re_charge_PENDING (3.00 EUR)","seq":1,"client":"shop","provider":"acme","news":{"operation":{"kind":"REFUND","provider_id":"re_charge_PENDING","amount":{"minor":300,"currency":"EUR"},"leaves_rest":false,"reason":"At the counter","may_be_ours":false,"may_be_release":false},"state":"SUCCEEDED","retried":false,"told_to_charge":true},"body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_charge_PENDING\",\"charge\":\"po_0995fe1a9134aec7c77aa1c4ecb487d1822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}","kept_at":"2027-01-01T03:54:45.009683+00:00","due_at":"2027-01-01T03:54:45.009683+00:00"}
]$rows$);
delete from erasure;
insert into erasure (id, seq, client, found_by, actor, reason, payments, payment_methods, left_alone, created_at, finished_at) overriding system value
select id, seq, client, found_by, actor, reason, payments, payment_methods, left_alone, created_at, finished_at from json_populate_recordset(null::erasure, $rows$[
{"id":"eed5a388-8858-4184-bf32-9d133b96072d","seq":1,"client":null,"found_by":"EMAIL","actor":"admin","reason":"They asked for it.","payments":1,"payment_methods":1,"left_alone":["b0cd1018-ec00-0736-c82d-2f35fd9e7328"],"created_at":"2027-01-01T03:54:46.162521+00:00","finished_at":"2027-01-01T03:54:47.281791+00:00"},
{"id":"f9e8a36d-6bc8-42d1-9dc2-0d62b91ad5bc","seq":2,"client":null,"found_by":"PAYMENT_ID","actor":"admin","reason":"They asked for it.","payments":1,"payment_methods":0,"left_alone":[],"created_at":"2027-01-01T03:54:47.353685+00:00","finished_at":null}
]$rows$);
delete from erasure_progress;
insert into erasure_progress (event_seq, payment_seq, one) overriding system value
select event_seq, payment_seq, one from json_populate_recordset(null::erasure_progress, $rows$[
{"event_seq":1,"payment_seq":0,"one":true}
]$rows$);
delete from erasure_task;
insert into erasure_task (id, erasure_id, client, kind, subject_id, waiting, created_at, due_at) overriding system value
select id, erasure_id, client, kind, subject_id, waiting, created_at, due_at from json_populate_recordset(null::erasure_task, $rows$[
{"id":4,"erasure_id":"f9e8a36d-6bc8-42d1-9dc2-0d62b91ad5bc","client":"shop","kind":"PAYMENT","subject_id":"721cd908-4c7e-68be-e886-fc87c34f406d","waiting":true,"created_at":"2027-01-01T03:54:47.353685+00:00","due_at":"2027-01-01T03:54:49.441625+00:00"}
]$rows$);
delete from event;
insert into event (seq, "position", created_at, queued_at, deliver_at, attempts, id, client, type, delivery, last_error, body) overriding system value
select seq, "position", created_at, queued_at, deliver_at, attempts, id, client, type, delivery, last_error, body from json_populate_recordset(null::event, $rows$[
{"seq":1,"position":0,"created_at":"2027-01-01T03:54:36.783733+00:00","queued_at":"2027-01-01T03:54:36.783733+00:00","deliver_at":null,"attempts":0,"id":"evt_9bcdbf84f593f5a162430902c7c92a3d","client":"kiosk","type":"payment.succeeded","delivery":"NONE","last_error":null,"body":"{\"id\":\"evt_9bcdbf84f593f5a162430902c7c92a3d\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:36.783733Z\",\"data\":{\"id\":\"pay_9bcdbf84f593f5a162430902a43bd244\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"earliest\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x34a4b935642f400cb9ec5ce432a7ec89\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":2,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:36.597168Z\",\"updated_at\":\"2027-01-01T03:54:36.783733Z\",\"expires_at\":\"2027-01-01T03:55:36.597168Z\"}}"},
{"seq":7,"position":0,"created_at":"2027-01-01T03:54:39.485286+00:00","queued_at":"2027-01-01T03:54:39.485286+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62a9fd52fef5b5ef215366afdd","client":"shop","type":"refund.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62a9fd52fef5b5ef215366afdd\",\"type\":\"refund.unknown\",\"timestamp\":\"2027-01-01T03:54:39.485286Z\",\"data\":{\"id\":\"ref_5acc5bf9555583b307bfc48ab4bccd70\",\"payment_id\":\"pay_2de8d2088863dc9e88c1fc55d54df532\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:39.478816Z\",\"updated_at\":\"2027-01-01T03:54:39.485286Z\",\"expires_at\":\"2027-01-02T02:54:39.478816Z\"}}"},
{"seq":12,"position":0,"created_at":"2027-01-01T03:54:39.679171+00:00","queued_at":"2027-01-01T03:54:39.679171+00:00","deliver_at":null,"attempts":1,"id":"evt_3705f6aee0b8861be469c45f993f3435","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_3705f6aee0b8861be469c45f993f3435\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.679171Z\",\"data\":{\"id\":\"pay_3705f6aee0b8861be469c45ffacdcc4c\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_PENDING\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_PENDING\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xc53cebb7e3f843a5b36d8b75ab24de35\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:39.671240Z\",\"updated_at\":\"2027-01-01T03:54:39.679171Z\",\"expires_at\":\"2027-01-01T03:55:39.671240Z\"}}"},
{"seq":16,"position":0,"created_at":"2027-01-01T03:54:40.009486+00:00","queued_at":"2027-01-01T03:54:40.009486+00:00","deliver_at":null,"attempts":1,"id":"evt_52803c3c6d7a46d02af219480c0c8eab","client":"shop","type":"capture.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_52803c3c6d7a46d02af219480c0c8eab\",\"type\":\"capture.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.009486Z\",\"data\":{\"id\":\"cap_52803c3c6d7a46d0d50de6b791307312\",\"payment_id\":\"pay_53af8736ac2bed03b1772a09edd46ce0\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":true,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x26ae724e7dd94f5ba10f9676ded14c6f\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:40.001748Z\",\"updated_at\":\"2027-01-01T03:54:40.009486Z\",\"expires_at\":\"2027-01-02T02:54:40.001748Z\"}}"},
{"seq":2,"position":1798775678221972,"created_at":"2027-01-01T03:54:39.095731+00:00","queued_at":"2027-01-01T03:54:39.095731+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62a8774ddc9c4a13a79d5d88f1","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62a8774ddc9c4a13a79d5d88f1\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T03:54:39.095731Z\",\"data\":{\"id\":\"pay_36c90eb0edef5ac5ab8311519ba77e32\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"charge_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"charge_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":null,\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":3600,\"created_at\":\"2027-01-01T03:54:39.088551Z\",\"updated_at\":\"2027-01-01T03:54:39.095731Z\",\"expires_at\":\"2027-01-01T04:54:39.088551Z\"}}"},
{"seq":8,"position":0,"created_at":"2027-01-01T03:54:39.60222+00:00","queued_at":"2027-01-01T03:54:39.60222+00:00","deliver_at":null,"attempts":1,"id":"evt_cfbe7030837a5631e1db85302328d0ae","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_cfbe7030837a5631e1db85302328d0ae\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.602220Z\",\"data\":{\"id\":\"pay_cfbe7030837a5631e1db853040da28d7\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xeab1806700b346168bbbd772c4c46a6b\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:39.598281Z\",\"updated_at\":\"2027-01-01T03:54:39.602220Z\",\"expires_at\":\"2027-01-01T03:55:39.598281Z\"}}"},
{"seq":3,"position":1798775678221973,"created_at":"2027-01-01T03:54:39.2293+00:00","queued_at":"2027-01-01T03:54:39.2293+00:00","deliver_at":null,"attempts":1,"id":"evt_0ed2572ce8edd52a78e4e6f02caa05cb","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_0ed2572ce8edd52a78e4e6f02caa05cb\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.229300Z\",\"data\":{\"id\":\"pay_0ed2572ce8edd52a78e4e6f04f58fdb2\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"charge_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"charge_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x0473e573e2a3470496189ce73d1e190d\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":3600,\"created_at\":\"2027-01-01T03:54:39.218242Z\",\"updated_at\":\"2027-01-01T03:54:39.229300Z\",\"expires_at\":\"2027-01-01T04:54:39.218242Z\"}}"},
{"seq":9,"position":0,"created_at":"2027-01-01T03:54:39.620095+00:00","queued_at":"2027-01-01T03:54:39.620095+00:00","deliver_at":null,"attempts":1,"id":"evt_9fddc8e1e5474c3007b329bfbda6b4cf","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_9fddc8e1e5474c3007b329bfbda6b4cf\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.620095Z\",\"data\":{\"id\":\"ref_9fddc8e1e5474c3007b329bfc1a74ba4\",\"payment_id\":\"pay_cfbe7030837a5631e1db853040da28d7\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x94cbe13008104cff9de6f1d89feab159\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:39.612864Z\",\"updated_at\":\"2027-01-01T03:54:39.620095Z\",\"expires_at\":\"2027-01-02T02:54:39.612864Z\"}}"},
{"seq":10,"position":0,"created_at":"2027-01-01T03:54:39.632681+00:00","queued_at":"2027-01-01T03:54:39.632681+00:00","deliver_at":null,"attempts":1,"id":"evt_5d11649cf06885ca9274464385dfe800","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_5d11649cf06885ca9274464385dfe800\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.632681Z\",\"data\":{\"id\":\"pay_5d11649cf06885ca92744643e62d1079\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x783ffef26443400a9f3042e4a6cf2bce\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:39.628894Z\",\"updated_at\":\"2027-01-01T03:54:39.632681Z\",\"expires_at\":\"2027-01-01T03:55:39.628894Z\"}}"},
{"seq":11,"position":0,"created_at":"2027-01-01T03:54:39.649111+00:00","queued_at":"2026-12-29T03:54:39.649111+00:00","deliver_at":null,"attempts":3,"id":"evt_a912b0bba431f97a8509efc3fbf4ffbd","client":"shop","type":"refund.failed","delivery":"UNDELIVERABLE","last_error":"HTTP 500","body":"{\"id\":\"evt_a912b0bba431f97a8509efc3fbf4ffbd\",\"type\":\"refund.failed\",\"timestamp\":\"2027-01-01T03:54:39.649111Z\",\"data\":{\"id\":\"ref_a912b0bba431f97a7af6103c4d857cce\",\"payment_id\":\"pay_5d11649cf06885ca92744643e62d1079\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x356cb021842a41efa1725d9dab77330a\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":null,\"retry\":null},\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:39.641735Z\",\"updated_at\":\"2027-01-01T03:54:39.649111Z\",\"expires_at\":\"2027-01-02T02:54:39.641735Z\"}}"},
{"seq":13,"position":0,"created_at":"2027-01-01T03:54:39.839618+00:00","queued_at":"2027-01-01T03:54:39.839618+00:00","deliver_at":null,"attempts":1,"id":"evt_16904604ec2d1d018d408986fe9e1ada","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_16904604ec2d1d018d408986fe9e1ada\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.839618Z\",\"data\":{\"id\":\"pay_16904604ec2d1d018d4089869d6ce2a3\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xc21afa64118d49738ce129308d9b7b8f\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:39.833939Z\",\"updated_at\":\"2027-01-01T03:54:39.839618Z\",\"expires_at\":\"2027-01-01T03:55:39.833939Z\"}}"},
{"seq":15,"position":0,"created_at":"2027-01-01T03:54:39.99028+00:00","queued_at":"2027-01-01T03:54:39.99028+00:00","deliver_at":null,"attempts":1,"id":"evt_53af8736ac2bed03b1772a098e269499","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_53af8736ac2bed03b1772a098e269499\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.990280Z\",\"data\":{\"id\":\"pay_53af8736ac2bed03b1772a09edd46ce0\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x7168ba87375e459699cc21376986c15c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:39.985128Z\",\"updated_at\":\"2027-01-01T03:54:39.990280Z\",\"expires_at\":\"2027-01-01T03:55:39.985128Z\"}}"},
{"seq":14,"position":0,"created_at":"2027-01-01T03:54:39.863914+00:00","queued_at":"2027-01-01T03:54:39.863914+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62ab7744e5043c0f19496316ef","client":"shop","type":"capture.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62ab7744e5043c0f19496316ef\",\"type\":\"capture.unknown\",\"timestamp\":\"2027-01-01T03:54:39.863914Z\",\"data\":{\"id\":\"cap_ad5571ae3e54d8091ddea2d490e8529b\",\"payment_id\":\"pay_16904604ec2d1d018d4089869d6ce2a3\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":true,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:39.855437Z\",\"updated_at\":\"2027-01-01T03:54:39.863914Z\",\"expires_at\":\"2027-01-02T02:54:39.855437Z\"}}"},
{"seq":19,"position":0,"created_at":"2027-01-01T03:54:40.168835+00:00","queued_at":"2027-01-01T03:54:40.168835+00:00","deliver_at":null,"attempts":1,"id":"evt_a4ce22700c350581b354f3935cbd1841","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_a4ce22700c350581b354f3935cbd1841\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.168835Z\",\"data\":{\"id\":\"pay_a4ce22700c350581b354f3933f4fe038\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_PENDING\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_PENDING\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x5a79c5d70b5a4be7a330dcabbb090828\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.159499Z\",\"updated_at\":\"2027-01-01T03:54:40.168835Z\",\"expires_at\":\"2027-01-01T03:55:40.159499Z\"}}"},
{"seq":21,"position":0,"created_at":"2027-01-01T03:54:40.238397+00:00","queued_at":"2027-01-01T03:54:40.238397+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62aceed32d510e577ce59d9260","client":"shop","type":"cancellation.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62aceed32d510e577ce59d9260\",\"type\":\"cancellation.unknown\",\"timestamp\":\"2027-01-01T03:54:40.238397Z\",\"data\":{\"id\":\"can_c22fc822e92ac3468eba20909cdc7eba\",\"payment_id\":\"pay_d812f8ddddf8533622b7af46a519b129\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:40.224789Z\",\"updated_at\":\"2027-01-01T03:54:40.238397Z\",\"expires_at\":\"2027-01-02T02:54:40.224789Z\"}}"},
{"seq":17,"position":0,"created_at":"2027-01-01T03:54:40.132693+00:00","queued_at":"2027-01-01T03:54:40.132693+00:00","deliver_at":null,"attempts":1,"id":"evt_68db0fd60d27e5299f68b27070af8b20","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_68db0fd60d27e5299f68b27070af8b20\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.132693Z\",\"data\":{\"id\":\"pay_68db0fd60d27e5299f68b270135d7359\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"captures_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"captures_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x28dceda448a940fa8369139798b8d033\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.126700Z\",\"updated_at\":\"2027-01-01T03:54:40.132693Z\",\"expires_at\":\"2027-01-01T03:55:40.126700Z\"}}"},
{"seq":20,"position":0,"created_at":"2027-01-01T03:54:40.207913+00:00","queued_at":"2027-01-01T03:54:40.207913+00:00","deliver_at":null,"attempts":1,"id":"evt_d812f8ddddf8533622b7af46c6eb4950","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_d812f8ddddf8533622b7af46c6eb4950\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.207913Z\",\"data\":{\"id\":\"pay_d812f8ddddf8533622b7af46a519b129\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x679c6b14fdb040c990fbe59be5430eef\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.201838Z\",\"updated_at\":\"2027-01-01T03:54:40.207913Z\",\"expires_at\":\"2027-01-01T03:55:40.201838Z\"}}"},
{"seq":22,"position":0,"created_at":"2027-01-01T03:54:40.352354+00:00","queued_at":"2027-01-01T03:54:40.352354+00:00","deliver_at":null,"attempts":1,"id":"evt_5a3e7604c06670e86a3dafe78c0ab757","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_5a3e7604c06670e86a3dafe78c0ab757\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.352354Z\",\"data\":{\"id\":\"pay_5a3e7604c06670e86a3dafe7eff84f2e\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_SUCCEEDED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_SUCCEEDED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x0d09af20b47f429c87b5247620b18ae0\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.348154Z\",\"updated_at\":\"2027-01-01T03:54:40.352354Z\",\"expires_at\":\"2027-01-01T03:55:40.348154Z\"}}"},
{"seq":23,"position":0,"created_at":"2027-01-01T03:54:40.366902+00:00","queued_at":"2027-01-01T03:54:40.366902+00:00","deliver_at":null,"attempts":1,"id":"evt_8b21ff9ad0b37c11f4ad1fdc23210698","client":"shop","type":"cancellation.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_8b21ff9ad0b37c11f4ad1fdc23210698\",\"type\":\"cancellation.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.366902Z\",\"data\":{\"id\":\"can_8b21ff9ad0b37c11f4ad1fdc623971ae\",\"payment_id\":\"pay_5a3e7604c06670e86a3dafe7eff84f2e\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x42f3f8c34b2f4cc28d20c8a530517b40\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:40.361405Z\",\"updated_at\":\"2027-01-01T03:54:40.366902Z\",\"expires_at\":\"2027-01-02T02:54:40.361405Z\"}}"},
{"seq":18,"position":0,"created_at":"2027-01-01T03:54:40.145689+00:00","queued_at":"2027-01-01T03:54:40.145689+00:00","deliver_at":"2027-01-01T03:54:57.643775+00:00","attempts":2,"id":"evt_600d78979d8e465bb44db699b8151248","client":"shop","type":"capture.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_600d78979d8e465bb44db699b8151248\",\"type\":\"capture.failed\",\"timestamp\":\"2027-01-01T03:54:40.145689Z\",\"data\":{\"id\":\"cap_600d78979d8e465bb44db699d28cc5ad\",\"payment_id\":\"pay_68db0fd60d27e5299f68b270135d7359\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":true,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_xb70514a42877410f88eb74a80405cf0e\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":null,\"retry\":null},\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:40.141311Z\",\"updated_at\":\"2027-01-01T03:54:40.145689Z\",\"expires_at\":\"2027-01-02T02:54:40.141311Z\"}}"},
{"seq":26,"position":0,"created_at":"2027-01-01T03:54:40.458372+00:00","queued_at":"2027-01-01T03:54:40.458372+00:00","deliver_at":null,"attempts":0,"id":"evt_16c912d4643388a840ddbcaaf452082b","client":"other","type":"payment.succeeded","delivery":"NONE","last_error":null,"body":"{\"id\":\"evt_16c912d4643388a840ddbcaaf452082b\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.458372Z\",\"data\":{\"id\":\"pay_16c912d4643388a840ddbcaa97a0f052\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"fallback\",\"customer\":\"cus_2\",\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"shared\",\"description\":\"Zwei Plätze, 'Loge' 🎟\",\"metadata\":{\"seat\":\"14C\"},\"provider\":\"acme\",\"provider_id\":\"ch_x4835be686be249c999e5b4049c1118fe\",\"fallbacks\":[{\"provider\":\"acme\",\"payment_method\":\"fallback\",\"customer\":\"cus_2\"}],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"paused\",\"status\":\"FAILED\",\"failure\":{\"code\":\"provider_unavailable\",\"message\":\"The provider could not be reached, and did nothing.\",\"provider_code\":null,\"category\":null,\"retry\":null}},{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":false,\"return_url\":\"https://shop.example/done\",\"allow_duplicate_order\":true,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":90,\"created_at\":\"2027-01-01T03:54:40.450759Z\",\"updated_at\":\"2027-01-01T03:54:40.458372Z\",\"expires_at\":\"2027-01-01T03:56:10.450759Z\"}}"},
{"seq":28,"position":0,"created_at":"2027-01-01T03:54:40.510438+00:00","queued_at":"2027-01-01T03:54:40.510438+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62adfeca78ae26c4a421201034","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62adfeca78ae26c4a421201034\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T03:54:40.510438Z\",\"data\":{\"id\":\"pay_56850d38eb7ee48ea454bb90601e294e\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"challenged\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xf03a7a7840b1448e85d1a7cea7c87e88\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"redirect\",\"url\":\"https://bank.example/3ds\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.506320Z\",\"updated_at\":\"2027-01-01T03:54:40.510438Z\",\"expires_at\":\"2027-01-01T03:55:40.506320Z\"}}"},
{"seq":24,"position":0,"created_at":"2027-01-01T03:54:40.393033+00:00","queued_at":"2027-01-01T03:54:40.393033+00:00","deliver_at":null,"attempts":1,"id":"evt_a7fb2c5d69bdc5a03b3760cb7dfc8bff","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_a7fb2c5d69bdc5a03b3760cb7dfc8bff\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.393033Z\",\"data\":{\"id\":\"pay_a7fb2c5d69bdc5a03b3760cb1e0e7386\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"cancellations_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"cancellations_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x125095fe382443178602e517110a49b0\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"manual\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.386368Z\",\"updated_at\":\"2027-01-01T03:54:40.393033Z\",\"expires_at\":\"2027-01-01T03:55:40.386368Z\"}}"},
{"seq":41,"position":0,"created_at":"2027-01-01T03:54:42.793626+00:00","queued_at":"2027-01-01T03:54:42.793626+00:00","deliver_at":null,"attempts":1,"id":"evt_7901eb89a3eaf521c7d3c889f78e21f5","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_7901eb89a3eaf521c7d3c889f78e21f5\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:42.793626Z\",\"data\":{\"id\":\"pay_7901eb89a3eaf521c7d3c889947cd98c\",\"status\":\"SUCCEEDED\",\"amount\":900,\"currency\":\"EUR\",\"payment_method\":\"kept_saving\",\"customer\":\"cus_3\",\"saved_payment_method\":\"pym_9c2e590e820a8eec6d37a62055d810e6\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":null,\"save_payment_method\":false,\"recurring\":\"subscription\",\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x942716ed1a1045f9b6e48a5d92754b75\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":false,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":900,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:42.787700Z\",\"updated_at\":\"2027-01-01T03:54:42.793626Z\",\"expires_at\":\"2027-01-01T03:55:42.787700Z\"}}"},
{"seq":49,"position":0,"created_at":"2027-01-01T03:54:44.834016+00:00","queued_at":"2027-01-01T03:54:44.834016+00:00","deliver_at":null,"attempts":1,"id":"evt_1774bfe09bdd1176184ba1734118ebfb","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_1774bfe09bdd1176184ba1734118ebfb\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.834016Z\",\"data\":{\"id\":\"pay_1774bfe09bdd1176184ba17322ea1382\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunded\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x9789100a103549109f5e828d0ec828a6\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:44.825226Z\",\"updated_at\":\"2027-01-01T03:54:44.834016Z\",\"expires_at\":\"2027-01-01T03:55:44.825226Z\"}}"},
{"seq":54,"position":0,"created_at":"2027-01-01T03:54:44.925718+00:00","queued_at":"2027-01-01T03:54:44.925718+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62bf3da093e5f024c1bf62658a","client":"shop","type":"dispute.opened","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62bf3da093e5f024c1bf62658a\",\"type\":\"dispute.opened\",\"timestamp\":\"2027-01-01T03:54:44.925718Z\",\"data\":{\"id\":\"dis_030753c651118723ba421c300c82f6ed\",\"payment_id\":\"pay_162ae7df5a2823a4554965aabd20e7f5\",\"status\":\"open\",\"amount\":300,\"currency\":\"EUR\",\"reason\":\"Not my order\",\"respond_by\":null,\"provider\":\"acme\",\"provider_id\":\"dp_1\",\"version\":1798775678221,\"created_at\":\"2027-01-01T03:54:44.925718Z\",\"updated_at\":\"2027-01-01T03:54:44.925718Z\"}}"},
{"seq":31,"position":0,"created_at":"2027-01-01T03:54:40.613222+00:00","queued_at":"2027-01-01T03:54:40.613222+00:00","deliver_at":"2027-01-01T03:54:56.44241+00:00","attempts":2,"id":"evt_05757ce583d66f673a23a2d78265814b","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_05757ce583d66f673a23a2d78265814b\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T03:54:40.613222Z\",\"data\":{\"id\":\"pay_05757ce583d66f67c5dc5d281406546e\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawn\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x77404ce22cb74a45990a5fb98847840c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"cancelled\",\"message\":\"It was cancelled while it was open, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"cancelled\",\"message\":\"It was cancelled while it was open, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678225,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.530127Z\",\"updated_at\":\"2027-01-01T03:54:40.613222Z\",\"expires_at\":\"2027-01-01T03:55:40.530127Z\"}}"},
{"seq":25,"position":0,"created_at":"2027-01-01T03:54:40.420322+00:00","queued_at":"2027-01-01T03:54:40.420322+00:00","deliver_at":"2027-01-01T03:54:52.73053+00:00","attempts":2,"id":"evt_f2714bc3054840a5159b55be02b96171","client":"shop","type":"cancellation.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_f2714bc3054840a5159b55be02b96171\",\"type\":\"cancellation.failed\",\"timestamp\":\"2027-01-01T03:54:40.420322Z\",\"data\":{\"id\":\"can_f2714bc3054840a5ea64aa41f8d576f9\",\"payment_id\":\"pay_a7fb2c5d69bdc5a03b3760cb1e0e7386\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x74fb733a68344ebb8189bd87d2a99939\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":null,\"retry\":null},\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:40.412253Z\",\"updated_at\":\"2027-01-01T03:54:40.420322Z\",\"expires_at\":\"2027-01-02T02:54:40.412253Z\"}}"},
{"seq":27,"position":0,"created_at":"2027-01-01T03:54:40.498114+00:00","queued_at":"2027-01-01T03:54:40.498114+00:00","deliver_at":null,"attempts":1,"id":"evt_0ce5e3b9643d4c6d9303c428f8ed25c9","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_0ce5e3b9643d4c6d9303c428f8ed25c9\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.498114Z\",\"data\":{\"id\":\"pay_0ce5e3b9643d4c6d9303c4289b1fddb0\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"rescued\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x06173673ab4541aba837369d6ac3a1d8\",\"fallbacks\":[],\"candidates\":[{\"provider\":\"acme\",\"payment_method\":\"rescued\"},{\"provider\":\"backup\",\"payment_method\":\"left\"}],\"routing\":{\"rule\":\"backup-first\",\"reason\":\"This provider is the first in the rule's order that can take the payment.\"},\"attempts\":[{\"provider\":\"backup\",\"status\":\"FAILED\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"91\",\"category\":\"technical\",\"retry\":\"now\"}},{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678223,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.476191Z\",\"updated_at\":\"2027-01-01T03:54:40.498114Z\",\"expires_at\":\"2027-01-01T03:55:40.476191Z\"}}"},
{"seq":29,"position":0,"created_at":"2027-01-01T03:54:40.537263+00:00","queued_at":"2027-01-01T03:54:40.537263+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62ae19dec7af1cb528e89ceb5c","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62ae19dec7af1cb528e89ceb5c\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T03:54:40.537263Z\",\"data\":{\"id\":\"pay_05757ce583d66f67c5dc5d281406546e\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawn\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x77404ce22cb74a45990a5fb98847840c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"redirect\",\"url\":\"https://bank.example/3ds\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.530127Z\",\"updated_at\":\"2027-01-01T03:54:40.537263Z\",\"expires_at\":\"2027-01-01T03:55:40.530127Z\"}}"},
{"seq":32,"position":0,"created_at":"2027-01-01T03:54:40.702107+00:00","queued_at":"2027-01-01T03:54:40.702107+00:00","deliver_at":null,"attempts":1,"id":"evt_6cbc5bc3de58da8c6482d3cf7756c034","client":"shop","type":"cancellation.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_6cbc5bc3de58da8c6482d3cf7756c034\",\"type\":\"cancellation.succeeded\",\"timestamp\":\"2027-01-01T03:54:40.702107Z\",\"data\":{\"id\":\"can_6cbc5bc3de58da8c6482d3cf364eb702\",\"payment_id\":\"pay_05757ce583d66f67c5dc5d281406546e\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":null,\"failure\":null,\"contradiction\":null,\"version\":1798775678223,\"created_at\":\"2027-01-01T03:54:40.554717Z\",\"updated_at\":\"2027-01-01T03:54:40.702107Z\",\"expires_at\":\"2027-01-02T02:54:40.554717Z\"}}"},
{"seq":33,"position":0,"created_at":"2027-01-01T03:54:40.718101+00:00","queued_at":"2027-01-01T03:54:40.718101+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62aece58a5d4aeca26bb10cbd2","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62aece58a5d4aeca26bb10cbd2\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T03:54:40.718101Z\",\"data\":{\"id\":\"pay_dfb3b61d8d0bf9e9a3d06f20493e50bb\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawing\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x31b4259bed514d729d7432aee90e388c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"redirect\",\"url\":\"https://bank.example/3ds\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.713905Z\",\"updated_at\":\"2027-01-01T03:54:40.718101Z\",\"expires_at\":\"2027-01-01T03:55:40.713905Z\"}}"},
{"seq":30,"position":0,"created_at":"2027-01-01T03:54:40.599612+00:00","queued_at":"2027-01-01T03:54:40.599612+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62ae5784e16c874ec8045b9431","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62ae5784e16c874ec8045b9431\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T03:54:40.599612Z\",\"data\":{\"id\":\"pay_05757ce583d66f67c5dc5d281406546e\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawn\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x77404ce22cb74a45990a5fb98847840c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678224,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.530127Z\",\"updated_at\":\"2027-01-01T03:54:40.599612Z\",\"expires_at\":\"2027-01-01T03:55:40.530127Z\"}}"},
{"seq":34,"position":0,"created_at":"2027-01-01T03:54:40.804555+00:00","queued_at":"2027-01-01T03:54:40.804555+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62af24bcb6423d7bec57b442d4","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62af24bcb6423d7bec57b442d4\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T03:54:40.804555Z\",\"data\":{\"id\":\"pay_dfb3b61d8d0bf9e9a3d06f20493e50bb\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"withdrawing\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x31b4259bed514d729d7432aee90e388c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678224,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:40.713905Z\",\"updated_at\":\"2027-01-01T03:54:40.804555Z\",\"expires_at\":\"2027-01-01T03:55:40.713905Z\"}}"},
{"seq":39,"position":0,"created_at":"2027-01-01T03:54:42.460313+00:00","queued_at":"2027-01-01T03:54:42.460313+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62b59c97aa6ee63d881207c875","client":"shop","type":"refund.contradicted","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62b59c97aa6ee63d881207c875\",\"type\":\"refund.contradicted\",\"timestamp\":\"2027-01-01T03:54:42.460313Z\",\"data\":{\"id\":\"ref_952be569a0ed27dc90b4cefc8323c73b\",\"payment_id\":\"pay_7e3c4e1855a49557545c3b57f8ef0744\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_xa051c6e4aa5e41c29678aa7bd6c1e0af\",\"failure\":null,\"contradiction\":{\"code\":\"failed_after_success\",\"message\":\"The provider now reports that this did not take effect.\"},\"version\":1798775678225,\"created_at\":\"2027-01-01T03:54:42.298722Z\",\"updated_at\":\"2027-01-01T03:54:42.460313Z\",\"expires_at\":\"2027-01-02T02:54:42.298722Z\"}}"},
{"seq":40,"position":0,"created_at":"2027-01-01T03:54:42.734303+00:00","queued_at":"2027-01-01T03:54:42.734303+00:00","deliver_at":null,"attempts":1,"id":"evt_9c2e590e820a8eec6d37a620362ae89f","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_9c2e590e820a8eec6d37a620362ae89f\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:42.734303Z\",\"data\":{\"id\":\"pay_9c2e590e820a8eec6d37a62055d810e6\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":null,\"customer\":\"cus_3\",\"saved_payment_method\":\"pym_9c2e590e820a8eec6d37a62055d810e6\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":{\"id\":\"shopper_kim\",\"email\":\"kim@example.com\",\"name\":\"Kim Exämple\",\"phone\":\"+12025550100\",\"ip_address\":\"198.51.100.7\",\"billing_address\":{\"line1\":\"1 Canal Street\",\"line2\":\"Floor 2\",\"city\":\"Albany\",\"postal_code\":\"12207\",\"state\":\"NY\",\"country\":\"US\"}},\"save_payment_method\":true,\"recurring\":\"subscription\",\"statement_descriptor\":\"BOX OFFICE\",\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xc95df191ccab472ab17e64172e8dcc7f\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:42.716371Z\",\"updated_at\":\"2027-01-01T03:54:42.734303Z\",\"expires_at\":\"2027-01-01T03:55:42.716371Z\"}}"},
{"seq":35,"position":0,"created_at":"2027-01-01T03:54:41.873468+00:00","queued_at":"2027-01-01T03:54:41.873468+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62b3515d3b70474beb2d92f8d0","client":"shop","type":"payment.unknown","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62b3515d3b70474beb2d92f8d0\",\"type\":\"payment.unknown\",\"timestamp\":\"2027-01-01T03:54:41.873468Z\",\"data\":{\"id\":\"pay_2cdafa444cd681f290be8c9891b89f40\",\"status\":\"UNKNOWN\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"reverted\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":null,\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"UNKNOWN\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:41.865380Z\",\"updated_at\":\"2027-01-01T03:54:41.873468Z\",\"expires_at\":\"2027-01-01T03:55:41.865380Z\"}}"},
{"seq":37,"position":0,"created_at":"2027-01-01T03:54:42.291566+00:00","queued_at":"2027-01-01T03:54:42.291566+00:00","deliver_at":null,"attempts":1,"id":"evt_7e3c4e1855a49557545c3b579b1dff3d","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_7e3c4e1855a49557545c3b579b1dff3d\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:42.291566Z\",\"data\":{\"id\":\"pay_7e3c4e1855a49557545c3b57f8ef0744\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"contradicted\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x6318a1e8ec9e454d8532ce19b52a6b22\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:42.288188Z\",\"updated_at\":\"2027-01-01T03:54:42.291566Z\",\"expires_at\":\"2027-01-01T03:55:42.288188Z\"}}"},
{"seq":38,"position":0,"created_at":"2027-01-01T03:54:42.302876+00:00","queued_at":"2027-01-01T03:54:42.302876+00:00","deliver_at":null,"attempts":1,"id":"evt_952be569a0ed27dc90b4cefcff223850","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_952be569a0ed27dc90b4cefcff223850\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T03:54:42.302876Z\",\"data\":{\"id\":\"ref_952be569a0ed27dc90b4cefc8323c73b\",\"payment_id\":\"pay_7e3c4e1855a49557545c3b57f8ef0744\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_xa051c6e4aa5e41c29678aa7bd6c1e0af\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:42.298722Z\",\"updated_at\":\"2027-01-01T03:54:42.302876Z\",\"expires_at\":\"2027-01-02T02:54:42.298722Z\"}}"},
{"seq":36,"position":0,"created_at":"2027-01-01T03:54:42.259777+00:00","queued_at":"2027-01-01T03:54:42.259777+00:00","deliver_at":"2027-01-01T03:54:54.734837+00:00","attempts":2,"id":"evt_2cdafa444cd681f26f41736707db4a65","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_2cdafa444cd681f26f41736707db4a65\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T03:54:42.259777Z\",\"data\":{\"id\":\"pay_2cdafa444cd681f290be8c9891b89f40\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"reverted\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x09415c2bb77b40be8be3b0304add4ba9\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"reverted\",\"message\":\"It was reverted at the provider, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"reverted\",\"message\":\"It was reverted at the provider, and no charge stands.\",\"provider_code\":null,\"category\":null,\"retry\":null},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678227,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:41.865380Z\",\"updated_at\":\"2027-01-01T03:54:42.259777Z\",\"expires_at\":\"2027-01-01T03:55:41.865380Z\"}}"},
{"seq":42,"position":0,"created_at":"2027-01-01T03:54:42.825932+00:00","queued_at":"2027-01-01T03:54:42.825932+00:00","deliver_at":"2027-01-01T03:55:00.441705+00:00","attempts":2,"id":"evt_46fe0a9bbb1433f10b533b6ad4a19455","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_46fe0a9bbb1433f10b533b6ad4a19455\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T03:54:42.825932Z\",\"data\":{\"id\":\"pay_46fe0a9bbb1433f1f4acc49542c24170\",\"status\":\"FAILED\",\"amount\":900,\"currency\":\"EUR\",\"payment_method\":\"stolen_card\",\"customer\":\"cus_4\",\"saved_payment_method\":\"pym_e9c4ce619aaff38dd1a9bbe7081c4396\",\"card\":{\"brand\":\"visa\",\"last4\":\"0002\",\"exp_month\":1,\"exp_year\":2040},\"shopper\":null,\"save_payment_method\":false,\"recurring\":\"subscription\",\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x1ac7f0a3905d4b719707c3b071a83e5b\",\"fallbacks\":[],\"candidates\":[],\"routing\":{\"rule\":\"backup-first\",\"reason\":\"This provider is the first in the rule's order that can take the payment.\"},\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"43\",\"category\":\"fraud\",\"retry\":\"never\"}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":false,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"43\",\"category\":\"fraud\",\"retry\":\"never\"},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:42.822492Z\",\"updated_at\":\"2027-01-01T03:54:42.825932Z\",\"expires_at\":\"2027-01-01T03:55:42.822492Z\"}}"},
{"seq":43,"position":0,"created_at":"2027-01-01T03:54:42.852733+00:00","queued_at":"2027-01-01T03:54:42.852733+00:00","deliver_at":null,"attempts":1,"id":"evt_991c0e4859bfe1d6ff31e904d9fcd77a","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_991c0e4859bfe1d6ff31e904d9fcd77a\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:42.852733Z\",\"data\":{\"id\":\"pay_991c0e4859bfe1d6ff31e904ba0e2f03\",\"status\":\"SUCCEEDED\",\"amount\":0,\"currency\":\"EUR\",\"payment_method\":\"detached\",\"customer\":null,\"saved_payment_method\":\"pym_991c0e4859bfe1d6ff31e904ba0e2f03\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":{\"id\":\"shopper_kim\",\"email\":null,\"name\":null,\"phone\":null,\"ip_address\":null,\"billing_address\":null},\"save_payment_method\":true,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xa2f90ecc86fe423587f7cff1527c9c6d\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:42.849667Z\",\"updated_at\":\"2027-01-01T03:54:42.852733Z\",\"expires_at\":\"2027-01-01T03:55:42.849667Z\"}}"},
{"seq":44,"position":0,"created_at":"2027-01-01T03:54:43.741016+00:00","queued_at":"2027-01-01T03:54:43.741016+00:00","deliver_at":null,"attempts":1,"id":"evt_3466a7ba2a999bf438fdb1dfd2579898","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_3466a7ba2a999bf438fdb1dfd2579898\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:43.741016Z\",\"data\":{\"id\":\"pay_3466a7ba2a999bf438fdb1dfb1a560e1\",\"status\":\"SUCCEEDED\",\"amount\":0,\"currency\":\"EUR\",\"payment_method\":\"undetached\",\"customer\":null,\"saved_payment_method\":\"pym_3466a7ba2a999bf438fdb1dfb1a560e1\",\"card\":{\"brand\":\"visa\",\"last4\":\"4242\",\"exp_month\":12,\"exp_year\":2031},\"shopper\":{\"id\":\"shopper_kim\",\"email\":null,\"name\":null,\"phone\":null,\"ip_address\":null,\"billing_address\":null},\"save_payment_method\":true,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xcdac0f8d43ab4b8fa2c8f6a302b92beb\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:43.734979Z\",\"updated_at\":\"2027-01-01T03:54:43.741016Z\",\"expires_at\":\"2027-01-01T03:55:43.734979Z\"}}"},
{"seq":45,"position":0,"created_at":"2027-01-01T03:54:44.781043+00:00","queued_at":"2027-01-01T03:54:44.781043+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62beadac4a85999ac9387da189","client":"shop","type":"payment.action_required","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62beadac4a85999ac9387da189\",\"type\":\"payment.action_required\",\"timestamp\":\"2027-01-01T03:54:44.781043Z\",\"data\":{\"id\":\"pay_42387e89eaf29c5927e891087a560ec1\",\"status\":\"PENDING\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":null,\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x64646de93aed4109aa5c49266f4b2d8a\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"PENDING\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":{\"type\":\"provider\"},\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:44.773813Z\",\"updated_at\":\"2027-01-01T03:54:44.781043Z\",\"expires_at\":\"2027-01-01T03:55:44.773813Z\"}}"},
{"seq":46,"position":0,"created_at":"2027-01-01T03:54:44.791493+00:00","queued_at":"2027-01-01T03:54:44.791493+00:00","deliver_at":null,"attempts":1,"id":"evt_0f773b76f7ba99f00c45291042131000","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_0f773b76f7ba99f00c45291042131000\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.791493Z\",\"data\":{\"id\":\"pay_0f773b76f7ba99f00c45291021e1e879\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"parts\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x21e4048fc5dd47418d22ec534dce0844\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"multiple\",\"multiple_captures\":true,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":1999,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:44.788700Z\",\"updated_at\":\"2027-01-01T03:54:44.791493Z\",\"expires_at\":\"2027-01-01T03:55:44.788700Z\"}}"},
{"seq":53,"position":0,"created_at":"2027-01-01T03:54:44.913679+00:00","queued_at":"2027-01-01T03:54:44.913679+00:00","deliver_at":null,"attempts":1,"id":"evt_162ae7df5a2823a4554965aaded21f8c","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_162ae7df5a2823a4554965aaded21f8c\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.913679Z\",\"data\":{\"id\":\"pay_162ae7df5a2823a4554965aabd20e7f5\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"disputed\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x4b434c49d5094981bdaaca4a1a8597ef\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:44.910438Z\",\"updated_at\":\"2027-01-01T03:54:44.913679Z\",\"expires_at\":\"2027-01-01T03:55:44.910438Z\"}}"},
{"seq":48,"position":0,"created_at":"2027-01-01T03:54:44.813569+00:00","queued_at":"2027-01-01T03:54:44.813569+00:00","deliver_at":null,"attempts":1,"id":"evt_2c44e52e1a7636df568e3614714ca9dc","client":"shop","type":"capture.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_2c44e52e1a7636df568e3614714ca9dc\",\"type\":\"capture.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.813569Z\",\"data\":{\"id\":\"cap_2c44e52e1a7636dfa971c9ebec705465\",\"payment_id\":\"pay_0f773b76f7ba99f00c45291021e1e879\",\"status\":\"SUCCEEDED\",\"amount\":400,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":false,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x0296359bbc8f438c966ca073043061c8\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:44.809640Z\",\"updated_at\":\"2027-01-01T03:54:44.813569Z\",\"expires_at\":\"2027-01-02T02:54:44.809640Z\"}}"},
{"seq":47,"position":0,"created_at":"2027-01-01T03:54:44.803203+00:00","queued_at":"2027-01-01T03:54:44.803203+00:00","deliver_at":null,"attempts":1,"id":"evt_77279894ff61f838158d983d14dc9ce0","client":"shop","type":"capture.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_77279894ff61f838158d983d14dc9ce0\",\"type\":\"capture.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.803203Z\",\"data\":{\"id\":\"cap_77279894ff61f838ea7267c289e06159\",\"payment_id\":\"pay_0f773b76f7ba99f00c45291021e1e879\",\"status\":\"SUCCEEDED\",\"amount\":600,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":false,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x4d6c5f0ff7aa41dc8d5178a38e07eccd\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:44.799203Z\",\"updated_at\":\"2027-01-01T03:54:44.803203Z\",\"expires_at\":\"2027-01-02T02:54:44.799203Z\"}}"},
{"seq":50,"position":0,"created_at":"2027-01-01T03:54:44.848609+00:00","queued_at":"2027-01-01T03:54:44.848609+00:00","deliver_at":null,"attempts":1,"id":"evt_85d6f411d923315f25ad54ab15d2af43","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_85d6f411d923315f25ad54ab15d2af43\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.848609Z\",\"data\":{\"id\":\"ref_85d6f411d923315f25ad54ab69d35028\",\"payment_id\":\"pay_1774bfe09bdd1176184ba17322ea1382\",\"status\":\"SUCCEEDED\",\"amount\":100,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":\"Arrived late\",\"metadata\":{\"of\":\"parcel_7\"},\"provider_id\":\"ch_xc4d53be7bb4a4c5dba7f2ee33082407a\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:44.845019Z\",\"updated_at\":\"2027-01-01T03:54:44.848609Z\",\"expires_at\":\"2027-01-02T02:54:44.845019Z\"}}"},
{"seq":51,"position":0,"created_at":"2027-01-01T03:54:44.872566+00:00","queued_at":"2027-01-01T03:54:44.872566+00:00","deliver_at":null,"attempts":1,"id":"evt_8d9b3e914b3d4c8f5b6349648d099549","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_8d9b3e914b3d4c8f5b6349648d099549\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.872566Z\",\"data\":{\"id\":\"ref_8d9b3e914b3d4c8f5b634964f1086a22\",\"payment_id\":\"pay_1774bfe09bdd1176184ba17322ea1382\",\"status\":\"SUCCEEDED\",\"amount\":200,\"currency\":\"EUR\",\"origin\":\"operator\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x022b6385564445a1af2c39885344589e\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:44.867326Z\",\"updated_at\":\"2027-01-01T03:54:44.872566Z\",\"expires_at\":\"2027-01-02T02:54:44.867326Z\"}}"},
{"seq":55,"position":0,"created_at":"2027-01-01T03:54:44.954566+00:00","queued_at":"2027-01-01T03:54:44.954566+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62bf5a2cf018d78dac66c0403a","client":"shop","type":"dispute.updated","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62bf5a2cf018d78dac66c0403a\",\"type\":\"dispute.updated\",\"timestamp\":\"2027-01-01T03:54:44.954566Z\",\"data\":{\"id\":\"dis_030753c651118723ba421c300c82f6ed\",\"payment_id\":\"pay_162ae7df5a2823a4554965aabd20e7f5\",\"status\":\"won\",\"amount\":300,\"currency\":\"EUR\",\"reason\":\"Not my order\",\"respond_by\":null,\"provider\":\"acme\",\"provider_id\":\"dp_1\",\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:44.925718Z\",\"updated_at\":\"2027-01-01T03:54:44.954566Z\"}}"},
{"seq":56,"position":0,"created_at":"2027-01-01T03:54:44.984405+00:00","queued_at":"2027-01-01T03:54:44.984405+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62bf787b70e60ee48a43c7bc0b","client":"shop","type":"dispute.opened","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62bf787b70e60ee48a43c7bc0b\",\"type\":\"dispute.opened\",\"timestamp\":\"2027-01-01T03:54:44.984405Z\",\"data\":{\"id\":\"dis_a9792b44512ae76ef43f27785cb0b14b\",\"payment_id\":\"pay_162ae7df5a2823a4554965aabd20e7f5\",\"status\":\"open\",\"amount\":300,\"currency\":\"EUR\",\"reason\":\"Not my order\",\"respond_by\":\"2099-01-14T23:59:59Z\",\"provider\":\"acme\",\"provider_id\":\"dp_2\",\"version\":1798775678221,\"created_at\":\"2027-01-01T03:54:44.984405Z\",\"updated_at\":\"2027-01-01T03:54:44.984405Z\"}}"},
{"seq":52,"position":0,"created_at":"2027-01-01T03:54:44.891622+00:00","queued_at":"2027-01-01T03:54:44.891622+00:00","deliver_at":null,"attempts":1,"id":"evt_46cfba7de295c1049cda585f4b6a7907","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_46cfba7de295c1049cda585f4b6a7907\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T03:54:44.891622Z\",\"data\":{\"id\":\"ref_46cfba7de295c1049cda585f376b866c\",\"payment_id\":\"pay_1774bfe09bdd1176184ba17322ea1382\",\"status\":\"SUCCEEDED\",\"amount\":300,\"currency\":\"EUR\",\"origin\":\"provider\",\"final\":null,\"reason\":\"At the counter\",\"metadata\":{},\"provider_id\":\"re_refunded\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:44.889108Z\",\"updated_at\":\"2027-01-01T03:54:44.891622Z\",\"expires_at\":\"2027-01-01T03:54:44.889108Z\"}}"},
{"seq":57,"position":0,"created_at":"2027-01-01T03:54:45.037815+00:00","queued_at":"2027-01-01T03:54:45.037815+00:00","deliver_at":null,"attempts":1,"id":"evt_f74f203e4ece557db668fdeeee95994a","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_f74f203e4ece557db668fdeeee95994a\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:45.037815Z\",\"data\":{\"id\":\"pay_f74f203e4ece557db668fdee8d676133\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"agreed\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x3084bd91b6f54db9bfda05320b16a60f\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:45.034976Z\",\"updated_at\":\"2027-01-01T03:54:45.037815Z\",\"expires_at\":\"2027-01-01T03:55:45.034976Z\"}}"},
{"seq":58,"position":0,"created_at":"2027-01-01T03:54:45.046814+00:00","queued_at":"2027-01-01T03:54:45.046814+00:00","deliver_at":null,"attempts":1,"id":"evt_68943f93fe58c508a16654b6411fe2bc","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_68943f93fe58c508a16654b6411fe2bc\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:45.046814Z\",\"data\":{\"id\":\"pay_68943f93fe58c508a16654b622ed1ac5\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"resolved\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xf5642c800ae8450fae7b31d44b357a17\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:45.043887Z\",\"updated_at\":\"2027-01-01T03:54:45.046814Z\",\"expires_at\":\"2027-01-01T03:55:45.043887Z\"}}"},
{"seq":59,"position":0,"created_at":"2027-01-01T03:54:45.054821+00:00","queued_at":"2027-01-01T03:54:45.054821+00:00","deliver_at":null,"attempts":1,"id":"evt_2518e4aeb0c78c4bf19ca2529b4ddda0","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_2518e4aeb0c78c4bf19ca2529b4ddda0\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:45.054821Z\",\"data\":{\"id\":\"pay_2518e4aeb0c78c4bf19ca252f8bf25d9\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"short\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_xa2a5131647254e299386fe3a403b40de\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:45.051850Z\",\"updated_at\":\"2027-01-01T03:54:45.054821Z\",\"expires_at\":\"2027-01-01T03:55:45.051850Z\"}}"},
{"seq":60,"position":0,"created_at":"2027-01-01T03:54:45.812314+00:00","queued_at":"2027-01-01T03:54:45.812314+00:00","deliver_at":null,"attempts":1,"id":"evt_491063b826b19343abad6783d9fa97a3","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_491063b826b19343abad6783d9fa97a3\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:45.812314Z\",\"data\":{\"id\":\"pay_491063b826b19343abad6783ba086fda\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"pm_approved_x3dca9a3c15584a9d9d7123c63e2259e5\",\"customer\":null,\"saved_payment_method\":null,\"card\":{\"brand\":\"mastercard\",\"last4\":\"4444\",\"exp_month\":8,\"exp_year\":2034},\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"stripe\",\"provider_id\":\"pi_xb85bad23dfa840538f6934d76af5ef92\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"stripe\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678223,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:45.470117Z\",\"updated_at\":\"2027-01-01T03:54:45.812314Z\",\"expires_at\":\"2027-01-01T03:55:45.470117Z\"}}"},
{"seq":61,"position":0,"created_at":"2027-01-01T03:54:45.94545+00:00","queued_at":"2027-01-01T03:54:45.94545+00:00","deliver_at":null,"attempts":1,"id":"evt_7155ee031103fffb39c497906fdfdfa2","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_7155ee031103fffb39c497906fdfdfa2\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:45.945450Z\",\"data\":{\"id\":\"pay_7155ee031103fffb39c497900c2d27db\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"APPROVED_xee6fbcd807064dbd93e4bdbe82d1491b\",\"customer\":\"cus_x93b1f4cedfc04f2f8b21d3c38f775cf9\",\"saved_payment_method\":null,\"card\":{\"brand\":\"visa\",\"last4\":\"1111\",\"exp_month\":3,\"exp_year\":2030},\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"adyen\",\"provider_id\":\"A92D6985FB6F4FEC\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"adyen\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":\"https://shop.example/done\",\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:45.822879Z\",\"updated_at\":\"2027-01-01T03:54:45.945450Z\",\"expires_at\":\"2027-01-01T03:55:45.822879Z\"}}"},
{"seq":62,"position":0,"created_at":"2027-01-01T03:54:45.987391+00:00","queued_at":"2027-01-01T03:54:45.987391+00:00","deliver_at":null,"attempts":1,"id":"evt_01a2cf62c3633acc37527ae7e8648612","client":"shop","type":"dispute.opened","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_01a2cf62c3633acc37527ae7e8648612\",\"type\":\"dispute.opened\",\"timestamp\":\"2027-01-01T03:54:45.987391Z\",\"data\":{\"id\":\"dis_2537c45f09a2fc9d262df57e023f5f71\",\"payment_id\":\"pay_7155ee031103fffb39c497900c2d27db\",\"status\":\"open\",\"amount\":1999,\"currency\":\"EUR\",\"reason\":null,\"respond_by\":null,\"provider\":\"adyen\",\"provider_id\":\"30B8424E7C24433D\",\"version\":1798775678221,\"created_at\":\"2027-01-01T03:54:45.987391Z\",\"updated_at\":\"2027-01-01T03:54:45.987391Z\"}}"},
{"seq":63,"position":0,"created_at":"2027-01-01T03:54:46.023517+00:00","queued_at":"2027-01-01T03:54:46.023517+00:00","deliver_at":null,"attempts":1,"id":"evt_5db878bdf539710a59d77b473267def3","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_5db878bdf539710a59d77b473267def3\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:46.023517Z\",\"data\":{\"id\":\"pay_5db878bdf539710a59d77b475195268a\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"keyed\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x01530b5bca5443bbb9e608740fa0e593\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:46.018685Z\",\"updated_at\":\"2027-01-01T03:54:46.023517Z\",\"expires_at\":\"2027-01-01T03:55:46.018685Z\"}}"},
{"seq":65,"position":0,"created_at":"2027-01-01T03:54:46.116319+00:00","queued_at":"2027-01-01T03:54:46.116319+00:00","deliver_at":null,"attempts":1,"id":"evt_a43e812bde56c746b7bcc406e049d39a","client":"shop","type":"refund.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_a43e812bde56c746b7bcc406e049d39a\",\"type\":\"refund.succeeded\",\"timestamp\":\"2027-01-01T03:54:46.116319Z\",\"data\":{\"id\":\"ref_a43e812bde56c746b7bcc4069c482cf1\",\"payment_id\":\"pay_1da381362433e4be73571a5f405484fc\",\"status\":\"SUCCEEDED\",\"amount\":100,\"currency\":\"EUR\",\"origin\":\"client\",\"final\":null,\"reason\":null,\"metadata\":{},\"provider_id\":\"ch_x30d128bdd6814292ad2443e543d26d3f\",\"failure\":null,\"contradiction\":null,\"version\":1798775678222,\"created_at\":\"2027-01-01T03:54:46.112886Z\",\"updated_at\":\"2027-01-01T03:54:46.116319Z\",\"expires_at\":\"2027-01-02T02:54:46.112886Z\"}}"},
{"seq":66,"position":0,"created_at":"2027-01-01T03:54:46.126822+00:00","queued_at":"2027-01-01T03:54:46.126822+00:00","deliver_at":null,"attempts":1,"id":"evt_b0cd1018ec000736c82d2f359e6c8b51","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_b0cd1018ec000736c82d2f359e6c8b51\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:46.126822Z\",\"data\":{\"id\":\"pay_b0cd1018ec000736c82d2f35fd9e7328\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"spared\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":{\"id\":\"shopper_family\",\"email\":\"sam@example.com\",\"name\":null,\"phone\":null,\"ip_address\":null,\"billing_address\":null},\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x9493a48af1c04586ad1c810c949b496c\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:46.124079Z\",\"updated_at\":\"2027-01-01T03:54:46.126822Z\",\"expires_at\":\"2027-01-01T03:55:46.124079Z\"}}"},
{"seq":64,"position":0,"created_at":"2027-01-01T03:54:46.105998+00:00","queued_at":"2027-01-01T03:54:46.105998+00:00","deliver_at":null,"attempts":1,"id":"evt_1da381362433e4be73571a5f23a67c85","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_1da381362433e4be73571a5f23a67c85\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:46.105998Z\",\"data\":{\"id\":\"pay_1da381362433e4be73571a5f405484fc\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":null,\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":true,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":null,\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x470806cb600a494cb3d09220105d2bfb\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":\"2027-01-01T03:54:46.239486Z\",\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:46.102516Z\",\"updated_at\":\"2027-01-01T03:54:46.105998Z\",\"expires_at\":\"2027-01-01T03:55:46.102516Z\"}}"},
{"seq":4,"position":1798775678221974,"created_at":"2027-01-01T03:54:39.26383+00:00","queued_at":"2027-01-01T03:54:39.26383+00:00","deliver_at":"2027-01-01T03:54:59.243621+00:00","attempts":2,"id":"evt_a230f126da67da20101497558e73a555","client":"shop","type":"payment.failed","delivery":"PENDING","last_error":"HTTP 500","body":"{\"id\":\"evt_a230f126da67da20101497558e73a555\",\"type\":\"payment.failed\",\"timestamp\":\"2027-01-01T03:54:39.263830Z\",\"data\":{\"id\":\"pay_a230f126da67da20efeb68aa18107070\",\"status\":\"FAILED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"charge_FAILED\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"charge_FAILED\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x41596fb479ed4126afbf6e0bfa2e23d2\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"FAILED\",\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":\"issuer_refused\",\"retry\":\"later\"}}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":{\"code\":\"declined\",\"message\":\"The provider declined it.\",\"provider_code\":\"no\",\"category\":\"issuer_refused\",\"retry\":\"later\"},\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":0,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":3600,\"created_at\":\"2027-01-01T03:54:39.257214Z\",\"updated_at\":\"2027-01-01T03:54:39.263830Z\",\"expires_at\":\"2027-01-01T04:54:39.257214Z\"}}"},
{"seq":5,"position":1798775678221975,"created_at":"2027-01-01T03:54:39.404232+00:00","queued_at":"2027-01-01T03:54:39.404232+00:00","deliver_at":null,"attempts":1,"id":"evt_0747bfe6a988f42adbdd5e60fb91fd8b","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_0747bfe6a988f42adbdd5e60fb91fd8b\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.404232Z\",\"data\":{\"id\":\"pay_0747bfe6a988f42adbdd5e60986305f2\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_PENDING\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_PENDING\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x3e0c822cd7e34d84b1749ca6c3427e3d\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:39.396130Z\",\"updated_at\":\"2027-01-01T03:54:39.404232Z\",\"expires_at\":\"2027-01-01T03:55:39.396130Z\"}}"},
{"seq":6,"position":1798775678221976,"created_at":"2027-01-01T03:54:39.468109+00:00","queued_at":"2027-01-01T03:54:39.468109+00:00","deliver_at":null,"attempts":1,"id":"evt_2de8d2088863dc9e88c1fc55b6bf0d4b","client":"shop","type":"payment.succeeded","delivery":"DELIVERED","last_error":null,"body":"{\"id\":\"evt_2de8d2088863dc9e88c1fc55b6bf0d4b\",\"type\":\"payment.succeeded\",\"timestamp\":\"2027-01-01T03:54:39.468109Z\",\"data\":{\"id\":\"pay_2de8d2088863dc9e88c1fc55d54df532\",\"status\":\"SUCCEEDED\",\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"refunds_UNKNOWN\",\"customer\":null,\"saved_payment_method\":null,\"card\":null,\"shopper\":null,\"save_payment_method\":false,\"recurring\":null,\"statement_descriptor\":null,\"order_id\":\"refunds_UNKNOWN\",\"description\":null,\"metadata\":{},\"provider\":\"acme\",\"provider_id\":\"ch_x55b593bbbfd946bfbe740eb1a1741284\",\"fallbacks\":[],\"candidates\":[],\"routing\":null,\"attempts\":[{\"provider\":\"acme\",\"status\":\"SUCCEEDED\",\"failure\":null}],\"capture\":\"automatic\",\"multiple_captures\":false,\"customer_present\":true,\"return_url\":null,\"allow_duplicate_order\":false,\"failure\":null,\"contradiction\":null,\"next_action\":null,\"amount_capturable\":0,\"amount_captured\":1999,\"amount_refunded\":0,\"amount_disputed\":0,\"version\":1798775678222,\"erased_at\":null,\"expires_in\":60,\"created_at\":\"2027-01-01T03:54:39.459855Z\",\"updated_at\":\"2027-01-01T03:54:39.468109Z\",\"expires_at\":\"2027-01-01T03:55:39.459855Z\"}}"}
]$rows$);
delete from event_payment;
insert into event_payment (event_seq, client, payment_id) overriding system value
select event_seq, client, payment_id from json_populate_recordset(null::event_payment, $rows$[
{"event_seq":1,"client":"kiosk","payment_id":"9bcdbf84-f593-f5a1-6243-0902a43bd244"}
]$rows$);
delete from flyway_schema_history;
insert into flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value
select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from json_populate_recordset(null::flyway_schema_history, $rows$[
{"installed_rank":1,"version":"1","description":"schema","type":"SQL","script":"V1__schema.sql","checksum":758252663,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.018698","execution_time":44,"success":true},
{"installed_rank":2,"version":"2","description":"gaps","type":"SQL","script":"V2__gaps.sql","checksum":980866019,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.091963","execution_time":26,"success":true},
{"installed_rank":3,"version":"3","description":"provider accounts","type":"SQL","script":"V3__provider_accounts.sql","checksum":1564493239,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.129876","execution_time":13,"success":true},
{"installed_rank":4,"version":"4","description":"delivery","type":"SQL","script":"V4__delivery.sql","checksum":-2011519496,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.153062","execution_time":3,"success":true},
{"installed_rank":5,"version":"5","description":"totals","type":"SQL","script":"V5__totals.sql","checksum":755465886,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.161446","execution_time":6,"success":true},
{"installed_rank":6,"version":"6","description":"lost operations","type":"SQL","script":"V6__lost_operations.sql","checksum":1295814598,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.174508","execution_time":19,"success":true},
{"installed_rank":7,"version":"7","description":"checkout","type":"SQL","script":"V7__checkout.sql","checksum":-1593994645,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.206943","execution_time":22,"success":true},
{"installed_rank":8,"version":"8","description":"routing","type":"SQL","script":"V8__routing.sql","checksum":1918816114,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.237188","execution_time":4,"success":true},
{"installed_rank":9,"version":"9","description":"early news","type":"SQL","script":"V9__early_news.sql","checksum":1136585022,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.250442","execution_time":3,"success":true},
{"installed_rank":10,"version":"10","description":"disputes","type":"SQL","script":"V10__disputes.sql","checksum":-1241225794,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.258485","execution_time":7,"success":true},
{"installed_rank":11,"version":"11","description":"books","type":"SQL","script":"V11__books.sql","checksum":-543821590,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.273058","execution_time":35,"success":true},
{"installed_rank":12,"version":"12","description":"report fetching","type":"SQL","script":"V12__report_fetching.sql","checksum":-937984324,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.321222","execution_time":10,"success":true},
{"installed_rank":13,"version":"13","description":"search","type":"SQL","script":"V13__search.sql","checksum":-1829745321,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.336779","execution_time":9,"success":true},
{"installed_rank":14,"version":"14","description":"access","type":"SQL","script":"V14__access.sql","checksum":-1172981273,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.353254","execution_time":17,"success":true},
{"installed_rank":15,"version":"15","description":"erasure","type":"SQL","script":"V15__erasure.sql","checksum":-1125493917,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.375566","execution_time":31,"success":true},
{"installed_rank":16,"version":"16","description":"approvals","type":"SQL","script":"V16__approvals.sql","checksum":220883149,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.417229","execution_time":17,"success":true},
{"installed_rank":17,"version":"17","description":"audit","type":"SQL","script":"V17__audit.sql","checksum":-1353509027,"installed_by":"postgres","installed_on":"2027-01-01T03:54:31.441023","execution_time":12,"success":true}
]$rows$);
delete from gap;
insert into gap (floor, cause, survived_until, noticed_at, woken, closed_at, closed_by, reason) overriding system value
select floor, cause, survived_until, noticed_at, woken, closed_at, closed_by, reason from json_populate_recordset(null::gap, $rows$[
{"floor":1798775678221,"cause":"declared","survived_until":"2027-01-01T03:54:31.03702+00:00","noticed_at":"2027-01-01T03:54:38.221971+00:00","woken":true,"closed_at":null,"closed_by":null,"reason":null}
]$rows$);
delete from history;
insert into history (server_started, file, written_by, proof_due, origin, timeline, survived_until, floor, labels, one) overriding system value
select server_started, file, written_by, proof_due, origin, timeline, survived_until, floor, labels, one from json_populate_recordset(null::history, $rows$[
{"server_started":"2027-01-01T03:54:26.748606+00:00","file":"base/16384/16483","written_by":"789","proof_due":null,"origin":"7725682659236012051 16384 16483","timeline":"00000001","survived_until":"2027-01-01T03:54:31.03702+00:00","floor":1798775678221,"labels":["once"],"one":true}
]$rows$);
delete from installation;
insert into installation (id, probed_at, one) overriding system value
select id, probed_at, one from json_populate_recordset(null::installation, $rows$[
{"id":"373c1c43-b4fb-4a0f-927a-272ed5d7545f","probed_at":"2027-01-01T03:54:46.210457+00:00","one":true}
]$rows$);
delete from instance;
insert into instance (id, seen_at, synchronous, vouched) overriding system value
select id, seen_at, synchronous, vouched from json_populate_recordset(null::instance, $rows$[
{"id":"5304d48d-6ad9-413e-b1e8-5db25f6eefac","seen_at":"2027-01-01T03:54:49.216705+00:00","synchronous":false,"vouched":true}
]$rows$);
delete from intervention;
insert into intervention (id, at, actor, action, subject, event_id, events, reason, payment_id, detail) overriding system value
select id, at, actor, action, subject, event_id, events, reason, payment_id, detail from json_populate_recordset(null::intervention, $rows$[
{"id":1,"at":"2027-01-01T03:54:38.871918+00:00","actor":"admin","action":"pause","subject":"paused","event_id":null,"events":null,"reason":"Maintenance","payment_id":null,"detail":null},
{"id":2,"at":"2027-01-01T03:54:42.271505+00:00","actor":"admin","action":"reconcile","subject":"pay_2cdafa444cd681f290be8c9891b89f40","event_id":null,"events":null,"reason":"The customer called.","payment_id":"pay_2cdafa444cd681f290be8c9891b89f40","detail":null},
{"id":3,"at":"2027-01-01T03:54:44.867326+00:00","actor":"support","action":"refund","subject":"ref_8d9b3e914b3d4c8f5b634964f1086a22","event_id":null,"events":null,"reason":"Arrived broken","payment_id":"pay_1774bfe09bdd1176184ba17322ea1382","detail":"2.00 EUR"},
{"id":4,"at":"2027-01-01T03:54:45.065412+00:00","actor":"admin","action":"upload","subject":"acme","event_id":null,"events":null,"reason":null,"payment_id":null,"detail":"rep_7e38a2bd89294d68aef36f44e895f90d"},
{"id":5,"at":"2027-01-01T03:54:45.458471+00:00","actor":"admin","action":"resolve_break","subject":"brk_b4b15e2806a54e7dbc57cb5cb692b7fe","event_id":null,"events":null,"reason":"Agreed by phone","payment_id":null,"detail":null},
{"id":6,"at":"2027-01-01T03:54:46.007151+00:00","actor":"admin","action":"make_key","subject":"shop","event_id":null,"events":null,"reason":null,"payment_id":null,"detail":"Web shop (key_c82b1ba929ded0e4)"},
{"id":7,"at":"2027-01-01T03:54:46.030024+00:00","actor":"admin","action":"make_key","subject":"shop","event_id":null,"events":null,"reason":null,"payment_id":null,"detail":"Old laptop (key_a6ec7502edab07a7)"},
{"id":8,"at":"2027-01-01T03:54:46.041571+00:00","actor":"admin","action":"revoke_key","subject":"shop","event_id":null,"events":null,"reason":"It leaked.","payment_id":null,"detail":"Old laptop (key_a6ec7502edab07a7)"},
{"id":9,"at":"2027-01-01T03:54:46.081319+00:00","actor":"admin","action":"dismiss_reference","subject":"po_1727d1890be7f1233b46eeba83c9d2d7822b33ad","event_id":null,"events":null,"reason":"From staging","payment_id":null,"detail":null},
{"id":10,"at":"2027-01-01T03:54:46.162521+00:00","actor":"admin","action":"erase_person","subject":"era_eed5a38888584184bf329d133b96072d","event_id":null,"events":null,"reason":"They asked for it.","payment_id":null,"detail":"payments: 1, saved methods: 1"},
{"id":11,"at":"2027-01-01T03:54:47.353685+00:00","actor":"admin","action":"erase_person","subject":"era_f9e8a36d6bc842d19dc20d62b91ad5bc","event_id":null,"events":null,"reason":"They asked for it.","payment_id":null,"detail":"payments: 1, saved methods: 0"}
]$rows$);
delete from movement;
insert into movement (at, subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client) overriding system value
select at, subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client from json_populate_recordset(null::movement, $rows$[
{"at":"2027-01-01T03:54:36.821195+00:00","subject_id":"9bcdbf84-f593-f5a1-6243-0902a43bd244","payment_id":"9bcdbf84-f593-f5a1-6243-0902a43bd244","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"kiosk"},
{"at":"2027-01-01T03:54:39.233532+00:00","subject_id":"0ed2572c-e8ed-d52a-78e4-e6f04f58fdb2","payment_id":"0ed2572c-e8ed-d52a-78e4-e6f04f58fdb2","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:39.406337+00:00","subject_id":"0747bfe6-a988-f42a-dbdd-5e60986305f2","payment_id":"0747bfe6-a988-f42a-dbdd-5e60986305f2","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:39.470214+00:00","subject_id":"2de8d208-8863-dc9e-88c1-fc55d54df532","payment_id":"2de8d208-8863-dc9e-88c1-fc55d54df532","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:39.604282+00:00","subject_id":"cfbe7030-837a-5631-e1db-853040da28d7","payment_id":"cfbe7030-837a-5631-e1db-853040da28d7","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:39.621673+00:00","subject_id":"9fddc8e1-e547-4c30-07b3-29bfc1a74ba4","payment_id":"cfbe7030-837a-5631-e1db-853040da28d7","amount":-1999,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:39.634034+00:00","subject_id":"5d11649c-f068-85ca-9274-4643e62d1079","payment_id":"5d11649c-f068-85ca-9274-4643e62d1079","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:40.011803+00:00","subject_id":"52803c3c-6d7a-46d0-d50d-e6b791307312","payment_id":"53af8736-ac2b-ed03-b177-2a09edd46ce0","amount":1999,"reverses":false,"turn":0,"kind":"CAPTURE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:40.461112+00:00","subject_id":"16c912d4-6433-88a8-40dd-bcaa97a0f052","payment_id":"16c912d4-6433-88a8-40dd-bcaa97a0f052","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"other"},
{"at":"2027-01-01T03:54:40.50035+00:00","subject_id":"0ce5e3b9-643d-4c6d-9303-c4289b1fddb0","payment_id":"0ce5e3b9-643d-4c6d-9303-c4289b1fddb0","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:42.292863+00:00","subject_id":"7e3c4e18-55a4-9557-545c-3b57f8ef0744","payment_id":"7e3c4e18-55a4-9557-545c-3b57f8ef0744","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:42.304007+00:00","subject_id":"952be569-a0ed-27dc-90b4-cefc8323c73b","payment_id":"7e3c4e18-55a4-9557-545c-3b57f8ef0744","amount":-1999,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:42.463393+00:00","subject_id":"952be569-a0ed-27dc-90b4-cefc8323c73b","payment_id":"7e3c4e18-55a4-9557-545c-3b57f8ef0744","amount":1999,"reverses":true,"turn":1,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:42.738059+00:00","subject_id":"9c2e590e-820a-8eec-6d37-a62055d810e6","payment_id":"9c2e590e-820a-8eec-6d37-a62055d810e6","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:42.795653+00:00","subject_id":"7901eb89-a3ea-f521-c7d3-c889947cd98c","payment_id":"7901eb89-a3ea-f521-c7d3-c889947cd98c","amount":900,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.804435+00:00","subject_id":"77279894-ff61-f838-ea72-67c289e06159","payment_id":"0f773b76-f7ba-99f0-0c45-291021e1e879","amount":600,"reverses":false,"turn":0,"kind":"CAPTURE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.814523+00:00","subject_id":"2c44e52e-1a76-36df-a971-c9ebec705465","payment_id":"0f773b76-f7ba-99f0-0c45-291021e1e879","amount":400,"reverses":false,"turn":0,"kind":"CAPTURE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.835276+00:00","subject_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","payment_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.850489+00:00","subject_id":"85d6f411-d923-315f-25ad-54ab69d35028","payment_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","amount":-100,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.876838+00:00","subject_id":"8d9b3e91-4b3d-4c8f-5b63-4964f1086a22","payment_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","amount":-200,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.894767+00:00","subject_id":"46cfba7d-e295-c104-9cda-585f376b866c","payment_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","amount":-300,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.916694+00:00","subject_id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","payment_id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.936838+00:00","subject_id":"030753c6-5111-8723-ba42-1c300c82f6ed","payment_id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","amount":-300,"reverses":false,"turn":1,"kind":"DISPUTE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.956486+00:00","subject_id":"030753c6-5111-8723-ba42-1c300c82f6ed","payment_id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","amount":300,"reverses":true,"turn":2,"kind":"DISPUTE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:44.985701+00:00","subject_id":"a9792b44-512a-e76e-f43f-27785cb0b14b","payment_id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","amount":-300,"reverses":false,"turn":1,"kind":"DISPUTE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:45.038933+00:00","subject_id":"f74f203e-4ece-557d-b668-fdee8d676133","payment_id":"f74f203e-4ece-557d-b668-fdee8d676133","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:45.04807+00:00","subject_id":"68943f93-fe58-c508-a166-54b622ed1ac5","payment_id":"68943f93-fe58-c508-a166-54b622ed1ac5","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:45.055891+00:00","subject_id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","payment_id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:45.813716+00:00","subject_id":"491063b8-26b1-9343-abad-6783ba086fda","payment_id":"491063b8-26b1-9343-abad-6783ba086fda","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"stripe","client":"shop"},
{"at":"2027-01-01T03:54:45.947088+00:00","subject_id":"7155ee03-1103-fffb-39c4-97900c2d27db","payment_id":"7155ee03-1103-fffb-39c4-97900c2d27db","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"adyen","client":"shop"},
{"at":"2027-01-01T03:54:45.988531+00:00","subject_id":"2537c45f-09a2-fc9d-262d-f57e023f5f71","payment_id":"7155ee03-1103-fffb-39c4-97900c2d27db","amount":-1999,"reverses":false,"turn":1,"kind":"DISPUTE","currency":"EUR","provider":"adyen","client":"shop"},
{"at":"2027-01-01T03:54:46.024776+00:00","subject_id":"5db878bd-f539-710a-59d7-7b475195268a","payment_id":"5db878bd-f539-710a-59d7-7b475195268a","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:46.107458+00:00","subject_id":"1da38136-2433-e4be-7357-1a5f405484fc","payment_id":"1da38136-2433-e4be-7357-1a5f405484fc","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:46.117242+00:00","subject_id":"a43e812b-de56-c746-b7bc-c4069c482cf1","payment_id":"1da38136-2433-e4be-7357-1a5f405484fc","amount":-100,"reverses":false,"turn":0,"kind":"REFUND","currency":"EUR","provider":"acme","client":"shop"},
{"at":"2027-01-01T03:54:46.127873+00:00","subject_id":"b0cd1018-ec00-0736-c82d-2f35fd9e7328","payment_id":"b0cd1018-ec00-0736-c82d-2f35fd9e7328","amount":1999,"reverses":false,"turn":0,"kind":"CHARGE","currency":"EUR","provider":"acme","client":"shop"}
]$rows$);
delete from operation;
insert into operation (id, seq, version, amount, created_at, updated_at, expires_at, kind, client, idempotency_key, currency, route, request, trace, progress, status, stands, provider, provider_id, attention, lane, send_at, recover_at, timer_at, leased_until, order_id, shares_order, live, manual_capture, closers, cancelling, cancelled, captured, refund_reserved, refunded, payment_id, takes_rest, charge_provider_id, reserved, multiple_captures, capture_reserved, last_captured, leaves_rest, withdrawal, origin, disputed, request_format, payment_details, saved_method_id, saved_method, saves, bars, reason, metadata, routing, api_key_id, api_key_name, erased) overriding system value
select id, seq, version, amount, created_at, updated_at, expires_at, kind, client, idempotency_key, currency, route, request, trace, progress, status, stands, provider, provider_id, attention, lane, send_at, recover_at, timer_at, leased_until, order_id, shares_order, live, manual_capture, closers, cancelling, cancelled, captured, refund_reserved, refunded, payment_id, takes_rest, charge_provider_id, reserved, multiple_captures, capture_reserved, last_captured, leaves_rest, withdrawal, origin, disputed, request_format, payment_details, saved_method_id, saved_method, saves, bars, reason, metadata, routing, api_key_id, api_key_name, erased from json_populate_recordset(null::operation, $rows$[
{"id":"9bcdbf84-f593-f5a1-6243-0902a43bd244","seq":1,"version":2,"amount":1999,"created_at":"2027-01-01T03:54:36.597168+00:00","updated_at":"2027-01-01T03:54:36.783733+00:00","expires_at":"2027-01-01T03:55:36.597168+00:00","kind":"CHARGE","client":"kiosk","idempotency_key":"key-0","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"earliest","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:36.783733Z","stands":true,"hop":0,"provider_id":"ch_x34a4b935642f400cb9ec5ce432a7ec89","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:49.097168Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x34a4b935642f400cb9ec5ce432a7ec89","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_1006623ae3371efc","api_key_name":null,"erased":null},
{"id":"9cc7f263-7350-32c2-2d14-1a947ad766a9","seq":2,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:36.896979+00:00","updated_at":"2027-01-01T03:54:38.818094+00:00","expires_at":"2027-01-01T04:54:36.896979+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-1","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"pending_rechecked","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"provider_id":"ch_xb0a861cc6553459bb9d4fbd4e63f49fe","acknowledged":true,"seen_succeeded":false,"calls":2,"lands_until":"2027-01-01T03:54:50.721971Z","attempts":1,"may_finish_later":false,"last_round":100,"unrecorded_reverts":true,"reversal_failed":false,"polls":1,"poll_at":"2027-01-01T05:08:40.461971Z","recheck":{"restored":true,"phase":"ASKING","first_hop":0,"last_hop":0,"unanswered":[]}},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xb0a861cc6553459bb9d4fbd4e63f49fe","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T05:08:40.461971+00:00","timer_at":"2027-01-01T04:54:50.721971+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"0ed2572c-e8ed-d52a-78e4-e6f04f58fdb2","seq":5,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:39.218242+00:00","updated_at":"2027-01-01T03:54:39.2293+00:00","expires_at":"2027-01-01T04:54:39.218242+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-4","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_SUCCEEDED","order_id":"charge_SUCCEEDED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.229300Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x0473e573e2a3470496189ce73d1e190d","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:51.718242Z","attempts":1,"first_sent_at":"2027-01-01T03:54:31.037020Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x0473e573e2a3470496189ce73d1e190d","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"charge_SUCCEEDED","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"a230f126-da67-da20-efeb-68aa18107070","seq":6,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:39.257214+00:00","updated_at":"2027-01-01T03:54:39.26383+00:00","expires_at":"2027-01-01T04:54:39.257214+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-5","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_FAILED","order_id":"charge_FAILED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no","decline":{"category":"ISSUER_REFUSED","retry":"LATER","told_to_wait":false}},"settled_at":"2027-01-01T03:54:39.263830Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x41596fb479ed4126afbf6e0bfa2e23d2","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T03:54:51.757214Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x41596fb479ed4126afbf6e0bfa2e23d2","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"charge_FAILED","shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"fedbf52d-9f92-81c8-99a9-cac2353241d7","seq":8,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:39.42176+00:00","updated_at":"2027-01-01T03:54:39.4307+00:00","expires_at":"2027-01-02T02:54:39.42176+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-7","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_PENDING","order_id":"refunds_PENDING","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xadb791d50ad1467f8375743543358098","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T03:54:51.921760Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:26:07.219700Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xadb791d50ad1467f8375743543358098","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T04:26:07.2197+00:00","timer_at":"2027-01-15T03:54:39.42176+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"0747bfe6-a988-f42a-dbdd-5e60986305f2","takes_rest":true,"charge_provider_id":"ch_x3e0c822cd7e34d84b1749ca6c3427e3d","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"0995fe1a-9134-aec7-c77a-a1c4ecb487d1","seq":3,"version":1798775678226,"amount":1999,"created_at":"2027-01-01T03:54:39.061162+00:00","updated_at":"2027-01-01T03:54:45.128572+00:00","expires_at":"2027-01-01T04:54:39.061162+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-2","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_PENDING","order_id":"charge_PENDING","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x2c1345fce38646c3a2ca2f20e5796bba","acknowledged":true,"seen_succeeded":false,"calls":2,"lands_until":"2027-01-01T03:54:51.561162Z","attempts":1,"first_sent_at":"2027-01-01T03:54:31.037020Z","may_finish_later":false,"reversal_failed":false,"polls":1,"poll_at":"2027-01-01T04:52:41.030572Z","suspected_at":"2027-01-01T03:54:45.026775Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x2c1345fce38646c3a2ca2f20e5796bba","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T04:52:41.030572+00:00","timer_at":"2027-01-15T03:54:39.061162+00:00","leased_until":null,"order_id":"charge_PENDING","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"0747bfe6-a988-f42a-dbdd-5e60986305f2","seq":7,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:39.39613+00:00","updated_at":"2027-01-01T03:54:39.42176+00:00","expires_at":"2027-01-01T03:55:39.39613+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-6","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_PENDING","order_id":"refunds_PENDING","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.404232Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x3e0c822cd7e34d84b1749ca6c3427e3d","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:51.896130Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x3e0c822cd7e34d84b1749ca6c3427e3d","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_PENDING","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":1999,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"2de8d208-8863-dc9e-88c1-fc55d54df532","seq":9,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:39.459855+00:00","updated_at":"2027-01-01T03:54:39.478816+00:00","expires_at":"2027-01-01T03:55:39.459855+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-8","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_UNKNOWN","order_id":"refunds_UNKNOWN","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.468109Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x55b593bbbfd946bfbe740eb1a1741284","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:51.959855Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x55b593bbbfd946bfbe740eb1a1741284","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_UNKNOWN","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":1999,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"9fddc8e1-e547-4c30-07b3-29bfc1a74ba4","seq":12,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:39.612864+00:00","updated_at":"2027-01-01T03:54:39.620095+00:00","expires_at":"2027-01-02T02:54:39.612864+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-11","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_SUCCEEDED","order_id":"refunds_SUCCEEDED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.620095Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x94cbe13008104cff9de6f1d89feab159","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.112864Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x94cbe13008104cff9de6f1d89feab159","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"cfbe7030-837a-5631-e1db-853040da28d7","takes_rest":true,"charge_provider_id":"ch_xeab1806700b346168bbbd772c4c46a6b","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"5acc5bf9-5555-83b3-07bf-c48ab4bccd70","seq":10,"version":1798775678226,"amount":1999,"created_at":"2027-01-01T03:54:39.478816+00:00","updated_at":"2027-01-01T03:54:39.87763+00:00","expires_at":"2027-01-02T02:54:39.478816+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-9","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_UNKNOWN","order_id":"refunds_UNKNOWN","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"UNKNOWN","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","acknowledged":false,"seen_succeeded":false,"calls":3,"lands_until":"2027-01-01T03:54:52.371190Z","attempts":3,"first_sent_at":"2027-01-01T03:54:39.478816Z","may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T05:22:31.399286Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T05:22:31.399286+00:00","timer_at":"2027-01-01T04:54:39.478816+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"2de8d208-8863-dc9e-88c1-fc55d54df532","takes_rest":true,"charge_provider_id":"ch_x55b593bbbfd946bfbe740eb1a1741284","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"cfbe7030-837a-5631-e1db-853040da28d7","seq":11,"version":1798775678224,"amount":1999,"created_at":"2027-01-01T03:54:39.598281+00:00","updated_at":"2027-01-01T03:54:39.620095+00:00","expires_at":"2027-01-01T03:55:39.598281+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-10","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_SUCCEEDED","order_id":"refunds_SUCCEEDED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.602220Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xeab1806700b346168bbbd772c4c46a6b","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.098281Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xeab1806700b346168bbbd772c4c46a6b","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_SUCCEEDED","shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":1999,"refunded":1999,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"a912b0bb-a431-f97a-7af6-103c4d857cce","seq":14,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:39.641735+00:00","updated_at":"2027-01-01T03:54:39.649111+00:00","expires_at":"2027-01-02T02:54:39.641735+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-13","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_FAILED","order_id":"refunds_FAILED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no"},"settled_at":"2027-01-01T03:54:39.649111Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x356cb021842a41efa1725d9dab77330a","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T03:54:52.141735Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x356cb021842a41efa1725d9dab77330a","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"5d11649c-f068-85ca-9274-4643e62d1079","takes_rest":true,"charge_provider_id":"ch_x783ffef26443400a9f3042e4a6cf2bce","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"5d11649c-f068-85ca-9274-4643e62d1079","seq":13,"version":1798775678224,"amount":1999,"created_at":"2027-01-01T03:54:39.628894+00:00","updated_at":"2027-01-01T03:54:39.649111+00:00","expires_at":"2027-01-01T03:55:39.628894+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-12","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunds_FAILED","order_id":"refunds_FAILED","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.632681Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x783ffef26443400a9f3042e4a6cf2bce","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.128894Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x783ffef26443400a9f3042e4a6cf2bce","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"refunds_FAILED","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"35e03250-d40e-f8b9-b44a-509e4384603f","seq":16,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:39.706847+00:00","updated_at":"2027-01-01T03:54:39.715562+00:00","expires_at":"2027-01-02T02:54:39.706847+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-15","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_PENDING","order_id":"captures_PENDING","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xb4f148c1f69e41d7a757a3b04cab0ea4","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T03:54:52.206847Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:59:05.320562Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xb4f148c1f69e41d7a757a3b04cab0ea4","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T04:59:05.320562+00:00","timer_at":"2027-01-15T03:54:39.706847+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"3705f6ae-e0b8-861b-e469-c45ffacdcc4c","takes_rest":true,"charge_provider_id":"ch_xc53cebb7e3f843a5b36d8b75ab24de35","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"f8c6d672-a1fd-4172-a84f-362a6aabba36","seq":24,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:40.182784+00:00","updated_at":"2027-01-01T03:54:40.191565+00:00","expires_at":"2027-01-02T02:54:40.182784+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-23","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_PENDING","order_id":"cancellations_PENDING","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xd0edf0104c4541208d531d25bf3efd71","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T03:54:52.682784Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T05:20:41.728565Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xd0edf0104c4541208d531d25bf3efd71","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T05:20:41.728565+00:00","timer_at":"2027-01-15T03:54:40.182784+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"a4ce2270-0c35-0581-b354-f3933f4fe038","takes_rest":true,"charge_provider_id":"ch_x5a79c5d70b5a4be7a330dcabbb090828","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"ad5571ae-3e54-d809-1dde-a2d490e8529b","seq":18,"version":1798775678226,"amount":1999,"created_at":"2027-01-01T03:54:39.855437+00:00","updated_at":"2027-01-01T03:54:40.407387+00:00","expires_at":"2027-01-02T02:54:39.855437+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-17","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_UNKNOWN","order_id":"captures_UNKNOWN","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"UNKNOWN","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","acknowledged":false,"seen_succeeded":false,"calls":3,"lands_until":"2027-01-01T03:54:52.893073Z","attempts":3,"first_sent_at":"2027-01-01T03:54:39.855437Z","may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T05:09:01.110914Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T05:09:01.110914+00:00","timer_at":"2027-01-01T04:54:39.855437+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"16904604-ec2d-1d01-8d40-89869d6ce2a3","takes_rest":true,"charge_provider_id":"ch_xc21afa64118d49738ce129308d9b7b8f","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"05757ce5-83d6-6f67-c5dc-5d281406546e","seq":36,"version":1798775678225,"amount":1999,"created_at":"2027-01-01T03:54:40.530127+00:00","updated_at":"2027-01-01T03:54:40.613222+00:00","expires_at":"2027-01-01T03:55:40.530127+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-34","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawn","provider":"acme"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"CANCELLED"},"settled_at":"2027-01-01T03:54:40.613222Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x77404ce22cb74a45990a5fb98847840c","acknowledged":true,"seen_succeeded":false,"seen_ended":"REVERTED","calls":2,"lands_until":"2027-01-01T03:54:53.099612Z","attempts":1,"may_finish_later":false,"revert":{"cause":"WITHDRAWN","type":"VOID","phase":"OVER","round":1,"calls":1,"at":"2027-01-01T03:54:40.613222Z","reached":true,"blind":false,"shadowed":false,"fate":"WORKED"},"last_round":1,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x77404ce22cb74a45990a5fb98847840c","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"ASKED","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"1d965489-7a49-22fa-e3bf-200ce32f203e","seq":39,"version":1798775678221,"amount":1999,"created_at":"2027-01-01T03:54:40.732813+00:00","updated_at":"2027-01-01T03:54:40.732813+00:00","expires_at":"2027-01-02T02:54:40.732813+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-37","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawing","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"dfb3b61d-8d0b-f9e9-a3d0-6f20493e50bb","takes_rest":true,"charge_provider_id":"ch_x31b4259bed514d729d7432aee90e388c","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"WAITING","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"3705f6ae-e0b8-861b-e469-c45ffacdcc4c","seq":15,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:39.67124+00:00","updated_at":"2027-01-01T03:54:39.706847+00:00","expires_at":"2027-01-01T03:55:39.67124+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-14","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_PENDING","order_id":"captures_PENDING","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.679171Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xc53cebb7e3f843a5b36d8b75ab24de35","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.171240Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xc53cebb7e3f843a5b36d8b75ab24de35","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_PENDING","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"16904604-ec2d-1d01-8d40-89869d6ce2a3","seq":17,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:39.833939+00:00","updated_at":"2027-01-01T03:54:39.855437+00:00","expires_at":"2027-01-01T03:55:39.833939+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-16","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_UNKNOWN","order_id":"captures_UNKNOWN","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.839618Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xc21afa64118d49738ce129308d9b7b8f","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.333939Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xc21afa64118d49738ce129308d9b7b8f","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_UNKNOWN","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"52803c3c-6d7a-46d0-d50d-e6b791307312","seq":20,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:40.001748+00:00","updated_at":"2027-01-01T03:54:40.009486+00:00","expires_at":"2027-01-02T02:54:40.001748+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-19","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_SUCCEEDED","order_id":"captures_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.009486Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x26ae724e7dd94f5ba10f9676ded14c6f","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.501748Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x26ae724e7dd94f5ba10f9676ded14c6f","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"53af8736-ac2b-ed03-b177-2a09edd46ce0","takes_rest":true,"charge_provider_id":"ch_x7168ba87375e459699cc21376986c15c","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"53af8736-ac2b-ed03-b177-2a09edd46ce0","seq":19,"version":1798775678224,"amount":1999,"created_at":"2027-01-01T03:54:39.985128+00:00","updated_at":"2027-01-01T03:54:40.009486+00:00","expires_at":"2027-01-01T03:55:39.985128+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-18","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_SUCCEEDED","order_id":"captures_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:39.990280Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x7168ba87375e459699cc21376986c15c","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.485128Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x7168ba87375e459699cc21376986c15c","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_SUCCEEDED","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":0,"cancelled":0,"captured":1999,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"600d7897-9d8e-465b-b44d-b699d28cc5ad","seq":22,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:40.141311+00:00","updated_at":"2027-01-01T03:54:40.145689+00:00","expires_at":"2027-01-02T02:54:40.141311+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-21","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_FAILED","order_id":"captures_FAILED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no"},"settled_at":"2027-01-01T03:54:40.145689Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xb70514a42877410f88eb74a80405cf0e","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T03:54:52.641311Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_xb70514a42877410f88eb74a80405cf0e","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"68db0fd6-0d27-e529-9f68-b270135d7359","takes_rest":true,"charge_provider_id":"ch_x28dceda448a940fa8369139798b8d033","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"68db0fd6-0d27-e529-9f68-b270135d7359","seq":21,"version":1798775678224,"amount":1999,"created_at":"2027-01-01T03:54:40.1267+00:00","updated_at":"2027-01-01T03:54:40.145689+00:00","expires_at":"2027-01-01T03:55:40.1267+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-20","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"captures_FAILED","order_id":"captures_FAILED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.132693Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x28dceda448a940fa8369139798b8d033","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.626700Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x28dceda448a940fa8369139798b8d033","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"captures_FAILED","shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"a4ce2270-0c35-0581-b354-f3933f4fe038","seq":23,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:40.159499+00:00","updated_at":"2027-01-01T03:54:40.182784+00:00","expires_at":"2027-01-01T03:55:40.159499+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-22","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_PENDING","order_id":"cancellations_PENDING","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.168835Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x5a79c5d70b5a4be7a330dcabbb090828","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.659499Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x5a79c5d70b5a4be7a330dcabbb090828","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_PENDING","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":1,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"36c90eb0-edef-5ac5-ab83-11519ba77e32","seq":4,"version":1798775678233,"amount":1999,"created_at":"2027-01-01T03:54:39.088551+00:00","updated_at":"2027-01-01T03:54:40.408535+00:00","expires_at":"2027-01-01T04:54:39.088551+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-3","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"charge_UNKNOWN","order_id":"charge_UNKNOWN","provider":"acme","capture":"automatic"},"trace":null,"progress":{"status":"UNKNOWN","attention":"REVERT_FAILED","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","acknowledged":false,"seen_succeeded":false,"calls":7,"lands_until":"2027-01-01T03:54:52.897102Z","attempts":3,"first_sent_at":"2027-01-01T03:54:31.037020Z","may_finish_later":false,"revert":{"cause":"TIMEOUT","type":"VOID","phase":"USED_UP","round":1,"calls":4,"at":"2027-01-01T03:54:40.408535Z","reached":true,"blind":true,"shadowed":false},"last_round":1,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:37:34.756731Z","recheck":{"restored":false,"phase":"DEFERRED","first_hop":0,"last_hop":0,"unanswered":[]}},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":"REVERT_FAILED","lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T04:37:34.756731+00:00","timer_at":null,"leased_until":null,"order_id":"charge_UNKNOWN","shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"d812f8dd-ddf8-5336-22b7-af46a519b129","seq":25,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:40.201838+00:00","updated_at":"2027-01-01T03:54:40.224789+00:00","expires_at":"2027-01-01T03:55:40.201838+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-24","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_UNKNOWN","order_id":"cancellations_UNKNOWN","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.207913Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x679c6b14fdb040c990fbe59be5430eef","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.701838Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x679c6b14fdb040c990fbe59be5430eef","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_UNKNOWN","shares_order":false,"live":true,"manual_capture":true,"closers":1,"cancelling":1,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"8b21ff9a-d0b3-7c11-f4ad-1fdc623971ae","seq":28,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:40.361405+00:00","updated_at":"2027-01-01T03:54:40.366902+00:00","expires_at":"2027-01-02T02:54:40.361405+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-27","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_SUCCEEDED","order_id":"cancellations_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.366902Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x42f3f8c34b2f4cc28d20c8a530517b40","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.861405Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x42f3f8c34b2f4cc28d20c8a530517b40","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"5a3e7604-c066-70e8-6a3d-afe7eff84f2e","takes_rest":true,"charge_provider_id":"ch_x0d09af20b47f429c87b5247620b18ae0","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"5a3e7604-c066-70e8-6a3d-afe7eff84f2e","seq":27,"version":1798775678224,"amount":1999,"created_at":"2027-01-01T03:54:40.348154+00:00","updated_at":"2027-01-01T03:54:40.366902+00:00","expires_at":"2027-01-01T03:55:40.348154+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-26","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_SUCCEEDED","order_id":"cancellations_SUCCEEDED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.352354Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x0d09af20b47f429c87b5247620b18ae0","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.848154Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x0d09af20b47f429c87b5247620b18ae0","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_SUCCEEDED","shares_order":false,"live":false,"manual_capture":true,"closers":1,"cancelling":1,"cancelled":1,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"f2714bc3-0548-40a5-ea64-aa41f8d576f9","seq":30,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:40.412253+00:00","updated_at":"2027-01-01T03:54:40.420322+00:00","expires_at":"2027-01-02T02:54:40.412253+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-29","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_FAILED","order_id":"cancellations_FAILED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"no"},"settled_at":"2027-01-01T03:54:40.420322Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x74fb733a68344ebb8189bd87d2a99939","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T03:54:52.912253Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x74fb733a68344ebb8189bd87d2a99939","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"a7fb2c5d-69bd-c5a0-3b37-60cb1e0e7386","takes_rest":true,"charge_provider_id":"ch_x125095fe382443178602e517110a49b0","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"c22fc822-e92a-c346-8eba-20909cdc7eba","seq":26,"version":1798775678226,"amount":1999,"created_at":"2027-01-01T03:54:40.224789+00:00","updated_at":"2027-01-01T03:54:40.615864+00:00","expires_at":"2027-01-02T02:54:40.224789+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-25","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_UNKNOWN","order_id":"cancellations_UNKNOWN","provider":"acme","capture":"manual"},"trace":"00-b86f6cb1b001542eff7fb4e6fe290a51-c6aafe2558cebc39-01","progress":{"status":"UNKNOWN","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","acknowledged":false,"seen_succeeded":false,"calls":3,"lands_until":"2027-01-01T03:54:53.099080Z","attempts":3,"first_sent_at":"2027-01-01T03:54:40.224789Z","may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:38:27.138397Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T04:38:27.138397+00:00","timer_at":"2027-01-01T04:54:40.224789+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"d812f8dd-ddf8-5336-22b7-af46a519b129","takes_rest":true,"charge_provider_id":"ch_x679c6b14fdb040c990fbe59be5430eef","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"6cbc5bc3-de58-da8c-6482-d3cf364eb702","seq":37,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:40.554717+00:00","updated_at":"2027-01-01T03:54:40.702107+00:00","expires_at":"2027-01-02T02:54:40.554717+00:00","kind":"CANCELLATION","client":"shop","idempotency_key":"key-35","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawn","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.702107Z","stands":true,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":null,"attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"05757ce5-83d6-6f67-c5dc-5d281406546e","takes_rest":true,"charge_provider_id":"ch_x77404ce22cb74a45990a5fb98847840c","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"GRANTED","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"1774bfe0-9bdd-1176-184b-a17322ea1382","seq":53,"version":1798775678228,"amount":1999,"created_at":"2027-01-01T03:54:44.825226+00:00","updated_at":"2027-01-01T03:54:44.891622+00:00","expires_at":"2027-01-01T03:55:44.825226+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-53","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.834016Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x9789100a103549109f5e828d0ec828a6","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.325226Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x9789100a103549109f5e828d0ec828a6","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":600,"refunded":600,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"a7fb2c5d-69bd-c5a0-3b37-60cb1e0e7386","seq":29,"version":1798775678224,"amount":1999,"created_at":"2027-01-01T03:54:40.386368+00:00","updated_at":"2027-01-01T03:54:40.420322+00:00","expires_at":"2027-01-01T03:55:40.386368+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-28","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"cancellations_FAILED","order_id":"cancellations_FAILED","provider":"acme","capture":"manual"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.393033Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x125095fe382443178602e517110a49b0","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:52.886368Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x125095fe382443178602e517110a49b0","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"cancellations_FAILED","shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"16c912d4-6433-88a8-40dd-bcaa97a0f052","seq":31,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:40.450759+00:00","updated_at":"2027-01-01T03:54:40.458372+00:00","expires_at":"2027-01-01T03:56:10.450759+00:00","kind":"CHARGE","client":"other","idempotency_key":"key-30","currency":"EUR","route":"paused acme","request":{"amount":1999,"currency":"EUR","payment_method":"first","customer":"cus_1","order_id":"shared","description":"Zwei Plätze, 'Loge' 🎟","metadata":{"seat":"14C"},"provider":"paused","expires_in":90,"fallbacks":[{"provider":"acme","payment_method":"fallback","customer":"cus_2"}],"customer_present":false,"return_url":"https://shop.example/done","browser":{"accept_header":"text/html","user_agent":"Mozilla/5.0","language":"nl-NL","color_depth":24,"screen_height":723,"screen_width":1536,"time_zone_offset":-60,"java_enabled":false,"origin":"https://shop.example","ip_address":"192.0.2.1"},"allow_duplicate_order":true},"trace":"00-9d4a2d589b43fa22f9bc0ee927d93e70-c0270365d61e6585-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.458372Z","stands":true,"hop":1,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x4835be686be249c999e5b4049c1118fe","acknowledged":true,"seen_succeeded":true,"earlier_attempts":[{"hop":0,"acknowledged":false,"seen_succeeded":false,"method":{},"failure":{"code":"PROVIDER_UNAVAILABLE"}}],"calls":1,"lands_until":"2027-01-01T03:54:52.950759Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x4835be686be249c999e5b4049c1118fe","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":"shared","shares_order":true,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_f100f987bf608aa6","api_key_name":null,"erased":null},
{"id":"a304d97a-6529-2225-88e5-bf0a01f2061d","seq":32,"version":1798775678221,"amount":1999,"created_at":"2027-01-01T03:54:40.466111+00:00","updated_at":"2027-01-01T03:54:40.466111+00:00","expires_at":"2027-01-01T04:54:40.466111+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-31","currency":"EUR","route":"paused","request":{"amount":1999,"currency":"EUR","payment_method":"queued","provider":"paused"},"trace":"00-9660054136cdb20bfd557256bf8c8d79-1ed508dcc95162d2-01","progress":{"status":"PENDING","stands":false,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"send_at":"2027-01-01T03:54:40.466111Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"paused","provider_id":null,"attention":null,"lane":"FIRST","send_at":"2027-01-01T03:54:40.466111+00:00","recover_at":null,"timer_at":"2027-01-01T04:54:40.466111+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"3295cb43-6f7e-8f2d-2ed8-fed4f3d031df","seq":34,"version":1798775678221,"amount":1999,"created_at":"2027-01-01T03:54:40.476191+00:00","updated_at":"2027-01-01T03:54:40.485495+00:00","expires_at":"2027-01-01T03:55:40.476191+00:00","kind":"ATTEMPT","client":"shop","idempotency_key":"key-32","currency":"EUR","route":"backup acme","request":{"amount":1999,"currency":"EUR","checkout":{"save_payment_method":false,"candidates":[{"provider":"acme","payment_method":"rescued"},{"provider":"backup","payment_method":"left"}]}},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"91","decline":{"category":"TECHNICAL","retry":"NOW","told_to_wait":false}},"settled_at":"2027-01-01T03:54:40.485495Z","stands":false,"hop":0,"provider_id":"ch_xf30e5d3ca4814365bcf24be11c66db8b","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T03:54:52.976191Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"backup","provider_id":"ch_xf30e5d3ca4814365bcf24be11c66db8b","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"0ce5e3b9-643d-4c6d-9303-c4289b1fddb0","takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":null,"api_key_name":null,"erased":null},
{"id":"0ce5e3b9-643d-4c6d-9303-c4289b1fddb0","seq":33,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:40.476191+00:00","updated_at":"2027-01-01T03:54:40.498114+00:00","expires_at":"2027-01-01T03:55:40.476191+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-32","currency":"EUR","route":"backup acme","request":{"amount":1999,"currency":"EUR","checkout":{"save_payment_method":false,"candidates":[{"provider":"acme","payment_method":"rescued"},{"provider":"backup","payment_method":"left"}]}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:40.498114Z","stands":true,"hop":1,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x06173673ab4541aba837369d6ac3a1d8","acknowledged":true,"seen_succeeded":true,"earlier_attempts":[{"hop":0,"provider_id":"ch_xf30e5d3ca4814365bcf24be11c66db8b","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","method":{},"failure":{"code":"DECLINED","provider_code":"91","decline":{"category":"TECHNICAL","retry":"NOW","told_to_wait":false}}}],"calls":2,"lands_until":"2027-01-01T03:54:52.985495Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x06173673ab4541aba837369d6ac3a1d8","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":{"rule":"backup-first","reason":"This provider is the first in the rule's order that can take the payment.","rescues_issuer_refused":false},"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"56850d38-eb7e-e48e-a454-bb90601e294e","seq":35,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:40.50632+00:00","updated_at":"2027-01-01T03:54:40.510438+00:00","expires_at":"2027-01-01T03:55:40.50632+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-33","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"challenged","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xf03a7a7840b1448e85d1a7cea7c87e88","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T03:54:53.006320Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:24:40.510438Z","redirect_url":"https://bank.example/3ds","challenged_at":"2027-01-01T03:54:40.510438Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_xf03a7a7840b1448e85d1a7cea7c87e88","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T04:24:40.510438+00:00","timer_at":"2027-01-15T03:54:40.50632+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"dfb3b61d-8d0b-f9e9-a3d0-6f20493e50bb","seq":38,"version":1798775678231,"amount":1999,"created_at":"2027-01-01T03:54:40.713905+00:00","updated_at":"2027-01-01T03:54:41.852859+00:00","expires_at":"2027-01-01T03:55:40.713905+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-36","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"withdrawing","provider":"acme"},"trace":null,"progress":{"status":"UNKNOWN","attention":"REVERT_FAILED","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x31b4259bed514d729d7432aee90e388c","acknowledged":true,"seen_succeeded":false,"calls":5,"lands_until":"2027-01-01T03:54:54.344258Z","attempts":1,"may_finish_later":false,"revert":{"cause":"WITHDRAWN","type":"VOID","phase":"USED_UP","round":1,"calls":4,"at":"2027-01-01T03:54:41.852859Z","reached":true,"blind":false,"shadowed":false},"last_round":1,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:24:40.718101Z","redirect_url":"https://bank.example/3ds","challenged_at":"2027-01-01T03:54:40.718101Z"},"status":"UNKNOWN","stands":false,"provider":"acme","provider_id":"ch_x31b4259bed514d729d7432aee90e388c","attention":"REVERT_FAILED","lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T04:24:40.718101+00:00","timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":"ASKED","origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"991c0e48-59bf-e1d6-ff31-e904ba0e2f03","seq":46,"version":1798775678222,"amount":0,"created_at":"2027-01-01T03:54:42.849667+00:00","updated_at":"2027-01-01T03:54:42.852733+00:00","expires_at":"2027-01-01T03:55:42.849667+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-46","currency":"EUR","route":"acme","request":{"amount":0,"currency":"EUR","payment_method":"detached","provider":"acme","checkout":{"shopper":{"id":"shopper_kim"},"save_payment_method":true}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:42.852733Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xa2f90ecc86fe423587f7cff1527c9c6d","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031},"saved":{"payment_method":"kept_detached","network_transaction_id":"net_detached"}},"calls":1,"lands_until":"2027-01-01T03:54:55.349667Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xa2f90ecc86fe423587f7cff1527c9c6d","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":{"card": {"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12}, "token": {"provider": "acme", "payment_method": "kept_detached", "network_transaction_id": "net_detached"}, "shopper_id": "shopper_kim"},"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"3466a7ba-2a99-9bf4-38fd-b1dfb1a560e1","seq":47,"version":1798775678222,"amount":0,"created_at":"2027-01-01T03:54:43.734979+00:00","updated_at":"2027-01-01T03:54:43.741016+00:00","expires_at":"2027-01-01T03:55:43.734979+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-47","currency":"EUR","route":"acme","request":{"amount":0,"currency":"EUR","payment_method":"undetached","provider":"acme","checkout":{"shopper":{"id":"shopper_kim"},"save_payment_method":true}},"trace":"00-e0eea3fb05d900a502e113b68c5aacab-36de848f1ecc4ed3-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:43.741016Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xcdac0f8d43ab4b8fa2c8f6a302b92beb","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031},"saved":{"payment_method":"kept_undetached","network_transaction_id":"net_undetached"}},"calls":1,"lands_until":"2027-01-01T03:54:56.234979Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xcdac0f8d43ab4b8fa2c8f6a302b92beb","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":{"card": {"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12}, "token": {"provider": "acme", "payment_method": "kept_undetached", "network_transaction_id": "net_undetached"}, "shopper_id": "shopper_kim"},"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"fce1a8c1-fa75-b9ac-ebf1-ba46c4dc87e7","seq":48,"version":1798775678221,"amount":1999,"created_at":"2027-01-01T03:54:44.768217+00:00","updated_at":"2027-01-01T03:54:44.768217+00:00","expires_at":"2027-01-01T04:54:44.768217+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-48","currency":"EUR","route":"paused","request":{"amount":1999,"currency":"EUR","provider":"paused","checkout":{"payment_details_hash":"3d27b4575a0551c2aae41f6c3577604c0c05ca4e5003e86830ffd9219129b739","save_payment_method":false}},"trace":"00-ae7e1a337782e240fab5cbff78172b6a-d228813d518f762a-01","progress":{"status":"PENDING","stands":false,"hop":0,"acknowledged":false,"seen_succeeded":false,"calls":0,"attempts":0,"send_at":"2027-01-01T03:54:44.768217Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"paused","provider_id":null,"attention":null,"lane":"FIRST","send_at":"2027-01-01T03:54:44.768217+00:00","recover_at":null,"timer_at":"2027-01-01T04:54:44.768217+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":{"token":"unsent","blob":"sealed_card","nested":{"b":1,"a":[true,2.5]}},"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"42387e89-eaf2-9c59-27e8-91087a560ec1","seq":49,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:44.773813+00:00","updated_at":"2027-01-01T03:54:44.781043+00:00","expires_at":"2027-01-01T03:55:44.773813+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-49","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","provider":"acme","checkout":{"payment_details_hash":"788397f268dc27cb52d1a4e3cc47f42bdd6cbb0962477e815fa956862081fa33","save_payment_method":false}},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x64646de93aed4109aa5c49266f4b2d8a","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T03:54:57.273813Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T04:24:44.781043Z","action":{"data":"{\"step\":\"device_check\"}","offline":false,"takes_reply":true},"challenged_at":"2027-01-01T03:54:44.781043Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x64646de93aed4109aa5c49266f4b2d8a","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T04:24:44.781043+00:00","timer_at":"2027-01-15T03:54:44.773813+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"952be569-a0ed-27dc-90b4-cefc8323c73b","seq":42,"version":1798775678225,"amount":1999,"created_at":"2027-01-01T03:54:42.298722+00:00","updated_at":"2027-01-01T03:54:42.460313+00:00","expires_at":"2027-01-02T02:54:42.298722+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-40","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"contradicted","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","contradiction":"FAILED_AFTER_SUCCESS","attention":"CONTRADICTION","settled_at":"2027-01-01T03:54:42.302876Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xa051c6e4aa5e41c29678aa7bd6c1e0af","acknowledged":true,"seen_succeeded":true,"seen_ended":"DECLINED","calls":2,"lands_until":"2027-01-01T03:54:54.798722Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T06:27:56.500313Z","watch_until":"2027-01-02T03:54:42.460313Z"},"status":"SUCCEEDED","stands":false,"provider":"acme","provider_id":"ch_xa051c6e4aa5e41c29678aa7bd6c1e0af","attention":"CONTRADICTION","lane":"FOLLOW_UP","send_at":null,"recover_at":"2027-01-01T06:27:56.500313+00:00","timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"7e3c4e18-55a4-9557-545c-3b57f8ef0744","takes_rest":true,"charge_provider_id":"ch_x6318a1e8ec9e454d8532ce19b52a6b22","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"2cdafa44-4cd6-81f2-90be-8c9891b89f40","seq":40,"version":1798775678230,"amount":1999,"created_at":"2027-01-01T03:54:41.86538+00:00","updated_at":"2027-01-01T03:54:42.357413+00:00","expires_at":"2027-01-01T03:55:41.86538+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-38","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"reverted","provider":"acme"},"trace":"00-6ce375532a5a3fa2f61e6ac5c16e54e0-8a3ccd12b49e3305-01","progress":{"status":"FAILED","failure":{"code":"REVERTED"},"settled_at":"2027-01-01T03:54:42.259777Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x09415c2bb77b40be8be3b0304add4ba9","acknowledged":true,"seen_succeeded":false,"seen_ended":"REVERTED","calls":5,"lands_until":"2027-01-01T03:54:54.754807Z","attempts":3,"first_sent_at":"2027-01-01T03:54:41.865380Z","may_finish_later":false,"revert":{"cause":"TIMEOUT","type":"VOID","phase":"OVER","round":1,"calls":1,"at":"2027-01-01T03:54:42.259777Z","reached":true,"blind":true,"shadowed":false,"fate":"WORKED"},"last_round":1,"reversal_failed":false,"polls":1},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x09415c2bb77b40be8be3b0304add4ba9","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"7e3c4e18-55a4-9557-545c-3b57f8ef0744","seq":41,"version":1798775678225,"amount":1999,"created_at":"2027-01-01T03:54:42.288188+00:00","updated_at":"2027-01-01T03:54:42.460313+00:00","expires_at":"2027-01-01T03:55:42.288188+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-39","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"contradicted","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:42.291566Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x6318a1e8ec9e454d8532ce19b52a6b22","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:54.788188Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x6318a1e8ec9e454d8532ce19b52a6b22","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"9c2e590e-820a-8eec-6d37-a62055d810e6","seq":43,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:42.716371+00:00","updated_at":"2027-01-01T03:54:42.734303+00:00","expires_at":"2027-01-01T03:55:42.716371+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-41","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","customer":"cus_3","provider":"acme","checkout":{"shopper":{"id":"shopper_kim","email":"kim@example.com","name":"Kim Exämple","phone":"+12025550100","ip_address":"198.51.100.7","billing_address":{"line1":"1 Canal Street","line2":"Floor 2","city":"Albany","postal_code":"12207","state":"NY","country":"US"}},"payment_details_hash":"d32d163c2e1ca8f94c2631dc48503a3fb5fe467b69b0e552ea59c5ec847b77da","save_payment_method":true,"recurring":"SUBSCRIPTION","statement_descriptor":"BOX OFFICE","provider_options":{"acme":{"risk":{"score":1.5,"notes":["risk_note"]}}}}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:42.734303Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xc95df191ccab472ab17e64172e8dcc7f","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031},"saved":{"payment_method":"kept_saving","network_transaction_id":"net_saving"}},"calls":1,"lands_until":"2027-01-01T03:54:55.216371Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xc95df191ccab472ab17e64172e8dcc7f","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":{"card": {"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12}, "token": {"customer": "cus_3", "provider": "acme", "payment_method": "kept_saving", "network_transaction_id": "net_saving"}, "shopper_id": "shopper_kim"},"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"7901eb89-a3ea-f521-c7d3-c889947cd98c","seq":44,"version":1798775678222,"amount":900,"created_at":"2027-01-01T03:54:42.7877+00:00","updated_at":"2027-01-01T03:54:42.793626+00:00","expires_at":"2027-01-01T03:55:42.7877+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-43","currency":"EUR","route":"acme","request":{"amount":900,"currency":"EUR","provider":"acme","customer_present":false,"checkout":{"save_payment_method":false,"saved_payment_method":"pym_9c2e590e820a8eec6d37a62055d810e6","recurring":"SUBSCRIPTION"}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:42.793626Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x942716ed1a1045f9b6e48a5d92754b75","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:55.287700Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x942716ed1a1045f9b6e48a5d92754b75","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":"9c2e590e-820a-8eec-6d37-a62055d810e6","saved_method":{"tokens":[{"provider":"acme","payment_method":"kept_saving","customer":"cus_3","network_transaction_id":"net_saving"},{"provider":"paused","payment_method":"spare_card","network_transaction_id":"net_saving"}],"card":{"brand":"visa","last4":"4242","exp_month":12,"exp_year":2031}},"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"46fe0a9b-bb14-33f1-f4ac-c49542c24170","seq":45,"version":1798775678222,"amount":900,"created_at":"2027-01-01T03:54:42.822492+00:00","updated_at":"2027-01-01T03:54:42.825932+00:00","expires_at":"2027-01-01T03:55:42.822492+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-45","currency":"EUR","route":"acme","request":{"amount":900,"currency":"EUR","customer_present":false,"checkout":{"save_payment_method":false,"saved_payment_method":"pym_e9c4ce619aaff38dd1a9bbe7081c4396","recurring":"SUBSCRIPTION"}},"trace":null,"progress":{"status":"FAILED","failure":{"code":"DECLINED","provider_code":"43","decline":{"category":"FRAUD","retry":"NEVER","told_to_wait":false}},"settled_at":"2027-01-01T03:54:42.825932Z","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x1ac7f0a3905d4b719707c3b071a83e5b","acknowledged":true,"seen_succeeded":false,"seen_ended":"DECLINED","calls":1,"lands_until":"2027-01-01T03:54:55.322492Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"FAILED","stands":false,"provider":"acme","provider_id":"ch_x1ac7f0a3905d4b719707c3b071a83e5b","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":false,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":"e9c4ce61-9aaf-f38d-d1a9-bbe7081c4396","saved_method":{"tokens":[{"provider":"acme","payment_method":"stolen_card","customer":"cus_4"}],"card":{"brand":"visa","last4":"0002","exp_month":1,"exp_year":2040}},"saves":null,"bars":"stolen_card","reason":null,"metadata":null,"routing":{"rule":"backup-first","reason":"This provider is the first in the rule's order that can take the payment.","rescues_issuer_refused":false},"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"77279894-ff61-f838-ea72-67c289e06159","seq":51,"version":1798775678222,"amount":600,"created_at":"2027-01-01T03:54:44.799203+00:00","updated_at":"2027-01-01T03:54:44.803203+00:00","expires_at":"2027-01-02T02:54:44.799203+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-51","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"parts","provider":"acme","capture":"multiple"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.803203Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x4d6c5f0ff7aa41dc8d5178a38e07eccd","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.299203Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x4d6c5f0ff7aa41dc8d5178a38e07eccd","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"0f773b76-f7ba-99f0-0c45-291021e1e879","takes_rest":false,"charge_provider_id":"ch_x21e4048fc5dd47418d22ec534dce0844","reserved":false,"multiple_captures":true,"capture_reserved":0,"last_captured":0,"leaves_rest":true,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"2c44e52e-1a76-36df-a971-c9ebec705465","seq":52,"version":1798775678222,"amount":400,"created_at":"2027-01-01T03:54:44.80964+00:00","updated_at":"2027-01-01T03:54:44.813569+00:00","expires_at":"2027-01-02T02:54:44.80964+00:00","kind":"CAPTURE","client":"shop","idempotency_key":"key-52","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"parts","provider":"acme","capture":"multiple"},"trace":"00-47c1474c06abf6700bc7c360626dab36-1d3c97b2c6e2f3ea-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.813569Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x0296359bbc8f438c966ca073043061c8","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.309640Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x0296359bbc8f438c966ca073043061c8","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"0f773b76-f7ba-99f0-0c45-291021e1e879","takes_rest":false,"charge_provider_id":"ch_x21e4048fc5dd47418d22ec534dce0844","reserved":false,"multiple_captures":true,"capture_reserved":0,"last_captured":0,"leaves_rest":true,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"0f773b76-f7ba-99f0-0c45-291021e1e879","seq":50,"version":1798775678226,"amount":1999,"created_at":"2027-01-01T03:54:44.7887+00:00","updated_at":"2027-01-01T03:54:44.813569+00:00","expires_at":"2027-01-01T03:55:44.7887+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-50","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"parts","provider":"acme","capture":"multiple"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.791493Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x21e4048fc5dd47418d22ec534dce0844","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.288700Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x21e4048fc5dd47418d22ec534dce0844","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":true,"closers":0,"cancelling":0,"cancelled":0,"captured":1000,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":true,"capture_reserved":1000,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"85d6f411-d923-315f-25ad-54ab69d35028","seq":54,"version":1798775678222,"amount":100,"created_at":"2027-01-01T03:54:44.845019+00:00","updated_at":"2027-01-01T03:54:44.848609+00:00","expires_at":"2027-01-02T02:54:44.845019+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-54","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.848609Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xc4d53be7bb4a4c5dba7f2ee33082407a","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.345019Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xc4d53be7bb4a4c5dba7f2ee33082407a","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","takes_rest":false,"charge_provider_id":"ch_x9789100a103549109f5e828d0ec828a6","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":"Arrived late","metadata":{"of":"parcel_7"},"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"8d9b3e91-4b3d-4c8f-5b63-4964f1086a22","seq":55,"version":1798775678222,"amount":200,"created_at":"2027-01-01T03:54:44.867326+00:00","updated_at":"2027-01-01T03:54:44.872566+00:00","expires_at":"2027-01-02T02:54:44.867326+00:00","kind":"REFUND","client":"shop","idempotency_key":"operator key-55","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.872566Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x022b6385564445a1af2c39885344589e","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.367326Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x022b6385564445a1af2c39885344589e","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","takes_rest":false,"charge_provider_id":"ch_x9789100a103549109f5e828d0ec828a6","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"OPERATOR","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":null,"api_key_name":null,"erased":null},
{"id":"46cfba7d-e295-c104-9cda-585f376b866c","seq":56,"version":1798775678222,"amount":300,"created_at":"2027-01-01T03:54:44.889108+00:00","updated_at":"2027-01-01T03:54:44.891622+00:00","expires_at":"2027-01-01T03:54:44.889108+00:00","kind":"REFUND","client":"shop","idempotency_key":"","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"refunded","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.891622Z","stands":true,"hop":0,"provider_id":"re_refunded","acknowledged":true,"seen_succeeded":true,"calls":0,"attempts":0,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"re_refunded","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"1774bfe0-9bdd-1176-184b-a17322ea1382","takes_rest":false,"charge_provider_id":"ch_x9789100a103549109f5e828d0ec828a6","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"PROVIDER","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":"At the counter","metadata":null,"routing":null,"api_key_id":null,"api_key_name":null,"erased":null},
{"id":"162ae7df-5a28-23a4-5549-65aabd20e7f5","seq":57,"version":1798775678228,"amount":1999,"created_at":"2027-01-01T03:54:44.910438+00:00","updated_at":"2027-01-01T03:54:44.994625+00:00","expires_at":"2027-01-01T03:55:44.910438+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-56","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"disputed","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:44.913679Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x4b434c49d5094981bdaaca4a1a8597ef","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.410438Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x4b434c49d5094981bdaaca4a1a8597ef","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":300,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"f74f203e-4ece-557d-b668-fdee8d676133","seq":58,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:45.034976+00:00","updated_at":"2027-01-01T03:54:45.037815+00:00","expires_at":"2027-01-01T03:55:45.034976+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-57","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"agreed","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:45.037815Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x3084bd91b6f54db9bfda05320b16a60f","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.534976Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x3084bd91b6f54db9bfda05320b16a60f","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"68943f93-fe58-c508-a166-54b622ed1ac5","seq":59,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:45.043887+00:00","updated_at":"2027-01-01T03:54:45.046814+00:00","expires_at":"2027-01-01T03:55:45.043887+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-58","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"resolved","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:45.046814Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xf5642c800ae8450fae7b31d44b357a17","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.543887Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xf5642c800ae8450fae7b31d44b357a17","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","seq":60,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:45.05185+00:00","updated_at":"2027-01-01T03:54:45.054821+00:00","expires_at":"2027-01-01T03:55:45.05185+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-59","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"short","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:45.054821Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_xa2a5131647254e299386fe3a403b40de","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:57.551850Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_xa2a5131647254e299386fe3a403b40de","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"491063b8-26b1-9343-abad-6783ba086fda","seq":61,"version":1798775678223,"amount":1999,"created_at":"2027-01-01T03:54:45.470117+00:00","updated_at":"2027-01-01T03:54:45.812314+00:00","expires_at":"2027-01-01T03:55:45.470117+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-60","currency":"EUR","route":"stripe","request":{"amount":1999,"currency":"EUR","payment_method":"pm_approved_x3dca9a3c15584a9d9d7123c63e2259e5","provider":"stripe"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:45.812314Z","stands":true,"hop":0,"provider_id":"pi_xb85bad23dfa840538f6934d76af5ef92","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"mastercard","last4":"4444","exp_month":8,"exp_year":2034},"multiple_captures":false},"calls":2,"lands_until":"2027-01-01T03:54:58.059268Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"stripe","provider_id":"pi_xb85bad23dfa840538f6934d76af5ef92","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"7155ee03-1103-fffb-39c4-97900c2d27db","seq":62,"version":1798775678225,"amount":1999,"created_at":"2027-01-01T03:54:45.822879+00:00","updated_at":"2027-01-01T03:54:45.992323+00:00","expires_at":"2027-01-01T03:55:45.822879+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-61","currency":"EUR","route":"adyen","request":{"amount":1999,"currency":"EUR","payment_method":"APPROVED_xee6fbcd807064dbd93e4bdbe82d1491b","customer":"cus_x93b1f4cedfc04f2f8b21d3c38f775cf9","provider":"adyen","return_url":"https://shop.example/done"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:45.945450Z","stands":true,"hop":0,"provider_id":"A92D6985FB6F4FEC","acknowledged":true,"seen_succeeded":true,"method":{"card":{"brand":"visa","last4":"1111","exp_month":3,"exp_year":2030}},"calls":1,"lands_until":"2027-01-01T03:54:58.322879Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"adyen","provider_id":"A92D6985FB6F4FEC","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":1999,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"5db878bd-f539-710a-59d7-7b475195268a","seq":63,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:46.018685+00:00","updated_at":"2027-01-01T03:54:46.023517+00:00","expires_at":"2027-01-01T03:55:46.018685+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-62","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"keyed","provider":"acme"},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:46.023517Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x01530b5bca5443bbb9e608740fa0e593","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:58.518685Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x01530b5bca5443bbb9e608740fa0e593","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_c82b1ba929ded0e4","api_key_name":"Web shop","erased":null},
{"id":"a43e812b-de56-c746-b7bc-c4069c482cf1","seq":65,"version":1798775678223,"amount":100,"created_at":"2027-01-01T03:54:46.112886+00:00","updated_at":"2027-01-01T03:54:46.239486+00:00","expires_at":"2027-01-02T02:54:46.112886+00:00","kind":"REFUND","client":"shop","idempotency_key":"key-64","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","provider":"acme","checkout":{"save_payment_method":true}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:46.116319Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x30d128bdd6814292ad2443e543d26d3f","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:58.612886Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x30d128bdd6814292ad2443e543d26d3f","attention":null,"lane":"FOLLOW_UP","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":"1da38136-2433-e4be-7357-1a5f405484fc","takes_rest":false,"charge_provider_id":"ch_x470806cb600a494cb3d09220105d2bfb","reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":{"at":"2027-01-01T03:54:46.239486Z","fingerprint":"2d6dd298ea5d2627e754c76f1aded2467cd3603079a5108b27b8173edada64c5"}},
{"id":"b0cd1018-ec00-0736-c82d-2f35fd9e7328","seq":66,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:46.124079+00:00","updated_at":"2027-01-01T03:54:46.126822+00:00","expires_at":"2027-01-01T03:55:46.124079+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-65","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"spared","provider":"acme","checkout":{"shopper":{"id":"shopper_family","email":"sam@example.com"},"save_payment_method":false}},"trace":null,"progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:46.126822Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x9493a48af1c04586ad1c810c949b496c","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:58.624079Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x9493a48af1c04586ad1c810c949b496c","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"1da38136-2433-e4be-7357-1a5f405484fc","seq":64,"version":1798775678225,"amount":1999,"created_at":"2027-01-01T03:54:46.102516+00:00","updated_at":"2027-01-01T03:54:46.239486+00:00","expires_at":"2027-01-01T03:55:46.102516+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-63","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","provider":"acme","checkout":{"save_payment_method":true}},"trace":"00-4f839a9f15cd4907f3bac3d778aea46e-b7d356ddf8a6f8be-01","progress":{"status":"SUCCEEDED","settled_at":"2027-01-01T03:54:46.105998Z","stands":true,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x470806cb600a494cb3d09220105d2bfb","acknowledged":true,"seen_succeeded":true,"calls":1,"lands_until":"2027-01-01T03:54:58.602516Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0},"status":"SUCCEEDED","stands":true,"provider":"acme","provider_id":"ch_x470806cb600a494cb3d09220105d2bfb","attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":null,"leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":100,"refunded":100,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":{"at":"2027-01-01T03:54:46.239486Z","fingerprint":"3b2e1cf582ac4cd13518c0acccbc97b2082f3f33e91d4a880894382259067141"}},
{"id":"721cd908-4c7e-68be-e886-fc87c34f406d","seq":67,"version":1798775678222,"amount":1999,"created_at":"2027-01-01T03:54:47.339623+00:00","updated_at":"2027-01-01T03:54:47.344557+00:00","expires_at":"2027-01-01T04:54:47.339623+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-66","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"pending_erasure","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","provider_id":"ch_x03db086181c64aac8ed71066128f402e","acknowledged":true,"seen_succeeded":false,"calls":1,"lands_until":"2027-01-01T03:54:59.839623Z","attempts":1,"may_finish_later":false,"reversal_failed":false,"polls":0,"poll_at":"2027-01-01T05:16:52.089557Z"},"status":"PENDING","stands":false,"provider":"acme","provider_id":"ch_x03db086181c64aac8ed71066128f402e","attention":null,"lane":"REPEAT","send_at":null,"recover_at":"2027-01-01T05:16:52.089557+00:00","timer_at":"2027-01-15T03:54:47.339623+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null},
{"id":"23505ca2-ca01-77f2-665e-bf0314018a3b","seq":68,"version":1798775678221,"amount":1999,"created_at":"2027-01-01T03:54:48.805251+00:00","updated_at":"2027-01-01T03:54:48.805251+00:00","expires_at":"2027-01-01T04:54:48.805251+00:00","kind":"CHARGE","client":"shop","idempotency_key":"key-67","currency":"EUR","route":"acme","request":{"amount":1999,"currency":"EUR","payment_method":"in_flight","provider":"acme"},"trace":null,"progress":{"status":"PENDING","stands":false,"hop":0,"api_key_id":"efa71d97cab8860f","acknowledged":false,"seen_succeeded":false,"calls":1,"call":{"number":1,"type":"SUBMIT","started_at":"2027-01-01T03:54:48.805251Z","start_by":"2027-01-01T03:54:54.305251Z","deadline":"2027-01-01T03:54:59.305251Z"},"attempts":1,"send_at":"2027-01-01T03:54:48.805251Z","may_finish_later":false,"reversal_failed":false,"polls":0},"status":"PENDING","stands":false,"provider":"acme","provider_id":null,"attention":null,"lane":"REPEAT","send_at":null,"recover_at":null,"timer_at":"2027-01-01T03:55:02.305251+00:00","leased_until":null,"order_id":null,"shares_order":false,"live":true,"manual_capture":false,"closers":0,"cancelling":0,"cancelled":0,"captured":0,"refund_reserved":0,"refunded":0,"payment_id":null,"takes_rest":false,"charge_provider_id":null,"reserved":false,"multiple_captures":false,"capture_reserved":0,"last_captured":0,"leaves_rest":false,"withdrawal":null,"origin":"CLIENT","disputed":0,"request_format":2,"payment_details":null,"saved_method_id":null,"saved_method":null,"saves":null,"bars":null,"reason":null,"metadata":null,"routing":null,"api_key_id":"key_292467df18717120","api_key_name":null,"erased":null}
]$rows$);
delete from payment_method;
insert into payment_method (id, seq, client, shopper_id, status, card, request_hash, created_at, erased_at) overriding system value
select id, seq, client, shopper_id, status, card, request_hash, created_at, erased_at from json_populate_recordset(null::payment_method, $rows$[
{"id":"9c2e590e-820a-8eec-6d37-a62055d810e6","seq":1,"client":"shop","shopper_id":"shopper_kim","status":"ACTIVE","card":{"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12},"request_hash":null,"created_at":"2027-01-01T03:54:42.737256+00:00","erased_at":null},
{"id":"e9c4ce61-9aaf-f38d-d1a9-bbe7081c4396","seq":2,"client":"shop","shopper_id":"shopper_kim","status":"DISABLED","card":{"brand": "visa", "last4": "0002", "exp_year": 2040, "exp_month": 1},"request_hash":"eca2339307551875a17e8af057f39296496346dad98f72504fddb89262feb37f","created_at":"2027-01-01T03:54:42.814357+00:00","erased_at":null},
{"id":"991c0e48-59bf-e1d6-ff31-e904ba0e2f03","seq":3,"client":"shop","shopper_id":"shopper_kim","status":"DELETED","card":{"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12},"request_hash":null,"created_at":"2027-01-01T03:54:42.853417+00:00","erased_at":null},
{"id":"3466a7ba-2a99-9bf4-38fd-b1dfb1a560e1","seq":4,"client":"shop","shopper_id":"shopper_kim","status":"DELETED","card":{"brand": "visa", "last4": "4242", "exp_year": 2031, "exp_month": 12},"request_hash":null,"created_at":"2027-01-01T03:54:43.741835+00:00","erased_at":null},
{"id":"1da38136-2433-e4be-7357-1a5f405484fc","seq":5,"client":"shop","shopper_id":null,"status":"DELETED","card":null,"request_hash":null,"created_at":"2027-01-01T03:54:46.106786+00:00","erased_at":"2027-01-01T03:54:47.270277+00:00"}
]$rows$);
delete from payment_method_token;
insert into payment_method_token (method_id, provider, seq, client, payment_method, customer, type, network_transaction_id, saved_here, barred, idempotency_key, detach_at, detach_attempts) overriding system value
select method_id, provider, seq, client, payment_method, customer, type, network_transaction_id, saved_here, barred, idempotency_key, detach_at, detach_attempts from json_populate_recordset(null::payment_method_token, $rows$[
{"method_id":"9c2e590e-820a-8eec-6d37-a62055d810e6","provider":"acme","seq":1,"client":"shop","payment_method":"kept_saving","customer":"cus_3","type":null,"network_transaction_id":"net_saving","saved_here":true,"barred":false,"idempotency_key":null,"detach_at":null,"detach_attempts":0},
{"method_id":"9c2e590e-820a-8eec-6d37-a62055d810e6","provider":"paused","seq":2,"client":"shop","payment_method":"spare_card","customer":null,"type":null,"network_transaction_id":null,"saved_here":false,"barred":false,"idempotency_key":"key-42","detach_at":null,"detach_attempts":0},
{"method_id":"e9c4ce61-9aaf-f38d-d1a9-bbe7081c4396","provider":"acme","seq":3,"client":"shop","payment_method":"stolen_card","customer":"cus_4","type":null,"network_transaction_id":null,"saved_here":false,"barred":true,"idempotency_key":null,"detach_at":null,"detach_attempts":0},
{"method_id":"991c0e48-59bf-e1d6-ff31-e904ba0e2f03","provider":"acme","seq":4,"client":"shop","payment_method":"kept_detached","customer":null,"type":null,"network_transaction_id":"net_detached","saved_here":true,"barred":false,"idempotency_key":null,"detach_at":null,"detach_attempts":1},
{"method_id":"3466a7ba-2a99-9bf4-38fd-b1dfb1a560e1","provider":"acme","seq":5,"client":"shop","payment_method":"kept_undetached","customer":null,"type":null,"network_transaction_id":"net_undetached","saved_here":true,"barred":false,"idempotency_key":null,"detach_at":"2027-01-01T03:54:59.721267+00:00","detach_attempts":1}
]$rows$);
delete from payout;
insert into payout (provider, id, currency, paid, rows_net, changed) overriding system value
select provider, id, currency, paid, rows_net, changed from json_populate_recordset(null::payout, $rows$[
{"provider":"acme","id":"payout_1","currency":"EUR","paid":60.79,"rows_net":60.79,"changed":false}
]$rows$);
delete from provider_account;
insert into provider_account (provider, account, seq, recorded_at) overriding system value
select provider, account, seq, recorded_at from json_populate_recordset(null::provider_account, $rows$[
{"provider":"acme","account":"rest@http://127.0.0.1:40271","seq":1,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"adyen","account":"adyen:ShopECOM@http://127.0.0.1:34617/v72","seq":2,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"backup","account":"rest@http://127.0.0.1:41257","seq":3,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"paused","account":"rest@http://127.0.0.1:32943","seq":4,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"stripe","account":"stripe:test@http://127.0.0.1:45233","seq":5,"recorded_at":"2027-01-01T03:54:33.776427+00:00"}
]$rows$);
delete from provider_control;
insert into provider_control (provider, paused, held_until) overriding system value
select provider, paused, held_until from json_populate_recordset(null::provider_control, $rows$[
{"provider":"paused","paused":true,"held_until":null}
]$rows$);
delete from provider_key;
insert into provider_key (provider, key_hash, is_first, charge_seq, recorded_at) overriding system value
select provider, key_hash, is_first, charge_seq, recorded_at from json_populate_recordset(null::provider_key, $rows$[
{"provider":"acme","key_hash":"3dc49c64eaefcc0c","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"backup","key_hash":"efa71d97cab8860f","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"paused","key_hash":"efa71d97cab8860f","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"stripe","key_hash":"5cc5187890dc458e","is_first":true,"charge_seq":0,"recorded_at":"2027-01-01T03:54:33.776427+00:00"},
{"provider":"acme","key_hash":"efa71d97cab8860f","is_first":false,"charge_seq":1,"recorded_at":"2027-01-01T03:54:38.081308+00:00"}
]$rows$);
delete from provider_key_link;
insert into provider_key_link (provider, key_hash, other_hash, payment_id, recorded_at) overriding system value
select provider, key_hash, other_hash, payment_id, recorded_at from json_populate_recordset(null::provider_key_link, $rows$[
{"provider":"acme","key_hash":"efa71d97cab8860f","other_hash":"3dc49c64eaefcc0c","payment_id":"9bcdbf84-f593-f5a1-6243-0902a43bd244","recorded_at":"2027-01-01T03:54:38.723003+00:00"}
]$rows$);
delete from provider_presence;
insert into provider_presence (provider, seen_at) overriding system value
select provider, seen_at from json_populate_recordset(null::provider_presence, $rows$[
{"provider":"acme","seen_at":"2027-01-01T03:54:48.691284+00:00"},
{"provider":"adyen","seen_at":"2027-01-01T03:54:48.691284+00:00"},
{"provider":"backup","seen_at":"2027-01-01T03:54:48.691284+00:00"},
{"provider":"paused","seen_at":"2027-01-01T03:54:48.691284+00:00"},
{"provider":"stripe","seen_at":"2027-01-01T03:54:48.691284+00:00"}
]$rows$);
delete from report;
insert into report (seq, id, provider, name, format, created_at, created_by, reason, phase, touched_at, completed_at, error, rows, rows_done, new_rows, matched, foreign_rows, breaks, totals, covers_from, covers_until, checked_until) overriding system value
select seq, id, provider, name, format, created_at, created_by, reason, phase, touched_at, completed_at, error, rows, rows_done, new_rows, matched, foreign_rows, breaks, totals, covers_from, covers_until, checked_until from json_populate_recordset(null::report, $rows$[
{"seq":1,"id":"7e38a2bd-8929-4d68-aef3-6f44e895f90d","provider":"acme","name":null,"format":"Settlement report (id, date, type, amount, currency, fee)","created_at":"2027-01-01T03:54:45.065412+00:00","created_by":"admin","reason":null,"phase":"DONE","touched_at":"2027-01-01T03:54:45.104355+00:00","completed_at":"2027-01-01T03:54:45.265027+00:00","error":null,"rows":5,"rows_done":5,"new_rows":5,"matched":3,"foreign_rows":1,"breaks":2,"totals":[{"currency":"EUR","net":6079,"fees":120}],"covers_from":"2027-01-01T00:00:00+00:00","covers_until":"2027-01-02T00:00:00+00:00","checked_until":"2027-01-01T00:00:00+00:00"}
]$rows$);
delete from report_chunk;
delete from report_fetch;
insert into report_fetch (provider, kind, name, wanted_at, due_at, failures) overriding system value
select provider, kind, name, wanted_at, due_at, failures from json_populate_recordset(null::report_fetch, $rows$[
{"provider":"stripe","kind":"HOUR","name":"2027-01-01T03:00:00Z","wanted_at":"2027-01-01T04:10:00+00:00","due_at":"2027-01-01T04:10:00+00:00","failures":0}
]$rows$);
delete from report_fetch_lease;
delete from report_row;
insert into report_row (key, payment_id, subject_id, named_id, report_seq, at, amount, line, provisional, provider, client, type, currency, fee, net, net_currency, payout, provider_id, payment_provider_id, reference) overriding system value
select key, payment_id, subject_id, named_id, report_seq, at, amount, line, provisional, provider, client, type, currency, fee, net, net_currency, payout, provider_id, payment_provider_id, reference from json_populate_recordset(null::report_row, $rows$[
{"key":"2d67a47d-38cd-3f35-8e70-958bc6974eb4","payment_id":"f74f203e-4ece-557d-b668-fdee8d676133","subject_id":"f74f203e-4ece-557d-b668-fdee8d676133","named_id":"f74f203e-4ece-557d-b668-fdee8d676133","report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":1999,"line":2,"provisional":false,"provider":"acme","client":"shop","type":"CHARGE","currency":"EUR","fee":0.3,"net":19.69,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_x3084bd91b6f54db9bfda05320b16a60f","payment_provider_id":null,"reference":null},
{"key":"cb39bea3-f505-369d-83d4-a09ff48a33e6","payment_id":null,"subject_id":null,"named_id":null,"report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":500,"line":5,"provisional":false,"provider":"acme","client":null,"type":"CHARGE","currency":"EUR","fee":0.3,"net":4.7,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_foreign","payment_provider_id":null,"reference":null},
{"key":"49cd4e9d-91e8-326f-b7f9-18ab8cb1a0fc","payment_id":null,"subject_id":null,"named_id":null,"report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":null,"line":6,"provisional":false,"provider":"acme","client":null,"type":"PAYOUT","currency":null,"fee":0,"net":-60.79,"net_currency":"EUR","payout":"payout_1","provider_id":null,"payment_provider_id":null,"reference":null},
{"key":"e86dc307-5ad9-36c1-bce9-7942cdf8cc0d","payment_id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","subject_id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","named_id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":1800,"line":4,"provisional":false,"provider":"acme","client":"shop","type":"CHARGE","currency":"EUR","fee":0.3,"net":17.7,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_xa2a5131647254e299386fe3a403b40de","payment_provider_id":null,"reference":null},
{"key":"a1d4b1e4-cf07-36a0-af9d-a2b8a769517c","payment_id":"68943f93-fe58-c508-a166-54b622ed1ac5","subject_id":"68943f93-fe58-c508-a166-54b622ed1ac5","named_id":"68943f93-fe58-c508-a166-54b622ed1ac5","report_seq":1,"at":"2027-01-01T00:00:00+00:00","amount":1900,"line":3,"provisional":false,"provider":"acme","client":"shop","type":"CHARGE","currency":"EUR","fee":0.3,"net":18.7,"net_currency":"EUR","payout":"payout_1","provider_id":"ch_xf5642c800ae8450fae7b31d44b357a17","payment_provider_id":null,"reference":null}
]$rows$);
delete from review;
delete from routing_count;
insert into routing_count (period, provider, currency, customer_present, client, approved, failed, routed) overriding system value
select period, provider, currency, customer_present, client, approved, failed, routed from json_populate_recordset(null::routing_count, $rows$[
{"period":"2027-01-01T03:54:30+00:00","provider":"acme","currency":"EUR","customer_present":true,"client":"shop","approved":3,"failed":1,"routed":0},
{"period":"2027-01-01T03:54:40+00:00","provider":"acme","currency":"EUR","customer_present":false,"client":"other","approved":1,"failed":0,"routed":0},
{"period":"2027-01-01T03:54:40+00:00","provider":"backup","currency":"EUR","customer_present":true,"client":"shop","approved":0,"failed":1,"routed":1},
{"period":"2027-01-01T03:54:40+00:00","provider":"acme","currency":"EUR","customer_present":false,"client":"shop","approved":1,"failed":0,"routed":1},
{"period":"2027-01-01T03:54:40+00:00","provider":"acme","currency":"EUR","customer_present":true,"client":"shop","approved":22,"failed":1,"routed":0},
{"period":"2027-01-01T03:54:40+00:00","provider":"adyen","currency":"EUR","customer_present":true,"client":"shop","approved":1,"failed":0,"routed":0},
{"period":"2027-01-01T03:54:40+00:00","provider":"stripe","currency":"EUR","customer_present":true,"client":"shop","approved":1,"failed":0,"routed":0}
]$rows$);
delete from settlement_break;
insert into settlement_break (seq, id, provider, scope_id, facts, type, message, payment_id, client, subject, report_id, opened_at, state, closed_at, closed_by, reason) overriding system value
select seq, id, provider, scope_id, facts, type, message, payment_id, client, subject, report_id, opened_at, state, closed_at, closed_by, reason from json_populate_recordset(null::settlement_break, $rows$[
{"seq":1,"id":"af6b0dd3-0a19-4af3-b36b-c0135d0c5361","provider":"acme","scope_id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","facts":"AMOUNT pay_2518e4aeb0c78c4bf19ca252f8bf25d9 18.00 EUR 19.99 EUR true","type":"amount","message":"The reports have 18.00 EUR for this charge, but Payonce has 19.99 EUR.","payment_id":"2518e4ae-b0c7-8c4b-f19c-a252f8bf25d9","client":"shop","subject":"pay_2518e4aeb0c78c4bf19ca252f8bf25d9","report_id":"7e38a2bd-8929-4d68-aef3-6f44e895f90d","opened_at":"2027-01-01T03:54:45.265027+00:00","state":"open","closed_at":null,"closed_by":null,"reason":null},
{"seq":2,"id":"b4b15e28-06a5-4e7d-bc57-cb5cb692b7fe","provider":"acme","scope_id":"68943f93-fe58-c508-a166-54b622ed1ac5","facts":"AMOUNT pay_68943f93fe58c508a16654b622ed1ac5 19.00 EUR 19.99 EUR true","type":"amount","message":"The reports have 19.00 EUR for this charge, but Payonce has 19.99 EUR.","payment_id":"68943f93-fe58-c508-a166-54b622ed1ac5","client":"shop","subject":"pay_68943f93fe58c508a16654b622ed1ac5","report_id":"7e38a2bd-8929-4d68-aef3-6f44e895f90d","opened_at":"2027-01-01T03:54:45.265027+00:00","state":"resolved","closed_at":"2027-01-01T03:54:45.458471+00:00","closed_by":"admin","reason":"Agreed by phone"}
]$rows$);
delete from shared_shopper;
insert into shared_shopper (client, id_hash) overriding system value
select client, id_hash from json_populate_recordset(null::shared_shopper, $rows$[
{"client":"shop","id_hash":"09b883c40110d9d8952636987d1262db896557493359c2e32d9c04ea1c753c2c"}
]$rows$);
delete from timeline;
insert into timeline (operation_seq, id, at, entry, webhook_id, webhook_body) overriding system value
select operation_seq, id, at, entry, webhook_id, webhook_body from json_populate_recordset(null::timeline, $rows$[
{"operation_seq":1,"id":1,"at":"2027-01-01T03:54:36.783733+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:36.720049Z","elapsed_ms":53,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":2,"id":2,"at":"2027-01-01T03:54:36.905107+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:36.901155Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:53:21.426107Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":2,"id":3,"at":"2027-01-01T03:54:38.805412+00:00","entry":{"source":"TIMER","provider":"acme","status":"PENDING","note":"The database may have lost what happened after 2027-01-01T03:54:31Z, so this is checked first.","next":{"name":"lookup","at":"2027-01-01T03:54:38.805412Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":2,"id":4,"at":"2027-01-01T03:54:38.818094+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"lookup","started_at":"2027-01-01T03:54:38.814429Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T05:08:40.461971Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":3,"id":5,"at":"2027-01-01T03:54:39.070997+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.066692Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:42:58.475997Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":6,"at":"2027-01-01T03:54:39.095731+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.092820Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":2,"of":3,"at":"2027-01-01T03:54:39.213731Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":5,"id":7,"at":"2027-01-01T03:54:39.2293+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.226167Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":8,"at":"2027-01-01T03:54:39.248557+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":2,"started_at":"2027-01-01T03:54:39.246172Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":3,"of":3,"at":"2027-01-01T03:54:39.434557Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":6,"id":9,"at":"2027-01-01T03:54:39.26383+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.262007Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":7,"id":10,"at":"2027-01-01T03:54:39.404232+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.402043Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":8,"id":11,"at":"2027-01-01T03:54:39.4307+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:39.426778Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:26:07.219700Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":12,"at":"2027-01-01T03:54:39.455238+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":3,"started_at":"2027-01-01T03:54:39.452126Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T03:54:39.455238Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":13,"at":"2027-01-01T03:54:39.463638+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T03:54:39.459674Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":2,"of":4,"at":"2027-01-01T03:54:39.591638Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":9,"id":14,"at":"2027-01-01T03:54:39.468109+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.462792Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":10,"id":15,"at":"2027-01-01T03:54:39.485286+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:39.481123Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"refund","attempt":2,"of":3,"at":"2027-01-01T03:54:39.566286Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":11,"id":16,"at":"2027-01-01T03:54:39.60222+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.600244Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":12,"id":17,"at":"2027-01-01T03:54:39.620095+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:39.616448Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":13,"id":18,"at":"2027-01-01T03:54:39.632681+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.630823Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":14,"id":19,"at":"2027-01-01T03:54:39.649111+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:39.644204Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":10,"id":20,"at":"2027-01-01T03:54:39.676394+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"refund","attempt":2,"started_at":"2027-01-01T03:54:39.671131Z","elapsed_ms":4,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"refund","attempt":3,"of":3,"at":"2027-01-01T03:54:39.822394Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":21,"at":"2027-01-01T03:54:39.678154+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":2,"started_at":"2027-01-01T03:54:39.668110Z","elapsed_ms":8,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":3,"of":4,"at":"2027-01-01T03:54:39.816154Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":15,"id":22,"at":"2027-01-01T03:54:39.679171+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.675778Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":16,"id":23,"at":"2027-01-01T03:54:39.715562+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T03:54:39.712112Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:59:05.320562Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":17,"id":24,"at":"2027-01-01T03:54:39.839618+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.836286Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":55,"id":81,"at":"2027-01-01T03:54:44.867326+00:00","entry":{"source":"OPERATOR","provider":"acme","status":"PENDING","actor":"support","action":"refund","note":"Arrived broken"},"webhook_id":null,"webhook_body":null},
{"operation_seq":18,"id":25,"at":"2027-01-01T03:54:39.863914+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T03:54:39.860266Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"capture","attempt":2,"of":3,"at":"2027-01-01T03:54:40.011914Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":10,"id":26,"at":"2027-01-01T03:54:39.87763+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"refund","attempt":3,"started_at":"2027-01-01T03:54:39.875688Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T05:22:31.399286Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":27,"at":"2027-01-01T03:54:39.881576+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":3,"started_at":"2027-01-01T03:54:39.878284Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":4,"of":4,"at":"2027-01-01T03:54:40.332576Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":19,"id":28,"at":"2027-01-01T03:54:39.99028+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:39.987345Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":18,"id":30,"at":"2027-01-01T03:54:40.092702+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"capture","attempt":2,"started_at":"2027-01-01T03:54:40.089021Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"capture","attempt":3,"of":3,"at":"2027-01-01T03:54:40.289702Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":21,"id":31,"at":"2027-01-01T03:54:40.132693+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.128435Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":22,"id":32,"at":"2027-01-01T03:54:40.145689+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T03:54:40.143346Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":23,"id":33,"at":"2027-01-01T03:54:40.168835+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.162837Z","elapsed_ms":5,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":24,"id":34,"at":"2027-01-01T03:54:40.191565+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T03:54:40.188248Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T05:20:41.728565Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":25,"id":35,"at":"2027-01-01T03:54:40.207913+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.203394Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":26,"id":36,"at":"2027-01-01T03:54:40.238397+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T03:54:40.229705Z","elapsed_ms":5,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"cancellation","attempt":2,"of":3,"at":"2027-01-01T03:54:40.300397Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":27,"id":37,"at":"2027-01-01T03:54:40.352354+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.349709Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":28,"id":38,"at":"2027-01-01T03:54:40.366902+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T03:54:40.363600Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":26,"id":40,"at":"2027-01-01T03:54:40.403179+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"cancellation","attempt":2,"started_at":"2027-01-01T03:54:40.399509Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"cancellation","attempt":3,"of":3,"at":"2027-01-01T03:54:40.539179Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":18,"id":41,"at":"2027-01-01T03:54:40.407387+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"capture","attempt":3,"started_at":"2027-01-01T03:54:40.400115Z","elapsed_ms":6,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T05:09:01.110914Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":30,"id":43,"at":"2027-01-01T03:54:40.420322+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"cancellation","attempt":1,"started_at":"2027-01-01T03:54:40.416630Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false,"cause":"no"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":31,"id":44,"at":"2027-01-01T03:54:40.458372+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.456326Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":33,"id":45,"at":"2027-01-01T03:54:40.485495+00:00","entry":{"source":"CALL","provider":"backup","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.480509Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false,"cause":"91"},"provider_status":"DECLINED","next":{"name":"lookup","at":"2027-01-01T04:28:40.154495Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":33,"id":46,"at":"2027-01-01T03:54:40.485495+00:00","entry":{"source":"TIMER","provider":"acme","status":"PENDING","note":"Moved on from backup, which had declined it.","next":{"name":"charge","attempt":1,"of":3,"at":"2027-01-01T03:54:40.485495Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":33,"id":47,"at":"2027-01-01T03:54:40.498114+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.495562Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":35,"id":48,"at":"2027-01-01T03:54:40.510438+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.508299Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:24:40.510438Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":36,"id":49,"at":"2027-01-01T03:54:40.537263+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.532666Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:24:40.537263Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":36,"id":50,"at":"2027-01-01T03:54:40.599612+00:00","entry":{"source":"TIMER","provider":"acme","status":"UNKNOWN","note":"It was cancelled while it was open.","next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T03:54:40.599612Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":36,"id":51,"at":"2027-01-01T03:54:40.613222+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T03:54:40.606724Z","elapsed_ms":6,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"REVERTED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":37,"id":53,"at":"2027-01-01T03:54:40.702107+00:00","entry":{"source":"TIMER","provider":"acme","status":"SUCCEEDED","note":"Its payment has failed."},"webhook_id":null,"webhook_body":null},
{"operation_seq":20,"id":29,"at":"2027-01-01T03:54:40.009486+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T03:54:40.005370Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":29,"id":39,"at":"2027-01-01T03:54:40.393033+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.388118Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":4,"id":42,"at":"2027-01-01T03:54:40.408535+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":4,"started_at":"2027-01-01T03:54:40.402123Z","elapsed_ms":6,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T04:37:34.756731Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":26,"id":52,"at":"2027-01-01T03:54:40.615864+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"cancellation","attempt":3,"started_at":"2027-01-01T03:54:40.609455Z","elapsed_ms":5,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T04:38:27.138397Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":44,"id":71,"at":"2027-01-01T03:54:42.793626+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:42.791907Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":53,"id":79,"at":"2027-01-01T03:54:44.834016+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:44.827628Z","elapsed_ms":6,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":57,"id":85,"at":"2027-01-01T03:54:44.94239+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","note":"The provider reports the dispute dp_1 (3.00 EUR) as open."},"webhook_id":"acme msg_430a5ed5-c07f-47ef-9e2f-7ecb77ef4356","webhook_body":"{\"type\":\"dispute.updated\",\"data\":{\"id\":\"dp_1\",\"charge\":\"po_162ae7df5a2823a4554965aabd20e7f5822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"version\":1,\"status\":\"open\",\"reason\":\"Not my order\"}}"},
{"operation_seq":3,"id":89,"at":"2027-01-01T03:54:45.026775+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"PENDING","note":"It could not be taken at its word, so the provider is asked.","next":{"name":"lookup","at":"2027-01-01T03:54:45.026775Z"}},"webhook_id":"acme SUCCEEDED refund re_charge_PENDING (3.00 EUR)","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_charge_PENDING\",\"charge\":\"po_0995fe1a9134aec7c77aa1c4ecb487d1822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}"},
{"operation_seq":38,"id":54,"at":"2027-01-01T03:54:40.718101+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:40.715630Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:24:40.718101Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":55,"at":"2027-01-01T03:54:40.804555+00:00","entry":{"source":"TIMER","provider":"acme","status":"UNKNOWN","note":"It was cancelled while it was open.","next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T03:54:40.804555Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":56,"at":"2027-01-01T03:54:40.808862+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T03:54:40.806493Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":2,"of":4,"at":"2027-01-01T03:54:40.945862Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":57,"at":"2027-01-01T03:54:41.026854+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":2,"started_at":"2027-01-01T03:54:41.024752Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":3,"of":4,"at":"2027-01-01T03:54:41.203854Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":58,"at":"2027-01-01T03:54:41.234448+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":3,"started_at":"2027-01-01T03:54:41.230966Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":4,"of":4,"at":"2027-01-01T03:54:41.787448Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":38,"id":59,"at":"2027-01-01T03:54:41.852859+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"revert","attempt":4,"started_at":"2027-01-01T03:54:41.848533Z","elapsed_ms":3,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"lookup","at":"2027-01-01T04:24:40.718101Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":60,"at":"2027-01-01T03:54:41.873468+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:41.866844Z","elapsed_ms":5,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":2,"of":3,"at":"2027-01-01T03:54:42.017468Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":61,"at":"2027-01-01T03:54:42.056099+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":2,"started_at":"2027-01-01T03:54:42.053826Z","elapsed_ms":1,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"charge","attempt":3,"of":3,"at":"2027-01-01T03:54:42.217099Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":62,"at":"2027-01-01T03:54:42.254807+00:00","entry":{"source":"CALL","provider":"acme","status":"UNKNOWN","call":{"name":"charge","attempt":3,"started_at":"2027-01-01T03:54:42.251990Z","elapsed_ms":2,"outcome":"ambiguous","http_status":500,"timed_out":false,"cause":"HTTP 500"},"next":{"name":"revert","attempt":1,"of":4,"at":"2027-01-01T03:54:42.254807Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":63,"at":"2027-01-01T03:54:42.259777+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"revert","attempt":1,"started_at":"2027-01-01T03:54:42.256702Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"REVERTED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":64,"at":"2027-01-01T03:54:42.271505+00:00","entry":{"source":"OPERATOR","provider":"acme","status":"FAILED","actor":"admin","action":"reconcile","note":"The customer called.","next":{"name":"lookup","at":"2027-01-01T03:54:42.271505Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":41,"id":65,"at":"2027-01-01T03:54:42.291566+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:42.289729Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":42,"id":66,"at":"2027-01-01T03:54:42.302876+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:42.300533Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":40,"id":67,"at":"2027-01-01T03:54:42.357413+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"lookup","started_at":"2027-01-01T03:54:42.355599Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"REVERTED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":42,"id":68,"at":"2027-01-01T03:54:42.313756+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","provider_status":"DECLINED","next":{"name":"lookup","at":"2027-01-01T03:54:42.313756Z"}},"webhook_id":"acme msg_382e6753-0c53-4d9b-880e-86a8527d9a2c","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"kind\":\"refunds\",\"token\":\"contradicted\",\"reference\":\"po_952be569a0ed27dc90b4cefc8323c73b822b33ad\",\"id\":\"ch_xa051c6e4aa5e41c29678aa7bd6c1e0af\",\"status\":\"declined\",\"decline_code\":null,\"amount\":1999,\"currency\":\"EUR\"}}"},
{"operation_seq":42,"id":69,"at":"2027-01-01T03:54:42.460313+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"lookup","started_at":"2027-01-01T03:54:42.457927Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"DECLINED","next":{"name":"lookup","at":"2027-01-01T06:27:56.500313Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":43,"id":70,"at":"2027-01-01T03:54:42.734303+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:42.730194Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":45,"id":72,"at":"2027-01-01T03:54:42.825932+00:00","entry":{"source":"CALL","provider":"acme","status":"FAILED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:42.824216Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false,"cause":"43"},"provider_status":"DECLINED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":46,"id":73,"at":"2027-01-01T03:54:42.852733+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:42.851126Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":47,"id":74,"at":"2027-01-01T03:54:43.741016+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:43.737490Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":49,"id":75,"at":"2027-01-01T03:54:44.781043+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:44.775532Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:24:44.781043Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":50,"id":76,"at":"2027-01-01T03:54:44.791493+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:44.789943Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":51,"id":77,"at":"2027-01-01T03:54:44.803203+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T03:54:44.801735Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":52,"id":78,"at":"2027-01-01T03:54:44.813569+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"capture","attempt":1,"started_at":"2027-01-01T03:54:44.812096Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":54,"id":80,"at":"2027-01-01T03:54:44.848609+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:44.846854Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":55,"id":82,"at":"2027-01-01T03:54:44.872566+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:44.870705Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":56,"id":83,"at":"2027-01-01T03:54:44.891622+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","provider_status":"SUCCEEDED"},"webhook_id":"acme SUCCEEDED refund re_refunded (3.00 EUR)","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_refunded\",\"charge\":\"po_1774bfe09bdd1176184ba17322ea1382822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}"},
{"operation_seq":57,"id":84,"at":"2027-01-01T03:54:44.913679+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:44.911993Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":57,"id":86,"at":"2027-01-01T03:54:44.973315+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","note":"The provider reports the dispute dp_1 (3.00 EUR) as won."},"webhook_id":"acme msg_af06e3b3-ccdc-46bc-a5d7-84dbd8706df2","webhook_body":"{\"type\":\"dispute.updated\",\"data\":{\"id\":\"dp_1\",\"charge\":\"po_162ae7df5a2823a4554965aabd20e7f5822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"version\":2,\"status\":\"won\",\"reason\":\"Not my order\"}}"},
{"operation_seq":57,"id":87,"at":"2027-01-01T03:54:44.994625+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"SUCCEEDED","note":"The provider reports the dispute dp_2 (3.00 EUR) as open."},"webhook_id":"acme msg_26341d42-ab11-462b-95c4-314841ef2299","webhook_body":"{\"type\":\"dispute.updated\",\"data\":{\"id\":\"dp_2\",\"charge\":\"po_162ae7df5a2823a4554965aabd20e7f5822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"version\":1,\"status\":\"open\",\"reason\":\"Not my order\",\"respond_by\":\"2099-01-14T23:59:59Z\"}}"},
{"operation_seq":3,"id":88,"at":"2027-01-01T03:54:45.012434+00:00","entry":{"source":"WEBHOOK","provider":"acme","status":"PENDING","note":"The provider reports the refund re_charge_PENDING (3.00 EUR). It is kept until more is known.","next":{"name":"lookup","at":"2027-01-01T04:42:58.475997Z"}},"webhook_id":"kept acme SUCCEEDED refund re_charge_PENDING (3.00 EUR)","webhook_body":"{\"type\":\"operation.updated\",\"data\":{\"id\":\"re_charge_PENDING\",\"charge\":\"po_0995fe1a9134aec7c77aa1c4ecb487d1822b33ad\",\"amount\":300,\"currency\":\"EUR\",\"kind\":\"refund\",\"status\":\"succeeded\",\"reason\":\"At the counter\"}}"},
{"operation_seq":58,"id":90,"at":"2027-01-01T03:54:45.037815+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:45.036322Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":59,"id":91,"at":"2027-01-01T03:54:45.046814+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:45.045225Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":60,"id":92,"at":"2027-01-01T03:54:45.054821+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:45.053371Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":3,"id":93,"at":"2027-01-01T03:54:45.128572+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"lookup","started_at":"2027-01-01T03:54:45.123957Z","elapsed_ms":4,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T04:52:41.030572Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":61,"id":94,"at":"2027-01-01T03:54:45.559268+00:00","entry":{"source":"CALL","provider":"stripe","status":"PENDING","call":{"name":"prepare","attempt":1,"started_at":"2027-01-01T03:54:45.550624Z","elapsed_ms":7,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"NOT_STARTED","next":{"name":"charge","attempt":1,"of":3,"at":"2027-01-01T03:54:45.559268Z"}},"webhook_id":null,"webhook_body":null},
{"operation_seq":61,"id":95,"at":"2027-01-01T03:54:45.812314+00:00","entry":{"source":"CALL","provider":"stripe","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:45.583993Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":62,"id":96,"at":"2027-01-01T03:54:45.94545+00:00","entry":{"source":"CALL","provider":"adyen","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:45.883022Z","elapsed_ms":5,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":62,"id":97,"at":"2027-01-01T03:54:45.972836+00:00","entry":{"source":"WEBHOOK","provider":"adyen","status":"SUCCEEDED","provider_status":"SUCCEEDED"},"webhook_id":"adyen AUTHORISATION:A92D6985FB6F4FEC:true:1999","webhook_body":"{\"live\":\"false\",\"notificationItems\":[{\"NotificationRequestItem\":{\"eventCode\":\"AUTHORISATION\",\"success\":\"true\",\"pspReference\":\"A92D6985FB6F4FEC\",\"merchantAccountCode\":\"ShopECOM\",\"merchantReference\":\"po_7155ee031103fffb39c497900c2d27dbee46e2d1\",\"eventDate\":\"2030-01-01T01:00:00+01:00\",\"reason\":\"\",\"amount\":{\"value\":1999,\"currency\":\"EUR\"},\"paymentMethod\":\"visa\",\"additionalData\":{\"cardSummary\":\"1111\",\"expiryDate\":\"[redacted]\",\"paymentMethod\":\"[redacted]\",\"networkTxReference\":\"[redacted]\",\"hmacSignature\":\"[redacted]\"}}}]}"},
{"operation_seq":62,"id":98,"at":"2027-01-01T03:54:45.992323+00:00","entry":{"source":"WEBHOOK","provider":"adyen","status":"SUCCEEDED","note":"Adyen reports a dispute: CHARGEBACK 30B8424E7C24433D, 19.99 EUR."},"webhook_id":"adyen CHARGEBACK:30B8424E7C24433D:true:1999","webhook_body":"{\"live\":\"false\",\"notificationItems\":[{\"NotificationRequestItem\":{\"eventCode\":\"CHARGEBACK\",\"success\":\"true\",\"pspReference\":\"30B8424E7C24433D\",\"originalReference\":\"A92D6985FB6F4FEC\",\"merchantAccountCode\":\"ShopECOM\",\"merchantReference\":\"po_7155ee031103fffb39c497900c2d27dbee46e2d1\",\"eventDate\":\"2030-01-01T01:00:00+01:00\",\"reason\":\"\",\"amount\":{\"value\":1999,\"currency\":\"EUR\"},\"additionalData\":{\"hmacSignature\":\"[redacted]\"}}}]}"},
{"operation_seq":63,"id":99,"at":"2027-01-01T03:54:46.023517+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:46.020200Z","elapsed_ms":3,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":64,"id":100,"at":"2027-01-01T03:54:46.105998+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:46.104210Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":65,"id":101,"at":"2027-01-01T03:54:46.116319+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"refund","attempt":1,"started_at":"2027-01-01T03:54:46.114709Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":66,"id":102,"at":"2027-01-01T03:54:46.126822+00:00","entry":{"source":"CALL","provider":"acme","status":"SUCCEEDED","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:46.125424Z","elapsed_ms":1,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"SUCCEEDED"},"webhook_id":null,"webhook_body":null},
{"operation_seq":67,"id":103,"at":"2027-01-01T03:54:47.344557+00:00","entry":{"source":"CALL","provider":"acme","status":"PENDING","call":{"name":"charge","attempt":1,"started_at":"2027-01-01T03:54:47.341808Z","elapsed_ms":2,"outcome":"answered","http_status":200,"timed_out":false},"provider_status":"PENDING","next":{"name":"lookup","at":"2027-01-01T05:16:52.089557Z"}},"webhook_id":null,"webhook_body":null}
]$rows$);
delete from unknown_reference;
insert into unknown_reference (reference, seq, operation_id, provider, kind, first_seen_at, last_seen_at, status, ever_succeeded, amount, currency, provider_id, code, captured, details, webhook_ids, replay, charge_id, charge_provider_id, payment_id, client, taken_up, state, closed_at, closed_by, reason) overriding system value
select reference, seq, operation_id, provider, kind, first_seen_at, last_seen_at, status, ever_succeeded, amount, currency, provider_id, code, captured, details, webhook_ids, replay, charge_id, charge_provider_id, payment_id, client, taken_up, state, closed_at, closed_by, reason from json_populate_recordset(null::unknown_reference, $rows$[
{"reference":"po_1727d1890be7f1233b46eeba83c9d2d7822b33ad","seq":1,"operation_id":"1727d189-0be7-f123-3b46-eeba83c9d2d7","provider":"acme","kind":"CHARGE","first_seen_at":"2027-01-01T03:54:46.063046+00:00","last_seen_at":"2027-01-01T03:54:46.063046+00:00","status":"SUCCEEDED","ever_succeeded":true,"amount":1999,"currency":"EUR","provider_id":"ch_foreign","code":null,"captured":false,"details":[{"method": {"saved": {"payment_method": "kept_foreign"}}}],"webhook_ids":["acme msg_6c92cbc7-6a47-47fd-8724-61a15b180210"],"replay":true,"charge_id":null,"charge_provider_id":null,"payment_id":null,"client":null,"taken_up":false,"state":"dismissed","closed_at":"2027-01-01T03:54:46.081319+00:00","closed_by":"admin","reason":"From staging","reserves":false},
{"reference":"po_f8cc33ffded049f9e07c8a5c03c79b31822b33ad","seq":2,"operation_id":"f8cc33ff-ded0-49f9-e07c-8a5c03c79b31","provider":"acme","kind":"CHARGE","first_seen_at":"2027-01-01T03:54:46.091997+00:00","last_seen_at":"2027-01-01T03:54:46.091997+00:00","status":"SUCCEEDED","ever_succeeded":true,"amount":1999,"currency":"EUR","provider_id":"ch_lost","code":null,"captured":false,"details":[{"method": {"saved": {"payment_method": "kept_lost"}}}],"webhook_ids":["acme msg_5b979076-7df5-4ab0-9ca9-bfc612161f7e"],"replay":true,"charge_id":null,"charge_provider_id":null,"payment_id":null,"client":null,"taken_up":false,"state":"open","closed_at":null,"closed_by":null,"reason":null,"reserves":false}
]$rows$);
select setval('dispute_seq_seq', 3);
select setval('early_news_seq_seq', 1);
select setval('erasure_seq_seq', 2);
select setval('erasure_task_id_seq', 4);
select setval('event_position', 1798775678221976);
select setval('event_seq_seq', 66);
select setval('intervention_id_seq', 11);
select setval('operation_seq_seq', 68);
select setval('payment_method_seq_seq', 5);
select setval('payment_method_token_seq_seq', 6);
select setval('provider_account_seq_seq', 5);
select setval('report_seq_seq', 1);
select setval('review_id_seq', 16);
select setval('settlement_break_seq_seq', 2);
select setval('timeline_id_seq', 103);
select setval('unknown_reference_seq_seq', 2);
update history set server_started = pg_postmaster_start_time(), file = pg_relation_filepath('history'),
    origin = history_origin(), timeline = history_timeline(); -- as if it had always been on this server
update history set written_by = xmin;
