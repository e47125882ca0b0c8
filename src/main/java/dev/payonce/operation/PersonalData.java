package dev.payonce.operation;

import dev.payonce.machine.Attempt;
import dev.payonce.machine.Challenge;
import dev.payonce.machine.Failure;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Recheck;
import dev.payonce.machine.Result;
import dev.payonce.provider.spi.OutsideOperation;
import org.jspecify.annotations.Nullable;

/**
 * An operation without what could tell who paid. What stays is all that a refund, capture, cancellation, lookup or revert
 * needs, but not enough to send the charge again.
 */
public final class PersonalData {

    private PersonalData() {}

    public static Origin removeFrom(Origin origin, Erased mark) {
        return new Origin(
                origin.id(),
                origin.client(),
                origin.idempotencyKey(),
                origin.paymentId(),
                removeFrom(origin.request()),
                new PaymentSource(origin.source().format(), null, null),
                removeFrom(origin.followUp()),
                origin.chargeProviderId(),
                origin.trace(),
                mark,
                origin.apiKey());
    }

    public static FollowUpRequest removeFrom(FollowUpRequest asked) {
        String reason = OutsideOperation.EXPIRED.equals(asked.reason()) ? asked.reason() : null;
        return new FollowUpRequest(asked.takesRest(), asked.leavesRest(), reason, null, asked.initiator());
    }

    public static OperationState removeFrom(OperationState state) {
        Result result = state.result();
        return new OperationState(
                state.terms(),
                new Result(
                        result.status(),
                        removeFrom(result.failure()),
                        result.finalizedAt(),
                        result.inEffect(),
                        result.contradiction(),
                        result.providerRetry()),
                state.attention(),
                removeFrom(state.attempt()),
                state.earlierAttempts().stream().map(PersonalData::removeFrom).toList(),
                state.sends(),
                state.calls(),
                new Challenge(null, state.challenge().startedAt(), null),
                state.reverts(),
                state.polls(),
                state.watch(),
                removeFrom(state.recheck()));
    }

    private static PaymentRequest removeFrom(PaymentRequest request) {
        CheckoutRequest checkout = request.checkout();
        return new PaymentRequest(
                request.amount(),
                request.currency(),
                null,
                null,
                request.orderId(),
                null,
                null,
                request.provider(),
                request.expiresIn(),
                null,
                request.capture(),
                request.customerPresent(),
                null,
                null,
                request.allowDuplicateOrder(),
                checkout == null
                        ? null
                        : new CheckoutRequest(
                                null,
                                null,
                                checkout.savePaymentMethod(),
                                null,
                                checkout.recurring(),
                                null,
                                null,
                                null));
    }

    private static Attempt removeFrom(Attempt attempt) {
        return attempt.with(
                new MethodDetails(null, null, null, attempt.method().multipleCaptures()),
                removeFrom(attempt.failure()));
    }

    private static @Nullable Recheck removeFrom(@Nullable Recheck recheck) {
        return recheck == null
                ? null
                : new Recheck(
                        recheck.restored(),
                        recheck.phase(),
                        recheck.firstHop(),
                        recheck.lastHop(),
                        recheck.unanswered(),
                        removeFrom(recheck.failure()),
                        recheck.rescuedFromHop());
    }

    /** Some providers put a sentence where the code belongs. */
    private static @Nullable Failure removeFrom(@Nullable Failure failure) {
        return failure == null ? null : new Failure(failure.code(), null, failure.decline());
    }
}
