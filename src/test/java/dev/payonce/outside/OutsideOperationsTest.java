package dev.payonce.outside;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.AttentionReason;
import dev.payonce.operation.OperationId;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Rule 17, at a provider of the {@code rest} protocol. */
class OutsideOperationsTest extends SharedService {

    private String payment;

    @Test
    void aRefundCountsOnceWithOneEventHoweverManyTellOfIt() {
        pay(payment());
        ObjectNode refund = made("refund", 500).put("reason", "Goodwill");

        assertThat(Together.race(6, i -> acme.notify(api, refund).status())).containsOnly(200);

        var refunds = api.get(path("/refunds"));
        assertThat(refunds.each("origin")).containsExactly("provider");
        assertThat(refunds.text("data/0/provider_id"))
                .isEqualTo(refund.path("id").asString());
        assertThat(refunds.text("data/0/reason")).isEqualTo("Goodwill");
        assertThat(events(refunds.text("data/0/id"))).containsExactly("refund.succeeded");
        var rest = api.post(path("/refunds"), "{}");
        assertThat(rest.text("amount") + " " + rest.text("origin")).isEqualTo("1499 client");
        assertThat(acme.calls(token, "*")).extracting(call -> call.kind).containsExactly("charge", "refunds");
        assertThat(attention()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "pending, 0, 1499, ''",
        "pending succeeded pending, 500, 1499, refund.succeeded",
        "succeeded declined succeeded, 0, 1999, refund.succeeded refund.contradicted",
        "declined succeeded pending, 0, 1999, refund.failed"
    })
    void itsStatusesMayComeInAnyOrder(String statuses, long refunded, long left, String events) {
        pay(payment());
        ObjectNode refund = made("refund", 500);

        for (String status : statuses.split(" ", -1)) {
            tell(refund.put("status", status));
        }

        assertThat(total("refunded")).isEqualTo(refunded);
        assertThat(service.stored(payment).refundable()).isEqualTo(left);
        assertThat(String.join(" ", events(api.get(path("/refunds")).text("data/0/id"))))
                .isEqualTo(events);
    }

    @Test
    void itCountsThoughOneOfOursHasReservedEverything() {
        pay(payment());
        var gate = new CountDownLatch(1);
        acme.on(token, "refunds", FakeProvider.after(gate, FakeProvider.status(422)));
        String ours =
                api.post(path("/refunds"), "{}", "Prefer", "respond-async").id();

        tell(made("refund", 1999));
        gate.countDown();

        api.reaches(payment + "/refunds/" + ours, "FAILED");
        assertThat(total("refunded")).isEqualTo(1999);
        assertThat(api.post(path("/refunds"), "{}").gist()).isEqualTo("409 not_allowed");
    }

