package dev.payonce.local;

import static dev.payonce.local.Abridged.assertShows;
import static dev.payonce.local.Caller.browse;
import static dev.payonce.local.Caller.ops;
import static dev.payonce.local.Caller.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.function.Executable;
import tools.jackson.databind.JsonNode;

/** Every sandbox token from end to end, judged by the sandbox's books. Each story's name starts with its token. */
record TokenStories(Caller api) {

    private static final String SUCCEEDED = "{status: 'SUCCEEDED'}";
    private static final String PAID_ONCE = "{paid: 1999, reverts: 0}";

    Map<String, Executable> all() {
        var stories = new LinkedHashMap<String, Executable>();
        stories.put("tok_ok", () -> ends("tok_ok", SUCCEEDED, PAID_ONCE));
        stories.put("tok_decline", () -> ends("tok_decline", failed("declined"), "{paid: 0}"));
        stories.put(
                "tok_stolen", () -> ends("tok_stolen", "{failure: {category: 'fraud', retry: 'never'}}", "{paid: 0}"));
        stories.put("tok_renewal_declined_once", () -> ends("tok_renewal_declined_once", SUCCEEDED, PAID_ONCE));
        stories.put("tok_3ds_native, approved", () -> challengeInPage(true, SUCCEEDED, PAID_ONCE));
        stories.put(
                "tok_3ds_native, failed",
                () -> challengeInPage(false, "{failure: {category: 'authentication'}}", "{paid: 0}"));
        stories.put("tok_voucher", () -> ends("tok_voucher", SUCCEEDED, PAID_ONCE));
        stories.put("tok_single_capture", this::singleCapture);
        stories.put("tok_settles_short", this::settlesShort);
        stories.put("tok_pending", this::settledByWebhook);
        stories.put("tok_pending_silent", this::settledByPolling);
        stories.put("tok_flaky", this::firstAnswerLost);
        stories.put("tok_timeout", () -> ends("tok_timeout", failed("reverted"), "{paid: 0, requests: 3}"));
        stories.put("tok_revert_fails, reverted again", this::revertedByOperator);
        stories.put("tok_revert_fails, resolved by hand", this::resolvedByOperator);
        stories.put("tok_rate_limited", this::rateLimited);
        stories.put("tok_down", () -> ends("tok_down", failed("provider_unavailable"), "{paid: 0, requests: 3}"));
        stories.put(
                "tok_issuer_unavailable",
                () -> ends("tok_issuer_unavailable", "{failure: {category: 'technical', retry: 'now'}}", "{paid: 0}"));
        stories.put("tok_3ds, approved", () -> challenge(true, SUCCEEDED, PAID_ONCE));
        stories.put("tok_3ds, failed", () -> challenge(false, failed("declined"), "{paid: 0}"));
        stories.put("tok_3ds, with no customer", this::challengeWithNoCustomer);
        stories.put(
                "tok_dashboard_refund", () -> changes("tok_dashboard_refund", "amount_refunded", 500, "{paid: 1499}"));
        stories.put("tok_chargeback", () -> changes("tok_chargeback", "amount_disputed", 1999, "{paid: 0}"));
        stories.put("tok_refund_timeout", this::refundTimesOut);
        stories.put("tok_refund_fails_late", this::refundFailsLate);
        stories.put("an unknown token", this::unknownToken);
        stories.put("a revert that overtakes its charge", this::fence);
        stories.put("bad calls to the sandbox", this::badCalls);
        return stories;
    }

    private String ends(String token, String outcome, String books) throws Exception {
        String payment = api.pay(token);
        assertEnds(payment, outcome, books);
        return payment;
    }

    private void assertEnds(String payment, String outcome, String books) throws Exception {
        assertShows(api.settled(payment), outcome);
        assertShows(api.books(payment), books);
    }

    private void settlesShort() throws Exception {
        String payment = ends("tok_settles_short", SUCCEEDED, PAID_ONCE);

        assertThat(api.send("/sandbox/report", null).body())
                .contains(api.books(payment).path("id").asString() + ",19.00,EUR,0.29,payout_");
    }

    private void settledByWebhook() throws Exception {
        String payment = ends("tok_pending", SUCCEEDED, PAID_ONCE);
        until(() -> api.timeline(payment, "source"), sources -> sources.contains("webhook"));
    }

    private void settledByPolling() throws Exception {
        String payment = ends("tok_pending_silent", SUCCEEDED, PAID_ONCE);
        assertThat(api.timeline(payment, "source")).contains("call").doesNotContain("webhook");
    }

    private void firstAnswerLost() throws Exception {
        String payment = ends("tok_flaky", SUCCEEDED, PAID_ONCE);
        assertThat(api.timeline(payment, "status")).contains("unknown");
    }

    /** At the other account, since Retry-After holds a whole provider and the guide's waiting calls would get 503. */
    private void rateLimited() throws Exception {
        String payment = api.pay("tok_rate_limited", Map.of("provider", "sandbox-backup"));
        assertEnds(payment, SUCCEEDED, "{paid: 1999, account: 'sandbox-backup'}");
        assertThat(api.timeline(payment, "http_status")).contains("429");
    }

    private void revertedByOperator() throws Exception {
        String payment = stuck();
        api.post(ops(payment) + "/revert", "{}");
        assertEnds(payment, failed("reverted"), "{paid: 0, reverts: 5}");
    }

    private void resolvedByOperator() throws Exception {
        String payment = stuck();
        api.post(ops(payment) + "/reconcile", "{}");
        String resolution = "{\"status\": \"SUCCEEDED\", \"reason\": \"The provider's books show it\"}";
        // 409 while a revert could still land, and also if anything but the operator had settled it.
        until(() -> api.send(ops(payment) + "/resolve", resolution).statusCode(), code -> code / 100 == 2);
        assertEnds(payment, SUCCEEDED, "{paid: 1999, reverts: 4}");
    }

