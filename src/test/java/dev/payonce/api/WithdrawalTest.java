package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** Rule 15. */
class WithdrawalTest extends SharedService {

    private static final FakeProvider.Script CHALLENGE = call ->
            call.reply(200, call.execute().put("status", "pending").put("redirect_url", "https://bank.example"));

    private final ObjectNode order = payment().put("order_id", token);

    @Test
    void anAbandonedChallengeIsVoidedAndFreesItsOrder() {
        String payment = challenged();

        var cancellation = api.post(payment + "/cancellations", "{}", "Idempotency-Key", key);

        assertThat(cancellation.gist() + " " + cancellation.text("amount")).isEqualTo("201 SUCCEEDED 1999");
        assertThat(api.get(payment).text("failure/code")).isEqualTo("cancelled");
        assertThat(acme.standing(token)).isZero();
        assertThat(acme.calls(token, "cancellations")).isEmpty();
        assertThat(events(cancellation.id())).containsExactly("cancellation.succeeded");
        assertThat(api.post(payment + "/cancellations", "{}", "Idempotency-Key", key)
                        .id())
                .isEqualTo(cancellation.id());
        assertThat(api.post(payment + "/cancellations", "{}").gist()).isEqualTo("409 not_allowed");
        assertThat(api.pay(order.put("payment_method", Api.token("tok"))).gist())
                .isEqualTo("201 SUCCEEDED");
    }

    @Test
    void theOrderStaysTakenWhileThePaymentCouldStillBePaid() {
        String payment = challenged();
        acme.on(token, "revert", FakeProvider.status(500)).on(token, "lookup", FakeProvider.status(500));

        var cancellation = api.post(payment + "/cancellations", "{}", "Prefer", "respond-async");
        acme.awaitCalls(token, "revert", 4);

        assertThat(api.get(cancellation.header("Location")).text("status")).isEqualTo("PENDING");
        assertThat(api.get(payment).text("next_action/type")).isEmpty();
        assertThat(api.pay(order).gist()).isEqualTo("409 duplicate_order");
        assertThat(api.post(payment + "/cancellations", "{}").text("detail")).contains("already being cancelled");
        assertThat(api.post(
                                cancellation.header("Location").replace("/v1", "/v1/ops") + "/resolve",
                                "{\"status\": \"SUCCEEDED\", \"reason\": \"a guess\"}",
                                "Authorization",
                                Api.basic("admin"))
                        .gist())
                .isEqualTo("409 not_allowed");
    }

    @Test
    void itFailsIfTheCallInFlightTurnsOutPaid() {
        var answer = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(answer, FakeProvider.Call::answer));
        String payment = "/v1/payments/" + api.start(order.put("capture", "manual"));
        acme.awaitCalls(token, "charge", 1);
        String cancellation = api.post(payment + "/cancellations", "{}", "Prefer", "respond-async")
                .header("Location");

        answer.countDown();

        assertThat(api.get(cancellation, "Prefer", "wait=30").text("failure/code"))
                .isEqualTo("already_paid");
        assertThat(api.get(payment).text("amount_capturable")).isEqualTo("1999");
        assertThat(acme.calls(token, "revert")).isEmpty();
        assertThat(api.post(payment + "/cancellations", "{}").gist()).isEqualTo("201 SUCCEEDED");
        assertThat(acme.entries(token, "cancellations")).hasSize(1);
    }

    @Test
    void oneThatNoProviderExecutedIsNotRepeatedNorMovedOn() {
        var answer = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(answer, FakeProvider.status(429)));
        order.putArray("fallbacks").addObject().put("provider", "backup").put("payment_method", token);
        String payment = "/v1/payments/" + api.start(order);
        acme.awaitCalls(token, "charge", 1);
        String cancellation = api.post(payment + "/cancellations", "{}", "Prefer", "respond-async")
                .header("Location");

        answer.countDown();

        assertThat(api.get(cancellation, "Prefer", "wait=30").text("status")).isEqualTo("SUCCEEDED");
        assertThat(api.get(payment).text("failure/code")).isEqualTo("cancelled");
        assertThat(acme.calls(token, "*")).hasSize(1);
        assertThat(provider("backup").calls(token, "*")).isEmpty();
    }

    @Test
    void ofRacingWithdrawalsOneIsTaken() {
        String payment = challenged();

        assertThat(Together.race(
                        6, i -> api.post(payment + "/cancellations", "{}").status()))
                .containsExactlyInAnyOrder(201, 409, 409, 409, 409, 409);
        assertThat(acme.calls(token, "revert")).hasSize(1);
    }

    private String challenged() {
        acme.on(token, "charge", CHALLENGE);
        var reply = api.pay(order);
        assertThat(reply.text("next_action/type")).isEqualTo("redirect");
        return reply.header("Location");
    }
}
