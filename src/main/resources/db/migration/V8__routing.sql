-- Choosing a provider.

-- Why Payonce chose a payment's route; null if it had no choice to make.
alter table operation add column routing json;

-- How attempts at charges ended, in periods of 10 s. Instances share what they learn through it. Losing it loses no payment.
create table routing_count (
    period           timestamptz      not null,
    provider         text collate "C" not null,
    currency         text collate "C" not null,
    customer_present boolean          not null,
    client           text collate "C" not null,
    approved         bigint           not null,
    failed           bigint           not null, -- without the declines that are the card's own fault
    routed           bigint           not null, -- payments for which the provider was the router's first choice
    primary key (period, provider, currency, customer_present, client)
);
