package dev.payonce.engine;

import dev.payonce.background.Background;
import dev.payonce.database.Outages;
import dev.payonce.machine.Call;
import dev.payonce.machine.Gate;
import dev.payonce.machine.Input;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.operation.store.Revision;
import dev.payonce.operation.store.Timelines;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.timeline.TimelineEntries;
import dev.payonce.timeline.TimelineEntry;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Drives the state machine: decide, commit, call, decide, commit. No connection is held during a call, and a decision
 * made on a row that has since changed is made again.
 */
@Component
public final class Engine {

    private static final Logger LOG = LoggerFactory.getLogger(Engine.class);

    /** For how long a result is kept in memory for a database that is away. After that the call counts as ambiguous. */
    private static final Duration KEEP_RESULT = Duration.ofSeconds(20);

    private static final Duration STORE_AGAIN = Duration.ofMillis(250);

    private final Machine machine;
    private final Providers providers;
    private final Committer ledger;
    private final Shutdown shutdown;
    private final Background background;
    private final Traces traces;
    private final Timelines timelines;

    /** What came of asking for a new operation. */
    public sealed interface Start {}

    /** It is stored. With {@code stranded}, the database went away during its call, so waiting is of no use. */
    public record Started(Operation row, boolean stranded) implements Start {}

    /** Its key is known, its order has a live payment, or its payment has no room for it. */
    public record Conflict() implements Start {}

    /** No provider can be called now, and the client did not ask to be queued. */
    public record TurnedAway(boolean shuttingDown) implements Start {}

    Engine(
            Machine machine,
            Providers providers,
            Committer ledger,
            Shutdown shutdown,
            Background background,
            Traces traces,
            Timelines timelines) {
        this.timelines = timelines;
        this.machine = machine;
        this.providers = providers;
        this.ledger = ledger;
        this.shutdown = shutdown;
        this.background = background;
        this.traces = traces;
    }

    /** Stores a new operation together with its first intent, and makes that call: on this thread, if it must end within {@code wait}. */
    public Start start(Origin origin, Terms terms, boolean mayQueue, Duration wait) {
        var pass = new CallPermit(providers, shutdown, !mayQueue);
        Operation row;
        try {
            OperationState state = machine.advance(machine.open(terms), terms.createdAt(), pass);
            if (!pass.isHeld() && !mayQueue) {
                return new TurnedAway(!shutdown.isRunning());
            }
            row = ledger.insert(origin, state).orElse(null);
        } catch (RuntimeException e) {
            pass.close();
            throw e;
        }
        if (row == null) {
            pass.close();
            return new Conflict();
        }
        Call call = row.state().call();
        if (call == null || call.deadline().isAfter(terms.createdAt().plus(wait))) {
            callLater(row, pass);
            return new Started(row, false);
        }
        return traces.within(origin, () -> call(row, pass));
    }

    /** Takes an operator's action, or throws a 409 that says why not. */
    public Operation act(Operation row, Input.Action action, String actor, @Nullable String reason) {
        return ledger.change(row, (current, now) -> {
            String objection = machine.objection(current.state(), action, now);
            if (objection != null) {
                throw Problem.notAllowed(objection);
            }
            OperationState after = machine.on(current.state(), action, now);
            return new Committer.Decision(
                    after, new Revision.Note(chronicle(current.state(), after).operator(action, actor, reason)));
        });
    }

    public Operation customerReturned(Operation row, String query) {
        return ledger.change(row, (current, now) -> {
            if (current.state().redirectUrl() == null) {
                return null;
            }
            OperationState after = machine.on(current.state(), new Input.CustomerReturned(query), now);
            Instruction completion = current.origin().instruction(after, after.provider());
            for (Adapter.Objection objection : providers.get(after.provider()).objections(completion)) {
                throw Problem.invalid(objection.field(), objection.message());
            }
            return new Committer.Decision(
                    after, new Revision.Note(chronicle(current.state(), after).customer()));
        });
    }

    /** Takes in a provider's news, unless {@code isKnown} says that this row has had it. */
    public void hear(Operation row, String provider, Input.News news, String webhookId, String body) {
        ledger.change(row, (current, now) -> {
            if (timelines.hasWebhook(current, webhookId)) {
                return null;
            }
            // Rule 9 says that nothing was executed at a provider we moved on from, so a person must see news from it.
            Input.News heard = provider.equals(current.state().provider())
                    ? news
                    : new Input.Notice(provider + " sent news of this, although no request to it was executed.");
            OperationState after = machine.on(current.state(), heard, now);
            TimelineEntry entry = chronicle(current.state(), after).webhook(provider, heard);
            return new Committer.Decision(after, new Revision.Note(entry, webhookId, body));
        });
    }

    /** Does what is due on a row that a worker has claimed. */
    void work(Operation claimed) {
        traces.resume(claimed.origin(), () -> step(claimed, null));
    }

    private void callLater(Operation row, CallPermit pass) {
        if (pass.isHeld()) {
            background.run(() -> traces.resume(row.origin(), () -> call(row, pass)));
        }
    }

    private Started call(Operation row, CallPermit pass) {
        CallResult result = null;
        try {
            result = new CallResult(row.state(), traces.call(row, () -> pass.call(row)));
            var started = new Started(step(row, result), false);
            pass.close();
            return started;
        } catch (RuntimeException e) {
            storeLater(row, result, pass, e, System.nanoTime() + KEEP_RESULT.toNanos());
            return new Started(row, true);
        }
    }

    private void storeLater(
            Operation row, @Nullable CallResult result, CallPermit pass, RuntimeException error, long giveUp) {
        if (result == null || !Outages.isOutage(error) || System.nanoTime() - giveUp > 0) {
            pass.close();
            LOG.error("The result of a call for {} was not stored; it will count as ambiguous", row.id(), error);
            return;
        }
        background.run(() -> {
            LockSupport.parkNanos(STORE_AGAIN.toNanos());
            try {
                step(row, result);
                pass.close();
            } catch (RuntimeException again) {
                storeLater(row, result, pass, again, giveUp);
            }
        });
    }

    /** Commits a call's result, if there is one, together with the intent of the next call that is due; then starts that. */
    private Operation step(Operation row, @Nullable CallResult result) {
        var pass = new CallPermit(providers, shutdown, false);
        try {
            Operation stored = ledger.change(row, (current, now) -> {
                pass.close(); // from a decision that lost its race
                return decide(current.state(), result, now, pass);
            });
            callLater(stored, pass);
            return stored;
        } catch (RuntimeException e) {
            pass.close();
            throw e;
        }
    }

    private Committer.Decision decide(OperationState before, @Nullable CallResult result, Instant now, Gate gate) {
        var notes = new ArrayList<Revision.Note>(2);
        OperationState informed = before;
        if (result != null) {
            Input ended = result.to(before);
            informed = ended == null ? before : machine.on(before, ended, now);
            if (result.report() != null) {
                notes.add(new Revision.Note(chronicle(before, informed).call(result.sent(), result.report())));
            }
        }
        OperationState after = machine.advance(informed, now, gate);
        TimelineEntry timer = chronicle(informed, after).timer();
        if (timer != null) {
            notes.add(new Revision.Note(timer));
        }
        return new Committer.Decision(after, notes);
    }

    private TimelineEntries chronicle(OperationState before, OperationState after) {
        return new TimelineEntries(
                before, after, providers.of(after.provider(), after.terms().manualCapture()));
    }
}
