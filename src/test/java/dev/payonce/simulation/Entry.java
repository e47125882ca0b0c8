package dev.payonce.simulation;

import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus.State;

/** One operation in one provider's books. */
final class Entry {

    final Row row;
    State state = State.NOT_FOUND;
    boolean executed;
    /** It failed after it had succeeded, and the provider then carried it out again. */
    boolean retried;

    /** The provider has said that no void will ever undo it, and keeps its word. */
    boolean irreversible;

    /** Of a charge: something had been captured when the rest was released. */
    boolean partlyCaptured;

    /** Why it is declined, if it ever is. */
    Decline decline;

    String lastWebhook;
    long keyForgottenAt;

    /** What a repeat under the same key gets, at a provider that stores its answers. */
    Outcome stored;

    /** What the customer is asked to do, while {@link #awaitsCustomer}. */
    CustomerAction action;

    boolean awaitsCustomer;
    boolean customerApproved;

    /** How many accepted requests the provider has yet to act on. */
    int backlog;

    Entry(Row row) {
        this.row = row;
    }

    boolean is(Kind kind) {
        return row.kind == kind;
    }

    /** The money has moved, or still may. */
    boolean stands() {
        return state == State.SUCCEEDED || state == State.PENDING || state == State.REVERTING;
    }
}
