-- Rule 12: a provider's name means one account.

-- Every account that a provider's name has stood for. All but the first were declared the same as the one before.
create table provider_account (
    provider    text collate "C" not null,
    account     text             not null, -- as same-account-as takes it
    seq         bigint generated always as identity,
    recorded_at timestamptz      not null default now(),
    primary key (provider, account)
);

-- Every key that a provider has been called with.
create table provider_key (
    provider    text collate "C" not null,
    key_hash    text collate "C" not null, -- salted and shortened; also the key's id in operations
    is_first    boolean          not null, -- operations that name no key were sent with this one
    charge_seq  bigint           not null, -- the provider's newest charge that had succeeded when the key appeared
    recorded_at timestamptz      not null default now(),
    primary key (provider, key_hash)
);
create unique index provider_key_first on provider_key (provider) where is_first;

-- A charge that was made with one key was found with the other, so both open one account.
create table provider_key_link (
    provider    text collate "C" not null,
    key_hash    text collate "C" not null,
    other_hash  text collate "C" not null,
    payment_id  uuid             not null,
    recorded_at timestamptz      not null default now(),
    primary key (provider, key_hash, other_hash)
);
