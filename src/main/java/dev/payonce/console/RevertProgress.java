package dev.payonce.console;

import dev.payonce.machine.OperationState;
import dev.payonce.machine.Revert;

/** How far the undoing of a charge has come. */
enum RevertProgress {
    NOT_TRIED,
    SENDING,
    AT_PROVIDER,
    /** The latest round has ended, or waits for a lookup. */
    STOPPED;

    static RevertProgress of(OperationState state) {
        Revert round = state.revert();
        return round == null
                ? NOT_TRIED
                : switch (round.phase()) {
                    case SENDING -> SENDING;
                    case PROCESSING -> AT_PROVIDER;
                    case FOUND_NOTHING, REFUSED, USED_UP, OVER -> STOPPED;
                };
    }

    boolean isUnderWay() {
        return this == SENDING || this == AT_PROVIDER;
    }
}
