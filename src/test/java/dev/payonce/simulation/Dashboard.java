package dev.payonce.simulation;

import static dev.payonce.simulation.Checks.require;

import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Contradiction;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Initiator;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import java.util.UUID;

/** Rule 17: someone who refunds, captures and cancels at the provider, whatever the client is doing. */
final class Dashboard {

    final boolean isUsed;

    private final History history;
    private final World world;

    Dashboard(History history) {
        this.history = history;
        this.world = history.world;
        this.isUsed = world.chance(history.manualCapture ? 40 : 10);
    }

    void committed(Row row, OperationState before) {
        if (row.isMadeAtProvider()) {
            require(row.op.calls().count() == 0, "Outside", row, "was made at the provider, but is sent or looked up");
        }
        if (before.contradiction() != row.op.contradiction()
                && row.op.contradiction() == Contradiction.CORRECTED
                && row.number == 0
                && hasCancelled()) {
            world.saw(Sight.REVERT_EXPLAINED_LATE);
        }
        if (isUsed && row.op.status() == Status.SUCCEEDED && before.status() != Status.SUCCEEDED && world.chance(70)) {
            world.within(World.HOUR, this::act);
        }
    }

    /** A hold that was released there may show as reverted before Payonce knows why. */
    boolean hasCancelled() {
        return history.rows.stream().anyMatch(row -> row.isMadeAtProvider() && row.kind == Kind.CANCELLATION);
    }

    void ended() {
        Row payment = history.rows.get(0);
        if (payment.op == null || payment.op.status() != Status.SUCCEEDED) {
            return;
        }
        for (Row row : history.rows) {
            if (!row.isMadeAtProvider() || !row.madeAt.equals(payment.op.provider())) {
                continue;
            }
            boolean stands = history.provider(row.madeAt).entry(row).stands();
            require(row.stored != null || !stands, "Outside", row, "was made at the provider, and is not counted");
            if (stands) {
                world.saw(Sight.MADE_AT_PROVIDER);
            }
            // A hold that is released while its capture seems to stand has truly contradicted what the client was told.
            boolean captureTakenBack = history.rows.stream().anyMatch(any -> any.kind == Kind.CAPTURE && any.excused);
            if (stands && row.kind == Kind.CANCELLATION && !payment.excused && !captureTakenBack) {
                require(
                        payment.op.inEffect() && payment.op.attention() != AttentionReason.CONTRADICTION,
                        "Outside",
                        payment,
                        "is contradicted by a cancellation that it knows of");
            }
        }
    }

    private void act() {
        Row payment = history.rows.get(0);
        if (payment.op == null
                || payment.op.status() != Status.SUCCEEDED
                || history.rows.size() == History.MAX_OPERATIONS) {
            return;
        }
        Provider provider = history.provider(payment.op.provider());
        long held = history.manualCapture ? payment.amount.minor() - provider.total(Kind.CAPTURE) : 0;
        long paid = provider.captured() - provider.total(Kind.REFUND);
        Kind kind = paid > 0 && (held == 0 || world.chance(60))
                ? Kind.REFUND
                : world.chance(35) ? Kind.CAPTURE : Kind.CANCELLATION;
        long most = kind == Kind.REFUND ? paid : held;
        if (most <= 0) {
            return;
        }
        long amount = kind == Kind.CANCELLATION || world.chance(50) ? most : world.between(1, most);
        Row row = row(payment, kind, amount);
        row.madeAt = provider.name;
        history.rows.add(row);
        if (provider.doUnasked(row)) {
            // A restore may set the payment back to before its success, and it then shows as reverted.
            payment.excused |= history.hasGap && kind == Kind.CANCELLATION;
        } else {
            history.rows.remove(row);
        }
    }

    private Row row(Row payment, Kind kind, long amount) {
        int number = history.rows.size();
        boolean leavesRest = kind == Kind.CAPTURE && history.multipleCaptures && world.chance(60);
        var origin = new Origin(
                new OperationId(kind, new UUID(1, number)),
                payment.origin.client(),
                "",
                payment.origin.id(),
                payment.origin.request(),
                payment.origin.source(),
                new FollowUpRequest(false, leavesRest, null, null, Initiator.PROVIDER),
                null,
                null);
        return new Row(number, origin, new Money(amount, payment.amount.currency()));
    }
}
