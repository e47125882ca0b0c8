package dev.payonce.event;

import static java.util.Objects.requireNonNull;

import dev.payonce.background.Delays;
import dev.payonce.event.DeliveryQueue.Claim;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides how much of each lane one client's endpoint is sent (rule 14).
 *
 * <p>Each lane has an allowance: how many more of its deliveries may fail. It never has more than that in flight. Every
 * event that the endpoint accepts adds to all allowances, so an endpoint that is up is offered everything, and one that
 * is down soon gets only probes. A probe is a lane's newest event, because the older ones may be those it cannot take.
 */
final class DeliveryThrottle {

    /** All lanes share this many deliveries at once, but each may always have {@link #FIRST_ALLOWANCE}. */
    static final int MAX_IN_FLIGHT = 64;

    private static final int FIRST_ALLOWANCE = 5;
    private static final int ALLOWANCE_PER_SUCCESS = 20;
    private static final int MAX_ALLOWANCE = 100;

    private static final Duration MAX_NEW_EVENT_PAUSE = Duration.ofSeconds(10);
    private static final Duration MAX_PAUSE = Duration.ofSeconds(30);
    private static final Duration MAX_HOLD = Duration.ofMinutes(1);

    private final Delays newEventPauses;
    private final Delays retryPauses;
    private final Map<DeliveryLane, LaneState> lanes = new HashMap<>();
    private int inFlight;

    /** How an attempt ended. */
    enum Verdict {
        ACCEPTED,
        /** The application is there, and does not want this event. */
        REFUSED,
        FAILED
    }

    private static final class LaneState {
        int allowance;
        int inFlight;
        int probes;
        Instant nextProbe = Instant.EPOCH;
        Instant heldUntil = Instant.EPOCH;

        LaneState(int allowance) {
            this.allowance = allowance;
        }
    }

    DeliveryThrottle(Duration initialDelay) {
        this.retryPauses = new Delays(initialDelay, MAX_PAUSE);
        // A client that asks for long delays is not probed sooner for being sent new events.
        this.newEventPauses = initialDelay.compareTo(MAX_NEW_EVENT_PAUSE) < 0
                ? new Delays(initialDelay, MAX_NEW_EVENT_PAUSE)
                : retryPauses;
    }

    /** What may be taken from these lanes now. */
    synchronized List<Claim> claims(List<DeliveryLane> due, Instant now) {
        var claims = new ArrayList<Claim>();
        Set<String> probedTypes = new HashSet<>();
        int share = (MAX_IN_FLIGHT - inFlight) / Math.max(1, due.size());
        for (DeliveryLane lane :
                due.stream().sorted(Comparator.comparing(DeliveryLane::retries)).toList()) {
            LaneState state = state(lane);
            if (now.isBefore(state.heldUntil)) {
                continue;
            }
            int room = Math.min(state.allowance - state.inFlight, Math.max(share, FIRST_ALLOWANCE - state.inFlight));
            if (room > 0) {
                claims.add(new Claim(lane, room, false));
            } else if (!now.isBefore(state.nextProbe) && probedTypes.add(lane.type())) {
                claims.add(new Claim(lane, 1, true));
            }
        }
        return claims;
    }

    /** The claim got this many events, which are now in flight. */
    synchronized void started(Claim claim, int count, Instant now) {
        LaneState state = state(claim.lane());
        state.inFlight += count;
        inFlight += count;
        if (count < claim.most()) {
            return;
        }
        if (claim.newestFirst()) {
            state.probes++;
        }
        // A probe tells of the whole type, so it stands in for one from the type's other lane.
        for (DeliveryLane lane : claim.newestFirst() ? bothLanesOf(claim.lane()) : List.of(claim.lane())) {
            Delays pauses = lane.retries() ? retryPauses : newEventPauses;
            state(lane).nextProbe = now.plus(pauses.after(state.probes + 1));
        }
    }

    synchronized void ended(DeliveryLane lane, Verdict verdict, @Nullable Duration retryAfter, Instant now) {
        LaneState state = state(lane);
        state.inFlight--;
        inFlight--;
        if (verdict == Verdict.ACCEPTED) {
            for (LaneState any : lanes.values()) {
                any.allowance = Math.min(MAX_ALLOWANCE, any.allowance + ALLOWANCE_PER_SUCCESS);
                any.probes = 0;
            }
            return;
        }
        if (verdict == Verdict.REFUSED && !lane.retries()) {
            // It says nothing of the next event, so each gets its first try. That is no more than normal traffic.
            state.allowance = Math.max(FIRST_ALLOWANCE, state.allowance);
        } else {
            state.allowance = Math.max(0, state.allowance - 1);
        }
        if (retryAfter != null) {
            // An event that asks for a wait at every retry must not keep holding up the new ones.
            for (DeliveryLane held : lane.retries() ? List.of(lane) : bothLanesOf(lane)) {
                hold(state(held), now.plus(Collections.min(List.of(retryAfter, MAX_HOLD))));
            }
        }
    }

    /** It ends with a probe. */
    private static void hold(LaneState state, Instant until) {
        state.heldUntil = Collections.max(List.of(state.heldUntil, until));
        state.nextProbe = state.heldUntil;
        state.allowance = 0;
    }

    private static List<DeliveryLane> bothLanesOf(DeliveryLane lane) {
        return List.of(new DeliveryLane(lane.type(), false), new DeliveryLane(lane.type(), true));
    }

    /** Retries start with no allowance: until an event has been accepted, they are only probes. */
    private LaneState state(DeliveryLane lane) {
        if (!lanes.containsKey(lane)) {
            bothLanesOf(lane).forEach(both -> lanes.put(both, new LaneState(both.retries() ? 0 : FIRST_ALLOWANCE)));
        }
        return requireNonNull(lanes.get(lane));
    }
}
