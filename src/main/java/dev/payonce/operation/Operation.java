package dev.payonce.operation;

import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A charge, refund, capture or cancellation: its row, at one version.
 *
 * @param seq orders rows by their creation
 * @param newerProgress the stored state, if a newer release has given it members that must be kept
 */
public record Operation(
        Origin origin,
        long seq,
        long version,
        OperationState state,
        Totals totals,
        Instant updatedAt,
        @Nullable String newerProgress) {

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

    /** One for each provider that it has been tried at, oldest first. */
    public List<ProviderAttempt> attempts() {
        return Stream.concat(
                        state.earlierAttempts().stream()
                                .map(left -> ProviderAttempt.of(this, left, Status.FAILED, left.failure())),
                        Stream.of(ProviderAttempt.of(this, state.attempt(), status(), state.failure())))
                .toList();
    }

    /** Of a payment: what a capture could take now. */
    public long capturable() {
        PaymentRequest request = origin.request();
        return isPaid() && request.capturesManually() && !totals.holdUsed() ? request.amount() : 0;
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

    public Operation next(OperationState changed, long nextVersion, Instant now) {
        return new Operation(origin, seq, nextVersion, changed, totals, now, newerProgress);
    }

    public Operation numbered(long given) {
        return new Operation(origin, given, version, state, totals, updatedAt, newerProgress);
    }
}
