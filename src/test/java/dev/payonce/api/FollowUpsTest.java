package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Refunds, captures and cancellations. */
class FollowUpsTest extends SharedService {

    @Test
    void refundsAddUpToThePaymentAndNoFurther() {
        String path = paid("automatic");

        var part = api.post(path + "/refunds", amount(500));
        assertThat(api.post(path + "/refunds", amount(1500)).gist()).isEqualTo("409 not_allowed");
        var rest = api.post(path + "/refunds", "{}");

        assertThat(rest.text("amount")).isEqualTo("1499");
        assertThat(api.post(path + "/refunds", "{}").gist()).isEqualTo("409 not_allowed");
        assertThat(totals(path)).containsExactly(0, 1999, 1999);
        assertThat(booked("refunds")).isEqualTo(1999);
        assertThat(api.get(part.header("Location")).json()).isEqualTo(part.json());
        var page = api.get(path + "/refunds?limit=1");
        assertThat(page.each("id")).containsExactly(rest.id());
        assertThat(api.get(path + "/refunds?cursor=" + page.text("next_cursor")).each("id"))
                .containsExactly(part.id());
        assertThat(api.get(path + "/captures/" + part.id()).status()).isEqualTo(404);
        assertThat(api.get(paid("automatic") + "/refunds/" + part.id()).status())
                .isEqualTo(404);
        assertThat(events(part.id())).containsExactly("refund.succeeded");
    }

