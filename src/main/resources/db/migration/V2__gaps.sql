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

-- As before, but no position is given out, and no feed is read, on a history that has not been reviewed.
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
