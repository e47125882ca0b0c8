package dev.payonce.dump;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Shoppers, payment details and saved methods. */
record CheckoutStories(Recorder shop, FakeProvider acme) {

    static final List<String> PERSONAL = List.of(
            "shopper_kim",
            "kim@example.com",
            "Kim Exämple",
            "5550100",
            "198.51.100.7",
            "Canal Street",
            "BOX OFFICE",
            "risk_note",
            "sealed_card",
            "kept_saving",
            "net_saving",
            "stolen_card",
            "spare_card",
            "device_check");

    private static final String METHODS = "/v1/payment-methods";

    private static final String FIRST_PAYMENT = """
            {"amount": 1999, "currency": "EUR", "provider": "acme", "customer": "cus_3",
             "payment_details": {"token": "saving", "blob": "sealed_card"},
             "save_payment_method": true, "recurring": "subscription", "statement_descriptor": "BOX OFFICE",
             "provider_options": {"acme": {"risk": {"score": 1.5, "notes": ["risk_note"]}}},
             "shopper": {"id": "shopper_kim", "email": "kim@example.com", "name": "Kim Exämple", "phone": "+12025550100",
                "ip_address": "198.51.100.7", "billing_address": {"line1": "1 Canal Street", "line2": "Floor 2",
                    "city": "Albany", "postal_code": "12207", "state": "NY", "country": "US"}}}""";

    static ObjectNode renewal(String method) {
        return Api.JSON
                .createObjectNode()
                .put("amount", 900)
                .put("currency", "EUR")
                .put("saved_payment_method", method)
                .put("customer_present", false)
                .put("recurring", "subscription");
    }

    void play() {
        savedAndRenewed();
        disabled();
        deleted("detached");
        acme.on("kept_undetached", "detach", FakeProvider.status(500));
        deleted("undetached");
        stillOpen();
        shop.show(METHODS + "?shopper_id=shopper_kim", "/v1/ops/payments?email=kim@example.com&last4=4242");
    }

    private void savedAndRenewed() {
        var first = shop.pay(FIRST_PAYMENT);
        String method = first.text("saved_payment_method");
        shop.post(METHODS + "/" + method + "/tokens", "{\"provider\": \"paused\", \"payment_method\": \"spare_card\"}");
        shop.show(first);
        shop.show(shop.pay(renewal(method).put("provider", "acme")));
    }

    private void disabled() {
        String method = shop.post(METHODS, """
                {"shopper_id": "shopper_kim", "card": {"brand": "visa", "last4": "0002", "exp_month": 1, "exp_year": 2040},
                 "tokens": [{"provider": "acme", "payment_method": "stolen_card", "customer": "cus_4"}]}""").id();
        acme.on("stolen_card", "charge", FakeProvider.declining("43"));
        shop.show(shop.pay(renewal(method)));
        assertThat(shop.api().get(METHODS + "/" + method).text("status")).isEqualTo("disabled");
    }

    /** Saved by a verification. */
    private void deleted(String token) {
        ObjectNode verification = Api.payment("acme", token).put("amount", 0).put("save_payment_method", true);
        verification.putObject("shopper").put("id", "shopper_kim");
        String method = METHODS + "/" + shop.pay(verification).text("saved_payment_method");
        assertThat(shop.api().send("DELETE", method, null).status()).isLessThan(300);
        acme.awaitCalls("kept_" + token, "detach", 1);
    }

    /** One keeps its details, since it has yet to be sent. The other waits for the provider's browser component. */
    private void stillOpen() {
        String details = """
                {"amount": 1999, "currency": "EUR", "provider": "%s",
                 "payment_details": {"token": "%s", "blob": "sealed_card", "nested": {"b": 1, "a": [true, 2.5]}}}""";
        shop.start("/v1/payments", details.formatted("paused", "unsent"));

        acme.on("acting", "charge", call -> {
            ObjectNode charge = call.execute().put("status", "pending");
            charge.putObject("next_action").putObject("data").put("step", "device_check");
            call.reply(200, charge);
        });
        shop.show(shop.pay(details.formatted("acme", "acting")));
    }
}
