package dev.payonce.routing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ArrayNode;

/** Rule 16 from one account of an adapter's provider to another. The first must revert on a timeout. */
public abstract class RescueCases {

    private final Service service;
    private final SimulatedProvider first;
    private final SimulatedProvider second;
    private final String secondToken;

    protected RescueCases(Service service, SimulatedProvider first, SimulatedProvider second) {
        this.service = service;
        this.first = first;
        this.second = second;
        this.secondToken = second.token(Card.APPROVED);
    }

    public static Settings withRule(Settings settings, SimulatedProvider first, SimulatedProvider second) {
        return settings.with("payonce.routing.rules[0].name", "rescue")
                .with("payonce.routing.rules[0].when.metadata.rule", "rescue")
                .with("payonce.routing.rules[0].order", first.name() + "," + second.name());
    }

    /** A token that the first provider declines for a technical reason. */
    protected abstract String unluckyToken();

    @Test
    protected void aTechnicalDeclineIsRescuedAndItsWebhooksChangeNothing() {
        Purchase purchase = routed(unluckyToken()).start();

        assertRescued(purchase, "declined", new Books(0, Purchase.AMOUNT, 0));
    }

    @Test
    protected void aHoldThatTimedOutIsVoidedAndMadeElsewhere() {
        Purchase purchase = routed(first.token(Card.APPROVED))
                .manual()
                .on(Step.CHARGE, Fault.LOST_ANSWER)
                .start();

        assertRescued(purchase, "reverted", new Books(Purchase.AMOUNT, 0, 0));
    }

    @Test
    protected void aChargeThatHadToBeRefundedIsNot() {
        Purchase purchase = routed(first.token(Card.APPROVED))
                .on(Step.CHARGE, Fault.LOST_ANSWER)
                .start();

        assertThat(purchase.reaches("FAILED").text("failure/code")).isEqualTo("reverted");
        assertThat(second.books(secondToken)).isEqualTo(Books.NOTHING);
    }

    private void assertRescued(Purchase purchase, String firstFailure, Books atSecond) {
        assertThat(purchase.reaches("SUCCEEDED").text("attempts/0/failure/code"))
                .isEqualTo(firstFailure);
        purchase.deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
        assertThat(second.books(secondToken)).isEqualTo(atSecond);
        var seen = service.api().get("/v1/ops/payments/" + purchase.id(), "Authorization", Api.basic("admin"));
        assertThat(seen.text("provider") + " " + seen.text("attention") + seen.text("contradiction/code"))
                .isEqualTo(second.name() + " ");
    }

    private Purchase routed(String token) {
        var purchase = new Purchase(service.api(), first, token);
        purchase.request.putObject("metadata").put("rule", "rescue");
        String customer = purchase.request.remove("customer").asString();
        purchase.request.remove("provider");
        purchase.request.remove("payment_method");
        ArrayNode candidates = purchase.request.putArray("candidates");
        candidates
                .addObject()
                .put("provider", first.name())
                .put("payment_method", token)
                .put("customer", customer);
        candidates
                .addObject()
                .put("provider", second.name())
                .put("payment_method", secondToken)
                .put("customer", customer);
        return purchase;
    }
}
