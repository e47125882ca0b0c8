package dev.payonce.provider.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.provider.contract.FakeServer.Route;
import dev.payonce.provider.contract.Fault;
import dev.payonce.testing.Api;
import dev.payonce.testing.BusyProvider;
import dev.payonce.testing.FakeProvider;
import java.io.IOException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** {@link FakeProvider}, as the contract suite needs it. */
public final class SimulatedRestProvider implements BusyProvider {

    private static final String WRONG_SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("not the secret of this provider!".getBytes(UTF_8));

    private final FakeProvider provider = new FakeProvider("acme");

    @Override
    public String name() {
        return provider.name();
    }

    @Override
    public List<String> settings() {
        return List.of(
                "type=rest",
                "idempotent=true",
                "base-url=" + provider.url(),
                "api-key=" + FakeProvider.API_KEY,
                "webhook-secrets=" + FakeProvider.SECRET);
    }

    @Override
    public boolean hasLookup() {
        return true;
    }

    @Override
    public String token(Card card) {
        String token = Api.token(
                switch (card) {
                    case APPROVED -> "tok";
                    case DECLINED -> "decline";
                    case CHALLENGED -> "pending";
                });
        if (card == Card.CHALLENGED) {
            provider.on(token, "charge", call -> {
                call.execute().put("redirect_url", "https://bank.example/challenge");
                call.answer();
            });
        }
        return token;
    }

    @Override
    public String declineCode() {
        return "insufficient_funds";
    }

    @Override
    public void on(String token, Step step, Fault fault) {
        kinds(step).forEach(kind -> provider.on(token, kind, call -> play(fault, call)));
    }

    @Override
    public void onEvery(Function<Route, Fault> faults) {
        provider.stopRecording();
        for (Step step : Step.values()) {
            kinds(step)
                    .forEach(kind ->
                            provider.on("*", kind, call -> play(faults.apply(new Route(call.token, step)), call)));
        }
    }

    @Override
    public List<Webhook> takeWebhooks(String token) {
        return webhooks(token, true);
    }

    @Override
    public void dropWebhooks(String token) {
        // None is kept: they are made from the books.
    }

    @Override
    public List<String> entries(String token) {
        return allEntries(token).map(ObjectNode::toString).toList();
    }

    private static List<String> kinds(Step step) {
        return switch (step) {
            case PREPARE, COMPLETE -> List.of();
            case CHARGE -> List.of("charge");
            case LOOKUP -> List.of("lookup");
            case CAPTURE -> List.of("captures");
            case CANCEL -> List.of("cancellations", "revert");
            case REFUND -> List.of("refunds");
        };
    }

    @Override
    public Books books(String token) {
        boolean manual = provider.isHold(token);
        long charged = sum(token, "charge");
        long captured = sum(token, "captures");
        boolean released = captured > 0 || sum(token, "cancellations") > 0;
        return new Books(manual && !released ? charged : 0, manual ? captured : charged, sum(token, "refunds"));
    }

    @Override
    public List<Webhook> webhooks(String token, boolean genuine) {
        return allEntries(token)
                .map(entry -> sign(entry.deepCopy(), genuine ? FakeProvider.SECRET : WRONG_SECRET))
                .toList();
    }

    @Override
    public String endChallenge(String token, boolean passed) {
        provider.entries(token, "charge").forEach(charge -> charge.put("status", passed ? "succeeded" : "declined"));
        return "done=1";
    }

    @Override
    public void failRefunds(String token) {
        provider.entries(token, "refunds").forEach(refund -> refund.put("status", "declined"));
    }

    @Override
    public void close() {
        provider.close();
    }

    private Stream<ObjectNode> allEntries(String token) {
        return Stream.of("charge", "captures", "cancellations", "refunds")
                .flatMap(kind -> provider.entries(token, kind).stream());
    }

    private long sum(String token, String kind) {
        return provider.entries(token, kind).stream()
                .filter(entry -> entry.path("status").asString().equals("succeeded"))
                .mapToLong(entry -> entry.path("amount").asLong())
                .sum();
    }

    private static Webhook sign(ObjectNode entry, String secret) {
        String type = entry.path("kind").asString().equals("charge") ? "charge.updated" : "operation.updated";
        String body =
                Api.JSON.createObjectNode().put("type", type).set("data", entry).toString();
        String id = entry.path("id").asString() + "_" + entry.path("status").asString();
        long now = Instant.now().getEpochSecond();
        try {
            String signature = new com.standardwebhooks.Webhook(secret).sign(id, now, body);
            return new Webhook(
                    id,
                    Map.of("webhook-id", id, "webhook-timestamp", Long.toString(now), "webhook-signature", signature),
                    body);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private static void play(Fault fault, FakeProvider.Call call) throws Exception {
        var answered = new AtomicBoolean();
        fault.play(new Fault.Arrival() {
            @Override
            public void execute() {
                call.execute();
            }

            @Override
            public void answer() throws IOException {
                answered.set(true);
                call.answer();
            }

            @Override
            public void reply(int status, String body, String... headers) throws IOException {
                answered.set(true);
                call.reply(status, body, headers);
            }
        });
        if (!answered.get()) {
            throw new IOException("The server drops the connection of a handler that throws.");
        }
    }
}