    private String stuck() throws Exception {
        String payment = api.pay("tok_revert_fails");
        assertShows(until(() -> api.get(ops(payment)), it -> it.hasNonNull("attention")), "{status: 'UNKNOWN'}");
        assertShows(api.books(payment), "{paid: 1999, reverts: 4}");
        return payment;
    }

    private void challenge(boolean approve, String outcome, String books) throws Exception {
        String back = "https://shop.example/done?order=7";
        String payment = api.pay("tok_3ds", Map.of("return_url", back, "description", "<b>" + approve));
        // The redirect outlasts a lookup.
        until(() -> api.timeline(payment, "provider_status"), views -> views.size() > 1);
        String page = api.get(payment).at("/next_action/url").asString();
        assertThat(browse(page, null).body()).contains("19.99 EUR", "&lt;b&gt;" + approve, "Approve");
        assertShows(api.books(payment), "{paid: 0}");

        assertThat(browse(page, "approve=" + approve).headers().firstValue("Location"))
                .hasValue(back);
        browse(page, "approve=" + !approve);
        assertEnds(payment, outcome, books);
        assertThat(browse(page, null).body()).doesNotContain("<form");
        assertThat(browse(page + "0", null).statusCode()).isEqualTo(404);
    }

    private void challengeInPage(boolean approve, String outcome, String books) throws Exception {
        String payment = api.pay("tok_3ds_native");
        assertShows(
                until(() -> api.get(payment), it -> it.hasNonNull("next_action")),
                "{next_action: {data: {challenge: 'sbx_…'}}}");
        api.post(payment + "/return", "{\"details\": {\"approve\": " + approve + "}}");
        assertEnds(payment, outcome, books);
    }

    private void singleCapture() throws Exception {
        String payment = api.pay("tok_single_capture", Map.of("capture", "multiple"));
        assertEnds(payment, "{status: 'SUCCEEDED', multiple_captures: false}", "{held: 1999}");
        assertThat(api.send(payment + "/captures", "{\"amount\": 5, \"final\": false}")
                        .statusCode())
                .isEqualTo(409);
        assertShows(api.books(payment), "{held: 1999, operations: []}");
    }

    private void challengeWithNoCustomer() throws Exception {
        String payment = api.pay("tok_3ds", Map.of("customer_present", false));
        assertEnds(payment, "{failure: {provider_code: 'authentication_required'}}", "{paid: 0}");
    }

    private void changes(String token, String total, long amount, String books) throws Exception {
        String payment = api.pay(token);
        until(() -> api.get(payment), it -> it.path(total).asLong() == amount);
        assertEnds(payment, SUCCEEDED, books);
        String moved = api.books(payment).at("/operations/0/id").asString();
        assertThat(api.send("/sandbox/report", null).body())
                .contains(moved + ",-" + BigDecimal.valueOf(amount, 2) + ",EUR");
    }

    private void refundTimesOut() throws Exception {
        String payment = ends("tok_refund_timeout", SUCCEEDED, PAID_ONCE);
        assertShows(api.settled(refund(payment, 500)), SUCCEEDED);
        assertThat(api.timeline(payment, "status")).contains("unknown");
        assertShows(api.books(payment), "{paid: 1499, operations: [{kind: 'refund', amount: 500}]}");
    }

    private void refundFailsLate() throws Exception {
        String payment = ends("tok_refund_fails_late", SUCCEEDED, PAID_ONCE);
        String refund = refund(payment, 1999);
        assertShows(until(() -> api.get(refund), it -> it.hasNonNull("contradiction")), SUCCEEDED);
        assertEnds(payment, "{amount_refunded: 0}", "{paid: 1999}");

        api.settled(refund(payment, 1999));
        assertEnds(payment, "{amount_refunded: 1999}", "{paid: 0}");
    }

    private void unknownToken() throws Exception {
        assertShows(
                api.settled(api.pay("tok_typo")),
                "{failure: {code: 'rejected', provider_code: 'unknown_sandbox_token'}}");
    }

    private void fence() throws Exception {
        assertShows(api.post("/sandbox/charges/overtaken/revert", ""), "{status: 'reverted'}");
        assertShows(api.post("/sandbox/charges", charge("overtaken", 5)), "{status: 'reverted'}");
        assertShows(api.get("/sandbox/books?q=overtaken"), "{data: [{paid: 0}]}");
    }

    private void badCalls() throws Exception {
        assertThat(browse(api.url() + "/sandbox/books", null).statusCode()).isEqualTo(401);
        assertThat(api.send("/sandbox/charges", charge("direct", 0)).statusCode())
                .isEqualTo(400);
        assertThat(api.send("/sandbox/charges/direct", null).statusCode()).isEqualTo(404);
        api.post("/sandbox/charges", charge("direct", 5));
        assertThat(api.send("/sandbox/charges/direct/refunds", "{\"reference\": \"too-much\", \"amount\": 6}")
                        .statusCode())
                .isEqualTo(422);
        assertShows(api.get("/sandbox/books?q=direct"), "{data: [{paid: 5, operations: []}]}");
    }

    private String refund(String payment, long amount) throws Exception {
        JsonNode refund = api.post(payment + "/refunds", "{\"amount\": " + amount + "}");
        return payment + "/refunds/" + refund.path("id").asString();
    }

    private static String charge(String reference, long amount) {
        return """
                {"reference": "%s", "amount": %d, "currency": "EUR", "payment_method": "tok_ok", "capture": true,
                 "customer_present": true}""".formatted(reference, amount);
    }

    private static String failed(String code) {
        return "{status: 'FAILED', failure: {code: '" + code + "'}}";
    }
}
