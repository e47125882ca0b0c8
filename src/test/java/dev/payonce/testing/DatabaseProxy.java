package dev.payonce.testing;

import static dev.payonce.testing.Waits.pause;

import java.io.IOException;
import java.net.Socket;

/** Stands between a service and its test database, and can cut the line or hold everything on it. */
public final class DatabaseProxy implements AutoCloseable {

    private final TestDatabase database;
    private final RawServer server = new RawServer(this::relay);
    private volatile boolean down;
    private volatile boolean silent;

    public DatabaseProxy(TestDatabase database) {
        this.database = database;
    }

    /** The database, as reached through this proxy. */
    public TestDatabase database() {
        return new TestDatabase("127.0.0.1", server.port(), database.name());
    }

    /** Drops every connection, and each new one. */
    public void cut() throws IOException {
        down = true;
        server.dropConnections();
    }

    /** Holds all bytes. They arrive late once the line is restored, as after a network partition. */
    public void silence() {
        silent = true;
    }

    public void restore() {
        down = false;
        silent = false;
    }

    @Override
    public void close() throws IOException {
        restore();
        server.close();
    }

    private void relay(Socket client) throws IOException {
        try (client;
                var upstream = new Socket(database.host(), database.port())) {
            client.setTcpNoDelay(true);
            upstream.setTcpNoDelay(true);
            var unused = Together.start(() -> {
                try (client) {
                    copy(upstream, client);
                }
                return null;
            });
            copy(client, upstream);
        }
    }

    private void copy(Socket from, Socket to) throws IOException {
        byte[] buffer = new byte[16_384];
        for (int n = from.getInputStream().read(buffer);
                n >= 0 && !down;
                n = from.getInputStream().read(buffer)) {
            while (silent) {
                pause(20);
            }
            to.getOutputStream().write(buffer, 0, n);
        }
    }
}
