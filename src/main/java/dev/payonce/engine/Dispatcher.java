package dev.payonce.engine;

import dev.payonce.machine.OperationState;
import dev.payonce.operation.Origin;

/** The engine's way to providers. */
public interface Dispatcher {

    /** For an impatient caller, a busy provider is as bad as one that is down. */
    CallPermit permit(boolean impatient);

    boolean isStopping();

    /** Throws a 400 if the provider could never accept the request that this state plans. */
    void requireSendable(Origin origin, OperationState state);
}
