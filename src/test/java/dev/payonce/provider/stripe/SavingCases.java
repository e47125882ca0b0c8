package dev.payonce.provider.stripe;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.Service;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving a method while paying or with an amount of 0, renewing with it, and deleting it. */
abstract class SavingCases extends CheckoutCases {

    SavingCases(Service service, FakeStripe fake) {
        super(service, fake);
    }

    @ParameterizedTest
    @ValueSource(longs = {AMOUNT, 0})
    void aCardIsSavedUnderANewCustomerAndRenews(long amount) {
        var first = saving("approved", amount);
        first.request.withObjectProperty("shopper").put("email", "ada@shop.example");

        var method = savedBy(first.paid());

        String customer = method.text("tokens/0/customer");
        assertThat(fake.<Map<String, String>>wallet(wallet -> wallet.customers.get(customer)))
                .containsEntry("email", "ada@shop.example");
        assertThat(method.text("card/last4")).isEqualTo("4444");
        assertThat(method.text("tokens/0/network_transaction_id")).isEqualTo(amount == 0 ? "" : StripeBooks.NETWORK_ID);
        assertThat(first.books()).isEqualTo(new Books(0, amount, 0));
        assertUntroubled(first);

        var renewal = renewal(method).paid();

        assertThat(renewal.books()).isEqualTo(PAID);
        assertThat(fake.sent(renewal.token, Step.CHARGE)).containsEntry("off_session", "recurring");
    }

    @Test
    void aCustomerWhoseAnswerIsLostIsMadeOnce() {
        var purchase = saving("approved", AMOUNT)
                .on(Step.PREPARE, Fault.LOST_ANSWER.once())
                .paid();

        assertThat(customersOf(purchase)).containsExactly(savedBy(purchase).text("tokens/0/customer"));
    }

