package dev.payonce.account;

import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.ProviderCharges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores providers' keys, as hashes, and the links between them. Rows are only ever added. */
@Component
final class KeyHistory {

    private final JdbcClient jdbc;
    private final ProviderCharges charges;

    KeyHistory(JdbcClient jdbc, ProviderCharges charges) {
        this.jdbc = jdbc;
        this.charges = charges;
    }

    /** By provider. */
    Map<String, KnownKeys> read() {
        var keys = new HashMap<String, List<KnownKeys.Key>>();
        jdbc.sql("""
                select provider, key_hash, is_first, charge_seq,
                    array(select other_hash from provider_key_link l
                          where l.provider = k.provider and l.key_hash = k.key_hash)
                from provider_key k order by provider, key_hash""").query(row -> {
            List<String> found = List.of((String[]) row.getArray(5).getArray());
            keys.computeIfAbsent(row.getString(1), provider -> new ArrayList<>())
                    .add(new KnownKeys.Key(row.getString(2), row.getBoolean(3), row.getLong(4), found));
        });
        var known = new HashMap<String, KnownKeys>();
        keys.forEach((provider, its) -> known.put(provider, new KnownKeys(its)));
        return known;
    }

    KnownKeys read(String provider) {
        return read().getOrDefault(provider, KnownKeys.NONE);
    }

    /** Writes nothing if the key is known. */
    void record(String provider, String hash) {
        boolean known = jdbc.sql("select exists (select from provider_key where provider = ? and key_hash = ?)")
                .params(provider, hash)
                .query(Boolean.class)
                .single();
        if (!known) {
            jdbc.sql("""
                    insert into provider_key (provider, key_hash, charge_seq, is_first)
                    values (:provider, :hash, :seq, not exists (select from provider_key where provider = :provider))
                    on conflict (provider, key_hash) do nothing""")
                    .params(Map.of("provider", provider, "hash", hash, "seq", charges.newestSucceeded(provider)))
                    .update();
        }
    }

    /** With the key {@code finder}, a lookup found this payment, which was made with the key {@code maker}. */
    void link(String provider, String finder, String maker, OperationId payment) {
        jdbc.sql("""
                insert into provider_key_link (provider, key_hash, other_hash, payment_id) values (?, ?, ?, ?)
                on conflict do nothing""").params(provider, finder, maker, payment.value()).update();
    }
}
