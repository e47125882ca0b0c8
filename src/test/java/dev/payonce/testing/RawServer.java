package dev.payonce.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ServerSocketFactory;

/** A loopback socket whose every connection is handled by hand, for faults that no HTTP server would commit. */
public final class RawServer implements AutoCloseable {

    private final ServerSocket server;
    private final List<Socket> connections = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger ended = new AtomicInteger();

    /** The connection stays open after this returns. */
    public interface Handler {
        void handle(Socket socket) throws IOException;
    }

    public RawServer(Handler handler) {
        this(ServerSocketFactory.getDefault(), handler);
    }

    public RawServer(ServerSocketFactory sockets, Handler handler) {
        try {
            this.server = sockets.createServerSocket(0, 200, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.execute(() -> accept(handler));
    }

    /** Reads up to the blank line after the headers. */
    public static String readHead(Socket socket) throws IOException {
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = socket.getInputStream().read();
            if (next < 0) {
                throw new IOException("closed by the peer");
            }
            head.append((char) next);
        }
        return head.toString();
    }

    public static void write(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
        socket.getOutputStream().flush();
    }

    public int port() {
        return server.getLocalPort();
    }

    public int connections() {
        return connections.size();
    }

    /** How many handlers have returned, or failed because the peer hung up. */
    public int ended() {
        return ended.get();
    }

    public void dropConnections() throws IOException {
        for (Socket socket : connections) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        dropConnections();
        threads.shutdown();
    }

    private void accept(Handler handler) {
        try {
            while (true) {
                Socket socket = server.accept();
                connections.add(socket);
                threads.execute(() -> handle(handler, socket));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void handle(Handler handler, Socket socket) {
        try {
            handler.handle(socket);
        } catch (IOException hungUp) {
            // That is how most handlers end.
        } finally {
            ended.incrementAndGet();
        }
    }
}
