package dev.payonce.ops;

import dev.payonce.machine.Attention;
import dev.payonce.operation.OperationId;
import java.util.Locale;

/** Why a payment asks for attention. {@code operation} is the payment itself, or its refund, capture or cancellation. */
public record Concern(Attention reason, OperationId operation) {

    public String code() {
        return reason.name().toLowerCase(Locale.ROOT);
    }

    public String message() {
        return reason.message();
    }
}
