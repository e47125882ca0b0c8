package dev.payonce.provider.stripe;

import static java.util.Objects.requireNonNullElse;

import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.SetupIntent;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.RevertName;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Instruction;
import org.jspecify.annotations.Nullable;

/** What Stripe's objects say of our operations. A status or amount that cannot be read throws {@link UnreadableObjectException}. */
final class StripeStatuses {

    private StripeStatuses() {}

    /** One intent holds a charge, its capture and its cancellation. With {@code executed}, it is the answer to that request. */
    static ProviderStatus of(Instruction instruction, PaymentIntent intent, boolean executed) {
        UnreadableObjectException.throwUnless(intent.getId() != null
                && intent.getId().equals(instruction.charge().providerId()));
        if (instruction.kind() == Kind.CHARGE) {
            return charge(intent);
        }
        long amount = StripeAmounts.toStripe(instruction.amount());
        if (PartCaptures.isPart(instruction)) {
            return PartCaptures.capture(intent, instruction.reference(), amount);
        }
        if (PartCaptures.isRelease(instruction)) {
            return PartCaptures.release(intent, instruction.reference(), amount);
        }
        return instruction.kind() == Kind.CAPTURE
                ? capture(intent, instruction.reference(), executed || instruction.providerId() != null)
                : cancellation(intent);
    }

    static ProviderStatus of(Instruction instruction, SetupIntent intent) {
        UnreadableObjectException.throwUnless(
                intent.getId() != null && intent.getId().equals(instruction.providerId()));
        return setup(intent);
    }

    /** A setup that has succeeded cannot be cancelled, so it counts as captured. */
    static ProviderStatus setup(SetupIntent intent) {
        ProviderStatus status = switch (requireNonNullElse(intent.getStatus(), "")) {
            case "succeeded" ->
                ProviderStatus.of(State.SUCCEEDED, null, intent.getId()).asCaptured();
            case "canceled" -> ProviderStatus.of(State.REVERTED, null, intent.getId());
            default -> Confirmation.of(intent).reported(null);
        };
        return StripeMethods.withMethodOf(status, intent);
    }

    /** {@code amount} stays what was authorized, however little of it is captured or kept. */
    static ProviderStatus charge(PaymentIntent intent) {
        Money amount = money(intent.getAmount(), intent.getCurrency());
        String id = intent.getId();
        boolean partlyCaptured = "manual".equals(intent.getCaptureMethod()) && received(intent) > 0;
        ProviderStatus status = switch (status(intent)) {
            case "requires_capture" -> ProviderStatus.of(State.SUCCEEDED, amount, id);
            case "succeeded" -> ProviderStatus.of(State.SUCCEEDED, amount, id).asCaptured();
            case "canceled" ->
                partlyCaptured
                        ? ProviderStatus.of(State.SUCCEEDED, amount, id).asCaptured()
                        : ProviderStatus.of(State.REVERTED, amount, id);
            default -> Confirmation.of(intent).reported(amount);
        };
        return StripeMethods.withMethodOf(status, intent);
    }

    /**
     * Of a hold that is captured once. The money taken is this capture's if the intent's tag says so. With no tag it is
     * someone else's, unless Stripe has said that this one was {@code executed}.
     */
    static ProviderStatus capture(PaymentIntent intent, String reference, boolean executed) {
        String tag = MetadataKey.CAPTURE.in(intent.getMetadata());
        boolean anothers = tag == null ? !executed : !tag.equals(reference);
        return switch (status(intent)) {
            case "requires_capture" -> ProviderStatus.of(State.NOT_FOUND);
            case "processing" ->
                anothers ? ProviderStatus.of(State.NOT_FOUND) : ProviderStatus.of(State.PENDING, null, intent.getId());
            case "succeeded" ->
                anothers
                        ? declined("already_captured")
                        : ProviderStatus.of(
                                State.SUCCEEDED,
                                money(intent.getAmountReceived(), intent.getCurrency()),
                                intent.getId());
            case "canceled" -> declined(requireNonNullElse(intent.getCancellationReason(), "canceled"));
            case "requires_payment_method" -> declined(StripeDeclines.reason(intent.getLastPaymentError()));
            default -> throw new UnreadableObjectException();
        };
    }

    /** A hold that lapsed, or that someone else released, is as good as cancelled. */
    static ProviderStatus cancellation(PaymentIntent intent) {
        return switch (status(intent)) {
            case "canceled" -> ProviderStatus.of(State.SUCCEEDED, null, intent.getId());
            case "succeeded" -> declined("already_captured");
            case "requires_capture", "processing", "requires_payment_method" -> ProviderStatus.of(State.NOT_FOUND);
            default -> throw new UnreadableObjectException();
        };
    }

    static ProviderStatus refund(Refund refund) {
        State state = refundState(refund.getStatus());
        if (state == null || refund.getId() == null) {
            throw new UnreadableObjectException();
        }
        ProviderStatus reported =
                ProviderStatus.of(state, money(refund.getAmount(), refund.getCurrency()), refund.getId());
        return state == State.DECLINED
                ? reported.withCode(requireNonNullElse(refund.getFailureReason(), refund.getStatus()))
                : reported;
    }

    static @Nullable State refundState(@Nullable String status) {
        return switch (requireNonNullElse(status, "")) {
            case "pending", "requires_action" -> State.PENDING;
            case "succeeded" -> State.SUCCEEDED;
            case "failed", "canceled" -> State.DECLINED;
            default -> null;
        };
    }

    /** The charge, as the refund that reverses it leaves it; null if that failed. Its amount is whatever was left. */
    static @Nullable ProviderStatus reversal(Refund refund) {
        var name = new RevertName(null, refund.getId());
        return switch (refund(refund).state()) {
            case PENDING ->
                ProviderStatus.of(State.REVERTING, null, refund.getPaymentIntent())
                        .by(name);
            case SUCCEEDED ->
                ProviderStatus.of(State.REVERTED, null, refund.getPaymentIntent())
                        .by(name);
            default -> null;
        };
    }

    static ProviderStatus declined(@Nullable String reason) {
        return ProviderStatus.of(State.DECLINED).withCode(reason);
    }

    static long received(PaymentIntent intent) {
        return requireNonNullElse(intent.getAmountReceived(), 0L);
    }

    static String status(PaymentIntent intent) {
        return requireNonNullElse(intent.getStatus(), "");
    }

    static Money money(@Nullable Long amount, @Nullable String currency) {
        return StripeAmounts.fromStripe(amount, currency).orElseThrow(UnreadableObjectException::new);
    }
}
