package dev.payonce.machine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Recheck.Phase;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rule 11: after a gap, finding out what became of an operation before anything else is done with it. The providers that
 * could have taken it are asked in turn. Meanwhile it is not sent, reverted, failed or moved on.
 */
final class Rechecking {

    private Rechecking() {}

    static void restored(Transition op, Gap gap) {
        if (op.isCharge()) {
            op.reverts = op.reverts.afterGap();
        }
        if (op.isFinal()) {
            // The refund or cancellation that may explain a revert needs time to be looked up too.
            op.watch = op.watch.excused(op.watch.excusedAt() == null ? null : op.now);
            return;
        }
        Reverting.endRound(op);
        op.clear(AttentionReason.REVERT_FAILED);
        op.calls = op.calls.ended();
        Recheck earlier = op.recheck;
        boolean sent = op.inDoubt() || op.attempt.acknowledged();
        // A row that is younger than the gap may have been stored again by its worker, after a repeat that began anew.
        int first = sent || op.terms.createdAt().isBefore(gap.from()) ? op.attempt.hop() : Attempts.firstHopAhead(op);
        int last = sent ? first : lastHop(op);
        if (earlier != null && earlier.isActive()) {
            first = earlier.firstHop();
            last = earlier.lastHop();
        }
        Integer rescuedFrom = GapRescues.firstHop(op, gap);
        int lastReached = rescuedFrom == null ? last : lastHop(op);
        for (int hop = requireNonNullElse(rescuedFrom, first); hop <= lastReached; hop++) {
            Policy policy = op.policyAt(hop);
            op.calls = op.calls.landingUntil(lastDeadline(policy, gap).plus(policy.lateArrivalWindow()));
        }
        Failure ifNowhere = earlier == null || earlier.rescuedFromHop() == null ? null : earlier.failure();
        op.recheck = new Recheck(true, Phase.ASKING, first, last, List.of(), ifNowhere, rescuedFrom);
        if (op.isBetweenAttempts()) {
            return; // this provider has had its say
        }
        if (!Sending.isCompleting(op)) {
            op.stopSending();
        }
        askFrom(op, first);
    }

    /** A new request, which may repeat one whose row was lost. */
    static void mayBeRepeat(Transition op, Gap gap) {
        // A prepared charge's repeat would get its first answer, even if the lost row has reversed it since.
        boolean harmless = lastHop(op) == 0
                && !op.needsPreparing()
                && op.now.isBefore(Sending.lastSafeRepeat(op.policy, gap.from()));
        if (harmless) {
            op.recheck = Recheck.AT_FIRST_PROVIDER;
            op.sends = op.sends.sentBy(gap.from());
            return;
        }
        op.recheck = new Recheck(false, Phase.ASKING, 0, lastHop(op), List.of(), null, GapRescues.firstHop(op, gap));
        // The lost request may still be on its way, and a key catches it only at the provider that it went to.
        if (lastHop(op) > 0 || op.policy.can().keyLifetime().isZero()) {
            for (int hop = 0; hop <= lastHop(op); hop++) {
                op.calls = op.calls.landingUntil(lastDeadline(op.policyAt(hop), gap));
            }
        }
        op.stopSending();
        askFrom(op, 0);
    }

    /** A new request for an operation that this provider has reported. It is never sent, only looked up or heard of. */
    static void reported(Transition op, Gap gap, String provider) {
        int hop = op.terms.route().indexOf(provider);
        op.startAt(Math.max(0, hop));
        op.stopSending();
        if (hop < 0) {
            op.result = op.result.open(Status.UNKNOWN);
            op.recheck = new Recheck(true, Phase.STUCK, 0, 0, List.of(), null, null);
            return;
        }
        op.note(ProviderStatus.of(ProviderStatus.State.PENDING));
        restored(op, gap);
    }

    /** Fails an operation whose own requests did nothing, once it is clear that no lost request did anything either. */
    static void failUnlessRepeat(Transition op, Failure failure) {
        Recheck recheck = op.recheck;
        if (recheck != null && recheck.phase() == Phase.DEFERRED) {
            op.recheck = recheck.before(failure);
            op.stopSending();
            askFrom(op, 0);
        } else {
            op.fail(failure);
        }
    }

    static boolean isAsking(Transition op) {
        return op.recheck != null && op.recheck.phase() == Phase.ASKING;
    }

    /** Once the provider has forgotten the idempotency key, preparing the charge again would make a new one, and prove nothing. */
    static @Nullable Instant lastChanceToPrepare(Transition op) {
        return isAsking(op) && op.needsPreparing() ? Sending.lastSafeRepeat(op.policy, op.terms.createdAt()) : null;
    }

