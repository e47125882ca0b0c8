-- Delivery has a queue for each client and type of event, and another for that type's retries.
drop index event_due;
create index event_due on event (client, type, (last_error is not null), deliver_at) where deliver_at is not null;
