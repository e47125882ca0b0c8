package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** A hold that is captured in parts. */
class MultipleCapturesTest extends SharedService {

    private static final String PART = "{\"amount\": 600, \"final\": false}";

    private final ObjectNode order = payment().put("capture", "multiple").put("order_id", token);

    @Test
    void racingCapturesStayWithinTheHold() {
        String payment = hold();

        assertThat(Together.race(6, i -> api.post(payment + "/captures", PART).status()))
                .containsExactlyInAnyOrder(201, 201, 201, 409, 409, 409);
        assertThat(api.post(payment + "/captures", "{\"amount\": 100}").text("final"))
                .isEqualTo("true");

        assertThat(totals(payment)).isEqualTo("1900 0");
        assertThat(api.post(payment + "/captures", "{\"amount\": 1}").status()).isEqualTo(409);
        assertThat(acme.entries(token, "captures").stream()
                        .mapToLong(entry -> entry.get("amount").asLong())
                        .sum())
                .isEqualTo(1900);
        assertThat(acme.calls(token, "captures"))
                .extracting(call -> call.body.path("final").asString("unsaid"))
                .containsExactly("false", "false", "false", "unsaid");
        assertThat(acme.calls(token, "charge")
                        .get(0)
                        .body
                        .path("multiple_captures")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aCaptureInDoubtKeepsItsAmountAndHoldsBackWhatWouldCloseTheHold() {
        String payment = hold();
        acme.on(token, "captures", FakeProvider.FAILS_AFTER_EXECUTING).on(token, "lookup", FakeProvider.status(500));
        String doubt =
                api.post(payment + "/captures", PART, "Prefer", "respond-async").header("Location");
        api.until(doubt, reply -> reply.text("status").equals("UNKNOWN"));

        assertThat(totals(payment)).isEqualTo("0 1399");
        assertThat(api.post(payment + "/captures", "{\"amount\": 1400, \"final\": false}")
                        .status())
                .isEqualTo(409);
        assertThat(api.post(payment + "/captures", "{}").text("detail")).contains("still open");
        assertThat(api.post(payment + "/cancellations", "{}").text("detail")).contains("still open");

        acme.heal(token);
        api.until(doubt, reply -> reply.text("status").equals("SUCCEEDED"));
        assertThat(api.post(payment + "/cancellations", "{}").text("amount")).isEqualTo("1399");
        assertThat(totals(payment)).isEqualTo("600 0");
    }

    @Test
    void theOrderIsFreeOnlyOnceNothingIsHeldAndAllIsRefunded() {
        String payment = hold();
        api.post(payment + "/captures", PART).id();
        api.post(payment + "/refunds", "{}").id();
        assertThat(api.pay(order).status()).isEqualTo(409);

        api.post(payment + "/captures", PART).id();
        api.post(payment + "/cancellations", "{}").id();
        assertThat(api.pay(order).status()).isEqualTo(409);

        assertThat(api.post(payment + "/refunds", "{}").text("amount")).isEqualTo("600");
        assertThat(api.pay(order).status()).isEqualTo(201);
    }

    @Test
    void aProviderOrCardThatCannotSaysSoBeforeMoneyMoves() {
        assertThat(api.pay(Api.payment("backup", token).put("capture", "multiple"))
                        .text("detail"))
                .contains("backup", "multiple-captures");
        assertThat(provider("backup").calls(token, "*")).isEmpty();
        String single = api.pay(payment().put("capture", "manual")).header("Location");
        assertThat(api.post(single + "/captures", PART).text("detail")).contains("capture: multiple");

        acme.on(token, "charge", call -> call.reply(200, call.execute().put("multiple_captures", false)));
        String payment = hold();

        assertThat(api.get(payment).text("multiple_captures")).isEqualTo("false");
        assertThat(api.post(payment + "/captures", PART).text("detail")).contains("only once");
        assertThat(acme.calls(token, "captures")).isEmpty();
    }

    @Test
    void aHoldTakesFortyCaptures() {
        String payment = hold();
        String cent = "{\"amount\": 1, \"final\": false}";
        for (int i = 0; i < 39; i++) {
            api.post(payment + "/captures", cent).id();
        }

        assertThat(api.post(payment + "/captures", cent).text("detail")).contains("at most 40");
        assertThat(api.post(payment + "/captures", "{}").text("amount")).isEqualTo("1960");
    }

    @Test
    void finalIsPartOfWhatAKeyStandsFor() {
        String captures = hold() + "/captures";
        String first = api.post(captures, PART, "Idempotency-Key", key).id();

        assertThat(api.post(captures, PART, "Idempotency-Key", key).id()).isEqualTo(first);
        assertThat(api.post(captures, "{\"amount\": 600}", "Idempotency-Key", key)
                        .status())
                .isEqualTo(422);
        assertThat(api.post(captures, "{\"final\": \"no\"}").text("detail")).isEqualTo("final must be true or false.");
    }

    @Test
    void capturesThatARestoreLostCountUntilTheirKeysAdoptThem() {
        String payment = hold();
        List<String> keys = List.of(key + 1, key + 2);
        keys.forEach(each ->
                api.post(payment + "/captures", PART, "Idempotency-Key", each).id());
        database.jdbc().sql("""
                with gone as (delete from operation where idempotency_key = any(?) returning payment_id)
                update operation set captured = 0, capture_reserved = 0 where id in (select payment_id from gone)""").param(keys.toArray(String[]::new)).update();
        String charge = acme.entry(token, "charge").get("reference").asString();
        acme.entries(token, "captures")
                .forEach(entry ->
                        acme.notify(api, entry.deepCopy().put("kind", "capture").put("charge", charge)));
        assertThat(totals(payment)).isEqualTo("1200 799");

        keys.forEach(each -> assertThat(api.post(payment + "/captures", PART, "Idempotency-Key", each)
                        .gist())
                .isEqualTo("201 SUCCEEDED"));

        assertThat(totals(payment)).isEqualTo("1200 799");
        assertThat(acme.calls(token, "captures")).hasSize(2);
    }

    private String hold() {
        var reply = api.pay(order);
        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        return reply.header("Location");
    }

    /** What is captured, and what is capturable. */
    private static String totals(String payment) {
        var reply = api.get(payment);
        return reply.text("amount_captured") + " " + reply.text("amount_capturable");
    }
}