    @Test
    void aPartialCaptureReleasesTheRestAndLimitsRefunds() {
        String path = paid("manual");
        assertThat(totals(path)).containsExactly(1999, 0, 0);
        assertThat(api.post(path + "/refunds", "{}").status()).isEqualTo(409);
        assertThat(api.post(path + "/captures", amount(2000)).status()).isEqualTo(409);

        assertThat(api.post(path + "/captures", amount(1000)).gist()).isEqualTo("201 SUCCEEDED");

        assertThat(api.post(path + "/captures", amount(1)).status()).isEqualTo(409);
        assertThat(api.post(path + "/cancellations", "{}").status()).isEqualTo(409);
        assertThat(api.post(path + "/refunds", "{}").text("amount")).isEqualTo("1000");
        assertThat(totals(path)).containsExactly(0, 1000, 1000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tok     | automatic | refunds       | {"amount": 0}     | 400 invalid_request
            tok     | automatic | refunds       | {"amount": -5}    | 400 invalid_request
            tok     | automatic | refunds       | {"amount": 5.00}  | 400 invalid_request
            tok     | automatic | refunds       | {"amout": 5}      | 400 invalid_request
            tok     | automatic | refunds       | ''                | 400 invalid_request
            tok     | manual    | cancellations | {"amount": 5}     | 400 invalid_request
            tok     | automatic | captures      | {}                | 409 not_allowed
            tok     | automatic | cancellations | {}                | 409 not_allowed
            decline | automatic | refunds       | {}                | 409 not_allowed
            pending | manual    | captures      | {}                | 409 not_allowed
            """)
    void aRefusalChangesNothing(String prefix, String capture, String kind, String body, String expected) {
        String own = Api.token(prefix);
        String id = api.start(Api.payment("unpolled", own).put("capture", capture));
        var before = api.until(
                "/v1/payments/" + id, reply -> !reply.text("provider_id").isEmpty());

        assertThat(api.post("/v1/payments/" + id + "/" + kind, body).gist()).isEqualTo(expected);
        assertThat(api.get("/v1/payments/" + id).json()).isEqualTo(before.json());
        assertThat(provider("unpolled").calls(own, kind)).isEmpty();
    }

    @Test
    void racingRefundsNeverPassThePayment() {
        String path = paid("automatic");

        var replies = Together.race(12, i -> api.post(path + "/refunds", amount(600)));

        assertThat(replies).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED", "409 not_allowed");
        assertThat(booked("refunds")).isEqualTo(1800);
        assertThat(totals(path)).containsExactly(0, 1999, 1800);
    }

    @Test
    void racingRepeatsOfAFullRefundAllGetIt() {
        String path = paid("automatic");

        var replies = Together.race(12, i -> api.post(path + "/refunds", "{}", "Idempotency-Key", key));

        assertThat(replies).extracting(Api.Reply::gist).containsOnly("201 SUCCEEDED");
        assertThat(acme.calls(token, "refunds")).hasSize(1);
    }

    @Test
    void ofRacingCapturesAndCancellationsOneWins() {
        String path = paid("manual");

        var replies = Together.race(12, i -> api.post(path + (i % 2 == 0 ? "/captures" : "/cancellations"), "{}"));

        assertThat(replies)
                .extracting(Api.Reply::status)
                .filteredOn(status -> status != 409)
                .containsExactly(201);
        assertThat(booked("captures") + booked("cancellations")).isEqualTo(1999);
    }

    @Test
    void aRefundInDoubtStaysReservedAndIsNeverReverted() {
        String path = paid("automatic");
        acme.on(token, "*", FakeProvider.FAILS_AFTER_EXECUTING);

        String refund =
                api.post(path + "/refunds", "{}", "Prefer", "respond-async").header("Location");
        acme.awaitCalls(token, "refunds", 3);

        assertThat(api.get(refund).gist()).isEqualTo("200 UNKNOWN");
        assertThat(api.post(path + "/refunds", amount(1)).status()).isEqualTo(409);
        assertThat(totals(path)).containsExactly(0, 1999, 0);
        acme.heal(token);
        assertThat(api.get(refund, "Prefer", "wait=60").gist()).isEqualTo("200 SUCCEEDED");
        assertThat(booked("refunds")).isEqualTo(1999);
        assertThat(acme.calls(token, "revert")).isEmpty();
    }

    @Test
    void aRejectedCaptureLeavesTheAuthorizationUsable() {
        String path = paid("manual");
        acme.on(token, "captures", FakeProvider.status(422));

        assertThat(api.post(path + "/captures", "{}").gist()).isEqualTo("201 FAILED");
        assertThat(totals(path)).containsExactly(1999, 0, 0);
        assertThat(api.post(path + "/cancellations", "{}").gist()).isEqualTo("201 SUCCEEDED");
    }

    @ParameterizedTest
    @CsvSource({"automatic, refunds, refund, 0, 1999", "manual, captures, capture, 1999, 0"})
    void aLateFailureCorrectsTheTotalsAndCanBeMadeGood(
            String capture, String kind, String type, int capturable, int captured) {
        String path = paid(capture);
        var done = api.post(path + "/" + kind, "{}");

        acme.notify(api, acme.entry(token, kind).put("status", "declined"));

        var contradicted = api.until(
                done.header("Location"),
                reply -> !reply.text("contradiction/code").isEmpty());
        assertThat(contradicted.text("status")).isEqualTo("SUCCEEDED");
        assertThat(events(done.id())).containsExactly(type + ".succeeded", type + ".contradicted");
        assertThat(totals(path)).containsExactly(capturable, captured, 0);
        assertThat(api.pay(payment().put("order_id", token)).gist()).isEqualTo("409 duplicate_order");
        assertThat(api.post(path + "/" + kind, "{}").gist()).isEqualTo("201 SUCCEEDED");
        assertThat(booked(kind)).isEqualTo(1999);
    }

    @Test
    void aRefundMayFailLateAfterItsOrderWasPaidAgain() {
        String path = paid("automatic");
        var refund = api.post(path + "/refunds", "{}");
        assertThat(api.pay(Api.payment("acme", key).put("order_id", token)).status())
                .isEqualTo(201);

        acme.notify(api, acme.entry(token, "refunds").put("status", "declined"));

        api.until(
                refund.header("Location"),
                reply -> !reply.text("contradiction/code").isEmpty());
        assertThat(api.post(path + "/refunds", "{}").gist()).isEqualTo("201 SUCCEEDED");
    }

    private String paid(String capture) {
        boolean first = acme.calls(token, "charge").isEmpty();
        return api.pay(payment().put("capture", capture).put("order_id", first ? token : null))
                .header("Location");
    }

    private static String amount(long amount) {
        return "{\"amount\": " + amount + "}";
    }

    /** Capturable, captured and refunded. */
    private static List<Integer> totals(String path) {
        JsonNode payment = api.get(path).json();
        return Stream.of("capturable", "captured", "refunded")
                .map(name -> payment.get("amount_" + name).asInt())
                .toList();
    }

    private long booked(String kind) {
        return acme.entries(token, kind).stream()
                .filter(entry -> entry.get("status").asString().equals("succeeded"))
                .mapToLong(entry -> entry.get("amount").asLong())
                .sum();
    }
}
