package dev.payonce.ops;

import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import java.time.Instant;

/** An UNKNOWN operation of any kind. */
record InDoubt(String id, String paymentId, long amount, String currency, Instant createdAt) {

    static InDoubt of(Operation row) {
        Terms terms = row.state().terms();
        return new InDoubt(
                row.id().toString(),
                row.origin().paymentId().toString(),
                terms.amount().minor(),
                terms.amount().code(),
                terms.createdAt());
    }
}
