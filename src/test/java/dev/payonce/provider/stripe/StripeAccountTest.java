package dev.payonce.provider.stripe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import tools.jackson.databind.node.ObjectNode;

/** Runs against your own Stripe account, with Stripe's test payment methods. A live key does not enable it. */
@EnabledIfEnvironmentVariable(named = "PAYONCE_TEST_STRIPE_KEY", matches = "[sr]k[a-z]*_test_.+")
class StripeAccountTest {

    private static Service service;

    private final Api api = service.api();

    @BeforeAll
    static void start() {
        service = new Service(new Settings(TestDatabase.create())
                .with("payonce.providers.stripe.type", "stripe")
                .with("payonce.providers.stripe.api-key", "${PAYONCE_TEST_STRIPE_KEY}"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void aPaymentIsTakenAndPartlyRefunded() {
        String id = succeeds(api.pay(payment("pm_card_visa")));

        succeeds(api.post("/v1/payments/" + id + "/refunds", "{\"amount\": 500}"));

        assertThat(api.get("/v1/payments/" + id).text("amount_refunded")).isEqualTo("500");
    }

    @Test
    void aHoldIsPartlyCaptured() {
        String id = succeeds(api.pay(payment("pm_card_visa").put("capture", "manual")));

        succeeds(api.post("/v1/payments/" + id + "/captures", "{\"amount\": 1500}"));

        assertThat(api.get("/v1/payments/" + id).text("amount_captured")).isEqualTo("1500");
    }

    @Test
    void aHoldIsReleased() {
        String id = succeeds(api.pay(payment("pm_card_visa").put("capture", "manual")));

        succeeds(api.post("/v1/payments/" + id + "/cancellations", "{}"));

        assertThat(api.get("/v1/payments/" + id).text("amount_capturable")).isEqualTo("0");
    }

    @Test
    void aDeclineHasItsReason() {
        var reply = api.pay(payment("pm_card_visa_chargeDeclinedInsufficientFunds"));

        assertThat(reply.text("failure/provider_code")).as(reply.body()).isEqualTo("insufficient_funds");
    }

    @Test
    void aChallengeIsARedirectOrElseADecline() {
        ObjectNode payment = payment("pm_card_authenticationRequired");

        var absent = api.pay(payment.deepCopy().put("customer_present", false));
        var present = api.pay(payment.put("return_url", "https://shop.example/done"));

        assertThat(absent.text("failure/provider_code")).as(absent.body()).isEqualTo("authentication_required");
        assertThat(present.text("next_action/url")).as(present.body()).startsWith("https://");
    }

    private static ObjectNode payment(String method) {
        return Api.payment("stripe", method).put("description", "Payonce account test");
    }

    private static String succeeds(Api.Reply reply) {
        assertThat(reply.text("status")).as(reply.body()).isEqualTo("SUCCEEDED");
        return reply.id();
    }
}
