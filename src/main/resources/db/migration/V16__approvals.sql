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
