package dev.payonce.machine;

import java.time.Duration;
import java.time.Instant;

/**
 * The committed intent to send one request.
 *
 * @param number counts the operation's calls, so that a result from a worker that lost its lease is told apart
 * @param startBy the request must not start later
 * @param deadline the request must be over by then
 */
public record Call(int number, CallType type, Instant startedAt, Instant startBy, Instant deadline) {

    /** Time for the worker to store the result before another takes over. */
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(3);

    public Instant leaseEnd() {
        return deadline.plus(LEASE_MARGIN);
    }
}
