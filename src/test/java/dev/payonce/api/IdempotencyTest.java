package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Kind;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentSource;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Keys and orders: the two guards against paying twice. */
class IdempotencyTest extends SharedService {

    @Test
    void aRepeatThatMeansTheSameIsAReplay() {
        var first = api.pay("""
                {"amount":5,"currency":"EUR","payment_method":"%s","metadata":{"a":"1","b":"é"}}""".formatted(token), "Idempotency-Key", key);

        var again = api.pay("""
                { "metadata": {"b": "\\u00e9", "c": null, "a": "1"}, "customer": null,
                  "payment_method": "%s", "currency": "eur", "amount": 5 }""".formatted(token), "Idempotency-Key", '"' + key + '"', "Prefer", "respond-async");

        assertThat(first.header("Idempotent-Replayed")).isEmpty();
        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(again.status()).isEqualTo(201);
        assertThat(again.json()).isEqualTo(first.json());
        assertThat(acme.calls(token, "*")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"amount\": 2000",
                "\"currency\": \"USD\"",
                "\"provider\": \"backup\"",
                "\"provider\": null",
                "\"capture\": \"automatic\"",
                "\"metadata\": {\"a\": \"\"}"
            })
    void aKeyCannotBeReusedForAnotherMeaning(String change) {
        api.pay(payment(), "Idempotency-Key", key);

        var reply =
                api.pay(payment().setAll((ObjectNode) Api.JSON.readTree("{" + change + "}")), "Idempotency-Key", key);

        assertThat(reply.gist()).isEqualTo("422 idempotency_key_reused");
        assertThat(acme.calls(token, "*")).hasSize(1);
    }

    @Test
    void aKeyCannotBeReusedOnAnotherEndpointOrPayment() {
        String path = api.pay(payment(), "Idempotency-Key", key).header("Location");
        String another = api.pay(payment()).header("Location");
        String[] refundKey = {"Idempotency-Key", key + "r"};
        String refund = api.post(path + "/refunds", "{}", refundKey).id();

        assertThat(api.post(path + "/refunds", "{}", refundKey).id()).isEqualTo(refund);
        assertThat(List.of(
                        api.post(another + "/refunds", "{}", "Idempotency-Key", key),
                        api.post(another + "/refunds", "{}", refundKey),
                        api.post(path + "/refunds", "{\"amount\": 1999}", refundKey),
                        api.post(path + "/captures", "{}", refundKey),
                        api.pay(payment(), refundKey)))
                .extracting(Api.Reply::gist)
                .containsOnly("422 idempotency_key_reused");
        assertThat(acme.entries(token, "refunds")).hasSize(1);
    }

    @Test
    void aReplayIsAnsweredWhileTheFirstRequestRuns() {
        var gate = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        var first = Together.start(() -> api.pay(payment(), "Idempotency-Key", key));
        acme.awaitCalls(token, "charge", 1);

        var replay = api.pay(payment(), "Idempotency-Key", key, "Prefer", "wait=0");
        gate.countDown();

        assertThat(replay.gist()).isEqualTo("202 PENDING");
        assertThat(replay.id()).isEqualTo(first.join().id());
    }

    @Test
    void racingRepeatsMakeOneCharge() {
        var replies = Together.race(20, i -> api.pay(payment().put("order_id", token), "Idempotency-Key", key));

        assertThat(replies).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED");
        assertThat(replies)
                .filteredOn(reply -> reply.header("Idempotent-Replayed").isEmpty())
                .hasSize(1);
        assertThat(acme.calls(token, "*")).hasSize(1);
    }

    @Test
    void racingPaymentsForOneOrderMakeOneCharge() {
        var replies = Together.race(20, i -> api.pay(payment().put("order_id", token)));

        String winner = api.get("/v1/payments?order_id=" + token).text("data/0/id");
        assertThat(replies)
                .filteredOn(reply -> reply.gist().equals("409 duplicate_order"))
                .hasSize(19)
                .allSatisfy(reply -> assertThat(reply.text("payment_id")).isEqualTo(winner));
        assertThat(acme.standing(token)).isOne();
    }

