package dev.payonce.simulation;

import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Terms;
import dev.payonce.money.Money;
import java.time.Instant;
import java.util.Currency;
import java.util.List;

/** A shop that charges, then captures, cancels and refunds as much as the payment's totals let it. */
final class Client {

    private static final Currency EUR = Currency.getInstance("EUR");
    private static final long PRICE = 1000;

    private final History history;
    private final World world;
    private final boolean followsUp;

    Client(History history) {
        this.history = history;
        this.world = history.world;
        this.followsUp = world.chance(50);
    }

    void charge() {
        open(Kind.CHARGE, PRICE, history.route);
    }

    void committed(Row row, OperationState before) {
        if (followsUp && (row.op.inEffect() != before.inEffect() || row.op.status() != before.status())) {
            world.within(World.HOUR, this::followUp);
        }
    }

    /** The payment is cancelled or refunded in full, or is about to be. */
    boolean hasReleased() {
        long refunds = reserved(Kind.REFUND);
        return reserved(Kind.CANCELLATION) > 0 || (refunds > 0 && refunds >= captured());
    }

    private void followUp() {
        OperationState charge = history.rows.get(0).op;
        if (charge.failure() != null || !charge.inEffect() || history.rows.size() == History.MAX_OPERATIONS) {
            return;
        }
        List<String> route = List.of(charge.provider());
        long refundable = captured() - reserved(Kind.REFUND);
        if (history.manualCapture && reserved(Kind.CAPTURE) + reserved(Kind.CANCELLATION) == 0) {
            if (world.chance(65)) {
                open(Kind.CAPTURE, someOf(PRICE), route);
            } else {
                open(Kind.CANCELLATION, PRICE, route);
            }
        } else if (refundable > 0) {
            open(Kind.REFUND, someOf(refundable), route);
        }
    }

    private long someOf(long amount) {
        return world.chance(60) ? amount : world.between(1, amount);
    }

    private long captured() {
        long sum = 0;
        for (Row row : history.rows) {
            if (row.kind == (history.manualCapture ? Kind.CAPTURE : Kind.CHARGE) && row.op.inEffect()) {
                sum += row.amount.minor();
            }
        }
        return sum;
    }

    private long reserved(Kind kind) {
        long sum = 0;
        for (Row row : history.rows) {
            if (row.kind == kind && row.reserves()) {
                sum += row.amount.minor();
            }
        }
        return sum;
    }

    private void open(Kind kind, long amount, List<String> route) {
        Instant now = world.instant();
        Instant expiry = now.plusSeconds(world.chance(25) ? world.between(1, 15) : world.chance(70) ? 60 : 3600);
        history.engine.open(new Terms(kind, new Money(amount, EUR), route, history.manualCapture, now, expiry, false));
    }
}
