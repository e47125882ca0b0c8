package dev.payonce.ops;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.payonce.operation.Operation;
import dev.payonce.resource.Resource;
import org.jspecify.annotations.Nullable;

/** A payment as operators see it. */
record OperatorPayment(
        @JsonUnwrapped Resource.Payment payment,
        @JsonUnwrapped OperatorDetails details) {

    static OperatorPayment of(Operation row, @Nullable AttentionItem attention) {
        return new OperatorPayment(Resource.Payment.of(row), OperatorDetails.of(row, attention));
    }
}
