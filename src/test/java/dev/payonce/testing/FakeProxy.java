package dev.payonce.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.http.HttpHeaders;

/** An HTTP proxy that wants a password, and tunnels to ports on loopback only. */
public final class FakeProxy implements AutoCloseable {

    public static final String USER = "egress";
    public static final String PASSWORD = "proxy pässword";

    private final List<Integer> tunnels = new CopyOnWriteArrayList<>();
    private final RawServer server = new RawServer(this::serve);

    public String url() {
        return "http://127.0.0.1:" + server.port();
    }

    /** The port of each tunnel that was opened. */
    public List<Integer> tunnels() {
        return tunnels;
    }

    public int connections() {
        return server.connections();
    }

    /** Passes bytes both ways until either side hangs up. */
    public static void relay(Socket from, int port) throws IOException {
        try (from;
                var to = new Socket(InetAddress.getLoopbackAddress(), port)) {
            var unused = Together.start(() -> {
                try (from) {
                    return to.getInputStream().transferTo(from.getOutputStream());
                }
            });
            from.getInputStream().transferTo(to.getOutputStream());
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private void serve(Socket socket) throws IOException {
        String head = RawServer.readHead(socket);
        if (!head.startsWith("CONNECT ")
                || !head.contains("Proxy-Authorization: Basic " + HttpHeaders.encodeBasicAuth(USER, PASSWORD, UTF_8))) {
            RawServer.write(socket, "HTTP/1.1 407 X\r\nProxy-Authenticate: Basic realm=x\r\nContent-Length: 0\r\n\r\n");
            return;
        }
        int port = Integer.parseInt(head.replaceFirst("(?s)CONNECT [^ ]*:(\\d+) .*", "$1"));
        tunnels.add(port);
        RawServer.write(socket, "HTTP/1.1 200 Connection established\r\n\r\n");
        relay(socket, port);
    }
}
