package dev.payonce.operation;

import dev.payonce.machine.Card;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Failure;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.SavedToken;
import dev.payonce.machine.Status;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A charge, refund, capture or cancellation: its row, at one version. A charge is a payment, or an attempt that one has left.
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
        return origin.referenceAt(state.provider());
    }

    /** One for each provider that it has been tried at, oldest first. */
    public List<ProviderAttempt> attempts() {
        return Stream.concat(
                        state.earlierAttempts().stream()
                                .map(left -> ProviderAttempt.of(this, left, Status.FAILED, left.failure())),
                        Stream.of(ProviderAttempt.of(this, state.attempt(), status(), state.failure())))
                .toList();
    }

    /** The token that is charged at its provider; null for payment details. */
    public @Nullable String paymentMethod() {
        ProviderToken token = origin.tokenAt(state.provider());
        return token == null ? null : token.paymentMethod();
    }

    public @Nullable String customer() {
        return origin.customerAt(state.provider(), state.method());
    }

    /** As its provider has described it, or else as the saved method has it. */
    public @Nullable Card card() {
        PaymentSource.SavedMethod saved = origin.source().savedMethod();
        return state.method().card() == null && saved != null && origin.savedTokenAt(state.provider()) != null
                ? saved.card()
                : state.method().card();
    }

    /** Of a payment that has succeeded: the token that its provider saved. A failed one saves nothing. */
    public @Nullable ProviderToken savedToken() {
        SavedToken saved = state.method().saved();
        if (saved == null || status() != Status.SUCCEEDED) {
            return null;
        }
        return new ProviderToken(
                state.provider(),
                saved.paymentMethod(),
                saved.customer() == null ? customer() : saved.customer(),
                saved.type(),
                saved.networkTransactionId());
    }

    /** The saved method that this payment charges, or has made. */
    public @Nullable String savedPaymentMethod() {
        return savedToken() == null
                ? origin.request().checkoutOrNone().savedPaymentMethod()
                : new PaymentMethodId(id().value()).toString();
    }

    /** The token that the provider declined in a way that forbids another try: the one that it named, or else ours. */
    public @Nullable String barredToken() {
        Failure failure = state.failure();
        Decline decline = failure == null ? null : failure.decline();
        if (decline == null || decline.retry() != Decline.Retry.NEVER) {
            return null;
        }
        String named = state.method().declinedToken();
        return named == null ? paymentMethod() : named;
    }

    /** Of a payment: what a capture could take now. */
    public long capturable() {
        PaymentRequest request = origin.request();
        return isPaid() && request.capturesManually() && !totals.holdUsed()
                ? Math.max(0, request.amount() - totals.captureReserved())
                : 0;
    }

    /** Of a payment: whether it asked for several captures, and its provider has not said that this card cannot. */
    public boolean mayCaptureInParts() {
        return origin.request().capturesInParts()
                && !Boolean.FALSE.equals(state.method().multipleCaptures());
    }

    /** Of a payment: what the provider has taken, before refunds. */
    public long captured() {
        if (!state.inEffect()) {
            return 0;
        }
        if (origin.request().capturesManually()) {
            return totals.captured();
        }
        return totals.cancelled() ? 0 : origin.request().amount(); // cancelled there before the provider captured it
    }

    /** Of a payment: what a refund could take now. */
    public long refundable() {
        return isPaid() ? Math.max(0, captured() - totals.refundReserved() - totals.disputed()) : 0;
    }

    /** It succeeded, and the provider has not contradicted that. */
    public boolean isPaid() {
        return status() == Status.SUCCEEDED && state.inEffect();
    }

    /** An erased operation forgets whatever the change has learned of its payer. */
    public Operation next(OperationState changed, long nextVersion, Instant now) {
        OperationState kept = origin.isErased() ? PersonalData.removeFrom(changed) : changed;
        return new Operation(origin, seq, nextVersion, kept, totals, now, newerProgress);
    }

    /** With its request erased. Its state follows with {@link #next}. */
    public Operation erased(Erased mark) {
        return new Operation(
                PersonalData.removeFrom(origin, mark), seq, version, state, totals, updatedAt, newerProgress);
    }

    public Operation numbered(long given) {
        return new Operation(origin, given, version, state, totals, updatedAt, newerProgress);
    }

    public Operation with(Totals other) {
        return new Operation(origin, seq, version, state, other, updatedAt, newerProgress);
    }
}
