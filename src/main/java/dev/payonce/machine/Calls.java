package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The operation's calls of every type. At most one is in flight.
 *
 * @param landsUntil the end of the late-arrival window of the latest request
 * @param heldUntil the end of a Retry-After
 */
public record Calls(
        int count,
        @Nullable Call inFlight,
        @Nullable Instant landsUntil,
        @Nullable Instant heldUntil) {

    static final Calls NONE = new Calls(0, null, null, null);

    Calls starting(Call call) {
        return new Calls(call.number(), call, landsUntil, heldUntil);
    }

    Calls ended() {
        return new Calls(count, null, landsUntil, heldUntil);
    }

    Calls landingUntil(Instant time) {
        return new Calls(count, inFlight, Times.notBefore(time, landsUntil), heldUntil);
    }

    Calls held(@Nullable Instant until) {
        return new Calls(count, inFlight, landsUntil, until);
    }

    boolean isReverting() {
        return inFlight != null && inFlight.type().isRevert();
    }

    boolean isMovingMoney() {
        return inFlight != null && inFlight.type().movesMoney();
    }
}
