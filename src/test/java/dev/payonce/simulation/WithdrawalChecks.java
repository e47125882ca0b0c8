package dev.payonce.simulation;

import static dev.payonce.simulation.Checks.require;

import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Failure;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;

/** Rule 15. The payment's own checks tie its status to the books, so a withdrawal need only agree with that status. */
final class WithdrawalChecks {

    private final History history;

    WithdrawalChecks(History history) {
        this.history = history;
    }

    void committed(Row row, OperationState before) {
        OperationState op = row.op;
        Call call = op.callSince(before);
        if (row.withdraws) {
            require(call == null, "Withdrawn", row, "goes to a provider");
            if (op.status() != Status.PENDING) {
                Status needed = op.status() == Status.SUCCEEDED ? Status.FAILED : Status.SUCCEEDED;
                require(history.rows.get(0).op.status() == needed, "Withdrawn", row, "does not agree with its payment");
            }
        } else if (before.terms().isWithdrawnCharge()) {
            require(
                    call == null || (call.type() != CallType.SUBMIT && call.type() != CallType.COMPLETE),
                    "Withdrawn",
                    row,
                    "is sent after it was withdrawn");
            // After a gap it may be looked for where it had gone before it was withdrawn.
            boolean stays = op.earlierAttempts().equals(before.earlierAttempts());
            require(stays || (row.setBack && op.sendAt() == null), "Withdrawn", row, "moves on to a fallback");
            require(
                    op.failure() == null || op.failure().code() == Failure.Code.CANCELLED,
                    "Withdrawn",
                    row,
                    "fails, but not as cancelled");
        }
    }

    void ended(Row withdrawal) {
        require(
                withdrawal.op.status().isFinal()
                        == history.rows.get(0).op.status().isFinal(),
                "Settled",
                withdrawal,
                "does not end with its payment");
    }
}
