package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert.Cause;
import dev.payonce.machine.Revert.Fate;
import dev.payonce.machine.Revert.Phase;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Rule 5: undoing a charge, in rounds of one call and a few retries. */
final class Reverting {

    private Reverting() {}

    /** Starts a round. From here on the charge is never sent again. */
    static void begin(Transition op, Cause cause, CallType wanted) {
        endRound(op);
        // A reversal is only ever made of a captured charge, so there is no going back to a void.
        CallType type = op.reverts.any(round -> round.type() == CallType.REVERSE) ? CallType.REVERSE : wanted;
        boolean beforeAck = !op.evidence().revertFindsCharge(op);
        Revert next = Revert.due(cause, type, op.reverts.lastNumber() + 1, beforeAck, op.now);
        op.reverts = op.reverts.taking(op.evidence().roundToSend(op, next));
        op.stopSending();
        if (!op.isFinal() && !op.isBetweenAttempts()) {
            op.result = op.result.open(Status.UNKNOWN);
        }
    }

    /** Nothing waits for the active round any more, though a call of it that is in flight may still arrive. */
    static void endRound(Transition op) {
        Revert round = op.activeRound();
        if (round != null) {
            boolean inFlight = op.calls.isReverting() && round.calls() > 0;
            update(op, (inFlight ? round.havingReached(null) : round).in(Phase.OVER, op.now));
        }
    }

    /** Rule 12: another account would answer a revert as if it had never had the charge. */
    static @Nullable Instant dueAt(Transition op) {
        return isSending(op) && op.isSameAccount() ? latestRound(op).at() : null;
    }

    static boolean isSending(Transition op) {
        Revert round = op.activeRound();
        return round != null && round.phase() == Phase.SENDING;
    }

    static void start(Transition op) {
        Revert round = latestRound(op);
        if (!round.reached() && op.evidence().revertFindsCharge(op)) {
            round = round.afterAck();
        }
        update(op, round.counting(1));
        op.intend(round.type(), null);
    }

    static void withheld(Transition op) {
        Revert round = latestRound(op);
        if (round.calls() > 0) {
            update(op, round.counting(-1));
        }
    }

    /** A round that was used up by a call which never left gets that call back. */
    static void withheldLate(Transition op, int number) {
        Revert round = op.activeRound();
        if (round != null && round.round() == number && round.phase() == Phase.USED_UP) {
            update(op, round.counting(-1).in(Phase.SENDING, op.now));
        }
    }

    static void returned(Transition op, Call call, Outcome outcome) {
        Revert round = latestRound(op);
        // News may have ended the call's round, or begun another, while it was in flight.
        boolean current = round.phase() == Phase.SENDING && round.calls() > 0;
        ProviderStatus answer = outcome instanceof Outcome.Answered answered ? answered.view() : null;
        if (current && !(outcome instanceof Outcome.NotExecuted) && !(outcome instanceof Outcome.Rejected)) {
            update(
                    op,
                    round.havingReached(answer == null ? null : answer.revert().providerId()));
        }
        if (current && outcome.isStoredError()) {
            update(op, round.ending(Fate.STORED_ERROR));
        } else if (current && answer != null && answer.is(State.NOT_FOUND)) {
            failed(op, Fate.NOT_FOUND);
        } else if (answer != null) {
            Resolving.seen(op, answer, call);
        } else if (current && outcome instanceof Outcome.Irreversible) {
            failed(op, Fate.REFUSED);
        }
        Revert after = latestRound(op);
        if (current && after.phase() == Phase.SENDING && after.calls() > 0) {
            boolean futile = outcome instanceof Outcome.Rejected || outcome.isStoredError();
            if (after.calls() <= op.policy.revertRetries() && !futile) {
                update(
                        op,
                        after.in(
                                Phase.SENDING,
                                op.now.plus(op.policy.revertDelay().after(after.calls()))));
            } else if (!endRoundIfHarmless(op)) {
                useUp(op);
            }
        }
    }

    /** The provider says that it is undoing the charge. That is awaited, however long it takes. */
    static void processing(Transition op, RevertName name) {
        if (op.activeRound() == null) {
            begin(op, Cause.PROVIDER, CallType.VOID);
        }
        update(op, latestRound(op).havingReached(name.providerId()).in(Phase.PROCESSING, op.now));
        if (!op.isFinal()) {
            op.clear(AttentionReason.REVERT_FAILED); // if it never ends, the charge becomes overdue
        }
    }

    /** The provider shows the charge as reverted. Records which of our rounds did that, if any may have. */
    static void worked(Transition op, ProviderStatus status) {
        Revert round = creditFor(op, status.revert());
        if (round != null && (round.fate() != Fate.FAILED_LATER || status.retried())) {
            update(op, round.havingReached(status.revert().providerId()).ending(Fate.WORKED));
        }
    }

