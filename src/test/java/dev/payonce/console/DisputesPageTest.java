package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class DisputesPageTest extends SharedService {

    @Test
    void aDisputeIsInTheListAndOnItsPaymentWithTheProvidersTextAsText() {
        String payment = api.pay(payment()).id();
        ObjectNode news = Api.JSON
                .createObjectNode()
                .put("id", "<i>" + token)
                .put("amount", 500)
                .put("currency", "EUR")
                .put("reason", "<b>fraud")
                .set("charge", acme.entry(token, "charge").get("reference"));
        acme.notify(api, news.put("kind", "refund").put("status", "succeeded"));
        acme.notify(
                api,
                "dispute.updated",
                news.put("version", 1).put("status", "open").put("respond_by", "2020-01-01"));
        var viewer = Visitor.signedIn(api, "viewer");

        assertThat(viewer.page("/console/disputes"))
                .contains(payment, "€5.00", "days ago", "1 Jan 2020", "&lt;b&gt;fraud")
                .doesNotContain("<b>");
        assertThat(viewer.page("/console/payments/" + payment))
                .contains("Dispute of €5.00", "Disputes take €5.00", "made at the provider", "&lt;i&gt;" + token)
                .doesNotContain("<b>", "<i>");
    }
}