    @Test
    void aCopyThatIsStoredWhileItsTwinIsBeingRefusedMakesThatAReplay() {
        ObjectNode request = payment().put("order_id", token);
        String first = api.pay(request).id();
        Operation holder = service.stored(first);
        OperationId id = service.bean(OperationIds.class).of(Kind.CHARGE, "shop", key);
        var twin = new OperationSubmitter.Submission() {
            @Override
            public OperationId id() {
                return id;
            }

            @Override
            public boolean matches(Operation earlier) {
                return true;
            }

            @Override
            public OperationSubmitter.Draft draft() {
                var origin = new Origin(
                        id,
                        "shop",
                        key,
                        id,
                        holder.origin().request(),
                        PaymentSource.TOKEN,
                        FollowUpRequest.NONE,
                        null,
                        null);
                return new OperationSubmitter.Draft(origin, holder.state().terms());
            }

            @Override
            public void explainRefusal() {
                api.post("/v1/payments/" + first + "/refunds", "{}").id();
                api.pay(request, "Idempotency-Key", key).id();
                throw Problem.notAllowed("The order has a live payment.");
            }
        };

        PostResult answer = service.bean(OperationSubmitter.class).submit(twin, new Prefer(false, Duration.ZERO));

        assertThat(answer.replayed()).isTrue();
        assertThat(answer.row().id()).isEqualTo(id);
        assertThat(acme.calls(token, "charge")).hasSize(2);
    }

    @Test
    void onlyTheNewPaymentCanAllowADuplicateOrder() {
        ObjectNode plain = payment().put("order_id", token);
        ObjectNode allowing = plain.deepCopy().put("allow_duplicate_order", true);
        assertThat(api.pay(plain).status()).isEqualTo(201);
        assertThat(api.pay(allowing).status()).isEqualTo(201);

        assertThat(api.pay(allowing.put("order_id", key)).status()).isEqualTo(201);
        assertThat(api.pay(plain.put("order_id", key)).gist()).isEqualTo("409 duplicate_order");
    }

    @Test
    void anOrderIsFreedByFailureCancellationAndAFullRefund() {
        ObjectNode request = payment().put("order_id", token);
        assertThat(api.pay(request.deepCopy().put("payment_method", "decline")).gist())
                .isEqualTo("201 FAILED");

        String authorized = api.pay(request.deepCopy().put("capture", "manual")).header("Location");
        assertThat(api.pay(request, "Idempotency-Key", key).status()).isEqualTo(409);
        api.post(authorized + "/cancellations", "{}");

        String paid = api.pay(request, "Idempotency-Key", key).header("Location");
        assertThat(api.post(paid + "/refunds", "{\"amount\": 1998}").gist()).isEqualTo("201 SUCCEEDED");
        assertThat(api.pay(request).status()).isEqualTo(409);
        api.post(paid + "/refunds", "{}");

        assertThat(api.pay(request).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void theBrowserIsCheckedAndKeptButNotShown() {
        var body = payment();
        var browser = body.putObject("browser")
                .put("accept_header", "text/html")
                .put("user_agent", "Mozilla/5.0")
                .put("language", "nl-NL")
                .put("color_depth", 24)
                .put("screen_height", 723)
                .put("screen_width", 1536);
        assertThat(api.pay(body, "Idempotency-Key", key).text("errors/0/field")).isEqualTo("browser.time_zone_offset");

        browser.put("time_zone_offset", -60);
        var reply = api.pay(body, "Idempotency-Key", key);

        assertThat(reply.body()).contains("SUCCEEDED").doesNotContain("Mozilla");
        assertThat(api.pay(body, "Idempotency-Key", key).id()).isEqualTo(reply.id());
        browser.put("time_zone_offset", 0);
        assertThat(api.pay(body, "Idempotency-Key", key).status()).isEqualTo(422);
    }

    @Test
    void aContradictedPaymentFreesItsOrderAndTakesItBackOnceCorrected() {
        String path = "/v1/payments/" + api.pay(payment().put("order_id", key)).id();
        var charge = acme.entries(token, "charge").get(0);

        acme.notify(api, charge.put("status", "declined"));
        api.until(path, reply -> reply.text("contradiction/code").equals("failed_after_success"));
        assertThat(api.pay(Api.payment("acme", Api.token("decline")).put("order_id", key))
                        .status())
                .isEqualTo(201);

        acme.notify(api, charge.put("status", "succeeded"));
        api.until(path, reply -> reply.text("contradiction/code").equals("corrected"));
        assertThat(api.pay(Api.payment("acme", Api.token("tok")).put("order_id", key))
                        .text("code"))
                .isEqualTo("duplicate_order");
    }

    @Test
    void aPaymentInDoubtHoldsItsOrder() {
        provider("waiting").on(token, "*", FakeProvider.status(500));
        api.reaches(api.start(Api.payment("waiting", token).put("order_id", token)), "UNKNOWN");

        assertThat(api.pay(payment().put("order_id", token)).gist()).isEqualTo("409 duplicate_order");
    }
}