    static @Nullable Revert creditFor(Transition op, RevertName name) {
        Revert named = op.reverts.find(name::names);
        return named != null || name.round() != null
                ? named
                : op.reverts.find(round -> round.wasSent() && round.isUndecided());
    }

    /** Records the failure in the round that the news is about, and returns that round; null if the news is not new. */
    static @Nullable Revert record(Transition op, Input.RevertFailed news) {
        RevertName name = news.name();
        Revert round = op.reverts.find(name::names);
        if (round == null && name.round() == null) {
            round = op.reverts.find(sent -> sent.wasSent()
                    && (sent.isUndecided() || news.fate() == Fate.FAILED_LATER)
                    && sent.type() == news.type()
                    && sent.sentBeforeAck() == (news.fate() == Fate.NOT_FOUND));
        }
        if (round == null
                || (!round.isUndecided() && (round.fate() != Fate.WORKED || news.fate() != Fate.FAILED_LATER))) {
            return null;
        }
        update(op, round.havingReached(name.providerId()).ending(news.fate()));
        return round;
    }

    /** The active round came to nothing. */
    static void failed(Transition op, Fate fate) {
        Revert round = latestRound(op);
        update(op, round.ending(fate).in(fate == Fate.NOT_FOUND ? Phase.FOUND_NOTHING : Phase.REFUSED, op.now));
        if (endRoundIfHarmless(op)) {
            return;
        }
        if (fate != Fate.NOT_FOUND) {
            op.evidence().revertRefused(op);
        } else if (!round.sentBeforeAck()) {
            useUp(op); // a provider that denies a charge it once showed
        } else if (op.evidence().revertFindsCharge(op)) {
            begin(op, round.cause(), round.type()); // the charge turned up meanwhile
        }
    }

    /** Ends a round that came to nothing, if that needs no person. */
    private static boolean endRoundIfHarmless(Transition op) {
        if (latestRound(op).cause() == Cause.CLEAN_UP) {
            endRound(op);
            op.keepWatching();
            if (op.isBetweenAttempts()) {
                Rescuing.giveUp(op);
            }
            return true;
        }
        if (op.evidence().leavesChallengeToLapse(op)) {
            Resolving.backToPending(op);
            op.challenge = Challenge.NONE;
            return true;
        }
        return false;
    }

    private static void useUp(Transition op) {
        update(op, latestRound(op).in(Phase.USED_UP, op.now));
        op.raise(AttentionReason.REVERT_FAILED);
    }

    /**
     * The provider shows the charge as pending or succeeded during a round. Moves the round on, and returns whether that
     * can be accepted because no revert can take effect any more (rule 6).
     */
    static boolean resolveRound(Transition op, ProviderStatus status, @Nullable Call source) {
        Revert round = latestRound(op);
        if (!op.reverts.any(Revert::reached) && !op.calls.isReverting() && yieldsToCharge(op, round, status)) {
            return true;
        }
        // A webhook may be older than the provider's word that it is undoing the charge.
        boolean current = source != null || round.phase() != Phase.PROCESSING;
        boolean voidIsFutile = current
                && status.captured()
                && round.type() == CallType.VOID
                && op.policy.can().reverse();
        if (voidIsFutile || (round.phase() == Phase.REFUSED && op.evidence().confirmsRefusal(op, source))) {
            if (round.type() == CallType.VOID && round.reached()) {
                update(op, round.ending(Fate.REFUSED));
            }
            if (status.is(State.SUCCEEDED) && round.type() == CallType.VOID && mayReverse(op, round)) {
                begin(op, round.cause(), CallType.REVERSE);
                return false;
            }
            return true;
        }
        if (round.phase() == Phase.FOUND_NOTHING) {
            begin(op, round.cause(), round.type());
            return false;
        }
        if (round.phase() != Phase.SENDING && op.isConclusive(source)) {
            op.keepWatching();
            return true;
        }
        return false;
    }

    /** A revert that has not gone out is dropped for a charge that turns out fine, unless someone insists on it. */
    private static boolean yieldsToCharge(Transition op, Revert round, ProviderStatus status) {
        return round.cause() == Cause.ABANDONED
                || (round.cause() == Cause.WITHDRAWN && status.is(State.SUCCEEDED))
                || (round.cause() == Cause.TIMEOUT && op.policy.onTimeout() != Policy.OnTimeout.REVERT);
    }

    private static boolean mayReverse(Transition op, Revert round) {
        return op.policy.can().reverse()
                && !op.terms.isVerification()
                && switch (round.cause()) {
                    case STRAY, OPERATOR, CLEAN_UP -> true;
                    case TIMEOUT -> !op.policy.keepsCaptured();
                    case ABANDONED, WITHDRAWN, PROVIDER -> false;
                };
    }

    static Revert latestRound(Transition op) {
        return requireNonNull(op.reverts.latest());
    }

    private static void update(Transition op, Revert round) {
        op.reverts = op.reverts.with(round);
    }
}
