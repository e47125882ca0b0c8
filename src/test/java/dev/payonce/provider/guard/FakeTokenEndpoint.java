package dev.payonce.provider.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An OAuth token endpoint. Its tokens last 100 s, and are numbered unless a test sets another answer. */
final class FakeTokenEndpoint implements AutoCloseable {

    record Fetch(String authorization, String form) {}

    final List<Fetch> fetches = new CopyOnWriteArrayList<>();

    /** No answer leaves until this is complete. */
    volatile CompletableFuture<Void> gate = CompletableFuture.completedFuture(null);

    volatile int status = 200;

    /** A # stands for the fetch's number. */
    volatile String answer = "{\"access_token\": \"token-#\", \"token_type\": \"Bearer\", \"expires_in\": 100}";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    FakeTokenEndpoint() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/token", this::serve);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        gate.complete(null);
        server.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            int code = status;
            String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            fetches.add(new Fetch(exchange.getRequestHeaders().getFirst("Authorization"), form));
            byte[] body = answer.replace("#", Integer.toString(fetches.size())).getBytes(UTF_8);
            gate.join();
            if (code == 429) {
                exchange.getResponseHeaders().add("Retry-After", "7");
            }
            exchange.sendResponseHeaders(code, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
