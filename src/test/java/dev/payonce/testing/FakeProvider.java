package dev.payonce.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A provider of the {@code rest} protocol on a real socket, with its own books. A token that starts with {@code decline}
 * or {@code pending} gets that status. Scripts make it misbehave, for one token or for all.
 */
public final class FakeProvider implements AutoCloseable {

    public static final String API_KEY = "provider-key-0123456789";
    public static final String SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("0123456789abcdef0123456789abcdef".getBytes(UTF_8));

    /** Executes the request and never answers. */
    public static final Script LOST_ANSWER = Call::execute;

    public static final Script LOST_REQUEST = call -> {};

    /** Executes the request and answers 500: the same doubt as a lost answer, without the wait. */
    public static final Script FAILS_AFTER_EXECUTING = call -> {
        call.execute();
        call.reply(500, "{}");
    };

    private final String name;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, Script> scripts = new ConcurrentHashMap<>();
    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final Map<String, ObjectNode> books = new ConcurrentHashMap<>();
    private final Map<String, String> tokens = new ConcurrentHashMap<>();
    private final Map<String, List<ObjectNode>> entriesByToken = new ConcurrentHashMap<>();
    private final Map<String, Terms> termsByToken = new ConcurrentHashMap<>();
    private final List<String> authorizations = new CopyOnWriteArrayList<>(List.of("Bearer " + API_KEY));
    private volatile boolean recording = true;

    /** What a token's first charge asked for. */
    private record Terms(String currency, boolean hold) {}

    /** What to do with a call. One that is not answered hangs until the service gives up. */
    public interface Script {
        void play(Call call) throws Exception;
    }

