package dev.payonce.simulation;

import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.EventKind;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import java.util.List;

/** What must hold in every history. Money is judged by the providers' books, at every commit and every booking. */
final class Checks {

    private static final int MAX_COMMITS = 50_000;

    private final History history;
    private final World world;

    Checks(History history) {
        this.history = history;
        this.world = history.world;
    }

    void executing(Provider at, Entry entry) {
        require(!entry.executed, "Once", entry.row, "was executed twice");
        for (Provider other : history.providers) {
            require(other == at || !other.entry(entry.row).executed, "Once", entry.row, "ran at two providers");
        }
    }

    void booked(Provider at, Entry entry) {
        requireTrue(entry.row);
        require(at.total(Kind.REFUND) <= at.captured(), "Totals", entry.row, "left more refunded than captured");
        if (entry.stands() && (entry.is(Kind.CAPTURE) || entry.is(Kind.CANCELLATION))) {
            long others = at.total(Kind.CAPTURE) + at.total(Kind.CANCELLATION) - entry.row.amount.minor();
            require(others == 0, "Totals", entry.row, "is not the only use of the authorization");
        }
    }

    /** Whether our totals may be wrong for now, so that only the provider can refuse an excess. */
    boolean totalsAreExcused() {
        return world.unruly || history.rows.stream().anyMatch(row -> row.excused && row.kind == Kind.CAPTURE);
    }

    void committed(Row row, OperationState before) {
        OperationState op = row.op;
        Tally.committed(world, row);
        require(row.version < MAX_COMMITS, "Settled", row, "never comes to rest");
        require(!before.status().isFinal() || op.status() == before.status(), "True", row, "left a final status");
        requireTrue(row);
        if (op.contradiction() != before.contradiction()) {
            // With no lookup, news that was on its way when a person resolved it cannot be known to be stale.
            boolean grounds = history.rows.stream().anyMatch(any -> any.excused)
                    || (row.resolvedByHand
                            && !history.provider(op.provider()).policy.can().lookup());
            require(grounds, "True", row, "reports a contradiction where there is none");
        }
        row.reported |= op.attention() == AttentionReason.CONTRADICTION
                || (op.attention() == AttentionReason.DUPLICATE && op.contradiction() != null) // which outranks it
                || (op.status().isFinal() && op.attention() == AttentionReason.REVERT_FAILED);
        requireOneEventPerChange(row, before);
        if (op.hop() != before.hop()) {
            row.submits = 0;
            row.heldUntil = 0;
        }
        Revert round = op.revert();
        if (round != null && (before.revert() == null || before.revert().round() != round.round())) {
            require(row.kind == Kind.CHARGE, "Calls", row, "cannot be reverted");
        }
        Call call = op.callSince(before);
        if (call != null) {
            require(call.startedAt().toEpochMilli() >= row.heldUntil, "Calls", row, "ignored a Retry-After");
            if (call.type() == CallType.SUBMIT) {
                require(round == null, "Calls", row, "is sent after a revert was decided");
                require(!op.status().isFinal(), "Calls", row, "is sent after it became final");
            }
        }
    }

    void hearing(Row row, Outcome outcome) {
        if (outcome.retryAfter() != null) {
            world.saw(Sight.RETRY_AFTER);
            row.heldUntil = world.now + outcome.retryAfter().toMillis();
        }
    }

    void sending(Provider to, Request request, OperationState op) {
        Row row = request.row();
        if (row.kind == Kind.CHARGE && to.policy.can().prepare() && request.type() != CallType.PREPARE) {
            require(request.byId(), "Calls", row, "is named to a provider that gave it no handle");
        }
        if (request.type() == CallType.SUBMIT) {
            require(world.instant().isBefore(op.terms().expiresAt()), "Calls", row, "is sent after it expired");
            require(++row.submits <= to.policy.maxAttempts(), "Calls", row, "is sent too often");
        } else if (request.type().isRevert()) {
            row.reverts = request.round() == row.revertRound ? row.reverts + 1 : 1;
            row.revertRound = request.round();
            require(row.reverts <= 1 + to.policy.revertRetries(), "Calls", row, "is reverted too often in a round");
        }
    }

