package dev.payonce.machine;

import dev.payonce.machine.Gate.Admission;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules 9 and 16: which provider on its route takes a charge that no provider has yet. */
final class Fallbacks {

    private Fallbacks() {}

    /** A provider that has admitted the charge, or else is worth waiting for. */
    record Choice(int hop, boolean admitted) {}

    /**
     * Gets admitted at the chosen provider, and moves there.
     *
     * @param mayStay false while the present provider has asked this charge to wait
     */
    static boolean admit(Transition op, Gate gate, boolean mayStay) {
        Choice choice = choose(op, gate, op.attempt.hop() + (mayStay ? 0 : 1));
        if (choice == null || !choice.admitted()) {
            return false;
        }
        if (choice.hop() != op.attempt.hop()) {
            op.fallBackTo(choice.hop());
        }
        return true;
    }

    /** The first healthy provider from this hop on or, failing that, the best of the avoided. Null if there is none. */
    static @Nullable Choice choose(Transition op, Gate gate, int first) {
        List<String> route = op.terms.route();
        List<Integer> avoided = new ArrayList<>();
        int hopeful = 0;
        for (int hop = first; hop < route.size(); hop++) {
            Admission admission = gate.admitIfHealthy(route.get(hop), lane(op, hop));
            if (admission == Admission.ADMITTED) {
                return new Choice(hop, true);
            }
            if (admission == Admission.AVOID) {
                avoided.add(hopeful++, hop);
            } else if (admission == Admission.AVOID_MOST) {
                avoided.add(hop);
            } else if (admission == Admission.BUSY && avoided.isEmpty()) {
                return new Choice(hop, false);
            }
        }
        for (int hop : avoided) {
            if (gate.admit(route.get(hop), lane(op, hop)) == Admission.ADMITTED) {
                return new Choice(hop, true);
            }
        }
        return null;
    }

    private static Lane lane(Transition op, int hop) {
        return hop == op.attempt.hop() ? Sending.lane(op) : Lane.FIRST;
    }
}
