package dev.payonce.provider.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.testing.Api;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes and signs webhook items without the SDK, so that the adapter is not checked against itself. */
final class NotificationItems {

    static final String MERCHANT = "ShopECOM";
    static final String KEY = "0123456789ABCDEF".repeat(4);
    static final String TOKEN_KEY = "89ABCDEF01234567".repeat(4);
    static final String OTHER_KEY = "FEDCBA9876543210".repeat(4);

    private NotificationItems() {}

    /** Unsigned, for 19.99 EUR. */
    static ObjectNode of(String code, boolean success, String psp, String original, String reference) {
        ObjectNode item = Api.JSON
                .createObjectNode()
                .put("eventCode", code)
                .put("success", Boolean.toString(success))
                .put("pspReference", psp)
                .put("originalReference", original)
                .put("merchantAccountCode", MERCHANT)
                .put("merchantReference", reference)
                .put("eventDate", "2030-01-01T01:00:00+01:00")
                .put("reason", "");
        return worth(item.removeNulls(), 1999, "EUR");
    }

    static ObjectNode worth(ObjectNode item, long value, String currency) {
        item.putObject("amount").put("value", value).put("currency", currency);
        return item;
    }

    static ObjectNode signed(ObjectNode item, String key) {
        String text = Stream.of(
                        "pspReference",
                        "originalReference",
                        "merchantAccountCode",
                        "merchantReference",
                        "amount/value",
                        "amount/currency",
                        "eventCode",
                        "success")
                .map(field -> item.at("/" + field).asString(""))
                .collect(Collectors.joining(":"));
        ObjectNode copy = item.deepCopy();
        copy.withObjectProperty("additionalData").put("hmacSignature", hmac(text, key));
        return copy;
    }

    static String hmac(String text, String key) {
        try {
            var mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(HexFormat.of().parseHex(key), "HmacSHA256"));
            return Base64.getEncoder().encodeToString(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The whole body of a webhook about a token. */
    static ObjectNode tokenEvent(String operation, String psp, String token, String shopper, String variant) {
        ObjectNode event = Api.JSON
                .createObjectNode()
                .put("type", "recurring.token." + operation)
                .put("createdAt", "2030-01-01T01:00:00+01:00")
                .put("environment", "test")
                .put("eventId", psp);
        event.putObject("data")
                .put("merchantAccount", MERCHANT)
                .put("operation", operation)
                .put("shopperReference", shopper)
                .put("storedPaymentMethodId", token)
                .put("type", variant);
        return event;
    }

    /** The body of a webhook from the test platform. */
    static String batch(JsonNode... items) {
        ObjectNode body = Api.JSON.createObjectNode().put("live", "false");
        var list = body.putArray("notificationItems");
        for (JsonNode item : items) {
            list.addObject().set("NotificationRequestItem", item);
        }
        return body.toString();
    }
}
