package dev.payonce.local;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** A real, durable PostgreSQL on loopback. The connection pool depends on this bean, so Spring closes the pool first. */
@Component
@Profile("local")
final class EmbeddedDatabase implements JdbcConnectionDetails, Closeable {

    private final DataFolder folder;
    private final String password;
    private final EmbeddedPostgres server;

    EmbeddedDatabase(@Value("${payonce.local.folder}") String location) throws InterruptedException {
        Path path = Path.of(location).toAbsolutePath();
        try {
            folder = DataFolder.lock(path);
            folder.recover();
            password = folder.password();
            server = start(folder, password);
            requirePassword();
            folder.markFinished();
        } catch (IOException | IllegalStateException e) {
            throw new LocalStartException(
                    "The embedded PostgreSQL could not start in " + path + ": " + e,
                    "See postgres/log there. The folder must be writable and allow programs to run; if it"
                            + " does not, " + DataFolder.ELSEWHERE + ". Root also needs `unshare -U` to work, which"
                            + " containers often forbid: run as an ordinary user there.",
                    e);
        }
    }

    private static EmbeddedPostgres start(DataFolder folder, String password) throws IOException {
        return EmbeddedPostgres.builder()
                // The default is a folder in /tmp that every user of the machine shares and can write to.
                .setOverrideWorkingDirectory(folder.programs().toFile())
                .setDataDirectory(folder.data())
                .setOutputRedirector(
                        ProcessBuilder.Redirect.appendTo(folder.log().toFile()))
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPGStartupWait(Duration.ofSeconds(60))
                .setLocaleConfig("locale", "C")
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setConnectConfig("password", password)
                .start();
    }

    /** A new database trusts everyone on the machine, and its superuser can run programs as us. */
    private void requirePassword() throws IOException {
        var sql = new JdbcTemplate(server.getPostgresDatabase());
        sql.execute("ALTER ROLE postgres PASSWORD '" + password.replace("'", "''") + "'");
        Files.writeString(folder.data().resolve("pg_hba.conf"), "host all all 127.0.0.1/32 scram-sha-256\n");
        sql.execute("SELECT pg_reload_conf()");
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + server.getPort() + "/postgres";
    }

    @Override
    public String getUsername() {
        return "postgres";
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public void close() throws IOException {
        try (folder) {
            server.close();
        }
    }
}
