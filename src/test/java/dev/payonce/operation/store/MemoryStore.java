package dev.payonce.operation.store;

import dev.payonce.event.NewEvent;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Schedule;
import dev.payonce.machine.Status;
import dev.payonce.machine.Withdrawal;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Totals;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.springframework.dao.DataIntegrityViolationException;

/** The simulation's database. {@link OperationStoreContractTest} holds it equal to PostgreSQL. */
public final class MemoryStore implements OperationStore {

    private final Observer observer;
    private List<Stored> rows = new ArrayList<>();
    private long versionFloor = 1;
    private long lastSeq;

    /** A row with its schedule, whether it holds its order, and the webhooks in its timeline. */
    public record Stored(Operation row, Schedule schedule, boolean live, List<String> webhooks) {}

    /** Hears of every row that a commit has written. {@code before} is null for a new one. */
    public interface Observer {
        void written(Operation before, Stored after, List<NewEvent> events);
    }

    public MemoryStore(Observer observer) {
        this.observer = observer;
    }

    @Override
    public Optional<Operation> insert(Revision first) {
        Operation row = first.row().numbered(++lastSeq);
        if (row.state().terms().isWithdrawalRequest()) {
            row = row.next(
                    row.state().under(row.state().terms().with(Withdrawal.WAITING)), row.version(), row.updatedAt());
        }
        if (first.versionFloor() < versionFloor || stored(row.id().value()) != null) {
            return Optional.empty();
        }
        if (first.isCharge() ? isOrderTaken(row, false) : !hasRoomFor(row)) {
            return Optional.empty();
        }
        var stored = new Stored(row, first.schedule(), true, List.of());
        rows.add(stored);
        observer.written(null, stored, List.of());
        if (row.state().terms().isWithdrawalRequest()) {
            pass(Withdrawal.ASKED, stored(row.origin().paymentId().value()), row.updatedAt());
        } else if (!first.isCharge()) {
            tally(row);
        }
        return Optional.of(row);
    }

    @Override
    public boolean update(Operation basedOn, Revision next) {
        Stored old = stored(basedOn.id().value());
        if (old == null
                || next.versionFloor() < versionFloor
                || old.row().version() != basedOn.version()
                || !old.row().updatedAt().equals(basedOn.updatedAt())) {
            return false;
        }
        Operation was = old.row();
        if (was.status().isFinal() && next.row().status() != was.status()) {
            throw new DataIntegrityViolationException("a final status never changes");
        }
        List<String> webhooks = old.webhooks();
        for (Revision.Note note : next.notes()) {
            if (note.webhookId() != null) {
                webhooks = new ArrayList<>(webhooks);
                webhooks.add(note.webhookId());
            }
        }
        Operation row = next.row();
        replace(old, new Stored(row, next.schedule(), holdsOrder(old, row), webhooks), next.events());
        for (Revision attempt : next.attempts()) {
            if (stored(attempt.row().id().value()) == null) {
                var left = new Stored(attempt.row().numbered(++lastSeq), attempt.schedule(), false, List.of());
                rows.add(left);
                observer.written(null, left, List.of());
            }
        }
        if (was.state().terms().isWithdrawnCharge()
                && !was.status().isFinal()
                && row.status().isFinal()) {
            Withdrawal outcome = row.status() == Status.FAILED ? Withdrawal.GRANTED : Withdrawal.TOO_LATE;
            withdrawalsOf(row).forEach(withdrawal -> pass(outcome, withdrawal, row.updatedAt()));
        } else if (!next.isCharge()
                && !was.state().terms().isWithdrawalRequest()
                && (reserves(was) != reserves(row)
                        || was.state().inEffect() != row.state().inEffect())) {
            tally(row);
        }
        return true;
    }

    @Override
    public Optional<Operation> find(OperationId id) {
        return Optional.ofNullable(stored(id.value())).map(Stored::row);
    }

    @Override
    public boolean hasWebhook(Operation row, String webhookId) {
        Stored stored = stored(row.id().value());
        return stored != null && stored.webhooks().contains(webhookId);
    }

    public Stored stored(UUID id) {
        for (Stored stored : rows) {
            if (stored.row().id().value().equals(id)) {
                return stored;
            }
        }
        return null;
    }

    public List<Stored> backUp() {
        return new ArrayList<>(rows);
    }

    /** Does to an open charge what the decline of another one with the same saved method does. */
    public void bar(UUID charge, Instant at) {
        Stored stored = stored(charge);
        if (stored != null
                && !stored.row().status().isFinal()
                && stored.row().state().terms().withdrawal() == Withdrawal.NONE) {
            pass(Withdrawal.METHOD_DISABLED, stored, at);
        }
    }

    /** Goes back to a backup, as a database does that has then noticed the gap. */
    public void restore(List<Stored> backup, long newFloor) {
        rows = new ArrayList<>(backup);
        versionFloor = newFloor;
    }

    private boolean hasRoomFor(Operation followUp) {
        Stored stored = stored(followUp.origin().paymentId().value());
        if (stored == null) {
            throw new DataIntegrityViolationException("no such payment");
        }
        Operation payment = stored.row();
        if (followUp.state().terms().isWithdrawalRequest()) {
            return !payment.status().isFinal() && withdrawalsOf(payment).isEmpty();
        }
        if (followUp.state().terms().madeAtProvider()) {
            return true;
        }
        if (followUp.id().kind() == Kind.REFUND) {
            return amount(followUp) <= payment.refundable();
        }
        return amount(followUp) <= payment.capturable()
                && (closes(followUp)
                        ? !payment.totals().isCapturing()
                        : payment.origin().request().capturesInParts());
    }

