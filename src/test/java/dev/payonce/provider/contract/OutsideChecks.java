package dev.payonce.provider.contract;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Webhook;
import dev.payonce.testing.Service;
import dev.payonce.testing.Together;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** For tests of what is done at a provider, outside Payonce. */
public record OutsideChecks(Service service, SimulatedProvider provider) {

    /** How all of a purchase's webhooks come. */
    public enum Delivery {
        IN_ORDER,
        BACKWARDS,
        TWICE_AT_ONCE
    }

    public void deliver(Purchase purchase, Delivery how) {
        var webhooks = new ArrayList<>(provider.webhooks(purchase.token, true));
        if (how == Delivery.BACKWARDS) {
            Collections.reverse(webhooks);
        }
        if (how == Delivery.TWICE_AT_ONCE) {
            Together.race(2 * webhooks.size(), i -> deliver(purchase, webhooks.get(i / 2)));
        } else {
            webhooks.forEach(webhook -> deliver(purchase, webhook));
        }
    }

    /** The provider's books are these, the payment's totals say the same, and nothing needs an operator. */
    public void assertAgree(Purchase purchase, Books books) {
        assertThat(purchase.books()).isEqualTo(books);
        eventually(() -> {
            var payment = purchase.read().json();
            assertThat(new Books(
                            payment.path("amount_capturable").asLong(),
                            payment.path("amount_captured").asLong(),
                            payment.path("amount_refunded").asLong()))
                    .isEqualTo(books);
        });
        Operation payment = service.stored(purchase.id());
        assertThat(Stream.concat(Stream.of(payment), service.bean(Operations.class).followUps(payment.id()).stream()))
                .extracting(row -> row.state().attention())
                .containsOnlyNulls();
    }

    /** These members of each of a payment's {@code refunds}, {@code disputes} and so on, newest first. */
    public List<String> listed(Purchase purchase, String kind, String... members) {
        return service.api()
                .get("/v1/payments/" + purchase.id() + "/" + kind)
                .json()
                .path("data")
                .valueStream()
                .map(one -> String.join(
                        " ",
                        Stream.of(members)
                                .map(name -> one.path(name).asString("-"))
                                .toList()))
                .toList();
    }

    private static int deliver(Purchase purchase, Webhook webhook) {
        var reply = purchase.deliver(webhook);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return reply.status();
    }
}
