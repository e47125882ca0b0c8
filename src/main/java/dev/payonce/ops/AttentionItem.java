package dev.payonce.ops;

import dev.payonce.machine.AttentionReason;
import dev.payonce.operation.OperationId;
import dev.payonce.web.Problem;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why a payment asks for attention. {@code operation} is the payment itself, or its refund, capture or cancellation. */
public record AttentionItem(AttentionReason reason, OperationId operation) {

    /** The reason that has this {@link #code}, or a 400. */
    public static AttentionReason reasonOf(@Nullable String code) {
        return Stream.of(AttentionReason.values())
                .filter(reason -> reason.name().equalsIgnoreCase(code))
                .findAny()
                .orElseThrow(() -> Problem.invalid("attention", "must be the reason that was shown, such as notice"));
    }

    public String code() {
        return reason.name().toLowerCase(Locale.ROOT);
    }

    public String message() {
        return reason.message();
    }
}
