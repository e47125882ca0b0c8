package dev.payonce.engine;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Call;
import dev.payonce.machine.Input;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.guard.CallReport;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How the call that {@code sent} intended ended; with no report, it was never started. */
public record CallResult(OperationState sent, @Nullable CallReport report) {

    boolean isAnswerWithinLease(OperationState current, Instant now) {
        return call().equals(current.call())
                && now.isBefore(call().leaseEnd())
                && report != null
                && report.outcome() instanceof Outcome.Answered;
    }

    /** Whether it is news, and has come so late that the payment is done with its provider. */
    boolean isOfLeftAttempt(OperationState current) {
        return current.isDoneWith(sent.provider()) && to(current) != null;
    }

    /** What it means to the operation as it is now; null if nothing. */
    @Nullable
    Input to(OperationState current) {
        Call call = call();
        if (call.equals(current.call())) {
            return report == null
                    ? new Input.Withheld(call.number())
                    : new Input.Returned(call.number(), report.outcome());
        }
        // The call was taken over, and has been counted as ambiguous. An answer is still news, as a webhook would be.
        if (report == null) {
            return call.type().isRevert() && sent.provider().equals(current.provider())
                    ? new Input.RevertWithheld(requireNonNull(sent.revert()).round())
                    : null;
        }
        if (report.outcome() instanceof Outcome.Answered answered) {
            return answered.view().isAbsent()
                    ? null
                    : Engine.from(report.provider(), new Input.Seen(answered.view()), current);
        }
        // A call whose intent the database has lost has not been counted at all, and must not pass unnoticed.
        Call other = current.call();
        boolean forgotten = sent.callSince(current) != null || (other != null && other.number() == call.number());
        return forgotten
                        && report.outcome() instanceof Outcome.Ambiguous
                        && call.type().movesMoney()
                        && !current.isRechecking()
                ? new Input.Notice("The database lost the record of a call to " + report.provider() + ".")
                : null;
    }

    private Call call() {
        return requireNonNull(sent.call());
    }
}