    @Test
    void aRefundMayComeBeforeItsCaptureAndAllOfItFreesTheOrder() {
        ObjectNode hold = payment().put("capture", "manual").put("order_id", token);
        pay(hold);

        tell(made("refund", 500));
        tell(made("capture", 1500));

        assertThat(List.of(total("capturable"), total("captured"), total("refunded")))
                .containsExactly(0L, 1500L, 500L);
        assertThat(api.pay(hold).status()).isEqualTo(409);
        tell(made("refund", 1000));
        assertThat(api.pay(hold).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aCaptureThatIsNotFinalLeavesTheRestOfAHoldThatTakesSeveral() {
        pay(payment().put("capture", "multiple"));

        tell(made("capture", 500).put("final", false));
        assertThat(total("capturable")).isEqualTo(1499);
        tell(made("cancellation", 1999));

        assertThat(api.get(path("/cancellations")).each("amount")).containsExactly("1499");
        assertThat(List.of(total("capturable"), total("captured"))).containsExactly(0L, 500L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"succeeded", "reverted"})
    void newsBeforeThePaymentsEndWaitsForIt(String end) {
        var gate = new CountDownLatch(1);
        acme.on(token, "charge", call -> {
            ObjectNode charge = call.execute();
            gate.await();
            call.reply(200, charge.put("status", end));
        });
        payment = api.start(payment());

        tell(made("refund", 1999));
        assertThat(api.get(path("/refunds")).each("id")).isEmpty();
        gate.countDown();

        eventually(() -> assertThat(database.jdbc()
                        .sql("select from early_news where payment_id = ?")
                        .param(OperationId.parse(payment).orElseThrow().value())
                        .query()
                        .listOfRows())
                .isEmpty());
        assertThat(total("refunded")).isEqualTo(end.equals("succeeded") ? 1999 : 0);
        assertThat(attention()).isNull();
    }

    @ParameterizedTest(name = "refund first: {0}")
    @ValueSource(booleans = {true, false})
    void aFullRefundExplainsAChargeThatShowsAsReverted(boolean refundFirst) {
        pay(payment());
        ObjectNode refund = made("refund", 1999);
        if (refundFirst) {
            tell(refund);
        }

        tell(acme.entry(token, "charge").put("status", "reverted"));
        if (!refundFirst) {
            eventually(() -> assertThat(attention()).isEqualTo(AttentionReason.CONTRADICTION));
            tell(refund);
        }

        assertThat(api.get(path("")).text("contradiction/code")).isEqualTo(refundFirst ? "" : "corrected");
        assertThat(List.of(total("captured"), total("refunded"))).containsExactly(1999L, 1999L);
        assertThat(attention()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"500, USD", "2000, EUR", "0, EUR", "-500, EUR"})
    void anAmountThatCannotBeThePaymentsGoesToAPerson(long amount, String currency) {
        pay(payment());

        tell(made("refund", amount).put("currency", currency));

        assertThat(api.get(path("/refunds")).each("id")).isEmpty();
        assertThat(attention()).isEqualTo(AttentionReason.NOTICE);
    }

    @Test
    void oneOfOursIsKnownByItsIdWithoutItsReference() {
        pay(payment());
        api.post(path("/refunds"), "{\"amount\": 500}").id();

        tell(made("refund", 500).set("id", acme.entry(token, "refunds").path("id")));

        assertThat(api.get(path("/refunds")).each("origin")).containsExactly("client");
    }

    @Test
    void oneThatTheDatabaseLostComesBackUnderItsIdAndItsEventsId() {
        pay(payment());
        ObjectNode refund = made("refund", 500);
        tell(refund);
        String id = api.get(path("/refunds")).text("data/0/id");
        database.jdbc()
                .sql("""
                        with lost as (delete from operation where id = ? returning payment_id)
                        update operation set refunded = 0, refund_reserved = 0 where id = (table lost)""")
                .param(OperationId.parse(id).orElseThrow().value())
                .update();

        tell(refund);

        assertThat(total("refunded")).isEqualTo(500);
        assertThat(database.jdbc()
                        .sql("select id from event where body::json #>> '{data,id}' = ?")
                        .param(id)
                        .query(String.class)
                        .list())
                .hasSize(2)
                .satisfies(ids -> assertThat(ids.get(0)).isEqualTo(ids.get(1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"id", "charge", "kind", "status", "currency"})
    void newsThatLacksAMemberIsSentBack(String member) {
        pay(payment());

        var reply = acme.notify(api, made("refund", 500).without(member));

        assertThat(reply.gist()).isEqualTo("400 unreadable_webhook");
        assertThat(reply.text("detail")).contains(member);
    }

    private void pay(ObjectNode request) {
        payment = api.pay(request).id();
    }

    private ObjectNode made(String kind, long amount) {
        return Api.JSON
                .createObjectNode()
                .put("id", Api.token("out"))
                .put("charge", acme.entry(token, "charge").path("reference").asString())
                .put("kind", kind)
                .put("status", "succeeded")
                .put("amount", amount)
                .put("currency", "EUR");
    }

    private static void tell(ObjectNode entry) {
        assertThat(acme.notify(api, entry).status()).isEqualTo(200);
    }

    private String path(String rest) {
        return "/v1/payments/" + payment + rest;
    }

    private long total(String name) {
        return api.get(path("")).json().required("amount_" + name).asLong();
    }

    private AttentionReason attention() {
        return service.stored(payment).state().attention();
    }
}
