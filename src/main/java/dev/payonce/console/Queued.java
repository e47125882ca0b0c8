package dev.payonce.console;

import dev.payonce.operation.StoredOperation;

/** An operation in a list of those that are stuck, and why it is there. */
record Queued(StoredOperation row, String why) {

    static Queued of(StoredOperation row) {
        return new Queued(row, Standing.of(row).headline());
    }
}
