package dev.payonce.simulation;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Revert;

/**
 * What goes to a provider.
 *
 * @param hasId Payonce knows the provider's id for the operation
 * @param revert the latest round, which a revert's key is made from
 * @param toOtherAccount it carries the key of an account that has none of our charges or tokens
 */
record Request(Row row, CallType type, boolean hasId, Revert revert, boolean toOtherAccount) {

    @Override
    public String toString() {
        return type + " of " + row + (type.isRevert() ? ", round " + revert.round() : "");
    }
}
