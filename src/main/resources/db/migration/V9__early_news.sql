-- Rule 17: news of an operation made at the provider that cannot be judged yet, as when its payment is still open.
create table early_news (
    payment_id uuid             not null,
    webhook_id text collate "C" not null,
    seq        bigint generated always as identity,
    client     text collate "C" not null,
    provider   text collate "C" not null,
    news       json             not null,
    body       text             not null,
    kept_at    timestamptz      not null default now(),
    due_at     timestamptz      not null default now(),
    primary key (payment_id, webhook_id)
);
