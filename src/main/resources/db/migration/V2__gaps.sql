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
