package dev.payonce.provider.stripe;

import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Takes out of an event what would let its reader act as the customer, and the customer's own details. */
final class Redaction {

    private static final String REDACTED = "REDACTED";

    /** By its form and not its member's name, as URLs hold it too. */
    private static final Pattern CLIENT_SECRET = Pattern.compile("(?<=_secret_)[A-Za-z0-9]+");

    private static final Set<String> PRIVATE =
            Set.of("next_action", "receipt_url", "receipt_email", "billing_details", "shipping");

    private Redaction() {}

    static String of(String body) {
        try {
            JsonNode event = JsonMapper.shared().readTree(body);
            hide(event);
            return CLIENT_SECRET.matcher(event.toPrettyString()).replaceAll(REDACTED);
        } catch (JacksonException notJson) {
            return REDACTED;
        }
    }

    private static void hide(JsonNode node) {
        if (node instanceof ObjectNode object) {
            PRIVATE.stream().filter(object::hasNonNull).forEach(member -> object.put(member, REDACTED));
        }
        node.forEach(Redaction::hide);
    }
}
