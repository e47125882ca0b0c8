package dev.payonce.simulation;

import dev.payonce.event.NewEvent;
import dev.payonce.machine.Call;
import dev.payonce.machine.Input;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Withdrawal;
import java.util.List;

/** Short phrases for a printed history. */
final class Diary {

    private Diary() {}

    static String of(Outcome outcome) {
        return outcome instanceof Outcome.Answered answered ? of(answered.view()) : outcome.toString();
    }

    static String of(Input.News news) {
        return news instanceof Input.Seen seen ? of(seen.view()) : news.toString();
    }

    static String of(OperationState before, OperationState op, List<NewEvent> events) {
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
        if (op.terms().withdrawal() != Withdrawal.NONE) {
            line.append(", withdrawal ").append(op.terms().withdrawal());
        }
        if (op.isReserved()) {
            line.append(", reserved");
        }
        if (op.recheck() != null) {
            line.append(", recheck ")
                    .append(op.recheck().phase())
                    .append(" at ")
                    .append(op.provider());
        }
        events.forEach(event -> line.append(", event ").append(event.type()));
        Call call = op.callSince(before);
        if (call != null) {
            line.append(", intends call %d: %s to %s".formatted(call.number(), call.type(), op.provider()));
        }
        return line.toString();
    }

    private static String of(ProviderStatus view) {
        return view.state()
                + (view.captured() ? " captured" : "")
                + (view.retried() ? " retried" : "")
                + (view.revert().round() != null ? " by round " + view.revert().round() : "")
                + (view.action() != null ? " with a challenge" : "")
                + (view.amount() != null ? " of " + view.amount().minor() : "");
    }
}
