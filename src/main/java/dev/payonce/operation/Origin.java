package dev.payonce.operation;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.ApiKeyLabel;
import dev.payonce.machine.Challenge;
import dev.payonce.machine.Kind;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.OperationState;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who asked for an operation, and for what. It never changes, but that its payment details and its personal data are erased.
 *
 * @param paymentId the operation's own id, if it is the payment
 * @param request the payment's request, also for a refund, capture or cancellation
 * @param chargeProviderId for a refund, capture or cancellation: the provider's id for the charge
 * @param trace the W3C traceparent of the request, if that was traced
 * @param erased null unless its personal data has been erased
 * @param apiKey null if no client asked for it, or if release 0.1.0 stored it
 */
public record Origin(
        OperationId id,
        String client,
        String idempotencyKey,
        OperationId paymentId,
        PaymentRequest request,
        PaymentSource source,
        FollowUpRequest followUp,
        @Nullable String chargeProviderId,
        @Nullable String trace,
        @Nullable Erased erased,
        @Nullable ApiKeyLabel apiKey) {

    public Origin(
            OperationId id,
            String client,
            String idempotencyKey,
            OperationId paymentId,
            PaymentRequest request,
            PaymentSource source,
            FollowUpRequest followUp,
            @Nullable String chargeProviderId,
            @Nullable String trace) {
        this(id, client, idempotencyKey, paymentId, request, source, followUp, chargeProviderId, trace, null, null);
    }

    public Origin askedWith(@Nullable ApiKeyLabel key) {
        return new Origin(
                id, client, idempotencyKey, paymentId, request, source, followUp, chargeProviderId, trace, erased, key);
    }

    public boolean isErased() {
        return erased != null;
    }

    /** Of something new on this payment: as it is, or erased if the payment is. Only then is the fingerprint needed. */
    public Origin erasedLike(Origin payment, Supplier<@Nullable String> fingerprint) {
        return payment.erased == null
                ? this
                : PersonalData.removeFrom(this, new Erased(payment.erased.at(), fingerprint.get()));
    }

    /** Of a payment: the origin of its attempt at a provider that it has moved on from. */
    public Origin ofAttemptAt(String provider) {
        return new Origin(
                        id.attemptAt(provider),
                        client,
                        idempotencyKey,
                        id,
                        request,
                        source.withoutDetails(),
                        followUp,
                        null,
                        null)
                .erasedLike(this, () -> null);
    }

    /** What this provider knows it by. An earlier attempt was sent as its payment. */
    public String referenceAt(String provider) {
        return (id.isAttempt() ? paymentId : id).referenceAt(provider);
    }

    /** The operation as the adapter of this provider needs it. */
    public Instruction instruction(OperationState state, String provider) {
        String reference = referenceAt(provider);
        boolean isCharge = id.kind() == Kind.CHARGE;
        ProviderToken token = tokenAt(provider);
        var charge = new Instruction.Charge(
                isCharge ? reference : paymentId.referenceAt(provider),
                isCharge ? state.providerId() : chargeProviderId,
                request.money(),
                token == null ? null : token.paymentMethod(),
                customerAt(provider, state.method()),
                request.description(),
                request.returnUrl(),
                request.capturesManually(),
                requireNonNullElse(request.customerPresent(), true),
                request.browser(),
                checkoutAt(provider, token == null));
        Challenge.Reply reply = state.reply();
        return new Instruction(
                id.kind(),
                reference,
                state.terms().amount(),
                state.providerId(),
                charge,
                state.revert(),
                reply == null ? null : reply.query(),
                reply == null ? null : reply.details(),
                followUp.leavesRest(),
                state.isUnwanted());
    }

    /** What is charged at one provider of the route; null where that is the payment's details. */
    public @Nullable ProviderToken tokenAt(String provider) {
        PaymentRequest.Fallback fallback = request.listedAt(provider);
        if (fallback != null) {
            return new ProviderToken(provider, fallback.paymentMethod(), fallback.customer(), null, null);
        }
        return request.paymentMethod() == null
                ? source.savedTokenAt(provider)
                : new ProviderToken(provider, request.paymentMethod(), request.customer(), null, null);
    }

    /** Null unless what is charged there is the saved method. A fallback that the client listed may be another card. */
    @Nullable
    ProviderToken savedTokenAt(String provider) {
        return request.listedAt(provider) == null ? source.savedTokenAt(provider) : null;
    }

    @Nullable
    String customerAt(String provider, MethodDetails told) {
        ProviderToken token = tokenAt(provider);
        String named = token == null ? request.customer() : token.customer();
        return named == null ? told.customer() : named;
    }

    private Checkout checkoutAt(String provider, boolean byDetails) {
        CheckoutRequest asked = request.checkoutOrNone();
        ProviderToken saved = savedTokenAt(provider);
        return new Checkout(
                source.format(),
                request.orderId(),
                asked.shopper(),
                byDetails ? source.details() : null,
                asked.savePaymentMethod(),
                saved == null ? null : saved.saved(),
                asked.recurring(),
                asked.statementDescriptor(),
                asked.optionsAt(provider),
                request.capturesInParts());
    }
}
