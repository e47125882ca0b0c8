-- The sandbox provider's books. They share the embedded database with Payonce, and nothing else.
CREATE SCHEMA IF NOT EXISTS sandbox;

CREATE TABLE IF NOT EXISTS sandbox.entry (
    reference    text PRIMARY KEY,
    id           text NOT NULL UNIQUE DEFAULT 'sbx_' || replace(gen_random_uuid()::text, '-', ''),
    account      text NOT NULL,
    kind         text NOT NULL,
    charge       text NOT NULL REFERENCES sandbox.entry, -- for a charge, itself
    status       text NOT NULL,
    decline_code text,
    -- A fence, left by a revert that came before its charge, has no token, amount or currency.
    token        text,
    amount       bigint,
    currency     text,
    capture      boolean NOT NULL DEFAULT false,
    description  text,
    return_url   text,
    requests     int NOT NULL DEFAULT 0,
    reverts      int NOT NULL DEFAULT 0,
    changes_at   timestamptz, -- when its scenario moves it on
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp()
);
-- Apart from the rest, so that a folder of version 0.1.0 gets them too.
ALTER TABLE sandbox.entry
    ADD COLUMN IF NOT EXISTS leaves_rest boolean NOT NULL DEFAULT false,
    ADD COLUMN IF NOT EXISTS saves       boolean NOT NULL DEFAULT false,
    ADD COLUMN IF NOT EXISTS detached    boolean NOT NULL DEFAULT false,
    ADD COLUMN IF NOT EXISTS renews      text;
CREATE INDEX IF NOT EXISTS entry_charge ON sandbox.entry (charge);
CREATE INDEX IF NOT EXISTS entry_changes ON sandbox.entry (changes_at) WHERE changes_at IS NOT NULL;

-- Webhooks that have not been acknowledged yet.
CREATE TABLE IF NOT EXISTS sandbox.webhook (
    id        text PRIMARY KEY DEFAULT 'msg_' || replace(gen_random_uuid()::text, '-', ''),
    reference text NOT NULL REFERENCES sandbox.entry,
    due_at    timestamptz NOT NULL DEFAULT now()
);

-- The rows of its settlement reports. A row that has been reported never changes: a later one takes it back.
CREATE TABLE IF NOT EXISTS sandbox.statement (
    id          bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    account     text NOT NULL,
    at          timestamptz NOT NULL,
    type        text NOT NULL,
    reference   text,
    provider_id text,
    amount      bigint NOT NULL,
    currency    text NOT NULL,
    fee         bigint NOT NULL,
    payout      text NOT NULL
);
