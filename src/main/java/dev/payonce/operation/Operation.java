package dev.payonce.operation;

import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import java.time.Instant;

/** An operation's row, at one version. {@code seq} orders rows by their creation. */
public record Operation(Origin origin, long seq, long version, OperationState state, Totals totals, Instant updatedAt) {

    public OperationId id() {
        return origin.id();
    }

    public Status status() {
        return state.status();
    }

    /** Our reference at the provider that holds it now. */
    public String reference() {
        return id().referenceAt(state.provider());
    }

    /** Of a payment: what a capture could take now. */
    public long capturable() {
        PaymentRequest request = origin.request();
        return isPaid() && request.capturesManually() && !totals.closed() ? request.amount() : 0;
    }

    /** Of a payment: what the provider has taken, before refunds. */
    public long captured() {
        if (!state.inEffect()) {
            return 0;
        }
        return origin.request().capturesManually()
                ? totals.captured()
                : origin.request().amount();
    }

    /** Of a payment: what a refund could take now. */
    public long refundable() {
        return isPaid() ? Math.max(0, captured() - totals.refundReserved()) : 0;
    }

    /** It succeeded, and the provider has not contradicted that. */
    public boolean isPaid() {
        return status() == Status.SUCCEEDED && state.inEffect();
    }

    public Operation next(OperationState changed, Instant now) {
        return new Operation(origin, seq, version + 1, changed, totals, now);
    }
}
