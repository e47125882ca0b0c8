package dev.payonce.gap;

import static dev.payonce.testing.Waits.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Ports;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.FileSystemUtils;

/** A PostgreSQL server of a test's own, to crash, copy, recover and promote. Its database's owner is no superuser. */
public final class Postgres implements AutoCloseable {

    private static final String NAME = "payonce";
    private static final Path EMBEDDED = embeddedPrograms();

    private final Path programs;
    private final Path data;
    private final int port;
    private final Thread stopAtExit = new Thread(this::crash);

    private Postgres(Path programs, int port) throws IOException {
        this(programs, port, Files.createTempDirectory("payonce-postgres"));
    }

    private Postgres(Path programs, int port, Path data) {
        this.programs = programs;
        this.data = data;
        this.port = port;
        Runtime.getRuntime().addShutdownHook(stopAtExit);
    }

    /** The embedded PostgreSQL, or the one whose programs are in {@code -Dpostgres.bin}. */
    public static Postgres create() throws IOException {
        return create(defaultPrograms());
    }

    /** For heavy load, in a new folder that outlasts the server unless it is closed. */
    public static Postgres createIn(Path data) throws IOException {
        return initialize(new Postgres(defaultPrograms(), Ports.free(), data.toAbsolutePath()), 16);
    }

    static Postgres create(Path programs) throws IOException {
        return initialize(new Postgres(programs, Ports.free()), 1);
    }

    private static Path defaultPrograms() {
        return Path.of(System.getProperty("postgres.bin", EMBEDDED.toString()));
    }

    private static Postgres initialize(Postgres server, int walSegmentMegabytes) throws IOException {
        server.run(
                "initdb",
                "-D",
                server.data.toString(),
                "-U",
                "postgres",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--locale=C",
                "-N",
                "--wal-segsize=" + walSegmentMegabytes);
        server.set("listen_addresses = '127.0.0.1'", "unix_socket_directories = ''", "fsync = off");
        server.set("shared_buffers = 16MB", "wal_keep_size = 64MB", "wal_retrieve_retry_interval = 100ms");
        server.start();
        server.admin("create role payonce login");
        server.admin("create database payonce owner payonce");
        return server;
    }

    /** Settings for a service that uses whichever of these servers is the primary. */
    static Settings settings(Postgres... servers) {
        String hosts =
                Stream.of(servers).map(server -> "127.0.0.1:" + server.port).collect(Collectors.joining(","));
        return new Settings(servers[0].database())
                .with("spring.datasource.username", NAME)
                .with(
                        "spring.datasource.url",
                        "jdbc:postgresql://" + hosts + "/payonce?targetServerType=primary&hostRecheckSeconds=0");
    }

    /** As the superuser sees it. */
    public TestDatabase database() {
        return new TestDatabase("127.0.0.1", port, NAME);
    }

    DataSource owner() {
        return new DriverManagerDataSource(database().url(), NAME, "");
    }

    public JdbcClient jdbc() {
        return JdbcClient.create(owner());
    }

    /** Runs a statement as the superuser, from outside the database. */
    void admin(String sql) {
        JdbcClient.create(new TestDatabase("127.0.0.1", port, "postgres").dataSource())
                .sql(sql)
                .update();
    }

    /** Takes effect at the next start. */
    public Postgres set(String... lines) throws IOException {
        Files.write(data.resolve("postgresql.conf"), List.of(lines), APPEND);
        return this;
    }

    public Postgres start() throws IOException {
        set("port = " + port);
        run("pg_ctl", "-D", data.toString(), "-l", data.resolve("log").toString(), "-w", "start");
        return this;
    }

    /** For a person to start it again with. */
    public String startCommand() {
        return String.join(" ", command("pg_ctl", "-D", data.toString(), "start"));
    }

    public void crash() {
        if (Files.exists(data.resolve("postmaster.pid"))) {
            run("pg_ctl", "-D", data.toString(), "-m", "immediate", "-w", "stop");
        }
    }

    void promote() {
        run("pg_ctl", "-D", data.toString(), "-w", "promote");
    }

    /** A base backup, with no WAL of its own. */
    Postgres backUp() throws IOException, SQLException {
        var backup = new Postgres(programs, Ports.free());
        try (Connection connection = database().dataSource().getConnection()) {
            var session = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            session.sql("select pg_backup_start('test', true)").query().singleRow();
            copy(data, backup.data, "pg_wal");
            String label = session.sql("select labelfile from pg_backup_stop(false)")
                    .query(String.class)
                    .single();
            Files.writeString(backup.data.resolve("backup_label"), label);
        }
        return backup;
    }

