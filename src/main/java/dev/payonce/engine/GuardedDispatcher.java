package dev.payonce.engine;

import static java.util.Objects.requireNonNull;

import dev.payonce.background.Background;
import dev.payonce.database.Outages;
import dev.payonce.machine.Lane;
import dev.payonce.machine.OperationState;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.provider.guard.CallReport;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Makes calls through the providers' guards, and holds on to a result while the database is away. */
@Component
final class GuardedDispatcher implements Dispatcher {

    private static final Logger LOG = LoggerFactory.getLogger(GuardedDispatcher.class);

    /** For how long a result is kept in memory. After that the call counts as ambiguous. */
    private static final Duration KEEP_RESULT = Duration.ofSeconds(20);

    private static final Duration STORE_AGAIN = Duration.ofMillis(250);

    private final Providers providers;
    private final Shutdown shutdown;
    private final Background background;
    private final Traces traces;

    GuardedDispatcher(Providers providers, Shutdown shutdown, Background background, Traces traces) {
        this.providers = providers;
        this.shutdown = shutdown;
        this.background = background;
        this.traces = traces;
    }

    @Override
    public CallPermit permit(boolean impatient) {
        return new Permit(impatient);
    }

    @Override
    public boolean isStopping() {
        return !shutdown.isRunning();
    }

    @Override
    public void requireSendable(Origin origin, OperationState state) {
        Provider provider = providers
                .find(state.provider())
                .orElseThrow(() -> Problem.notAllowed("The payment's provider is no longer configured."));
        for (Adapter.Objection objection : provider.objections(origin.instruction(state, provider.name()))) {
            throw Problem.invalid(objection.field(), objection.message());
        }
    }

    private record Admitted(Provider provider, Lane lane) {}

    /** Shutdown waits for each of these that is open. */
    private final class Permit implements CallPermit {

        private final boolean impatient;
        private @Nullable Admitted unused;
        private boolean entered;

        Permit(boolean impatient) {
            this.impatient = impatient;
        }

        @Override
        public Admission admit(String name, Lane lane) {
            return ask(name, lane, Provider::admit);
        }

        @Override
        public Admission admitIfHealthy(String name, Lane lane) {
            return ask(name, lane, Provider::admitIfHealthy);
        }

        private Admission ask(String name, Lane lane, BiFunction<Provider, Lane, Admission> guards) {
            entered = shutdown.tryEnter();
            if (!entered) {
                return Admission.BUSY;
            }
            Provider provider = providers.find(name).orElse(null);
            Admission admission = provider == null ? Admission.DOWN : guards.apply(provider, lane);
            if (provider != null && admission == Admission.ADMITTED) {
                unused = new Admitted(provider, lane);
                return admission;
            }
            close();
            return impatient && admission == Admission.BUSY ? Admission.DOWN : admission;
        }

        @Override
        public boolean isHeld() {
            return unused != null;
        }

        @Override
        public @Nullable Operation call(Operation row, Function<CallResult, Operation> store) {
            return traces.within(row.origin(), () -> callAndStore(row, store)).orElse(null);
        }

        @Override
        public void callLater(Operation row, Function<CallResult, Operation> store) {
            background.run(() -> traces.resume(row.origin(), () -> callAndStore(row, store)));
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

        private Optional<Operation> callAndStore(Operation row, Function<CallResult, Operation> store) {
            CallResult result;
            try {
                result = new CallResult(row.state(), traces.call(row, () -> send(row)));
            } catch (RuntimeException e) {
                giveUp(row, e);
                return Optional.empty();
            }
            return store(row, () -> store.apply(result), System.nanoTime() + KEEP_RESULT.toNanos());
        }

        /** Null if it was too late. */
        private @Nullable CallReport send(Operation row) {
            Admitted held = requireNonNull(unused);
            Instruction instruction =
                    row.origin().instruction(row.state(), held.provider().name());
            unused = null;
            return held.provider().call(held.lane(), requireNonNull(row.state().call()), instruction);
        }

        private Optional<Operation> store(Operation row, Supplier<Operation> commit, long keepUntil) {
            try {
                Operation stored = commit.get();
                close();
                return Optional.of(stored);
            } catch (RuntimeException e) {
                if (Outages.isOutage(e) && System.nanoTime() - keepUntil < 0) {
                    background.run(() -> {
                        LockSupport.parkNanos(STORE_AGAIN.toNanos());
                        store(row, commit, keepUntil);
                    });
                } else {
                    giveUp(row, e);
                }
                return Optional.empty();
            }
        }

        private void giveUp(Operation row, RuntimeException error) {
            close();
            LOG.error("The result of a call for {} was not stored; it will count as ambiguous", row.id(), error);
        }
    }
}