    static void passOverIfTooLate(Transition op) {
        if (Times.reached(lastChanceToPrepare(op), op.now)) {
            askFrom(op, op.attempt.hop());
        }
    }

    static void prepared(Transition op, Outcome outcome) {
        if (outcome instanceof Outcome.Answered answered && answered.view().providerId() != null) {
            op.attempt = op.attempt.knownAs(answered.view().providerId());
            op.polls = Polls.NONE.due(op.now);
        } else if (outcome instanceof Outcome.Answered answered && op.learnNewCustomer(answered.view())) {
            op.polls = Polls.NONE.due(op.now);
        } else if (outcome instanceof Outcome.Rejected && op.isSameAccount()) {
            absent(op); // the forgotten request got the same answer
        } else if (outcome.isStoredError()) {
            op.recheck = current(op).unansweredAt(op.attempt.hop());
            askFrom(op, op.attempt.hop() + 1);
        }
    }

    /** This provider does not have it, and no forgotten request can still land. */
    static void absent(Transition op) {
        askFrom(op, op.attempt.hop() + 1);
    }

    /**
     * A provider can confirm the void of a charge that it never got, and a lookup shows nothing of that. So the search after an
     * earlier gap may have found the payment nowhere, and have sent it to a fallback in time that is now lost too.
     */
    static boolean mayBeOnlyFenced(Transition op, int hop, ProviderStatus webhook) {
        if (!webhook.is(ProviderStatus.State.REVERTED) || !op.isRechecking() || op.terms.routing() != null) {
            return false; // a routed payment is sought at its other candidates in any case
        }
        Capabilities can = op.policyAt(hop).can();
        return current(op).firstHop() < current(op).lastHop() && can.lookup() && !can.prepare();
    }

    /** The search goes on, but nothing is sent at its end. */
    static void failUnlessElsewhere(Transition op) {
        op.calls = op.calls.ended(); // a lookup in flight may be older than this news
        Recheck recheck = current(op);
        op.recheck =
                recheck.before(new Failure(Failure.Code.NOT_RECEIVED, null)).in(recheck.phase());
    }

    /** The provider that is being asked has it. With no lookup, only its final word ends the search. */
    static void found(Transition op, @Nullable Call source) {
        Recheck recheck = op.recheck;
        if (recheck != null && recheck.restored() && source == null && op.canLookUp()) {
            op.watch = op.watch.suspecting(op.now); // the news that followed this may have been lost in the gap
        }
        if (recheck == null || recheck.phase() == Phase.DONE) {
            return;
        }
        if (recheck.restored()) {
            op.recheck = recheck.foundAt(op.attempt.hop(), op.canLookUp() ? Phase.DONE : Phase.STUCK);
            return;
        }
        // A webhook may be older than a lost void, and the rescue that followed.
        boolean mayBeVoided =
                source == null && recheck.rescuedFromHop() != null && op.policy.onTimeout() != Policy.OnTimeout.WAIT;
        if (mayBeVoided) {
            op.reverts = op.reverts.afterGap();
        }
        Phase next = mayBeVoided && !op.canLookUp() ? Phase.STUCK : Phase.DONE;
        op.recheck = recheck.rescuedFromHop() == null ? null : recheck.foundAt(op.attempt.hop(), next);
        if (recheck.isActive() || source == null) {
            op.keepWatching(); // it is a repeat, or may be, and the lost row may have sent a revert
        }
    }

    static void foundAt(Transition op, String provider, ProviderStatus status) {
        int hop = op.terms.route().indexOf(provider);
        boolean sought = op.isRechecking() && (current(op).covers(hop) || GapRescues.isShownAt(op, hop, status));
        if (!sought || status.isAbsent() || !op.hasOurAmount(status)) {
            op.raise(AttentionReason.NOTICE);
            return;
        }
        if (mayBeOnlyFenced(op, hop, status)) {
            failUnlessElsewhere(op);
            return;
        }
        op.calls = op.calls.ended(); // a lookup at the other provider
        op.challenge = Challenge.NONE;
        op.turnTo(hop);
        Resolving.seen(op, status, null);
        if (isAsking(op)) {
            // It was only a revert's receipt, from a provider with no lookup. The charge is there or nowhere.
            op.recheck = current(op).foundAt(hop, Phase.STUCK);
            op.result = op.result.open(Status.UNKNOWN);
        }
    }

