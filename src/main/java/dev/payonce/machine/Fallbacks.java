package dev.payonce.machine;

import dev.payonce.machine.Gate.Admission;
import java.util.ArrayList;
import java.util.List;

/** Rule 9: which provider on its route takes a charge that no provider has yet. */
final class Fallbacks {

    private Fallbacks() {}

    /**
     * Gets admitted at the first healthy provider or, failing that, at the first that is only avoided, and moves there.
     *
     * @param mayStay false while the present provider has asked this charge to wait
     */
    static boolean admit(Transition op, Gate gate, boolean mayStay) {
        List<String> route = op.terms.route();
        List<Integer> avoided = new ArrayList<>();
        for (int hop = op.attempt.hop() + (mayStay ? 0 : 1); hop < route.size(); hop++) {
            Admission admission = gate.admitIfHealthy(route.get(hop), lane(op, hop));
            if (admission == Admission.ADMITTED) {
                moveTo(op, hop);
                return true;
            }
            if (admission == Admission.AVOID) {
                avoided.add(hop);
            } else if (admission == Admission.BUSY && avoided.isEmpty()) {
                return false;
            }
        }
        for (int hop : avoided) {
            if (gate.admit(route.get(hop), lane(op, hop)) == Admission.ADMITTED) {
                moveTo(op, hop);
                return true;
            }
        }
        return false;
    }

    private static Lane lane(Transition op, int hop) {
        return hop == op.attempt.hop() ? Sending.lane(op) : Lane.FIRST;
    }

    private static void moveTo(Transition op, int hop) {
        if (hop != op.attempt.hop()) {
            op.fallBackTo(hop);
        }
    }
}
