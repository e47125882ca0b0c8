-- An attempt that its payment has moved on from is a row of the kind ATTEMPT. It is a failed charge, which is watched like
-- any other, but counts for nothing in its payment's totals.
alter table operation
    drop constraint operation_amount_check,
    add constraint operation_amount_check
        check (amount > 0 or (amount = 0 and (kind in ('CHARGE', 'ATTEMPT') or withdrawal is not null))) not valid,
    add column routing json; -- why Payonce chose this route; null if it had no choice to make

create or replace trigger tally after insert or update of status, stands, reserved on operation for each row
    when (new.payment_id is not null and new.withdrawal is null and new.kind <> 'ATTEMPT') execute function tally();

create or replace trigger adopt after insert on operation for each row
    when (new.payment_id is not null and new.withdrawal is null and new.kind <> 'ATTEMPT') execute function adopt();
