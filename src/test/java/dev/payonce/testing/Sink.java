package dev.payonce.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** An endpoint that keeps the bodies it accepts. */
public final class Sink implements AutoCloseable {

    private final HttpServer server;
    private final List<byte[]> bodies = new CopyOnWriteArrayList<>();
    private volatile int status = 200;

    public Sink() {
        try {
            this.server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            try (exchange) {
                int answer = status;
                byte[] body = exchange.getRequestBody().readAllBytes();
                if (answer == 200) {
                    bodies.add(body);
                }
                exchange.sendResponseHeaders(answer, -1);
            }
        });
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    public void answerWith(int next) {
        status = next;
    }

    public List<byte[]> bodies() {
        return bodies;
    }

    /** All bodies together, a character for each byte. */
    public String accepted() {
        return String.join(
                "", bodies.stream().map(body -> new String(body, ISO_8859_1)).toList());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
