package dev.payonce.dispute;

import dev.payonce.event.NewEvent;
import dev.payonce.gap.Gaps;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.spi.DisputeReport;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;

/** Rule 17: keeps each payment's disputes as its provider reports them, and tells the client of every change. */
@Component
public final class Disputes {

    private static final int MAX_PER_PAYMENT = 100;

    private final DisputeStore store;
    private final Operations operations;
    private final Gaps gaps;
    private final Clock clock;

    Disputes(DisputeStore store, Operations operations, Gaps gaps, Clock clock) {
        this.store = store;
        this.operations = operations;
        this.gaps = gaps;
        this.clock = clock;
    }

    /** Newest first. */
    public List<Dispute> of(OperationId payment) {
        return store.of(payment).stream().map(DisputeRow::toResource).toList();
    }

    /**
     * A charge that its payment has moved on from is none of the client's, so it gets no dispute and no event. It is only
     * marked, so that Payonce does not give back what the customer's bank has taken back.
     */
    public void noteOnAttempt(OperationId attempt, DisputeReport report) {
        if (report.status().takesMoney()) {
            store.markDisputed(attempt);
        }
    }

    /**
     * Takes in a report from the provider that holds the payment, which may be old or repeated. False if it is unclear
     * which dispute it is about, or the payment has too many.
     */
    public boolean record(Operation payment, DisputeReport report) {
        DisputeState reported = DisputeState.of(report);
        for (Operation current = payment;
                ;
                current = operations.find(payment.id()).orElseThrow()) {
            DisputeState told = current.origin().isErased() ? reported.withoutReason() : reported;
            long floor = gaps.versionFloor();
            List<DisputeRow> all = store.of(payment.id());
            List<DisputeRow> same = candidates(all, told);
            if (same.size() > 1 || (same.isEmpty() && all.size() >= MAX_PER_PAYMENT)) {
                return false;
            }
            if (same.isEmpty()
                    ? open(payment, all.size() + 1, told, floor)
                    : update(payment, same.get(0), told, floor)) {
                return true;
            }
            gaps.refresh();
        }
    }

    /** Where either side lacks the dispute's own id, the payment's only dispute is meant, or else the one of that amount. */
    private static List<DisputeRow> candidates(List<DisputeRow> all, DisputeState told) {
        List<DisputeRow> byId =
                all.stream().filter(row -> row.isKnownAs(told.providerId())).toList();
        if (!byId.isEmpty()) {
            return byId;
        }
        List<DisputeRow> possible = all.stream()
                .filter(row -> told.isUnnamed() || row.state().isUnnamed())
                .toList();
        List<DisputeRow> byAmount = possible.stream()
                .filter(row -> row.state().amount().equals(told.amount()))
                .toList();
        return byAmount.isEmpty() ? possible : byAmount;
    }

    /** The event's id is new each time: after a restore, the dispute may come back with another status. */
    private boolean open(Operation payment, int number, DisputeState state, long floor) {
        DisputeRow row = DisputeRow.first(payment, number, state, floor, clock.instant());
        return store.write(change(payment, row, 0, floor), List.of(event(Dispute.OPENED, row)));
    }

    private boolean update(Operation payment, DisputeRow known, DisputeState told, long floor) {
        DisputeState state = known.state().plus(told);
        if (state.equals(known.state())) {
            return true;
        }
        DisputeRow row = known.next(state, floor, clock.instant());
        return store.write(
                change(payment, row, known.version(), floor),
                state.looksLike(known.state()) ? List.of() : List.of(event(Dispute.UPDATED, row)));
    }

    private static DisputeStore.Change change(Operation payment, DisputeRow row, long basedOn, long floor) {
        Money paid = payment.state().terms().amount();
        return new DisputeStore.Change(row, basedOn, floor, row.state().countedAgainst(paid));
    }

    private static NewEvent event(String type, DisputeRow row) {
        return NewEvent.of(row.client(), type, row.updatedAt(), row.toResource());
    }
}
