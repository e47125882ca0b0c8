package dev.payonce.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Calls a local copy with its built-in credentials: as the client, as the operator, or at the sandbox. */
record Caller(String url) {

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Queues a payment of 19.99 EUR and returns its path. The description finds it in the books. */
    String pay(String token, Map<String, ?> more) throws Exception {
        ObjectNode body = JSON.createObjectNode()
                .put("amount", 1999)
                .put("currency", "EUR")
                .put("payment_method", token)
                .put("description", UUID.randomUUID().toString());
        body.setAll(JSON.<ObjectNode>valueToTree(more));
        return "/v1/payments/"
                + post("/v1/payments", body.toString()).path("id").asString();
    }

    String pay(String token) throws Exception {
        return pay(token, Map.of());
    }

    JsonNode get(String path) throws Exception {
        return successful(send(path, null));
    }

    JsonNode post(String path, String body) throws Exception {
        return successful(send(path, body));
    }

    JsonNode settled(String path) {
        return until(() -> get(path), it -> it.path("status").asString().matches("SUCCEEDED|FAILED"));
    }

    /** The provider's one line for a payment. */
    JsonNode books(String payment) throws Exception {
        String description = get(payment).path("description").asString();
        JsonNode lines =
                get("/sandbox/books?q=" + URLEncoder.encode(description, UTF_8)).path("data");
        assertThat(lines).hasSize(1);
        return lines.get(0);
    }

    /** The values of a member throughout a payment's timeline, in lower case. */
    List<String> timeline(String payment, String member) throws Exception {
        return get(ops(payment)).path("timeline").findValues(member).stream()
                .filter(value -> !value.isNull())
                .map(value -> value.asString().toLowerCase(Locale.ROOT))
                .toList();
    }

    static String ops(String payment) {
        return payment.replace("/v1/", "/v1/ops/");
    }

    static <T> T until(Callable<T> read, Predicate<T> done) {
        return await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(400))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .until(read, done);
    }

    HttpResponse<String> send(String path, String body) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .timeout(Duration.ofSeconds(60))
                .header("Authorization", credential(path));
        if (body != null) {
            request.headers("Content-Type", "application/json", "Prefer", "respond-async")
                    .header("Idempotency-Key", UUID.randomUUID().toString())
                    .POST(HttpRequest.BodyPublishers.ofString(body));
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    /** As a browser: no credentials, and a form if there is one. */
    static HttpResponse<String> browse(String url, String form) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(url));
        if (form != null) {
            request.header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(form));
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private static String credential(String path) {
        if (path.startsWith("/v1/ops") || path.startsWith("/actuator")) {
            return "Basic " + Base64.getEncoder().encodeToString("admin:admin".getBytes(UTF_8));
        }
        return path.startsWith("/sandbox") ? "Bearer sk_sandbox" : "Bearer sk_local";
    }

    private static JsonNode successful(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 202);
        return JSON.readTree(response.body());
    }
}
