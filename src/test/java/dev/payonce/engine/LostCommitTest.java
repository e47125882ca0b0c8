package dev.payonce.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;

/** A failover to a standby that lagged, played by undoing a commit while the provider is being called. */
class LostCommitTest extends SharedService {

    @Test
    void aRowLostDuringItsCallIsStoredAgainWithTheResult() {
        acme.on(token, "charge", call -> {
            database.jdbc()
                    .sql("delete from operation where idempotency_key = ?")
                    .param(key)
                    .update();
            call.answer();
        });

        var reply = api.pay(payment(), "Idempotency-Key", key, "Prefer", "wait=60");

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(api.pay(payment(), "Idempotency-Key", key).id()).isEqualTo(reply.id());
        assertThat(acme.calls(token, "charge")).hasSize(1);
        assertThat(events(reply.id())).containsExactly("payment.succeeded");
    }

    @Test
    void theAnswerToAForgottenIntentStillSettlesThePayment() {
        acme.on(token, "charge", call -> {
            database.jdbc().sql("""
                            update operation set updated_at = updated_at - interval '1 second',
                                progress = '{"status": "PENDING", "send_at": "2999-01-01T00:00:00Z"}'
                            where idempotency_key = ?""").param(key).update();
            call.answer();
        });

        assertThat(api.pay(payment(), "Idempotency-Key", key, "Prefer", "wait=60")
                        .gist())
                .isEqualTo("201 SUCCEEDED");
        assertThat(acme.calls(token, "charge")).hasSize(1);
    }

    @Test
    void aRepeatAfterTheRowIsLostReachesTheProviderUnderTheSameReference() {
        String id = api.pay(payment(), "Idempotency-Key", key).id();
        database.jdbc()
                .sql("delete from operation where idempotency_key = ?")
                .param(key)
                .update();

        assertThat(api.pay(payment(), "Idempotency-Key", key).id()).isEqualTo(id);
        assertThat(acme.calls(token, "charge")).hasSize(2);
        assertThat(acme.standing(token)).isOne();
    }
}
