package dev.payonce.provider.stripe;

import dev.payonce.provider.spi.Instruction;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The PaymentMethod or ConfirmationToken that a charge names. Payment details come from a browser, so only an id and the
 * acceptance of a mandate are taken from them.
 *
 * @param fromStripeJs the customer's page runs Stripe.js, which can take a challenge
 */
record ChosenMethod(String id, boolean fromStripeJs) {

    private static final String TOKEN_PREFIX = "ctoken_";
    private static final Pattern ID = Pattern.compile("(pm|ctoken)_[A-Za-z0-9_]{1,240}");

    /** As the API spells them, as Stripe.js returns them, and as Stripe's guides post them to a server. */
    private static final List<String> MEMBERS = List.of(
            "id",
            "confirmation_token",
            "confirmationToken",
            "confirmation_token_id",
            "confirmationTokenId",
            "payment_method",
            "paymentMethod",
            "payment_method_id",
            "paymentMethodId");

    /** Empty unless the charge names exactly one. */
    static Optional<ChosenMethod> of(Instruction.Charge charge) {
        String token = charge.paymentMethod();
        if (token != null) {
            return Optional.of(new ChosenMethod(token, token.startsWith(TOKEN_PREFIX)));
        }
        JsonNode details = details(charge);
        List<String> ids = MEMBERS.stream()
                .map(details::path)
                .map(member -> (member.isObject() ? member.path("id") : member)
                        .stringValue("")
                        .strip())
                .filter(ID.asMatchPredicate())
                .distinct()
                .toList();
        return ids.size() == 1 ? Optional.of(new ChosenMethod(ids.get(0), true)) : Optional.empty();
    }

    /** A missing node if the charge has none. */
    static JsonNode details(Instruction.Charge charge) {
        Map<String, Object> details = charge.checkout().paymentDetails();
        return details == null
                ? JsonMapper.shared().missingNode()
                : JsonMapper.shared().valueToTree(details);
    }

    boolean isConfirmationToken() {
        return id.startsWith(TOKEN_PREFIX);
    }

    @Override
    public String toString() {
        return "ChosenMethod";
    }
}
