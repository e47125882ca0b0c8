package dev.payonce.console;

import dev.payonce.operation.Operation;

/** An operation in a list of those that are stuck, and why it is there. */
record Queued(Operation row, String why) {

    static Queued of(Operation row) {
        return new Queued(row, StatusSummary.of(row).headline());
    }
}
