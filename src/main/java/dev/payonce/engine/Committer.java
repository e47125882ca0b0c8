package dev.payonce.engine;

import dev.payonce.event.NewEvent;
import dev.payonce.gap.Gaps;
import dev.payonce.machine.EventKind;
import dev.payonce.machine.Gap;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Schedule;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.OperatorRequest;
import dev.payonce.operation.Origin;
import dev.payonce.operation.Totals;
import dev.payonce.operation.store.OperationStore;
import dev.payonce.operation.store.Revision;
import dev.payonce.resource.Resource;
import dev.payonce.timeline.TimelineEntries;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Commits decisions: each with its schedule, its timeline entries and its events, or not at all. */
public final class Committer {

    private static final Logger LOG = LoggerFactory.getLogger(Committer.class);

    private final Machine machine;
    private final OperationStore store;
    private final Gaps gaps;
    private final Clock clock;
    private final BiConsumer<Operation, Revision> listener;

    interface Decider {

        /** Null to leave the row as it is. {@code missed} is a gap that came after the row was last written. */
        @Nullable
        Decision decide(Operation current, @Nullable Gap missed, Instant now);
    }

    /** The listener hears of each change once it is committed, with the row that it replaced. */
    public Committer(
            Machine machine, OperationStore store, Gaps gaps, Clock clock, BiConsumer<Operation, Revision> listener) {
        this.machine = machine;
        this.store = store;
        this.gaps = gaps;
        this.clock = clock;
        this.listener = listener;
    }

    /** To be read before anything else about gaps, so that no decision knows less than its floor says. */
    long versionFloor() {
        return gaps.versionFloor();
    }

    /** A new operation's first state, which depends on whether its request may have been made before. */
    OperationState open(OperationId id, Terms terms) {
        String reportedBy = gaps.reportedBy(id.value());
        Gap gap = gaps.repeatableAt(id.value(), terms.createdAt());
        return gap == null || reportedBy == null || terms.isWithdrawalRequest()
                ? machine.open(terms, gap)
                : machine.openReported(terms, gap, reportedBy);
    }

    boolean hasWebhook(Operation row, String id) {
        return store.hasWebhook(row, id);
    }

    Optional<Operation> find(OperationId id) {
        return store.find(id);
    }

    Optional<Operation> insert(Origin origin, OperationState state, long floor, @Nullable OperatorRequest asked) {
        return insert(
                new Operation(
                        origin, 0, floor, state, Totals.NONE, state.terms().createdAt(), null),
                floor,
                asked);
    }

    /** Decides and commits. If someone else has changed the row meanwhile, it is read and decided again. */
    Operation change(Operation known, Decider decider) {
        for (Operation current = known; ; current = reread(known)) {
            long floor = gaps.versionFloor();
            // Instances' readings of the database clock differ a little; an operation's own time never runs backwards.
            Instant now =
                    Collections.max(List.of(clock.instant(), current.updatedAt().plus(1, ChronoUnit.MICROS)));
            Decision decision = decider.decide(current, gaps.missedBy(current.version()), now);
            if (decision == null) {
                return current;
            }
            Operation next = current.next(decision.state(), Math.max(floor, current.version() + 1), now);
            var revision = new Revision(
                    next,
                    floor,
                    machine.schedule(next.state(), now),
                    next.origin().isErased()
                            ? decision.notes().stream()
                                    .map(Revision.Note::withoutProvidersText)
                                    .toList()
                            : decision.notes(),
                    events(current, next),
                    attempts(next, decision.leftAttempts(), floor),
                    null);
            if (store.update(current, revision)) {
                gaps.committed(next.id().value(), now);
                listener.accept(current, revision);
                return next;
            }
            gaps.refresh();
        }
    }

    private List<Revision> attempts(Operation payment, List<OperationState> left, long floor) {
        var attempts = new ArrayList<Revision>(left.size());
        for (OperationState state : left) {
            Instant now = payment.updatedAt();
            var row = new Operation(
                    payment.origin().ofAttemptAt(state.provider()), 0, floor, state, Totals.NONE, now, null);
            attempts.add(new Revision(row, floor, machine.schedule(state, now), List.of(), List.of()));
        }
        return attempts;
    }

    private Optional<Operation> insert(Operation row, long floor, @Nullable OperatorRequest asked) {
        Schedule schedule = machine.schedule(row.state(), row.updatedAt());
        List<Revision.Note> notes = asked == null
                ? List.of()
                : List.of(new Revision.Note(TimelineEntries.request(row.state(), asked.actor(), asked.reason())));
        Long paymentVersion = asked == null ? null : asked.paymentVersion();
        Optional<Operation> stored =
                store.insert(new Revision(row, floor, schedule, notes, List.of(), List.of(), paymentVersion));
        if (stored.isPresent()) {
            gaps.committed(row.id().value(), row.updatedAt());
        } else {
            gaps.refresh();
        }
        return stored;
    }

    /** A failover can lose a row while its call is in flight. It is stored again at its old version, as one that missed the gap. */
    private Operation reread(Operation known) {
        Optional<Operation> row = store.find(known.id());
        if (row.isEmpty() && !known.status().isFinal()) {
            LOG.error("The database has lost {}; storing it again", known.id());
            insert(known, gaps.versionFloor(), null);
            row = store.find(known.id());
        }
        return row.orElseThrow(() -> new IllegalStateException("The database has lost " + known.id()));
    }

    private static List<NewEvent> events(Operation before, Operation after) {
        if (after.id().isAttempt()) {
            return List.of(); // rule 16: the client hears only of the payment
        }
        var events = new ArrayList<NewEvent>(1);
        for (EventKind kind : after.state().eventsSince(before.state())) {
            Kind subject = after.id().kind();
            String type = ((subject == Kind.CHARGE ? "payment" : subject.name()) + "." + kind).toLowerCase(Locale.ROOT);
            String client = after.origin().client();
            events.add(
                    kind == EventKind.SUCCEEDED || kind == EventKind.FAILED
                            ? NewEvent.once(after.id().value(), client, type, after.updatedAt(), Resource.of(after))
                            : NewEvent.of(client, type, after.updatedAt(), Resource.of(after)));
        }
        return events;
    }
}
