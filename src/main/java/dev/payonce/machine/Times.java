package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Instants where null means never. */
final class Times {

    private Times() {}

    static boolean reached(@Nullable Instant time, Instant now) {
        return time != null && !time.isAfter(now);
    }

    static @Nullable Instant earlier(@Nullable Instant one, @Nullable Instant other) {
        return one == null || (other != null && other.isBefore(one)) ? other : one;
    }

    /** The time, or the floor if there is one and it is later. */
    static Instant notBefore(Instant time, @Nullable Instant floor) {
        return floor != null && floor.isAfter(time) ? floor : time;
    }
}
