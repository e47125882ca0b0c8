package dev.payonce.engine;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Call;
import dev.payonce.machine.Challenge;
import dev.payonce.machine.Input;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Policy;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.OperatorRequest;
import dev.payonce.operation.Origin;
import dev.payonce.timeline.TimelineEntries;
import dev.payonce.timeline.TimelineEntry;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Drives the state machine: decide, commit, call, decide, commit. No connection is held during a call, and a decision
 * made on a row that has since changed is made again.
 */
public final class Engine {

    private final Machine machine;
    private final Policy.Source policies;
    private final Committer committer;
    private final Dispatcher dispatcher;

    /** What came of asking for a new operation. */
    public sealed interface Start {}

    /** It is stored. With {@code stranded}, the database went away during its call, so waiting is of no use. */
    public record Started(Operation row, boolean stranded) implements Start {}

    /** Its key is known, its order has a live payment, its saved method is not active, or its payment has changed or has no room for it. */
    public record Conflict() implements Start {}

    /** No provider can be called now, and the client did not ask to be queued. */
    public record TurnedAway(boolean shuttingDown) implements Start {}

    public Engine(Machine machine, Policy.Source policies, Committer committer, Dispatcher dispatcher) {
        this.machine = machine;
        this.policies = policies;
        this.committer = committer;
        this.dispatcher = dispatcher;
    }

    /**
     * Stores a new operation with its first intent, and makes that call: on this thread, if it must end within {@code wait}.
     *
     * @param asked null unless an operator asks for it
     */
    public Start start(Origin origin, Terms terms, @Nullable OperatorRequest asked, boolean mayQueue, Duration wait) {
        CallPermit permit = dispatcher.permit(!mayQueue);
        Operation row;
        try {
            long floor = committer.versionFloor();
            OperationState opened = committer.open(origin.id(), terms);
            OperationState state =
                    machine.advance(opened, terms.createdAt(), permit).state();
            if (!permit.isHeld()
                    && !mayQueue
                    && !terms.isWithdrawalRequest()
                    && (!state.isRechecking() || dispatcher.isStopping())) {
                return new TurnedAway(dispatcher.isStopping());
            }
            // One that is final at once has a disabled method, and was let through for a gap whose time for repeats has
            // just ended.
            row = state.status().isFinal()
                    ? null
                    : committer.insert(origin, state, floor, asked).orElse(null);
        } catch (RuntimeException e) {
            permit.close();
            throw e;
        }
        if (row == null) {
            permit.close();
            return new Conflict();
        }
        Call call = row.state().call();
        if (call == null || call.deadline().isAfter(terms.createdAt().plus(wait))) {
            callLater(row, permit);
            return new Started(row, false);
        }
        Operation stored = permit.call(row, result -> step(row, result));
        return new Started(requireNonNullElse(stored, row), stored == null);
    }

    /**
     * Rule 17: stores an operation that was made at the provider, unless it is stored already. Nothing is ever sent for it.
     * Empty if, since the caller read its payment, that has been erased or a gap has taken back its success.
     */
    public Optional<Operation> record(Origin origin, Terms terms, String providerId) {
        OperationState state = machine.openMadeAtProvider(terms, providerId);
        Supplier<Optional<Operation>> store = () -> {
            long floor = committer.versionFloor();
            return committer
                    .find(origin.paymentId())
                    .filter(payment -> payment.status() == Status.SUCCEEDED
                            && payment.state().provider().equals(state.provider()))
                    .flatMap(
                            paid -> committer.insert(origin, state, floor, null).or(() -> committer.find(origin.id())));
        };
        // A gap that this instance has not seen refuses it too, and the refusal makes it see that gap.
        return store.get().or(store);
    }

    /** Takes back this charge's contradiction, if what was made at the provider has explained it. */
    public void explainRevert(Operation charge) {
        if (charge.state().contradiction() != null) {
            var input = new Input.UndoneAtProvider();
            change(
                    charge,
                    decision -> decision.applyIfItChanges(
                            OperationState::inEffect, input, TimelineEntries::explained, null, null));
        }
    }

    /** Does what is due on a row that a worker has claimed. */
    public void work(Operation claimed) {
        step(claimed, null);
    }

    /** Takes an operator's action, or throws a 409 that says why not. */
    public Operation act(Operation row, Input.Action action, String actor, @Nullable String reason) {
        return change(row, decision -> {
            String objection = machine.objection(decision.state(), action, decision.now());
            if (objection != null) {
                throw Problem.notAllowed(objection);
            }
            decision.apply(action, entries -> entries.operator(action, actor, reason));
        });
    }

