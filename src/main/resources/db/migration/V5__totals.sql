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
