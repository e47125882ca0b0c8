package dev.payonce.provider.stripe;

import dev.payonce.provider.contract.FakeServer.Answer;
import dev.payonce.testing.Api;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** One PaymentIntent or SetupIntent as Stripe keeps it, with its refunds and events. */
final class StripeBooks {

    static final String NETWORK_ID = "MCC0001234";

    final String token;
    final ObjectNode intent;
    final FakeWallet wallet;

    /** Null until a ConfirmationToken brings one. */
    FakeMethod method;

    /** Newest first, as Stripe lists them. */
    final List<ObjectNode> refunds = new ArrayList<>();

    final List<ObjectNode> events = new ArrayList<>();

    /** The idempotency key of the request being served, which events carry. */
    String key;

    /** Without an amount it is a SetupIntent. */
    StripeBooks(Map<String, String> params, FakeWallet wallet) {
        String named = params.get("payment_method");
        this.token = tokenIn(params);
        this.wallet = wallet;
        this.method = named == null ? null : new FakeMethod(named);
        this.intent = params.containsKey("amount") ? payment(params) : setup(params);
        intent.put("status", named == null ? "requires_payment_method" : "requires_confirmation")
                .put("client_secret", id() + "_secret_Hush42")
                .put("customer", params.get("customer"))
                .put("payment_method", named);
        for (int i = 0; params.containsKey("payment_method_types[" + i + "]"); i++) {
            intent.withArrayProperty("payment_method_types").add(params.get("payment_method_types[" + i + "]"));
        }
        if (!intent.has("payment_method_types")) {
            intent.putObject("automatic_payment_methods")
                    .put(
                            "allow_redirects",
                            params.getOrDefault("automatic_payment_methods[allow_redirects]", "always"));
        }
        tag(intent, params);
        publish(type() + ".created", intent);
    }

    /** Whose creation this is. Where it names no method, a test gives its token as the order's or the shopper's id. */
    static String tokenIn(Map<String, String> params) {
        return params.getOrDefault(
                "payment_method",
                params.getOrDefault("metadata[order_id]", params.getOrDefault("metadata[shopper_id]", "")));
    }

    static ObjectNode cardError(String code, String declineCode) {
        return problem("card_error", code).put("decline_code", declineCode);
    }

    static Answer error(int status, String type, String code) {
        return new Answer(status, Api.JSON.createObjectNode().set("error", problem(type, code)));
    }

    String id() {
        return intent.path("id").asString();
    }

    boolean is(String... statuses) {
        return List.of(statuses).contains(intent.path("status").asString());
    }

    boolean isSetup() {
        return type().equals("setup_intent");
    }

    boolean saves() {
        return isSetup() || intent.hasNonNull("setup_future_usage");
    }

    boolean allowsRedirects() {
        return intent.at("/automatic_payment_methods/allow_redirects")
                .asString("")
                .equals("always");
    }

    boolean allows(FakeMethod other) {
        boolean ofItsTypes = intent.has("payment_method_types")
                ? intent.path("payment_method_types")
                        .valueStream()
                        .anyMatch(type -> type.asString().equals(other.type()))
                : allowsRedirects() || !other.mayRedirect();
        return ofItsTypes && wallet.allows(other.id(), intent.path("customer").stringValue(null));
    }

    long amount(String member) {
        return intent.path(member).asLong(0);
    }

    long refunded() {
        return refunds.stream()
                .filter(refund -> !refund.path("status").asString().equals("failed"))
                .mapToLong(refund -> refund.path("amount").asLong())
                .sum();
    }

    /** The latest attempt is shown only on request. So are its refunds, and then only the latest ten. */
    Answer retrieve(String expand) {
        ObjectNode shown = intent.deepCopy();
        if (expand != null && !expand.startsWith(attemptMember())) {
            return error(400, "invalid_request_error", null);
        }
        if (expand != null && intent.hasNonNull(attemptMember())) {
            ObjectNode attempt = latestAttempt();
            if (expand.endsWith(".refunds")) {
                attempt.set("refunds", list(10));
            }
            shown.set(attemptMember(), attempt);
        }
        return new Answer(200, shown);
    }

    ObjectNode list(int limit) {
        ObjectNode list = Api.JSON.createObjectNode().put("object", "list").put("has_more", refunds.size() > limit);
        refunds.stream().limit(limit).forEach(list.putArray("data")::add);
        return list;
    }

    void attempt(FakeMethod with) {
        this.method = with;
        intent.put("payment_method", with.id()).put(attemptMember(), Api.token(isSetup() ? "setatt" : "ch"));
    }

