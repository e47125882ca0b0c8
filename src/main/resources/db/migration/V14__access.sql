-- Clients' names and API keys, and the console's sessions.

-- Every name that a client has had in the settings. Its rows and ids keep the first one.
create table client_name (
    name   text collate "C" primary key,
    client text collate "C" not null
);

-- The clients that already have payments, found by hopping through the listing index.
insert into client_name (name, client)
with recursive known as (
    (select client from operation where kind = 'CHARGE' order by client limit 1)
    union all
    select following.client from known, lateral (
        select client from operation where kind = 'CHARGE' and client > known.client order by client limit 1) following)
select client, client from known;

-- Every API key that a client has had. Those that an operator made have a name, and those from the settings have none.
-- No row is ever deleted.
create table client_key (
    key_hash   text collate "C" primary key, -- salted
    client     text collate "C" not null,
    name       text,
    last4      text,
    created_at timestamptz      not null default now(),
    created_by text,
    revoked_at timestamptz,
    revoked_by text,
    put_back   boolean          not null default false -- after a restore, when its name may have been given out again
);
create unique index client_key_name on client_key (client, lower(name)) where revoked_at is null and not put_back;

-- The key that asked for the operation. A key's name never changes.
alter table operation
    add api_key_id   text,
    add api_key_name text;

-- The console's sessions, as Spring Session keeps them, but for the id: only its hash is stored.
create table console_session (
    primary_id            text collate "C" primary key,
    id_hash               bytea   not null unique,
    creation_time         bigint  not null, -- in milliseconds
    last_access_time      bigint  not null,
    max_inactive_interval integer not null, -- in seconds
    expiry_time           bigint  not null,
    principal_name        text
);

create table console_session_attributes (
    session_primary_id text collate "C" not null references console_session on delete cascade,
    attribute_name     text collate "C" not null,
    attribute_bytes    bytea            not null,
    primary key (session_primary_id, attribute_name)
);
