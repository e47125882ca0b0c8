package dev.payonce.provider.adyen;

import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Takes out of a verified webhook what operators must not see. */
final class WebhookRedaction {

    private static final String REDACTED = "[redacted]";

    /**
     * The rest of {@code additionalData} can hold tokens, bank accounts and addresses. Its signature would let a reader
     * send the item again with other unsigned fields.
     */
    private static final Set<String> SHOWN = Set.of(
            "acquirerCode",
            "acquirerReference",
            "bookingDate",
            "cardSummary",
            "chargebackReasonCode",
            "chargebackSchemeCode",
            "defensePeriodEndsAt",
            "disputeStatus",
            "merchantAdviceCode",
            "merchantOrderReference",
            "modification.action",
            "paymentMethodVariant",
            "refusalReasonRaw",
            "tokenization.store.operationType");

    private WebhookRedaction() {}

    static String redact(String body) {
        JsonNode webhook = JsonMapper.shared().readTree(body);
        for (JsonNode entry : webhook.path("notificationItems")) {
            if (entry.path("NotificationRequestItem") instanceof ObjectNode item) {
                redactItem(item);
            }
        }
        if (webhook.path("data") instanceof ObjectNode token) {
            token.put("storedPaymentMethodId", REDACTED).put("shopperReference", REDACTED);
        }
        return webhook.toString();
    }

    private static void redactItem(ObjectNode item) {
        if (item.path("additionalData") instanceof ObjectNode data) {
            List.copyOf(data.propertyNames()).stream()
                    .filter(name -> !SHOWN.contains(name))
                    .forEach(name -> data.put(name, REDACTED));
        }
        if (item.path("eventCode").stringValue("").equals("RECURRING_CONTRACT")) {
            item.put("pspReference", REDACTED); // it is the token
        }
    }
}
