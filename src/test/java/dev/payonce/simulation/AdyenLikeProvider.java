package dev.payonce.simulation;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert.Fate;
import dev.payonce.machine.RevertName;
import java.time.Duration;
import java.util.BitSet;

/**
 * Has no lookup and no fence. It only acknowledges a revert, refund, capture or cancellation, and a webhook later says
 * what became of it. It tries a failed capture or refund again by itself.
 */
final class AdyenLikeProvider extends Provider {

    private static final Capabilities CAN = new Capabilities(Duration.ofDays(7), false, false, true, true);
    private static final Outcome RECEIVED = new Outcome.Answered(ProviderStatus.of(State.REVERTING));

    private final BitSet roundsReceived = new BitSet();
    private final boolean namesChallenges;
    private RevertName revertedBy = RevertName.NONE;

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
        if (entry.state == State.REVERTED) {
            return view.by(revertedBy);
        }
        return entry.awaitsCustomer && !namesChallenges
                ? ProviderStatus.of(State.PENDING).withAction(view.action())
                : view;
    }

    @Override
    Outcome answer(Entry entry) {
        return entry.is(Kind.CHARGE)
                ? super.answer(entry)
                : new Outcome.Answered(ProviderStatus.of(State.PENDING, null, name));
    }

    @Override
    void takeBack(Entry entry) {
        if (entry.is(Kind.REFUND) && world.chance(25)) {
            book(entry, State.DECLINED);
            return;
        }
        String firstSuccess = entry.lastWebhook;
        book(entry, State.RETRYING);
        later(entry, 3 * World.DAY, () -> {
            if (world.chance(30)) {
                world.note(() -> name + " gives " + entry.row + " up, and says nothing");
                entry.state = State.DECLINED;
                entry.row.webhookLost = true;
                return;
            }
            world.saw(Sight.PROVIDER_RETRIED);
            entry.retried = true;
            bookSilently(entry, State.SUCCEEDED);
            ProviderStatus success = entry.is(Kind.CHARGE) ? view(entry).asCaptured() : view(entry);
            boolean saysSo = world.chance(60);
            // Where it does not say so, the webhook of a refund or capture may be just like the first one.
            String id = saysSo || entry.is(Kind.CHARGE) || world.chance(50) ? history.network.newId() : firstSuccess;
            history.network.webhook(this, entry.row, new Input.Seen(saysSo ? success.asRetried() : success), id, false);
        });
    }

    @Override
    Outcome revert(Entry charge, Request request) {
        if (!roundsReceived.get(request.revert().round())) {
            roundsReceived.set(request.revert().round());
            later(charge, World.HOUR, () -> process(charge, request));
        }
        return RECEIVED;
    }

    private void process(Entry charge, Request request) {
        boolean reversal = request.type() == CallType.REVERSE;
        boolean byId = reversal || !request.revert().sentBeforeAck();
        RevertName named = byId ? new RevertName(request.revert().round(), null) : RevertName.NONE;
        boolean undoable = reversal ? !stubborn && world.chance(90) : history.manualCapture;
        if (charge.awaitsCustomer ? byId : charge.state == State.SUCCEEDED && undoable && !hasFollowUps()) {
            revertedBy = named;
            book(charge, State.REVERTED);
            if (reversal) {
                mayChangeItsMind(charge, () -> {
                    charge.state = State.SUCCEEDED;
                    fail(charge, request, Fate.FAILED_LATER, named);
                });
            }
        } else {
            fail(charge, request, byId ? Fate.REFUSED : Fate.NOT_FOUND, named);
        }
    }

    private void fail(Entry charge, Request request, Fate fate, RevertName named) {
        charge.row.revertRefused |= fate != Fate.NOT_FOUND;
        world.note(() -> name + " fails " + request + ", and has the charge as " + charge.state);
        tell(charge, new Input.RevertFailed(request.type(), fate, named));
    }
}
