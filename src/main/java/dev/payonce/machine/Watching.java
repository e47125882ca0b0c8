package dev.payonce.machine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Rules 7 and 13: what a provider's word means once the status is final. */
final class Watching {

    private static final int MOST_FAILED_LOOKUPS = 3;

    /** For lookups that are not even made, as behind an open breaker. */
    private static final Duration LONGEST_SUSPICION = Duration.ofHours(1);

    /** For how long a refund or cancellation that is still open may explain a charge that shows as reverted. */
    private static final Duration LONGEST_EXCUSE = Duration.ofDays(1);

    /** Adyen, for one, says to ask its support after this long. */
    private static final Duration LONGEST_PROVIDER_RETRY = Duration.ofDays(10);

    private Watching() {}

    static void seen(Transition op, ProviderStatus status, @Nullable Call source) {
        boolean showsRevert = status.is(State.REVERTED) || status.is(State.REVERTING);
        // A repeated reversal gets its first answer again, even if it has failed since.
        if (askedAfter(op.watch.suspectedAt(), source) && requireNonNull(source).type() != CallType.REVERSE) {
            op.watch = op.watch.cleared().excused(showsRevert ? op.watch.excusedAt() : null);
            op.clear(AttentionReason.UNCONFIRMED);
        }
        if (status.is(State.REVERTING) && op.activeRound() != null) {
            Reverting.processing(op, status.revert());
        } else if (showsRevert && op.result.inEffect() && mayBeClientsDoing(op)) {
            op.attempt = op.attempt.knownAtLeastAs(status.providerId());
            op.watch = op.watch.excused(requireNonNullElse(op.watch.excusedAt(), op.now));
            if (op.watch.suspectedAt() != null) {
                op.watch = op.watch.suspecting(op.now); // a lookup that is under way is older than this news
            }
        } else if (status.is(State.REVERTING)) {
            if (op.result.inEffect()) {
                op.watch = op.watch.suspecting(op.now); // it may yet end either way
            }
        } else if (differs(op, status, source)) {
            op.evidence().disagrees(op, status, source);
        } else if (!status.isAbsent()) {
            agrees(op, status, source);
        }
    }

    /** Whether the provider read its books after that time. A repeated request may get a stored answer instead. */
    static boolean askedAfter(@Nullable Instant time, @Nullable Call source) {
        return time != null
                && source != null
                && (source.type() == CallType.LOOKUP || source.type().isRevert())
                && source.startedAt().isAfter(time);
    }

    private static boolean differs(Transition op, ProviderStatus status, @Nullable Call source) {
        if (status.isAbsent()) {
            return op.result.inEffect() && !op.attempt.acknowledged() && op.isConclusive(source);
        }
        return op.result.inEffect() != (status.is(State.SUCCEEDED) || status.is(State.PENDING));
    }

    private static void agrees(Transition op, ProviderStatus status, @Nullable Call source) {
        op.note(status);
        if (status.hasEnded()) {
            op.result = op.result.retryEnded();
            if (status.is(State.REVERTED)) {
                Reverting.endRound(op);
            }
        } else if (status.is(State.RETRYING)) {
            // It failed by an operator's word or by a revert, so nothing is reserved again.
            op.result = op.result.ignoringProviderRetry(op.now);
        } else {
            stillInEffect(op, status, source);
        }
    }

    private static void stillInEffect(Transition op, ProviderStatus status, @Nullable Call source) {
        boolean current = askedAfter(op.result.finalizedAt(), source);
        if (current || status.retried()) {
            op.attempt = op.attempt.knownAs(status.providerId());
        }
        if (current && status.is(State.PENDING)) {
            op.keepWatching(); // counted as in effect, but the provider has not finished
        }
        if (op.activeRound() != null && Reverting.resolveRound(op, status, source) && status.is(State.SUCCEEDED)) {
            Reverting.endRound(op);
            op.raise(AttentionReason.REVERT_FAILED);
        }
    }

