package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * When an operation next needs a worker. Calls and timers are kept apart, so that work held back by a guard is left
 * untouched until its lane opens, yet still expires on time.
 *
 * @param sendAt when a request is wanted in {@code lane}
 * @param recoverAt when a revert or lookup is wanted
 * @param timerAt when time alone may change something
 */
public record Schedule(
        Lane lane,
        @Nullable Instant sendAt,
        @Nullable Instant recoverAt,
        @Nullable Instant timerAt) {}
