package dev.payonce.account;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.payonce.testing.FakeProvider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A provider with two accounts at one address, each with its own books. The API key picks the account. */
final class AccountGateway implements AutoCloseable {

    static final String OLD_KEY = "our-old-key-0123456789";
    static final String NEW_KEY = "our-new-key-0123456789";
    static final String STRANGERS_KEY = "another-accounts-key-0123456789";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final FakeProvider ours;
    final FakeProvider strangers;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    AccountGateway(String name) {
        ours = new FakeProvider(name);
        strangers = new FakeProvider(name);
        var accounts = Map.of(OLD_KEY, ours, NEW_KEY, ours, STRANGERS_KEY, strangers);
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            String key = exchange.getRequestHeaders().getFirst("Authorization").substring("Bearer ".length());
            forward(exchange, accounts.get(key));
        });
        server.start();
    }

    String name() {
        return ours.name();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        ours.close();
        strangers.close();
    }

    private static void forward(HttpExchange exchange, FakeProvider account) throws IOException {
        var request = HttpRequest.newBuilder(URI.create(account.url() + exchange.getRequestURI()))
                .header("Authorization", "Bearer " + FakeProvider.API_KEY)
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        try (exchange) {
            var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            exchange.sendResponseHeaders(response.statusCode(), response.body().length);
            exchange.getResponseBody().write(response.body());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
