-- The operation is final and not in effect, but the provider is trying it again by itself. Until that has ended, its
-- amount stays reserved and its order taken.
alter table operation add column reserved boolean not null default false;

-- Adds a refund, capture or cancellation to its payment's totals. The update locks the payment's row, so racing
-- requests take turns, and a new one that goes past a limit is refused. A change to an existing one never is: it
-- records what the provider did.
create or replace function tally() returns trigger language plpgsql as $$
declare
    reserves integer := (new.stands or new.reserved or new.status in ('PENDING', 'UNKNOWN'))::integer;
    stood    integer := new.stands::integer;
    payment  operation;
    taken    bigint;
begin
    if tg_op = 'UPDATE' then
        reserves := reserves - (old.stands or old.reserved or old.status in ('PENDING', 'UNKNOWN'))::integer;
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
        refunded        = refunded + stood * (new.kind = 'REFUND')::integer * new.amount,
        -- News that was put down to a refund or cancellation is judged again whenever one of them changes.
        timer_at        = case when progress ->> 'excused_at' is null then timer_at else least(timer_at, new.updated_at) end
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

create or replace trigger tally after insert or update of status, stands, reserved on operation for each row
    when (new.payment_id is not null) execute function tally();

-- A paid order is freed by a cancellation, a full refund or a contradiction that the provider will not put right. If
-- that is undone, the payment takes its order back, unless another has taken its place by then.
create or replace function hold_order() returns trigger language plpgsql as $$
declare
    taken bigint  := case when new.manual_capture then new.captured else new.amount end;
    lives boolean := (new.stands or new.reserved) and new.cancelled = 0 and (taken = 0 or new.refunded < taken);
begin
    if lives <> new.live and not (lives and not new.shares_order and exists (
            select from operation where order_id = new.order_id and client = new.client and live and not shares_order)) then
        update operation set live = lives where id = new.id;
    end if;
    return null;
end $$;

create or replace trigger hold_order after update of stands, reserved, cancelled, captured, refunded on operation for each row
    when (old.status = 'SUCCEEDED' and old.order_id is not null) execute function hold_order();
