package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert.Fate;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A provider that cannot be asked, such as Adyen. Its webhooks come in any order, so each is judged by what can have
 * come before what. Where that does not tell, a person is asked.
 */
enum WebhooksOnly implements Evidence {
    INSTANCE;

    /** Adyen closes an abandoned challenge after about 12 hours. */
    private static final Duration LONGEST_ABANDONED = Duration.ofDays(1);

    @Override
    public boolean setAside(Transition op, ProviderStatus status, @Nullable Call source) {
        if (op.isCharge() && op.terms.manualCapture() && status.is(State.SUCCEEDED) && status.captured()) {
            op.raise(AttentionReason.NOTICE); // news of a capture of ours would have gone to that capture
        }
        if (isOfAnother(op, status)) {
            if (status.is(State.SUCCEEDED)) {
                op.raise(AttentionReason.DUPLICATE);
            }
            return true;
        }
        return op.hasOurAmount(status)
                && switch (status.state()) {
                    case REVERTING -> takeReceipt(op, status, source);
                    case REVERTED ->
                        mayEchoCancellation(op, source)
                                || voidAgainIfMissed(op, status)
                                || setAsideIfBeforeItsFailure(op, status);
                    // Of a refund, capture or cancellation it is only a receipt, which says nothing of the outcome.
                    case PENDING -> (op.isFinal() && !op.isCharge()) || setAsideIfBeforeRetry(op, status);
                    case SUCCEEDED -> setAsideIfBeforeRetry(op, status);
                    default -> false;
                };
    }

    /** Whether the status is of a second entry under our reference, beside one that is or may yet be in effect. */
    private static boolean isOfAnother(Transition op, ProviderStatus status) {
        String ours = op.attempt.providerId();
        if (ours == null || status.providerId() == null || ours.equals(status.providerId()) || status.retried()) {
            return false;
        }
        boolean alive = op.isFinal() ? op.result.inEffect() : op.attempt.seenSucceeded();
        return op.isCharge()
                ? alive || op.result.isRetrying()
                : alive && !op.result.isRetrying() && status.is(State.SUCCEEDED);
    }

    /** Adyen gives a receipt even for a revert of an unknown charge, and it may come after the round's webhook. So it settles nothing. */
    private static boolean takeReceipt(Transition op, ProviderStatus status, @Nullable Call source) {
        if (source != null
                && Reverting.isSending(op)
                && Reverting.latestRound(op).calls() > 0) {
            Reverting.processing(op, status.revert());
        }
        return true;
    }

    /** A late answer to a customer's return does not say whose revert it shows. That revert's own webhook does. */
    private static boolean mayEchoCancellation(Transition op, @Nullable Call source) {
        return source != null
                && source.type() == CallType.COMPLETE
                && op.isFinal()
                && op.terms.undoing().hasBegun();
    }

    /** A void that names no charge may have come before the charge did, so the charge is voided again by its id. */
    private static boolean voidAgainIfMissed(Transition op, ProviderStatus status) {
        Revert round = op.activeRound();
        if (round == null
                || status.providerId() != null
                || !op.attempt.seenSucceeded()
                || op.attempt.providerId() == null) {
            return false;
        }
        if (round.sentBeforeAck()) {
            op.reverts = op.reverts.with(round.havingReached(null));
            Reverting.begin(op, round.cause(), round.type());
        }
        return true;
    }

    /** The success of a reversal that is known to have failed is older news, unless the provider has tried again. */
    private static boolean setAsideIfBeforeItsFailure(Transition op, ProviderStatus status) {
        Revert round = Reverting.creditFor(op, status.revert());
        boolean undone = round == null ? anyWas(op, Fate.FAILED_LATER) : round.fate() == Fate.FAILED_LATER;
        if (!undone || status.retried() || (op.isFinal() && !op.result.inEffect())) {
            return false;
        }
        op.raise(AttentionReason.UNCONFIRMED);
        return true;
    }

