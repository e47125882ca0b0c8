package dev.payonce.provider.stripe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.stripe.Stripe;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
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
                .with("payonce.providers.stripe.multiple-captures", "true")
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

    @Test
    void aBareTokensChallengeIsADecline() {
        var reply = api.pay(payment("pm_card_authenticationRequired"));

        assertThat(reply.text("failure/category")).as(reply.body()).isEqualTo("authentication");
    }

    @Test
    void aStolenCardIsNeverToBeTriedAgain() {
        var reply = api.pay(payment("pm_card_visa_chargeDeclinedStolenCard"));

        assertThat(reply.text("failure/retry")).as(reply.body()).isEqualTo("never");
    }

    @Test
    void aConfirmationTokenPays() {
        String token = atStripe("/v1/test_helpers/confirmation_tokens", "payment_method=pm_card_visa");

        var reply = api.pay(byDetails("confirmation_token", token).put("statement_descriptor", "ACCOUNT TEST"));

        succeeds(reply);
        assertThat(reply.text("card/last4")).isEqualTo("4242");
    }

    @Test
    void aChallengeInThePageIsWithdrawn() {
        var reply = api.pay(byDetails("payment_method", "pm_card_authenticationRequired"));
        assertThat(reply.text("next_action/data/client_secret"))
                .as(reply.text("status"))
                .contains("_secret_");

        api.post("/v1/payments/" + reply.id() + "/cancellations", "{}").id();

        assertThat(api.reaches(reply.id(), "FAILED").text("failure/code")).isEqualTo("cancelled");
    }

    @ParameterizedTest
    @CsvSource({"1999, subscription", "0, unscheduled"})
    void aCardIsSavedRenewedAndDetached(long amount, String recurring) {
        ObjectNode first = payment("pm_card_visa").put("amount", amount).put("save_payment_method", true);
        first.put("recurring", recurring).putObject("shopper").put("name", "Account Test");
        String method = api.get("/v1/payments/" + succeeds(api.pay(first))).text("saved_payment_method");
        String token = api.get("/v1/payment-methods/" + method).text("tokens/0/payment_method");

        succeeds(api.pay(renewal(method).put("recurring", recurring)));
        api.send("DELETE", "/v1/payment-methods/" + method, null);

        Awaitility.await()
                .atMost(Api.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> send(request("/v1/payment_methods/" + token))
                        .path("customer")
                        .isNull());
    }

    /** SEPA debits must be turned on in the dashboard. */
    @Test
    void aSepaDebitIsSavedWithItsMandateAndRenews() {
        String debit = atStripe(
                "/v1/payment_methods",
                "type=sepa_debit&sepa_debit[iban]=AT611904300234573201&billing_details[name]=Test&billing_details[email]=test@example.com");
        ObjectNode first = byDetails("payment_method", debit).put("amount", 0).put("save_payment_method", true);
        first.withObject("/payment_details/mandate_data/customer_acceptance")
                .put("type", "online")
                .putObject("online")
                .put("ip_address", "192.0.2.1")
                .put("user_agent", "Payonce account test");
        String method = api.get("/v1/payments/" + succeeds(api.pay(first))).text("saved_payment_method");

        var renewal = api.pay(renewal(method));

        assertThat(renewal.text("status")).as(renewal.body()).isIn("PENDING", "SUCCEEDED");
        assertThat(renewal.text("provider_id")).startsWith("pi_");
    }

    /** The account must have multicapture. */
    @Test
    void aHoldIsCapturedInPartsAndItsRestReleased() {
        var hold = api.pay(payment("pm_card_visa").put("capture", "multiple"));
        String path = "/v1/payments/" + succeeds(hold);
        assumeTrue(hold.text("multiple_captures").equals("true"), "the account has no multicapture");

        succeeds(api.post(path + "/captures", "{\"amount\": 500, \"final\": false}"));
        succeeds(api.post(path + "/captures", "{\"amount\": 500, \"final\": false}"));
        succeeds(api.post(path + "/cancellations", "{}"));

        JsonNode intent = send(request("/v1/payment_intents/" + hold.text("provider_id")));
        assertThat(intent.path("amount_received").asLong()).isEqualTo(1000);
        assertThat(intent.path("amount_capturable").asLong()).isZero();
    }

    private static ObjectNode byDetails(String member, String id) {
        ObjectNode payment = payment(null).put("return_url", "https://shop.example/done");
        payment.putObject("payment_details").put(member, id);
        return payment;
    }

    private static ObjectNode renewal(String method) {
        return payment(null).put("saved_payment_method", method).put("customer_present", false);
    }

    /** Makes what Stripe.js would, and returns its id. */
    private static String atStripe(String path, String form) {
        return send(request(path)
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(form)))
                .path("id")
                .asString();
    }

    private static HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(Stripe.LIVE_API_BASE + path))
                .header("Authorization", "Bearer " + System.getenv("PAYONCE_TEST_STRIPE_KEY"))
                .header("Stripe-Version", Stripe.API_VERSION);
    }

    private static JsonNode send(HttpRequest.Builder request) {
        var response = HttpClient.newHttpClient()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Api.JSON.readTree(response.body());
    }

    private static ObjectNode payment(String method) {
        return Api.payment("stripe", method).put("description", "Payonce account test");
    }

    private static String succeeds(Api.Reply reply) {
        assertThat(reply.text("status")).as(reply.body()).isEqualTo("SUCCEEDED");
        return reply.id();
    }
}
