package dev.payonce.testing;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** An empty database on the PostgreSQL that all tests share: embedded, or in a container with {@code -Dtestcontainers}. */
public record TestDatabase(String host, int port, String name) {

    public static final String USER = "postgres";
    public static final String PASSWORD = "postgres";

    private static final TestDatabase SERVER = start();
    private static final AtomicInteger COUNT = new AtomicInteger();

    public static TestDatabase create() {
        String name = "test_" + COUNT.incrementAndGet();
        SERVER.jdbc().sql("create database " + name).update();
        return new TestDatabase(SERVER.host, SERVER.port, name);
    }

    public String url() {
        return "jdbc:postgresql://" + host + ":" + port + "/" + name;
    }

    public DataSource dataSource() {
        return new DriverManagerDataSource(url(), USER, PASSWORD);
    }

    /** Connects apart from any service's pool. */
    public JdbcClient jdbc() {
        return JdbcClient.create(dataSource());
    }

    /** Sets this database's clock ahead (or behind) for connections opened later, by shadowing the built-in functions. */
    public TestDatabase withClockShifted(Duration shift) {
        jdbc().sql("""
                create schema shifted;
                create function shifted.now() returns timestamptz
                    stable language sql as $$ select pg_catalog.now() + interval '%1$d s' $$;
                create function shifted.clock_timestamp() returns timestamptz
                    language sql as $$ select pg_catalog.clock_timestamp() + interval '%1$d s' $$;
                alter database %2$s set search_path = public, shifted, pg_catalog""".formatted(shift.toSeconds(), name)).update();
        return this;
    }

    /** Both kinds stop by themselves when the JVM ends. */
    private static TestDatabase start() {
        if (Boolean.getBoolean("testcontainers")) {
            var container = new PostgreSQLContainer("postgres:17")
                    .withUsername(USER)
                    .withPassword(PASSWORD)
                    .withCommand("postgres", "-c", "fsync=off", "-c", "max_connections=300");
            container.start();
            return new TestDatabase(container.getHost(), container.getFirstMappedPort(), "postgres");
        }
        try {
            return new TestDatabase(
                    "127.0.0.1", EmbeddedPostgres.builder().start().getPort(), "postgres");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
