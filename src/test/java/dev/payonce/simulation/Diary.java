package dev.payonce.simulation;

import dev.payonce.machine.Call;
import dev.payonce.machine.Input;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Revert;

/** Short phrases for a printed history. */
final class Diary {

    private Diary() {}

    static String of(Input what) {
        if (what instanceof Input.Returned returned) {
            return returned.outcome() instanceof Outcome.Answered answered
                    ? of(answered.view())
                    : returned.outcome().toString();
        }
        return what instanceof Input.Seen seen ? "webhook " + of(seen.view()) : what.toString();
    }

    static String of(OperationState before, OperationState op) {
        var line = new StringBuilder(op.status().name());
        if (op.failure() != null) {
            line.append(" (").append(op.failure().code()).append(')');
        }
        if (op.contradiction() != null) {
            line.append(", ").append(op.contradiction());
        }
        if (op.attention() != null) {
            line.append(", attention ").append(op.attention());
        }
        Revert round = op.revert();
        if (round != null) {
            line.append(", %s %s round %d %s".formatted(round.cause(), round.type(), round.round(), round.phase()));
        }
        if (!op.changesSince(before).isEmpty()) {
            line.append(", events ").append(op.changesSince(before));
        }
        Call call = op.callSince(before);
        if (call != null) {
            line.append(", intends call %d: %s to %s".formatted(call.number(), call.type(), op.provider()));
        }
        return line.toString();
    }

    private static String of(ProviderStatus view) {
        return view.state()
                + (view.captured() ? " captured" : "")
                + (view.redirectUrl() != null ? " with a challenge" : "")
                + (view.amount() != null ? " of " + view.amount().minor() : "");
    }
}
