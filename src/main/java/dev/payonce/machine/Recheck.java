package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rule 11: the search for an operation at the providers that could have taken it during a gap.
 *
 * @param restored its row is older than the gap; otherwise it is a new request that may repeat a lost one
 * @param firstHop the providers from here to {@code lastHop} could have taken it
 * @param unanswered those among them that could not be asked
 * @param failure how it fails if none has it, where its own requests have come to nothing already
 * @param rescuedFromHop if its attempt turns out to have ended, a lost rescue may have taken it to any provider from here on
 */
public record Recheck(
        boolean restored,
        Phase phase,
        int firstHop,
        int lastHop,
        List<Integer> unanswered,
        @Nullable Failure failure,
        @Nullable Integer rescuedFromHop) {

    /** Of a new request that, if it is a repeat, can only have been executed at its first provider. */
    static final Recheck AT_FIRST_PROVIDER = new Recheck(false, Phase.DEFERRED, 0, 0, List.of(), null, null);

    /** How far the search has come. */
    public enum Phase {
        /** A repeat is harmless where it is, so it does not fall back, and is looked up only before it fails as unsent. */
        DEFERRED,
        ASKING,
        /** Only a webhook or an operator can settle it. */
        STUCK,
        DONE
    }

    Recheck in(Phase next) {
        return new Recheck(restored, next, firstHop, lastHop, unanswered, failure, rescuedFromHop);
    }

    Recheck before(Failure pending) {
        return new Recheck(restored, Phase.ASKING, firstHop, lastHop, unanswered, pending, rescuedFromHop);
    }

    Recheck unansweredAt(int hop) {
        var hops = new ArrayList<>(unanswered);
        hops.add(hop);
        return new Recheck(restored, phase, firstHop, lastHop, List.copyOf(hops), failure, rescuedFromHop);
    }

    Recheck foundAt(int hop, Phase next) {
        return new Recheck(restored, next, hop, hop, List.of(), null, rescuedFromHop);
    }

    /** The search at the providers to which a lost rescue may have taken it. */
    Recheck ofOthers(int last) {
        var nowhere = new Failure(Failure.Code.NOT_RECEIVED, null);
        return new Recheck(
                restored, Phase.ASKING, requireNonNull(rescuedFromHop), last, List.of(), nowhere, rescuedFromHop);
    }

    /** No provider has it, so no rescue was lost either. */
    Recheck foundNowhere() {
        return new Recheck(restored, Phase.DONE, firstHop, lastHop, unanswered, failure, null);
    }

    boolean isActive() {
        return phase == Phase.ASKING || phase == Phase.STUCK;
    }

    boolean covers(int hop) {
        return isActive() && hop >= firstHop && hop <= lastHop;
    }
}
