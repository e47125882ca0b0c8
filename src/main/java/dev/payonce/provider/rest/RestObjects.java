package dev.payonce.provider.rest;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Card;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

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
        Money money = money(node);
        // A fence has no amount. Money is only believed to have moved with one.
        boolean needsAmount = node.hasNonNull("amount") || state == ProviderStatus.State.SUCCEEDED;
        if (state == null || (money == null && needsAmount)) {
            return null;
        }
        ProviderStatus status =
                ProviderStatus.of(state, money, text(node, "id")).withCode(text(node, "decline_code"));
        if (!isCharge) {
            return status;
        }
        Decline decline = Decline.ofCode(text(node, "decline_category")).orElse(status.meaning());
        return status.withDecline(
                        state == ProviderStatus.State.DECLINED ? decline.advisedBy(text(node, "advice_code")) : null)
                .withAction(action(node))
                .withMethod(method(node));
    }

    static @Nullable Money money(JsonNode node) {
        JsonNode amount = node.path("amount");
        return Money.currencyOf(requireNonNullElse(text(node, "currency"), ""))
                .filter(currency -> amount.isIntegralNumber() && amount.canConvertToLong())
                .map(currency -> new Money(amount.longValue(), currency))
                .orElse(null);
    }

    private static @Nullable CustomerAction action(JsonNode charge) {
        String url = text(charge, "redirect_url");
        JsonNode data = charge.at("/next_action/data");
        if (url != null || !data.isObject()) {
            return url == null ? null : CustomerAction.redirect(url);
        }
        // In one spelling, so that an answer and a webhook that say the same are seen to.
        String json = JsonMapper.shared()
                .writer()
                .with(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                .writeValueAsString(data);
        return charge.at("/next_action/offline").booleanValue(false)
                ? CustomerAction.offline(json)
                : CustomerAction.inComponent(json).takingReply();
    }

    private static MethodDetails method(JsonNode charge) {
        JsonNode card = charge.path("card");
        JsonNode saved = charge.path("saved");
        JsonNode multiple = charge.path("multiple_captures");
        String token = text(saved, "payment_method");
        return new MethodDetails(
                card.isObject()
                        ? new Card(
                                text(card, "brand"),
                                text(card, "last4"),
                                card.path("exp_month").asInt(-1),
                                card.path("exp_year").asInt(-1))
                        : null,
                token == null || token.isBlank()
                        ? null
                        : new SavedToken(token, text(saved, "customer"), null, text(saved, "network_transaction_id")),
                null,
                multiple.isBoolean() ? Boolean.valueOf(multiple.booleanValue()) : null);
    }

    /** A webhook's body without its redirect and the data of a next action, which can hold secrets. */
    static String withoutSecrets(String body) {
        JsonNode event = parse(body);
        boolean hadData = redact(event.at("/data/next_action"), "data");
        return redact(event.path("data"), "redirect_url") || hadData ? event.toString() : body;
    }

    private static boolean redact(JsonNode object, String member) {
        if (object.hasNonNull(member)) {
            ((ObjectNode) object).put(member, "REDACTED");
        }
        return object.hasNonNull(member);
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