    @Test
    void theClientsCustomerIsUsed() {
        var purchase = byToken("approved");
        purchase.request.put("save_payment_method", true).put("customer", "cus_ada");

        assertThat(savedBy(purchase.paid()).text("tokens/0/customer")).isEqualTo("cus_ada");
        assertThat(customersOf(purchase)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {AMOUNT, 0})
    void aSaveWhoseAnswersAreAllLostIsLearnedOnce(long amount) {
        var purchase =
                saving("approved", amount).on(Step.CHARGE, Fault.LOST_ANSWER).paid();

        savedBy(purchase);

        assertUntroubled(purchase);
        assertThat(methodsOf(purchase)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {AMOUNT, 0})
    void idealThatEndsByWebhookIsSavedAsADebitWhichRenews(long amount) {
        var first = saving("ideal", amount).on(Step.LOOKUP, Fault.LOST_REQUEST);
        assertThat(awaitAction(first).text("next_action/type")).isEqualTo("redirect");
        fake.endChallenge(first.token, true);
        first.deliveringWebhooks(true).reaches("SUCCEEDED");

        var method = savedBy(first.on(Step.LOOKUP, Fault.NONE));

        assertThat(method.text("tokens/0/payment_method")).startsWith("pm_sepa_");
        assertThat(methodsOf(first)).hasSize(1);
        assertDebitRenews(method);
    }

    @Test
    void aBankAccountIsSavedOnceItsMicroDepositsAreVerified() {
        var first = saving("ach", 0);
        assertThat(awaitAction(first).text("next_action/data/verify_with_microdeposits/hosted_verification_url"))
                .startsWith("https://");
        assertThat(methodsOf(first)).isEmpty();

        fake.act(first.token, StripeBooks::approve);

        assertDebitRenews(savedBy(first.deliveringWebhooks(true)));
    }

    @Test
    void aSavedLinkMethodPaysUnderTheDefaults() {
        var again = renewal(savedBy(saving("link", AMOUNT).paid()));
        again.request.remove(List.of("customer_present", "recurring"));

        assertThat(again.paid().books()).isEqualTo(PAID);
    }

    @ParameterizedTest
    @ValueSource(longs = {AMOUNT, 0})
    void aFailedChallengeSavesNothing(long amount) {
        var purchase = saving("challenged", amount);
        awaitAction(purchase);

        fake.endChallenge(purchase.token, false);

        assertThat(purchase.deliveringWebhooks(true).reaches("FAILED").text("failure/category"))
                .isEqualTo("authentication");
        assertCancelledAtStripe(purchase);
        assertUntroubled(purchase);
        assertThat(methodsOf(purchase)).isEmpty();
    }

    @Test
    void aDeclinedVerificationHasItsReason() {
        var purchase = saving("declined", 0).start();

        assertThat(purchase.reaches("FAILED").text("failure/provider_code")).isEqualTo("insufficient_funds");
        assertCancelledAtStripe(purchase);
    }

    @Test
    void theNetworksAdviceToStopDisablesTheMethod() {
        var method = savedBy(saving("cancelled", AMOUNT).paid());
        var renewal = renewal(method).start();
        assertThat(renewal.reaches("FAILED").text("failure/retry")).isEqualTo("never");

        assertThat(api.pay(renewal(method).request).gist()).isEqualTo("409 not_allowed");
        assertThat(fake.intents(renewal.token)).isOne();
    }

    @Test
    void soDoesThatAdviceOnAPaymentThatNamesTheMethodInItsDetails() {
        var method = savedBy(saving("cancelled", AMOUNT).paid());
        var picked = renewal(method);
        picked.request.put("customer", method.text("tokens/0/customer")).remove("saved_payment_method");
        picked.request.putObject("payment_details").put("id", picked.token);
        assertThat(picked.start().reaches("FAILED").text("failure/retry")).isEqualTo("never");

        assertThat(api.pay(renewal(method).request).gist()).isEqualTo("409 not_allowed");
    }

    @Test
    void deletingDetaches() {
        var method = savedBy(saving("approved", 0).paid());
        String token = method.text("tokens/0/payment_method");

        api.send("DELETE", "/v1/payment-methods/" + method.id(), null);

        eventually(() -> assertThat(fake.<Boolean>wallet(wallet -> wallet.detached.contains(token)))
                .isTrue());
    }

    @Test
    void anErasureDetachesAndLeavesNothingOfTheCustomer() {
        var first = saving("approved", AMOUNT);
        first.request.put("order_id", Api.token("order"));
        var method = savedBy(first.paid());
        var renewal = renewal(method).paid();
        assertUntroubled(first);
        String token = method.text("tokens/0/payment_method");
        var erasing = new Erasing(service);

        erasing.erase("shopper_id", first.token);

        assertThat(fake.<Boolean>wallet(wallet -> wallet.detached.contains(token)))
                .isTrue();
        assertUntroubled(renewal);
        assertThat(erasing.columnsWith(first.token, token, method.text("tokens/0/customer")))
                .isEmpty();
        assertThat(erasing.stored(first.id()) + erasing.stored(renewal.id()))
                .doesNotContain("last4", "TEA CLUB", StripeBooks.NETWORK_ID);
    }

    private Purchase saving(String kind, long amount) {
        var purchase = fromBrowser(kind, true);
        purchase.request.put("amount", amount).put("recurring", "subscription");
        return purchase;
    }

    private Api.Reply savedBy(Purchase purchase) {
        var payment = purchase.until(now -> !now.text("saved_payment_method").isEmpty());
        return api.get("/v1/payment-methods/" + payment.text("saved_payment_method"));
    }

    private Purchase renewal(Api.Reply method) {
        var renewal = new Purchase(api, fake, method.text("tokens/0/payment_method"));
        renewal.request
                .put("saved_payment_method", method.id())
                .put("customer_present", false)
                .put("recurring", "subscription")
                .put("statement_descriptor", "TEA CLUB")
                .remove(List.of("payment_method", "customer", "return_url"));
        return renewal;
    }

    private void assertDebitRenews(Api.Reply method) {
        var renewal = renewal(method).start();
        eventually(() -> assertThat(fake.webhooks(renewal.token, true)).hasSize(2));

        fake.act(renewal.token, StripeBooks::approve);

        renewal.reaches("SUCCEEDED");
        assertThat(renewal.books()).isEqualTo(PAID);
        assertThat(fake.sent(renewal.token, Step.PREPARE)).containsEntry("statement_descriptor", "TEA CLUB");
    }

    private List<String> methodsOf(Purchase purchase) {
        return api.get("/v1/payment-methods?shopper_id=" + purchase.token).each("id");
    }

    private List<String> customersOf(Purchase purchase) {
        return fake.wallet(wallet -> wallet.customers.keySet().stream()
                .filter(id -> purchase.token.equals(wallet.customers.get(id).get("metadata[shopper_id]")))
                .toList());
    }
}