    /** A pending operation may yet be settled by its webhook. For one that may never have been sent, none may come. */
    static Instant overdueAt(Transition op) {
        Instant windowEnd = requireNonNullElse(op.calls.landsUntil(), op.terms.createdAt());
        boolean hopeless = current(op).phase() == Phase.STUCK && (op.inDoubt() || op.attempt.seenSucceeded());
        return hopeless
                ? windowEnd
                : Times.notBefore(windowEnd, op.terms.createdAt()).plus(Evidence.LONGEST_OPEN);
    }

    static void askFrom(Transition op, int first) {
        for (int hop = first; hop <= current(op).lastHop(); hop++) {
            if (op.hasLeft(hop)) {
                continue;
            }
            turnTo(op, hop);
            if (op.policy.isConfigured()
                    && op.policy.can().lookup()
                    && !Times.reached(lastChanceToPrepare(op), op.now)) {
                op.polls = Polls.NONE.due(op.now);
                return;
            }
            op.recheck = current(op).unansweredAt(hop);
        }
        Recheck recheck = current(op);
        if (!recheck.restored() || recheck.failure() != null) {
            goAhead(op, recheck);
        } else if (recheck.unanswered().isEmpty()) {
            // Rule 6: that a provider does not find what it once showed proves nothing.
            op.recheck = recheck.in(op.attempt.acknowledged() ? Phase.STUCK : Phase.DONE);
            if (!op.attempt.acknowledged()) {
                resume(op, recheck.firstHop());
            }
        } else {
            turnTo(op, recheck.unanswered().get(0));
            repeatOrWait(op, recheck);
        }
    }

    /** No provider that can be asked has had this request before. */
    private static void goAhead(Transition op, Recheck recheck) {
        Failure failure = recheck.failure() == null ? Withdrawing.failureIfUnsent(op) : recheck.failure();
        if (failure == null) {
            op.startAt(0);
            // With no lookup, only the answer to the request itself shows whether a lost one was executed there.
            op.recheck = op.policy.can().lookup() ? null : Recheck.AT_FIRST_PROVIDER;
        } else if (recheck.unanswered().isEmpty() || failure.code() == Failure.Code.REJECTED) {
            op.fail(failure); // a repeat is not rejected where the first was executed
            if (failure.code() == Failure.Code.NOT_RECEIVED) {
                op.keepWatching();
            }
        } else {
            turnTo(op, recheck.unanswered().get(0));
            op.recheck = recheck.in(Phase.STUCK);
            op.result = op.result.open(Status.UNKNOWN);
        }
    }

    /** No provider has it. */
    private static void resume(Transition op, int hop) {
        if (!op.inDoubt()) {
            op.recheck = current(op).foundNowhere();
            op.reverts = op.reverts.allRecorded();
            op.startAt(hop);
            if (Times.reached(op.terms.expiresAt(), op.now)) {
                op.keepWatching();
            }
        } else if (!Resolving.failIfNeverReceived(op)) {
            Sending.stopRepeating(op);
        }
    }

    /** Some provider cannot be asked. If it is the only one, resending is safe: that replays its answer, or is the first request to arrive. */
    private static void repeatOrWait(Transition op, Recheck recheck) {
        op.recheck = recheck.in(Phase.STUCK);
        if (op.attempt.acknowledged()) {
            return;
        }
        op.result = op.result.open(Status.UNKNOWN);
        Instant sentSince = requireNonNull(Times.earlier(op.terms.createdAt(), op.sends.firstSentAt()));
        Instant lastSafe = Sending.lastSafeRepeat(op.policy, sentSince);
        if (recheck.unanswered().size() == 1
                && !op.needsPreparing()
                && op.now.isBefore(requireNonNull(Times.earlier(lastSafe, op.terms.expiresAt())))
                && !(op.isCharge() && op.evidence().fearsUnrecordedReverts(op))) {
            op.recheck = recheck.in(Phase.DONE);
            op.sends = op.sends.anew(op.now).sentBy(sentSince);
        }
    }

    /** Which API key a forgotten request had at a fallback is not known, so every one there must be the same account's. */
    private static void turnTo(Transition op, int hop) {
        if (hop != op.attempt.hop()) {
            op.turnTo(hop);
            if (!current(op).restored()) {
                op.useCurrentKey();
            }
        }
    }

    private static Instant lastDeadline(Policy policy, Gap gap) {
        return gap.until().plus(Transition.COMMIT_ALLOWANCE).plus(policy.timeout());
    }

    private static int lastHop(Transition op) {
        return op.terms.route().size() - 1;
    }

    private static Recheck current(Transition op) {
        return requireNonNull(op.recheck);
    }
}