    /** Waits for the customer to do something, at the address that the action holds in this member. */
    void await(String action, String urlMember) {
        intent.putObject("next_action")
                .put("type", action)
                .putObject(action)
                .put(urlMember, "https://hooks.stripe.example/act/" + id());
        become("requires_action", "requires_action");
    }

    void process() {
        intent.putNull("next_action");
        become("processing", "processing");
    }

    void approve() {
        intent.putNull("next_action");
        if (saves() && intent.hasNonNull("customer")) {
            wallet.owners.put(method.saved().id(), intent.path("customer").asString());
            wallet.mandated.add(method.saved().id());
        }
        if (isSetup()) {
            become("succeeded", "succeeded");
            return;
        }
        if (intent.path("capture_method").asString().equals("manual")) {
            intent.put("amount_capturable", amount("amount"));
            become("requires_capture", "amount_capturable_updated");
        } else {
            take(amount("amount"));
        }
        publish("charge.succeeded", latestAttempt());
    }

    ObjectNode decline(String code, String declineCode) {
        return decline(cardError(code, declineCode));
    }

    ObjectNode decline(ObjectNode error) {
        error.set("payment_method", method.object());
        intent.putNull("next_action")
                .putNull("payment_method")
                .set(isSetup() ? "last_setup_error" : "last_payment_error", error.deepCopy());
        become("requires_payment_method", isSetup() ? "setup_failed" : "payment_failed");
        return error;
    }

    Answer capture(Map<String, String> params) {
        if (!is("requires_capture")) {
            return unexpectedState();
        }
        long held = amount("amount_capturable");
        long amount = Long.parseLong(params.getOrDefault("amount_to_capture", String.valueOf(held)));
        if (amount > held
                || (amount == 0 && amount("amount_received") == 0)
                || (params.containsKey("final_capture") && !hasMulticapture())
                || !fitsMetadata(params)) {
            return error(400, "invalid_request_error", null);
        }
        tag(intent, params);
        if ("false".equals(params.get("final_capture"))) {
            intent.put("amount_capturable", held - amount).put("amount_received", amount("amount_received") + amount);
            become("requires_capture", "amount_capturable_updated");
        } else {
            take(amount);
        }
        return new Answer(200, intent);
    }

    /** An OXXO voucher stays payable until it expires. */
    Answer cancel(String reason) {
        if (is("succeeded", "processing", "canceled") || (is("requires_action") && method.is("oxxo"))) {
            return unexpectedState();
        }
        if (amount("amount_received") > 0) {
            take(0);
            return new Answer(200, intent);
        }
        if (!isSetup()) {
            intent.put("amount_capturable", 0);
        }
        intent.put("cancellation_reason", reason).putNull("next_action");
        become("canceled", "canceled");
        return new Answer(200, intent);
    }

    Answer refund(Map<String, String> params) {
        long left = amount("amount_received") - refunded();
        long amount = params.containsKey("amount") ? Long.parseLong(params.get("amount")) : left;
        if (amount("amount_received") == 0) {
            return unexpectedState();
        } else if (left == 0 || amount > left) {
            return error(400, "invalid_request_error", left == 0 ? "charge_already_refunded" : "amount_too_large");
        }
        ObjectNode refund = onIntent("refund", "re", amount)
                .put("status", token.startsWith("pm_slowrefund") ? "pending" : "succeeded");
        tag(refund, params);
        refunds.add(0, refund);
        publish("refund.created", refund);
        return new Answer(200, refund);
    }

    void endRefunds(String status) {
        for (ObjectNode refund : refunds) {
            refund.put("status", status).put("failure_reason", status.equals("failed") ? "lost_or_stolen_card" : null);
            publish("refund.updated", refund);
            if (status.equals("failed")) {
                publish("refund.failed", refund);
            }
        }
    }

    void dispute() {
        dispute(amount("amount_received"), "needs_response");
    }

    /** A new dispute that goes through these statuses, two to a second. */
    void dispute(long amount, String... statuses) {
        ObjectNode dispute = onIntent("dispute", "dp", amount).put("reason", "fraudulent");
        dispute.putObject("evidence_details")
                .put("due_by", Instant.parse("2040-01-01T00:00:00Z").getEpochSecond());
        for (int i = 0; i < statuses.length; i++) {
            String change = i == 0 ? "created" : List.of("won", "lost").contains(statuses[i]) ? "closed" : "updated";
            publish("charge.dispute." + change, dispute.put("status", statuses[i]));
            events.get(events.size() - 1).put("created", 1_900_000_000 + i / 2);
        }
    }

