package dev.payonce.provider.stripe;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.operation.store.Timelines;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Service;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** What Stripe.js makes, what Stripe then asks of the customer, and withdrawals. */
abstract class FirstPaymentCases extends CheckoutCases {

    FirstPaymentCases(Service service, FakeStripe fake) {
        super(service, fake);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConfirmationTokenPaysAsDetailsOrAsAToken(boolean asDetails) {
        var purchase = asDetails ? fromBrowser("approved", false) : purchase(fake.confirmationToken("approved", false));

        var payment = purchase.paid().read();

        assertThat(payment.json().path("card"))
                .isEqualTo(Samples.json("{'brand': 'mastercard', 'last4': '4444', 'exp_month': 8, 'exp_year': 2034}"));
        assertThat(payment.text("saved_payment_method")).isEmpty();
        assertThat(purchase.books()).isEqualTo(PAID);
        assertUntroubled(purchase);
    }

    @Test
    void aConfirmationTokenWhoseAnswerIsLostPaysOnce() {
        var purchase = fromBrowser("approved", false)
                .on(Step.CHARGE, Fault.LOST_ANSWER.once())
                .paid();

        assertThat(fake.received(purchase.token, Step.CHARGE)).hasSize(2);
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void anIntentThatStillAwaitsItsTokenIsNoDeclineAndIsFenced() {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = fromBrowser("approved", false).on(Step.CHARGE, late::add);
        // The first cancel fails, so that a lookup sees the intent as it was created.
        purchase.on(Step.CANCEL, arrival -> {
            if (!fake.received(purchase.token, Step.LOOKUP).isEmpty()) {
                arrival.answer();
            }
        });

        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isIn("reverted", "not_received");
        assertCancelledAtStripe(purchase);
        late.forEach(Fault.Arrival::execute);

        assertThat(late).isNotEmpty();
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    @Test
    void aDeclinedConfirmationTokenHasItsAdviceAndItsIntentIsClosed() {
        var purchase = fromBrowser("declined", false).start();

        var payment = purchase.reaches("FAILED");

        assertThat(payment.text("failure/category")).isEqualTo("insufficient_funds");
        assertThat(payment.text("failure/retry")).isEqualTo("later");
        assertThat(payment.text("card/last4")).isEqualTo("4444");
        assertCancelledAtStripe(purchase);
        assertUntroubled(purchase);
    }

    @Test
    void elementsThatWereToldToSaveDoNotPayWithoutSaving() {
        var purchase = fromBrowser("approved", true);
        purchase.request.put("save_payment_method", false);

        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("rejected");
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChallengeRunsInThePage(boolean withReturnUrl) {
        var purchase = fromBrowser("challenged", false);
        if (!withReturnUrl) {
            purchase.request.remove("return_url");
        }
        var waiting = awaitAction(purchase);
        assertThat(waiting.text("next_action/type")).isEqualTo("provider");
        assertThat(waiting.text("next_action/data/client_secret"))
                .isEqualTo(waiting.text("provider_id") + "_secret_Hush42");
        purchase.deliverWebhooks();
        assertThat(purchase.read().json().path("next_action"))
                .isEqualTo(waiting.json().path("next_action"));

        fake.endChallenge(purchase.token, true);
        comeBack(purchase);

        assertThat(purchase.reaches("SUCCEEDED").text("card/last4")).isEqualTo("4444");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void webhooksAloneTellOfAChallengesEndAndOfTheCard() {
        var purchase = fromBrowser("challenged", false).on(Step.LOOKUP, Fault.LOST_REQUEST);
        awaitAction(purchase);

        fake.endChallenge(purchase.token, true);
        purchase.deliverWebhooks();

        assertThat(purchase.read().text("status")).isEqualTo("SUCCEEDED");
        assertThat(purchase.read().text("card/last4")).isEqualTo("4444");
    }

    @ParameterizedTest
    @ValueSource(strings = {"link", "paypal"})
    void aBareTokenNeedNotBeACard(String kind) {
        var purchase = byToken(kind);
        purchase.request.remove("return_url");

        assertThat(purchase.paid().books()).isEqualTo(PAID);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBareTokensChallengeIsDeclinedAndClosedHoweverItIsLearned(boolean byWebhook) {
        var purchase = byToken("challenged");
        purchase.request.remove("return_url");
        if (byWebhook) {
            purchase.on(Step.CHARGE, arrival -> {
                arrival.execute();
                eventually(() -> assertThat(purchase.id()).isNotNull());
                purchase.deliverWebhooks();
            });
        }

        var payment = purchase.start().reaches("FAILED");

        assertThat(payment.text("failure/provider_code")).isEqualTo("authentication_required");
        assertThat(payment.text("failure/retry")).isEqualTo("with_customer");
        assertCancelledAtStripe(purchase);
        assertUntroubled(purchase);
    }

    @Test
    void aVoucherReachesOnlyTheClientAndIsPaidLater() {
        var purchase = fromBrowser("multibanco", false);
        var waiting = awaitAction(purchase);
        assertThat(waiting.text("next_action/data/multibanco_display_details/hosted_voucher_url"))
                .startsWith("https://hooks.stripe.example/");

        fake.act(purchase.token, StripeBooks::approve);

        purchase.deliveringWebhooks(true).reaches("SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(PAID);
        assertThat(service.bean(Timelines.class).of(List.of(service.stored(purchase.id()))).stream()
                        .map(Timelines.Item::webhookBody)
                        .filter(Objects::nonNull))
                .isNotEmpty()
                .allSatisfy(body -> assertThat(body).doesNotContain("Hush42", "hooks.stripe.example"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFirstDebitNeedsItsMandate(boolean sent) {
        var purchase = byToken("sepa");
        purchase.request.remove("payment_method");
        ObjectNode details = purchase.request.putObject("payment_details").put("payment_method", purchase.token);
        purchase.request.withObjectProperty("shopper").put("ip_address", "192.0.2.7");
        if (!sent) {
            assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("rejected");
            return;
        }
        details.set(
                "mandate_data",
                Samples.json("{'customer_acceptance': {'type': 'online', 'online': {'user_agent': 'Lynx'}}}"));
        awaitProcessing(purchase);

        fake.act(purchase.token, StripeBooks::approve);

        purchase.reaches("SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void aDebitThatBouncesHasItsAdviceByWebhook() {
        var purchase = fromBrowser("sepa", false).on(Step.LOOKUP, Fault.LOST_REQUEST);
        awaitProcessing(purchase);

        fake.act(purchase.token, books -> books.decline("account_closed", null));

        var payment = purchase.deliveringWebhooks(true).reaches("FAILED");
        assertThat(payment.text("failure/category")).isEqualTo("card_closed");
        assertThat(payment.text("failure/retry")).isEqualTo("never");
    }

    @Test
    void allowedOptionsReachStripeAndOthersGetA400() {
        var purchase = byToken("approved");
        ObjectNode options = purchase.request.putObject("provider_options").putObject("stripe");
        options.putObject("metadata").put("order_id", "another");
        assertThat(api.pay(purchase.request).text("errors/0/message")).isEqualTo("is set by Payonce itself");

        options.putObject("metadata").put("campaign", "spring");
        purchase.paid();

        assertThat(fake.sent(purchase.token, Step.PREPARE))
                .containsEntry("metadata[campaign]", "spring")
                .containsEntry("metadata[order_id]", purchase.token);
    }

    @ParameterizedTest
    @CsvSource({"challenged, 1999", "challenged, 0", "multibanco, 1999", "ach, 1999"})
    void whatAwaitsTheCustomerIsWithdrawn(String kind, long amount) {
        var purchase = fromBrowser(kind, amount == 0);
        purchase.request.put("amount", amount);
        awaitAction(purchase);

        purchase.reaches(purchase.followUp("cancellations", "{}"), "SUCCEEDED");

        assertThat(purchase.reaches("FAILED").text("failure/code")).isEqualTo("cancelled");
        assertCancelledAtStripe(purchase);
        assertUntroubled(purchase);
    }

    @ParameterizedTest
    @CsvSource({"sepa, true", "sepa, false", "oxxo, true", "oxxo, false"})
    void whatStripeWillNotCancelStaysOpenUntilItEnds(String kind, boolean paid) {
        var purchase = fromBrowser(kind, false);
        awaitProcessing(purchase);
        String withdrawal = purchase.followUp("cancellations", "{}");
        purchase.until(payment -> !fake.received(purchase.token, Step.CANCEL).isEmpty());
        purchase.reaches("PENDING");

        fake.act(
                purchase.token,
                paid ? StripeBooks::approve : books -> books.decline("payment_intent_payment_attempt_expired", null));

        purchase.reaches(paid ? "SUCCEEDED" : "FAILED");
        purchase.reaches(withdrawal, paid ? "FAILED" : "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(paid ? PAID : Books.NOTHING);
        assertUntroubled(purchase);
    }

    @Test
    void aWithdrawalThatComesAfterThePaymentFails() {
        var purchase = fromBrowser("challenged", false);
        purchase.on(Step.CANCEL, arrival -> {
            fake.endChallenge(purchase.token, true);
            arrival.answer();
        });
        awaitAction(purchase);

        purchase.reaches(purchase.followUp("cancellations", "{}"), "FAILED");

        purchase.reaches("SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    private void awaitProcessing(Purchase purchase) {
        purchase.start()
                .until(payment -> !fake.received(purchase.token, Step.CHARGE).isEmpty());
        eventually(() -> assertThat(fake.webhooks(purchase.token, true)).hasSize(2));
    }
}
