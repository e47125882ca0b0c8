package dev.payonce.access;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.Sink;
import dev.payonce.testing.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.node.ObjectNode;

/** One application, with one API key, whose client is renamed in the settings. */
@Execution(ExecutionMode.CONCURRENT)
class RenamedClientTest {

    private final TestDatabase database = TestDatabase.create();

    @AutoClose
    private final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    private final Sink webhook = new Sink();

    @Test
    void aRenameIsRefusedUntilDeclaredAndThenChangesNothing() {
        String first;
        String second;
        String cursor;
        webhook.answerWith(400);
        try (var old = new Service(named("shop"))) {
            first = pay(old, "first").id();
            cursor = old.api().get("/v1/events").text("next_cursor");

            assertThatThrownBy(() -> new Service(named("billing")).close())
                    .rootCause()
                    .hasMessageContaining("payonce.clients.billing.renamed-from=shop");

            try (var renamed = new Service(named("billing").with("payonce.clients.billing.renamed-from", "shop"))) {
                assertReplayed(renamed, "first", first);
                second = pay(renamed, "second").id();
                assertReplayed(old, "second", second);
            }
        }
        assertThat(database.jdbc()
                        .sql("update event set delivery = 'UNDELIVERABLE', deliver_at = null where body like ?")
                        .param("%" + first + "%")
                        .update())
                .isOne();
        webhook.answerWith(200);

        try (var later = new Service(named("billing"))) {
            Api api = later.api();
            assertReplayed(later, "first", first);
            assertReplayed(later, "second", second);
            assertThat(api.pay(payment("first")).status())
                    .as("its order is paid")
                    .isEqualTo(409);
            assertThat(api.get("/v1/payments").each("id")).containsExactly(second, first);
            assertThat(api.get("/v1/events?cursor=" + cursor).each("data/id")).containsExactly(second);
            assertThat(api.post("/v1/payments/" + first + "/refunds", "{}").gist())
                    .isEqualTo("201 SUCCEEDED");
            eventually(() -> assertThat(webhook.accepted()).contains(second));

            assertThat(api.get("/v1/ops/payments?client=billing", "Authorization", Api.basic("admin"))
                            .each("id"))
                    .containsExactly(second, first);
            ObjectNode charge = acme.entry("tok_second", "charge");
            acme.notify(
                    api,
                    "dispute.updated",
                    charge.deepCopy()
                            .put("id", "dp_1")
                            .put("charge", charge.path("reference").asString())
                            .put("status", "open")
                            .put("version", 1));
            assertThat(List.of("disputes", "transactions.csv"))
                    .allSatisfy(list -> assertThat(
                                    api.get("/v1/ops/" + list + "?client=billing", "Authorization", Api.basic("admin"))
                                            .body())
                            .as(list)
                            .contains(second));
            String undeliverable = "/v1/ops/clients/billing/undeliverable-events";
            assertThat(api.get(undeliverable, "Authorization", Api.basic("admin"))
                            .each("type"))
                    .containsExactly("payment.succeeded");
            api.post(undeliverable + "/resend", "{\"reason\":\"fixed\"}", "Authorization", Api.basic("admin"));
            eventually(() -> assertThat(webhook.bodies()).hasSize(4));
        }
        assertThat(acme.calls("*", "charge")).hasSize(2);
    }

    private Settings named(String client) {
        String prefix = "payonce.clients." + client;
        return new Settings(database)
                .provider(acme, "timeout=30s")
                .without("payonce.clients.shop.api-keys")
                .with(prefix + ".api-keys", Settings.apiKey("shop"))
                .with(prefix + ".webhook.url", webhook.url())
                .with(prefix + ".webhook.secret", FakeProvider.SECRET)
                .with(prefix + ".webhook.initial-delay", "100ms");
    }

    private static ObjectNode payment(String order) {
        return Api.payment("acme", "tok_" + order).put("order_id", order);
    }

    private static Api.Reply pay(Service service, String order) {
        return service.api().pay(payment(order), "Idempotency-Key", "key-" + order);
    }

    private static void assertReplayed(Service service, String order, String id) {
        Api.Reply replay = pay(service, order);
        assertThat(replay.id() + " " + replay.header("Idempotent-Replayed")).isEqualTo(id + " true");
    }
}