    /** Rule 13: after a failure that the provider retries, the first success that we hear of may be the original one. */
    private static boolean setAsideIfBeforeRetry(Transition op, ProviderStatus status) {
        if (op.result.providerRetry() == null || op.result.inEffect() || status.retried()) {
            return false;
        }
        if (!movesMoney(op, status)) {
            boolean same = status.providerId() == null || status.providerId().equals(op.attempt.providerId());
            if (same) {
                op.note(status);
            }
            return same || !op.isCharge();
        }
        if (op.attempt.seenSucceeded() && !op.isCharge()) {
            return false;
        }
        // The success that a charge has had was its authorization, so this may be its first capture, come late. That is
        // rare, since most accounts get no such event: a final charge is corrected, and a person checks.
        boolean likelyRetry = op.attempt.seenSucceeded() && op.isFinal();
        op.attempt = op.attempt.having(status);
        op.raise(AttentionReason.UNCONFIRMED);
        return !likelyRetry;
    }

    /** A receipt or an authorization always comes before the capture or refund that can fail. */
    private static boolean movesMoney(Transition op, ProviderStatus status) {
        return status.is(State.SUCCEEDED) && (status.captured() || !op.isCharge());
    }

    @Override
    public void disagrees(Transition op, ProviderStatus status, @Nullable Call source) {
        Attempt known = op.attempt;
        boolean sameEntry = status.providerId() == null || status.providerId().equals(known.providerId());
        boolean afterRefusal = known.seenEnded() == State.DECLINED
                && op.isCharge()
                && status.is(State.SUCCEEDED)
                && (!known.seenSucceeded() || status.captured());
        if (op.result.inEffect() || known.seenEnded() == null || !sameEntry || afterRefusal) {
            Watching.contradict(op, status);
        } else if (status.retried() && known.seenEnded() == State.DECLINED) {
            Watching.contradict(op, status);
        } else if (known.seenEnded() == State.DECLINED && known.seenSucceeded() && movesMoney(op, status)) {
            op.raise(AttentionReason.UNCONFIRMED); // we have had the success that came before the failure
        }
    }

    /** Its events have no ids, so a second failure or success of the same entry looks like a replay of the first. */
    @Override
    public void redelivered(Transition op, Input.News news) {
        if (!(news instanceof Input.Seen seen)) {
            return;
        }
        ProviderStatus status = seen.view();
        boolean retries = op.result.providerRetry() != null;
        boolean differs = op.result.inEffect()
                ? (retries && status.is(State.RETRYING)) || (status.is(State.REVERTED) && anyWas(op, Fate.FAILED_LATER))
                : retries && movesMoney(op, status);
        if (differs) {
            op.raise(AttentionReason.UNCONFIRMED);
        }
    }

    /** News that may be of our own revert is not put down to the client. */
    @Override
    public boolean mayBlameClient(Transition op) {
        return !op.reverts.any(Revert::reached);
    }

    @Override
    public void excuseEnded(Transition op) {
        Watching.contradict(op, ProviderStatus.of(State.REVERTED));
    }

    @Override
    public boolean revertFindsCharge(Transition op) {
        return op.attempt.acknowledged() && op.attempt.providerId() != null;
    }

    /**
     * A round that has not been heard of is sent again under its own key, which the provider carries out once. So two
     * rounds of one sort never overlap, and each webhook can only be about one round.
     */
    @Override
    public Revert roundToSend(Transition op, Revert wanted) {
        Revert open = op.reverts.find(round -> round.reached()
                && round.fate() == null
                && round.type() == wanted.type()
                && round.sentBeforeAck() == wanted.sentBeforeAck());
        boolean keyIsKept = op.now.isBefore(Sending.lastSafeRepeat(op.policy, op.terms.createdAt()));
        return open != null && keyIsKept ? open.dueAgain(wanted.cause(), op.now) : wanted;
    }

