package dev.payonce.provider.stripe;

import dev.payonce.testing.Api;
import tools.jackson.databind.node.ObjectNode;

/** A PaymentMethod. Its id is {@code pm_<kind>_<anything>}, and its kind says how it behaves. */
record FakeMethod(String id) {

    /** The method that a ConfirmationToken becomes has the rest of its id. */
    static FakeMethod of(String token) {
        return new FakeMethod(token.replaceFirst("^ctoken_", "pm_"));
    }

    boolean is(String kind) {
        return id.startsWith("pm_" + kind + "_");
    }

    String type() {
        return switch (id.split("_", -1)[1]) {
            case "debit", "sepa" -> "sepa_debit";
            case "ach" -> "us_bank_account";
            case "ideal", "link", "paypal", "oxxo", "multibanco" -> id.split("_", -1)[1];
            default -> "card";
        };
    }

    boolean mayRedirect() {
        return is("ideal") || is("paypal");
    }

    /** One of the kind {@code debit} has its mandate already. */
    boolean needsMandate() {
        return is("sepa") || is("ach");
    }

    boolean takesDays() {
        return is("debit") || needsMandate();
    }

    /** What Stripe keeps when this one is saved. */
    FakeMethod saved() {
        return new FakeMethod(id.replaceFirst("^pm_ideal_", "pm_sepa_"));
    }

    ObjectNode object() {
        return details().put("id", id).put("object", "payment_method");
    }

    /** The members that a PaymentMethod, a charge and a setup attempt share. */
    ObjectNode details() {
        ObjectNode details = Api.JSON.createObjectNode().put("type", type());
        ObjectNode ofType = details.putObject(type());
        if (type().equals("card")) {
            ofType.put("brand", "mastercard")
                    .put("last4", "4444")
                    .put("exp_month", 8)
                    .put("exp_year", 2034);
        }
        return details;
    }
}