    /** As API versions before 2025-03-31 show what a capture has released. No money goes back. */
    void showAsRefund(long released) {
        publish("refund.created", onIntent("refund", "re", released).put("status", "succeeded"));
    }

    private String type() {
        return intent.path("object").asString();
    }

    private String attemptMember() {
        return isSetup() ? "latest_attempt" : "latest_charge";
    }

    private boolean hasMulticapture() {
        return asksForMulticapture() && !method.is("single");
    }

    private boolean asksForMulticapture() {
        return intent.at("/payment_method_options/card/request_multicapture")
                .asString("")
                .equals("if_available");
    }

    private boolean fitsMetadata(Map<String, String> params) {
        ObjectNode after = intent.deepCopy();
        tag(after, params);
        var keys = after.path("metadata").propertyNames();
        return keys.size() <= 50 && keys.stream().allMatch(name -> name.length() <= 40);
    }

    /** The charge, or the setup attempt. */
    private ObjectNode latestAttempt() {
        ObjectNode details = method.details();
        ObjectNode ofType = details.withObjectProperty(method.type());
        if (method.is("ideal") && saves() && is("succeeded")) {
            ofType.put("generated_sepa_debit", method.saved().id());
        }
        if (method.type().equals("card") && !isSetup()) {
            ofType.put("network_transaction_id", NETWORK_ID);
            ofType.putObject("multicapture").put("status", hasMulticapture() ? "available" : "unavailable");
        }
        return Api.JSON
                .createObjectNode()
                .put("id", intent.path(attemptMember()).asString())
                .put("object", isSetup() ? "setup_attempt" : "charge")
                .put(type(), id())
                .set("payment_method_details", details);
    }

    private void take(long amount) {
        intent.put("amount_capturable", 0).put("amount_received", amount("amount_received") + amount);
        become("succeeded", "succeeded");
    }

    private void become(String status, String event) {
        publish(type() + "." + event, intent.put("status", status));
    }

    private void publish(String type, ObjectNode object) {
        ObjectNode event = Api.JSON
                .createObjectNode()
                .put("id", Api.token("evt"))
                .put("object", "event")
                .put("livemode", false)
                .put("type", type);
        event.putObject("data").set("object", object.deepCopy());
        event.putObject("request").put("idempotency_key", key);
        events.add(event);
    }

    Answer unexpectedState() {
        return withIntent(400, problem("invalid_request_error", type() + "_unexpected_state"));
    }

    /** Stripe does not promise that an error embeds the intent. */
    Answer withIntent(int status, ObjectNode error) {
        if (!token.startsWith("pm_terse")) {
            error.set(type(), intent);
        }
        return new Answer(status, Api.JSON.createObjectNode().set("error", error));
    }

    private ObjectNode onIntent(String type, String prefix, long amount) {
        return object(type, prefix, amount, intent.path("currency").asString()).put("payment_intent", id());
    }

    private static ObjectNode payment(Map<String, String> params) {
        ObjectNode intent = object("payment_intent", "pi", Long.parseLong(params.get("amount")), params.get("currency"))
                .put("capture_method", params.get("capture_method"))
                .put("setup_future_usage", params.get("setup_future_usage"))
                .put("amount_capturable", 0)
                .put("amount_received", 0)
                .putNull("latest_charge");
        intent.withObject("/payment_method_options/card")
                .put("request_multicapture", params.get("payment_method_options[card][request_multicapture]"));
        return intent;
    }

    private static ObjectNode setup(Map<String, String> params) {
        return Api.JSON
                .createObjectNode()
                .put("id", Api.token("seti"))
                .put("object", "setup_intent")
                .put("usage", params.get("usage"));
    }

    private static ObjectNode object(String type, String prefix, long amount, String currency) {
        ObjectNode object = Api.JSON
                .createObjectNode()
                .put("id", Api.token(prefix))
                .put("object", type)
                .put("amount", amount)
                .put("currency", currency);
        object.putObject("metadata");
        return object;
    }

    private static ObjectNode problem(String type, String code) {
        return Api.JSON.createObjectNode().put("type", type).put("code", code);
    }

    static void tag(ObjectNode object, Map<String, String> params) {
        params.forEach((name, value) -> {
            if (name.startsWith("metadata[")) {
                object.withObjectProperty("metadata").put(name.replaceAll("^metadata\\[|]$", ""), value);
            }
        });
    }
}
