package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A provider that can be asked. Whatever is unclear is looked up, and the lookup decides. */
enum WithLookup implements Evidence {
    INSTANCE;

    @Override
    public boolean setAside(Transition op, ProviderStatus status, @Nullable Call source) {
        return false;
    }

    @Override
    public void disagrees(Transition op, ProviderStatus status, @Nullable Call source) {
        if (Watching.askedAfter(op.result.finalizedAt(), source) && !isFailedReversal(op, source)) {
            Watching.contradict(op, status);
        } else {
            op.attempt = op.attempt.knownAtLeastAs(status.providerId()); // the lookup may need it
            Watching.suspect(op);
        }
    }

    /** Its answer may be the one that the provider stored before the failure. */
    private static boolean isFailedReversal(Transition op, @Nullable Call call) {
        return call != null
                && call.type() == CallType.REVERSE
                && Reverting.latestRound(op).fate() == Revert.Fate.FAILED_LATER;
    }

    @Override
    public void redelivered(Transition op, Input.News news) {
        // Its events have ids of their own, so this one is a replay.
    }

    @Override
    public boolean mayBlameClient(Transition op) {
        return true;
    }

    @Override
    public void excuseEnded(Transition op) {
        Watching.suspect(op);
    }

    @Override
    public boolean revertFindsCharge(Transition op) {
        return op.attempt.acknowledged();
    }

    @Override
    public Revert roundToSend(Transition op, Revert wanted) {
        return wanted;
    }

    @Override
    public void revertFailed(Transition op, Input.RevertFailed news) {
        Reverting.record(op, news);
        Watching.changed(op);
    }

    @Override
    public void revertRefused(Transition op) {
        op.lookUpNow();
    }

    @Override
    public boolean confirmsRefusal(Transition op, @Nullable Call source) {
        return source != null
                && !source.startedAt().isBefore(Reverting.latestRound(op).at());
    }

    /** The first lookup after their window shows what they did, and they then count as recorded. */
    @Override
    public boolean fearsUnrecordedReverts(Transition op) {
        return true;
    }

    @Override
    public @Nullable Instant abandonAt(Transition op) {
        return null;
    }

    @Override
    public boolean leavesChallengeToLapse(Transition op) {
        return false;
    }

    @Override
    public Instant overdueAt(Transition op) {
        boolean atWork = op.attempt.acknowledged() && !op.inDoubt();
        return op.terms.createdAt().plus(atWork ? LONGEST_PENDING : LONGEST_OPEN);
    }
}