    private List<Stored> withdrawalsOf(Operation payment) {
        return rows.stream()
                .filter(stored -> stored.row().state().terms().isWithdrawalRequest()
                        && stored.row().origin().paymentId().equals(payment.id()))
                .toList();
    }

    /** Tells a payment of its withdrawal, or the withdrawal of its payment's end, and wakes it. */
    private void pass(Withdrawal news, Stored to, Instant at) {
        Operation was = to.row();
        Operation told = was.next(
                was.state().under(was.state().terms().with(news)),
                was.version() + 1,
                Collections.max(List.of(was.updatedAt(), at)));
        replace(to, new Stored(told, wokenAt(at, to.schedule()), to.live(), to.webhooks()), List.of());
    }

    private static Schedule wokenAt(Instant at, Schedule due) {
        return due.timerAt() == null || due.timerAt().isAfter(at)
                ? new Schedule(due.lane(), due.sendAt(), due.recoverAt(), at)
                : due;
    }

    private static boolean closes(Operation followUp) {
        return followUp.id().kind() != Kind.REFUND
                && !followUp.origin().followUp().leavesRest();
    }

    private void tally(Operation changed) {
        Stored old = stored(changed.origin().paymentId().value());
        Operation was = old.row();
        boolean inParts = was.origin().request().capturesInParts();
        var totals = new Totals(
                sum(was, MemoryStore::closes, true) > 0,
                sum(was, Kind.CANCELLATION, true) > 0,
                sum(was, Kind.CANCELLATION, false) > 0,
                sum(was, Kind.CAPTURE, false),
                sum(was, Kind.REFUND, true),
                sum(was, Kind.REFUND, false),
                inParts ? sum(was, Kind.CAPTURE, true) : 0,
                inParts && sum(was, row -> row.id().kind() == Kind.CAPTURE && closes(row), false) > 0,
                0);
        OperationState state = was.state()
                .under(was.state().terms().with(totals.undoing(was.origin().request())));
        Instant at = Collections.max(List.of(was.updatedAt(), changed.updatedAt()));
        long version = Math.max(was.version() + 1, was.status().isFinal() ? versionFloor : 0);
        var payment = new Operation(was.origin(), was.seq(), version, state, totals, at, null);
        Schedule due =
                state.watch().excusedAt() == null ? old.schedule() : wokenAt(changed.updatedAt(), old.schedule());
        replace(old, new Stored(payment, due, holdsOrder(old, payment), old.webhooks()), List.of());
    }

    private long sum(Operation payment, Kind kind, boolean withReserved) {
        return sum(payment, row -> row.id().kind() == kind, withReserved);
    }

    private long sum(Operation payment, Predicate<Operation> wanted, boolean withReserved) {
        long sum = 0;
        for (Stored stored : rows) {
            Operation row = stored.row();
            if (row.id().kind() != Kind.CHARGE
                    && !row.state().terms().isWithdrawalRequest()
                    && wanted.test(row)
                    && row.origin().paymentId().equals(payment.id())
                    && (withReserved ? reserves(row) : row.state().inEffect())) {
                sum += amount(row);
            }
        }
        return sum;
    }

    private boolean holdsOrder(Stored old, Operation row) {
        if (old.row().status() != Status.SUCCEEDED || row.id().kind() != Kind.CHARGE || orderOf(row) == null) {
            return old.live() && row.status() != Status.FAILED && (amount(row) > 0 || row.status() != Status.SUCCEEDED);
        }
        Totals totals = row.totals();
        long taken = row.origin().request().capturesManually() ? totals.captured() : amount(row);
        boolean holdsMoney = row.origin().request().capturesInParts()
                ? (!totals.cancelled() && !totals.lastCaptured() && taken < amount(row))
                        || totals.refunded() < totals.captureReserved()
                : taken == 0
                        ? !totals.cancelled() || sum(row, Kind.CAPTURE, true) > 0
                        : totals.refunded() < taken
                                && (row.origin().request().capturesManually() || !totals.cancelled());
        return reserves(row) && amount(row) > 0 && holdsMoney && (old.live() || !isOrderTaken(row, true));
    }

    private boolean isOrderTaken(Operation payment, boolean onlyExclusively) {
        return orderOf(payment) != null
                && !payment.origin().request().sharesOrder()
                && rows.stream()
                        .anyMatch(other -> other.live()
                                && other.row().id().kind() == Kind.CHARGE
                                && orderOf(payment).equals(orderOf(other.row()))
                                && other.row()
                                        .origin()
                                        .client()
                                        .equals(payment.origin().client())
                                && !(onlyExclusively
                                        && other.row().origin().request().sharesOrder()));
    }

    private void replace(Stored old, Stored next, List<NewEvent> events) {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).row().seq() == old.row().seq()) {
                rows.set(i, next);
            }
        }
        observer.written(old.row(), next, events);
    }

    private static boolean reserves(Operation row) {
        return row.state().reservesItsAmount();
    }

    private static long amount(Operation row) {
        return row.state().terms().amount().minor();
    }

    private static String orderOf(Operation row) {
        return row.origin().request().orderId();
    }
}
