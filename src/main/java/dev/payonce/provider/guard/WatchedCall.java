package dev.payonce.provider.guard;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Lane;
import org.jspecify.annotations.Nullable;

/** One call as {@link HealthWatch} follows it. The calling thread only ends it; the rest is read and written in reviews. */
final class WatchedCall {

    enum Ending {
        ANSWERED,
        FAILED,
        TIMED_OUT,
        /** It was never sent, or got a Retry-After, which holds the provider's calls by itself. */
        IGNORED;

        static Ending of(@Nullable CallReport report) {
            if (report == null || report.outcome().retryAfter() != null) {
                return IGNORED;
            }
            return report.timedOut() ? TIMED_OUT : report.outcome().isFault() ? FAILED : ANSWERED;
        }
    }

    record End(Ending how, long at) {}

    final Lane lane;
    final CallType type;
    final String reference;
    final long startedAt;
    volatile @Nullable End end;
    boolean overdue;
    boolean sampled;

    WatchedCall(Lane lane, CallType type, String reference, long startedAt) {
        this.lane = lane;
        this.type = type;
        this.reference = reference;
        this.startedAt = startedAt;
    }

    boolean isForCharge() {
        return lane == Lane.FIRST || lane == Lane.REPEAT;
    }

    /** A call that only prepares a charge may be answered while the charges themselves hang. */
    boolean isCharge() {
        return isForCharge() && type == CallType.SUBMIT;
    }
}
