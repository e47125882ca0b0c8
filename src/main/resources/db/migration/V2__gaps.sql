-- The least version that an operation may be written with. A decision that was made under a lower one is refused.
create function version_floor() returns bigint language sql stable as $$ select 1::bigint $$;
