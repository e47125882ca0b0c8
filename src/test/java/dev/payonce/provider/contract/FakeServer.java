package dev.payonce.provider.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * A fake's socket and faults. {@link #route} and {@link #execute} run under the fake's own lock, so a subclass keeps its
 * books in plain collections and makes its other methods {@code synchronized}.
 */
public abstract class FakeServer implements SimulatedProvider {

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<Route, Fault> faults = new ConcurrentHashMap<>();
    private final Map<Route, List<Received>> received = new ConcurrentHashMap<>();
    private volatile Function<Route, Fault> everyFault;

    /** A request, as it came. */
    public record Received(String method, URI uri, Headers headers, String body) {

        public String header(String name) {
            return headers.getFirst(name);
        }
    }

    /** A JSON answer. */
    public record Answer(int status, String body, Map<String, String> headers) {

        public Answer(int status, Object body) {
            this(status, body.toString(), Map.of());
        }

        public Answer with(String header, String value) {
            var all = new HashMap<>(headers);
            all.put(header, value);
            return new Answer(status, body, all);
        }
    }

    /** Whose request it is, and what it asks for. */
    public record Route(String token, Step step) {}

    protected FakeServer() {
        try {
            this.server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    /** Must change nothing in the books. */
    protected abstract Route route(Received request);

    /** Does what the provider would, its handling of credentials and idempotency keys included. */
    protected abstract Answer execute(Received request);

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void on(String token, Step step, Fault fault) {
        faults.put(new Route(token, step), fault);
    }

    /** From now on this picks each request's fault, and requests are not recorded. */
    public void onEvery(Function<Route, Fault> fault) {
        everyFault = fault;
    }

    /** The requests that came so far, lost ones included. */
    public List<Received> received(String token, Step step) {
        return List.copyOf(received.getOrDefault(new Route(token, step), List.of()));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            var request = new Received(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            Route route;
            synchronized (this) {
                route = route(request);
            }
            if (everyFault != null) {
                everyFault.apply(route).play(new Door(request, exchange));
                return;
            }
            received.computeIfAbsent(route, key -> new CopyOnWriteArrayList<>()).add(request);
            faults.getOrDefault(route, Fault.NONE).play(new Door(request, exchange));
        } catch (Exception e) {
            throw new IOException(e);
        }
    }

    private final class Door implements Fault.Arrival {

        private final Received request;
        private final HttpExchange exchange;

        Door(Received request, HttpExchange exchange) {
            this.request = request;
            this.exchange = exchange;
        }

        @Override
        public void execute() {
            run();
        }

        @Override
        public void answer() throws IOException {
            Answer answer = run();
            answer.headers().forEach(exchange.getResponseHeaders()::add);
            reply(answer.status(), answer.body());
        }

        @Override
        public void reply(int status, String body, String... headers) throws IOException {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            byte[] bytes = body.getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
        }

        private Answer run() {
            synchronized (FakeServer.this) {
                return FakeServer.this.execute(request);
            }
        }
    }
}
