package dev.payonce.provider.adyen;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.adyen.AdyenBooks.Payment;
import dev.payonce.provider.contract.FakeServer;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Payments by what Adyen's component made, and what they ask of the customer. */
abstract class FirstPaymentCases extends AdyenCases {

    FirstPaymentCases(Service service, FakeAdyen fake) {
        super(service, fake);
    }

    @ParameterizedTest
    @CsvSource({"scheme, true", "scheme, false", "applepay, true"})
    void aNewCardIsChargedOnceAlthoughItsAnswerIsLost(String type, boolean wholeStateData) {
        var purchase =
                byDetails(type, Card.APPROVED).deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER.once());
        if (!wholeStateData) {
            purchase.request.set("payment_details", purchase.request.at("/payment_details/paymentMethod"));
        }

        var payment = purchase.start().reaches("SUCCEEDED");

        assertThat(purchase.books()).isEqualTo(PAID);
        assertThat(fake.received(purchase.token, Step.CHARGE).stream().map(FakeServer.Received::body))
                .hasSize(2)
                .containsOnly(sent(purchase).toString());
        assertThat(payment.json().get("card")).isEqualTo(Api.JSON.readTree("""
                        {"brand": "visa", "last4": "1111", "exp_month": 3, "exp_year": 2030}"""));
        assertThat(payment.body()).doesNotContain(Components.ENCRYPTED);
        assertThat(fake.storedIds(purchase.token)).isEmpty();
    }

    @ParameterizedTest(name = "passed: {0}")
    @ValueSource(booleans = {true, false})
    void nativeThreeDSecureGoesFromFingerprintToChallengeToItsEnd(boolean passed) {
        var purchase = byDetails("scheme", Card.CHALLENGED)
                .deliveringWebhooks(false)
                .on(Step.COMPLETE, Fault.LOST_ANSWER.once());
        var fingerprint = challenged(purchase);
        assertThat(fingerprint.text("next_action/type")).isEqualTo("provider");
        assertThat(fingerprint.text("next_action/data/subtype")).isEqualTo("fingerprint");
        String paymentData = fingerprint.text("next_action/data/paymentData");

        comeBack(
                purchase,
                "details",
                Map.of("details", Map.of("threeds2.fingerprint", "eyJ9"), "paymentData", paymentData));
        purchase.until(payment -> payment.text("next_action/data/subtype").equals("challenge"));
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
        fake.endChallenge(purchase.token, passed);
        comeBack(purchase, "details", Map.of("threeDSResult", paymentData));

        var payment = purchase.reaches(passed ? "SUCCEEDED" : "FAILED");
        assertThat(payment.text("failure/category")).isEqualTo(passed ? "" : "authentication");
        assertThat(purchase.books()).isEqualTo(passed ? PAID : Books.NOTHING);
    }

    @Test
    void theComponentsResultForAnotherPaymentPaysNothing() {
        var cheap = byDetails("scheme", Card.CHALLENGED).deliveringWebhooks(false);
        cheap.request.put("amount", 1);
        String cheapResult = challenged(cheap).text("next_action/data/paymentData");
        fake.endChallenge(cheap.token, true);
        var dear = byDetails("scheme", Card.CHALLENGED).deliveringWebhooks(false);
        challenged(dear);
        String path = "/v1/payments/" + dear.id() + "/return";

        assertThat(refusedFields(api.post(path, "{\"details\": {\"details\": 7}}")))
                .containsExactly("details");
        String body = Api.JSON.writeValueAsString(Map.of("details", Map.of("threeDSResult", cheapResult)));
        api.post(path, body, "Prefer", "respond-async").id();

        var after = dear.until(payment ->
                cheap.books().taken() == 1 && !payment.text("next_action/type").isEmpty());
        assertThat(dear.read().text("status")).as(after.body()).isEqualTo("PENDING");
        assertThat(dear.books()).isEqualTo(Books.NOTHING);
    }

    @Test
    void idealIsARedirect() {
        var purchase = byDetails("ideal", Card.APPROVED).deliveringWebhooks(false);
        assertThat(challenged(purchase).text("next_action/url")).isEqualTo("https://bank.example/challenge");

        comeBack(purchase, "query", fake.endChallenge(purchase.token, true));

        purchase.reaches("SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @ParameterizedTest
    @CsvSource({"multibanco, voucher, true", "mbway, await, false"})
    void whatIsPaidElsewhereIsShownUntilItsWebhook(String type, String action, boolean offline) {
        var purchase = byDetails(type, Card.APPROVED);

        assertThat(challenged(purchase).text("next_action/data/type")).isEqualTo(action);
        assertThat(service.stored(purchase.id()).state().action().offline()).isEqualTo(offline);
        fake.toPayment(purchase.token, Payment::authorise);

        assertThat(purchase.reaches("SUCCEEDED").text("next_action/type")).isEmpty();
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void aMethodThatCannotHoldMoneyIsRefusedBeforeItTakesAny() {
        var purchase = byDetails("ideal", Card.APPROVED).manual();

        assertThat(refusedFields(api.pay(purchase.request))).containsExactly("capture");
        assertThat(fake.received(purchase.token, Step.CHARGE)).isEmpty();
    }

    @Test
    void theShopperTheOrderAndAllowedOptionsReachAdyen() {
        var purchase = byDetails("scheme", Card.APPROVED).manual();
        purchase.request.put("order_id", purchase.token).setAll((ObjectNode) Api.JSON.readTree("""
                {"statement_descriptor": "Shop 42",
                 "shopper": {"email": "s@shop.example", "billing_address":
                     {"line1": "Damrak 1", "city": "Amsterdam", "postal_code": "1012 LG", "country": "NL"}},
                 "provider_options": {"adyen": {"additionalData": {"customRoutingFlag": "a"}}}}"""));

        JsonNode sent = sent(purchase.paid());

        assertThat(sent.path("merchantOrderReference").asString()).isEqualTo(purchase.token);
        assertThat(sent.path("shopperStatement").asString()).isEqualTo("Shop 42");
        assertThat(sent.path("shopperEmail").asString()).isEqualTo("s@shop.example");
        assertThat(sent.at("/billingAddress/street").asString()).isEqualTo("Damrak");
        assertThat(sent.at("/additionalData/customRoutingFlag").asString()).isEqualTo("a");
        assertThat(purchase.books()).isEqualTo(new Books(AMOUNT, 0, 0));
    }

    @Test
    void noOptionChangesHowAPaymentIsCaptured() {
        var purchase = byToken(Card.APPROVED);
        purchase.request.withObject("/provider_options/adyen/additionalData").put("manualCapture", "true");

        assertThat(refusedFields(api.pay(purchase.request)))
                .containsExactly("provider_options.adyen.additionalData.manualCapture");
    }

    @ParameterizedTest
    @CsvSource({"scheme, /v72/cancels", "mbway, /v72/payments/\\w{16}/cancels"})
    void aWithdrawalThatAdyenCannotCarryOutEndsWhenItClosesTheOffer(String type, String cancelPath) {
        var purchase = byDetails(type, Card.CHALLENGED);
        challenged(purchase);

        String withdrawal = withdrawInVain(purchase);
        assertThat(fake.received(purchase.token, Step.CANCEL).get(0).uri().getPath())
                .matches(cancelPath);
        fake.toPayment(purchase.token, Payment::closeOffer);

        assertThat(purchase.reaches("FAILED").text("failure/code")).isEqualTo("cancelled");
        purchase.reaches(withdrawal, "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    @Test
    void aWithdrawalFailsIfTheCustomerPaysAllTheSame() {
        var purchase = byDetails("ideal", Card.APPROVED);
        challenged(purchase);
        String withdrawal = withdrawInVain(purchase);

        fake.toPayment(purchase.token, Payment::authorise);

        assertThat(purchase.reaches(withdrawal, "FAILED").text("failure/code")).isEqualTo("already_paid");
        assertThat(purchase.read().text("status")).isEqualTo("SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void whatIsPaidAfterAWithdrawalSucceededIsGivenBack() {
        var purchase = byDetails("ideal", Card.APPROVED);
        fake.toCard(purchase.token, card -> card.cancelsNothingSuccessfully = true);
        challenged(purchase);
        purchase.reaches(purchase.followUp("cancellations", "{}"), "SUCCEEDED");

        fake.toPayment(purchase.token, Payment::authorise);

        var payment = purchase.until(now -> now.text("contradiction/code").equals("corrected"));
        assertThat(payment.text("failure/code")).isEqualTo("cancelled");
        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, AMOUNT));
    }

    /** Returns the cancellation, once its cancel has found nothing. */
    private String withdrawInVain(Purchase purchase) {
        String withdrawal = purchase.followUp("cancellations", "{}");
        purchase.until(payment -> !fake.webhooks(purchase.token, true).isEmpty());
        purchase.deliverWebhooks();
        var waiting = purchase.reaches("PENDING");
        assertThat(waiting.text("next_action/type")).isEmpty();
        assertThat(attention(purchase.id())).isEmpty();
        return withdrawal;
    }
}