    public Operation customerReturned(Operation row, Challenge.Reply reply) {
        return change(row, decision -> {
            if (decision.state().action() == null) {
                return;
            }
            decision.apply(new Input.CustomerReturned(reply), TimelineEntries::customer);
            dispatcher.requireSendable(row.origin(), decision.state());
        });
    }

    /** Takes in a row of a settlement report. One that changes nothing leaves no trace. */
    public void readInReport(Operation row, Input.Settled settled) {
        change(row, decision -> {
            if (!decision.state().status().isFinal()) {
                decision.applyIfItChanges(Function.identity(), settled, TimelineEntries::report, null, null);
            }
        });
    }

    /** Takes in a provider's news. Each delivery changes the row, so of two racing copies the second sees the first. */
    public void hear(Operation row, String provider, Input.News news, String webhookId, String body) {
        var ofAttempt = new AtomicBoolean();
        Operation after = change(row, decision -> {
            ofAttempt.set(decision.state().isDoneWith(provider));
            if (ofAttempt.get()) {
                return;
            }
            Input input = from(provider, news, decision.state());
            Input.News heard = input instanceof Input.News changed ? changed : news;
            Function<TimelineEntries, @Nullable TimelineEntry> entry = entries -> entries.webhook(provider, heard);
            if (committer.hasWebhook(row, webhookId)) {
                decision.applyIfItChanges(
                        OperationState::attention, new Input.Redelivered(heard), entry, webhookId, body);
            } else {
                decision.apply(input, entry, webhookId, body);
            }
        });
        if (ofAttempt.get()) {
            hear(attemptAt(after, provider), provider, news, webhookId, body);
        }
    }

    /**
     * Rule 16: the row of a payment's attempt at a candidate that it is done with, made now if there is none. It is the
     * payment itself if a gap has meanwhile put that candidate back in question.
     */
    private Operation attemptAt(Operation payment, String provider) {
        OperationId id = payment.id().attemptAt(provider);
        return committer.find(id).orElseGet(() -> {
            Operation after = change(payment, decision -> decision.recordAttemptAt(provider));
            return committer.find(id).orElse(after);
        });
    }

    /** Nothing should have been executed at any other provider, so a person must see news from one. */
    static Input from(String provider, Input.News news, OperationState state) {
        if (provider.equals(state.provider())) {
            return news;
        }
        if (state.isRechecking() && news instanceof Input.Seen seen) {
            return new Input.FoundAt(provider, seen.view());
        }
        return new Input.Notice(
                state.mayBeAt(provider)
                        ? provider + " sent news of this, so it may have got it in time that the database lost."
                        : provider + " sent news of this, although it is not known to have got it.");
    }

    /** Commits a call's result, if there is one, together with the intent of the next call that is due; then starts that. */
    private Operation step(Operation row, @Nullable CallResult result) {
        CallPermit permit = dispatcher.permit(false);
        var ofAttempt = new AtomicBoolean();
        Operation stored;
        try {
            stored = committer.change(row, (current, gap, now) -> {
                permit.close(); // from a decision that lost its race
                var decision = new Decision(machine, policies, current.state(), now);
                // While this call's lease runs, no lost history can have made another.
                boolean first = result != null && result.isAnswerWithinLease(current.state(), now);
                if (!first) {
                    decision.notice(gap);
                }
                if (result != null) {
                    ofAttempt.set(result.isOfLeftAttempt(decision.state()));
                    decision.takeIn(result);
                }
                if (first) {
                    decision.notice(gap);
                }
                decision.advance(permit);
                return decision;
            });
            callLater(stored, permit);
        } catch (RuntimeException e) {
            permit.close();
            throw e;
        }
        if (result != null && ofAttempt.get()) {
            step(attemptAt(stored, result.sent().provider()), result);
        }
        return stored;
    }

    private void callLater(Operation row, CallPermit permit) {
        if (permit.isHeld()) {
            permit.callLater(row, result -> step(row, result));
        }
    }

    private Operation change(Operation row, Consumer<Decision> decide) {
        return committer.change(row, (current, gap, now) -> {
            var decision = new Decision(machine, policies, current.state(), now);
            decision.notice(gap);
            decide.accept(decision);
            return decision.isEmpty() ? null : decision;
        });
    }
}
