package dev.payonce.provider.guard;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Gate.Admission;
import dev.payonce.machine.Lane;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Which calls to one provider may start now: all of its guards, in the order that a call passes them. */
final class Admissions {

    /** However long one answer asks for, the provider's other work is held no longer. */
    private static final Duration MAX_HOLD = Duration.ofMinutes(1);

    private final CallGuards main;
    private final CallGuards recovery;
    private final RetryBudget budget;
    private final HealthWatch health;
    private final Clock clock;
    private final AtomicReference<Instant> heldUntil = new AtomicReference<>(Instant.EPOCH);
    private volatile boolean paused;

    Admissions(CallGuards main, CallGuards recovery, RetryBudget budget, HealthWatch health, Clock clock) {
        this.main = main;
        this.recovery = recovery;
        this.budget = budget;
        this.health = health;
        this.clock = clock;
    }

    Admission admit(Lane lane) {
        if (isBlocked(lane)) {
            return Admission.DOWN;
        }
        if (lane == Lane.RECOVERY) {
            return health.isSilent() && recovery.inFlight() > 0 ? Admission.BUSY : recovery.admit();
        }
        Admission admission =
                health.holdsTrials() ? Admission.DOWN : lane == Lane.REPEAT ? admitRepeat() : main.admit();
        if (admission == Admission.DOWN) {
            health.heldBack();
        }
        return admission;
    }

    Admission admitIfHealthy(Lane lane) {
        if (isBlocked(lane) || isOpen()) {
            return admit(lane);
        }
        Admission byHealth = health.admitByChoice();
        if (byHealth != Admission.ADMITTED) {
            return byHealth;
        }
        Admission admission = admit(lane);
        if (admission != Admission.ADMITTED) {
            health.giveBackTrial();
        }
        return admission;
    }

    boolean admitProbe() {
        return !isBlocked(Lane.FIRST) && health.isProbeDue() && recovery.tryPassRateLimit();
    }

    /** A report can wait, so it gets only what neither payments nor reverts are near to needing. */
    boolean admitFetch() {
        return !isBlocked(Lane.RECOVERY)
                && !health.isSilent()
                && main.hasRoomToSpare()
                && recovery.hasRoomToSpare()
                && recovery.tryPassRateLimit();
    }

    void release(Lane lane) {
        guards(lane).release();
        if (lane == Lane.REPEAT) {
            budget.refund();
        }
        if (lane == Lane.FIRST || lane == Lane.REPEAT) {
            health.giveBackTrial();
        }
    }

    int room(Lane lane) {
        if (isBlocked(lane)) {
            return 0;
        }
        if (lane == Lane.RECOVERY) {
            return Math.min(
                    recovery.room(), health.isSilent() ? Math.max(0, 1 - recovery.inFlight()) : Integer.MAX_VALUE);
        }
        int room = health.holdsTrials() ? 0 : main.room();
        return lane == Lane.REPEAT ? Math.min(room, budget.available()) : room;
    }

    boolean wantsToHearOfDemand(Lane lane) {
        return lane != Lane.RECOVERY && !isBlocked(Lane.FIRST) && health.wantsToHearOfDemand();
    }

    Duration retryAfter() {
        Duration held = Duration.between(clock.instant(), heldUntil());
        return Collections.max(List.of(held, Duration.ofSeconds(paused || isOpen() ? 5 : 1)));
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean paused) {
        this.paused = paused;
    }

    Instant heldUntil() {
        return requireNonNull(heldUntil.get());
    }

    void holdUntil(Instant time) {
        heldUntil.updateAndGet(current -> time.isAfter(current) ? time : current);
    }

    void holdFor(@Nullable Duration retryAfter) {
        if (retryAfter != null) {
            holdUntil(clock.instant().plus(Collections.min(List.of(retryAfter, MAX_HOLD))));
        }
    }

    CallGuards guards(Lane lane) {
        return lane == Lane.RECOVERY ? recovery : main;
    }

    private Admission admitRepeat() {
        if (!budget.trySpend()) {
            return isOpen() ? Admission.DOWN : Admission.BUSY;
        }
        Admission admission = main.admit();
        if (admission != Admission.ADMITTED) {
            budget.refund();
        }
        return admission;
    }

    private boolean isBlocked(Lane lane) {
        return (paused && (lane == Lane.FIRST || lane == Lane.REPEAT))
                || heldUntil().isAfter(clock.instant());
    }

    private boolean isOpen() {
        return main.breaker().getState() == CircuitBreaker.State.OPEN;
    }
}