    public FakeProvider(String name) {
        this.name = name;
        try {
            this.server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    /** Answers with this status and does nothing. */
    public static Script status(int status, String... headers) {
        return call -> call.reply(status, "{\"code\":\"scripted\"}", headers);
    }

    /** Declines with this ISO 8583 code. */
    public static Script declining(String code) {
        return call -> call.reply(200, call.execute().put("status", "declined").put("decline_code", code));
    }

    /** One script for each of an operation's first calls of a kind, then proper answers. */
    public static Script first(Script... scripts) {
        return call -> (call.nth <= scripts.length ? scripts[call.nth - 1] : (Script) Call::answer).play(call);
    }

    /** Plays the script once the test opens the gate. */
    public static Script after(CountDownLatch gate, Script script) {
        return call -> {
            gate.await();
            script.play(call);
        };
    }

    /** The one entry of this kind in the books, once there is one. */
    public ObjectNode entry(String token, String kind) {
        Waits.eventually(() -> assertThat(entries(token, kind)).hasSize(1));
        return entries(token, kind).get(0);
    }

    /** Waits until this many calls of a kind have arrived. */
    public void awaitCalls(String token, String kind, int count) {
        Waits.eventually(() -> assertThat(calls(token, kind)).hasSizeGreaterThanOrEqualTo(count));
    }

    public String name() {
        return name;
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Scripts one kind of call (charge, lookup, revert, refunds, captures, cancellations, complete, detach) for a token; {@code *} is any. */
    public FakeProvider on(String token, String kind, Script script) {
        scripts.put(token + " " + kind, script);
        return this;
    }

    /** A second key to the same account. */
    public FakeProvider alsoAccepting(String apiKey) {
        authorizations.add("Bearer " + apiKey);
        return this;
    }

    /** Drops the scripts for a token. */
    public void heal(String token) {
        scripts.keySet().removeIf(key -> key.startsWith(token + " "));
    }

    /** For long runs: later calls are not kept, and each counts as its operation's first. */
    public void stopRecording() {
        recording = false;
    }

    /** Whether this token's first charge asked only for an authorization. */
    public boolean isHold(String token) {
        return termsByToken.containsKey(token) && termsByToken.get(token).hold();
    }

    public List<Call> calls(String token, String kind) {
        return calls.stream()
                .filter(call -> token.equals("*") || call.token.equals(token))
                .filter(call -> kind.equals("*") || call.kind.equals(kind))
                .toList();
    }

    /** The entries of one kind in the books, which a test may change. */
    public List<ObjectNode> entries(String token, String kind) {
        return entriesByToken.getOrDefault(token, List.of()).stream()
                .filter(entry -> entry.path("kind").asString().equals(kind))
                .toList();
    }

    /** How many charges of this token hold the customer's money. */
    public long standing(String token) {
        return entries(token, "charge").stream()
                .filter(entry -> List.of("succeeded", "pending", "reverting")
                        .contains(entry.path("status").asString()))
                .count();
    }

    /** Sends a signed webhook about an entry. */
    public Api.Reply notify(Api service, ObjectNode entry) {
        return notify(service, entry, "msg_" + UUID.randomUUID(), SECRET, Instant.now());
    }

    public Api.Reply notify(Api service, ObjectNode entry, String id, String secret, Instant at) {
        String type = entry.path("kind").asString().equals("charge") ? "charge.updated" : "operation.updated";
        return notify(service, type, entry, id, secret, at);
    }

    /** Sends a signed webhook of this type. */
    public Api.Reply notify(Api service, String type, ObjectNode data) {
        return notify(service, type, data, "msg_" + UUID.randomUUID(), SECRET, Instant.now());
    }

    private Api.Reply notify(Api service, String type, ObjectNode entry, String id, String secret, Instant at) {
        String body =
                Api.JSON.createObjectNode().put("type", type).set("data", entry).toString();
        try {
            String signature = new Webhook(secret).sign(id, at.getEpochSecond(), body);
            return service.post(
                    "/v1/webhooks/" + name,
                    body,
                    "Authorization",
                    "",
                    "webhook-id",
                    id,
                    "webhook-timestamp",
                    Long.toString(at.getEpochSecond()),
                    "webhook-signature",
                    signature);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    /** From here on, connections are refused. */
    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        var call = new Call(exchange);
        if (recording) {
            calls.add(call);
        }
        Script script = Stream.of(call.token + " " + call.kind, call.token + " *", "* " + call.kind, "* *")
                .map(scripts::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Call::answer);
        try {
            (authorizations.contains(call.header("Authorization")) ? script : status(401)).play(call);
        } catch (Exception e) {
            throw new IOException(e);
        }
    }

    /** One request from the service. {@code nth} counts its operation's calls of this kind, from 1. */
    public final class Call {

        public final String kind;
        public final String reference;
        public final String token;
        public final JsonNode body;
        public final int nth;
        public final Instant at = Instant.now();
        private final HttpExchange exchange;

        private Call(HttpExchange exchange) throws IOException {
            this.exchange = exchange;
            this.body = Api.JSON.readTree(exchange.getRequestBody().readAllBytes());
            String[] path = exchange.getRequestURI().getPath().substring(1).split("/", -1);
            boolean detaches = path[0].equals("payment-methods");
            this.kind = detaches ? "detach" : path.length == 1 ? "charge" : path.length == 2 ? "lookup" : path[2];
            this.reference = body.has("reference") ? body.get("reference").asString() : path[1];
            this.token = path.length == 1 || detaches
                    ? body.path("payment_method")
                            .asString(body.at("/payment_details/token").asString(""))
                    : tokens.getOrDefault(path[1], "");
            tokens.put(reference, token);
            if (kind.equals("charge")) {
                termsByToken.putIfAbsent(
                        token,
                        new Terms(
                                body.path("currency").asString(),
                                !body.path("capture").asBoolean()));
            }
            this.nth = 1
                    + (int) calls(token, kind).stream()
                            .filter(other -> other.reference.equals(reference))
                            .count();
        }

        public String header(String header) {
            return exchange.getRequestHeaders().getFirst(header);
        }

        /** Does what was asked, once per reference, and returns the entry in the books; null if there is none. */
        public ObjectNode execute() {
            return switch (kind) {
                case "lookup" -> books.get(reference);
                case "detach" -> Api.JSON.createObjectNode();
                case "revert" ->
                    books.computeIfPresent(
                            reference,
                            (key, charge) -> charge.path("status").asString().equals("declined")
                                    ? charge
                                    : charge.put("status", "reverted"));
                default -> books.computeIfAbsent(reference, key -> newEntry());
            };
        }

        public void answer() throws IOException {
            ObjectNode entry = execute();
            reply(entry == null ? 404 : 200, entry == null ? "{\"code\":\"not_found\"}" : entry);
        }

        public void reply(int status, Object json, String... headers) throws IOException {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            byte[] bytes = json.toString().getBytes(UTF_8);
            exchange.sendResponseHeaders(status, bytes.length);
            try (exchange) {
                exchange.getResponseBody().write(bytes);
            }
        }

        private ObjectNode newEntry() {
            boolean isCharge = kind.equals("charge");
            String status = !isCharge
                    ? "succeeded"
                    : token.startsWith("decline") ? "declined" : token.startsWith("pending") ? "pending" : "succeeded";
            String currency = isCharge
                    ? body.path("currency").asString()
                    : termsByToken.get(token).currency();
            ObjectNode entry = Api.JSON
                    .createObjectNode()
                    .put("kind", kind)
                    .put("token", token)
                    .put("reference", reference)
                    .put("id", Api.token("ch"))
                    .put("status", status)
                    .put("decline_code", status.equals("declined") ? "insufficient_funds" : null)
                    .put("amount", body.path("amount").asLong())
                    .put("currency", currency);
            if (body.path("save").asBoolean(false)) {
                entry.putObject("saved")
                        .put("payment_method", "kept_" + token)
                        .put("network_transaction_id", "net_" + token);
                entry.putObject("card")
                        .put("brand", "Visa")
                        .put("last4", "4242")
                        .put("exp_month", 12)
                        .put("exp_year", 31);
            }
            entriesByToken
                    .computeIfAbsent(token, first -> new CopyOnWriteArrayList<>())
                    .add(entry);
            return entry;
        }
    }
}
