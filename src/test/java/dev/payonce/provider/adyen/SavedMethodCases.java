package dev.payonce.provider.adyen;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Status;
import dev.payonce.provider.adyen.AdyenBooks.Payment;
import dev.payonce.provider.adyen.AdyenBooks.Refusal;
import dev.payonce.provider.adyen.AdyenBooks.TokenNews;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.provider.contract.SimulatedProvider.Webhook;
import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.Service;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Saving a payment method, charging it again, and deleting it. */
abstract class SavedMethodCases extends AdyenCases {

    SavedMethodCases(Service service, FakeAdyen fake) {
        super(service, fake);
    }

    @ParameterizedTest
    @CsvSource({"scheme, 1999, ", "scheme, 0, ", "applepay, 1999, shopper 7+a&b"})
    void aCardIsSavedRenewedAndDeleted(String type, long amount, String customer) {
        var purchase = saving(type, Card.APPROVED).deliveringWebhooks(false);
        purchase.request.put("amount", amount).put("customer", customer).removeNulls();

        var first = purchase.start().reaches("SUCCEEDED");
        assertThat(agreement(purchase)).isEqualTo("Ecommerce Subscription");
        assertThat(first.text("customer"))
                .isEqualTo(customer == null ? sent(purchase).path("reference").asString() : customer);

        assertThat(renew(purchase).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(agreement(purchase)).isEqualTo("ContAuth Subscription");
        assertThat(sent(purchase).at("/paymentMethod/networkPaymentReference").asString())
                .isEqualTo(FakePayments.NETWORK_ID);
        assertThat(purchase.books()).isEqualTo(new Books(0, amount + AMOUNT, 0));

        assertThat(fake.storedIds(purchase.token)).hasSize(1);
        api.send("DELETE", "/v1/payment-methods/" + savedMethod(purchase), null);
        eventually(() -> assertThat(fake.storedIds(purchase.token)).isEmpty());
    }

    @ParameterizedTest(name = "{0}, in reverse: {1}")
    @CsvSource({
        "ADDITIONAL_DATA, false",
        "RECURRING_CONTRACT, false",
        "RECURRING_CONTRACT, true",
        "TOKEN_WEBHOOK, false"
    })
    void aTokenWhoseAnswerWasLostIsLearnedFromAWebhook(TokenNews way, boolean reversed) {
        var purchase = unanswered(saving("scheme", Card.APPROVED), EnumSet.of(way));

        deliverAll(purchase, reversed);

        purchase.reaches("SUCCEEDED");
        assertThat(renew(purchase).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(new Books(0, 2 * AMOUNT, 0));
    }

    @ParameterizedTest(name = "in reverse: {0}")
    @ValueSource(booleans = {true, false})
    void aTokenThatIsToldInEveryWayAndAgainIsSavedOnce(boolean reversed) {
        var purchase = saving("scheme", Card.APPROVED);
        purchase.request.putObject("shopper").put("id", purchase.token);
        unanswered(purchase, EnumSet.allOf(TokenNews.class));

        deliverAll(purchase, reversed);
        deliverAll(purchase, !reversed);

        String saved = savedMethod(purchase);
        assertThat(api.get("/v1/payment-methods?shopper_id=" + purchase.token).each("id"))
                .containsExactly(saved);
        assertThat(attention(purchase.id())).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"RECURRING_CONTRACT", "TOKEN_WEBHOOK"})
    void aSavedIdealPaymentIsRenewedBySepa(TokenNews way) {
        var purchase = saving("ideal", Card.APPROVED).deliveringWebhooks(false);
        fake.toCard(purchase.token, card -> card.tokenNews = EnumSet.of(way));
        challenged(purchase);
        comeBack(purchase, "query", fake.endChallenge(purchase.token, true));
        assertThat(purchase.reaches("SUCCEEDED").text("saved_payment_method")).isEmpty();

        purchase.deliverWebhooks();
        String renewal = api.start(renewal(purchase));

        eventually(
                () -> assertThat(service.stored(renewal).state().providerId()).isNotNull());
        assertThat(sent(purchase).at("/paymentMethod/type").asString()).isEqualTo("sepadirectdebit");
        fake.toCard(purchase.token, card -> card.payments.get(1).authorise());
        purchase.deliverWebhooks();
        api.reaches(renewal, "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(new Books(0, 2 * AMOUNT, 0));
    }

    @Test
    void aFirstSepaDebitIsSavedOnceItIsAuthorised() {
        var purchase = saving("sepadirectdebit", Card.APPROVED).start();
        var received = purchase.until(payment -> !payment.text("provider_id").isEmpty());
        assertThat(received.text("status") + received.text("saved_payment_method"))
                .isEqualTo("PENDING");

        fake.toPayment(purchase.token, Payment::authorise);

        purchase.reaches("SUCCEEDED");
        assertThat(api.get("/v1/payment-methods/" + savedMethod(purchase)).text("tokens/0/payment_method"))
                .isEqualTo(fake.storedIds(purchase.token).get(0));
    }

    @Test
    void aCardIsSavedAfterItsChallenge() {
        var purchase = saving("scheme", Card.CHALLENGED).deliveringWebhooks(false);
        String result = challenged(purchase).text("next_action/data/paymentData");
        fake.endChallenge(purchase.token, true);

        comeBack(purchase, "details", Map.of("details", Map.of("threeDSResult", result)));

        var method = api.get("/v1/payment-methods/" + savedMethod(purchase));
        assertThat(method.text("tokens/0/payment_method"))
                .isEqualTo(fake.storedIds(purchase.token).get(0));
        assertThat(method.text("card/last4")).isEqualTo("1111");
    }

    @Test
    void theExpiryOfAVerificationChangesNothing() {
        var purchase = saving("scheme", Card.APPROVED);
        purchase.request.put("amount", 0);
        fake.toPayment(purchase.paid().token, Payment::expire);

        purchase.deliverWebhooks();

        assertThat(purchase.read().text("contradiction/code") + attention(purchase.id()))
                .isEmpty();
        assertThat(renew(purchase).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aDeclinedCardIsNotSaved() {
        var payment = saving("scheme", Card.DECLINED).start().reaches("FAILED");

        assertThat(payment.text("saved_payment_method")).isEmpty();
        assertThat(payment.text("failure/category") + " " + payment.text("failure/retry"))
                .isEqualTo("insufficient_funds later");
    }

    @Test
    void detailsCannotSaveACardOrChargeAnotherShoppersToken() {
        var victim = saving("scheme", Card.APPROVED).paid();
        var unasked = byDetails("scheme", Card.APPROVED);
        unasked.request
                .withObject("/payment_details")
                .put("storePaymentMethod", true)
                .put("shopperReference", "abc");
        assertThat(fake.storedIds(unasked.paid().token)).isEmpty();

        var thief = byDetails("scheme", Card.APPROVED);
        thief.request
                .withObject("/payment_details")
                .put("shopperReference", victim.read().text("customer"));
        thief.request
                .withObject("/payment_details/paymentMethod")
                .put("storedPaymentMethodId", fake.storedIds(victim.token).get(0));

        assertThat(refusedFields(api.pay(thief.request))).containsExactly("customer");
        assertThat(api.pay(thief.request.put("customer", "someone-else")).text("failure/code"))
                .isEqualTo("rejected");
        assertThat(victim.books()).isEqualTo(PAID);
    }

    @Test
    void aTokenEditedIntoAWebhookDoesNotReachAnotherShoppersCard() {
        var victim = saving("scheme", Card.APPROVED).paid();
        var thief = unanswered(saving("scheme", Card.APPROVED), EnumSet.of(TokenNews.ADDITIONAL_DATA));
        JsonNode body =
                Api.JSON.readTree(fake.webhooks(thief.token, true).get(0).body());
        body.withObject("/notificationItems/0/NotificationRequestItem/additionalData")
                .put(
                        "tokenization.storedPaymentMethodId",
                        fake.storedIds(victim.token).get(0))
                .put("tokenization.shopperReference", victim.read().text("customer"));

        assertThat(thief.deliver(new Webhook("edited", Map.of(), body.toString()))
                        .status())
                .isEqualTo(200);

        assertThat(renew(thief).text("failure/code")).isEqualTo("rejected");
        assertThat(victim.books()).isEqualTo(PAID);
    }

    @ParameterizedTest(name = "by webhook: {0}")
    @ValueSource(booleans = {true, false})
    void aCardThatItsNetworkSaysNeverToTryAgainIsNot(boolean byWebhook) {
        var purchase = saving("scheme", Card.APPROVED).deliveringWebhooks(false).paid();
        fake.toCard(
                purchase.token,
                card -> card.refusal = new Refusal(
                        "Refused",
                        Map.of(
                                "refusalReasonRaw",
                                "05 : Do not honor",
                                "merchantAdviceCode",
                                "03 : Do not try again")));
        purchase.on(Step.CHARGE, byWebhook ? Fault.LOST_ANSWER : Fault.NONE);

        String renewal = api.start(renewal(purchase));
        if (byWebhook) {
            eventually(() -> assertThat(fake.webhooks(purchase.token, true)).hasSize(2));
            purchase.deliverWebhooks();
        }

        var declined = api.reaches(renewal, "FAILED");
        assertThat(declined.text("failure/category") + " " + declined.text("failure/retry"))
                .isEqualTo("issuer_refused never");
        assertThat(renew(purchase).gist()).isEqualTo("409 not_allowed");
    }

    @Test
    void aStoredCardThatIsPickedInTheComponentAndFoundClosedIsDisabled() {
        var first = saving("scheme", Card.APPROVED).paid();
        fake.toCard(first.token, card -> card.refusal = new Refusal("Blocked Card", Map.of()));
        var picked = byDetails("scheme", Card.APPROVED);
        picked.request
                .put("customer", first.read().text("customer"))
                .withObject("/payment_details/paymentMethod")
                .put("storedPaymentMethodId", fake.storedIds(first.token).get(0));

        assertThat(api.pay(picked.request).text("failure/retry")).isEqualTo("never");

        assertThat(renew(first).gist()).isEqualTo("409 not_allowed");
    }

    @Test
    void theAccountTestsCheckoutPassesAgainstTheFake() {
        String card = fake.token(Card.APPROVED);
        String challenged = fake.token(Card.CHALLENGED);
        String bank = fake.token(Card.APPROVED);

        AdyenAccountTest.saveRenewAndDelete(service, Components.stateData("scheme", card), 0);
        AdyenAccountTest.challengeAndWithdraw(service, Components.stateData("scheme", challenged), "provider");
        AdyenAccountTest.challengeAndWithdraw(service, Components.stateData("ideal", bank), "redirect");
        AdyenAccountTest.decline(service, Components.stateData("scheme", fake.token(Card.DECLINED)));

        assertThat(fake.books(card).taken()).isEqualTo(AMOUNT);
        assertThat(fake.storedIds(card)).isEmpty();
    }

    @Test
    void anErasureDetachesAndLeavesNothingOfTheShopper() {
        var purchase = saving("scheme", Card.APPROVED);
        String name = Api.token("kim");
        purchase.request.put("customer", name).putObject("shopper").put("email", name + "@shop.example");
        String renewal = renew(purchase.paid()).id();
        String stored = api.get("/v1/payment-methods/" + savedMethod(purchase)).text("tokens/0/payment_method");
        var erasing = new Erasing(service);

        erasing.erase("email", name + "@shop.example");
        deliverAll(purchase, true);

        assertThat(fake.storedIds(purchase.token)).isEmpty();
        assertThat(erasing.columnsWith(name, purchase.token, stored)).isEmpty();
        assertThat(erasing.stored(purchase.id()) + erasing.stored(renewal))
                .doesNotContain("last4", FakePayments.NETWORK_ID);
    }

    private Purchase saving(String type, Card card) {
        var purchase = byDetails(type, card);
        purchase.request.put("save_payment_method", true).put("recurring", "subscription");
        return purchase;
    }

    /** Adyen has authorised it, and no answer or webhook has said so. */
    private Purchase unanswered(Purchase purchase, Set<TokenNews> ways) {
        fake.toCard(purchase.token, card -> card.tokenNews = ways);
        purchase.deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER).start();
        eventually(() -> {
            var state = service.stored(purchase.id()).state();
            assertThat(state.status()).isEqualTo(Status.UNKNOWN);
            assertThat(state.sendAt()).isNull();
            assertThat(fake.received(purchase.token, Step.CHARGE)).hasSize(3);
        });
        return purchase.on(Step.CHARGE, Fault.NONE);
    }

    private void deliverAll(Purchase purchase, boolean reversed) {
        var webhooks = new ArrayList<>(fake.webhooks(purchase.token, true));
        if (reversed) {
            Collections.reverse(webhooks);
        }
        webhooks.forEach(
                webhook -> assertThat(purchase.deliver(webhook).status()).isEqualTo(200));
    }

    private static String savedMethod(Purchase purchase) {
        return purchase.until(payment -> !payment.text("saved_payment_method").isEmpty())
                .text("saved_payment_method");
    }

    private static ObjectNode renewal(Purchase first) {
        return Api.JSON
                .createObjectNode()
                .put("amount", AMOUNT)
                .put("currency", "EUR")
                .put("saved_payment_method", savedMethod(first))
                .put("recurring", "subscription")
                .put("customer_present", false);
    }

    private Api.Reply renew(Purchase first) {
        return api.pay(renewal(first));
    }

    private String agreement(Purchase purchase) {
        JsonNode sent = sent(purchase);
        return sent.path("shopperInteraction").asString() + " "
                + sent.path("recurringProcessingModel").asString();
    }
}
