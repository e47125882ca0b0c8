package dev.payonce.engine;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Gate;
import dev.payonce.machine.Lane;
import dev.payonce.operation.Operation;
import dev.payonce.provider.guard.CallReport;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Instruction;
import org.jspecify.annotations.Nullable;

/**
 * One call's admission, from the decision until its result is stored. Shutdown waits for it, and closing it gives back
 * the guards' permits if they were not used.
 */
final class CallPermit implements Gate, AutoCloseable {

    private final Providers providers;
    private final Shutdown shutdown;
    private final boolean impatient;
    private @Nullable Admitted unused;
    private boolean entered;

    private record Admitted(Provider provider, Lane lane) {}

    /** For an impatient caller a busy provider is as bad as one that is down. */
    CallPermit(Providers providers, Shutdown shutdown, boolean impatient) {
        this.providers = providers;
        this.shutdown = shutdown;
        this.impatient = impatient;
    }

    @Override
    public Admission admit(String name, Lane lane) {
        entered = shutdown.tryEnter();
        if (!entered) {
            return Admission.BUSY;
        }
        Provider provider = providers.find(name).orElse(null);
        Admission admission = provider == null ? Admission.DOWN : provider.admit(lane);
        if (provider != null && admission == Admission.ADMITTED) {
            unused = new Admitted(provider, lane);
            return admission;
        }
        close();
        return impatient ? Admission.DOWN : admission;
    }

    /** Whether the machine was admitted, and so intends a call. */
    boolean isHeld() {
        return unused != null;
    }

    /** Makes the call that this row intends; null if it was too late. */
    @Nullable
    CallReport call(Operation row) {
        Admitted held = requireNonNull(unused);
        Instruction instruction =
                row.origin().instruction(row.state(), held.provider().name());
        unused = null;
        return held.provider().call(held.lane(), requireNonNull(row.state().call()), instruction);
    }

    @Override
    public void close() {
        if (unused != null) {
            unused.provider().release(unused.lane());
            unused = null;
        }
        if (entered) {
            entered = false;
            shutdown.leave();
        }
    }
}
