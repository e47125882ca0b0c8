package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One decision in the making: the copy being changed, the time, and the moves that all rules share. */
final class Transition {

    /** Time for the intent's commit, so that the call still gets its whole timeout. */
    static final Duration COMMIT_ALLOWANCE = Duration.ofMillis(500);

    private static final Duration OVERDUE = Duration.ofHours(1);
    private static final Duration OVERDUE_WHILE_PENDING = Duration.ofDays(14);
    private static final Duration WATCH = Duration.ofDays(1);

    final OperationState op;
    final Instant now;
    Policy policy;
    private final Policy.Source policies;

    Transition(OperationState op, Policy.Source policies, Instant now) {
        this.op = op;
        this.now = now;
        this.policies = policies;
        this.policy = policies.of(op.provider(), op.terms.manualCapture());
    }

    /** Rule 1. A call with less than half its time left would only manufacture doubt, so it may not start. */
    void intend(CallType type, @Nullable Instant latestStart) {
        Instant deadline = now.plus(COMMIT_ALLOWANCE).plus(policy.timeout());
        Instant startBy = deadline.minusMillis(policy.timeout().toMillis() / 2);
        op.call = new Call(++op.calls, type, now, requireNonNull(Times.earlier(startBy, latestStart)), deadline);
    }

    /** Ends the call in flight and returns it; null if that call has been taken over, which refuses its result. */
    @Nullable
    Call end(int number) {
        Call call = op.call;
        if (call == null || call.number() != number) {
            return null;
        }
        op.call = null;
        return call;
    }

    void moveTo(int hop) {
        op.hop = hop;
        op.attempts = 0;
        op.providerId = null;
        op.heldUntil = null;
        op.sendAt = now;
        policy = policies.of(op.provider(), op.terms.manualCapture());
    }

    void succeed() {
        settle(Status.SUCCEEDED);
    }

    void fail(Failure.Code code, @Nullable String providerCode) {
        op.failure = new Failure(code, providerCode);
        settle(Status.FAILED);
    }

    private void settle(Status status) {
        op.status = status;
        op.stands = status == Status.SUCCEEDED;
        op.settledAt = now;
        op.sendAt = null;
        op.pollAt = null;
        op.polls = 0;
        op.redirectUrl = null;
        op.challengedAt = null;
        op.returnQuery = null;
        endRound();
        if (op.attention != null && op.attention.endsWithSettlement()) {
            op.attention = null;
        }
    }

    void endRound() {
        if (op.revert != null) {
            op.revert = op.revert.in(Revert.Phase.OVER, now);
        }
    }

    /** Rule 7: keeps looking a final operation up for a day. */
    void watch() {
        op.watchUntil = now.plus(WATCH);
    }

    void raise(AttentionReason reason) {
        if (op.attention == null || op.attention.compareTo(reason) < 0) {
            op.attention = reason;
        }
    }

    void lookUpNow() {
        if (canLookUp()) {
            op.pollAt = now;
        }
    }

    /** A provider that prepares charges finds them only by their handle. */
    boolean canLookUp() {
        return policy.can().lookup() && !needsPreparing();
    }

    boolean needsPreparing() {
        return op.isCharge() && policy.can().prepare() && op.providerId == null;
    }

    /** Rule 6: whether this is a lookup that no request of ours can overtake. */
    boolean isConclusive(@Nullable Call call) {
        return call != null
                && call.type() == CallType.LOOKUP
                && (op.landsUntil == null || call.startedAt().isAfter(op.landsUntil));
    }

    boolean isDue(@Nullable Instant time) {
        return Times.reached(unlessHeld(time), now);
    }

    @Nullable
    Instant unlessHeld(@Nullable Instant time) {
        return time == null ? null : Times.notBefore(time, op.heldUntil);
    }

    /** Rule 8. With no lookup and nothing left to send, waiting past the window gains nothing. */
    @Nullable
    Instant overdueAt() {
        if (op.status.isFinal()) {
            return null;
        }
        // With no lookup, a pending refund, capture or cancellation has only a receipt, and its webhook may be lost.
        boolean atWork = op.acknowledged
                && !op.inDoubt()
                && (op.isCharge() || policy.can().lookup());
        Instant limit = op.terms.createdAt().plus(atWork ? OVERDUE_WHILE_PENDING : OVERDUE);
        boolean onlyWebhooksLeft =
                op.inDoubt() && !policy.can().lookup() && op.sendAt == null && Reverting.dueAt(op) == null;
        return onlyWebhooksLeft ? Times.earlier(limit, op.landsUntil) : limit;
    }

    /** What holds after every decision, whichever rule made it. */
    OperationState finish() {
        if (Times.reached(overdueAt(), now)) {
            raise(AttentionReason.OVERDUE);
        } else if (op.attention == AttentionReason.OVERDUE) {
            op.attention = null;
        }
        if (!op.status.isFinal() && !op.providerMayKnow()) {
            op.pollAt = null; // a lookup asked for during a call that then came to nothing
        } else if (op.pollAt == null && op.call == null && canLookUp()) {
            op.pollAt = nextPoll();
        }
        return op;
    }

    private @Nullable Instant nextPoll() {
        boolean open = !op.status.isFinal();
        if (open || op.suspectedAt != null || isGivingBack()) {
            Instant next = now.plus(policy.pollDelay().after(op.polls + 1));
            if (op.polls > 0 && op.inDoubt() && op.landsUntil != null && !op.landsUntil.isBefore(now)) {
                // The first lookup after the window is the one that can settle it.
                return Times.earlier(next, op.landsUntil.plus(policy.pollDelay().after(1)));
            }
            return next;
        }
        boolean watched = op.watchUntil != null && now.isBefore(op.watchUntil);
        return watched ? Times.earlier(now.plus(policy.watchDelay().after(op.polls + 1)), op.watchUntil) : null;
    }

    private boolean isGivingBack() {
        Revert round = op.round();
        return round != null && (round.phase() == Revert.Phase.PROCESSING || !Times.reached(op.watchUntil, now));
    }
}
