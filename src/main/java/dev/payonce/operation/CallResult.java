package dev.payonce.operation;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Call;
import dev.payonce.machine.Happening;
import dev.payonce.machine.Operation;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.CallReport;
import org.jspecify.annotations.Nullable;

/** How the call that {@code sent} intended ended; with no report, it was never started. */
record CallResult(Operation sent, @Nullable CallReport report) {

    /** What it means to the operation as it is now; null if nothing. */
    @Nullable
    Happening to(Operation current) {
        Call call = requireNonNull(sent.call());
        if (call.equals(current.call())) {
            return report == null
                    ? new Happening.Withheld(call.number())
                    : new Happening.Returned(call.number(), report.outcome());
        }
        // A call that was taken over has been counted as ambiguous. One whose intent a failover lost has not
        // been counted at all, and must not pass unnoticed.
        Call other = current.call();
        boolean forgotten = sent.callSince(current) != null || (other != null && other.number() == call.number());
        if (!forgotten
                || report == null
                || report.outcome() instanceof Outcome.NotExecuted
                || !call.type().movesMoney()) {
            return null;
        }
        return report.outcome() instanceof Outcome.Answered answered
                        && report.provider().equals(current.provider())
                ? new Happening.Seen(answered.view())
                : new Happening.Notice("The database lost the record of a call to " + report.provider() + ".");
    }
}
