package dev.payonce.engine;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Call;
import dev.payonce.machine.Input;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.guard.CallReport;
import org.jspecify.annotations.Nullable;

/** How the call that {@code sent} intended ended; with no report, it was never started. */
record CallResult(OperationState sent, @Nullable CallReport report) {

    /** What it means to the operation as it is now; null if nothing. */
    @Nullable
    Input to(OperationState current) {
        Call call = requireNonNull(sent.call());
        if (call.equals(current.call())) {
            return report == null
                    ? new Input.Withheld(call.number())
                    : new Input.Returned(call.number(), report.outcome());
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
                ? new Input.Seen(answered.view())
                : new Input.Notice("The database lost the record of a call to " + report.provider() + ".");
    }
}
