package dev.payonce.provider.rest;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.ProviderStatus;
import dev.payonce.money.Money;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Reads the protocol's charges and operations, in answers and in webhooks. */
final class RestObjects {

    private RestObjects() {}

    /** Null if it is not a well-formed charge or operation. */
    static @Nullable ProviderStatus view(JsonNode node, boolean isCharge) {
        ProviderStatus.State state = switch (requireNonNullElse(text(node, "status"), "")) {
            case "succeeded" -> ProviderStatus.State.SUCCEEDED;
            case "pending" -> ProviderStatus.State.PENDING;
            case "declined" -> ProviderStatus.State.DECLINED;
            case "reverting" -> isCharge ? ProviderStatus.State.REVERTING : null;
            case "reverted" -> isCharge ? ProviderStatus.State.REVERTED : null;
            default -> null;
        };
        JsonNode amount = node.path("amount");
        Money money = Money.currencyOf(requireNonNullElse(text(node, "currency"), ""))
                .filter(currency -> amount.isIntegralNumber() && amount.canConvertToLong())
                .map(currency -> new Money(amount.longValue(), currency))
                .orElse(null);
        // A fence has no amount. Money is only believed to have moved with one.
        boolean needsAmount = node.hasNonNull("amount") || state == ProviderStatus.State.SUCCEEDED;
        if (state == null || (money == null && needsAmount)) {
            return null;
        }
        return ProviderStatus.of(state, money, text(node, "id"))
                .withCode(text(node, "decline_code"))
                .withRedirect(text(node, "redirect_url"));
    }

    static JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    static @Nullable String text(JsonNode node, String member) {
        JsonNode value = node.path(member);
        return value.isString() || value.isNumber() ? value.asString() : null;
    }
}