    /** An agenda may be due again at once after one decision, but not time after time. */
    void woken(Row row, boolean stillDue) {
        row.idleWakes = stillDue ? row.idleWakes + 1 : 0;
        require(row.idleWakes < 3, "Busy loop", row, "stays due though a worker can do nothing");
    }

    void ended() {
        for (Row row : history.rows) {
            OperationState op = row.op;
            Provider provider = history.provider(op.provider());
            if (op.status().isFinal()) {
                requireRepaired(row, provider);
            } else {
                // Absence proves nothing behind a stored error.
                boolean unprovable = Provider.STORED_ERROR.equals(provider.entry(row).stored)
                        && !provider.entry(row).stands();
                require(
                        unprovable || !provider.policy.can().lookup(),
                        "Settled",
                        row,
                        "is open though the provider answers");
                require(op.attention() != null, "Settled", row, "is open and asks for no attention");
                // With no lookup, the news of two overlapping rounds cannot be told apart.
                boolean muddled = op.revert() != null
                        && (row.revertDisturbed || op.revert().shadowed());
                Entry entry = provider.entry(row);
                require(
                        muddled
                                || (unprovable && entry.state == State.NOT_STARTED)
                                || !entry.executed
                                || entry.state == State.PENDING
                                || entry.state == State.NOT_FOUND,
                        "Settled",
                        row,
                        "is open though its webhooks said all");
            }
        }
    }

    private void requireTrue(Row row) {
        Status status = row.op.status();
        if (!status.isFinal() || row.excused) {
            return;
        }
        if (status == Status.SUCCEEDED) {
            State booked = history.provider(row.op.provider()).entry(row).state;
            require(booked == State.SUCCEEDED, "True", row, "is SUCCEEDED, but not in the books");
        } else {
            for (Provider provider : history.providers) {
                require(!provider.entry(row).stands(), "True", row, "is FAILED, but stands in the books");
            }
        }
    }

    /** Where an assumption broke, the status may be wrong, but in the end we know it, say so, and give money back. */
    private void requireRepaired(Row row, Provider provider) {
        OperationState op = row.op;
        Entry entry = provider.entry(row);
        if (provider.isReleased(entry)
                || (entry.awaitsCustomer && !provider.policy.can().lookup())) {
            return;
        }
        // A void cannot be told from a cancellation that is still open, and an operator has been called to that one.
        if (entry.state == State.REVERTED
                && provider.policy.can().lookup()
                && history.rows.stream()
                        .anyMatch(other -> other.kind == Kind.CANCELLATION
                                && !other.op.status().isFinal())) {
            return;
        }
        if (entry.stands() != (op.status() == Status.SUCCEEDED)) {
            require(row.reported, "Repaired", row, "differs from the books, and nobody was told");
        }
        boolean unknowable = !provider.policy.can().lookup()
                && op.revert() != null
                && op.revert().shadowed();
        require(
                op.inEffect() == entry.stands() || (unknowable && row.reported),
                "Repaired",
                row,
                "counts wrongly towards the totals");
        if (row.kind == Kind.CHARGE && op.status() == Status.FAILED && entry.stands()) {
            require(
                    row.revertRefused || row.revertDisturbed,
                    "Repaired",
                    row,
                    "keeps money that could have been given back");
        }
    }

    private static void requireOneEventPerChange(Row row, OperationState before) {
        OperationState op = row.op;
        List<EventKind> events = op.changesSince(before);
        int expected = 0;
        if (op.status() != before.status() && op.status() != Status.PENDING) {
            expected++;
            require(events.contains(EventKind.valueOf(op.status().name())), "Events", row, "changed status silently");
        }
        if (op.redirectUrl() != null && before.redirectUrl() == null) {
            expected++;
            require(events.contains(EventKind.ACTION_REQUIRED), "Events", row, "awaits the customer silently");
        }
        if (before.status().isFinal() && op.inEffect() != before.inEffect()) {
            expected++;
            require(events.contains(EventKind.CONTRADICTED), "Events", row, "changed the totals silently");
        }
        require(events.size() == expected, "Events", row, "has an event for no change");
    }

    private static void require(boolean holds, String check, Row row, String otherwise) {
        if (!holds) {
            throw new Violation(check, "the " + row.kind + " " + otherwise);
        }
    }
}
