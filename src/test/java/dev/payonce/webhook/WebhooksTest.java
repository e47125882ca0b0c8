package dev.payonce.webhook;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** Webhooks from a provider that is never polled, so that nothing else can settle a payment. */
class WebhooksTest extends SharedService {

    private final FakeProvider provider = provider("unpolled");
    private final String pending = Api.token("pending");

    @Test
    void racingCopiesSettleAPaymentOnce() {
        String id = pendingPayment();
        ObjectNode charge = provider.entry(pending, "charge").put("status", "succeeded");

        var replies = Together.race(8, i -> provider.notify(api, charge, "msg_1", FakeProvider.SECRET, Instant.now()));

        assertThat(replies).extracting(Api.Reply::status).containsOnly(200);
        assertThat(timeline(id)).containsExactly("charge answered PENDING", "WEBHOOK SUCCEEDED");
        assertThat(events(id)).containsExactly("payment.succeeded");
    }

    @Test
    void aWebhookMayComeBeforeTheAnswer() {
        provider.on(token, "charge", call -> {
            provider.notify(api, call.execute());
            call.reply(200, call.execute().deepCopy().put("status", "pending"));
        });

        var reply = api.pay(Api.payment("unpolled", token));

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        eventually(() -> assertThat(timeline(reply.id())).startsWith("WEBHOOK SUCCEEDED", "charge answered SUCCEEDED"));
        assertThat(events(reply.id())).containsExactly("payment.succeeded");
    }

    @Test
    void olderNewsAfterNewerChangesNothing() {
        String id = pendingPayment();
        ObjectNode older = provider.entry(pending, "charge").deepCopy();
        provider.notify(api, provider.entry(pending, "charge").put("status", "succeeded"));

        assertThat(provider.notify(api, older).status()).isEqualTo(200);

        assertThat(api.get("/v1/payments/" + id).gist()).isEqualTo("200 SUCCEEDED");
        assertThat(events(id)).containsExactly("payment.succeeded");
    }

    @Test
    void lateNewsOfAChargeThatWasRevertedIsCheckedAndDismissed() {
        provider.on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING);
        String id = api.pay(Api.payment("unpolled", token)).id();

        provider.notify(api, provider.entry(token, "charge").deepCopy().put("status", "succeeded"));

        eventually(() -> assertThat(timeline(id)).endsWith("WEBHOOK FAILED", "lookup answered FAILED"));
        assertThat(events(id)).containsExactly("payment.unknown", "payment.failed");
    }

    @Test
    void aChargeThatFailsLateIsContradictedAndFreesItsOrder() {
        var paid = api.pay(Api.payment("unpolled", token).put("order_id", token));

        provider.notify(api, provider.entry(token, "charge").put("status", "declined"));

        var now = api.until(
                paid.header("Location"),
                reply -> reply.text("contradiction/code").equals("failed_after_success"));
        assertThat(now.text("status") + " " + now.text("amount_captured")).isEqualTo("SUCCEEDED 0");
        assertThat(api.post(paid.header("Location") + "/refunds", "{}").status())
                .isEqualTo(409);
        assertThat(api.pay(payment().put("order_id", token)).status()).isEqualTo(201);
    }

    @Test
    void forgedAndMisdirectedWebhooksChangeNothing() {
        String id = pendingPayment();
        ObjectNode news = provider.entry(pending, "charge").deepCopy().put("status", "succeeded");
        Instant now = Instant.now();

        assertThat(List.of(
                        provider.notify(api, news, "msg_1", OLD_SECRET, now),
                        provider.notify(api, news, "msg_2", FakeProvider.SECRET, now.minusSeconds(400)),
                        provider.notify(api, news, "msg_3", FakeProvider.SECRET, now.plusSeconds(400)),
                        api.post("/v1/webhooks/unpolled", news),
                        api.post(
                                "/v1/webhooks/unpolled",
                                news,
                                "webhook-id",
                                "1",
                                "webhook-timestamp",
                                "now",
                                "webhook-signature",
                                "v1"),
                        api.post(
                                "/v1/webhooks/unpolled",
                                news,
                                "webhook-id",
                                "1",
                                "webhook-timestamp",
                                "" + now.getEpochSecond(),
                                "webhook-signature",
                                ", v1,!")))
                .extracting(Api.Reply::gist)
                .containsOnly("401 invalid_signature");
        assertThat(acme.notify(api, news).status()).isEqualTo(200);
        assertThat(provider.notify(api, news.deepCopy().put("reference", "someone-elses"))
                        .status())
                .isEqualTo(200);
        assertThat(provider.notify(api, news.deepCopy().put("kind", "refunds")).status())
                .isEqualTo(200);
        assertThat(provider.notify(api, news.deepCopy().put("status", "paid")).status())
                .isEqualTo(400);
        assertThat(provider.notify(api, news.deepCopy().put("padding", "x".repeat(1 << 20)))
                        .status())
                .isEqualTo(413);
        assertThat(api.post("/v1/webhooks/nobody", news).status()).isEqualTo(404);

        assertThat(timeline(id)).containsExactly("charge answered PENDING");
    }

    @Test
    void anotherAmountSettlesNothing() {
        String id = pendingPayment();

        provider.notify(
                api,
                provider.entry(pending, "charge")
                        .deepCopy()
                        .put("status", "succeeded")
                        .put("amount", 1)
                        .put("padding", "x".repeat(200_000)));

        assertThat(timeline(id)).contains("WEBHOOK PENDING");
        assertThat(database.jdbc()
                        .sql("select attention from operation where idempotency_key = ?")
                        .param(key)
                        .query(String.class)
                        .single())
                .isEqualTo("MISMATCH");
    }

    private String pendingPayment() {
        String id = api.pay(Api.payment("unpolled", pending), "Prefer", "respond-async", "Idempotency-Key", key)
                .id();
        eventually(() -> assertThat(timeline(id)).containsExactly("charge answered PENDING"));
        return id;
    }
}
