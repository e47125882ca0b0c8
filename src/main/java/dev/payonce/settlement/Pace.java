package dev.payonce.settlement;

import java.util.concurrent.locks.LockSupport;

/** Makes one thread's long work rest between its steps, so that on a machine with two cores payments keep more than one. */
final class Pace {

    private static final int WORK_PER_REST = 3;

    private long workingSince = System.nanoTime();

    void rest() {
        LockSupport.parkNanos((System.nanoTime() - workingSince) / WORK_PER_REST);
        workingSince = System.nanoTime();
    }
}
