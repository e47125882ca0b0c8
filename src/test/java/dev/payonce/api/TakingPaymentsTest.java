package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import java.util.ArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class TakingPaymentsTest extends SharedService {

    @Test
    void aPaymentSucceedsAndEchoesItsRequest() {
        ObjectNode request = payment()
                .put("order_id", token)
                .put("customer", "cus_42")
                .put("description", "Zwei Plätze 🎟 '; --")
                .put("customer_present", false)
                .put("return_url", "shop://done")
                .put("expires_in", 90);
        request.putObject("metadata").put("seatNumber", "14C");

        var reply = api.pay(request);

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        request.properties()
                .forEach(member -> assertThat(reply.json().get(member.getKey())).isEqualTo(member.getValue()));
        assertThat(reply.text("provider_id"))
                .isEqualTo(acme.entry(token, "charge").get("id").asString());
        assertThat(reply.text("amount_captured")).isEqualTo("1999");
        assertThat(api.get(reply.header("Location")).json()).isEqualTo(reply.json());
        assertThat(timeline(reply.id())).containsExactly("charge answered SUCCEEDED");
        assertThat(events(reply.id())).containsExactly("payment.succeeded");
    }

    @Test
    void aDeclineIsFinalAndUsesNoFallback() {
        String declined = Api.token("decline");

        var reply = api.pay(withFallback(Api.payment("acme", declined)));

        assertThat(reply.gist()).isEqualTo("201 FAILED");
        assertThat(reply.text("failure/code")).isEqualTo("declined");
        assertThat(reply.text("failure/provider_code")).isEqualTo("insufficient_funds");
        assertThat(acme.calls(declined, "*")).hasSize(1);
        assertThat(provider("backup").calls(token, "*")).isEmpty();
    }

    @Test
    void aProvidersOddTextIsStoredAllTheSame() {
        acme.on(
                token,
                "charge",
                call -> call.reply(
                        200,
                        call.execute()
                                .put("status", "declined")
                                .put("id", "\0" + "x".repeat(9000))
                                .put("decline_code", "a\0b")));

        var reply = api.pay(payment(), "Idempotency-Key", key);

        assertThat(reply.gist()).isEqualTo("201 FAILED");
        assertThat(events(reply.id())).containsExactly("payment.failed");
        assertThat(database.jdbc()
                        .sql("select progress #>> '{failure,provider_code}' from operation where idempotency_key = ?")
                        .param(key)
                        .query(String.class)
                        .single())
                .isEqualTo("a?b");
    }

    @Test
    void anUnreachableProviderFailsThePayment() {
        var reply = api.pay(Api.payment("dead", token));

        assertThat(reply.text("failure/code")).isEqualTo("provider_unavailable");
        assertThat(timeline(reply.id()))
                .containsExactly(
                        "charge not_executed PENDING", "charge not_executed PENDING", "charge not_executed FAILED");
    }

    @Test
    void aFallbackGetsItsOwnTokensAndTheRefunds() {
        var reply = api.pay(withFallback(Api.payment("dead", "tok_of_the_first").put("customer", "cus_of_the_first")));

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(reply.text("provider")).isEqualTo("backup");
        assertThat(provider("backup").calls(token, "charge"))
                .singleElement()
                .satisfies(call -> assertThat(call.body.toString()).doesNotContain("of_the_first"));
        assertThat(api.post(reply.header("Location") + "/refunds", "{}").gist()).isEqualTo("201 SUCCEEDED");
        assertThat(provider("backup").entries(token, "refunds")).hasSize(1);
    }

    @Test
    void anOpenBreakerSendsThePaymentStraightToItsFallback() {
        service.bean(CircuitBreakerRegistry.class).circuitBreaker("open").transitionToOpenState();

        assertThat(api.pay(withFallback(Api.payment("open", token))).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(provider("open").calls("*", "charge")).isEmpty();
        assertThat(provider("backup").standing(token)).isOne();
    }

    @Test
    void thereIsNoFallbackFromDoubt() {
        acme.on(
                        token,
                        "charge",
                        FakeProvider.first(
                                FakeProvider.FAILS_AFTER_EXECUTING, FakeProvider.status(401), FakeProvider.status(401)))
                .on(token, "lookup", FakeProvider.status(500));

        assertThat(api.pay(withFallback(payment())).text("failure/code")).isEqualTo("reverted");
        assertThat(acme.standing(token)).isZero();
        assertThat(provider("backup").calls(token, "*")).isEmpty();
    }

    @Test
    void aReadCanWaitForTheFinalStatus() {
        var gate = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        var accepted = api.pay(payment(), "Prefer", "respond-async");
        assertThat(accepted.gist()).isEqualTo("202 PENDING");
        assertThat(accepted.text("expires_in")).isEqualTo("3600");

        var waiting = Together.start(() -> api.get(accepted.header("Location"), "Prefer", "wait=60"));
        assertThat(api.get(accepted.header("Location"), "Prefer", "wait=1").gist())
                .isEqualTo("200 PENDING");
        gate.countDown();

        assertThat(waiting.join().gist()).isEqualTo("200 SUCCEEDED");
    }

    @Test
    void aChallengeEndsTheWaitAndTheCustomersReturnSettlesIt() {
        FakeProvider unpolled = provider("unpolled")
                .on(
                        token,
                        "charge",
                        call -> call.reply(
                                200,
                                call.execute()
                                        .put("status", "pending")
                                        .put("redirect_url", "https://bank.example/3ds")));

        var reply = api.pay(
                Api.payment("unpolled", token).put("return_url", "https://shop.example/done"), "Prefer", "wait=60");

        assertThat(reply.gist()).isEqualTo("202 PENDING");
        assertThat(reply.text("next_action/url")).isEqualTo("https://bank.example/3ds");
        assertThat(unpolled.calls(token, "charge").get(0).body.get("return_url").asString())
                .isEqualTo("https://shop.example/done");
        unpolled.entry(token, "charge").put("status", "succeeded").remove("redirect_url");
        var back = api.post(reply.header("Location") + "/return", "{\"query\": \"a=b\"}");
        assertThat(back.gist()).isEqualTo("200 SUCCEEDED");
        assertThat(back.json().get("next_action").isNull()).isTrue();
        assertThat(events(reply.id())).containsExactly("payment.action_required", "payment.succeeded");
    }

    @Test
    void listsPageNewestFirstWhilePaymentsArrive() {
        String[] lister = {"Authorization", Api.bearer("lister")};
        var ids = new ArrayList<String>();
        for (int i = 0; i < 5; i++) {
            ids.add(
                    0,
                    api.pay(
                                    Api.payment(i < 3 ? "acme" : "backup", Api.token(i % 2 == 0 ? "tok" : "decline"))
                                            .put("order_id", "é &" + i),
                                    lister)
                            .id());
        }

        var first = api.get("/v1/payments?limit=3", lister);
        String late = api.pay(payment(), lister).id();
        var second = api.get("/v1/payments?limit=2&cursor=" + first.text("next_cursor"), lister);

        assertThat(first.each("id")).isEqualTo(ids.subList(0, 3));
        assertThat(second.each("id")).isEqualTo(ids.subList(3, 5));
        assertThat(second.json().get("next_cursor").isNull()).isTrue();
        assertThat(api.get("/v1/payments?status=&order_id=&limit=&cursor=", lister)
                        .each("id"))
                .hasSize(6)
                .startsWith(late);
        assertThat(api.get("/v1/payments?status=failed", lister).each("id")).containsExactly(ids.get(1), ids.get(3));
        assertThat(api.get("/v1/payments?order_id=%C3%A9+%264", lister).each("id"))
                .containsExactly(ids.get(0));
        assertThat(api.get("/v1/payments?order_id=%C3%A9+%264&status=FAILED", lister)
                        .each("id"))
                .isEmpty();
    }

    private ObjectNode withFallback(ObjectNode payment) {
        payment.putArray("fallbacks").addObject().put("provider", "backup").put("payment_method", token);
        return payment;
    }
}
