package dev.payonce.engine;

import static dev.payonce.testing.FakeProvider.status;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.AttentionReason;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;

/** Providers that say one thing and then another. */
class SecondThoughtsTest extends SharedService {

    @Test
    void aRevertThatAPendingRefundSeemedToExplainIsAContradictionOnceThatIsDeclined() {
        acme.on(token, "refunds", call -> call.reply(200, call.execute().put("status", "pending")));
        String id = api.pay(payment()).id();
        String refund = api.post("/v1/payments/" + id + "/refunds", "{}", "Prefer", "wait=0")
                .id();
        eventually(() -> assertThat(timeline(refund)).contains("refund answered PENDING"));

        acme.notify(api, acme.entry(token, "charge").put("status", "reverted"));
        assertThat(api.get("/v1/payments/" + id).text("contradiction/code")).isEmpty();
        acme.notify(api, acme.entry(token, "refunds").put("status", "declined"));

        var payment = api.until(
                "/v1/payments/" + id, reply -> !reply.text("contradiction/code").isEmpty());
        assertThat(payment.text("contradiction/code")).isEqualTo("failed_after_success");
        assertThat(payment.text("amount_captured")).isEqualTo("0");
    }

    @Test
    void newsThatNoLookupConfirmsAsksForAttention() {
        String declined = Api.token("decline");
        String id = api.pay(Api.payment("acme", declined)).id();
        acme.on(declined, "lookup", status(500));

        acme.notify(api, acme.entry(declined, "charge").put("status", "succeeded"));

        eventually(() -> assertThat(service.stored(id).state().attention()).isEqualTo(AttentionReason.UNCONFIRMED));
        acme.heal(declined);
        eventually(() -> assertThat(acme.standing(declined)).isZero());
    }

    @Test
    void aDefiniteAnswerThatComesAfterItsLeaseSettlesThePayment() {
        FakeProvider provider = provider("unpolled");
        provider.on(token, "charge", call -> {
            // Another worker takes the call over, as if this instance had frozen, and has no attempts left.
            database.jdbc().sql("""
                    update operation set version = version + 1, status = 'UNKNOWN', timer_at = null,
                        progress = (progress::jsonb - 'call' - 'send_at') || '{"status": "UNKNOWN"}'
                    where idempotency_key = ?""").param(key).update();
            call.answer();
        });

        assertThat(api.pay(Api.payment("unpolled", token), "Idempotency-Key", key, "Prefer", "wait=60")
                        .gist())
                .isEqualTo("201 SUCCEEDED");
        assertThat(provider.calls(token, "*")).hasSize(1);
    }
}
