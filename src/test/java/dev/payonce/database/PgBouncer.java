package dev.payonce.database;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.payonce.testing.Ports;
import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** Debian's PgBouncer in front of a test database, with fewer sessions than its clients have connections. */
final class PgBouncer implements AutoCloseable {

    static final int SESSIONS = 4;

    private static final Path PROGRAM = Path.of("/usr/sbin/pgbouncer");

    private final TestDatabase pooled;
    private final Process process;

    /** Skips the test if it is not installed. */
    PgBouncer(TestDatabase database, String mode, Path folder) throws IOException {
        assumeTrue(Files.isExecutable(PROGRAM), "This test needs " + PROGRAM);
        pooled = new TestDatabase("127.0.0.1", Ports.free(), database.name());
        Path settings = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=%s port=%d user=%s password=%s
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                pool_mode = %s
                default_pool_size = %d
                %s""".formatted(
                database.host(),
                database.port(),
                TestDatabase.USER,
                TestDatabase.PASSWORD,
                pooled.port(),
                mode,
                SESSIONS,
                System.getProperty("user.name").equals("root") ? "user = nobody\n" : "")); // it refuses to run as root
        process = new ProcessBuilder(PROGRAM.toString(), settings.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        eventually(() -> assertThatNoException().isThrownBy(() -> new Socket(pooled.host(), pooled.port()).close()));
    }

    /** The database, as reached through it. */
    TestDatabase database() {
        return pooled;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
