package dev.payonce.gap;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.api.FollowUpOrder;
import dev.payonce.api.OperatorFollowUps;
import dev.payonce.api.PaymentStamp;
import dev.payonce.audit.AuditContext;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** An adapter's own webhooks about operations whose rows are gone. A subclass brings the provider. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Execution(ExecutionMode.CONCURRENT)
public abstract class LostOperationCases {

    private static final String PART = "{\"amount\":500}";

    private final TestDatabase database = TestDatabase.create();
    private final SimulatedProvider provider;
    private Service service;
    protected Api api;

    protected LostOperationCases(SimulatedProvider provider) {
        this.provider = provider;
    }

    @BeforeAll
    protected void start() {
        var all = new ArrayList<>(List.of("timeout=4s", "late-arrival-window=1s"));
        all.addAll(provider.settings());
        service = new Service(new Settings(database).quickProvider(provider.name(), all.toArray(String[]::new)));
        api = service.api();
    }

    @AfterAll
    protected void stop() {
        try (provider) {
            service.close();
        }
    }

    @Test
    protected void aLostChargeIsKeptUntilItsRepeatBringsItBack() {
        Purchase purchase = purchase().paid();
        Operation lost = forget(purchase, purchase.id());

        assertThat(kept(lost))
                .extracting("kind", "amount", "providerId", "state")
                .containsExactly(lost.id().kind(), 1999L, lost.state().providerId(), "open");

        api.pay(purchase.request, "Idempotency-Key", lost.origin().idempotencyKey(), "Prefer", "respond-async")
                .id();

        assertAdopted(lost);
        assertThat(purchase.books()).isEqualTo(new Books(0, 1999, 0));
    }

    @Test
    protected void aLostRefundCountsAndIsNotTakenForAnOutsiders() {
        Purchase purchase = purchase().paid();
        Operation lost = loseFollowUp(purchase, "refunds", PART);

        assertThat(purchase.read().text("amount_refunded")).isEqualTo("500");
        assertThat(service.stored(purchase.id()).state().attention()).isNull();

        repeat(purchase, "refunds", PART, lost);

        assertThat(purchase.read().text("amount_refunded")).isEqualTo("500");
        assertThat(purchase.books()).isEqualTo(new Books(0, 1999, 500));
    }

    @Test
    protected void anOperatorWhoRedoesALostRefundRepeatsItUnlessThePageHasShownIt() {
        Purchase purchase = purchase().paid();
        Operation lost = forgetInSilence(refundFromAFreshPage(purchase));

        assertThat(refundFromAFreshPage(purchase)).isEqualTo(lost.id().toString());
        assertThat(purchase.books()).isEqualTo(new Books(0, 1999, 500));

        Purchase reported = purchase().paid();
        forget(reported, refundFromAFreshPage(reported));
        assertThat(reported.read().text("amount_refunded")).isEqualTo("500");
        refundFromAFreshPage(reported);
        assertThat(reported.books()).isEqualTo(new Books(0, 1999, 1000));
    }

    @Test
    protected void aLostCaptureHasUsedTheAuthorization() {
        Purchase purchase = purchase().manual().paid();
        Operation lost = loseFollowUp(purchase, "captures", PART);

        assertThat(purchase.read().text("amount_capturable")).isEqualTo("0");
        assertThat(purchase.read().text("amount_captured")).isEqualTo("500");

        repeat(purchase, "captures", PART, lost);

        assertThat(purchase.read().text("amount_captured")).isEqualTo("500");
        assertThat(purchase.books()).isEqualTo(new Books(0, 500, 0));
    }

    @Test
    protected void aLostCancellationIsNoContradiction() {
        Purchase purchase = purchase().manual().paid();
        Operation lost = loseFollowUp(purchase, "cancellations", "{}");

        assertThat(purchase.read().text("amount_capturable")).isEqualTo("0");

        repeat(purchase, "cancellations", "{}", lost);

        assertThat(purchase.read().text("contradiction/code")).isEmpty();
        assertThat(purchase.books()).isEqualTo(Books.NOTHING);
    }

    protected Purchase purchase() {
        return new Purchase(api, provider, provider.token(SimulatedProvider.Card.APPROVED));
    }

    private String refundFromAFreshPage(Purchase purchase) {
        Operation payment = service.stored(purchase.id());
        Operation refund = service.bean(OperatorFollowUps.class)
                .submitIfUnchanged(
                        payment,
                        new FollowUpOrder(Kind.REFUND, 500L, false, null, null),
                        PaymentStamp.of(payment, List.of()),
                        new AuditContext("support", "Broken"));
        eventually(() -> assertThat(
                        service.stored(refund.id().toString()).state().attempt().acknowledged())
                .isTrue());
        return refund.id().toString();
    }

    private Operation loseFollowUp(Purchase purchase, String kind, String body) {
        return forget(
                purchase,
                purchase.reaches(purchase.followUp(kind, body), "SUCCEEDED").id());
    }

    /** Takes the operation out of the database, and has the provider send its webhooks again. */
    private Operation forget(Purchase purchase, String id) {
        Operation row = forgetInSilence(id);
        provider.webhooks(purchase.token, true)
                .forEach(webhook ->
                        assertThat(purchase.deliver(webhook).status()).isEqualTo(200));
        return row;
    }

    protected Operation forgetInSilence(String id) {
        // A webhook can overtake the call's answer, which would then store the row again.
        eventually(() -> assertThat(service.stored(id).state().call()).isNull());
        Operation row = service.stored(id);
        database.jdbc().sql("""
                        with gone as (delete from operation where id = ? returning payment_id)
                        update operation set closers = 0, cancelling = 0, cancelled = 0, captured = 0, capture_reserved = 0, refund_reserved = 0, refunded = 0
                        where id = (select payment_id from gone)""").param(row.id().value()).update();
        return row;
    }

    private void repeat(Purchase purchase, String kind, String body, Operation lost) {
        String path = "/v1/payments/" + purchase.id() + "/" + kind;
        api.post(path, body, "Idempotency-Key", lost.origin().idempotencyKey(), "Prefer", "respond-async")
                .id();
        assertAdopted(lost);
    }

    /** No webhook is delivered meanwhile: the provider has had its answer to each. */
    private void assertAdopted(Operation lost) {
        eventually(() -> assertThat(service.stored(lost.id().toString()).status() + " "
                        + kept(lost).state())
                .isEqualTo("SUCCEEDED adopted"));
    }

    private UnknownReference kept(Operation lost) {
        return service.bean(UnknownReferences.class).get(lost.reference());
    }
}
