package dev.payonce.provider.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.adyen.model.notification.Amount;
import com.adyen.model.notification.NotificationRequestItem;
import com.adyen.util.HMACValidator;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import java.security.MessageDigest;
import java.security.SignatureException;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Verifies Adyen's two kinds of webhook: the standard one signs each item, and the one about tokens its whole body. */
record AdyenWebhooks(AdyenAccount account) {

    private static final HMACValidator VALIDATOR = new HMACValidator();

    /** Only of our merchant account. A company's webhooks are also about its other accounts. */
    List<Fact> facts(HttpHeaders headers, String body) {
        JsonNode json = parse(body);
        String signature = headers.getFirst("HmacSignature");
        if (signature == null || json.has("notificationItems")) {
            return verifiedItems(json).stream()
                    .flatMap(item -> NotificationFacts.factOf(item).stream())
                    .toList();
        }
        if (account.hmacKeys().stream().noneMatch(key -> signs(signature, body, key))) {
            throw WebhookException.forged("The header HmacSignature is wrong.");
        }
        requirePlatform(text(json.path("environment")), "live", "test");
        return account.merchant().equals(text(json.at("/data/merchantAccount")))
                ? TokenFacts.factOf(json).stream().toList()
                : List.of();
    }

    private List<NotificationRequestItem> verifiedItems(JsonNode batch) {
        List<NotificationRequestItem> items = batch.path("notificationItems")
                .valueStream()
                .map(entry -> item(entry.path("NotificationRequestItem")))
                .toList();
        if (items.isEmpty() || !items.stream().allMatch(this::isSigned)) {
            throw WebhookException.forged("An item's hmacSignature is missing or wrong.");
        }
        requirePlatform(text(batch.path("live")), "true", "false");
        return items.stream()
                .filter(item -> account.merchant().equals(item.getMerchantAccountCode()))
                .toList();
    }

    private void requirePlatform(@Nullable String named, String forLive, String forTest) {
        Boolean live = account.live();
        if (live != null && (live ? forTest : forLive).equals(named)) {
            throw WebhookException.unreadable(
                    "The base-url is of the " + (live ? "live" : "test") + " platform, and this webhook is not.");
        }
    }

    private static JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            throw WebhookException.forged("The body is not JSON, so it has no signature.");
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
        item.setPaymentMethod(text(json.path("paymentMethod")));
        Instant at = AdditionalData.asTime(text(json.path("eventDate")));
        item.setEventDate(at == null ? null : Date.from(at));
        var amount = new Amount();
        amount.setCurrency(text(json.at("/amount/currency")));
        if (json.path("amount").hasNonNull("value")) {
            json.at("/amount/value").asLongOpt().ifPresent(amount::setValue);
        }
        item.setAmount(amount);
        var additionalData = new HashMap<String, String>();
        json.path("additionalData").properties().stream()
                .filter(member -> member.getValue().isString())
                .forEach(member ->
                        additionalData.put(member.getKey(), member.getValue().stringValue()));
        item.setAdditionalData(additionalData);
        return item;
    }

    private static @Nullable String text(JsonNode value) {
        return value.isValueNode() && !value.isNull() ? value.asString() : null;
    }

    private static boolean signs(String signature, String body, String key) {
        try {
            return MessageDigest.isEqual(
                    VALIDATOR.calculateHMAC(body, key).getBytes(UTF_8),
                    signature.strip().getBytes(UTF_8));
        } catch (SignatureException unsigned) {
            return false;
        }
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
