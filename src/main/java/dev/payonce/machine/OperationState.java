package dev.payonce.machine;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one operation stands.
 *
 * @param attempt at the provider that holds it now
 * @param earlierAttempts at the providers that it has moved on from, oldest first
 * @param recheck null unless the database may have forgotten something about it
 */
public record OperationState(
        Terms terms,
        Result result,
        @Nullable AttentionReason attention,
        Attempt attempt,
        List<Attempt> earlierAttempts,
        Sends sends,
        Calls calls,
        Challenge challenge,
        Reverts reverts,
        Polls polls,
        Watch watch,
        @Nullable Recheck recheck) {

    /** An operation to which nothing has happened, and for which nothing is planned. */
    public OperationState(Terms terms) {
        this(
                terms,
                Result.PENDING,
                null,
                Attempt.at(0, null),
                List.of(),
                Sends.NONE,
                Calls.NONE,
                Challenge.NONE,
                Reverts.NONE,
                Polls.NONE,
                Watch.NONE,
                null);
    }

    /** The same state under terms that were read afresh. */
    public OperationState under(Terms current) {
        return new OperationState(
                current,
                result,
                attention,
                attempt,
                earlierAttempts,
                sends,
                calls,
                challenge,
                reverts,
                polls,
                watch,
                recheck);
    }

    public Status status() {
        return result.status();
    }

    public @Nullable Failure failure() {
        return result.failure();
    }

    public @Nullable Contradiction contradiction() {
        return result.contradiction();
    }

    public boolean inEffect() {
        return result.inEffect();
    }

    /** Rule 13: it is final and not in effect, but the provider is trying again, so its order and amount stay taken. */
    public boolean isReserved() {
        return result.isReserved();
    }

    /** Whether it has moved money or still may, and so counts against its payment. */
    public boolean reservesItsAmount() {
        return !status().isFinal() || inEffect() || isReserved();
    }

    public String provider() {
        return terms.route().get(attempt.hop());
    }

    public @Nullable String providerId() {
        return attempt.providerId();
    }

    public @Nullable String apiKeyId() {
        return attempt.apiKeyId();
    }

    /** The call in flight. */
    public @Nullable Call call() {
        return calls.inFlight();
    }

    public @Nullable Instant sendAt() {
        return sends.dueAt();
    }

    /** What the customer came back with, until the provider has it. */
    public Challenge.@Nullable Reply reply() {
        return challenge.reply();
    }

    /** The latest round of reverts. */
    public @Nullable Revert revert() {
        return reverts.latest();
    }

    /** What the customer must do now, if anything. */
    public @Nullable CustomerAction action() {
        return terms.isWithdrawnCharge() ? null : challenge.actionWhile(status());
    }

    public MethodDetails method() {
        return attempt.method();
    }

    /** Whether the request that makes the operation could still go out, as a repeat or for the first time. */
    public boolean mayBeSentAfter(Instant now) {
        return isRechecking()
                || (!status().isFinal()
                        && !attempt.acknowledged()
                        && revert() == null
                        && now.isBefore(terms.expiresAt()));
    }

    /** Whether this is a charge that has failed, or is open and has met a revert. */
    public boolean isUnwanted() {
        return terms.kind() == Kind.CHARGE && (status() == Status.FAILED || (revert() != null && !status().isFinal()));
    }

    /** Whether it waits to learn what happened to it in time that the database has lost. */
    public boolean isRechecking() {
        return recheck != null && recheck.isActive();
    }

    /** Whether this provider holds the operation, or may have taken it in time that the database has lost. */
    public boolean mayBeAt(String provider) {
        int hop = terms.route().indexOf(provider);
        return hop == attempt.hop()
                || (recheck != null && recheck.covers(hop) && !Attempt.anyEndedAt(hop, earlierAttempts));
    }

    /**
     * Rule 16: whether this is a candidate of a routed payment that will not be charged there, or no more. One that an open
     * payment has only passed over is not, since a gap can put it back in question.
     */
    public boolean isDoneWith(String provider) {
        int hop = terms.route().indexOf(provider);
        return terms.routing() != null
                && hop >= 0
                && !mayBeAt(provider)
                && (status().isFinal() || Attempt.anyEndedAt(hop, earlierAttempts));
    }

    /** The call that this state, which follows {@code before}, intends and that one did not. */
    public @Nullable Call callSince(OperationState before) {
        return calls.count() > before.calls.count() ? calls.inFlight() : null;
    }

    /** What clients must be told of the step from {@code before} to this state. */
    public List<EventKind> eventsSince(OperationState before) {
        var events = new ArrayList<EventKind>(1);
        // After a restore the client may know the final status already, and must not be sent back to waiting.
        boolean stale = status() == Status.UNKNOWN && recheck != null && recheck.restored();
        if (status() != before.status() && status() != Status.PENDING && !stale) {
            events.add(EventKind.valueOf(status().name()));
        }
        CustomerAction action = action();
        if (action != null && !action.equals(before.action())) {
            events.add(EventKind.ACTION_REQUIRED);
        }
        if (contradiction() != before.contradiction()) {
            events.add(EventKind.CONTRADICTED);
        }
        return events;
    }
}
