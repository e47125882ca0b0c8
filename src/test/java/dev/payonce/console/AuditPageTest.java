package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class AuditPageTest extends SharedService {

    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    @Test
    void actionsOnPaymentsAndOnProvidersAreInOneListAndARefusedOneIsNot() {
        String payment = api.pay(payment()).id();
        String path = "/v1/ops/payments/" + payment;
        assertThat(api.post(path + "/reconcile", because("<b>" + token), ADMIN).status())
                .isEqualTo(200);
        assertThat(api.post(path + "/resolve", because("refused " + token).put("status", "FAILED"), ADMIN)
                        .status())
                .isEqualTo(409);
        api.post("/v1/ops/providers/acme/resume", because("later " + token), ADMIN);
        var viewer = Visitor.signedIn(api, "viewer");

        assertThat(viewer.page("/console/audit"))
                .containsSubsequence("Resume", "acme", "later " + token, "Reconcile", payment, "&lt;b&gt;" + token)
                .doesNotContain("refused " + token);
        assertThat(viewer.page("/console/audit?actor=admin&subject=+" + payment))
                .contains("&lt;b&gt;" + token)
                .doesNotContain("later " + token);
        assertThat(viewer.page("/console/audit?actor=support&subject=" + payment))
                .contains("No such action");
    }

    @Test
    void pagesFollowEachOtherUnderAFilter() {
        String payment = api.pay(payment()).id();
        for (String reason : new String[] {"1", "2", "3"}) {
            api.post("/v1/ops/payments/" + payment + "/reconcile", because(reason), ADMIN);
        }
        String list = "/v1/ops/interventions?limit=2&action=reconcile&subject=" + payment;

        var first = api.get(list, ADMIN);

        assertThat(first.each("reason")).containsExactly("3", "2");
        assertThat(api.get(list + "&cursor=" + first.text("next_cursor"), ADMIN).each("reason"))
                .containsExactly("1");
    }

    private static ObjectNode because(String reason) {
        return Api.JSON.createObjectNode().put("reason", reason);
    }
}
