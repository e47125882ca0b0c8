package dev.payonce.settlement;

import static dev.payonce.machine.Status.FAILED;
import static dev.payonce.machine.Status.PENDING;
import static dev.payonce.machine.Status.SUCCEEDED;
import static dev.payonce.machine.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.settlement.Entry.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** One payment against its rows. Every case is also judged with its rows in other orders. */
class VerdictTest {

    private final UUID paymentId = UUID.randomUUID();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private boolean overdue;
    private boolean bookedAhead;

    @Test
    void aChargeIsJudgedOnItsNet() {
        has(Role.CHARGE, 100, SUCCEEDED);
        sale(100);
        assertThat(breaks()).isEmpty();
        sale(-100);
        assertThat(breaks()).containsExactly("amount CHARGE");
        sale(100);
        assertThat(breaks()).isEmpty();
        sale(100);
        assertThat(breaks()).containsExactly("duplicate CHARGE");
        sale(-1);
        assertThat(breaks()).containsExactly("amount CHARGE");
    }

    @Test
    void aDuplicateEndsWhenItIsRefundedAtTheProvider() {
        has(Role.CHARGE, 100, SUCCEEDED);
        List.of(100, 100, 100).forEach(this::sale);
        row(Flow.REFUND, -100, paymentId, "re_of_the_third");
        assertThat(breaks()).containsExactly("duplicate CHARGE");
        row(Flow.REFUND, -100, paymentId, "re_of_the_second");
        assertThat(breaks()).isEmpty();
        row(Flow.REFUND, 100, paymentId, "re_of_the_second");
        assertThat(breaks()).containsExactly("duplicate CHARGE");
    }

    @Test
    void aDuplicateEndsWhenItsSecondChargeIsChargedBack() {
        String own = has(Role.CHARGE, 100, SUCCEEDED).providerId();
        rowOfCharge(own, Flow.SALE, 100);
        rowOfCharge("second", Flow.DISPUTE, -100);
        assertThat(verdict().differences).extracting(Difference::type).containsExactly(Break.Type.AMOUNT);
        rowOfCharge("second", Flow.SALE, 100);
        assertThat(breaks()).isEmpty();
        rowOfCharge("second", Flow.DISPUTE, 100);
        assertThat(breaks()).containsExactly("duplicate CHARGE");
    }

    @Test
    void theChargebacksOfAPaymentAndOfItsDuplicateAreToldApart() {
        overdue = true;
        String own = has(Role.CHARGE, 100, SUCCEEDED).providerId();
        has(Role.DISPUTE, -100, SUCCEEDED);
        List.of(own, "second").forEach(charge -> rowOfCharge(charge, Flow.SALE, 100));
        rowOfCharge("second", Flow.DISPUTE, -100);
        assertThat(breaks()).containsExactly("missing DISPUTE");
        rowOfCharge(own, Flow.DISPUTE, -100);
        assertThat(breaks()).isEmpty();
    }

    @Test
    void aDuplicateDoesNotExplainAChargebackOfThePaymentsOwnCharge() {
        String own = has(Role.CHARGE, 100, SUCCEEDED).providerId();
        List.of(own, "second").forEach(charge -> rowOfCharge(charge, Flow.SALE, 100));
        rowOfCharge(own, Flow.DISPUTE, -100);
        assertThat(verdict().differences)
                .extracting(Difference::type)
                .containsExactly(Break.Type.DUPLICATE, Break.Type.AMOUNT);
    }

    @Test
    void onlyTheSurplusOfADuplicateExplainsARefund() {
        has(Role.HOLD, 100, SUCCEEDED);
        Entry capture = has(Role.CAPTURE, 60, SUCCEEDED);
        List.of(60, 60).forEach(amount -> row(Flow.SALE, amount, capture.id(), null));
        row(Flow.REFUND, -60, paymentId, "re_of_the_second");
        assertThat(breaks()).isEmpty();
        row(Flow.REFUND, -60, paymentId, "re_of_the_first");
        assertThat(verdict().differences).extracting(Difference::type).contains(Break.Type.AMOUNT);
    }

    @Test
    void instalmentsThatAddUpAreNoBreak() {
        has(Role.CHARGE, 100, SUCCEEDED);
        sale(60);
        sale(40);
        assertThat(breaks()).isEmpty();
    }

    @Test
    void anotherCurrencyIsABreakEvenWithTheSameFigure() {
        has(Role.CHARGE, 100, SUCCEEDED);
        lines.add(new Line(UUID.randomUUID(), null, Flow.SALE, null, null, null, null, Money.of(100, "USD"), false));
        assertThat(verdict().differences)
                .extracting(Difference::message)
                .containsExactly("The reports have 1.00 USD for this charge, but Payonce has 1.00 EUR.");
    }

