package dev.payonce.simulation;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Input;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.util.BitSet;

/** Has no lookup and no fence. It only acknowledges a revert, and a webhook later says what became of it. */
final class AdyenLikeProvider extends Provider {

    private static final Capabilities CAN = new Capabilities(Duration.ofDays(7), false, false, true, true);
    private static final Outcome RECEIVED = new Outcome.Answered(ProviderStatus.of(State.REVERTING));

    private final BitSet roundsReceived = new BitSet();
    private final boolean namesChallenges;

    AdyenLikeProvider(History history, String name) {
        super(history, name, CAN);
        this.namesChallenges = world.chance(50);
    }

    @Override
    boolean storesAnswers() {
        return true;
    }

    @Override
    boolean announces(State state) {
        return state != State.PENDING;
    }

    @Override
    ProviderStatus view(Entry entry) {
        ProviderStatus view = super.view(entry);
        if (entry.state == State.DECLINED && entry.hasSucceeded) {
            return view.asCaptured();
        }
        return entry.awaitsCustomer && !namesChallenges
                ? ProviderStatus.of(State.PENDING).withRedirect(view.redirectUrl())
                : view;
    }

    @Override
    Outcome revert(Entry charge, Request request) {
        if (!roundsReceived.get(request.round())) {
            roundsReceived.set(request.round());
            later(charge, World.HOUR, () -> process(charge, request));
        }
        return RECEIVED;
    }

    private void process(Entry charge, Request request) {
        boolean reversal = request.type() == CallType.REVERSE;
        boolean undoable = reversal ? !stubborn && world.chance(90) : history.manualCapture;
        if (charge.awaitsCustomer ? request.byId() : charge.state == State.SUCCEEDED && undoable && !hasFollowUps()) {
            book(charge, State.REVERTED);
            if (reversal) {
                mayChangeItsMind(charge, () -> {
                    charge.state = State.SUCCEEDED;
                    fail(charge, request);
                });
            }
        } else {
            fail(charge, request);
        }
    }

    private void fail(Entry charge, Request request) {
        boolean notFound = request.type() == CallType.VOID && !request.byId();
        charge.row.revertRefused |= !notFound;
        world.note(() -> name + " fails " + request + ", and has the charge as " + charge.state);
        history.network.webhook(charge.row, new Input.RevertFailed(request.type(), notFound), false);
    }
}
