package dev.payonce.provider.adyen;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Runs against your own test account, as docs/adyen.md describes. No webhook reaches it, so it stops at receipts. */
@EnabledIfEnvironmentVariable(named = "PAYONCE_TEST_ADYEN_API_KEY", matches = ".+")
class AdyenAccountTest {

    private static Service service;

    @BeforeAll
    static void start() {
        service = new Service(new Settings(TestDatabase.create())
                .quickProvider(
                        "adyen",
                        "type=adyen",
                        "base-url=https://checkout-test.adyen.com/v72",
                        "api-key=" + variable("API_KEY"),
                        "merchant-account=" + variable("MERCHANT_ACCOUNT"),
                        "webhook-secrets=" + NotificationItems.KEY,
                        "multiple-captures=true",
                        "connect-timeout=5s",
                        "timeout=20s"));
    }

    @AfterAll
    static void stop() {
        if (service != null) {
            service.close();
        }
    }

    @Test
    void adyenAcceptsPaymentsAndModifications() {
        exercise(service, variable("STORED_CARD"), variable("SHOPPER"));
    }

    @Test
    void adyenAcceptsSeveralCaptures() {
        captureInParts(service, "adyen", variable("STORED_CARD"), variable("SHOPPER"));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1999})
    void aNewCardIsSavedRenewedAndDeleted(long amount) {
        ObjectNode details = testCard("4111111111111111");
        details.remove("browserInfo"); // without it there is no 3-D Secure

        saveRenewAndDelete(service, details, amount);
    }

    @Test
    void aChallengeAndABankChoiceReachTheClientAndTakeACancel() {
        challengeAndWithdraw(service, testCard("4917610000000000"), "provider");
        challengeAndWithdraw(service, Api.JSON.createObjectNode().put("type", "ideal"), "redirect");
    }

    @Test
    void aDeclineHasItsCategory() {
        ObjectNode details = testCard("4111111111111111");
        details.remove("browserInfo");
        details.withObjectProperty("paymentMethod").put("holderName", "NOT_ENOUGH_BALANCE");

        decline(service, details);
    }

    static void saveRenewAndDelete(Service service, ObjectNode details, long amount) {
        Api api = service.api();
        var first = api.pay(firstPayment(details)
                .put("amount", amount)
                .put("save_payment_method", true)
                .put("recurring", "subscription"));
        assertThat(first.text("status")).as(first.body()).isEqualTo("SUCCEEDED");
        String saved = first.text("saved_payment_method");
        assertThat(saved)
                .as("the token, which needs Recurring details in the account's additional data")
                .isNotEmpty();
        var method = api.get("/v1/payment-methods/" + saved);

        ObjectNode renewal =
                Api.payment("adyen", "").put("saved_payment_method", saved).put("recurring", "subscription");
        var renewed = api.pay(renewal.put("customer_present", false).without("payment_method"));
        assertThat(renewed.text("status")).as(renewed.body()).isEqualTo("SUCCEEDED");

        api.send("DELETE", "/v1/payment-methods/" + saved, null);
        // Only a payment shows that the token is gone, so small holds are tried until one is rejected.
        ObjectNode probe = Api.payment("adyen", method.text("tokens/0/payment_method"))
                .put("customer", method.text("tokens/0/customer"))
                .put("amount", 100)
                .put("capture", "manual")
                .put("customer_present", false);
        await().atMost(Api.PATIENCE)
                .pollInterval(Duration.ofSeconds(3))
                .until(() -> api.pay(probe).text("failure/code").equals("rejected"));
    }

    static void challengeAndWithdraw(Service service, ObjectNode details, String action) {
        var payment = service.api().pay(firstPayment(details));
        assertThat(payment.text("next_action/type")).as(payment.body()).isEqualTo(action);

        service.api()
                .post("/v1/payments/" + payment.id() + "/cancellations", "{}", "Prefer", "respond-async")
                .id();

        eventually(() -> {
            Revert cancel = service.stored(payment.id()).state().revert();
            assertThat(cancel).isNotNull();
            assertThat(cancel.phase())
                    .as("Adyen's answer to the cancel")
                    .isIn(Revert.Phase.PROCESSING, Revert.Phase.OVER);
        });
    }

    static void decline(Service service, ObjectNode details) {
        var payment = service.api().pay(firstPayment(details));

        assertThat(payment.text("failure/category")).as(payment.body()).isEqualTo("insufficient_funds");
    }

    static void captureInParts(Service service, String provider, String token, String customer) {
        var hold = service.api()
                .pay(Api.payment(provider, token)
                        .put("customer", customer)
                        .put("customer_present", false)
                        .put("capture", "multiple"));
        for (int part = 0; part < 2; part++) {
            modify(service, "/v1/payments/" + hold.id() + "/captures", "{\"amount\": 500, \"final\": false}");
        }
    }

    private static ObjectNode firstPayment(ObjectNode details) {
        var payment = (ObjectNode) Api.JSON.readTree("""
                {"amount": 1999, "currency": "EUR", "provider": "adyen", "return_url": "https://shop.example/done",
                 "statement_descriptor": "Payonce test",
                 "shopper": {"email": "s.hopper@shop.example", "name": "Sam Hopper", "phone": "+31 20 123 4567",
                     "ip_address": "192.0.2.1", "billing_address":
                     {"line1": "Damrak 1", "city": "Amsterdam", "postal_code": "1012 LG", "country": "NL"}}}""");
        return payment.put("order_id", Api.token("order")).set("payment_details", details);
    }

    /** Adyen's test platform takes its test cards with this prefix in place of encryption. */
    private static ObjectNode testCard(String number) {
        ObjectNode details = Components.stateData("scheme", "").without("riskData");
        details.withObjectProperty("paymentMethod")
                .put("encryptedCardNumber", "test_" + number)
                .put("encryptedExpiryMonth", "test_03")
                .put("encryptedExpiryYear", "test_2030")
                .put("encryptedSecurityCode", "test_737")
                .remove("checkoutAttemptId");
        return details;
    }

    static void exercise(Service service, String token, String customer) {
        modify(service, pay(service, token, customer, "automatic") + "/refunds", "{\"amount\": 500}");
        modify(service, pay(service, token, customer, "manual") + "/captures", "{\"amount\": 1500}");
        modify(service, pay(service, token, customer, "manual") + "/cancellations", "{}");
    }

    private static String pay(Service service, String token, String customer, String capture) {
        var reply = service.api()
                .pay(Api.payment("adyen", token)
                        .put("customer", customer)
                        .put("customer_present", false)
                        .put("capture", capture));
        assertThat(reply.text("status")).as(reply.body()).isEqualTo("SUCCEEDED");
        return "/v1/payments/" + reply.id();
    }

    private static void modify(Service service, String path, String body) {
        var id = OperationId.parse(service.api()
                        .post(path, body, "Prefer", "respond-async")
                        .id())
                .orElseThrow();
        var state = await().atMost(Api.PATIENCE)
                .until(
                        () -> service.bean(Operations.class)
                                .find(id)
                                .orElseThrow()
                                .state(),
                        now -> now.providerId() != null || now.status().isFinal());
        assertThat(state.status()).as("%s: %s", path, state.failure()).isEqualTo(Status.PENDING);
    }

    private static String variable(String name) {
        String value = System.getenv("PAYONCE_TEST_ADYEN_" + name);
        assertThat(value).as("PAYONCE_TEST_ADYEN_" + name).isNotBlank();
        return value;
    }
}
