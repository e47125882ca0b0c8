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
        boolean isCharge = "charge.updated".equals(text(event, "type"));
        if (!isCharge && !"operation.updated".equals(text(event, "type"))) {
            return List.of();
        }
        String reference = text(event.path("data"), "reference");
        ProviderStatus view = view(event.path("data"), isCharge);
        if (reference == null || view == null) {
            throw WebhookException.unreadable("data needs a reference, a known status, an amount and a currency.");
        }
        String id = requireNonNull(headers.getFirst("webhook-id"));
        Fact otherwise = isCharge ? null : ofUnknownOperation(id, event.path("data"), view);
        return List.of(new Fact(id, new Fact.ByReference(reference, isCharge), new Input.Seen(view), otherwise));
    }

    /** With the optional {@code charge} and {@code kind}, an operation that we do not have still leads to its payment. */
    private static @Nullable Fact ofUnknownOperation(String id, JsonNode data, ProviderStatus view) {
        String charge = text(data, "charge");
        if (charge == null) {
            return null;
        }
        var notice = new Input.Notice("The provider reports an operation on this payment that was made outside Payonce"
                + (view.amount() == null ? "." : " (" + view.amount() + ")."));
        var onCharge = new Fact(id, new Fact.ByReference(charge, true), notice);
        Kind kind = KINDS.get(requireNonNullElse(text(data, "kind"), ""));
        return kind == null || view.providerId() == null
                ? onCharge
                : new Fact(id, new Fact.ByProviderId(view.providerId(), kind), new Input.Seen(view), onCharge);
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
