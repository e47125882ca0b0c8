package dev.payonce.provider.stripe;

import com.stripe.model.Charge;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.RefundCollection;
import com.stripe.net.ApiResource;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.provider.spi.Instruction;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads Stripe's 200 answers. */
final class Answers {

    private static final Outcome CUT_OFF = new Outcome.Ambiguous(
            "the list of refunds is incomplete, so it cannot show that ours is absent", null, false);

    private Answers() {}

    static Outcome read(CallType type, Instruction order, String body) {
        if (type == CallType.REVERSE) {
            return reversal(order, ApiResource.GSON.fromJson(body, Refund.class));
        }
        if (order.kind() == Kind.REFUND) {
            return type == CallType.LOOKUP && order.providerId() == null
                    ? amongRefunds(order, ApiResource.GSON.fromJson(body, RefundCollection.class))
                    : refund(order, ApiResource.GSON.fromJson(body, Refund.class));
        }
        PaymentIntent intent = ApiResource.GSON.fromJson(body, PaymentIntent.class);
        if (type == CallType.PREPARE) {
            Unreadable.unless(
                    intent.getId() != null && order.reference().equals(Tag.OPERATION.in(intent.getMetadata())));
            return new Outcome.Answered(ProviderStatus.of(ProviderStatus.State.NOT_STARTED, null, intent.getId()));
        }
        ProviderStatus view = Views.of(order, intent);
        return type == CallType.LOOKUP && view.captured()
                ? unlessReversed(order, intent, view)
                : new Outcome.Answered(view);
    }

    private static Outcome refund(Instruction order, Refund refund) {
        Unreadable.unless(isThe(order, refund) || Objects.equals(refund.getId(), order.providerId()));
        return new Outcome.Answered(Views.refund(refund));
    }

    /** For a refund whose id never reached us. */
    private static Outcome amongRefunds(Instruction order, RefundCollection refunds) {
        for (Refund refund : refunds.getData()) {
            if (isThe(order, refund)) {
                return new Outcome.Answered(Views.refund(refund));
            }
        }
        return isWhole(refunds) ? new Outcome.Answered(ProviderStatus.of(ProviderStatus.State.NOT_FOUND)) : CUT_OFF;
    }

    private static Outcome reversal(Instruction order, Refund refund) {
        Unreadable.unless(reverses(order, refund));
        ProviderStatus view = Views.reversal(refund);
        return view == null ? new Outcome.Irreversible(Views.refund(refund).code()) : new Outcome.Answered(view);
    }

    /** A refunded intent stays {@code succeeded}. A wanted charge is undone only by our own reversal; other refunds follow it. */
    private static Outcome unlessReversed(Instruction order, PaymentIntent intent, ProviderStatus standing) {
        Charge charge = intent.getLatestChargeObject();
        RefundCollection refunds = charge == null ? null : charge.getRefunds();
        List<Refund> shown = refunds == null ? List.of() : refunds.getData();
        Optional<ProviderStatus> reversed = shown.stream()
                .filter(refund -> reverses(order, refund))
                .map(Views::reversal)
                .filter(Objects::nonNull)
                .findFirst()
                .or(() -> order.unwanted() ? givenBack(intent, shown) : Optional.empty());
        boolean sentOne = order.revert() != null && order.revert().type() == CallType.REVERSE;
        return reversed.isEmpty() && sentOne && !isWhole(refunds)
                ? CUT_OFF
                : new Outcome.Answered(reversed.orElse(standing));
    }

    /** The charge as refunds by anyone leave it, if they add up to all that was taken. */
    private static Optional<ProviderStatus> givenBack(PaymentIntent intent, List<Refund> refunds) {
        long taken = Objects.requireNonNullElse(intent.getAmountReceived(), intent.getAmount());
        long done = sum(refunds, ProviderStatus.State.SUCCEEDED);
        return done + sum(refunds, ProviderStatus.State.PENDING) < taken
                ? Optional.empty()
                : Optional.of(ProviderStatus.of(
                        done < taken ? ProviderStatus.State.REVERTING : ProviderStatus.State.REVERTED,
                        null,
                        intent.getId()));
    }

    private static long sum(List<Refund> refunds, ProviderStatus.State state) {
        return refunds.stream()
                .filter(refund -> Views.refund(refund).state() == state)
                .mapToLong(Refund::getAmount)
                .sum();
    }

    private static boolean isThe(Instruction order, Refund refund) {
        return order.reference().equals(Tag.OPERATION.in(refund.getMetadata()));
    }

    private static boolean reverses(Instruction order, Refund refund) {
        return order.reference().equals(Tag.REVERSAL.in(refund.getMetadata()));
    }

    private static boolean isWhole(@Nullable RefundCollection refunds) {
        return refunds != null && Boolean.FALSE.equals(refunds.getHasMore());
    }
}
