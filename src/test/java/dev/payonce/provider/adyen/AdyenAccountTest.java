package dev.payonce.provider.adyen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.machine.Status;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Runs against your own test account, as docs/adyen.md describes. No webhook reaches it, so it stops at receipts. */
@EnabledIfEnvironmentVariable(named = "PAYONCE_TEST_ADYEN_API_KEY", matches = ".+")
class AdyenAccountTest {

    @Test
    void adyenAcceptsPaymentsAndModifications() {
        String token = variable("STORED_CARD");
        String customer = variable("SHOPPER");
        var settings = new Settings(TestDatabase.create())
                .quickProvider(
                        "adyen",
                        "type=adyen",
                        "base-url=https://checkout-test.adyen.com/v72",
                        "api-key=" + variable("API_KEY"),
                        "merchant-account=" + variable("MERCHANT_ACCOUNT"),
                        "webhook-secrets=" + NotificationItems.KEY,
                        "connect-timeout=5s",
                        "timeout=20s");
        try (var service = new Service(settings)) {
            exercise(service, token, customer);
        }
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
