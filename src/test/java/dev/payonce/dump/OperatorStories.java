package dev.payonce.dump;

import dev.payonce.console.Visitor;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import tools.jackson.databind.node.ObjectNode;

/** Keys, erasures, and what a gap leaves behind. */
record OperatorStories(Recorder shop, FakeProvider acme, Service service) {

    private static final String KEYS = "/clients/shop/keys";

    void play() {
        erased();
        Visitor.signedIn(shop.api(), "viewer");
        shop.show("/v1/ops" + KEYS, "/v1/ops/interventions?limit=100");
    }

    /** Returns the key, which has made a payment. */
    String workingKey() {
        String key = shop.operate(KEYS, "{\"name\": \"Web shop\"}").text("key");
        shop.show(shop.post("/v1/payments", Api.payment("acme", "keyed"), "Bearer " + key, "wait=30"));
        return key;
    }

    String revokedKey() {
        var made = shop.operate(KEYS, "{\"name\": \"Old laptop\"}");
        shop.operate(KEYS + "/" + made.id() + "/revoke", "{\"reason\": \"It leaked.\"}");
        return made.text("key");
    }

    /** The provider reports two charges that the database lacks. One is dismissed, and the other's request is returned. */
    Transcript.Request lostPayment() {
        String foreign = report(idOf("foreign"), "foreign");
        shop.operate("/unknown-references/" + foreign + "/dismiss", "{\"reason\": \"From staging\"}");
        OperationId lost = idOf("lost");
        report(lost, "lost");
        shop.show("/v1/ops/unknown-references", "/v1/ops/unknown-references?state=dismissed");
        ObjectNode body = Api.payment("acme", "lost").put("save_payment_method", true);
        return new Transcript.Request("/v1/payments", Api.bearer("shop"), "lost", body, lost.toString());
    }

    private OperationId idOf(String key) {
        return service.bean(OperationIds.class).of(Kind.CHARGE, "shop", key);
    }

    private String report(OperationId id, String token) {
        String reference = id.referenceAt(acme.name());
        ObjectNode charge = Api.JSON
                .createObjectNode()
                .put("reference", reference)
                .put("id", "ch_" + token)
                .put("status", "succeeded")
                .put("amount", 1999)
                .put("currency", "EUR");
        charge.putObject("saved").put("payment_method", "kept_" + token);
        acme.notify(shop.api(), "charge.updated", charge);
        return reference;
    }

    /** The first erasure is done, and leaves another person's payment alone. The second waits for an open payment. */
    private void erased() {
        var erasing = new Erasing(service);
        var payment = shop.pay(byFamily("erased", "lee@example.com").put("save_payment_method", true));
        shop.post(payment.header("Location") + "/refunds", "{\"amount\": 100, \"reason\": \"Wrong size\"}");
        shop.pay(byFamily("spared", "sam@example.com"));
        erasing.erase("email", "lee@example.com");
        shop.show(payment);

        var open = shop.start("/v1/payments", Api.payment("acme", "pending_erasure"));
        shop.api()
                .until(open.header("Location"), now -> !now.text("provider_id").isEmpty());
        erasing.reaches(erasing.ask("payment_id", open.id()), "waiting");
        shop.show("/v1/ops/erasures");
    }

    private static ObjectNode byFamily(String token, String email) {
        ObjectNode payment = Api.payment("acme", token);
        payment.putObject("shopper").put("id", "shopper_family").put("email", email);
        return payment;
    }
}