    @Test
    void aRevertedChargeIsABreakUntilItsMoneyHasGoneBack() {
        has(Role.CHARGE, 100, FAILED);
        sale(100);
        assertThat(breaks()).containsExactly("status CHARGE");
        row(Flow.REFUND, -100, null, "re_of_the_revert");
        assertThat(breaks()).isEmpty();
    }

    @Test
    void onlyWhatMovesMoneyCanBeMissing() {
        overdue = true;
        has(Role.HOLD, 100, SUCCEEDED);
        has(Role.CAPTURE, 60, SUCCEEDED);
        has(Role.CAPTURE, 40, FAILED);
        has(Role.REFUND, -10, UNKNOWN);
        has(Role.REFUND, -20, SUCCEEDED, false, false);
        has(Role.DISPUTE, -60, SUCCEEDED, false, false);
        assertThat(breaks()).containsExactly("missing CAPTURE");
        overdue = false;
        assertThat(breaks()).isEmpty();
    }

    @Test
    void rowsThatNameOnlyTheHoldGoToItsCapturesByAmount() {
        overdue = true;
        has(Role.HOLD, 100, SUCCEEDED);
        has(Role.CAPTURE, 30, FAILED);
        List.of(30, 30, 25).forEach(amount -> has(Role.CAPTURE, amount, SUCCEEDED));
        List.of(25, 30).forEach(this::sale);
        assertThat(breaks()).containsExactly("missing CAPTURE");
        sale(30);
        assertThat(breaks()).isEmpty();
        sale(25);
        assertThat(breaks()).containsExactly("duplicate CAPTURE");
        sale(7);
        assertThat(breaks()).containsExactly("amount HOLD", "duplicate CAPTURE");
    }

    @Test
    void aWholeHoldLessItsUncapturedRestIsItsCapture() {
        has(Role.HOLD, 100, SUCCEEDED);
        has(Role.CAPTURE, 60, SUCCEEDED);
        sale(100);
        sale(-40);
        assertThat(breaks()).isEmpty();
    }

    @Test
    void aRefundUnderItsCapturesReferenceGoesByItsOwnId() {
        overdue = true;
        has(Role.HOLD, 100, SUCCEEDED);
        Entry capture = has(Role.CAPTURE, 100, SUCCEEDED);
        Entry refund = has(Role.REFUND, -25, SUCCEEDED);
        row(Flow.SALE, 100, capture.id(), null);
        row(Flow.REFUND, -25, capture.id(), refund.providerId());
        assertThat(breaks()).isEmpty();
    }

    @Test
    void aRefundThatWeLackIsNotPutDownToOneOfOurs() {
        has(Role.CHARGE, 100, SUCCEEDED);
        Entry ours = has(Role.REFUND, -25, SUCCEEDED);
        sale(100);
        row(Flow.REFUND, -25, null, "re_from_the_dashboard");
        assertThat(verdict().differences)
                .extracting(Difference::message)
                .containsExactly("The reports have -0.25 EUR in refunds that Payonce has no record of.");
        row(Flow.REFUND, -25, null, ours.providerId());
        assertThat(breaks()).hasSize(1);
    }

    @Test
    void aRefundThatBouncedMayWaitForItsRowUntilThatIsOverdue() {
        has(Role.CHARGE, 100, FAILED);
        Entry refund = has(Role.REFUND, -25, SUCCEEDED, false, false);
        row(Flow.REFUND, -25, refund.id(), null);
        assertThat(breaks()).isEmpty();
        overdue = true;
        assertThat(breaks()).containsExactly("amount REFUND");
        row(Flow.REFUND, 25, refund.id(), null);
        assertThat(breaks()).isEmpty();
    }

    @Test
    void chargebacksGoToTheirDisputes() {
        overdue = true;
        has(Role.CHARGE, 100, SUCCEEDED);
        sale(100);
        has(Role.DISPUTE, -70, SUCCEEDED, true, false);
        has(Role.DISPUTE, -30, SUCCEEDED, false, false);
        has(Role.DISPUTE, -5, SUCCEEDED, true, true);
        List.of(-70, -30, 30).forEach(amount -> row(Flow.DISPUTE, amount, paymentId, "another_id"));
        assertThat(breaks()).isEmpty();
        row(Flow.DISPUTE, -70, paymentId, null);
        assertThat(breaks()).containsExactly("duplicate DISPUTE");
    }

    @Test
    void aChargebackWithNoDisputeIsABreakUnlessItCameBack() {
        has(Role.CHARGE, 100, SUCCEEDED);
        row(Flow.DISPUTE, -100, paymentId, null);
        assertThat(verdict().differences).extracting(Difference::type).containsExactly(Break.Type.AMOUNT);
        row(Flow.DISPUTE, 100, paymentId, null);
        assertThat(breaks()).isEmpty();
    }

