package dev.payonce.ops;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.payonce.machine.AttentionReason;
import dev.payonce.operation.Operation;
import dev.payonce.resource.Resource;

/** A refund, capture or cancellation as operators see it. */
record OperatorFollowUp(
        @JsonUnwrapped Resource.FollowUp followUp,
        @JsonUnwrapped OperatorDetails details) {

    static OperatorFollowUp of(Operation row) {
        AttentionReason reason = row.state().attention();
        return new OperatorFollowUp(
                Resource.FollowUp.of(row),
                OperatorDetails.of(row, reason == null ? null : new AttentionItem(reason, row.id())));
    }
}
