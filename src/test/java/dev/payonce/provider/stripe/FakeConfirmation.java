package dev.payonce.provider.stripe;

import dev.payonce.provider.contract.FakeServer.Answer;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** One confirmation of an intent: Stripe's checks, and then what the payment method makes of it. */
record FakeConfirmation(StripeBooks books, Map<String, String> params) {

    Answer run() {
        String token = params.get("confirmation_token");
        if (!books.is("requires_confirmation") && !(token != null && books.is("requires_payment_method"))) {
            return books.unexpectedState();
        }
        FakeMethod method = token == null ? books.method : FakeMethod.of(token);
        if (breaksRules(method)
                || (token != null && (differsFromElements(token) || !books.wallet.usedTokens.add(token)))) {
            return StripeBooks.error(400, "invalid_request_error", null);
        }
        books.attempt(method);
        ObjectNode error = ask(method);
        return error != null ? books.withIntent(402, error) : books.retrieve(params.get("expand[0]"));
    }

    private boolean breaksRules(FakeMethod method) {
        boolean offSession = params.containsKey("off_session");
        boolean hasMandate = params.containsKey("confirmation_token")
                || books.wallet.mandated.contains(method.id())
                || (params.containsKey("mandate_data[customer_acceptance][online][ip_address]")
                        && params.containsKey("mandate_data[customer_acceptance][online][user_agent]"))
                || "offline".equals(params.get("mandate_data[customer_acceptance][type]"));
        return (books.intent.has("automatic_payment_methods") && params.containsKey("error_on_requires_action"))
                || (books.allowsRedirects() && !params.containsKey("return_url") && !offSession)
                || (offSession && books.saves())
                || (method.needsMandate() && !hasMandate)
                || !books.allows(method);
    }

    private boolean differsFromElements(String token) {
        return !books.intent.has("automatic_payment_methods")
                || (!books.isSetup() && books.saves() != books.wallet.savingTokens.contains(token));
    }

    /** Returns the error, if it is declined. */
    private ObjectNode ask(FakeMethod method) {
        boolean offSession = params.containsKey("off_session");
        if (method.is("declined")) {
            return books.decline("card_declined", "insufficient_funds");
        } else if (method.is("unlucky")) {
            return books.decline("card_declined", "issuer_not_available");
        } else if (method.is("cancelled") && offSession) {
            return books.decline(
                    StripeBooks.cardError("card_declined", "do_not_honor").put("network_advice_code", "21"));
        } else if (method.is("challenged") && (offSession || params.containsKey("error_on_requires_action"))) {
            return books.decline("authentication_required", "authentication_required");
        } else if (method.is("challenged") || method.is("ideal")) {
            challenge(method);
        } else if (method.is("oxxo") || method.is("multibanco")) {
            books.await(method.type() + "_display_details", "hosted_voucher_url");
        } else if (method.is("ach") && !books.wallet.mandated.contains(method.id())) {
            books.await("verify_with_microdeposits", "hosted_verification_url");
        } else if (method.takesDays() && !books.isSetup()) {
            books.process();
        } else {
            books.approve();
        }
        return null;
    }

    private void challenge(FakeMethod method) {
        boolean bySdk = params.containsKey("use_stripe_sdk") || !params.containsKey("return_url");
        if (bySdk && !method.mayRedirect()) {
            books.await("use_stripe_sdk", "stripe_js");
        } else {
            books.await("redirect_to_url", "url");
        }
    }
}
