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
