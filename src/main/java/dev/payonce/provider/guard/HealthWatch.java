package dev.payonce.provider.guard;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Gate.Admission;
import dev.payonce.machine.Lane;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Notices a provider's trouble before its calls time out, and its recovery without spending customers on it. While the
 * provider is well, a payment takes no lock here: all judging is done in {@link #review}.
 */
final class HealthWatch {

    /** Times count from this long before the start, so that 0 stands for long ago. */
    private static final long HEAD_START = Duration.ofDays(1).toNanos();

    /** Queued work renews the demand for probes this long before it would lapse. */
    private static final long RENEW_DEMAND = Duration.ofSeconds(10).toNanos();

    private final LongSupplier clock;
    private final boolean avoids;
    private final boolean hasProbe;
    private final Baseline baseline;
    private final Avoidance avoidance;
    private final CallsInFlight calls;
    private final BreakerSteering breaker;
    private final ProbeLog probes = new ProbeLog();
    private long lastProbeResponseAt;

    HealthWatch(
            String provider,
            Duration timeout,
            boolean avoids,
            boolean hasProbe,
            CircuitBreaker breaker,
            LongSupplier nanoTime) {
        long origin = nanoTime.getAsLong() - HEAD_START;
        this.clock = () -> nanoTime.getAsLong() - origin;
        this.avoids = avoids;
        this.hasProbe = hasProbe;
        this.baseline = new Baseline(timeout);
        this.avoidance = new Avoidance(provider, baseline, timeout);
        this.calls = new CallsInFlight(baseline, avoidance);
        this.breaker = new BreakerSteering(breaker);
    }

    WatchedCall started(Lane lane, CallType type, String reference) {
        var call = new WatchedCall(lane, type, reference, now());
        calls.add(call);
        return call;
    }

    void ended(WatchedCall call, WatchedCall.Ending how) {
        call.end = new WatchedCall.End(how, now());
        if (call.type == CallType.PREPARE && how == WatchedCall.Ending.ANSWERED) {
            giveBackTrial(); // its charge asks again
        }
    }

    /** For a payment that has a fallback. If it is admitted here and not by the other guards, call {@link #giveBackTrial}. */
    Admission admitByChoice() {
        return avoidance.isOn() ? tryStartTrial() : Admission.ADMITTED;
    }

    void giveBackTrial() {
        if (avoidance.isOn()) {
            synchronized (this) {
                avoidance.giveBackTrial(now());
            }
        }
    }

    /** Whether probes stand in for the breaker's trial calls. */
    boolean holdsTrials() {
        return breaker.holdsTrials();
    }

    boolean isSilent() {
        return breaker.isSilent();
    }

    synchronized void heldBack() {
        probes.demand(now());
    }

    /** Nothing asks on behalf of work that is queued behind the breaker, unless a worker claims some of it. */
    synchronized boolean wantsToHearOfDemand() {
        return hasProbe && breaker.isShut() && !probes.isWanted(now() + RENEW_DEMAND);
    }

    /** To be called several times a second. */
    synchronized void review() {
        long now = now();
        int stalled = calls.review(now);
        probes.failOverdue(baseline.limit(), now);
        breaker.review(stalled, probesShowSilence(now), now);
        if (avoids && !breaker.isSwitchedOff()) {
            avoidance.review(breaker.isOpen(), now);
        }
        if (!avoidance.isOn() && !breaker.isShut()) {
            probes.forget();
        }
    }

    synchronized boolean isProbeDue() {
        return hasProbe && probes.isDue(now());
    }

    /** Returns what {@link #probeEnded} knows it by. */
    synchronized long probeStarted() {
        long now = now();
        probes.started(now);
        return now;
    }

    /** A late answer does not show health, but it shows that the provider is only slow, and so worth a trial. */
    synchronized void probeEnded(long startedAt, boolean answered) {
        long now = now();
        if (answered) {
            lastProbeResponseAt = now;
        }
        if (probes.ended(startedAt, answered && now - startedAt < baseline.limit(), now)) {
            breaker.probesCameBack();
            avoidance.probesCameBack(now);
        }
    }

    synchronized HealthStatus status() {
        return new HealthStatus(
                avoidance.isOn(),
                calls.overdue(),
                Duration.ofNanos(baseline.limit()).toMillis(),
                probes.state());
    }

    private synchronized Admission tryStartTrial() {
        long now = now();
        probes.demand(now);
        if (avoidance.tryStartTrial(!hasProbe || probes.state() == HealthStatus.Probes.ANSWERED, now)) {
            return Admission.ADMITTED;
        }
        return probesShowSilence(now) ? Admission.AVOID_MOST : Admission.AVOID;
    }

    private boolean probesShowSilence(long now) {
        return probes.showSilence(Math.max(calls.lastAnswerAt(), lastProbeResponseAt), now);
    }

    private long now() {
        return clock.getAsLong();
    }
}
