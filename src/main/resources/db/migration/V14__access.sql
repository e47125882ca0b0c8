-- Keys that an operator made have a name. Those from the settings have none. No row is ever deleted.
alter table client_key
    add name       text,
    add last4      text,
    add created_at timestamptz not null default now(),
    add created_by text,
    add revoked_at timestamptz,
    add revoked_by text,
    add put_back   boolean     not null default false; -- after a restore, when its name may have been given out again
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
