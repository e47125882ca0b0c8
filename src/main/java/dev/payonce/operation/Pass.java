package dev.payonce.operation;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Gate;
import dev.payonce.machine.Lane;
import dev.payonce.provider.CallReport;
import dev.payonce.provider.Instruction;
import dev.payonce.provider.Provider;
import dev.payonce.provider.Providers;
import org.jspecify.annotations.Nullable;

/** Carries one call's admission from the decision, through its commit, to the call. Closing it gives back what was not used. */
final class Pass implements Gate, AutoCloseable {

    private final Providers providers;
    private final Shutdown shutdown;
    private final boolean impatient;
    private @Nullable Admitted admitted;

    private record Admitted(Provider provider, Lane lane) {}

    /** For an impatient caller a busy provider is as bad as one that is down. */
    Pass(Providers providers, Shutdown shutdown, boolean impatient) {
        this.providers = providers;
        this.shutdown = shutdown;
        this.impatient = impatient;
    }

    @Override
    public Admission admit(String name, Lane lane) {
        if (!shutdown.tryEnter()) {
            return Admission.BUSY;
        }
        Provider provider = providers.find(name).orElse(null);
        Admission admission = provider == null ? Admission.DOWN : provider.admit(lane);
        if (provider != null && admission == Admission.ADMITTED) {
            admitted = new Admitted(provider, lane);
            return admission;
        }
        shutdown.leave();
        return impatient ? Admission.DOWN : admission;
    }

    boolean isHeld() {
        return admitted != null;
    }

    /** Makes the call that this row intends; null if it was too late. The caller then owes {@link Shutdown#leave}. */
    @Nullable
    CallReport call(StoredOperation row) {
        Admitted held = requireNonNull(admitted);
        Instruction instruction =
                row.origin().instruction(row.state(), held.provider().name());
        admitted = null;
        return held.provider().call(held.lane(), requireNonNull(row.state().call()), instruction);
    }

    @Override
    public void close() {
        if (admitted != null) {
            admitted.provider().release(admitted.lane());
            admitted = null;
            shutdown.leave();
        }
    }
}
