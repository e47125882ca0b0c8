package dev.payonce.engine;

import dev.payonce.event.NewEvent;
import dev.payonce.gap.Gaps;
import dev.payonce.machine.Accounts;
import dev.payonce.machine.Machine;
import dev.payonce.machine.Policy;
import dev.payonce.operation.store.OperationStore;
import dev.payonce.provider.guard.Providers;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Gives the engine the real database, providers and clock. The simulation gives it its own. */
@Configuration(proxyBeanMethods = false)
class EngineSetup {

    @Bean
    Machine machine(Providers providers, Accounts accounts) {
        return new Machine(policies(providers), accounts);
    }

    @Bean
    Committer committer(
            Machine machine,
            OperationStore store,
            Gaps gaps,
            Clock clock,
            Waiters waiters,
            MeterRegistry meters,
            List<OperationListener> listeners) {
        return new Committer(machine, store, gaps, clock, (before, committed) -> {
            String provider = committed.row().state().provider();
            for (NewEvent event : committed.events()) {
                meters.counter("payonce.events", "type", event.type(), "provider", provider)
                        .increment();
            }
            listeners.forEach(listener -> listener.committed(before, committed.row()));
            waiters.tell(committed.row());
        });
    }

    @Bean
    Engine engine(Machine machine, Providers providers, Committer committer, Dispatcher dispatcher) {
        return new Engine(machine, policies(providers), committer, dispatcher);
    }

    private static Policy.Source policies(Providers providers) {
        return (name, manualCapture) -> providers
                .find(name)
                .map(provider -> provider.policy(manualCapture))
                .orElse(Policy.UNCONFIGURED);
    }
}
