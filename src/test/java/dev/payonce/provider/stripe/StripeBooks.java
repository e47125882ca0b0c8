package dev.payonce.provider.stripe;

import dev.payonce.provider.contract.FakeServer.Answer;
import dev.payonce.testing.Api;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** One intent as Stripe keeps it, with its refunds and events. The payment method's name says how it behaves. */
final class StripeBooks {

    final String token;
    final ObjectNode intent;

    /** Newest first, as Stripe lists them. */
    final List<ObjectNode> refunds = new ArrayList<>();

    final List<ObjectNode> events = new ArrayList<>();

    /** The idempotency key of the request being served, which events carry. */
    String key;

    StripeBooks(Map<String, String> params) {
        this.token = params.get("payment_method");
        this.intent = object("payment_intent", "pi", Long.parseLong(params.get("amount")), params.get("currency"))
                .put("status", "requires_confirmation")
                .put("payment_method", token)
                .put("capture_method", params.get("capture_method"))
                .put("amount_capturable", 0)
                .put("amount_received", 0)
                .putNull("latest_charge");
        if (!params.containsKey("payment_method_types[0]")) {
            intent.putObject("automatic_payment_methods")
                    .put(
                            "allow_redirects",
                            params.getOrDefault("automatic_payment_methods[allow_redirects]", "always"));
        }
        tag(intent, params);
        publish("payment_intent.created", intent);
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

    long amount(String member) {
        return intent.path(member).asLong();
    }

    long refunded() {
        return refunds.stream()
                .filter(refund -> !refund.path("status").asString().equals("failed"))
                .mapToLong(refund -> refund.path("amount").asLong())
                .sum();
    }

    /** Refunds are shown only on request, and then only the latest ten. */
    Answer retrieve(boolean withRefunds) {
        ObjectNode shown = intent.deepCopy();
        if (withRefunds && intent.hasNonNull("latest_charge")) {
            shown.putObject("latest_charge")
                    .put("id", intent.path("latest_charge").asString())
                    .put("object", "charge")
                    .set("refunds", list(10));
        }
        return new Answer(200, shown);
    }

    ObjectNode list(int limit) {
        ObjectNode list = Api.JSON.createObjectNode().put("object", "list").put("has_more", refunds.size() > limit);
        refunds.stream().limit(limit).forEach(list.putArray("data")::add);
        return list;
    }

    Answer confirm(Map<String, String> params) {
        if (!is("requires_confirmation")) {
            return unexpectedState();
        }
        if (intent.has("automatic_payment_methods") && params.containsKey("error_on_requires_action")) {
            return error(400, "invalid_request_error", null);
        }
        boolean mayRedirect = intent.at("/automatic_payment_methods/allow_redirects")
                .asString("")
                .equals("always");
        if (mayRedirect && !params.containsKey("return_url") && !params.containsKey("off_session")) {
            return error(400, "invalid_request_error", "parameter_missing");
        }
        intent.put("latest_charge", Api.token("ch"));
        if (token.startsWith("pm_declined")) {
            return withIntent(402, decline("card_declined", "insufficient_funds"));
        } else if (token.startsWith("pm_debit")) {
            become("processing", "processing");
        } else if (!token.startsWith("pm_challenged")) {
            approve();
        } else if (params.containsKey("off_session") || params.containsKey("error_on_requires_action")) {
            return withIntent(402, decline("authentication_required", "authentication_required"));
        } else {
            ObjectNode action = intent.putObject("next_action").put("type", "use_stripe_sdk");
            if (params.containsKey("return_url")) {
                action.put("type", "redirect_to_url")
                        .putObject("redirect_to_url")
                        .put("url", "https://hooks.stripe.example/3d_secure/" + id());
            }
            become("requires_action", "requires_action");
        }
        return new Answer(200, intent);
    }

    void approve() {
        intent.putNull("next_action");
        if (intent.path("capture_method").asString().equals("manual")) {
            intent.put("amount_capturable", amount("amount"));
            become("requires_capture", "amount_capturable_updated");
        } else {
            take(amount("amount"));
        }
    }

    ObjectNode decline(String code, String declineCode) {
        ObjectNode error = problem("card_error", code).put("decline_code", declineCode);
        intent.putNull("next_action").putNull("payment_method").set("last_payment_error", error.deepCopy());
        become("requires_payment_method", "payment_failed");
        return error;
    }

    Answer capture(Map<String, String> params) {
        if (!is("requires_capture")) {
            return unexpectedState();
        }
        tag(intent, params);
        take(
                params.containsKey("amount_to_capture")
                        ? Long.parseLong(params.get("amount_to_capture"))
                        : amount("amount"));
        return new Answer(200, intent);
    }

    Answer cancel(String reason) {
        if (is("succeeded", "processing", "canceled")) {
            return unexpectedState();
        }
        intent.put("amount_capturable", 0).put("cancellation_reason", reason).putNull("next_action");
        become("canceled", "canceled");
        return new Answer(200, intent);
    }

    Answer refund(Map<String, String> params) {
        long left = amount("amount_received") - refunded();
        long amount = params.containsKey("amount") ? Long.parseLong(params.get("amount")) : left;
        if (!is("succeeded")) {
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
        publish(
                "charge.dispute.created",
                onIntent("dispute", "dp", amount("amount_received"))
                        .put("reason", "fraudulent")
                        .put("status", "needs_response"));
    }

    private void take(long amount) {
        intent.put("amount_capturable", 0).put("amount_received", amount);
        become("succeeded", "succeeded");
    }

    private void become(String status, String event) {
        publish("payment_intent." + event, intent.put("status", status));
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

    private Answer unexpectedState() {
        return withIntent(400, problem("invalid_request_error", "payment_intent_unexpected_state"));
    }

    /** Stripe does not promise that an error embeds the intent. */
    private Answer withIntent(int status, ObjectNode error) {
        if (!token.startsWith("pm_terse")) {
            error.set("payment_intent", intent);
        }
        return new Answer(status, Api.JSON.createObjectNode().set("error", error));
    }

    private ObjectNode onIntent(String type, String prefix, long amount) {
        return object(type, prefix, amount, intent.path("currency").asString()).put("payment_intent", id());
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

    private static void tag(ObjectNode object, Map<String, String> params) {
        params.forEach((name, value) -> {
            if (name.startsWith("metadata[")) {
                object.withObjectProperty("metadata").put(name.replaceAll("^metadata\\[|]$", ""), value);
            }
        });
    }
}
