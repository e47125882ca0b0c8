package dev.payonce.engine;

import dev.payonce.access.Clients;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.operation.Totals;
import dev.payonce.operation.store.OperationWriter;
import dev.payonce.operation.store.Operations;
import dev.payonce.operation.store.Revision;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Commits decisions: each with its agenda, its timeline entries and its events, or not at all. */
@Component
final class Committer {

    private static final Logger LOG = LoggerFactory.getLogger(Committer.class);

    private final Machine machine;
    private final OperationWriter writer;
    private final Operations operations;
    private final Waiters waiters;
    private final Clients clients;
    private final MeterRegistry meters;
    private final Clock clock;

    record Decision(OperationState state, List<Revision.Note> notes) {

        Decision(OperationState state, Revision.Note note) {
            this(state, List.of(note));
        }
    }

    interface Decider {

        /** Null to leave the row as it is. */
        @Nullable
        Decision decide(Operation current, Instant now);
    }

    Committer(
            Machine machine,
            OperationWriter writer,
            Operations operations,
            Waiters waiters,
            Clients clients,
            MeterRegistry meters,
            Clock clock) {
        this.machine = machine;
        this.writer = writer;
        this.operations = operations;
        this.waiters = waiters;
        this.clients = clients;
        this.meters = meters;
        this.clock = clock;
    }

    Optional<Operation> insert(Origin origin, OperationState state) {
        Instant now = state.terms().createdAt();
        var row = new Operation(origin, 0, 1, state, Totals.NONE, now);
        return writer.insert(new Revision(row, now, machine.agenda(state, now), List.of(), List.of()))
                .map(seq -> new Operation(origin, seq, 1, state, Totals.NONE, now));
    }

    /** Decides and commits. If someone else has changed the row meanwhile, it is read and decided again. */
    Operation change(Operation known, Decider decider) {
        for (Operation current = known; ; current = reread(known)) {
            // Instances' readings of the database clock differ a little; an operation's own time never runs backwards.
            Instant now =
                    Collections.max(List.of(clock.instant(), current.updatedAt().plus(1, ChronoUnit.MICROS)));
            Decision decision = decider.decide(current, now);
            if (decision == null) {
                return current;
            }
            Operation next = current.next(decision.state(), now);
            List<Revision.Event> events = events(current, next);
            if (writer.update(new Revision(
                    next, current.updatedAt(), machine.agenda(next.state(), now), decision.notes(), events))) {
                for (Revision.Event event : events) {
                    meters.counter(
                                    "payonce.events",
                                    "type",
                                    event.type(),
                                    "provider",
                                    next.state().provider())
                            .increment();
                }
                waiters.tell(next);
                return next;
            }
        }
    }

    /** A failover to a standby that lagged can lose a row while its call is in flight. It is then stored again. */
    private Operation reread(Operation known) {
        Optional<Operation> row = operations.find(known.id());
        if (row.isEmpty() && !known.status().isFinal()) {
            LOG.error("The database has lost {}; storing it again. Is replication synchronous?", known.id());
            insert(known.origin(), known.state());
            row = operations.find(known.id());
        }
        return row.orElseThrow(() -> new IllegalStateException("The database has lost " + known.id()));
    }

    private List<Revision.Event> events(Operation before, Operation after) {
        // A client that this instance does not know may have a webhook in the settings of another.
        boolean deliver = clients.find(after.origin().client())
                .map(client -> client.webhook() != null)
                .orElse(true);
        return after.state().changesSince(before.state()).stream()
                .map(change -> Revision.Event.of(after, change, deliver))
                .toList();
    }
}