    @Test
    void provisionalRowsGiveWayToTheSettlementReport() {
        has(Role.CHARGE, 100, SUCCEEDED);
        lines.add(new Line(UUID.randomUUID(), null, Flow.SALE, null, null, null, null, Money.of(99, "EUR"), true));
        assertThat(breaks()).containsExactly("amount CHARGE");
        sale(100);
        assertThat(breaks()).isEmpty();
    }

    @Test
    void aLostRefundIsUnknownThoughItsPaymentIsKnown() {
        has(Role.CHARGE, 100, SUCCEEDED);
        has(Role.REFUND, -25, UNKNOWN);
        row(Flow.REFUND, -25, UUID.randomUUID(), null);
        assertThat(breaks()).containsExactly("unknown po_lost");
        assertThat(verdict().evidence).isEmpty();
    }

    @Test
    void onlyARowThatNamesAnOpenOperationIsEvidence() {
        has(Role.CHARGE, 100, SUCCEEDED);
        Entry refund = has(Role.REFUND, -25, UNKNOWN);
        row(Flow.REFUND, -25, paymentId, "re_of_anyone");
        assertThat(verdict().evidence).isEmpty();
        assertThat(verdict().isUnsettled()).isTrue();

        lines.clear();
        row(Flow.REFUND, -25, refund.id(), "re_1");
        assertThat(verdict().evidence).extracting(Verdict.Evidence::providerId).containsExactly("re_1");
    }

    @Test
    void anOpenChargeHasNoEvidenceUnlessItsNetIsItsAmount() {
        has(Role.CHARGE, 100, UNKNOWN);
        sale(100);
        assertThat(verdict().evidence).hasSize(1);
        row(Flow.REFUND, -100, paymentId, null);
        assertThat(verdict().evidence).isEmpty();
        assertThat(breaks()).isEmpty();
        sale(99);
        assertThat(verdict().evidence).isEmpty();
        assertThat(breaks()).containsExactly("amount CHARGE");
    }

    @Test
    void aRowThatIsBookedAheadSettlesNothingAndIsABreakOnlyInDoubt() {
        bookedAhead = true;
        has(Role.CHARGE, 100, SUCCEEDED);
        row(Flow.REFUND, -25, has(Role.REFUND, -25, PENDING).id(), null);
        assertThat(breaks()).isEmpty();
        row(Flow.REFUND, -30, has(Role.REFUND, -30, UNKNOWN).id(), null);
        assertThat(breaks()).containsExactly("status REFUND");
        assertThat(verdict().evidence).isEmpty();
    }

    private Entry has(Role role, long amount, Status status) {
        return has(role, amount, status, status == SUCCEEDED, false);
    }

    private Entry has(Role role, long amount, Status status, boolean inEffect, boolean reserved) {
        UUID id = entries.isEmpty() ? paymentId : UUID.randomUUID();
        String providerId = status == SUCCEEDED ? "id_" + entries.size() : null;
        var entry = new Entry(
                id, role.name(), role, Money.of(amount, "EUR"), providerId, status, inEffect, reserved, Instant.EPOCH);
        entries.add(entry);
        return entry;
    }

    private void sale(long amount) {
        row(Flow.SALE, amount, paymentId, null);
    }

    private void row(Flow flow, long amount, UUID named, String providerId) {
        lines.add(new Line(
                UUID.randomUUID(), null, flow, named, "po_lost", providerId, null, Money.of(amount, "EUR"), false));
    }

    /** As Adyen writes it: the row names its charge by the provider's id, and has an id that the API does not. */
    private void rowOfCharge(String charge, Flow flow, long amount) {
        lines.add(new Line(
                UUID.randomUUID(), null, flow, null, null, "modification", charge, Money.of(amount, "EUR"), false));
    }

    private Verdict verdict() {
        var ids = entries.stream().map(Entry::id).collect(Collectors.toSet());
        return new Verdict(
                new PaymentBooks(paymentId, "shop", ids, entries, lines), since -> overdue, row -> !bookedAhead);
    }

    private List<String> breaks() {
        List<String> found = sortedBreaks();
        var random = new Random(1);
        for (int i = 0; i < 20; i++) {
            Collections.shuffle(lines, random);
            assertThat(sortedBreaks()).as("with the rows in another order").isEqualTo(found);
        }
        return found;
    }

    private List<String> sortedBreaks() {
        return verdict().differences.stream()
                .map(one -> one.type().code() + " " + one.subject())
                .sorted()
                .toList();
    }
}
