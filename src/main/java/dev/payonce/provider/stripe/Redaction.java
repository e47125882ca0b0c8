package dev.payonce.provider.stripe;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Leaves of an event what an operator needs. The rest could let its reader act as the customer, or holds the customer's
 * details and the client's options.
 */
final class Redaction {

    private static final String REDACTED = "REDACTED";

    private static final Pattern SHOWN = Pattern.compile("""
            id | object | status | amount\\w* | currency | created | livemode | capture_method | cancellation_reason
            | payment_intent | charge | latest_charge | reason | failure_(code|reason) | due_by
            | type | code | \\w*(decline|advice)_code | payonce_\\w+ | order_id
            """, Pattern.COMMENTS);

    /** Their members are judged one by one. */
    private static final Set<String> OPENED =
            Set.of("object", "metadata", "last_payment_error", "last_setup_error", "evidence_details");

    private Redaction() {}

    static String of(String body) {
        try {
            JsonNode event = JsonMapper.shared().readTree(body);
            hide(event.path("data"));
            return event.toPrettyString();
        } catch (JacksonException notJson) {
            return REDACTED;
        }
    }

    private static void hide(JsonNode node) {
        if (node instanceof ObjectNode object) {
            for (String name : List.copyOf(object.propertyNames())) {
                JsonNode value = object.get(name);
                if (value.isObject() && OPENED.contains(name)) {
                    hide(value);
                } else if (!value.isNull()
                        && !(value.isValueNode() && SHOWN.matcher(name).matches())) {
                    object.put(name, REDACTED);
                }
            }
        }
    }
}
