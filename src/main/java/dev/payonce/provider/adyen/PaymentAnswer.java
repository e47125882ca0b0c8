package dev.payonce.provider.adyen;

import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.PaymentResponse;
import com.fasterxml.jackson.databind.JsonNode;
import dev.payonce.machine.Card;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Instruction;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An answer from {@code /payments} or {@code /payments/details}.
 *
 * @param payment the members that decide its status
 * @param json all of it, from which the rest is taken where it has the expected form
 */
record PaymentAnswer(PaymentResponse payment, JsonNode json) {

    private static final Set<String> OFFLINE_ACTIONS = Set.of("voucher", "bankTransfer");

    /** Null for a result that cannot be followed. */
    @Nullable
    ProviderStatus status(Instruction instruction) {
        String id = payment.getPspReference();
        Amount named = payment.getAmount();
        Money amount = named == null
                ? null
                : AdyenAmounts.fromAdyen(named.getValue(), named.getCurrency()).orElseThrow();
        Instruction.Charge charge = instruction.charge();
        return switch (payment.getResultCode()) {
            case AUTHORISED ->
                id == null
                        ? null
                        : ProviderStatus.of(State.SUCCEEDED, amount, id).withMethod(method(charge, card()));
            case PARTIALLYAUTHORISED ->
                amount == null || amount.equals(instruction.amount())
                        ? null
                        : ProviderStatus.of(State.SUCCEEDED, amount, id);
            case REFUSED, ERROR, CANCELLED -> refusal(charge);
            case RECEIVED, PENDING -> pending(charge);
            case REDIRECTSHOPPER, IDENTIFYSHOPPER, CHALLENGESHOPPER, PRESENTTOSHOPPER ->
                action() == null ? null : pending(charge);
            default -> null;
        };
    }

    /** The step that follows in 3-D Secure, if that is what this is. Adyen need not name the payment beside it. */
    @Nullable
    CustomerAction nextChallenge() {
        CustomerAction action = action();
        return switch (payment.getResultCode()) {
            case REDIRECTSHOPPER, IDENTIFYSHOPPER, CHALLENGESHOPPER ->
                action == null || action.offline() ? null : action;
            default -> null;
        };
    }

    /** The amount is the one authorised, which says nothing of a refusal. */
    private ProviderStatus refusal(Instruction.Charge charge) {
        String result = payment.getResultCode().getValue().toLowerCase(Locale.ROOT);
        return ProviderStatus.of(State.DECLINED, null, payment.getPspReference())
                .withCode(RefusalReasons.code(payment.getRefusalReason(), result))
                .withDecline(RefusalReasons.decline(payment.getRefusalReason(), result, additionalData()))
                .withMethod(
                        MethodDetails.declined(card(), charge.paymentMethod() == null ? pickedToken(charge) : null));
    }

    /** The stored method that the customer picked in the component. After a challenge only the answer can tell. */
    private @Nullable String pickedToken(Instruction.Charge charge) {
        ComponentData component = ComponentData.of(charge.checkout());
        return component == null ? additionalData().token() : AdditionalData.asToken(component.storedId());
    }

    /** With no card, of which an early answer gives only part. */
    private ProviderStatus pending(Instruction.Charge charge) {
        return ProviderStatus.of(State.PENDING, null, payment.getPspReference())
                .withAction(action())
                .withMethod(method(charge, null));
    }

    /** Anything more than a link goes to Adyen's component as it came, also a type that is newer than this code. */
    private @Nullable CustomerAction action() {
        JsonNode action = json.path("action");
        String type = action.path("type").textValue();
        if (type == null) {
            return null;
        }
        if (type.equals("redirect")
                && !"POST".equalsIgnoreCase(action.path("method").textValue())) {
            String url = action.path("url").textValue();
            return url == null ? null : CustomerAction.redirect(url);
        }
        // What has an expiry of its own, as a Pix code does, can be paid until Adyen closes it.
        return OFFLINE_ACTIONS.contains(type) || action.hasNonNull("expiresAt")
                ? CustomerAction.offline(action.toString())
                : CustomerAction.inComponent(action.toString());
    }

    private @Nullable Card card() {
        return additionalData().card(json.at("/paymentMethod/brand").textValue(), null);
    }

    private MethodDetails method(Instruction.Charge charge, @Nullable Card card) {
        if (!charge.checkout().save()) {
            return new MethodDetails(card, null, null, null);
        }
        String customer = PaymentBody.shopperReference(charge);
        ComponentData component = ComponentData.of(charge.checkout());
        // A method that was stored already stays under its token.
        String charged = component == null ? charge.paymentMethod() : AdditionalData.asToken(component.storedId());
        AdditionalData data = additionalData();
        String token = charged == null ? data.token() : charged;
        SavedToken saved = token == null
                ? null
                : new SavedToken(token, customer, tokenType(charge, component), data.networkTransactionId());
        return new MethodDetails(card, saved, customer, null);
    }

    /** After a challenge the details have been erased, and only the answer can tell. */
    private String tokenType(Instruction.Charge charge, @Nullable ComponentData component) {
        if (charge.paymentMethod() != null) {
            return PaymentBody.tokenType(charge);
        }
        String type = component == null ? json.at("/paymentMethod/type").textValue() : component.type();
        return type == null ? MethodTypes.ofTokenByVariant(additionalData().variant()) : MethodTypes.ofToken(type);
    }

    private AdditionalData additionalData() {
        return new AdditionalData(json.path("additionalData").properties().stream()
                .filter(member -> member.getValue().isTextual())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, member -> member.getValue().textValue())));
    }

    @Override
    public String toString() {
        return "PaymentAnswer";
    }
}
