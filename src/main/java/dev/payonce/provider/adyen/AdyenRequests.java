package dev.payonce.provider.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.JSON;
import com.adyen.model.checkout.PaymentCancelRequest;
import com.adyen.model.checkout.PaymentCaptureRequest;
import com.adyen.model.checkout.PaymentMethodsRequest;
import com.adyen.model.checkout.PaymentRefundRequest;
import com.adyen.model.checkout.PaymentReversalRequest;
import com.adyen.model.checkout.StandalonePaymentCancelRequest;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Instruction;
import java.io.UncheckedIOException;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** Builds requests from the SDK's models. Its service classes, which send and add telemetry, are not used. */
record AdyenRequests(AdyenAccount account) {

    Request build(CallType type, Instruction instruction) {
        return switch (type) {
            case SUBMIT -> submit(instruction);
            case COMPLETE -> complete(instruction);
            case VOID, REVERSE -> revert(instruction);
            case PREPARE, LOOKUP -> throw new IllegalArgumentException("Adyen has no " + type);
        };
    }

    /** It has no key, or Adyen would replay its first answer. */
    Request probe() {
        return post("/paymentMethods", null, new PaymentMethodsRequest().merchantAccount(account.merchant()));
    }

    /** Null with no shopper's reference, without which Adyen finds no token. */
    @Nullable
    Request detach(SavedToken token) {
        if (token.customer() == null) {
            return null;
        }
        String target = "/storedPaymentMethods/" + UriUtils.encode(token.paymentMethod(), UTF_8)
                + "?merchantAccount=" + UriUtils.encode(account.merchant(), UTF_8)
                + "&shopperReference=" + UriUtils.encode(token.customer(), UTF_8);
        return Request.delete(
                URI.create(account.baseUrl() + target),
                Map.of("X-API-Key", account.apiKey(), "Accept", "application/json"));
    }

    private Request submit(Instruction instruction) {
        String reference = instruction.reference();
        return switch (instruction.kind()) {
            case CHARGE ->
                post(
                        "/payments",
                        reference,
                        new PaymentBody(instruction.charge()).build(account.merchant(), amount(instruction)));
            case CANCELLATION -> cancel(instruction, reference);
            case CAPTURE ->
                post(
                        under(instruction, "captures"),
                        reference,
                        new PaymentCaptureRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference)
                                .amount(amount(instruction)));
            case REFUND ->
                post(
                        under(instruction, "refunds"),
                        reference,
                        new PaymentRefundRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference)
                                .amount(amount(instruction)));
        };
    }

    /** The key depends on the result, so that the stored answer to a wrong one does not block the right one. */
    private Request complete(Instruction instruction) {
        ObjectNode body = CompletionBody.of(instruction).orElseThrow();
        String result = HexFormat.of().formatHex(sha256(CompletionBody.identity(body)), 0, 10);
        return post("/payments/details", instruction.reference() + "_" + result, body);
    }

    private Request revert(Instruction instruction) {
        var round = RevertReference.of(instruction.reference(), requireNonNull(instruction.revert()));
        String reference = round.toString();
        return switch (round.method()) {
            case CANCEL -> cancel(instruction, reference);
            case TECHNICAL_CANCEL ->
                post(
                        "/cancels",
                        reference,
                        new StandalonePaymentCancelRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference)
                                .paymentReference(instruction.reference()));
            case REVERSAL ->
                post(
                        under(instruction, "reversals"),
                        reference,
                        new PaymentReversalRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference));
        };
    }

    private Request cancel(Instruction instruction, String reference) {
        return post(
                under(instruction, "cancels"),
                reference,
                new PaymentCancelRequest().merchantAccount(account.merchant()).reference(reference));
    }

    private static String under(Instruction instruction, String modification) {
        String pspReference = requireNonNull(instruction.charge().providerId());
        return "/payments/" + UriUtils.encodePathSegment(pspReference, UTF_8) + "/" + modification;
    }

    private static Amount amount(Instruction instruction) {
        return new Amount()
                .currency(instruction.amount().code())
                .value(AdyenAmounts.toAdyen(instruction.amount()).orElseThrow());
    }

    private Request post(String path, @Nullable String key, Object model) {
        var headers = new HashMap<>(Map.of(
                "X-API-Key", account.apiKey(), "Content-Type", "application/json", "Accept", "application/json"));
        if (key != null) {
            headers.put("Idempotency-Key", key);
        }
        try {
            return Request.post(
                    URI.create(account.baseUrl() + path),
                    headers,
                    JSON.getMapper().writeValueAsString(model));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
