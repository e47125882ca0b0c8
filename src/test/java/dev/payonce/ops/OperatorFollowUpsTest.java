package dev.payonce.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.util.List;
import org.junit.jupiter.api.Test;

class OperatorFollowUpsTest extends SharedService {

    private static final String FIVE = "{\"amount\": 500, \"reason\": \"Hush42 arrived broken\"}";
    private static final String ALL = "{\"reason\": \"asked by phone\"}";

    @Test
    void aRefundIsMadeOnceAndOnlyOperatorsLearnWhoAndWhy() {
        String id = api.pay(payment()).id();

        List<Reply> replies = Together.race(4, n -> post(id + "/refunds", FIVE, n % 2 == 0 ? "support" : "admin", key));

        String refund = replies.get(0).id();
        assertThat(replies).extracting(Reply::id).containsOnly(refund);
        assertThat(moved("refunds")).containsExactly(500L);
        assertThat(replies.get(0).header("Location")).isEqualTo("/v1/ops/payments/" + id + "/refunds/" + refund);
        assertThat(events(refund)).containsExactly("refund.succeeded");
        Reply seen = api.get("/v1/payments/" + id + "/refunds");
        assertThat(seen.each("origin")).containsExactly("operator");
        String told = database.jdbc()
                .sql("select body from event where body::json #>> '{data,id}' = ?")
                .param(refund)
                .query(String.class)
                .single();
        assertThat(seen.body() + told + acme.calls(token, "refunds").get(0).body)
                .doesNotContain("Hush42", "support", "admin", key);

        assertThat(timeline(refund)).containsExactly("OPERATOR PENDING", "refund answered SUCCEEDED");
        Reply audit = api.get("/v1/ops/interventions?subject=" + id, "Authorization", Api.basic("admin"));
        assertThat(audit.each("action")).containsExactly("refund");
        assertThat(audit.each("detail")).containsExactly("5.00 EUR");
        assertThat(audit.each("reason")).containsExactly("Hush42 arrived broken");
        assertThat(audit.text("data/0/actor")).isIn("support", "admin");
    }

    @Test
    void operatorsAndClientsHaveKeysOfTheirOwn() {
        String id = api.pay(payment()).id();
        String path = "/v1/payments/" + id + "/refunds";

        String clients =
                api.post(path, "{\"amount\": 500}", "Idempotency-Key", key).id();
        String operators = post(id + "/refunds", FIVE, "support", key).id();

        assertThat(operators).isNotEqualTo(clients);
        assertThat(api.post(path, "{\"amount\": 500}", "Idempotency-Key", key).id())
                .isEqualTo(clients);
        assertThat(api.post(path, "{\"amount\": 500}", "Idempotency-Key", "operator " + key)
                        .status())
                .isEqualTo(400);
        assertThat(post(id + "/refunds", ALL, "support", key).gist()).isEqualTo("422 idempotency_key_reused");
        assertThat(moved("refunds")).containsExactly(500L, 500L);
    }

    @Test
    void whatIsRefusedLeavesNoTrace() {
        String id = api.pay(payment()).id();
        String refunds = id + "/refunds";

        assertThat(post(refunds, "{}", "support", key).text("errors/0/field")).isEqualTo("reason");
        assertThat(post(refunds, "{\"reason\": \" \"}", "support", key).text("errors/0/field"))
                .isEqualTo("reason");
        assertThat(post(refunds, FIVE, "support", "").text("errors/0/field")).isEqualTo("Idempotency-Key");
        assertThat(post(refunds, FIVE, "viewer", key).status()).isEqualTo(403);
        assertThat(post(refunds, FIVE.replace("500", "2000"), "support", key).gist())
                .isEqualTo("409 not_allowed");
        assertThat(post(id + "/captures", ALL, "support", key).gist()).isEqualTo("409 not_allowed");
        assertThat(post(id.replace("pay_", "ref_") + "/refunds", ALL, "support", key)
                        .status())
                .isEqualTo(404);

        assertThat(acme.calls(token, "*")).hasSize(1);
        assertThat(api.get("/v1/ops/interventions?subject=" + id, "Authorization", Api.basic("admin"))
                        .each("action"))
                .isEmpty();
    }

    @Test
    void aHoldIsCapturedInPartAndThenReleased() {
        String id = api.pay(payment().put("capture", "multiple")).id();

        assertThat(post(id + "/captures", FIVE.replace("}", ", \"final\": false}"), "support", key)
                        .gist())
                .isEqualTo("201 SUCCEEDED");
        assertThat(post(id + "/cancellations", ALL, "support", key + "2").gist())
                .isEqualTo("201 SUCCEEDED");

        assertThat(moved("captures")).containsExactly(500L);
        assertThat(acme.entries(token, "cancellations")).hasSize(1);
    }

    @Test
    void anOpenPaymentIsWithdrawn() {
        String pending = Api.token("pending");
        String id = api.start(Api.payment("acme", pending));
        acme.entry(pending, "charge");

        assertThat(post(id + "/cancellations", ALL, "support", key).gist()).isEqualTo("201 SUCCEEDED");

        assertThat(api.reaches(id, "FAILED").text("failure/code")).isEqualTo("cancelled");
        assertThat(acme.standing(pending)).isZero();
    }

    @Test
    void aLostAnswerIsRepeatedUnderTheSameReference() {
        String id = api.pay(payment()).id();
        acme.on(token, "refunds", FakeProvider.first(FakeProvider.FAILS_AFTER_EXECUTING));

        assertThat(post(id + "/refunds", ALL, "support", key).gist()).isEqualTo("201 SUCCEEDED");

        assertThat(moved("refunds")).containsExactly(1999L);
    }

    private List<Long> moved(String kind) {
        return acme.entries(token, kind).stream()
                .map(entry -> entry.path("amount").asLong())
                .toList();
    }

    private static Reply post(String path, String body, String operator, String key) {
        return api.post("/v1/ops/payments/" + path, body, "Authorization", Api.basic(operator), "Idempotency-Key", key);
    }
}
