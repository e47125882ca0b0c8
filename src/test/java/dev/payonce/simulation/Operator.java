package dev.payonce.simulation;

import dev.payonce.machine.Input;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Recheck;
import dev.payonce.machine.Status;

/** Someone on call, who answers most calls for attention, and in some histories meddles unasked. */
final class Operator {

    private final History history;
    private final World world;
    private final boolean meddles;
    private int visitsLeft;

    Operator(History history) {
        this.history = history;
        this.world = history.world;
        this.meddles = world.chance(15);
        this.visitsLeft = world.chance(80) ? 8 : 0;
    }

    void committed(Row row, OperationState before) {
        if ((row.op.attention() != null && before.attention() == null) || (meddles && world.chance(25))) {
            plan(row);
        }
    }

    void setBack(Row row) {
        if (row.op.attention() != null) {
            plan(row);
        }
    }

    private void plan(Row row) {
        if (visitsLeft > 0) {
            visitsLeft--;
            world.within(2 * World.HOUR, () -> visit(row));
        }
    }

    private void visit(Row row) {
        if (!history.database.isUp(() -> visit(row)) || row.stored == null) {
            return;
        }
        history.instances.catchUp(row);
        Provider provider = history.provider(row.op.provider());
        // With no lookup, nothing could ever show that a guess was wrong.
        boolean guesses = world.unruly && provider.hasLookup() && !row.op.isRechecking() && history.keys.isSettled();
        Input.Action action = switch (world.below(6)) {
            case 0 -> new Input.Reconcile();
            case 1, 2 -> new Input.RevertAgain();
            case 3 -> new Input.Acknowledge(null);
            default -> new Input.Resolve(guesses ? guess() : readDashboards(row, provider));
        };
        if (history.instances.allows(row, action)) {
            boolean resolves = action instanceof Input.Resolve;
            row.resolvedByHand |= resolves;
            row.excused |= guesses && resolves;
            if (resolves && row.op.isReserved()) {
                world.saw(Sight.RESERVATION_RESOLVED);
            }
            history.instances.act(row, action);
            if (!provider.hasLookup()) {
                history.database.keepOperatorsWork();
            }
        }
        if (row.op.attention() != null) {
            plan(row);
        }
    }

    private Status guess() {
        return world.chance(50) ? Status.SUCCEEDED : Status.FAILED;
    }

    /** The status that the books show; PENDING, which the machine refuses, if they may yet change or are another provider's. */
    private Status readDashboards(Row row, Provider current) {
        for (Provider provider : history.providers) {
            Entry entry = provider.entry(row);
            Recheck recheck = row.op.recheck();
            if (provider != current
                    && recheck != null
                    && recheck.rescuedFromHop() != null
                    && !row.op.isDoneWith(provider.name)
                    && !current.entry(row).stands()) {
                continue; // Payonce goes on to look there by itself
            }
            if (entry.backlog > 0 || (entry.stands() && (entry.state != State.SUCCEEDED || provider != current))) {
                return Status.PENDING;
            }
        }
        return current.entry(row).stands() ? Status.SUCCEEDED : Status.FAILED;
    }
}
