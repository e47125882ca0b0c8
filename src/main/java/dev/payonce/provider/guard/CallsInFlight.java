package dev.payonce.provider.guard;

import dev.payonce.machine.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Follows one provider's calls, and judges each charge as soon as it has ended or is overdue. */
final class CallsInFlight {

    private final Queue<WatchedCall> started = new ConcurrentLinkedQueue<>();
    private final List<WatchedCall> open = new ArrayList<>();
    private final Baseline baseline;
    private final Avoidance avoidance;
    private long lastAnswerAt;
    private long lastMainAnswerAt;

    CallsInFlight(Baseline baseline, Avoidance avoidance) {
        this.baseline = baseline;
        this.avoidance = avoidance;
    }

    /** Takes no lock. */
    void add(WatchedCall call) {
        started.add(call);
    }

    /** If a charge has just timed out: how many are overdue, of those sent since the last answer. Otherwise 0. */
    int review(long now) {
        for (WatchedCall call = started.poll(); call != null; call = started.poll()) {
            call.sampled = call.isCharge() && baseline.samples(call.startedAt);
            open.add(call);
        }
        var timedOut = new ArrayList<WatchedCall>();
        open.removeIf(call -> {
            WatchedCall.End end = call.end;
            if (call.isForCharge()) {
                judge(call, end, now);
            }
            if (end != null && end.how() == WatchedCall.Ending.ANSWERED) {
                answered(call, end.at());
            } else if (end != null && end.how() == WatchedCall.Ending.TIMED_OUT) {
                timedOut.add(call);
            }
            return end != null;
        });
        int lost = overdueSince(timedOut, lastMainAnswerAt);
        return lost == 0 ? 0 : lost + overdueSince(open, lastMainAnswerAt);
    }

    int overdue() {
        return overdueSince(open, Long.MIN_VALUE);
    }

    /** Of any call, also a lookup or revert. */
    long lastAnswerAt() {
        return lastAnswerAt;
    }

    private void judge(WatchedCall call, WatchedCall.@Nullable End end, long now) {
        if (call.overdue || (end != null && end.how() == WatchedCall.Ending.IGNORED)) {
            return;
        }
        call.overdue = (end == null ? now : end.at()) - call.startedAt >= baseline.limit();
        if (call.overdue || end != null) {
            avoidance.judge(call, end == null || call.overdue || end.how() != WatchedCall.Ending.ANSWERED, now);
        }
    }

    private void answered(WatchedCall call, long at) {
        lastAnswerAt = Math.max(lastAnswerAt, at);
        if (call.lane != Lane.RECOVERY) {
            lastMainAnswerAt = Math.max(lastMainAnswerAt, at);
        }
        if (call.sampled) {
            baseline.learnLatency(at - call.startedAt);
        }
    }

    private static int overdueSince(List<WatchedCall> calls, long time) {
        return (int) calls.stream()
                .filter(call -> call.overdue && call.startedAt > time)
                .count();
    }
}
