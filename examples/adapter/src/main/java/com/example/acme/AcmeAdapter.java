package com.example.acme;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Input;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.WebhookException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * An adapter for Acme, an invented acquirer. At Acme every operation is a transaction under the merchant's reference,
 * and a repeat of a reference within a day gets the first one's transaction.
 */
record AcmeAdapter(String baseUrl, String merchantId, String signingKey) implements Adapter {

    private static final JsonMapper JSON = JsonMapper.shared();

    /** Payonce adds the Authorization header. */
    private static final Map<String, String> HEADERS = Map.of("Content-Type", "application/json");

    @Override
    public Capabilities capabilities() {
        return new Capabilities(Duration.ofDays(1), true, false, false, false);
    }

    @Override
    public ProviderAccount account() {
        return new ProviderAccount(baseUrl, merchantId, null, null);
    }

    @Override
    public Request request(CallType type, Instruction instruction) {
        String all = baseUrl + "/merchants/" + merchantId + "/transactions";
        String one = all + "/" + instruction.reference();
        return switch (type) {
            case SUBMIT -> Request.post(URI.create(all), HEADERS, transaction(instruction));
            case LOOKUP -> Request.get(URI.create(one), Map.of());
            case VOID -> Request.post(URI.create(one + "/void"), HEADERS, "{}");
            default -> throw new IllegalArgumentException("Acme has no " + type);
        };
    }

    private static String transaction(Instruction instruction) {
        Instruction.Charge charge = instruction.charge();
        ObjectNode body = JSON.createObjectNode()
                .put("reference", instruction.reference())
                .put("amount", instruction.amount().minor())
                .put("currency", instruction.amount().code());
        switch (instruction.kind()) {
            case CHARGE ->
                body.put("type", charge.manualCapture() ? "hold" : "sale")
                        .put("card", charge.paymentMethod())
                        .put("return_url", charge.returnUrl());
            case CAPTURE -> body.put("type", "capture").put("parent", charge.reference());
            case CANCELLATION -> body.put("type", "release").put("parent", charge.reference());
            case REFUND -> body.put("type", "refund").put("parent", charge.reference());
        }
        return body.toString();
    }

    @Override
    public Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        if (response.status() == 401 || response.status() == 429) {
            return new Outcome.NotExecuted(response.toString(), response.retryAfter());
        }
        // Whatever is thrown from here on, as for a gateway's page of HTML, counts as ambiguous.
        JsonNode body = JSON.readTree(response.body());
        String error = body.path("error").stringValue("");
        if (response.status() == 200
                && instruction.reference().equals(body.path("reference").stringValue(""))) {
            return new Outcome.Answered(status(body));
        }
        if (response.status() == 404 && error.equals("unknown_reference") && type != CallType.SUBMIT) {
            return new Outcome.Answered(ProviderStatus.of(State.NOT_FOUND));
        }
        if (response.status() == 422 && !error.isEmpty()) {
            return new Outcome.Rejected(error);
        }
        return new Outcome.Ambiguous(response.toString(), response.retryAfter(), false);
    }

    @Override
    public List<Fact> webhook(HttpHeaders headers, String body) {
        String signature = String.valueOf(headers.getFirst("Acme-Signature"));
        if (!MessageDigest.isEqual(signature.getBytes(UTF_8), sign(body).getBytes(UTF_8))) {
            throw WebhookException.forged("Acme-Signature is missing or wrong.");
        }
        try {
            JsonNode event = JSON.readTree(body);
            JsonNode transaction = event.required("transaction");
            var subject =
                    new Fact.ByReference(transaction.required("reference").stringValue(), !transaction.has("parent"));
            return List.of(new Fact(event.required("id").stringValue(), subject, new Input.Seen(status(transaction))));
        } catch (RuntimeException e) {
            throw WebhookException.unreadable("The body is not an event with a transaction.");
        }
    }

    private static ProviderStatus status(JsonNode transaction) {
        State state = switch (transaction.path("state").stringValue("")) {
            case "approved" -> State.SUCCEEDED;
            case "declined" -> State.DECLINED;
            case "challenged" -> State.PENDING;
            case "voided" -> State.REVERTED;
            default -> throw new IllegalArgumentException("unknown state");
        };
        Money amount = Money.of(
                transaction.required("amount").longValue(),
                transaction.required("currency").stringValue());
        return ProviderStatus.of(state, amount, transaction.required("id").stringValue())
                .withCode(transaction.path("reason").stringValue(null))
                .withRedirect(transaction.path("challenge_url").stringValue(null));
    }

    private String sign(String body) {
        try {
            var mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(signingKey.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(body.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return "AcmeAdapter[" + merchantId + "]";
    }
}
