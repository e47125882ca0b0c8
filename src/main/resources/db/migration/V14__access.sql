-- Keys that an operator made have a name. Those from the settings have none. No row is ever deleted.
alter table client_key
    add name       text,
    add last4      text,
    add created_at timestamptz not null default now(),
    add created_by text,
    add revoked_at timestamptz,
    add revoked_by text;

-- The key that asked for the operation. A key's name never changes.
alter table operation
    add api_key_id   text,
    add api_key_name text;
