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