    /** The files of a server that is not running, as another server at the same address. */
    Postgres snapshot() throws IOException {
        var snapshot = new Postgres(programs, port);
        copy(data, snapshot.data, "");
        return snapshot;
    }

    /** A running standby, which streams from this server as it is reached at that port. */
    Postgres standby(int through) throws IOException, SQLException {
        Postgres standby = backUp();
        Files.createFile(standby.data.resolve("standby.signal"));
        return standby.set("primary_conninfo = 'host=127.0.0.1 user=postgres sslmode=disable port=" + through + "'")
                .start();
    }

    /** A running standby that every commit waits for. */
    Postgres synchronousStandby() throws IOException, SQLException {
        Postgres standby = standby(port);
        set("synchronous_standby_names = '*'").run("pg_ctl", "-D", data.toString(), "reload");
        eventually(() -> assertThat(database()
                        .jdbc()
                        .sql("select sync_state from pg_stat_replication")
                        .query(String.class)
                        .list())
                .containsExactly("sync"));
        return standby;
    }

    void awaitReplayOf(Postgres primary) {
        String end = primary.jdbc()
                .sql("select pg_current_wal_lsn()::text")
                .query(String.class)
                .single();
        eventually(() -> assertThat(jdbc().sql("select pg_last_wal_replay_lsn() >= ?::pg_lsn")
                        .param(end)
                        .query(Boolean.class)
                        .single())
                .isTrue());
    }

    void markRestorePoint() {
        database().jdbc().sql("select pg_create_restore_point('point')").query().singleRow();
        // A commit that waits for the disk takes the mark along.
        database().jdbc().sql("create table after_the_point ()").update();
    }

    /** Recovers a copy of this backup to the restore point, at the address of the server whose WAL it reads. */
    Postgres recoverFrom(Postgres lost) throws IOException {
        var restored = new Postgres(programs, lost.port);
        copy(data, restored.data, "");
        Files.createFile(restored.data.resolve("recovery.signal"));
        restored.set(
                        "restore_command = 'cp \"" + lost.data.resolve("pg_wal") + "/%f\" \"%p\"'",
                        "recovery_target_name = point",
                        "recovery_target_action = promote")
                .start();
        eventually(() -> assertThat(restored.jdbc()
                        .sql("select pg_is_in_recovery()")
                        .query(Boolean.class)
                        .single())
                .isFalse());
        return restored;
    }

    /** Runs a client program, such as pg_dump, as the owner. */
    void client(String program, String... arguments) {
        var all = new ArrayList<>(List.of("-h", "127.0.0.1", "-p", Integer.toString(port), "-U", NAME, "-d", NAME));
        all.addAll(List.of(arguments));
        run(program, all.toArray(String[]::new));
    }

    @Override
    public void close() throws IOException {
        crash();
        Runtime.getRuntime().removeShutdownHook(stopAtExit);
        FileSystemUtils.deleteRecursively(data);
    }

    private List<String> command(String program, String... arguments) {
        // PostgreSQL refuses to run as root.
        var command = new ArrayList<String>(
                System.getProperty("user.name").equals("root") ? List.of("unshare", "-U") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        return command;
    }

    private void run(String program, String... arguments) {
        List<String> command = command(program, arguments);
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            Path log = data.resolve("log");
            assertThat(process.onExit().join().exitValue())
                    .as("%s: %s %s", command, output, Files.exists(log) ? Files.readString(log) : "")
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Files may vanish under it, as they do under any backup of a running server. */
    private static void copy(Path from, Path to, String leftEmpty) throws IOException {
        Files.walkFileTree(from, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                Files.createDirectories(to.resolve(from.relativize(folder)));
                return folder.getFileName().toString().equals(leftEmpty)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                try {
                    if (!file.endsWith("postmaster.pid")) {
                        Files.copy(file, to.resolve(from.relativize(file)), StandardCopyOption.REPLACE_EXISTING);
                    }
                    return FileVisitResult.CONTINUE;
                } catch (NoSuchFileException e) {
                    return visitFileFailed(file, e);
                }
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException error) throws IOException {
                return error instanceof NoSuchFileException
                        ? FileVisitResult.CONTINUE
                        : super.visitFileFailed(file, error);
            }
        });
    }

    /** The library unpacks them, and only a running server says where. */
    private static Path embeddedPrograms() {
        try (var server = EmbeddedPostgres.start()) {
            return Path.of(JdbcClient.create(server.getPostgresDatabase())
                    .sql("select setting from pg_config where name = 'BINDIR'")
                    .query(String.class)
                    .single());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