    /** The provider's books are known to differ from what we believed. */
    static void contradict(Transition op, ProviderStatus status) {
        if (!status.isAbsent()) {
            op.note(status);
        }
        flip(op);
        boolean failedCharge = op.isCharge() && op.result.status() == Status.FAILED;
        if (status.is(State.RETRYING)) {
            op.result =
                    failedCharge ? op.result.ignoringProviderRetry(op.now) : op.result.reservedForProviderRetry(op.now);
        }
        if (!op.result.inEffect()) {
            return;
        }
        // What is in effect now may be a later object than the one that we knew, and refunds must go to that one.
        op.attempt = op.attempt.knownAs(status.providerId()).revived();
        // On top of a chargeback, a revert would pay the customer twice.
        if (failedCharge && !op.terms.isVerification() && op.terms.undoing() != Terms.Undoing.DISPUTED) {
            boolean taken = status.captured() || (status.is(State.SUCCEEDED) && !op.terms.manualCapture());
            Reverting.begin(
                    op, Revert.Cause.STRAY, taken && op.policy.can().reverse() ? CallType.REVERSE : CallType.VOID);
        }
    }

    static void flip(Transition op) {
        boolean wasReserved = op.result.isReserved();
        op.result = op.result.flipped();
        op.polls = Polls.NONE;
        op.watch = op.watch.excused(null);
        Reverting.endRound(op);
        op.keepWatching();
        // Money that comes back into effect may meet an order or an amount that has been used again meanwhile.
        if (op.result.contradiction() != Contradiction.CORRECTED || (op.result.inEffect() && !wasReserved)) {
            op.raise(AttentionReason.CONTRADICTION);
        }
    }

    /**
     * The suspicion outlives an open operation's end, which may come from a stored answer older than this news. If a gap has
     * lost the id that a final one's lookup needs, the suspicion goes to a person.
     */
    static void changed(Transition op) {
        if (op.isFinal() ? op.policy.can().lookup() : op.canLookUp()) {
            suspect(op);
        }
    }

    static void suspect(Transition op) {
        op.watch = op.watch.suspecting(op.now);
        op.polls = Polls.NONE;
        op.lookUpNow();
    }

    /** A watch ends only with an answer. If its last lookup gets none, it goes on as a suspicion. */
    static void lookupFailed(Transition op) {
        if (op.watch.suspectedAt() != null) {
            op.watch = op.watch.afterFailedLookup();
        } else if (Times.reached(op.watch.until(), op.now)) {
            op.watch = op.watch.suspecting(op.now);
            op.polls = Polls.NONE;
        }
    }

    /** When a suspicion that no lookup has cleared goes to a person. */
    static @Nullable Instant unconfirmedAt(Transition op) {
        Instant since = op.watch.suspectedAt();
        if (since == null || !op.isFinal()) {
            return null;
        }
        return op.watch.failedLookups() >= MOST_FAILED_LOOKUPS
                ? op.now
                : Times.notBefore(since, op.result.finalizedAt()).plus(LONGEST_SUSPICION);
    }

    static @Nullable Instant reservedTooLongAt(Transition op) {
        Result.ProviderRetry retry = op.result.providerRetry();
        return retry != null && retry.underWay() ? retry.since().plus(LONGEST_PROVIDER_RETRY) : null;
    }

    private static boolean mayBeClientsDoing(Transition op) {
        return !Times.reached(excuseEndsAt(op, requireNonNullElse(op.watch.excusedAt(), op.now)), op.now)
                && op.evidence().mayBlameClient(op);
    }

    /** When news that was put down to the client must be looked into after all; null if that is under way. */
    static @Nullable Instant excuseEndsAt(Transition op) {
        Instant since = op.watch.excusedAt();
        return since == null || op.watch.suspectedAt() != null ? null : excuseEndsAt(op, since);
    }

    private static @Nullable Instant excuseEndsAt(Transition op, Instant since) {
        return switch (op.terms.undoing()) {
            case NONE, DISPUTED -> since;
            case UNDER_WAY -> since.plus(LONGEST_EXCUSE);
            case DONE -> null;
        };
    }
}
