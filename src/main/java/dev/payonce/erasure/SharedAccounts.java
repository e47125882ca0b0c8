package dev.payonce.erasure;

import dev.payonce.database.SecretHashes;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Shopper ids that more than one email has used. Once the first of those is erased, the payments no longer show that. */
@Component
final class SharedAccounts {

    private final JdbcClient jdbc;
    private final SecretHashes hashes;

    SharedAccounts(JdbcClient jdbc, SecretHashes hashes) {
        this.jdbc = jdbc;
        this.hashes = hashes;
    }

    void add(Payer.Account account) {
        jdbc.sql("insert into shared_shopper (client, id_hash) values (?, ?) on conflict do nothing")
                .params(account.client(), hashes.of(account.shopperId()))
                .update();
    }

    boolean contains(Payer.Account account) {
        return jdbc.sql("select exists (select from shared_shopper where client = ? and id_hash = ?)")
                .params(account.client(), hashes.of(account.shopperId()))
                .query(Boolean.class)
                .single();
    }
}
