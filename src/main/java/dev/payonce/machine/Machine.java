package dev.payonce.machine;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one place where an operation's fate is decided. Every method returns a new state and touches nothing else. The
 * caller commits that state, and only then sends the call that it intends ({@link OperationState#callSince}).
 *
 * <p>The rules are in {@link Sending} (requests and repeats), {@link Reverting} (undoing a charge), {@link Resolving}
 * (what the provider's word proves), {@link Watching} (after a final status), {@link Rechecking} (after a restore),
 * {@link Withdrawing} (cancelling an open payment), {@link Rescuing} (trying the next candidate), {@link Polling} (lookups)
 * and {@link OperatorActions}. {@link Evidence} lists how the rules differ between a provider with a lookup and one without.
 */
public final class Machine {

    /** A held charge looks again at whether a fallback has become the better way; less often the longer it has waited. */
    private static final long SOONEST_REVIEW_MILLIS = 1000;

    private static final long LATEST_REVIEW_MILLIS = 120_000;

    private final Policy.Source policies;
    private final Accounts accounts;

    public Machine(Policy.Source policies, Accounts accounts) {
        this.policies = policies;
        this.accounts = accounts;
    }

    /** A new operation, due at once. With a gap, the same request may have been made before and forgotten. */
    public OperationState open(Terms terms, @Nullable Gap gap) {
        if (terms.isWithdrawalRequest()) {
            return new OperationState(terms);
        }
        Transition op = from(new OperationState(terms), terms.createdAt());
        op.startAt(0);
        if (gap != null) {
            Rechecking.mayBeRepeat(op, gap);
        }
        return op.state();
    }

    /** A new operation that this provider has reported already, so that its row must have been lost. */
    public OperationState openReported(Terms terms, Gap gap, String provider) {
        Transition op = from(new OperationState(terms), terms.createdAt());
        Rechecking.reported(op, gap, provider);
        return op.state();
    }

    /** Rule 16: the attempt at a candidate that has sent news of a payment, although it is not known to have got it. */
    public OperationState openUnrecordedAttempt(Terms payment, String provider, Instant now) {
        Transition op = from(new OperationState(payment.ofLeftAttempt()), now);
        op.startAt(payment.route().indexOf(provider));
        op.fail(Failure.Code.NOT_RECEIVED, null);
        return op.state();
    }

    /** Rules 11 and 16: the attempts that this payment has left, as they are stored again if a gap has lost their rows. */
    public List<OperationState> reopenLeftAttempts(OperationState payment, Instant now) {
        return payment.earlierAttempts().stream()
                .filter(Attempt::hasEnded)
                .map(earlier -> {
                    Transition op = from(new OperationState(payment.terms().ofLeftAttempt()), now);
                    Attempts.reopen(op, earlier);
                    return op.state();
                })
                .toList();
    }

    /** A new operation that was made at the provider, which knows it by this id. It is pending until it hears more. */
    public OperationState openMadeAtProvider(Terms terms, String providerId) {
        Transition op = from(new OperationState(terms), terms.createdAt());
        MadeAtProvider.open(op, providerId);
        return op.state();
    }

    /** Takes in what happened. It starts no call; {@link #advance} does. */
    public Step on(OperationState before, Input input, Instant now) {
        Transition op = from(before, now);
        if (op.terms.isWithdrawalRequest() && !(input instanceof Input.Action)) {
            if (input instanceof Input.News) {
                op.raise(AttentionReason.NOTICE); // no provider has been told of it
            }
        } else if (input instanceof Input.Returned returned) {
            Call call = op.endCall(returned.call());
            if (call != null) {
                returned(op, call, returned.outcome());
            }
        } else if (input instanceof Input.Withheld withheld) {
            Call call = op.endCall(withheld.call());
            if (call != null) {
                withheld(op, call);
            }
        } else if (input instanceof Input.RevertWithheld withheld) {
            Reverting.withheldLate(op, withheld.round());
        } else if (input instanceof Input.Seen seen) {
            Resolving.seen(op, seen.view(), null);
        } else if (input instanceof Input.MethodDescribed saved) {
            op.learn(saved.method());
        } else if (input instanceof Input.Changed) {
            Watching.changed(op);
        } else if (input instanceof Input.RevertFailed failed) {
            op.evidence().revertFailed(op, failed);
        } else if (input instanceof Input.Notice) {
            op.raise(AttentionReason.NOTICE);
        } else if (input instanceof Input.UndoneAtProvider) {
            MadeAtProvider.explainRevert(op);
        } else if (input instanceof Input.Redelivered again) {
            op.evidence().redelivered(op, again.news());
        } else if (input instanceof Input.CustomerReturned back) {
            Sending.customerReturned(op, back.reply());
        } else if (input instanceof Input.Restored restored) {
            Rechecking.restored(op, restored.gap());
        } else if (input instanceof Input.FoundAt found) {
            Rechecking.foundAt(op, found.provider(), found.status());
        } else if (input instanceof Input.Settled row) {
            Reported.settled(op, row);
        } else if (input instanceof Input.Action action && OperatorActions.objection(op, action) == null) {
            OperatorActions.apply(op, action);
        }
        return finish(op);
    }

    /** Lets time pass, then starts the most urgent due call that the gate admits, if there is one. */
    public Step advance(OperationState before, Instant now, Gate gate) {
        Transition op = from(before, now);
        Call lost = op.calls.inFlight();
        if (lost != null && Times.reached(lost.leaseEnd(), now)) {
            // Rule 1: an intent with no result may have been carried out.
            op.calls = op.calls.ended();
            returned(op, lost, new Outcome.Ambiguous("no result was stored", null, false));
        }
        if (op.calls.inFlight() == null) {
            Rechecking.passOverIfTooLate(op);
            Rescuing.giveUpIfTooLate(op);
            Withdrawing.act(op);
            Sending.stopIfTooLate(op);
            if (Times.reached(op.evidence().abandonAt(op), now)) {
                Reverting.begin(op, Revert.Cause.ABANDONED, CallType.VOID);
            }
            if (Times.reached(Watching.excuseEndsAt(op), now)) {
                op.evidence().excuseEnded(op);
            }
            if (!(op.isBetweenAttempts() ? Rescuing.moveOn(op, gate) : Sending.start(op, gate))) {
                recover(op, gate);
            }
        }
        return finish(op);
    }

    /** When {@link #advance} next has something to do. */
    public Schedule schedule(OperationState state, Instant now) {
        Transition op = from(state, now);
        Lane lane = Sending.lane(op);
        Call call = op.calls.inFlight();
        if (call != null) {
            return new Schedule(lane, null, null, call.leaseEnd());
        }
        Instant timer = Times.earlier(Sending.lastChance(op), op.evidence().abandonAt(op));
        timer = Times.earlier(timer, Times.earlier(Watching.excuseEndsAt(op), Rescuing.dueAt(op)));
        if (op.attention == null) {
            timer = Times.earlier(timer, Times.earlier(overdueAt(op), Watching.unconfirmedAt(op)));
        }
        Instant sendAt = Sending.dueAt(op);
        if (sendAt != null && op.mayFallBack()) {
            long waited = Duration.between(sendAt, now).toMillis();
            long pause = Math.min(LATEST_REVIEW_MILLIS, Math.max(SOONEST_REVIEW_MILLIS, waited / 2));
            timer = Times.earlier(timer, Times.notBefore(sendAt, now.plusMillis(pause)));
        }
        Instant recoverAt = Times.earlier(Reverting.dueAt(op), op.polls.dueAt());
        return new Schedule(lane, op.unlessHeld(sendAt), op.unlessHeld(recoverAt), timer);
    }

    /** Why an operator may not do this now; null if they may. */
    public @Nullable String objection(OperationState state, Input.Action action, Instant now) {
        return OperatorActions.objection(from(state, now), action);
    }

    private Transition from(OperationState state, Instant now) {
        return new Transition(state, policies, accounts, now);
    }

    private static void recover(Transition op, Gate gate) {
        boolean revertDue = op.isDue(Reverting.dueAt(op));
        if ((revertDue || Polling.isDue(op)) && gate.admit(op.provider(), Lane.RECOVERY) == Gate.Admission.ADMITTED) {
            if (revertDue) {
                Reverting.start(op);
            } else {
                Polling.start(op);
            }
        }
    }

    private static void returned(Transition op, Call call, Outcome outcome) {
        Duration retryAfter = outcome.retryAfter();
        if (retryAfter != null) {
            op.calls = op.calls.held(op.now.plus(retryAfter));
        }
        if (call.type().movesMoney() && !(outcome instanceof Outcome.NotExecuted)) {
            op.calls = op.calls.landingUntil(call.deadline().plus(op.policy.lateArrivalWindow()));
        }
        if (call.type() == CallType.LOOKUP) {
            Polling.returned(op, call, outcome);
        } else if (call.type().isRevert()) {
            Reverting.returned(op, call, outcome);
        } else if (call.type() == CallType.COMPLETE) {
            Sending.completed(op, call, outcome);
        } else if (Rechecking.isAsking(op)) {
            Rechecking.prepared(op, outcome);
        } else {
            Sending.returned(op, call, outcome);
        }
    }

    private static void withheld(Transition op, Call call) {
        if (call.type().isRevert()) {
            Reverting.withheld(op);
        } else if (call.type() == CallType.LOOKUP || Rechecking.isAsking(op)) {
            Polling.withheld(op);
        } else {
            op.sends = op.sends.counting(-1);
        }
    }

    /** What holds after every decision, whichever rule made it. */
    private static Step finish(Transition op) {
        GapRescues.searchIfAttemptEnded(op);
        Rescuing.giveUpIfTooLate(op);
        Withdrawing.act(op);
        op.clear(AttentionReason.OVERDUE);
        op.clear(AttentionReason.DATABASE_GAP);
        if (Times.reached(overdueAt(op), op.now)) {
            op.raise(op.isRechecking() ? AttentionReason.DATABASE_GAP : AttentionReason.OVERDUE);
        }
        if (op.attention == AttentionReason.KEY_UNVERIFIED && op.isSameAccount()) {
            op.attention = null;
            return finish(op);
        }
        if (Times.reached(Watching.unconfirmedAt(op), op.now)) {
            op.raise(AttentionReason.UNCONFIRMED);
        }
        Polling.plan(op);
        return op.step();
    }

    /** Rule 8: when waiting has gone on for so long that a person should look. */
    private static @Nullable Instant overdueAt(Transition op) {
        if (op.isFinal()) {
            return Watching.reservedTooLongAt(op);
        }
        if (op.terms.isWithdrawalRequest()) {
            return null; // its payment asks
        }
        return op.isRechecking() ? Rechecking.overdueAt(op) : op.evidence().overdueAt(op);
    }
}
