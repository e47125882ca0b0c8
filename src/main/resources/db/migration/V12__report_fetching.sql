-- Fetching reports from providers.

-- What is to be fetched from a provider, or has been: an hour of its movements, those of a payout, or a report file.
create table report_fetch (
    provider  text not null,
    kind      text not null check (kind in ('HOUR', 'PAYOUT', 'FILE')),
    name      text collate "C" not null, -- the hour's start in ISO 8601, the payout's id, or the file's name
    wanted_at timestamptz not null,      -- when it was first due
    due_at    timestamptz,               -- null once it is over
    failures  int not null default 0,
    primary key (provider, kind, name)
);
create index report_fetch_due on report_fetch (provider, due_at) where due_at is not null;

-- One instance at a time fetches from a provider. With no holder, it is a pause after a failure.
create table report_fetch_lease (
    provider text primary key,
    holder   uuid,
    until    timestamptz not null
);
