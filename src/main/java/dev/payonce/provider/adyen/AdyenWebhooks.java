package dev.payonce.provider.adyen;

import com.adyen.model.notification.Amount;
import com.adyen.model.notification.NotificationRequestItem;
import com.adyen.util.HMACValidator;
import dev.payonce.provider.spi.WebhookException;
import java.security.SignatureException;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Opens a standard webhook, in which every item has its own signature. */
record AdyenWebhooks(AdyenAccount account) {

    private static final HMACValidator VALIDATOR = new HMACValidator();

    /** The items of our merchant account. A company's webhook also carries those of its other accounts. */
    List<NotificationRequestItem> verified(String body) {
        JsonNode batch = parse(body);
        List<NotificationRequestItem> items = batch.path("notificationItems")
                .valueStream()
                .map(entry -> item(entry.path("NotificationRequestItem")))
                .toList();
        if (items.isEmpty() || !items.stream().allMatch(this::isSigned)) {
            throw WebhookException.forged("An item's hmacSignature is missing or wrong.");
        }
        Boolean live = account.live();
        if (live != null && Boolean.toString(!live).equals(text(batch.path("live")))) {
            throw WebhookException.unreadable(
                    "The base-url is of the " + (live ? "live" : "test") + " platform, and this webhook is not.");
        }
        return items.stream()
                .filter(item -> account.merchant().equals(item.getMerchantAccountCode()))
                .toList();
    }

    private static JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            throw WebhookException.forged("The body is not a standard webhook in JSON, so it has no signature.");
        }
    }

    /** Only the members that we use. The SDK's parser fails on any other of an unexpected form, such as a date. */
    private static NotificationRequestItem item(JsonNode json) {
        var item = new NotificationRequestItem();
        item.setPspReference(text(json.path("pspReference")));
        item.setOriginalReference(text(json.path("originalReference")));
        item.setMerchantAccountCode(text(json.path("merchantAccountCode")));
        item.setMerchantReference(text(json.path("merchantReference")));
        item.setEventCode(text(json.path("eventCode")));
        item.setSuccess("true".equals(text(json.path("success"))));
        item.setReason(text(json.path("reason")));
        var amount = new Amount();
        amount.setCurrency(text(json.at("/amount/currency")));
        if (json.path("amount").hasNonNull("value")) {
            json.at("/amount/value").asLongOpt().ifPresent(amount::setValue);
        }
        item.setAmount(amount);
        var additionalData = new HashMap<String, String>();
        additionalData.put(
                "hmacSignature", json.at("/additionalData/hmacSignature").stringValue(""));
        item.setAdditionalData(additionalData);
        return item;
    }

    private static @Nullable String text(JsonNode value) {
        return value.isValueNode() && !value.isNull() ? value.asString() : null;
    }

    private boolean isSigned(NotificationRequestItem item) {
        try {
            for (String key : account.hmacKeys()) {
                if (VALIDATOR.validateHMAC(item, key)) {
                    return true;
                }
            }
            return false;
        } catch (SignatureException | IllegalArgumentException unsigned) {
            return false;
        }
    }
}
