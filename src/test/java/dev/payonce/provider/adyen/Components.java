package dev.payonce.provider.adyen;

import dev.payonce.testing.Api;
import tools.jackson.databind.node.ObjectNode;

/** What Adyen's browser component hands to {@code onSubmit}. */
final class Components {

    static final String ENCRYPTED = "eyJhbGciOiJSU0EtT0FFUCJ9.c2VjcmV0";

    private Components() {}

    /** The whole {@code state.data}. The fake keeps its books under {@code token}. */
    static ObjectNode stateData(String type, String token) {
        ObjectNode data = Api.JSON
                .createObjectNode()
                .put("origin", "https://shop.example")
                .put("clientStateDataIndicator", true);
        ObjectNode method = data.putObject("paymentMethod").put("type", type).put("checkoutAttemptId", token);
        switch (type) {
            case "scheme" ->
                method.put("holderName", "S. Hopper")
                        .put("encryptedCardNumber", ENCRYPTED)
                        .put("encryptedExpiryMonth", ENCRYPTED)
                        .put("encryptedExpiryYear", ENCRYPTED)
                        .put("encryptedSecurityCode", ENCRYPTED);
            case "applepay" -> method.put("applePayToken", ENCRYPTED);
            case "sepadirectdebit" -> method.put("iban", "NL13TEST0123456789").put("ownerName", "S. Hopper");
            case "mbway" -> method.put("telephoneNumber", "+351234567890").put("shopperEmail", "s@shop.example");
            default -> {}
        }
        data.putObject("riskData").put("clientData", "eyJ2ZXJzaW9uIjoiMS4wLjAifQ==");
        data.putObject("browserInfo")
                .put("acceptHeader", "*/*")
                .put("userAgent", "Mozilla/5.0")
                .put("language", "nl-NL")
                .put("colorDepth", 24)
                .put("screenHeight", 723)
                .put("screenWidth", 1536)
                .put("timeZoneOffset", -60)
                .put("javaEnabled", false);
        return data;
    }
}
