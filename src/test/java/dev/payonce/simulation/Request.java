package dev.payonce.simulation;

import dev.payonce.machine.CallType;

/**
 * What goes to a provider.
 *
 * @param byId it names the charge by the provider's id, not only by our reference
 * @param round for a revert, its key
 */
record Request(Row row, CallType type, boolean byId, int round) {

    @Override
    public String toString() {
        return type + " of " + row + (type.isRevert() ? ", round " + round : "");
    }
}
