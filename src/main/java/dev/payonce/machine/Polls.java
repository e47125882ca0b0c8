package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The series of lookups. Its delays grow with {@code count}. */
public record Polls(int count, @Nullable Instant dueAt) {

    static final Polls NONE = new Polls(0, null);

    Polls due(@Nullable Instant time) {
        return new Polls(count, time);
    }
}
