package dev.payonce.provider.stripe;

import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.OutsideOperation;
import org.jspecify.annotations.Nullable;

/**
 * What an event says of a refund, capture or cancellation that Payonce did not ask for. None of those is looked up, so
 * they are read from members that are the same in every API release. Several events tell of one change, so a fact's id is
 * made of that change.
 */
record OutsideFacts(EventFacts event, Fact.Subject charge) {

    private static final ProviderStatus DONE = ProviderStatus.of(State.SUCCEEDED);

    Fact refund() {
        String id = event.objectId();
        State state = StripeStatuses.refundState(event.text("status"));
        Money amount = event.money(event.member("amount").asLong(0));
        if (state == null || amount == null) {
            return unreadable("refund " + id);
        }
        // A capture or cancellation under an API version before 2025-03-31 makes a refund of what it releases.
        var refund = OutsideOperation.of(Kind.REFUND, id, amount)
                .withReason(event.text("reason"))
                .possiblyRelease();
        String failure = event.text("failure_reason");
        var status = ProviderStatus.of(state)
                .withCode(state != State.DECLINED ? null : failure == null ? event.text("status") : failure);
        return new Fact(id + " " + state, new Fact.MadeOutside(charge, refund, status), new Input.Changed());
    }

    /** Stripe shows only the sum of an intent's captures. Both amounts are in its units. */
    Fact captures(long outside, long inAll, boolean leavesRest) {
        Money ofOthers = event.money(outside);
        Money sum = event.money(inAll);
        if (ofOthers == null || sum == null) {
            return unreadable("capture");
        }
        return ofIntent(
                "captured " + outside,
                OutsideOperation.of(Kind.CAPTURE, event.objectId(), ofOthers)
                        .soFarOf(sum)
                        .leavingRest(leavesRest),
                null);
    }

    /** Of what was still held. A hold that lapses has the reason {@code expired}, or in older releases {@code automatic}. */
    Fact cancellation(@Nullable Fact otherwise) {
        long rest = event.member("amount").asLong(0)
                - event.member("amount_received").asLong(0);
        String reason = event.text("cancellation_reason");
        return ofIntent(
                "released",
                OutsideOperation.of(Kind.CANCELLATION, event.objectId(), event.money(rest))
                        .withReason("automatic".equals(reason) ? OutsideOperation.EXPIRED : reason),
                otherwise);
    }

    /** The same event has a fact of its own for the charge. */
    private Fact ofIntent(String change, OutsideOperation made, @Nullable Fact otherwise) {
        return new Fact(
                event.objectId() + " " + change,
                new Fact.MadeOutside(charge, made, DONE),
                new Input.Remark("Stripe reports the " + made + "."),
                otherwise);
    }

    private Fact unreadable(String what) {
        return new Fact(
                event.id(),
                charge,
                new Input.Notice("Stripe reports a " + what + " whose amount or status cannot be read."));
    }
}
