package dev.payonce.background;

import io.github.resilience4j.core.IntervalFunction;
import java.time.Duration;

/** Delays that double, are drawn from 0.5 to 1.5 times their nominal value, and never pass a cap. */
public final class Delays {

    private static final double JITTER = 0.5;
    private static final int MAX_DOUBLINGS = 40;

    private final IntervalFunction nominal;

    public Delays(Duration initial, Duration max) {
        // Capping after the draw would pile half of all delays onto the cap itself, and bring callers back in a wave.
        long cap = Math.max(1, (long) (max.toMillis() / (1 + JITTER)));
        this.nominal = IntervalFunction.ofExponentialBackoff(Math.min(initial.toMillis(), cap), 2, cap);
    }

    /** The delay after the nth try, counting from 1. */
    public Duration after(int tries) {
        long middle = nominal.apply(Math.max(1, Math.min(tries, MAX_DOUBLINGS)));
        return Duration.ofMillis(IntervalFunction.ofRandomized(middle, JITTER).apply(1));
    }
}
