package dev.payonce.console;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.api.FollowUpOrder;
import dev.payonce.api.OperatorFollowUps;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.web.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Which refunds, captures and cancellations would work now, and for how much. The API's own checks decide. */
@Component
final class MoneyOffers {

    private final OperatorFollowUps followUps;

    /** It has either the most that can be taken, or the reason why nothing can. */
    record Offer(@Nullable Money most, @Nullable String objection) {}

    MoneyOffers(OperatorFollowUps followUps) {
        this.followUps = followUps;
    }

    List<MoneyAction> available(Operation payment) {
        return Stream.of(MoneyAction.values())
                .filter(action -> of(action, payment).most() != null)
                .toList();
    }

    Offer of(MoneyAction action, Operation payment) {
        // While one part of a hold is being captured, only another part can be.
        boolean leavesRest = action == MoneyAction.CAPTURE && payment.totals().isCapturing();
        try {
            return new Offer(
                    followUps.preview(payment, new FollowUpOrder(action.kind(), null, leavesRest, null, null)), null);
        } catch (Problem refusal) {
            // That one of the API's refusals names minor units.
            boolean usedUp = action == MoneyAction.REFUND
                    && payment.isPaid()
                    && payment.captured() > 0
                    && payment.refundable() == 0;
            return new Offer(null, usedUp ? "Nothing is left to refund." : refusal.getMessage());
        }
    }

    /** Throws a {@link Problem} that speaks of major units. */
    FollowUpOrder order(MoneyAction action, Operation payment, @Nullable String typed, boolean leavesRest) {
        if (action == MoneyAction.CANCEL) {
            return FollowUpOrder.ofAll(action.kind());
        }
        Offer offer = of(action, payment);
        Money most = offer.most();
        if (most == null) {
            throw Problem.notAllowed(String.valueOf(offer.objection()));
        }
        Money amount = AmountToMove.read(requireNonNullElse(typed, ""), most);
        return new FollowUpOrder(
                action.kind(), amount.minor(), leavesRest && action == MoneyAction.CAPTURE, null, null);
    }
}
