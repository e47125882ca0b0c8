package dev.payonce.provider.stripe;

import static dev.payonce.provider.contract.Purchase.AMOUNT;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.monitoring.Statistics;
import dev.payonce.operation.store.Timelines;
import dev.payonce.provider.contract.AdapterContract;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.OperatorCases;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.provider.guard.Providers;
import dev.payonce.routing.RescueCases;
import dev.payonce.testing.Api;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.Settings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StripeContractTest extends AdapterContract<FakeStripe> {

    private static final Books PAID = new Books(0, AMOUNT, 0);
    private static final Books GIVEN_BACK = new Books(0, AMOUNT, AMOUNT);

    /** An account whose timed-out charges are refunded. */
    @AutoClose
    private final FakeStripe strict = new FakeStripe("strict");

    @AutoClose
    private final FakeStripe fetched = new FakeStripe("fetched");

    StripeContractTest() {
        super(new FakeStripe("stripe"));
    }

    @Override
    protected Settings settings(Settings basic) {
        add(basic, fetched, "reports.fetch=true", "settlement-delay=1s");
        Settings usual = add(basic, fake, "allowed-options=metadata");
        RescueCases.withRule(usual, strict, fake);
        return add(usual, strict, "on-timeout=revert", "revert.captured=refund");
    }

    @Nested
    class Fetching extends FetchingCases {
        Fetching() {
            super(StripeContractTest.this.service, StripeContractTest.this.fetched);
        }
    }

    @Nested
    class FirstPayments extends FirstPaymentCases {
        FirstPayments() {
            super(StripeContractTest.this.service, StripeContractTest.this.fake);
        }
    }

    @Nested
    class Rescues extends RescueCases {
        Rescues() {
            super(StripeContractTest.this.service, strict, StripeContractTest.this.fake);
        }

        @Override
        protected String unluckyToken() {
            return Api.token("pm_unlucky");
        }
    }

    @Nested
    class Saving extends SavingCases {
        Saving() {
            super(StripeContractTest.this.service, StripeContractTest.this.fake);
        }
    }

    @Nested
    class Dashboard extends DashboardCases {
        Dashboard() {
            super(StripeContractTest.this.service, StripeContractTest.this.fake);
        }
    }

    @Nested
    class Operators extends OperatorCases {
        Operators() {
            super(StripeContractTest.this.service, StripeContractTest.this.fake);
        }
    }

    @Nested
    class Multicapture extends MulticaptureCases {
        Multicapture() {
            super(StripeContractTest.this.service, StripeContractTest.this.fake);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLostCreationLeavesOneIntent(boolean executed) {
        var purchase =
                purchase(Card.APPROVED).on(Step.PREPARE, (executed ? Fault.LOST_ANSWER : Fault.LOST_REQUEST).once());

        purchase.paid();

        assertThat(fake.intents(purchase.token)).isOne();
        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @Test
    void anIntentWhoseIdNeverArrivedIsNeverConfirmed() {
        var purchase = purchase(Card.APPROVED).on(Step.PREPARE, Fault.LOST_ANSWER);

        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("provider_unavailable");
        assertThat(fake.received(purchase.token, Step.CHARGE)).isEmpty();
    }

    @Test
    void anUnknownPaymentMethodIsRejected() {
        var payment = purchase(fake, "pm_unknown").start().reaches("FAILED");

        assertThat(payment.text("failure/code")).isEqualTo("rejected");
        assertThat(payment.text("failure/provider_code")).isEqualTo("resource_missing");
    }

    @Test
    void aCancelFencesALateConfirmation() {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = purchase(Card.APPROVED).on(Step.CHARGE, late::add).start();
        assertThat(purchase.reaches("FAILED").text("failure/code")).isEqualTo("reverted");

        late.forEach(Fault.Arrival::execute);

        assertThat(late).hasSize(3);
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    @Test
    void aConfirmationThatOutlivesTheWindowUnfencedIsRefunded() {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = purchase(Card.APPROVED).on(Step.CHARGE, late::add).on(Step.CANCEL, Fault.LOST_REQUEST);
        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("not_received");

        late.forEach(Fault.Arrival::execute);

        purchase.deliveringWebhooks(true).until(payment -> purchase.books().equals(GIVEN_BACK));
        assertThat(attention(purchase)).isEqualTo("CONTRADICTION");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pm_approved", "pm_terse"})
    void aChargeThatTheCancelFindsCapturedIsKept(String method) {
        var purchase = purchase(fake, method).on(Step.CHARGE, Fault.LOST_ANSWER);
        purchase.on(Step.LOOKUP, arrival -> {
            if (!fake.received(purchase.token, Step.CANCEL).isEmpty()) {
                arrival.answer();
            }
        });

        purchase.paid();

        assertThat(purchase.books()).isEqualTo(PAID);
    }

    @ParameterizedTest
    @CsvSource({"pm_approved, NONE", "pm_terse, NONE", "pm_approved, LOST_ANSWER", "pm_approved, LOST_REQUEST"})
    void orIsRefundedWhereTheSettingsSaySo(String method, FirstRequest first) {
        var purchase =
                purchase(strict, method).on(Step.CHARGE, Fault.LOST_ANSWER).on(Step.REFUND, first.once());

        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("reverted");

        purchase.deliverWebhooks();
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
        assertThat(attention(purchase)).isEmpty();
    }

    @Test
    void aRefundFromTheDashboardDoesTheWorkOfAReversal() {
        var purchase = purchase(strict, Card.APPROVED).on(Step.CHARGE, Fault.LOST_ANSWER);
        purchase.on(Step.REFUND, arrival -> {
            strict.act(purchase.token, books -> books.refund(Map.of()));
            arrival.answer();
        });

        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("reverted");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
    }

    @Test
    void aLookupFindsAReversalWhoseAnswersWereAllLost() {
        var purchase = purchase(strict, Card.APPROVED)
                .on(Step.CHARGE, Fault.LOST_ANSWER)
                .on(Step.REFUND, Fault.LOST_ANSWER);

        assertThat(purchase.start().reaches("FAILED").text("failure/code")).isEqualTo("reverted");
        assertThat(purchase.books()).isEqualTo(GIVEN_BACK);
    }

    @ParameterizedTest
    @CsvSource({"succeeded, FAILED", "failed, SUCCEEDED"})
    void aPendingReversalIsAwaited(String end, String status) {
        var purchase = purchase(strict, "pm_slowrefund").on(Step.CHARGE, Fault.LOST_ANSWER);
        purchase.start().until(payment -> purchase.books().equals(GIVEN_BACK));
        purchase.deliverWebhooks();
        assertThat(purchase.read().text("status")).isEqualTo("UNKNOWN");

        strict.act(purchase.token, books -> books.endRefunds(end));

        assertThat(awaitAgreement(purchase.deliveringWebhooks(true)).text("status"))
                .isEqualTo(status);
    }

    @Test
    void aReversalThatFailsLaterIsMadeAgainUnderANewKey() {
        var purchase = purchase(strict, Card.APPROVED).on(Step.CHARGE, Fault.LOST_ANSWER);
        purchase.start().reaches("FAILED");

        strict.failRefunds(purchase.token);

        purchase.deliveringWebhooks(true).until(payment -> purchase.books().equals(GIVEN_BACK));
        assertThat(attention(purchase)).isEqualTo("CONTRADICTION");
    }

    @ParameterizedTest
    @CsvSource({"true, SUCCEEDED", "false, FAILED"})
    void aStored500IsNotRepeatedAndTheBooksDecide(boolean charged, String status) {
        var purchase = purchase(Card.APPROVED);
        fake.crash(purchase.token, Step.CHARGE, charged);

        purchase.start().reaches(status);

        assertThat(purchase.books()).isEqualTo(charged ? PAID : Books.NOTHING);
        assertThat(fake.received(purchase.token, Step.CHARGE)).hasSize(1);
    }

    @Test
    void soTooForARefundThatWasMade() {
        var purchase = purchase(Card.APPROVED).paid();
        fake.crash(purchase.token, Step.REFUND, true);

        purchase.reaches(purchase.followUp("refunds", "{\"amount\": 500}"), "SUCCEEDED");

        assertThat(purchase.books()).isEqualTo(new Books(0, AMOUNT, 500));
        assertThat(fake.received(purchase.token, Step.REFUND)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"true, SUCCEEDED", "false, FAILED"})
    void aBankDebitInDoubtCannotBeCancelledAndStaysPending(boolean clears, String status) {
        var purchase = purchase(fake, "pm_debit");
        fake.crash(purchase.token, Step.CHARGE, true);
        purchase.start()
                .until(payment -> !fake.received(purchase.token, Step.CANCEL).isEmpty());
        purchase.reaches("PENDING");

        fake.act(purchase.token, clears ? StripeBooks::approve : books -> books.decline("account_closed", null));

        assertThat(awaitAgreement(purchase).text("status")).isEqualTo(status);
        assertThat(attention(purchase)).isEmpty();
    }

    @Test
    void aBankDebitIsOnTheBalanceBeforeItHasClearedAndStaysPending() {
        var purchase = purchase(fake, "pm_debit").start();
        purchase.until(
                payment -> service.stored(purchase.id()).state().attempt().acknowledged());
        String intent = purchase.read().text("provider_id");

        var report = ReportFiles.upload(api, fake.name(), """
                balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category,source_id,payment_intent_id
                txn_debit,2026-07-01 12:00:00,eur,19.99,0.35,19.64,charge,py_1,%s
                """.formatted(intent));

        assertThat(List.of(report.text("status"), report.text("matched"), report.text("breaks")))
                .containsExactly("done", "1", "0");
        assertThat(purchase.read().text("status")).isEqualTo("PENDING");
        fake.act(purchase.token, books -> books.decline("account_closed", null));
        assertThat(awaitAgreement(purchase).text("status")).isEqualTo("FAILED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"customer_present", "return_url"})
    void aChallengeThatNobodyCanTakeIsADecline(String lacking) {
        var purchase = purchase(Card.CHALLENGED);
        purchase.request.put(lacking, lacking.equals("return_url") ? null : Boolean.FALSE);

        assertThat(purchase.start().reaches("FAILED").text("failure/provider_code"))
                .isEqualTo("authentication_required");
    }

    @Test
    void aDeclinedIntentIsCancelledSoThatNobodyCanConfirmItAgain() {
        var purchase = purchase(Card.DECLINED).start();
        purchase.reaches("FAILED");

        eventually(() -> fake.act(
                purchase.token,
                books -> assertThat(books.intent.path("status").asString()).isEqualTo("canceled")));
        purchase.deliverWebhooks();

        assertThat(purchase.read().text("failure/code")).isEqualTo("declined");
        assertThat(purchase.read().text("contradiction/code")).isEmpty();
        assertThat(attention(purchase)).isEmpty();
    }

    @Test
    void aCaptureThatArrivesLateIsNotMistakenForItsSuccessor() {
        var late = new CopyOnWriteArrayList<Fault.Arrival>();
        var purchase = purchase(Card.APPROVED).manual().paid().on(Step.CAPTURE, late::add);
        String first = purchase.followUp("captures", "{\"amount\": 700}");
        purchase.reaches(first, "FAILED");

        purchase.on(Step.CAPTURE, arrival -> {
            late.forEach(Fault.Arrival::execute);
            arrival.answer();
        });
        var second = purchase.reaches(purchase.followUp("captures", "{\"amount\": 700}"), "FAILED");

        assertThat(second.text("failure/provider_code")).isEqualTo("already_captured");
        purchase.until(first, capture -> !capture.text("contradiction/code").isEmpty());
        assertThat(purchase.read().text("amount_captured")).isEqualTo("700");
        assertThat(purchase.books()).isEqualTo(new Books(0, 700, 0));
    }

    @Test
    void aClientSecretAndTheClientsOptionsAreNotStored() {
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(false).paid();
        fake.editEvents(
                purchase.token,
                event -> event.withObject("/data/object")
                        .put("client_secret", "pi_1_secret_Hush42")
                        .put("url", "https://stripe.example/?payment_intent_client_secret=pi_1_secret_Hush42&a=b")
                        .put("transfer_group", "Hush42")
                        .withObjectProperty("metadata")
                        .put("note", "Hush42"));

        purchase.deliverWebhooks();

        var row = service.stored(purchase.id());
        assertThat(service.bean(Timelines.class).of(List.of(row)).stream()
                        .map(Timelines.Item::webhookBody)
                        .filter(Objects::nonNull))
                .isNotEmpty()
                .allSatisfy(body -> assertThat(body)
                        .contains("REDACTED", row.state().providerId())
                        .doesNotContain("Hush42"));
    }

    @Test
    void anEventOfTheOtherModeIsSentBack() {
        var purchase = purchase(Card.APPROVED).paid();
        fake.act(purchase.token, StripeBooks::dispute);
        fake.editEvents(purchase.token, event -> event.put("livemode", true));

        assertThat(fake.webhooks(purchase.token, true))
                .extracting(webhook -> purchase.deliver(webhook).status())
                .containsOnly(400);
        assertThat(service.bean(Statistics.class)
                        .health(service.bean(Providers.class).get(fake.name()))
                        .refusedWebhooks())
                .isPositive();
        assertThat(attention(purchase)).isEmpty();
    }

    @Test
    void anEventOfAnotherVersionIsNotBelievedButLookedUp() {
        var purchase = purchase(Card.APPROVED).paid();
        String refund = purchase.followUp("refunds", "{\"amount\": 500}");
        purchase.reaches(refund, "SUCCEEDED");
        fake.editEvents(
                purchase.token,
                event -> event.put("api_version", "2040-01-01.zinnia")
                        .withObject("/data/object")
                        .put("amount", 5)
                        .put("status", "canceled"));

        fake.failRefunds(purchase.token);

        purchase.deliveringWebhooks(true)
                .until(refund, now -> !now.text("contradiction/code").isEmpty());
        assertThat(purchase.read().text("amount_refunded")).isEqualTo("0");
        assertThat(purchase.read().text("contradiction/code")).isEmpty();
        assertThat(attention(purchase)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ISK, 500, 50000, 20000", "MGA, 50000, 500, 2", "JPY, 500, 500, 200", "KWD, 5120, 5120, 200"})
    void amountsAreConvertedBothWays(String currency, long ours, long taken, long refunded) {
        var purchase = purchase(Card.APPROVED).deliveringWebhooks(true);
        purchase.request.put("currency", currency).put("amount", ours);

        purchase.paid().reaches(purchase.followUp("refunds", "{\"amount\": 200}"), "SUCCEEDED");

        assertThat(purchase.books()).isEqualTo(new Books(0, taken, refunded));
        assertThat(attention(purchase)).isEmpty();
    }

    @Test
    void anAmountThatCannotBeConvertedGetsA400() {
        var purchase = purchase(Card.APPROVED);
        var payment = api.pay(purchase.request.put("currency", "MGA").put("amount", 50050));
        assertThat(fake.intents(purchase.token)).isZero();
        purchase.request.put("amount", 50000);
        var refund = api.post("/v1/payments/" + purchase.paid().id() + "/refunds", "{\"amount\": 150}");

        assertThat(List.of(payment, refund)).allSatisfy(reply -> {
            assertThat(reply.status()).isEqualTo(400);
            assertThat(reply.text("errors/0/field")).isEqualTo("amount");
            assertThat(reply.text("errors/0/message")).isEqualTo("must be a multiple of 100 for MGA at Stripe");
        });
    }

    private Purchase purchase(FakeStripe account, String method) {
        return new Purchase(api, account, Api.token(method));
    }
}
