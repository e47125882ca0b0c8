package dev.payonce.provider.adyen;

import dev.payonce.provider.adyen.AdyenBooks.Payment;
import dev.payonce.provider.contract.FakeServer.Answer;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.testing.Api;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The fake's answers to {@code /payments} and {@code /payments/details}. */
final class FakePayments {

    static final String NETWORK_ID = "858435661128555";

    private static final List<String> ADDRESS = List.of("street", "houseNumberOrName", "postalCode", "city", "country");

    private FakePayments() {}

    /** Adyen's checks of a request, as far as tests need them. */
    static boolean isValid(JsonNode body) {
        boolean recurs = body.path("storePaymentMethod").asBoolean(false)
                || body.path("paymentMethod").has("storedPaymentMethodId");
        return body.has("returnUrl")
                && (!recurs || (body.has("shopperReference") && body.has("recurringProcessingModel")))
                && (!body.has("billingAddress") || ADDRESS.stream().allMatch(body.get("billingAddress")::has));
    }

    static Answer start(String token, AdyenBooks card, Payment payment, JsonNode body) {
        return switch (payment.type) {
            case "ideal" -> redirect();
            case "sepadirectdebit" -> new Answer(200, named(payment, "Received"));
            case "mbway" -> action(named(payment, "Pending"), "await", payment);
            case "multibanco" -> action(named(payment, "PresentToShopper"), "voucher", payment);
            default -> payByCard(token, card, payment, body);
        };
    }

    /** Whether these details are this payment's. */
    static boolean completes(JsonNode body, Payment payment) {
        return payment.redirectResult.equals(body.at("/details/redirectResult").asString(""))
                || payment.redirectResult.equals(
                        body.at("/details/threeDSResult").asString(""))
                || payment.redirectResult.equals(body.path("paymentData").asString(""));
    }

    static Answer complete(Payment payment, JsonNode body) {
        if (body.path("details").has("threeds2.fingerprint")) {
            return threeDS("ChallengeShopper", "challenge", payment);
        }
        return decide(payment, payment.passedChallenge ? null : "3D Not Authenticated");
    }

    private static Answer payByCard(String token, AdyenBooks card, Payment payment, JsonNode body) {
        payment.additionalData
                .put("cardSummary", "1111")
                .put("expiryDate", "3/2030")
                .put("paymentMethod", "visa")
                .put("networkTxReference", NETWORK_ID);
        if (card.refusal != null) {
            card.refusal.additionalData().forEach(payment.additionalData::put);
            return decide(payment, card.refusal.reason());
        }
        if (!token.startsWith(Card.CHALLENGED.name())) {
            return decide(payment, token.startsWith(Card.DECLINED.name()) ? "Not enough balance" : null);
        }
        String wish =
                body.at("/authenticationData/threeDSRequestData/nativeThreeDS").asString("");
        boolean inComponent = wish.equals("preferred") && body.has("origin") && body.has("browserInfo");
        return inComponent ? threeDS("IdentifyShopper", "fingerprint", payment) : redirect();
    }

    private static Answer decide(Payment payment, String refusal) {
        if (!payment.decided && refusal == null) {
            payment.authorise();
        } else if (!payment.decided) {
            payment.refuse(refusal);
        }
        ObjectNode answer = named(payment, refusal == null ? "Authorised" : "Refused");
        answer.set("additionalData", payment.additionalData.deepCopy());
        if (refusal != null) {
            return new Answer(200, answer.put("refusalReason", refusal));
        }
        answer.putObject("paymentMethod").put("type", payment.type);
        return new Answer(200, NotificationItems.worth(answer, payment.value, payment.currency));
    }

    private static Answer redirect() {
        ObjectNode answer = result("RedirectShopper");
        answer.putObject("action")
                .put("type", "redirect")
                .put("method", "GET")
                .put("url", "https://bank.example/challenge");
        return new Answer(200, answer);
    }

    /** As in Adyen's example, it does not name the payment. */
    private static Answer threeDS(String resultCode, String subtype, Payment payment) {
        ObjectNode answer = result(resultCode);
        answer.putObject("action").put("subtype", subtype).put("token", "eyJ0aHJlZURTTWV0aG9k");
        return action(answer, "threeDS2", payment);
    }

    private static Answer action(ObjectNode answer, String type, Payment payment) {
        answer.withObjectProperty("action")
                .put("type", type)
                .put("paymentMethodType", payment.type)
                .put("paymentData", payment.redirectResult);
        return new Answer(200, answer);
    }

    private static ObjectNode named(Payment payment, String resultCode) {
        return result(resultCode).put("pspReference", payment.psp).put("merchantReference", payment.reference);
    }

    private static ObjectNode result(String resultCode) {
        return Api.JSON.createObjectNode().put("resultCode", resultCode);
    }
}
