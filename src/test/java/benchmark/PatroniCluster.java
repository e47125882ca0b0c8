package benchmark;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import dev.payonce.testing.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.util.FileSystemUtils;

/** Debian's etcd, and three of its Patronis: a primary and two synchronous standbys. */
final class PatroniCluster implements AutoCloseable {

    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Path folder = Files.createTempDirectory("payonce-patroni");
    private final List<PatroniNode> nodes = new ArrayList<>();
    private final Process etcd;

    PatroniCluster() throws IOException {
        if (IS_ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        int port = Ports.free();
        String clients = "http://127.0.0.1:" + port;
        String peers = "http://127.0.0.1:" + Ports.free();
        etcd = launch(
                "etcd",
                folder,
                "etcd",
                "--data-dir=etcd",
                "--listen-client-urls=" + clients,
                "--advertise-client-urls=" + clients,
                "--listen-peer-urls=" + peers,
                "--initial-advertise-peer-urls=" + peers,
                "--initial-cluster=default=" + peers);
        for (String name : List.of("db1", "db2", "db3")) {
            nodes.add(new PatroniNode(name, folder, port));
        }
    }

    /** PostgreSQL refuses to run as root. */
    static Process launch(String name, Path folder, String... command) throws IOException {
        var line = new ArrayList<>(
                IS_ROOT ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups") : List.of());
        line.addAll(List.of(command));
        var process = new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        Rig.OUTPUT.resolve(name + ".log").toFile()));
        process.environment().clear();
        process.environment().put("PATH", System.getenv("PATH"));
        process.environment().put("ETCD_UNSUPPORTED_ARCH", "arm64");
        return process.start();
    }

    /** The first node becomes the primary, so that it is also the first host in {@link #url}. */
    void start() throws IOException {
        nodes.get(0).start();
        await().atMost(PATIENCE).until(nodes.get(0)::isPrimary);
        nodes.get(1).start();
        nodes.get(2).start();
        awaitWhole();
    }

    String url() {
        return nodes.stream()
                .map(node -> "127.0.0.1:" + node.port)
                .collect(joining(",", "jdbc:postgresql://", "/postgres"));
    }

    PatroniNode node(int index) {
        return nodes.get(index);
    }

    /** Returns the primary, once both standbys are synchronous. */
    PatroniNode awaitWhole() {
        return awaitAny(nodes, "select count(*) from pg_stat_replication where sync_state = 'sync'", "2");
    }

    /** Returns the new primary as soon as it has left recovery. */
    PatroniNode awaitSuccessorOf(PatroniNode old) {
        return awaitAny(nodes.stream().filter(node -> !node.equals(old)).toList(), "select pg_is_in_recovery()", "f");
    }

    /** Asks for a switchover, and does not wait for it. */
    void switchOver(PatroniNode from, PatroniNode to) {
        Stub.daemon(() -> {
            try (var api = new Wire(new Socket(InetAddress.getLoopbackAddress(), from.apiPort))) {
                api.exchange(
                        "POST",
                        "/switchover",
                        "",
                        "{\"leader\":\"%s\",\"candidate\":\"%s\"}".formatted(from.name, to.name));
            } catch (IOException e) {
                Benchmark.print("The switchover was not answered: %s", e);
            }
        });
    }

    private static PatroniNode awaitAny(List<PatroniNode> among, String query, String answer) {
        return await().atMost(PATIENCE)
                .until(
                        () -> among.stream()
                                .filter(node -> node.ask(query).equals(answer))
                                .findAny()
                                .orElse(null),
                        Objects::nonNull);
    }

    @Override
    public void close() throws Exception {
        for (PatroniNode node : nodes) {
            node.close();
        }
        etcd.destroyForcibly().waitFor();
        FileSystemUtils.deleteRecursively(folder);
    }
}
