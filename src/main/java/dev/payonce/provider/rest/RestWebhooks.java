package dev.payonce.provider.rest;

import static dev.payonce.provider.rest.RestObjects.parse;
import static dev.payonce.provider.rest.RestObjects.text;
import static dev.payonce.provider.rest.RestObjects.view;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.OutsideOperation;
import dev.payonce.provider.spi.WebhookException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;

/** Verifies and reads the protocol's webhooks. */
record RestWebhooks(List<Webhook> signers) {

    private static final Map<String, Kind> KINDS =
            Map.of("refund", Kind.REFUND, "capture", Kind.CAPTURE, "cancellation", Kind.CANCELLATION);

    List<Fact> read(HttpHeaders headers, String body) {
        if (signers.stream().noneMatch(signer -> verifies(signer, headers, body))) {
            throw WebhookException.forged("The signature is wrong, or its timestamp is more than 5 minutes off.");
        }
        JsonNode event = parse(body);
        if (!event.isObject()) {
            throw WebhookException.unreadable("The body is not a JSON object.");
        }
        String id = requireNonNull(headers.getFirst("webhook-id"));
        JsonNode data = event.path("data");
        return switch (requireNonNullElse(text(event, "type"), "")) {
            case "charge.updated" -> List.of(ofOurs(id, data, true));
            case "operation.updated" -> List.of(reference(data) == null ? ofOutsider(data) : ofOurs(id, data, false));
            case "dispute.updated" -> List.of(RestDisputes.read(id, data));
            default -> List.of();
        };
    }

    private static Fact ofOurs(String id, JsonNode data, boolean isCharge) {
        String reference = reference(data);
        ProviderStatus view = view(data, isCharge);
        if (reference == null || view == null) {
            throw WebhookException.unreadable("data needs a reference, a known status, an amount and a currency.");
        }
        Fact otherwise = isCharge ? null : ofUnknownOperation(id, data, view, reference);
        return new Fact(id, new Fact.ByReference(reference, isCharge), new Input.Seen(view), otherwise);
    }

    /** With the optional {@code charge} and {@code kind}, an operation that we do not have still leads to its payment. */
    private static @Nullable Fact ofUnknownOperation(String id, JsonNode data, ProviderStatus view, String reference) {
        String charge = text(data, "charge");
        if (charge == null) {
            return null;
        }
        Kind kind = kind(data);
        if (kind != null) {
            return outside(charge, kind, requireNonNullElse(view.providerId(), reference), view, data);
        }
        var notice = new Input.Notice("The provider reports an operation on this payment that was made outside Payonce"
                + (view.amount() == null ? "" : " (" + view.amount() + ")") + ", but not of which kind.");
        return new Fact(id, new Fact.ByReference(charge, true), notice);
    }

    private static Fact ofOutsider(JsonNode data) {
        ProviderStatus view = view(data, false);
        String id = view == null ? null : view.providerId();
        String charge = text(data, "charge");
        Kind kind = kind(data);
        if (view == null || id == null || id.isBlank() || charge == null || kind == null) {
            throw WebhookException.unreadable(
                    "With no reference, data needs an id, a charge, a kind (refund, capture or"
                            + " cancellation), a known status, an amount and a currency.");
        }
        return outside(charge, kind, id, view, data);
    }

    /** A decline is final, so a success that is told again under another webhook id is no news. */
    private static Fact outside(String charge, Kind kind, String id, ProviderStatus view, JsonNode data) {
        var made = OutsideOperation.of(kind, id, view.amount())
                .leavingRest(!data.path("final").booleanValue(true))
                .withReason(text(data, "reason"));
        return new Fact(
                view.state() + " " + made,
                new Fact.MadeOutside(new Fact.ByReference(charge, true), made, view),
                new Input.Changed());
    }

    private static @Nullable String reference(JsonNode data) {
        String reference = text(data, "reference");
        return reference == null || reference.isEmpty() ? null : reference;
    }

    private static @Nullable Kind kind(JsonNode data) {
        return KINDS.get(requireNonNullElse(text(data, "kind"), ""));
    }

    private static boolean verifies(Webhook signer, HttpHeaders headers, String body) {
        var signed = new HashMap<String, List<String>>();
        for (String name : List.of("webhook-id", "webhook-timestamp", "webhook-signature")) {
            signed.put(name, headers.getOrEmpty(name));
        }
        try {
            signer.verify(body, signed);
            return true;
        } catch (WebhookVerificationException | IllegalArgumentException e) {
            return false;
        }
    }
}
