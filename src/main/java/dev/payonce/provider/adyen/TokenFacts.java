package dev.payonce.provider.adyen;

import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Fact;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** What a verified webhook about a token means. It names the payment that saved the token only by Adyen's id. */
final class TokenFacts {

    /** Saving a card that the shopper has already ends in one of the last two. */
    private static final Set<String> SAVED =
            Set.of("recurring.token.created", "recurring.token.alreadyExisting", "recurring.token.updated");

    private TokenFacts() {}

    /** Empty for any other event. */
    static Optional<Fact> factOf(JsonNode event) {
        String type = event.path("type").stringValue("");
        String payment = event.path("eventId").stringValue("");
        JsonNode data = event.path("data");
        String token = AdditionalData.asToken(data.path("storedPaymentMethodId").stringValue(""));
        String customer = data.path("shopperReference").stringValue("");
        if (!SAVED.contains(type) || payment.isEmpty() || token == null || customer.isEmpty()) {
            return Optional.empty();
        }
        var saved = new SavedToken(
                token, customer, MethodTypes.ofTokenByVariant(data.path("type").stringValue("")), null);
        return Optional.of(new Fact(
                type + ":" + payment,
                new Fact.ByProviderId(payment, Kind.CHARGE),
                new Input.MethodDescribed(new MethodDetails(null, saved, customer, null))));
    }
}
