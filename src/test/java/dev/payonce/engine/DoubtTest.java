package dev.payonce.engine;

import static dev.payonce.testing.FakeProvider.FAILS_AFTER_EXECUTING;
import static dev.payonce.testing.FakeProvider.first;
import static dev.payonce.testing.FakeProvider.status;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.ProviderControls;
import dev.payonce.provider.guard.Providers;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What follows a call that may have been executed, judged by the provider's books. */
class DoubtTest extends SharedService {

    @Test
    void aLostAnswerIsRecoveredByRepeatingTheSameRequest() {
        acme.on(token, "charge", first(FAILS_AFTER_EXECUTING));

        var reply = api.pay(payment());

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        var calls = acme.calls(token, "charge");
        assertThat(calls).hasSize(2).allSatisfy(call -> {
            assertThat(call.body).isEqualTo(calls.get(0).body);
            assertThat(call.header("Idempotency-Key")).isEqualTo(calls.get(0).reference);
        });
        assertThat(timeline(reply.id())).containsExactly("charge ambiguous UNKNOWN", "charge answered SUCCEEDED");
        assertThat(events(reply.id())).containsExactly("payment.unknown", "payment.succeeded");
    }

    @ParameterizedTest
    @CsvSource({"acme, 3", "reverting, 1", "forgetful, 1"})
    void aChargeThatStaysInDoubtIsReverted(String name, int charges) {
        FakeProvider provider =
                provider(name).on(token, "charge", FAILS_AFTER_EXECUTING).on(token, "lookup", status(500));

        var reply = api.pay(Api.payment(name, token));

        assertThat(reply.text("failure/code")).isEqualTo("reverted");
        assertThat(provider.calls(token, "charge")).hasSize(charges);
        assertThat(provider.standing(token)).isZero();
    }

    @Test
    void silenceIsRevertedToo() {
        FakeProvider impatient = provider("impatient")
                .on(token, "charge", FakeProvider.LOST_ANSWER)
                .on(token, "lookup", status(500));

        assertThat(api.pay(Api.payment("impatient", token), "Prefer", "wait=60").text("failure/code"))
                .isEqualTo("reverted");
        assertThat(impatient.standing(token)).isZero();
    }

    @Test
    void theWaitPolicyLeavesItToPolling() {
        FakeProvider waiting = provider("waiting").on(token, "charge", FAILS_AFTER_EXECUTING);

        var reply = api.pay(Api.payment("waiting", token));

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(timeline(reply.id())).endsWith("lookup answered SUCCEEDED");
        assertThat(waiting.calls(token, "revert")).isEmpty();
        assertThat(waiting.standing(token)).isOne();
    }

    @Test
    void aRoundOfRevertsEndsInAttentionAndPollingGoesOn() {
        FakeProvider reverting =
                provider("reverting").on(token, "*", status(500)).on(token, "charge", FAILS_AFTER_EXECUTING);
        String id = api.pay(Api.payment("reverting", token), "Idempotency-Key", key, "Prefer", "respond-async")
                .id();

        eventually(() -> assertThat(database.jdbc()
                        .sql("select attention from operation where idempotency_key = ?")
                        .param(key)
                        .query(String.class)
                        .optional())
                .contains("REVERT_FAILED"));
        assertThat(api.pay(Api.payment("reverting", token), "Idempotency-Key", key, "Prefer", "wait=1")
                        .gist())
                .isEqualTo("202 UNKNOWN");

        reverting.entry(token, "charge").put("status", "reverted");
        reverting.heal(token);
        api.reaches(id, "FAILED");
        assertThat(reverting.calls(token, "revert")).hasSize(4);
    }

    @Test
    void notFoundCountsOnlyAfterTheWindowAndALateChargeIsGivenBack() {
        FakeProvider impatient = provider("impatient").on(token, "charge", status(500));

        var failed = api.reaches(api.start(Api.payment("impatient", token)), "FAILED");

        assertThat(failed.text("failure/code")).isEqualTo("not_received");
        FakeProvider.Call last = impatient.calls(token, "charge").get(2);
        assertThat(Duration.between(last.at, Instant.parse(failed.text("updated_at"))))
                .isGreaterThan(Duration.ofSeconds(1));

        last.execute();
        eventually(() -> assertThat(impatient.standing(token)).isZero());
        assertThat(events(failed.id())).contains("payment.contradicted");
        assertThat(api.get("/v1/payments/" + failed.id()).text("status")).isEqualTo("FAILED");
    }

    @Test
    void aPendingChargeIsPolledAndNotReverted() {
        String pending = Api.token("pending");
        String id = api.start(Api.payment("acme", pending));
        acme.awaitCalls(pending, "lookup", 1);

        acme.entry(pending, "charge").put("status", "succeeded");

        api.reaches(id, "SUCCEEDED");
        assertThat(acme.calls(pending, "*"))
                .extracting(call -> call.kind)
                .containsOnlyOnce("charge")
                .doesNotContain("revert");
    }

    @Test
    void aRowThatKeepsThrowingBlocksNoOther() {
        var controls = service.bean(ProviderControls.class);
        Provider poisoned = service.bean(Providers.class).get("poisoned");
        controls.setPaused(poisoned, true);
        for (int i = 0; i < 12; i++) {
            api.pay(Api.payment("poisoned", token), "Authorization", Api.bearer("poisoned"), "Prefer", "respond-async");
        }
        database.jdbc()
                .sql("update operation set progress = '{\"status\": \"GARBLED\"}' where provider = 'poisoned'")
                .update();
        String behind = api.start(Api.payment("poisoned", key));

        controls.setPaused(poisoned, false);

        api.reaches(behind, "SUCCEEDED");
        eventually(() -> assertThat(database.jdbc()
                        .sql(
                                "select count(*) from operation where provider = 'poisoned' and leased_until > now() + interval '10 s'")
                        .query(Long.class)
                        .single())
                .isEqualTo(12));
        assertThat(provider("poisoned").calls(token, "*")).isEmpty();
    }
}
