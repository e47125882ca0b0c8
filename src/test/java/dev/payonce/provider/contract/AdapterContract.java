package dev.payonce.provider.contract;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What every adapter must do, run through the whole service and judged by the provider's books. A subclass brings the
 * fake, and adds tests of its provider's own quirks, which share the one service.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Execution(ExecutionMode.CONCURRENT)
public abstract class AdapterContract<F extends SimulatedProvider> {

    private static final Books PAID = new Books(0, AMOUNT, 0);

    protected final F fake;
    protected Service service;
    protected Api api;

    /** What happens to the first of an operation's requests. */
    protected enum FirstRequest {
        NONE,
        LOST_REQUEST,
        LOST_ANSWER;

        public Fault once() {
            return switch (this) {
                case NONE -> Fault.NONE;
                case LOST_REQUEST -> Fault.LOST_REQUEST.once();
                case LOST_ANSWER -> Fault.LOST_ANSWER.once();
            };
        }
    }

    protected AdapterContract(F fake) {
        this.fake = fake;
    }

    /** Adds a provider for this fake. Lost calls are dropped at once, so the timeout can allow for a busy machine. */
    protected static Settings add(Settings settings, SimulatedProvider provider, String... overrides) {
        var all = new ArrayList<>(List.of("timeout=4s", "late-arrival-window=1s", "poll.max-delay=1s"));
        all.addAll(provider.settings());
        all.addAll(List.of(overrides));
        return settings.quickProvider(provider.name(), all.toArray(String[]::new));
    }

    /** Override to add settings or further providers. */
    protected Settings settings(Settings basic) {
        return add(basic, fake);
    }

    protected Purchase purchase(Card card) {
        return purchase(fake, card);
    }

    protected Purchase purchase(SimulatedProvider provider, Card card) {
        return new Purchase(api, provider, provider.token(card));
    }

    @BeforeAll
    protected void startService() {
        service = new Service(settings(new Settings(TestDatabase.create())));
        api = service.api();
    }

    @AfterAll
    protected void stopService() {
        try (fake) {
            service.close();
        }
    }

