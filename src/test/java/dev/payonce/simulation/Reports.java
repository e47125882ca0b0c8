package dev.payonce.simulation;

import static dev.payonce.simulation.Checks.require;

import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.machine.Withdrawal;

/**
 * Rule 18. In some histories, settlement reports come in. A row is true when its report is made, and may be outdated by the
 * time that it is read. Of a final operation it may also be simply false.
 */
final class Reports {

    private final History history;
    private final World world;
    private int reportsLeft;

    Reports(History history) {
        this.history = history;
        this.world = history.world;
        this.reportsLeft = world.chance(75) ? 6 : 0;
    }

    void committed(Row row) {
        if (reportsLeft > 0
                && row.kind != Kind.CANCELLATION
                && world.chance(row.op.status() == Status.UNKNOWN ? 70 : 10)) {
            reportsLeft--;
            world.within(World.MINUTE, () -> make(row));
        }
    }

    private void make(Row row) {
        for (Provider provider : history.providers) {
            if (provider.entry(row).state == State.SUCCEEDED) {
                world.within(world.chance(80) ? 10 * World.MINUTE : World.DAY, () -> read(row, provider));
            }
        }
        if (row.op != null && row.op.status() == Status.FAILED && !history.hasGap) {
            world.saw(Sight.REPORT_AGAINST_FINAL_STATUS);
            read(row, history.provider(row.op.provider()));
        }
    }

    private void read(Row row, Provider provider) {
        if (!history.database.isUp(() -> read(row, provider)) || row.stored == null) {
            return;
        }
        history.instances.catchUp(row);
        OperationState before = row.op;
        int writes = row.writes;
        history.instances.readInReport(row, provider.name);
        OperationState after = row.op;

        if (before.status().isFinal()) {
            require(row.writes == writes || history.hasGap, "Reports", row, "is final, and was changed by a report");
            return;
        }
        if (before.attempt().failure() != null
                && !world.instant().isBefore(before.terms().expiresAt())) {
            return; // it expired between two attempts, which any decision notices
        }
        // Any decision acts on a withdrawal that no worker has got to yet.
        require(
                after.status() == before.status()
                        || after.status() == Status.SUCCEEDED
                        || before.terms().withdrawal() == Withdrawal.ASKED
                        || before.terms().withdrawal() == Withdrawal.METHOD_DISABLED,
                "Reports",
                row,
                "was set back by a report");
        require(
                after.reverts().lastNumber() == before.reverts().lastNumber()
                        || after.revert().cause() == Revert.Cause.WITHDRAWN,
                "Reports",
                row,
                "is reverted for a report");
        if (after.status() == Status.SUCCEEDED) {
            world.saw(provider.hasLookup() ? Sight.SETTLED_BY_REPORT : Sight.SETTLED_BY_REPORT_WITH_NO_LOOKUP);
        } else if (provider.entry(row).state == State.REVERTED) {
            world.saw(Sight.REPORT_OUTDATED_BY_REVERT);
        }
    }
}
