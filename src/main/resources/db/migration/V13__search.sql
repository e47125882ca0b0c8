-- Finding payments. One index holds every term that a payment can be found by. Each term begins with the payment's block,
-- a run of 16,384 rows, so writes touch only the index's newest pages, and a search reads blocks from the newest back.
-- A change to a function that an index uses needs a new name, and a new index.

-- Values are hashed, since such an index keeps a term even after its rows have changed. An order id is not, so that its
-- start can be matched. ICU makes letter case independent of the database's locale.
create function search_term(field text, value text) returns text language sql immutable
    return case
        when field = 'order' then '#' || lower(btrim(value, '# ') collate "und-x-icu")
        when field in ('email', 'metadata') then ':' || to_hex(hashtextextended(field || lower(btrim(value) collate "und-x-icu"), 0))
        else ':' || to_hex(hashtextextended(field || value, 0)) end;

-- The same as in Money. It lets "20" find 20.00 EUR and 20 JPY, and not 0.20 EUR.
create function decimals_of(currency text) returns integer language sql immutable
    return case
        when strpos('ADP BEF BIF BYB BYR CLP DJF ESP GNF GRD ISK ITL JPY KMF KRW LUF MGF PTE PYG ROL RWF TPE TRL UGX UYI VND VUV XAF XOF XPF', currency) > 0 then 0
        when strpos('BHD IQD JOD KWD LYD OMR TND', currency) > 0 then 3
        when strpos('CLF UYW', currency) > 0 then 4
        else 2 end;

-- This runs for every payment, so a document is parsed only if its text shows a need. It is never cast to jsonb whole, which
-- refuses some numbers that a client may send.
create function payment_terms(
    block bigint, client text, provider text, status text, currency text, amount bigint, order_id text,
    request json, progress json, saved_method json) returns tsvector
    language plpgsql immutable set search_path from current as $$
declare
    b       text   := block;
    price   text   := amount::text || '/' || decimals_of(currency)::text; -- as an argument, it would keep search_term from being inlined
    terms   text[] := array[
        b || search_term('client', client), b || search_term('provider', provider), b || search_term('status', status),
        b || search_term('currency', currency), b || search_term('amount', price), b || search_term('order', order_id)];
    texts   jsonb;
    shopper json;
    method  json;
begin
    if strpos(request::text, '"metadata"') > 0 then
        texts := jsonb_path_query_array((request -> 'metadata')::jsonb, '$.*'); -- a loop costs less than a query
        for i in 1..coalesce(jsonb_array_length(texts), 0) loop
            terms := terms || (b || search_term('metadata', texts ->> (i - 1)));
        end loop;
    end if;
    if strpos(request::text, '"shopper"') > 0 then
        shopper := request #> '{checkout,shopper}';
        terms := terms || array[b || search_term('shopper', shopper ->> 'id'), b || search_term('email', shopper ->> 'email')];
    end if;
    if strpos(progress::text, '"method"') > 0 or saved_method is not null then
        method := progress -> 'method';
        terms := terms || array[
            b || search_term('last4', coalesce(method #>> '{card,last4}', saved_method #>> '{card,last4}')),
            b || search_term('customer', method ->> 'customer'), b || search_term('customer', method #>> '{saved,customer}')];
    end if;
    if strpos(request::text, '"customer"') > 0 or saved_method is not null then
        terms := terms || (b || search_term('customer', request ->> 'customer')) || array(
            select b || search_term('customer', token ->> 'customer')
            from unnest(array[request -> 'fallbacks', request #> '{checkout,candidates}', saved_method -> 'tokens']) tokens,
                json_array_elements(tokens) token);
    end if;
    return array_to_tsvector(array_remove(terms, null));
end $$;

-- From [[{"field", "value"}, ...], ...], which asks for one term of each list. format() turns it into a block's tsquery.
create function search_query(wanted jsonb) returns text language sql immutable
    return (select string_agg((
            select '(' || string_agg(
                '''%1$s' || replace(regexp_replace(search_term(field, value), '([''\\])', '\\\1', 'g'), '%', '%%')
                    || case field when 'order' then ''':*' else '''' end, ' | ') || ')'
            from jsonb_to_recordset(any_of) as term(field text, value text)), ' & ')
        from jsonb_array_elements(wanted) any_of);

-- A payment whose call is still out is left out of both indexes, so that most enter them once. A search reads these few itself.
create function is_unanswered(status text, provider_id text, send_at timestamptz, recover_at timestamptz) returns boolean
    language sql immutable
    return status = 'PENDING' and provider_id is null and send_at is null and recover_at is null;

-- The newest matches among the payments in the index. A GIN index can only be read by a bitmap scan.
create function search_payments(wanted jsonb, since timestamptz, until timestamptz, before bigint, most integer) returns uuid[]
    language plpgsql stable set enable_bitmapscan = on as $$
declare
    template text   := search_query(wanted);
    query    tsquery;
    ids      uuid[] := '{}';
    block    bigint := (
        select seq / 16384 from operation
        where kind = 'CHARGE' and not is_unanswered(status, provider_id, send_at, recover_at) and seq / 16384 <= before / 16384
        order by seq / 16384 desc limit 1);
begin
    while block >= 0 and cardinality(ids) < most loop
        perform from operation
        where kind = 'CHARGE' and not is_unanswered(status, provider_id, send_at, recover_at)
            and seq / 16384 = block and created_at >= since and created_at < until
        order by created_at limit 1;
        if found then
            query := format(template, block);
            -- "offset 0" and the test of payment_id, not kind, leave the planner no other index.
            ids := ids || array(
                select id from (
                    select id, seq, created_at from operation
                    where payment_id is null and not is_unanswered(status, provider_id, send_at, recover_at)
                        and payment_terms(seq / 16384, client, provider, status, currency, amount, order_id, request, progress, saved_method) @@ query
                    offset 0) matching
                where seq < before and created_at >= since and created_at < until
                order by seq desc limit most - cardinality(ids));
        end if;
        block := block - 1;
    end loop;
    return ids;
end $$;

-- Indexes that take too long to build during an upgrade. DeferredIndexes builds them afterwards, while writes go on.
create table deferred_index (
    name       text primary key,
    definition text not null, -- what follows the name in "create index"
    claimed_at timestamptz not null default '-infinity' -- when an instance last set out to build it
);

insert into deferred_index values
    ('operation_period', $$on operation ((seq / 16384), created_at)
        where kind = 'CHARGE' and not is_unanswered(status, provider_id, send_at, recover_at)$$),
    -- Each read of a block scans the pending list, and a payment's commit may have to empty it, so it is kept short.
    ('operation_search', $$on operation using gin
        (payment_terms(seq / 16384, client, provider, status, currency, amount, order_id, request, progress, saved_method))
        with (gin_pending_list_limit = 64)
        where payment_id is null and not is_unanswered(status, provider_id, send_at, recover_at)$$);

-- A small table needs no wait.
do $$
declare
    deferred deferred_index;
begin
    for deferred in select * from deferred_index where pg_relation_size('operation') < 8e6 loop
        execute format('create index %I %s', deferred.name, deferred.definition);
    end loop;
end $$;
