package dev.payonce.simulation;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Input;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert;
import dev.payonce.machine.RevertName;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Prepares, stores every answer under its key, fences by a void, and needs a reversal for a captured charge. */
final class StripeLikeProvider extends Provider {

    private static final Capabilities CAN = new Capabilities(Duration.ofDays(1), true, true, true, false);

    private final Map<Integer, Outcome> reversals = new HashMap<>();

    StripeLikeProvider(History history, String name) {
        super(history, name, CAN);
    }

    @Override
    boolean storesAnswers() {
        return true;
    }

    @Override
    boolean completesInComponent() {
        return false;
    }

    @Override
    ProviderStatus view(Entry entry) {
        ProviderStatus view = super.view(entry);
        return view.state() == State.SUCCEEDED && captured() > 0 ? view.asCaptured() : view;
    }

    @Override
    Outcome revert(Entry charge, Request request) {
        return request.type() == CallType.VOID
                ? cancel(charge)
                : reversals.computeIfAbsent(request.revert().round(), round -> reverse(charge));
    }

    private Outcome cancel(Entry charge) {
        boolean declined = charge.state == State.DECLINED && !charge.row.excused;
        boolean uncaptured =
                charge.state == State.SUCCEEDED && history.manualCapture && !hasFollowUps() && !charge.irreversible;
        if (charge.state == State.NOT_STARTED || charge.awaitsCustomer || uncaptured || declined) {
            book(charge, State.REVERTED);
        } else if (charge.stands() && world.chance(50)) {
            charge.irreversible = true;
            return IRREVERSIBLE; // the error does not always embed the charge
        }
        return answer(charge);
    }

    private Outcome reverse(Entry charge) {
        if (charge.state == State.SUCCEEDED) {
            if (stubborn || hasFollowUps()) {
                return IRREVERSIBLE;
            }
            if (world.chance(30)) {
                book(charge, State.REVERTING);
                later(charge, 12 * World.HOUR, () -> endReversal(charge, world.chance(70)));
            } else {
                endReversal(charge, true);
            }
        }
        return answer(charge);
    }

    private void endReversal(Entry charge, boolean works) {
        if (works) {
            book(charge, State.REVERTED);
            mayChangeItsMind(charge, () -> endReversal(charge, false));
        } else {
            // A refund's failure is an event of the refund: the charge sends none.
            charge.row.revertRefused = true;
            charge.state = State.SUCCEEDED;
            world.note(() -> name + " fails the reversal, and books charge as SUCCEEDED");
            history.checks.booked(this, charge);
            tell(charge, new Input.RevertFailed(CallType.REVERSE, Revert.Fate.FAILED_LATER, RevertName.NONE));
        }
    }
}
