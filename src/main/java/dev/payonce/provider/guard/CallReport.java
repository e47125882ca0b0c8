package dev.payonce.provider.guard;

import dev.payonce.http.Stage;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What happened on one call.
 *
 * @param httpStatus null if no whole response came
 * @param stage how far it got in that case
 */
public record CallReport(
        String provider,
        Kind kind,
        CallType type,
        Instant startedAt,
        Duration elapsed,
        Outcome outcome,
        @Nullable Integer httpStatus,
        @Nullable Stage stage,
        boolean timedOut) {

    /** The kind of call in a word: prepare, charge, refund, capture, cancellation, complete, lookup, revert or reversal. */
    public String name() {
        return name(kind, type);
    }

    public static String name(Kind kind, CallType type) {
        return switch (type) {
            case SUBMIT -> kind.name().toLowerCase(Locale.ROOT);
            case VOID -> "revert";
            case REVERSE -> "reversal";
            case PREPARE, COMPLETE, LOOKUP -> type.name().toLowerCase(Locale.ROOT);
        };
    }

    /** The outcome in a word: answered, rejected, irreversible, not_executed or ambiguous. */
    public String outcomeName() {
        return outcome instanceof Outcome.NotExecuted
                ? "not_executed"
                : outcome.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** Why it failed, or the provider's code for a rejection or decline. */
    public @Nullable String cause() {
        if (outcome instanceof Outcome.NotExecuted failed) {
            return failed.cause();
        } else if (outcome instanceof Outcome.Ambiguous failed) {
            return failed.cause();
        } else if (outcome instanceof Outcome.Rejected rejected) {
            return rejected.code();
        } else if (outcome instanceof Outcome.Irreversible refused) {
            return refused.code();
        }
        return ((Outcome.Answered) outcome).view().code();
    }
}
