package dev.payonce.provider.stripe;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import java.util.ArrayList;

/** What the checkout's cases share. They run as nested tests of {@link StripeContractTest}, on its service. */
abstract class CheckoutCases {

    static final Books PAID = new Books(0, AMOUNT, 0);

    final Service service;
    final Api api;
    final FakeStripe fake;

    CheckoutCases(Service service, FakeStripe fake) {
        this.service = service;
        this.api = service.api();
        this.fake = fake;
    }

    /** With a PaymentMethod of this {@link FakeMethod kind}, a return URL and no customer. */
    Purchase byToken(String kind) {
        return purchase(Api.token("pm_" + kind));
    }

    /** With a ConfirmationToken in {@code payment_details}. */
    Purchase fromBrowser(String kind, boolean save) {
        Purchase purchase = purchase(fake.confirmationToken(kind, save));
        purchase.request.put("save_payment_method", save).remove("payment_method");
        purchase.request.putObject("payment_details").put("confirmation_token", purchase.token);
        return purchase;
    }

    Purchase purchase(String token) {
        var purchase = new Purchase(api, fake, token);
        purchase.request.put("order_id", token).remove("customer");
        purchase.request.putObject("shopper").put("id", token);
        return purchase;
    }

    Api.Reply awaitAction(Purchase purchase) {
        return purchase.start()
                .until(payment -> !payment.text("next_action/type").isEmpty());
    }

    /** The customer is back from Stripe.js or a redirect. */
    void comeBack(Purchase purchase) {
        api.post("/v1/payments/" + purchase.id() + "/return", "{}").id();
    }

    void assertCancelledAtStripe(Purchase purchase) {
        eventually(() -> {
            var statuses = new ArrayList<String>();
            fake.act(
                    purchase.token,
                    books -> statuses.add(books.intent.path("status").asString()));
            assertThat(statuses).containsExactly("canceled");
        });
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    /** Delivers every webhook, none of which may trouble anyone. */
    void assertUntroubled(Purchase purchase) {
        purchase.deliverWebhooks();
        assertThat(purchase.read().text("contradiction/code")).isEmpty();
        assertThat(service.stored(purchase.id()).state().attention()).isNull();
    }
}
