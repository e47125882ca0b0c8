package com.example.acme;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.provider.contract.FakeServer;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Acme, with books. It shares no code with the adapter, so that the adapter is not checked against itself. */
public final class FakeAcme extends FakeServer {

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String TRANSACTIONS = "/merchants/m42/transactions";
    private static final String SIGNING_KEY = "acme-signing-key";

    private final String accessToken = UUID.randomUUID().toString();
    private final Map<String, String> cardByReference = new HashMap<>();
    private final Map<String, ObjectNode> transactions = new HashMap<>();
    private final List<ObjectNode> events = new ArrayList<>();

    @Override
    public String name() {
        return "acme";
    }

    @Override
    public List<String> settings() {
        return List.of(
                "type=acme",
                "base-url=" + url(),
                "merchant-id=m42",
                "signing-key=" + SIGNING_KEY,
                "oauth.token-url=" + url() + "/token",
                "oauth.client-id=shop",
                "oauth.client-secret=shop-secret");
    }

    @Override
    public boolean hasLookup() {
        return true;
    }

    @Override
    public String token(Card card) {
        return card + "_x" + UUID.randomUUID().toString().replace("-", "");
    }

    @Override
    public String declineCode() {
        return "no_funds";
    }

    @Override
    protected Route route(Received request) {
        String path = request.uri().getPath();
        if (path.equals("/token")) {
            return new Route("", Step.PREPARE);
        }
        if (!path.equals(TRANSACTIONS)) {
            return new Route(card(reference(path)), path.endsWith("/void") ? Step.CANCEL : Step.LOOKUP);
        }
        JsonNode body = JSON.readTree(request.body());
        String card = body.has("parent") ? card(text(body, "parent")) : text(body, "card");
        cardByReference.put(text(body, "reference"), card);
        return new Route(
                card,
                switch (text(body, "type")) {
                    case "capture" -> Step.CAPTURE;
                    case "release" -> Step.CANCEL;
                    case "refund" -> Step.REFUND;
                    default -> Step.CHARGE;
                });
    }

    @Override
    protected Answer execute(Received request) {
        String path = request.uri().getPath();
        String authorization = request.header("Authorization");
        if (path.equals("/token")) {
            return ("Basic " + HttpHeaders.encodeBasicAuth("shop", "shop-secret", UTF_8)).equals(authorization)
                    ? new Answer(
                            200,
                            JSON.createObjectNode()
                                    .put("access_token", accessToken)
                                    .put("expires_in", 600))
                    : error(401, "invalid_client");
        }
        if (!("Bearer " + accessToken).equals(authorization)) {
            return error(401, "invalid_token");
        }
        if (path.equals(TRANSACTIONS)) {
            var body = (ObjectNode) JSON.readTree(request.body());
            return new Answer(200, transactions.computeIfAbsent(text(body, "reference"), reference -> book(body)));
        }
        ObjectNode transaction = transactions.get(reference(path));
        if (transaction == null) {
            return error(404, "unknown_reference");
        }
        if (path.endsWith("/void") && !text(transaction, "state").equals("declined")) {
            change(transaction, "voided");
        }
        return new Answer(200, transaction);
    }

    @Override
    public synchronized Books books(String token) {
        long captured = approved(token, "capture");
        boolean released = captured > 0 || approved(token, "release") > 0;
        return new Books(
                released ? 0 : approved(token, "hold"), approved(token, "sale") + captured, approved(token, "refund"));
    }

    @Override
    public synchronized List<Webhook> webhooks(String token, boolean genuine) {
        return events.stream()
                .filter(event ->
                        card(text(event.path("transaction"), "reference")).equals(token))
                .map(event -> new Webhook(
                        text(event, "id"),
                        Map.of("Acme-Signature", sign(genuine ? SIGNING_KEY : "another key", event.toString())),
                        event.toString()))
                .toList();
    }

    @Override
    public synchronized String endChallenge(String token, boolean passed) {
        transactionsOf(token).forEach(charge -> change(charge, passed ? "approved" : "declined"));
        return "done=1";
    }

    @Override
    public synchronized void failRefunds(String token) {
        transactionsOf(token)
                .filter(transaction -> text(transaction, "type").equals("refund"))
                .forEach(refund -> change(refund, "declined"));
    }

    private ObjectNode book(ObjectNode transaction) {
        transaction.put("id", "txn_" + events.size());
        String card = text(transaction, "card");
        if (card.startsWith(Card.DECLINED.name())) {
            return change(transaction.put("reason", declineCode()), "declined");
        }
        return change(transaction, card.startsWith(Card.CHALLENGED.name()) ? "challenged" : "approved");
    }

    private ObjectNode change(ObjectNode transaction, String state) {
        transaction.put("state", state);
        transaction.put("challenge_url", state.equals("challenged") ? "https://bank.example/challenge" : null);
        events.add(
                JSON.createObjectNode().put("id", "evt_" + events.size()).set("transaction", transaction.deepCopy()));
        return transaction;
    }

    private long approved(String token, String type) {
        return transactionsOf(token)
                .filter(one ->
                        text(one, "type").equals(type) && text(one, "state").equals("approved"))
                .mapToLong(one -> one.path("amount").longValue())
                .sum();
    }

    private Stream<ObjectNode> transactionsOf(String token) {
        return transactions.values().stream()
                .filter(one -> card(text(one, "reference")).equals(token));
    }

    private String card(String reference) {
        return cardByReference.getOrDefault(reference, "");
    }

    private static String reference(String path) {
        return path.substring(TRANSACTIONS.length() + 1).replace("/void", "");
    }

    private static String text(JsonNode node, String member) {
        return node.path(member).stringValue("");
    }

    private static Answer error(int status, String error) {
        return new Answer(status, JSON.createObjectNode().put("error", error));
    }

    private static String sign(String key, String body) {
        try {
            var mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(body.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
