package benchmark;

import dev.payonce.testing.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;

/** One Patroni and its PostgreSQL. */
final class PatroniNode implements AutoCloseable {

    private static final String SETTINGS = """
            scope: payonce
            name: %1$s
            restapi: {listen: "127.0.0.1:%2$d", connect_address: "127.0.0.1:%2$d"}
            etcd3: {host: "127.0.0.1:%3$d"}
            watchdog: {mode: "off"}
            bootstrap:
              dcs:
                ttl: 20
                loop_wait: 2
                retry_timeout: 5
                synchronous_mode: true
                synchronous_mode_strict: true
                synchronous_node_count: 2
                postgresql: {use_pg_rewind: true, parameters: {wal_keep_size: 1GB, wal_retrieve_retry_interval: 500ms}}
              initdb: [data-checksums, {encoding: UTF8}, {locale: C}]
              pg_hba: [host all all 127.0.0.1/32 trust, host replication all 127.0.0.1/32 trust]
            postgresql:
              listen: "127.0.0.1:%4$d"
              connect_address: "127.0.0.1:%4$d"
              data_dir: %5$s
              pgpass: %5$s.pgpass
              bin_dir: %6$s
              parameters: {unix_socket_directories: ""}
              authentication:
                superuser: {username: postgres, password: unused}
                replication: {username: replicator, password: unused}
            """;

    final String name;
    final int port = Ports.free();
    final int apiPort = Ports.free();
    private final Path data;
    private final Path settings;
    private Process patroni;

    PatroniNode(String name, Path folder, int etcdPort) throws IOException {
        this.name = name;
        this.data = folder.resolve(name);
        this.settings = Files.writeString(
                folder.resolve(name + ".yml"), SETTINGS.formatted(name, apiPort, etcdPort, port, data, programs()));
    }

    private static Path programs() throws IOException {
        try (Stream<Path> versions = Files.list(Path.of("/usr/lib/postgresql"))) {
            return versions.max(Path::compareTo).orElseThrow().resolve("bin");
        }
    }

    void start() throws IOException {
        patroni = PatroniCluster.launch(name, data.getParent(), "patroni", settings.toString());
    }

    /** The first column of a query; empty if the server does not answer. */
    String ask(String query) {
        try (Connection connection = DriverManager.getConnection("jdbc:postgresql://127.0.0.1:" + port
                        + "/postgres?user=postgres&loginTimeout=1&socketTimeout=2");
                ResultSet row = connection.createStatement().executeQuery(query)) {
            return row.next() ? String.valueOf(row.getString(1)) : "";
        } catch (SQLException e) {
            return "";
        }
    }

    boolean isPrimary() {
        return ask("select pg_is_in_recovery()").equals("f");
    }

    void signalPatroni(String signal) throws Exception {
        Server.signal(signal, List.of(patroni.toHandle()));
    }

    /** The server is stopped first, so that it starts no process that the signal would miss. */
    void signalPostgres(String signal) throws Exception {
        Path lock = data.resolve("postmaster.pid");
        if (Files.exists(lock)) {
            for (ProcessHandle server : ProcessHandle.of(
                            Long.parseLong(Files.readAllLines(lock).get(0)))
                    .stream()
                    .toList()) {
                Server.signal("STOP", List.of(server));
                Server.signal(
                        signal,
                        Stream.concat(server.descendants(), Stream.of(server)).toList());
            }
        }
    }

    /** As if its machine had lost power. */
    @Override
    public void close() throws Exception {
        if (patroni != null && patroni.isAlive()) {
            patroni.destroyForcibly().waitFor();
            signalPostgres("KILL");
        }
    }
}
