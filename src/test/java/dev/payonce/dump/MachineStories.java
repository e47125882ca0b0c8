package dev.payonce.dump;

import static dev.payonce.testing.FakeProvider.FAILS_AFTER_EXECUTING;
import static dev.payonce.testing.FakeProvider.status;

import dev.payonce.machine.Status;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Operations in each state that the machine can leave them in. */
record MachineStories(Recorder shop, FakeProvider acme, FakeProvider backup) {

    private static final String PAYMENTS = "/v1/payments";
    private static final FakeProvider.Script CHALLENGE = call ->
            call.reply(200, call.execute().put("status", "pending").put("redirect_url", "https://bank.example/3ds"));

    void play() {
        everyKindInEveryStatus();
        fallenBackAndQueued();
        rescued();
        challengedAndWithdrawn();
        revertedAndContradicted();
    }

    private void everyKindInEveryStatus() {
        Map<Status, FakeProvider.Script> scripts = Map.of(
                Status.SUCCEEDED,
                FakeProvider.Call::answer,
                Status.FAILED,
                FakeProvider.declining("no"),
                Status.PENDING,
                call -> call.reply(200, call.execute().put("status", "pending")),
                Status.UNKNOWN,
                FAILS_AFTER_EXECUTING);
        for (String kind : List.of("charge", "refunds", "captures", "cancellations")) {
            for (Status status : Status.values()) {
                String token = kind + "_" + status;
                acme.on(token, kind, scripts.get(status)).on(token, "revert", status(500));
                ObjectNode payment = Api.payment("acme", token)
                        .put("order_id", token)
                        .put("capture", kind.startsWith("ca") ? "manual" : "automatic");
                var reply = kind.equals("charge")
                        ? shop.start(PAYMENTS, payment)
                        : shop.start(shop.pay(payment).header("Location") + "/" + kind, "{}");
                // A new operation is pending too, but has no provider's id yet.
                shop.api()
                        .until(
                                reply.header("Location"),
                                now -> now.text("status").equals(status.name())
                                        && (status != Status.PENDING
                                                || !now.text("provider_id").isEmpty()));
            }
        }
        acme.awaitCalls("charge_UNKNOWN", "revert", 4);
    }

    private void fallenBackAndQueued() {
        ObjectNode full = Api.payment("paused", "first")
                .put("customer", "cus_1")
                .put("description", "Zwei Plätze, 'Loge' 🎟")
                .put("expires_in", 90)
                .put("customer_present", false)
                .put("return_url", "https://shop.example/done")
                .put("order_id", "shared")
                .put("allow_duplicate_order", true);
        full.putObject("metadata").put("seat", "14C");
        full.putObject("browser")
                .put("accept_header", "text/html")
                .put("user_agent", "Mozilla/5.0")
                .put("language", "nl-NL")
                .put("color_depth", 24)
                .put("screen_height", 723)
                .put("screen_width", 1536)
                .put("time_zone_offset", -60)
                .put("java_enabled", false)
                .put("origin", "https://shop.example")
                .put("ip_address", "192.0.2.1");
        full.putArray("fallbacks")
                .addObject()
                .put("provider", "acme")
                .put("payment_method", "fallback")
                .put("customer", "cus_2");
        shop.show("/v1/ops/payments/"
                + shop.post(PAYMENTS, full, Api.bearer("other"), "wait=30").id());
        shop.start(PAYMENTS, Api.payment("paused", "queued"));
    }

    private void rescued() {
        backup.on("left", "charge", FakeProvider.declining("91"));
        shop.show(shop.pay(Api.candidates("backup", "left", "acme", "rescued")));
    }

    private void challengedAndWithdrawn() {
        for (String token : List.of("challenged", "withdrawn", "withdrawing")) {
            acme.on(token, "charge", CHALLENGE);
        }
        shop.show(shop.pay(Api.payment("acme", "challenged")));

        var withdrawn = shop.pay(Api.payment("acme", "withdrawn"));
        shop.post(withdrawn.header("Location") + "/cancellations", "{}");
        shop.show(withdrawn);

        acme.on("withdrawing", "revert", status(500));
        shop.start(shop.pay(Api.payment("acme", "withdrawing")).header("Location") + "/cancellations", "{}");
        acme.awaitCalls("withdrawing", "revert", 4);
    }

    private void revertedAndContradicted() {
        acme.on("reverted", "charge", FAILS_AFTER_EXECUTING);
        String reverted = shop.pay(Api.payment("acme", "reverted")).id();
        shop.operate("/payments/" + reverted + "/reconcile", "{\"reason\": \"The customer called.\"}");

        String refund = shop.post(shop.pay(Api.payment("acme", "contradicted")).header("Location") + "/refunds", "{}")
                .header("Location");
        acme.notify(shop.api(), acme.entry("contradicted", "refunds").put("status", "declined"));
        shop.api().until(refund, now -> !now.text("contradiction/code").isEmpty());
        shop.show(refund);
    }
}
