package dev.payonce.provider.adyen;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** Cases that run on the service of {@link AdyenContractTest}, which saves each a start. */
abstract class AdyenCases {

    static final Books PAID = new Books(0, AMOUNT, 0);

    final Service service;
    final Api api;
    final FakeAdyen fake;

    AdyenCases(Service service, FakeAdyen fake) {
        this.service = service;
        this.api = service.api();
        this.fake = fake;
    }

    Purchase byToken(Card card) {
        return new Purchase(api, fake, fake.token(card));
    }

    /** With no customer, as for a new shopper. */
    Purchase byDetails(String type, Card card) {
        Purchase purchase = byToken(card);
        purchase.request.remove(List.of("payment_method", "customer"));
        purchase.request.set("payment_details", Components.stateData(type, purchase.token));
        return purchase;
    }

    /** The body of the latest request to {@code /payments}. */
    JsonNode sent(Purchase purchase) {
        var requests = fake.received(purchase.token, Step.CHARGE);
        return Api.JSON.readTree(requests.get(requests.size() - 1).body());
    }

    Api.Reply challenged(Purchase purchase) {
        return purchase.start()
                .until(payment -> !payment.text("next_action/type").isEmpty());
    }

    Api.Reply comeBack(Purchase purchase, String member, Object value) {
        return api.post(
                "/v1/payments/" + purchase.id() + "/return", Api.JSON.writeValueAsString(Map.of(member, value)));
    }

    /** Why a payment or a follow-up is before an operator; empty if it is not. */
    String attention(String id) {
        return Objects.toString(service.stored(id).state().attention(), "");
    }

    static List<String> refusedFields(Api.Reply reply) {
        assertThat(reply.status()).as(reply.body()).isEqualTo(400);
        return reply.json().path("errors").findValuesAsString("field");
    }
}
