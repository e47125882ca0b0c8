package dev.payonce.provider.guard;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreaker.State;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.time.Duration;

/** Tells a provider's main breaker what it cannot see in the calls that have ended: those in flight, and probes. */
final class BreakerSteering {

    /** Probes may fail for a reason of their own, so they keep real trials off for no longer than this. */
    private static final long LONGEST_HOLD = Duration.ofMinutes(2).toNanos();

    private final CircuitBreaker breaker;
    private final int failuresToOpen;
    private boolean hadTrials = true;
    private long heldSince;
    private volatile boolean holdsTrials;
    private volatile boolean silent;

    BreakerSteering(CircuitBreaker breaker) {
        this.breaker = breaker;
        CircuitBreakerConfig config = breaker.getCircuitBreakerConfig();
        int window = config.getSlidingWindowType() == CircuitBreakerConfig.SlidingWindowType.COUNT_BASED
                ? config.getSlidingWindowSize()
                : 0;
        this.failuresToOpen = Math.max(
                config.getMinimumNumberOfCalls(), (int) Math.ceil(window * config.getFailureRateThreshold() / 100));
    }

    /** An operator who has fixed the breaker's state wants no guard to second-guess that. */
    boolean isSwitchedOff() {
        return !isShut() && breaker.getState() != State.CLOSED;
    }

    boolean isOpen() {
        return breaker.getState() == State.OPEN;
    }

    boolean isShut() {
        return isOpen() || breaker.getState() == State.HALF_OPEN;
    }

    /** Whether the breaker is shut and the provider answers nothing at all. */
    boolean isSilent() {
        return silent;
    }

    boolean holdsTrials() {
        return holdsTrials;
    }

    /** @param stalled the overdue calls behind one that has timed out, with no answer since: they will time out too */
    void review(int stalled, boolean probesShowSilence, long now) {
        if (stalled >= failuresToOpen && breaker.getState() == State.CLOSED) {
            breaker.transitionToOpenState();
        }
        State state = breaker.getState();
        if (state == State.OPEN && hadTrials) {
            heldSince = now;
        }
        silent = probesShowSilence && isShut();
        holdsTrials = silent && now - heldSince < LONGEST_HOLD;
        hadTrials = state != State.OPEN && !holdsTrials;
        if (holdsTrials && state == State.HALF_OPEN) {
            breaker.transitionToOpenState(); // left half-open, it would close for want of trials
        }
    }

    void probesCameBack() {
        silent = false;
        holdsTrials = false;
        if (isOpen()) {
            breaker.transitionToHalfOpenState();
        }
    }
}
