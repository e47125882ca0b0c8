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

-- A routed payment in doubt may yet go to another provider, so it too must learn that its method is disabled.
drop index operation_open_method;
create index operation_open_method on operation (saved_method_id)
    where saved_method_id is not null and status in ('PENDING', 'UNKNOWN');

create or replace function disable_methods() returns trigger language plpgsql as $$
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
