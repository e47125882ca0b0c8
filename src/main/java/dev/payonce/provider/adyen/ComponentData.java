package dev.payonce.provider.adyen;

import com.adyen.model.checkout.JSON;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.payonce.provider.spi.Adapter.Objection;
import dev.payonce.provider.spi.Checkout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What Adyen's browser component made: its whole {@code state.data}, or the {@code paymentMethod} of that. The customer
 * can edit it, so only what describes them and their payment method is taken.
 */
final class ComponentData {

    private static final String FIELD = "payment_details";

    /** What the components put beside {@code paymentMethod}, other than risk data and the wish to save. */
    private static final List<String> OF_THE_SHOPPER = List.of(
            "browserInfo",
            "origin",
            "billingAddress",
            "deliveryAddress",
            "shopperEmail",
            "shopperName",
            "telephoneNumber",
            "dateOfBirth",
            "socialSecurityNumber",
            "bankAccount",
            "installments");

    /** Each would save the method, pass it off as one that was agreed earlier, or debit an account of someone else. */
    private static final List<String> NOT_THE_SHOPPERS_TO_SAY = List.of(
            "storeDetails",
            "storePaymentMethod",
            "shopperReference",
            "recurringDetailReference",
            "networkPaymentReference",
            "transferInstrumentId");

    private final ObjectNode method;
    private final ObjectNode others = JSON.getMapper().createObjectNode();

    private ComponentData(Map<String, Object> details, boolean saves) {
        ObjectNode all = JSON.getMapper().valueToTree(details);
        if (all.get("paymentMethod") instanceof ObjectNode inner) {
            this.method = inner;
            OF_THE_SHOPPER.stream().filter(all::hasNonNull).forEach(name -> others.set(name, all.get(name)));
            // The other members of riskData lower the fraud score, or pick the rules.
            if (all.at("/riskData/clientData").isTextual()) {
                others.putObject("riskData").set("clientData", all.at("/riskData/clientData"));
            }
        } else {
            this.method = all;
        }
        method.remove(NOT_THE_SHOPPERS_TO_SAY);
        if (!saves) {
            method.remove("pixRecurring");
        }
        if (!ShopperDetails.isWholeAddress(others.path("billingAddress"))) {
            others.remove("billingAddress");
        }
    }

    /** Null for a payment by token, and once the details have been erased. */
    static @Nullable ComponentData of(Checkout checkout) {
        Map<String, Object> details = checkout.paymentDetails();
        return details == null ? null : new ComponentData(details, checkout.save());
    }

    /** Empty if it names none. */
    String type() {
        return method.path("type").isTextual() ? method.get("type").textValue() : "";
    }

    /** The customer picked a stored method in the component. Adyen looks for it only under the shopper's reference. */
    boolean isStored() {
        return method.hasNonNull("storedPaymentMethodId");
    }

    @Nullable
    String storedId() {
        return method.path("storedPaymentMethodId").textValue();
    }

    /** Adyen's iOS and Android components can show a challenge with no page. */
    boolean isFromApp() {
        return method.has("threeDS2SdkVersion");
    }

    /** What the request itself says goes first. */
    void addTo(ObjectNode payment) {
        payment.set("paymentMethod", method);
        others.properties().forEach(member -> payment.putIfAbsent(member.getKey(), member.getValue()));
    }

    List<Objection> objections() {
        var objections = new ArrayList<Objection>();
        if (type().isBlank()) {
            objections.add(new Objection(
                    FIELD, "must be the state.data of Adyen's component, or its paymentMethod, which has a type"));
        }
        if (method.has("number") || method.has("cvc")) {
            objections.add(new Objection(FIELD, "must hold a card's number and security code only in encrypted form"));
        }
        if (others.path("origin").asText().length() > AdyenObjections.MAX_ORIGIN) {
            objections.add(AdyenObjections.tooLong(FIELD + ".origin", AdyenObjections.MAX_ORIGIN));
        }
        return objections;
    }
}
