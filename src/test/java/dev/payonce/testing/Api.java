package dev.payonce.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Calls a service over HTTP: as the client {@code shop} and with a new idempotency key, unless headers say otherwise. */
public record Api(int port) {

    public static final JsonMapper JSON = JsonMapper.shared();
    public static final Duration PATIENCE = Duration.ofSeconds(40);

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** An answer. */
    public record Reply(int status, java.net.http.HttpHeaders headers, String body) {

        public JsonNode json() {
            return JSON.readTree(body);
        }

        /** The text at a path such as {@code failure/code}; empty if there is none. */
        public String text(String path) {
            return json().at("/" + path).asString("");
        }

        public String id() {
            assertThat(status).as(body).isLessThan(300);
            return text("id");
        }

        /** The status with the problem's code or the resource's status, as in {@code 409 not_allowed} or {@code 201 FAILED}. */
        public String gist() {
            return status + " " + text(status < 300 ? "status" : "code");
        }

        /** One member of each element of {@code data}. */
        public List<String> each(String path) {
            return json().path("data")
                    .valueStream()
                    .map(item -> item.at("/" + path).asString(""))
                    .toList();
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    /** A payment of 19.99 EUR. */
    public static ObjectNode payment(String provider, String token) {
        return JSON.createObjectNode()
                .put("amount", 1999)
                .put("currency", "EUR")
                .put("payment_method", token)
                .put("provider", provider);
    }

    /** A payment of 19.99 EUR that either of two providers can take. */
    public static ObjectNode candidates(String one, String oneToken, String other, String otherToken) {
        ObjectNode payment = JSON.createObjectNode().put("amount", 1999).put("currency", "EUR");
        var candidates = payment.putArray("candidates");
        candidates.addObject().put("provider", one).put("payment_method", oneToken);
        candidates.addObject().put("provider", other).put("payment_method", otherToken);
        return payment;
    }

    /** A token of its own, by which a provider's books can count one purchase's charges. */
    public static String token(String prefix) {
        return prefix + "_x" + UUID.randomUUID().toString().replace("-", "");
    }

    public static String bearer(String client) {
        return "Bearer " + Settings.apiKey(client);
    }

    public static String basic(String operator) {
        return "Basic "
                + Base64.getEncoder().encodeToString((operator + ":" + Settings.password(operator)).getBytes(UTF_8));
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    public Reply pay(Object body, String... headers) {
        return post("/v1/payments", body, headers);
    }

    /** Stores a payment without waiting, and returns its id. */
    public String start(Object body) {
        return pay(body, "Prefer", "respond-async").id();
    }

    public Reply get(String path, String... headers) {
        return send("GET", path, null, headers);
    }

    public Reply post(String path, Object body, String... headers) {
        return send("POST", path, body, headers);
    }

    /** Waits for a payment, or for something under it such as {@code pay_1/refunds/ref_2}, to have this status. */
    public Reply reaches(String path, String status) {
        return until("/v1/payments/" + path, reply -> reply.text("status").equals(status));
    }

    /** Repeats a GET until its answer is as wanted. */
    public Reply until(String path, Predicate<Reply> wanted, String... headers) {
        return await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .until(() -> get(path, headers), wanted);
    }

    /** Headers come in pairs of name and value; an empty value leaves the header out. A body is bytes, or its own JSON text. */
    public Reply send(String method, String path, Object body, String... headers) {
        var all = new LinkedHashMap<>(Map.of("Authorization", "Bearer " + Settings.apiKey("shop")));
        if (body != null) {
            all.put("Content-Type", "application/json");
            all.put("Idempotency-Key", UUID.randomUUID().toString());
        }
        for (int i = 0; i < headers.length; i += 2) {
            all.put(headers[i], headers[i + 1]);
        }
        byte[] bytes =
                body instanceof byte[] raw ? raw : Objects.toString(body, "").getBytes(UTF_8);
        var request = HttpRequest.newBuilder(URI.create(url(path)))
                .timeout(Duration.ofSeconds(70))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(bytes));
        all.values().removeIf(String::isEmpty);
        all.forEach(request::header);
        try {
            var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
