package dev.payonce.provider.stripe;

import com.stripe.model.Charge;
import com.stripe.model.PaymentIntent;
import com.stripe.model.PaymentMethod;
import com.stripe.model.SetupAttempt;
import com.stripe.model.SetupIntent;
import com.stripe.model.StripeObject;
import dev.payonce.machine.Card;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.SavedToken;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What Stripe shows of the payment method behind an intent. It is read from the intent's latest charge or setup attempt,
 * which our own requests expand and a webhook does not.
 */
final class StripeMethods {

    /** These are used once. Stripe saves a SEPA debit in their place. */
    private static final Set<String> SAVED_AS_SEPA = Set.of("bancontact", "ideal", "sofort");

    private StripeMethods() {}

    static ProviderStatus withMethodOf(ProviderStatus status, PaymentIntent intent) {
        Charge charge = intent.getLatestChargeObject();
        if (charge == null) {
            return status;
        }
        String saved = intent.getSetupFutureUsage() == null ? null : intent.getPaymentMethod();
        return withDetails(status, charge.getPaymentMethodDetails(), saved, intent.getCustomer());
    }

    static ProviderStatus withMethodOf(ProviderStatus status, SetupIntent intent) {
        SetupAttempt attempt = intent.getLatestAttemptObject();
        return attempt == null
                ? status
                : withDetails(
                        status, attempt.getPaymentMethodDetails(), intent.getPaymentMethod(), intent.getCustomer());
    }

    static ProviderStatus withDeclined(ProviderStatus status, @Nullable PaymentMethod method) {
        return method == null ? status : status.withMethod(MethodDetails.declined(card(json(method)), method.getId()));
    }

    /** Of a charge that has succeeded. Only its intent tells whether the method was saved. */
    static MethodDetails of(Charge charge) {
        JsonNode details = json(charge.getPaymentMethodDetails());
        return new MethodDetails(card(details), null, null, multicapture(details));
    }

    private static ProviderStatus withDetails(
            ProviderStatus status, @Nullable StripeObject shown, @Nullable String saved, @Nullable String customer) {
        JsonNode details = json(shown);
        // Until the end, Stripe.js can confirm the intent again with another method, and the first that we report
        // stays.
        if (status.state() == ProviderStatus.State.SUCCEEDED) {
            return status.withMethod(
                    new MethodDetails(card(details), token(details, saved, customer), null, multicapture(details)));
        }
        return status.state() == ProviderStatus.State.DECLINED
                ? status.withMethod(status.method().plus(MethodDetails.declined(card(details), null)))
                : status;
    }

    private static @Nullable SavedToken token(JsonNode details, @Nullable String method, @Nullable String customer) {
        String type = details.path("type").stringValue(null);
        if (method == null || customer == null || type == null) {
            return null;
        }
        if (SAVED_AS_SEPA.contains(type)) {
            String debit = details.path(type).path("generated_sepa_debit").stringValue(null);
            return debit == null ? null : new SavedToken(debit, customer, "sepa_debit", null);
        }
        return new SavedToken(
                method,
                customer,
                type,
                details.at("/card/network_transaction_id").stringValue(null));
    }

    private static @Nullable Boolean multicapture(JsonNode details) {
        if (!details.hasNonNull("type")) {
            return null;
        }
        return details.at("/card/multicapture/status").stringValue("").equals("available");
    }

    private static @Nullable Card card(JsonNode details) {
        JsonNode card = details.path("card");
        return card.isObject()
                ? new Card(
                        card.path("brand").stringValue(null),
                        card.path("last4").stringValue(null),
                        number(card.path("exp_month")),
                        number(card.path("exp_year")))
                : null;
    }

    private static @Nullable Integer number(JsonNode node) {
        return node.isInt() ? node.intValue() : null;
    }

    /** The SDK has three unrelated classes for a card, and one for each other type, all with the same members. */
    private static JsonNode json(@Nullable StripeObject model) {
        return JsonMapper.shared().readTree(model == null ? "{}" : model.toJson());
    }
}
