package dev.payonce.provider.stripe;

import static java.util.Objects.requireNonNullElse;

import com.stripe.model.PaymentIntent;
import com.stripe.model.SetupIntent;
import com.stripe.model.StripeError;
import com.stripe.model.StripeObject;
import com.stripe.net.ApiResource;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * An intent of either kind that has neither succeeded nor been cancelled.
 *
 * @param attempted it has a charge or a setup attempt
 */
record Confirmation(
        String id,
        String status,
        Flow flow,
        boolean attempted,
        @Nullable StripeError lastError,
        @Nullable StripeObject nextAction,
        @Nullable String clientSecret) {

    /** The customer has days for these. */
    private static final Set<String> OFFLINE = Set.of(
            "boleto_display_details",
            "display_bank_transfer_instructions",
            "konbini_display_details",
            "multibanco_display_details",
            "oxxo_display_details",
            "verify_with_microdeposits");

    static Confirmation of(PaymentIntent intent) {
        return new Confirmation(
                intent.getId(),
                requireNonNullElse(intent.getStatus(), ""),
                Flow.in(intent.getMetadata()),
                intent.getLatestCharge() != null,
                intent.getLastPaymentError(),
                intent.getNextAction(),
                intent.getClientSecret());
    }

    static Confirmation of(SetupIntent intent) {
        return new Confirmation(
                intent.getId(),
                requireNonNullElse(intent.getStatus(), ""),
                Flow.in(intent.getMetadata()),
                intent.getLatestAttempt() != null,
                intent.getLastSetupError(),
                intent.getNextAction(),
                intent.getClientSecret());
    }

    ProviderStatus reported(@Nullable Money amount) {
        return switch (status) {
            case "requires_confirmation" -> ProviderStatus.of(State.NOT_STARTED, amount, id);
            // Any other is created with its payment method, and only a failed attempt takes that off.
            case "requires_payment_method" ->
                flow == Flow.CONFIRMATION_TOKEN && !attempted && lastError == null
                        ? ProviderStatus.of(State.NOT_STARTED, amount, id)
                        : StripeDeclines.explain(ProviderStatus.of(State.DECLINED, amount, id), lastError);
            case "requires_action" -> awaitingCustomer(amount);
            case "processing" -> ProviderStatus.of(State.PENDING, amount, id);
            default -> throw new UnreadableObjectException();
        };
    }

    private ProviderStatus awaitingCustomer(@Nullable Money amount) {
        var pending = ProviderStatus.of(State.PENDING, amount, id);
        if (nextAction == null) {
            return pending;
        }
        // Through the SDK's model, so that an answer, a lookup and a webhook all give the same text.
        JsonNode action = JsonMapper.shared().readTree(ApiResource.GSON.toJson(nextAction));
        String type = action.path("type").stringValue("");
        String url = action.at("/redirect_to_url/url").stringValue(null);
        if (flow == Flow.NO_CHALLENGE && (url != null || type.equals("use_stripe_sdk"))) {
            // Nobody is given the link or the secret, so nobody can pay it before it is cancelled as declined.
            return ProviderStatus.of(State.DECLINED, amount, id)
                    .withCode("authentication_required")
                    .withDecline(Decline.of(Decline.Category.AUTHENTICATION));
        }
        if (url != null) {
            return pending.withRedirect(url);
        }
        UnreadableObjectException.throwUnless(clientSecret != null);
        ObjectNode data =
                JsonMapper.shared().createObjectNode().put("type", type).put("client_secret", clientSecret);
        if (action.has(type) && !type.equals("use_stripe_sdk")) { // that one is private to Stripe.js, which fetches it
            data.set(type, action.get(type));
        }
        return pending.withAction(
                OFFLINE.contains(type)
                        ? CustomerAction.offline(data.toString())
                        : CustomerAction.inComponent(data.toString()));
    }

    @Override
    public String toString() {
        return "Confirmation[" + id + "]";
    }
}
