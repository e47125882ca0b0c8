package dev.payonce.monitoring;

import dev.payonce.http.Stage;
import dev.payonce.machine.Lane;
import dev.payonce.provider.guard.CallReport;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import org.HdrHistogram.AbstractHistogram;
import org.HdrHistogram.IntCountsHistogram;
import org.HdrHistogram.PackedHistogram;
import org.jspecify.annotations.Nullable;

/** What some calls add up to. Not thread-safe. */
@SuppressWarnings("EnumOrdinal") // arrays keep the hot path free of boxing
final class CallCounts {

    private static final int DIGITS = 2;
    private static final Duration INSTANT = Duration.ofMillis(100);
    private static final double NEAR_LIMIT = 0.8;
    private static final Stage[] STAGES = Stage.values();

    private final AbstractHistogram millis;
    private final long[] counts = new long[Count.values().length];
    private final long[] timeouts = new long[STAGES.length];

    private enum Count {
        CALLS,
        FAILURES,
        TIMEOUTS,
        INSTANT_FAILURES,
        NEAR_LIMIT,
        RETRIES,
        REVERTS,
        REJECTED_CREDENTIALS,
        RESPONSE_MICROS
    }

    private CallCounts(AbstractHistogram millis) {
        this.millis = millis;
    }

    /** Quick to read, at a few kilobytes. */
    static CallCounts dense() {
        return new CallCounts(new IntCountsHistogram(DIGITS));
    }

    /** Takes room only for the latencies that it has seen. */
    static CallCounts sparse() {
        return new CallCounts(new PackedHistogram(DIGITS));
    }

    static boolean rejectsCredentials(CallReport report) {
        Integer status = report.httpStatus();
        return status != null
                && (status == 401 || status == 403)
                && report.outcome().isFault();
    }

    void record(CallReport report, Lane lane, Duration limit) {
        long micros = report.elapsed().toNanos() / 1000;
        boolean responded = report.httpStatus() != null;
        if (responded) {
            millis.recordValue((micros + 999) / 1000);
            counts[Count.RESPONSE_MICROS.ordinal()] += micros;
        }
        if (report.timedOut() && report.stage() != null) {
            timeouts[report.stage().ordinal()]++;
        }
        count(Count.CALLS, true);
        count(Count.FAILURES, report.outcome().isFault());
        count(Count.TIMEOUTS, report.timedOut());
        count(
                Count.INSTANT_FAILURES,
                !responded && !report.timedOut() && report.elapsed().compareTo(INSTANT) < 0);
        count(Count.NEAR_LIMIT, responded && micros / 1000.0 > NEAR_LIMIT * limit.toMillis());
        count(Count.RETRIES, lane == Lane.REPEAT);
        count(Count.REVERTS, report.type().isRevert());
        count(Count.REJECTED_CREDENTIALS, rejectsCredentials(report));
    }

    void add(CallCounts other) {
        millis.add(other.millis);
        addCounts(other, 1);
    }

    /** Takes out calls that were recorded here too. */
    void subtract(CallCounts other) {
        millis.subtract(other.millis);
        addCounts(other, -1);
    }

    boolean isEmpty() {
        return get(Count.CALLS) == 0;
    }

    CallStatistics statistics() {
        var byStage = new LinkedHashMap<String, Long>();
        for (Stage stage : STAGES) {
            byStage.put(stage.name().toLowerCase(Locale.ROOT), timeouts[stage.ordinal()]);
        }
        return new CallStatistics(
                get(Count.CALLS),
                millis.getTotalCount(),
                get(Count.FAILURES),
                get(Count.TIMEOUTS),
                timeoutRate(),
                byStage,
                get(Count.INSTANT_FAILURES),
                get(Count.NEAR_LIMIT),
                get(Count.RETRIES),
                get(Count.REVERTS),
                get(Count.REJECTED_CREDENTIALS),
                latency());
    }

    Point point(Instant at) {
        Latency latency = latency();
        return new Point(
                at,
                get(Count.CALLS),
                millis.getTotalCount(),
                get(Count.TIMEOUTS),
                timeoutRate(),
                latency == null ? null : latency.mean(),
                latency == null ? null : latency.p50(),
                latency == null ? null : latency.p99());
    }

    private double timeoutRate() {
        return isEmpty() ? 0 : (double) get(Count.TIMEOUTS) / get(Count.CALLS);
    }

    private @Nullable Latency latency() {
        if (millis.getTotalCount() == 0) {
            return null;
        }
        return new Latency(
                Math.round(get(Count.RESPONSE_MICROS) / 100.0 / millis.getTotalCount()) / 10.0,
                millis.getValueAtPercentile(50),
                millis.getValueAtPercentile(90),
                millis.getValueAtPercentile(95),
                millis.getValueAtPercentile(99),
                millis.getValueAtPercentile(100));
    }

    private void addCounts(CallCounts other, int sign) {
        for (int i = 0; i < counts.length; i++) {
            counts[i] += sign * other.counts[i];
        }
        for (int i = 0; i < timeouts.length; i++) {
            timeouts[i] += sign * other.timeouts[i];
        }
    }

    private void count(Count what, boolean happened) {
        counts[what.ordinal()] += happened ? 1 : 0;
    }

    private long get(Count what) {
        return counts[what.ordinal()];
    }
}
