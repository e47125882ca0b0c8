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
