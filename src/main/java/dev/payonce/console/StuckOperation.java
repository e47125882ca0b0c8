package dev.payonce.console;

import dev.payonce.operation.Operation;

/** An operation in a list of those that are stuck, and why it is there. */
record StuckOperation(Operation row, String why) {

    static StuckOperation of(Operation row) {
        return new StuckOperation(row, StatusSummary.of(row).headline());
    }
}
