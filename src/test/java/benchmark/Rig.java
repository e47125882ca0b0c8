package benchmark;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One scenario's PostgreSQL, and everything that it starts, so that all of it stops together. */
final class Rig implements AutoCloseable {

    static final Path OUTPUT = Path.of("target", "bench");

    private final EmbeddedPostgres postgres;
    private String heap = "512m";
    private final List<AutoCloseable> started = new ArrayList<>();

    /** @param kept whether its databases outlast the run */
    Rig(boolean profiled, boolean kept) throws IOException {
        Files.createDirectories(OUTPUT);
        this.postgres = EmbeddedPostgres.builder()
                .setDataDirectory(kept ? OUTPUT.resolve("kept").toAbsolutePath() : Files.createTempDirectory("bench"))
                .setCleanDataDirectory(!kept)
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("shared_buffers", "2GB")
                .setServerConfig("max_wal_size", "8GB")
                .setServerConfig("shared_preload_libraries", profiled ? "pg_stat_statements" : "''")
                .start();
    }

    /** Connects to a database, which it creates unless it was kept. */
    JdbcClient database(String name) {
        JdbcClient server = JdbcClient.create(postgres.getPostgresDatabase());
        if (server.sql("select 1 from pg_database where datname = ?")
                .param(name)
                .query()
                .listOfRows()
                .isEmpty()) {
            server.sql("create database " + name).update();
        }
        return JdbcClient.create(dataSource(name));
    }

    DataSource dataSource(String name) {
        return postgres.getDatabase("postgres", name);
    }

    /** For the servers started from here on. */
    void heap(String size) {
        heap = size;
    }

    Stub stub(Stub.Handler handler) throws IOException {
        return keep(new Stub(handler));
    }

    /** The jar with its default settings but for these, and one provider, {@code acme}. */
    Server payonce(String database, Stub provider, String... settings) throws Exception {
        var arguments = new ArrayList<>(List.of(
                "-jar",
                "target/payonce.jar",
                "--payonce.clients.shop.api-keys=" + Server.API_KEY,
                "--payonce.operators.admin.password=" + Server.PASSWORD,
                "--payonce.operators.admin.role=admin",
                "--payonce.providers.acme.type=rest",
                "--payonce.providers.acme.idempotent=true",
                "--payonce.providers.acme.api-key=stub",
                "--payonce.providers.acme.base-url=" + provider.url()));
        Stream.of(settings).map(setting -> "--" + setting).forEach(arguments::add);
        return start(database, arguments);
    }

    Server floor(String database, Stub provider) throws Exception {
        return start(
                database,
                List.of(
                        "-cp",
                        System.getProperty("java.class.path"),
                        Floor.class.getName(),
                        "--spring.config.name=floor",
                        "--spring.threads.virtual.enabled=true",
                        "--server.tomcat.max-keep-alive-requests=-1",
                        "--provider=" + provider.url()));
    }

    private Server start(String database, List<String> own) throws Exception {
        var arguments = new ArrayList<>(own);
        arguments.add(0, "-Xmx" + heap);
        arguments.add("--spring.datasource.url=jdbc:postgresql://127.0.0.1:" + postgres.getPort() + "/" + database);
        arguments.add("--spring.datasource.username=postgres");
        return keep(new Server(arguments, OUTPUT.resolve(database + ".log"))).awaitReady();
    }

    private <T extends AutoCloseable> T keep(T part) {
        started.add(0, part);
        return part;
    }

    @Override
    public void close() throws Exception {
        for (AutoCloseable part : started) {
            part.close();
        }
        postgres.close();
    }
}
