package dev.payonce.dump;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.ReportFiles;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** What moves money after a payment, and the report that settles it. */
record BooksStories(Recorder shop, FakeProvider acme) {

    static final List<String> PERSONAL =
            List.of("Arrived late", "parcel_7", "Arrived broken", "At the counter", "Not my order", "Agreed by phone");

    /** Returns the report's file. */
    String play() {
        capturedInParts();
        refundedByEveryone();
        disputed();
        // Its payment is still pending, so this news has to wait.
        tell("operation.updated", refundAtProvider("charge_PENDING"));
        return settled();
    }

    private void capturedInParts() {
        var hold = shop.pay(Api.payment("acme", "parts").put("capture", "multiple"));
        shop.post(hold.header("Location") + "/captures", "{\"amount\": 600, \"final\": false}");
        shop.post(hold.header("Location") + "/captures", "{\"amount\": 400, \"final\": false}");
        shop.show(hold);
    }

    private void refundedByEveryone() {
        var payment = shop.pay(Api.payment("acme", "refunded"));
        String refunds = payment.header("Location") + "/refunds";
        shop.post(refunds, "{\"amount\": 100, \"reason\": \"Arrived late\", \"metadata\": {\"of\": \"parcel_7\"}}");
        shop.post(
                refunds.replace("/v1", "/v1/ops"),
                "{\"amount\": 200, \"reason\": \"Arrived broken\"}",
                Api.basic("support"),
                "wait=30");
        tell("operation.updated", refundAtProvider("refunded"));
        assertThat(shop.api().get(refunds).each("origin")).containsExactly("provider", "operator", "client");
        shop.show(payment);
        shop.show(refunds);
    }

    private void disputed() {
        var payment = shop.pay(Api.payment("acme", "disputed"));
        tell("dispute.updated", dispute("dp_1", 1, "open"));
        tell("dispute.updated", dispute("dp_1", 2, "won"));
        tell("dispute.updated", dispute("dp_2", 1, "open").put("respond_by", "2099-01-14T23:59:59Z"));
        shop.show(payment);
        shop.show(payment.header("Location") + "/disputes", "/v1/ops/disputes");
    }

    /** One row agrees, one is foreign, and two are short. An operator resolves one of those breaks. */
    private String settled() {
        var agreed = shop.pay(Api.payment("acme", "agreed"));
        var resolved = shop.pay(Api.payment("acme", "resolved"));
        shop.pay(Api.payment("acme", "short"));
        String file = ReportFiles.of(
                row("agreed", 1999),
                row("resolved", 1900),
                row("short", 1800),
                ReportFiles.row("charge", "", "ch_foreign", 500, 30, "payout_1"),
                ReportFiles.row("payout", "", "", -(1999 + 1900 + 1800 + 500 - 4 * 30), 0, "payout_1"));
        var report = ReportFiles.upload(shop.api(), "acme", file);
        assertThat(report.gist() + " " + report.text("breaks")).isEqualTo("201 done 2");

        String id =
                Transcript.get(shop.api(), "/v1/ops/payments/" + resolved.id()).text("breaks/0/id");
        shop.operate("/breaks/" + id + "/resolve", "{\"reason\": \"Agreed by phone\"}");
        shop.show(
                "/v1/ops/payments/" + agreed.id(),
                "/v1/ops/reports/" + report.id(),
                "/v1/ops/breaks",
                "/v1/ops/breaks/" + id);
        return file;
    }

    private String row(String token, long amount) {
        ObjectNode charge = acme.entry(token, "charge");
        return ReportFiles.row(
                "charge", charge.get("reference").asString(), charge.get("id").asString(), amount, 30, "payout_1");
    }

    private ObjectNode refundAtProvider(String token) {
        return about(token, "re_" + token)
                .put("kind", "refund")
                .put("status", "succeeded")
                .put("reason", "At the counter");
    }

    private ObjectNode dispute(String id, int version, String status) {
        return about("disputed", id)
                .put("version", version)
                .put("status", status)
                .put("reason", "Not my order");
    }

    private ObjectNode about(String token, String id) {
        return Api.JSON
                .createObjectNode()
                .put("id", id)
                .put("charge", acme.entry(token, "charge").get("reference").asString())
                .put("amount", 300)
                .put("currency", "EUR");
    }

    private void tell(String type, ObjectNode data) {
        assertThat(acme.notify(shop.api(), type, data).status()).isEqualTo(200);
    }
}
