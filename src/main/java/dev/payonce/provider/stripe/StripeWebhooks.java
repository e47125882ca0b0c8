package dev.payonce.provider.stripe;

import com.stripe.exception.SignatureVerificationException;
import com.stripe.net.Webhook;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import java.time.Clock;
import java.util.List;
import org.springframework.http.HttpHeaders;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Lets in the webhooks that are Stripe's and meant for this account. Nothing is parsed before it is verified. */
final class StripeWebhooks {

    private final List<String> secrets;
    private final boolean live;
    private final Clock clock;

    StripeWebhooks(List<String> secrets, boolean live, Clock clock) {
        this.secrets = secrets;
        this.live = live;
        this.clock = clock;
    }

    List<Fact> read(HttpHeaders headers, String body) {
        String signature = headers.getFirst("Stripe-Signature");
        if (signature == null || secrets.stream().noneMatch(secret -> verifies(body, signature, secret))) {
            throw WebhookException.forged("The signature is wrong, or more than 5 minutes old.");
        }
        JsonNode event = parse(body);
        if (!"event".equals(event.path("object").stringValue(null))) {
            throw WebhookException.unreadable("The body is not an event. The endpoint must send snapshot payloads.");
        }
        JsonNode livemode = event.path("livemode");
        if (livemode.isBoolean() && livemode.booleanValue() != live) {
            throw WebhookException.unreadable(
                    "The event is of " + mode(!live) + " mode, but the API key is of " + mode(live) + " mode.");
        }
        if (!EventFacts.isOfUse(event)) {
            return List.of();
        }
        if (!event.path("id").isString() || !livemode.isBoolean()) {
            throw WebhookException.unreadable("The event has no id, or no livemode.");
        }
        return new EventFacts(event).read();
    }

    private boolean verifies(String body, String signature, String secret) {
        try {
            return Webhook.Signature.verifyHeader(body, signature, secret, Webhook.DEFAULT_TOLERANCE, clock);
        } catch (SignatureVerificationException | NumberFormatException | IndexOutOfBoundsException e) {
            return false; // the last two are how the SDK meets a malformed header
        }
    }

    private static JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            throw WebhookException.unreadable("The body is not JSON.");
        }
    }

    private static String mode(boolean live) {
        return live ? "live" : "test";
    }
}
