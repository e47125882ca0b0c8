package dev.payonce.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class IsolationTest extends SharedService {

    private final String[] other = {"Authorization", Api.bearer("other")};

    @Test
    void aClientNeitherSeesNorTouchesAnothersPayment() {
        var payment = api.pay(payment().put("order_id", token));
        String path = payment.header("Location");
        String refund = api.post(path + "/refunds", "{\"amount\": 1}").header("Location");

        for (String hidden : List.of(path, path + "/refunds", refund)) {
            assertThat(api.get(hidden, other).gist()).isEqualTo("404 not_found");
        }
        for (String action : List.of("/refunds", "/captures", "/cancellations", "/return")) {
            assertThat(api.post(path + action, "{}", other).gist()).isEqualTo("404 not_found");
        }
        for (String list : List.of("/v1/payments", "/v1/payments?order_id=" + token, "/v1/events")) {
            assertThat(api.get(list, other).body()).contains("data").doesNotContain(payment.id());
        }
        assertThat(acme.entries(token, "refunds")).hasSize(1);
    }

    @Test
    void keysAndOrdersBelongToOneClient() {
        ObjectNode request = payment().put("order_id", token);

        String ours = api.pay(request, "Idempotency-Key", key).id();
        String theirs = api.pay(request, "Idempotency-Key", key, "Authorization", Api.bearer("other"))
                .id();

        assertThat(theirs).isNotEqualTo(ours);
        assertThat(acme.standing(token)).isEqualTo(2);
    }

    @Test
    void aClientsApiKeysAreInterchangeable() {
        assertThat(api.get("/v1/payments", "Authorization", Api.bearer("signed"))
                        .status())
                .isEqualTo(200);
        assertThat(api.get("/v1/payments", "Authorization", Api.bearer("signed_next"))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void clientsAndOperatorsCannotStandInForEachOther() {
        assertThat(api.get("/v1/payments", "Authorization", Api.basic("admin")).status())
                .isEqualTo(401);
        assertThat(api.get("/v1/ops/payments").status()).isEqualTo(401);
        assertThat(api.get("/actuator/info").status()).isEqualTo(401);
        assertThat(api.get("/actuator/info", "Authorization", Api.basic("viewer"))
                        .status())
                .isEqualTo(200);
        assertThat(api.get("/actuator/health/readiness", "Authorization", "").status())
                .isEqualTo(200);
    }
}