    @Test
    protected void aWaitingClientGetsTheFinalAnswer() {
        var purchase = purchase(Card.APPROVED);

        var reply = api.pay(purchase.request);

        assertThat(reply.status()).isEqualTo(201);
        assertThat(reply.text("status")).isEqualTo("SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @ParameterizedTest
    @EnumSource
    protected void aChargeIsMadeOnce(FirstRequest first) {
        var purchase = purchase(Card.APPROVED).on(Step.CHARGE, first.once());

        var payment = purchase.start().reaches("SUCCEEDED");

        assertThat(purchase.books()).isEqualTo(PAID);
        assertThat(payment.text("amount_captured")).isEqualTo("1999");
        assertThat(payment.text("provider_id")).isNotEmpty();
    }

    @ParameterizedTest
    @EnumSource
    protected void aDeclineFailsWithTheProvidersReason(FirstRequest first) {
        var purchase = purchase(Card.DECLINED).on(Step.CHARGE, first.once()).deliveringWebhooks(false);

        var payment = purchase.start().reaches("FAILED");

        assertThat(payment.text("failure/code")).isEqualTo("declined");
        assertThat(payment.text("failure/provider_code")).isEqualTo(fake.declineCode());
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    @ParameterizedTest(name = "manual capture: {0}")
    @ValueSource(booleans = {false, true})
    protected void whenEveryAnswerIsLostTheStatusStillMatchesTheBooks(boolean manual) {
        var purchase = purchase(Card.APPROVED).on(Step.CHARGE, Fault.LOST_ANSWER);

        (manual ? purchase.manual() : purchase).start();

        awaitAgreement(purchase);
    }

    @ParameterizedTest(name = "manual capture: {0}")
    @ValueSource(booleans = {false, true})
    protected void chargesThatArriveLateLeaveNoMoneyOnAFailedPayment(boolean manual) {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = purchase(Card.APPROVED).on(Step.CHARGE, late::add);
        (manual ? purchase.manual() : purchase).start();
        if (fake.hasLookup()) {
            purchase.reaches("FAILED");
        } else {
            purchase.until(payment -> late.size() == 3); // silence proves nothing, so it may stay open
        }

        late.forEach(Fault.Arrival::execute);

        purchase.deliverWebhooks();
        awaitAgreement(purchase);
    }

    @Test
    protected void aWebhookThatComesBeforeTheAnswerSettlesThePayment() throws Exception {
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(false);
        var executed = new CompletableFuture<Void>();
        var heard = new CompletableFuture<Void>();
        purchase.on(Step.LOOKUP, Fault.LOST_REQUEST).on(Step.CHARGE, arrival -> {
            arrival.execute();
            executed.complete(null);
            heard.get(Api.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            arrival.answer();
        });
        purchase.start();
        executed.get(Api.PATIENCE.toSeconds(), TimeUnit.SECONDS);

        purchase.deliverWebhooks();
        var beforeTheAnswer = purchase.read();
        heard.complete(null);

        assertThat(beforeTheAnswer.text("status")).isEqualTo("SUCCEEDED");
        purchase.deliveringWebhooks(true).reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, AMOUNT));
    }

    @Test
    protected void webhooksThatComeTwiceOrOutOfOrderChangeNothing() {
        var purchase = purchase(Card.APPROVED).manual().paid();
        purchase.reaches(purchase.followUp("captures", "{\"amount\": 1500}"), "SUCCEEDED");
        String refund = purchase.followUp("refunds", "{\"amount\": 500}");
        purchase.reaches(refund, "SUCCEEDED");
        var webhooks = new ArrayList<>(fake.webhooks(purchase.token, true));
        Collections.reverse(webhooks);
        webhooks.addAll(fake.webhooks(purchase.token, true));

        assertThat(webhooks)
                .isNotEmpty()
                .allSatisfy(webhook ->
                        assertThat(purchase.deliver(webhook).status()).isEqualTo(200));

        var payment = purchase.reaches("SUCCEEDED");
        assertThat(payment.text("amount_captured")).isEqualTo("1500");
        assertThat(payment.text("amount_refunded")).isEqualTo("500");
        assertThat(payment.text("contradiction/code")).isEmpty();
        assertThat(purchase.reaches(refund, "SUCCEEDED").text("contradiction/code"))
                .isEmpty();
        assertThat(attention(purchase)).isEmpty();
        assertThat(purchase.books()).isEqualTo(new Books(0, 1500, 500));
    }

    @Test
    protected void aForgedWebhookIsRefusedAndSettlesNothing() {
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(false).on(Step.CHARGE, Fault.LOST_ANSWER);
        List.of(Step.LOOKUP, Step.CANCEL).forEach(step -> purchase.on(step, Fault.LOST_REQUEST));
        purchase.start().reaches("UNKNOWN");
        await().atMost(Api.PATIENCE).until(() -> purchase.books().equals(PAID));

        assertThat(fake.webhooks(purchase.token, false))
                .isNotEmpty()
                .allSatisfy(webhook ->
                        assertThat(purchase.deliver(webhook).status()).isEqualTo(401));

        assertThat(purchase.read().text("status")).isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @EnumSource
    protected void aPartialCaptureTakesItsAmountOnceAndReleasesTheRest(FirstRequest first) {
        var purchase = purchase(Card.APPROVED).manual().paid().on(Step.CAPTURE, first.once());
        assertThat(purchase.books()).isEqualTo(new Books(AMOUNT, 0, 0));

        purchase.reaches(purchase.followUp("captures", "{\"amount\": 1500}"), "SUCCEEDED");

        assertThat(purchase.books()).isEqualTo(new Books(0, 1500, 0));
        assertThat(purchase.read().text("amount_captured")).isEqualTo("1500");
    }

    @ParameterizedTest
    @EnumSource
    protected void aCancellationReleasesTheHold(FirstRequest first) {
        var purchase = purchase(Card.APPROVED).manual().paid().on(Step.CANCEL, first.once());

        purchase.reaches(purchase.followUp("cancellations", "{}"), "SUCCEEDED");
        purchase.deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
        var payment = purchase.reaches("SUCCEEDED");
        assertThat(payment.text("amount_capturable")).isEqualTo("0");
        assertThat(payment.text("contradiction/code")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    protected void refundsAreMadeOnceEach(FirstRequest first) {
        var purchase = purchase(Card.APPROVED).paid().on(Step.REFUND, first.once());

        purchase.reaches(purchase.followUp("refunds", "{\"amount\": 500}"), "SUCCEEDED");
        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, 500));
        purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED");
        purchase.deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, AMOUNT));
        var payment = purchase.reaches("SUCCEEDED");
        assertThat(payment.text("amount_refunded")).isEqualTo("1999");
        assertThat(payment.text("contradiction/code")).isEmpty();
        assertThat(attention(purchase)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"refunds", "captures", "cancellations"})
    protected void aFollowUpWhoseAnswersAreAllLostStillSucceeds(String kind) {
        var purchase = purchase(Card.APPROVED);
        (kind.equals("refunds") ? purchase : purchase.manual()).paid();
        List.of(Step.REFUND, Step.CAPTURE, Step.CANCEL).forEach(step -> purchase.on(step, Fault.LOST_ANSWER));

        purchase.reaches(purchase.followUp(kind, "{}"), "SUCCEEDED");

        assertThat(purchase.books().outOfPocket()).isEqualTo(kind.equals("captures") ? AMOUNT : 0);
    }

    @Test
    protected void aRefundThatArrivesLateIsCounted() {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = purchase(Card.APPROVED).paid().on(Step.REFUND, late::add);
        String refund = purchase.followUp("refunds", "{\"amount\": 500}");
        purchase.until(refund, now -> fake.hasLookup() ? Purchase.isFinal(now) : late.size() == 3);

        late.forEach(Fault.Arrival::execute);

        purchase.deliveringWebhooks(true)
                .until(payment -> payment.text("amount_refunded").equals("500"));
        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, 500));
    }

    @Test
    protected void aRefundThatFailsLaterIsContradictedAndNoLongerCounted() {
        var purchase = purchase(Card.APPROVED).paid();
        String refund = purchase.followUp("refunds", "{\"amount\": 500}");
        purchase.reaches(refund, "SUCCEEDED");

        fake.failRefunds(purchase.token);

        var failed = purchase.deliveringWebhooks(true)
                .until(refund, now -> !now.text("contradiction/code").isEmpty());
        assertThat(failed.text("status")).isEqualTo("SUCCEEDED");
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    protected void anErasedPaymentIsStillCapturedAndRefundedAndItsLaterNewsIsErasedToo() {
        var purchase = purchase(Card.APPROVED).manual();
        String name = Api.token("kim");
        purchase.request.put("description", name).put("return_url", "https://shop.example/" + name);
        purchase.request
                .putObject("shopper")
                .put("email", name + "@shop.example")
                .put("name", "Kim " + name);
        purchase.paid().deliverWebhooks();
        var erasing = new Erasing(service);

        erasing.erase("email", name + "@shop.example");
        purchase.reaches(purchase.followUp("captures", "{}"), "SUCCEEDED");
        purchase.reaches(purchase.followUp("refunds", "{\"amount\": 500, \"reason\": \"" + name + "\"}"), "SUCCEEDED");
        purchase.deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, 500));
        assertThat(erasing.columnsWith(
                        name, purchase.token, purchase.request.get("customer").asString()))
                .isEmpty();
        assertThat(erasing.stored(purchase.id())).doesNotContain("last4");
    }

    @ParameterizedTest(name = "passed: {0}")
    @ValueSource(booleans = {true, false})
    protected void aChallengeIsSettledOnceTheCustomerIsBack(boolean passed) {
        var purchase = purchase(Card.CHALLENGED).deliveringWebhooks(false).start();
        var waiting = purchase.until(payment -> !payment.text("next_action/url").isEmpty());
        assertThat(waiting.text("status")).isEqualTo("PENDING");
        assertThat(waiting.text("next_action/url")).startsWith("https://");
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);

        var query = Api.JSON.createObjectNode().put("query", fake.endChallenge(purchase.token, passed));
        api.post("/v1/payments/" + purchase.id() + "/return", query).id();

        var payment = purchase.reaches(passed ? "SUCCEEDED" : "FAILED");
        assertThat(payment.text("next_action/url")).isEmpty();
        assertThat(purchase.books()).isEqualTo(passed ? PAID : Books.NOTHING);
    }

    /** Why the payment is before an operator; empty if it is not. */
    protected String attention(Purchase purchase) {
        var attention = service.stored(purchase.id()).state().attention();
        return attention == null ? "" : attention.name();
    }

    /** Waits for a final status that is true: all the money if it succeeded, and none if it failed. */
    protected Api.Reply awaitAgreement(Purchase purchase) {
        return purchase.until(payment -> Purchase.isFinal(payment)
                && purchase.books().outOfPocket() == (payment.text("status").equals("SUCCEEDED") ? AMOUNT : 0));
    }
}
