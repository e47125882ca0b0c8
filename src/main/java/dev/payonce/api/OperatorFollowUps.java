package dev.payonce.api;

import dev.payonce.api.FollowUps.Asker;
import dev.payonce.audit.AuditContext;
import dev.payonce.gap.UnknownReference;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.OperatorRequest;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.operation.store.Operations;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Locale;
import org.springframework.stereotype.Component;

/**
 * Takes operators' refunds, captures and cancellations, by the same way as a client's. Their idempotency keys contain a
 * space, which no client's can, so neither ever replays the other.
 */
@Component
public final class OperatorFollowUps {

    /** A form queues its operation if the provider is down, and waits just long enough for a healthy one. */
    private static final Prefer FROM_FORM = new Prefer(true, Duration.ofSeconds(2));

    private final FollowUps followUps;
    private final Operations operations;
    private final OperationIds ids;
    private final UnknownReferences unknownReferences;

    OperatorFollowUps(
            FollowUps followUps, Operations operations, OperationIds ids, UnknownReferences unknownReferences) {
        this.followUps = followUps;
        this.operations = operations;
        this.ids = ids;
        this.unknownReferences = unknownReferences;
    }

    /** All operators share their keys, so that a colleague can repeat a request. The first reason is the one that is kept. */
    public PostResult submit(
            Operation payment, FollowUpOrder order, IdempotencyKey key, Prefer prefer, AuditContext audit) {
        var asked = new OperatorRequest(audit.actor(), audit.requiredReason(), null);
        return followUps.submit(payment, order, Asker.operator("operator " + key.value(), current -> asked), prefer);
    }

    /** Makes it only if the payment has had no other follow-up since {@code seen}, even in a race; or throws a 409. */
    public Operation submitIfUnchanged(Operation payment, FollowUpOrder order, PaymentStamp seen, AuditContext audit) {
        String reason = audit.requiredReason();
        var asker = Asker.operator(nextKey(payment, order), current -> {
            if (!PaymentStamp.of(current, operations.followUps(current.id())).equals(seen)) {
                throw changed();
            }
            return new OperatorRequest(audit.actor(), reason, current.version());
        });
        PostResult result = followUps.submit(payment, order, asker, FROM_FORM);
        if (result.replayed()) {
            throw changed();
        }
        return result.row();
    }

    /** The amount that it would have if it were submitted now; or throws the reason why it would be refused. */
    public Money preview(Operation payment, FollowUpOrder order) {
        return followUps.preview(payment, order);
    }

    /**
     * Rule 11. The key is made of what is asked and how often that has been asked before, so an operator who redoes what a restore has lost
     * repeats it. One that the provider has reported is on the payment's page, and asking for the same again means a second.
     */
    private String nextKey(Operation payment, FollowUpOrder order) {
        String what = String.format(
                Locale.ROOT,
                "console %s %s %s%s ",
                payment.id(),
                order.kind(),
                order.amount(),
                order.leavesRest() ? "+" : "");
        for (int nth = 1; ; nth++) {
            OperationId id = ids.of(order.kind(), payment.origin().client(), what + nth);
            if (operations.underKeyOf(id).isEmpty()
                    && unknownReferences
                            .find(id.referenceAt(payment.state().provider()))
                            .filter(UnknownReference::reserves)
                            .isEmpty()) {
                return what + nth;
            }
        }
    }

    private static Problem changed() {
        return Problem.notAllowed("The payment has changed since this form was opened.");
    }
}
