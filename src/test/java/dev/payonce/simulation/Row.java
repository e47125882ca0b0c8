package dev.payonce.simulation;

import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Schedule;
import dev.payonce.money.Money;
import java.util.Locale;

/** One operation as the database holds it, with what the checks remember of its past. */
final class Row {

    final int number;
    final Kind kind;
    final Money amount;

    OperationState op;
    Schedule agenda;
    int version;

    /** An assumption of the promises broke for this operation, so its final status may be wrong. */
    boolean excused;

    boolean resolvedByHand;
    boolean doubted;
    boolean challenged;
    boolean reported;
    /** The provider refused or failed a revert. */
    boolean revertRefused;
    /** A revert was lost, turned away or cut short on our side. */
    boolean revertDisturbed;

    int submits;
    int reverts;
    int revertRound;
    int idleWakes;
    long heldUntil;

    Row(int number, OperationState op) {
        this.number = number;
        this.kind = op.terms().kind();
        this.amount = op.terms().amount();
        this.op = op;
    }

    /** Its amount counts against the payment's totals. */
    boolean reserves() {
        return !op.status().isFinal() || op.inEffect();
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + (number == 0 ? "" : " " + number);
    }
}
