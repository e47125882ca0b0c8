package dev.payonce.engine;

import dev.payonce.machine.Gap;
import dev.payonce.machine.Gate;
import dev.payonce.machine.Input;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Policy;
import dev.payonce.machine.Step;
import dev.payonce.operation.store.Revision;
import dev.payonce.timeline.TimelineEntries;
import dev.payonce.timeline.TimelineEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The machine's steps on one row that go into one commit, with a timeline entry for each that is worth one. */
final class Decision {

    private final Machine machine;
    private final Policy.Source policies;
    private final Instant now;
    private final List<Revision.Note> notes = new ArrayList<>(2);
    private final List<OperationState> leftAttempts = new ArrayList<>(0);
    private OperationState state;
    private boolean empty = true;

    Decision(Machine machine, Policy.Source policies, OperationState state, Instant now) {
        this.machine = machine;
        this.policies = policies;
        this.state = state;
        this.now = now;
    }

    OperationState state() {
        return state;
    }

    Instant now() {
        return now;
    }

    List<Revision.Note> notes() {
        return notes;
    }

    List<OperationState> leftAttempts() {
        return leftAttempts;
    }

    /** Makes a row for the attempt at this candidate, if the payment is done with it. */
    void recordAttemptAt(String provider) {
        if (state.isDoneWith(provider)) {
            become(new Step(state, machine.openUnrecordedAttempt(state.terms(), provider, now)));
        }
    }

    /** Whether the machine has been told nothing. */
    boolean isEmpty() {
        return empty;
    }

    void notice(@Nullable Gap missed) {
        if (missed != null) {
            // A worker that stores a lost payment again lacks its attempts' rows. Those that exist are kept.
            leftAttempts.addAll(machine.reopenLeftAttempts(state, now));
            apply(new Input.Restored(missed), entries -> entries.restored(missed));
        }
    }

    void takeIn(CallResult result) {
        Input input = result.isOfLeftAttempt(state) ? null : result.to(state);
        TimelineEntries entries = become(input == null ? new Step(state, null) : machine.on(state, input, now));
        if (result.report() != null) {
            notes.add(new Revision.Note(entries.call(result.sent(), result.report(), input != null)));
        }
    }

    void advance(Gate gate) {
        note(become(machine.advance(state, now, gate)).timer(), null, null);
    }

    void apply(Input input, Function<TimelineEntries, @Nullable TimelineEntry> entry) {
        apply(input, entry, null, null);
    }

    void apply(
            Input input,
            Function<TimelineEntries, @Nullable TimelineEntry> entry,
            @Nullable String webhookId,
            @Nullable String body) {
        note(entry.apply(become(machine.on(state, input, now))), webhookId, body);
    }

    /** Leaves no trace unless the input changes this part of the state. */
    void applyIfItChanges(
            Function<OperationState, ? extends @Nullable Object> part,
            Input input,
            Function<TimelineEntries, @Nullable TimelineEntry> entry,
            @Nullable String webhookId,
            @Nullable String body) {
        Step step = machine.on(state, input, now);
        if (!Objects.equals(part.apply(step.state()), part.apply(state))) {
            note(entry.apply(become(step)), webhookId, body);
        }
    }

    private TimelineEntries become(Step step) {
        OperationState next = step.state();
        if (step.leftAttempt() != null) {
            leftAttempts.add(step.leftAttempt());
        }
        var entries = new TimelineEntries(
                state, next, policies.of(next.provider(), next.terms().manualCapture()));
        state = next;
        empty = false;
        return entries;
    }

    private void note(@Nullable TimelineEntry entry, @Nullable String webhookId, @Nullable String body) {
        if (entry != null) {
            notes.add(new Revision.Note(entry, webhookId, body));
        }
    }
}
