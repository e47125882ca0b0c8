package dev.payonce.operation;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.provider.spi.Instruction;
import org.jspecify.annotations.Nullable;

/**
 * Who asked for an operation, and for what. It never changes.
 *
 * @param paymentId the operation's own id, if it is the charge
 * @param request the payment's request, also for a refund, capture or cancellation
 * @param takesRest the client named no amount, and so asked for all that was left
 * @param chargeProviderId for a refund, capture or cancellation: the provider's id for the charge
 * @param trace the W3C traceparent of the request, if that was traced
 */
public record Origin(
        OperationId id,
        String client,
        String idempotencyKey,
        OperationId paymentId,
        PaymentRequest request,
        boolean takesRest,
        @Nullable String chargeProviderId,
        @Nullable String trace) {

    /** The operation as the adapter of this provider needs it. */
    public Instruction instruction(OperationState state, String provider) {
        PaymentRequest.Fallback tokens = request.tokensAt(provider);
        String reference = id.referenceAt(provider);
        boolean isCharge = id.kind() == Kind.CHARGE;
        var charge = new Instruction.Charge(
                isCharge ? reference : paymentId.referenceAt(provider),
                isCharge ? state.providerId() : chargeProviderId,
                request.money(),
                tokens.paymentMethod(),
                tokens.customer(),
                request.description(),
                request.returnUrl(),
                request.capturesManually(),
                requireNonNullElse(request.customerPresent(), true),
                request.browser());
        return new Instruction(
                id.kind(),
                reference,
                state.terms().amount(),
                state.providerId(),
                charge,
                state.revert(),
                state.returnQuery(),
                state.isUnwanted());
    }
}