    @Override
    public void revertFailed(Transition op, Input.RevertFailed news) {
        Revert failed = Reverting.record(op, news);
        Revert active = op.activeRound();
        if (failed == null) {
            if (news.fate() == Fate.FAILED_LATER && op.reverts.unrecorded()) {
                op.raise(AttentionReason.CONTRADICTION);
            }
        } else if (op.isFinal() && !op.result.inEffect()) {
            failedAfterAll(op, news);
        } else if (active != null && active.round() == failed.round()) {
            Reverting.failed(op, news.fate());
        } else if (active != null && active.phase() == Revert.Phase.REFUSED) {
            revertRefused(op); // it may have been the last round that was outstanding
        }
    }

    /** We believed that the customer had their money. */
    private static void failedAfterAll(Transition op, Input.RevertFailed news) {
        if (news.type() != CallType.REVERSE || op.attempt.seenEnded() == State.DECLINED) {
            return;
        }
        if (news.fate() == Fate.FAILED_LATER && !op.reverts.unrecorded() && !anyWas(op, Fate.WORKED)) {
            Watching.flip(op); // not reversed again unasked: the provider may retry that refund by itself
        } else if (news.fate() == Fate.FAILED_LATER || op.attempt.seenEnded() == null) {
            op.raise(AttentionReason.CONTRADICTION);
        }
    }

    @Override
    public void revertRefused(Transition op) {
        if (!confirmsRefusal(op, null)) {
            op.raise(AttentionReason.REVERT_FAILED);
        } else if (op.result.isRetrying()) {
            Resolving.backToPending(op);
        } else if (op.attempt.seenSucceeded()) {
            Resolving.accept(op, ProviderStatus.of(State.SUCCEEDED), null); // its last word is all there is to go by
        }
    }

    /** While another round is outstanding, a refusal may only mean that that one worked. */
    @Override
    public boolean confirmsRefusal(Transition op, @Nullable Call source) {
        return !op.reverts.unrecorded() && !op.reverts.any(Revert::isOutstanding);
    }

    /** Unless it is withdrawn, Payonce never reverts a captured charge whose provider is set to wait. */
    @Override
    public boolean fearsUnrecordedReverts(Transition op) {
        return op.policy.onTimeout() != Policy.OnTimeout.WAIT
                || op.terms.manualCapture()
                || (op.terms.isWithdrawnCharge() && op.isRechecking())
                || op.reverts.any(round -> round.cause() != Revert.Cause.ABANDONED);
    }

    @Override
    public @Nullable Instant abandonAt(Transition op) {
        return op.challengeEndsAt();
    }

    @Override
    public boolean leavesChallengeToLapse(Transition op) {
        return isAbandoned(op) && !op.isFinal() && !op.reverts.any(Revert::isOutstanding);
    }

    @Override
    public Instant overdueAt(Transition op) {
        if (isAbandoned(op)) {
            return Reverting.latestRound(op).at().plus(LONGEST_ABANDONED);
        }
        // A pending refund, capture or cancellation of ours has only a receipt, and its webhook may be lost.
        boolean isReceipt = !op.isCharge() && !op.terms.madeAtProvider();
        boolean atWork = !isReceipt && op.attempt.acknowledged() && !op.inDoubt() && !op.attempt.seenSucceeded();
        Instant limit = op.terms.createdAt().plus(atWork ? LONGEST_PENDING : LONGEST_OPEN);
        // With nothing left to send, waiting past the window gains nothing.
        boolean onlyWebhooksLeft = op.inDoubt() && op.sends.dueAt() == null && !Reverting.isSending(op);
        return onlyWebhooksLeft ? requireNonNull(Times.earlier(limit, op.calls.landsUntil())) : limit;
    }

    /** The provider is still waiting for a customer who has left, or whom the client has sent away. */
    private static boolean isAbandoned(Transition op) {
        Revert latest = op.reverts.latest();
        return latest != null
                && (latest.cause() == Revert.Cause.ABANDONED
                        || (latest.cause() == Revert.Cause.WITHDRAWN && op.attempt.acknowledged()))
                && !op.attempt.seenSucceeded();
    }

    private static boolean anyWas(Transition op, Fate fate) {
        return op.reverts.any(round -> round.fate() == fate);
    }
}
