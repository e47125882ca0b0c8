package dev.payonce.database;

import dev.payonce.settings.Secrets;
import java.util.HexFormat;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What is stored in place of a key: enough to know it again, and different in every installation. */
@Component
public final class SecretHashes {

    private final String salt;

    public SecretHashes(JdbcClient jdbc) {
        this.salt = jdbc.sql("select id from installation").query(String.class).single();
    }

    /** In hex digits. */
    public String of(String secret) {
        return HexFormat.of().formatHex(Secrets.sha256("secret " + salt + " " + secret));
    }
}
