package dev.payonce.engine;

import dev.payonce.machine.Gate;
import dev.payonce.operation.Operation;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call's admission by the guards, from the decision until its result is stored. */
public interface CallPermit extends Gate {

    /** Whether the machine was admitted, and so intends a call. */
    boolean isHeld();

    /** Makes the call that this committed row intends, and has its result stored. Null if it could not be stored yet. */
    @Nullable
    Operation call(Operation row, Function<CallResult, Operation> store);

    /** The same, on another thread. */
    void callLater(Operation row, Function<CallResult, Operation> store);

    /** Gives the admission back, if it was not used. */
    void close();
}
