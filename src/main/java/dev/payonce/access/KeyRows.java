package dev.payonce.access;

import static java.util.stream.Collectors.toMap;

import java.sql.Timestamp;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The queries on {@code client_key}, but for those that {@link ClientHistory} makes at the start. */
@Component
final class KeyRows {

    private static final RowMapper<KeyRow> ROW = new DataClassRowMapper<>(KeyRow.class);

    private final JdbcClient jdbc;

    KeyRows(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Changes whenever any row does. */
    long checksum() {
        return jdbc.sql(
                        "select coalesce(bit_xor(hashtextextended(key_hash || (revoked_at is null), 0)), 0) from client_key")
                .query(Long.class)
                .single();
    }

    Map<String, KeyRow> byHash() {
        return jdbc.sql("select * from client_key").query(ROW).list().stream()
                .collect(toMap(KeyRow::keyHash, key -> key));
    }

    /** Those that are not revoked come first, and then the newest. */
    List<KeyRow> of(String client) {
        return jdbc.sql("select * from client_key where client = ? order by revoked_at desc, created_at desc, key_hash")
                .param(client)
                .query(ROW)
                .list();
    }

    /** Empty if the name is taken. */
    Optional<KeyRow> add(String hash, String client, String name, String last4, String operator) {
        return jdbc.sql("""
                        insert into client_key (key_hash, client, name, last4, created_by) values (?, ?, ?, ?, ?)
                        on conflict do nothing returning *""")
                .params(hash, client, name, last4, operator)
                .query(ROW)
                .optional();
    }

    /** Empty if it was revoked before. */
    Optional<KeyRow> revoke(KeyRow key, String operator) {
        return jdbc.sql("""
                        update client_key set revoked_at = now(), revoked_by = ?
                        where key_hash = ? and revoked_at is null returning *""").params(operator, key.keyHash()).query(ROW).optional();
    }

    void putBack(KeyRow key) {
        jdbc.sql("""
                        insert into client_key as k (key_hash, client, name, last4, created_at, created_by,
                            revoked_at, revoked_by, put_back)
                        values (?, ?, ?, ?, ?, ?, ?, ?, true)
                        on conflict (key_hash) do update set revoked_at = excluded.revoked_at, revoked_by = excluded.revoked_by
                        where k.revoked_at is null""")
                .params(key.keyHash(), key.client())
                .param(key.name())
                .param(key.last4())
                .param(Timestamp.from(key.createdAt()))
                .param(key.createdBy())
                .param(key.revokedAt() == null ? null : Timestamp.from(key.revokedAt()))
                .param(key.revokedBy())
                .update();
    }
}
