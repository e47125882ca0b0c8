package dev.payonce.simulation;

import static dev.payonce.simulation.World.DAY;
import static dev.payonce.simulation.World.HOUR;
import static dev.payonce.simulation.World.MINUTE;
import static dev.payonce.simulation.World.SECOND;

import dev.payonce.gap.Gaps;
import dev.payonce.machine.Gap;
import dev.payonce.operation.store.MemoryStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The store, which a failover or a restore can set back, and what instances know of that. */
final class Database implements Gaps {

    static final long REPEATS_LIKELY = 15 * MINUTE;

    final MemoryStore store;

    private final History history;
    private final World world;
    private final List<Gap> gaps = new ArrayList<>(0);
    private final List<Runnable> webhooksSinceBackup = new ArrayList<>(0);
    private List<MemoryStore.Stored> backup;
    private long backedUpAt;
    private long upAt;
    private int gapsKnown;

    Database(History history) {
        this.history = history;
        this.world = history.world;
        this.store = new MemoryStore(history::written);
    }

    /** Takes a backup now, and goes back to it later. */
    void planGap() {
        if (isUp(this::planGap)) {
            backUp();
            world.at(world.now + 1 + world.span(2 * HOUR), this::lose);
        }
    }

    /** With no lookup, nothing could show what an operator did in a gap. They are told to do it again. */
    void keepOperatorsWork() {
        if (backup != null) {
            backUp();
        }
    }

    /** If not, this is done once it is. */
    boolean isUp(Runnable later) {
        if (world.now < upAt) {
            world.at(upAt + world.span(MINUTE), later);
        }
        return world.now >= upAt;
    }

    boolean isBehind(Row row) {
        return row.stored.version() < floorAfter(gaps.size());
    }

    boolean isStale() {
        return gapsKnown < gaps.size();
    }

    void received(Runnable webhook) {
        if (backup != null) {
            webhooksSinceBackup.add(webhook);
        }
    }

    private void backUp() {
        world.note(() -> "the database will keep what it has now");
        backup = store.backUp();
        backedUpAt = world.now;
    }

    private void lose() {
        boolean failover = world.chance(40);
        upAt = world.now + (failover ? 0 : world.span(world.chance(30) ? 10 * DAY : 2 * HOUR));
        world.note(() -> (failover ? "a failover" : "a restore until " + World.clock(upAt)) + " loses all since "
                + World.clock(backedUpAt));
        world.saw(failover ? Sight.FAILOVER : Sight.RESTORE);
        gaps.add(new Gap(Instant.ofEpochMilli(backedUpAt - world.span(5 * SECOND)), Instant.ofEpochMilli(upAt)));
        store.restore(backup, floorAfter(gaps.size()));
        backup = null;
        if (!failover) {
            history.instances.restartAll();
            refresh();
        }
        history.setBack(upAt);
        // As the runbook says, providers are asked to send the gap's webhooks again. That takes its time.
        webhooksSinceBackup.forEach(webhook -> world.at(upAt + world.span(8 * HOUR), webhook));
        webhooksSinceBackup.clear();
        if (gaps.size() == 1 && world.chance(15)) {
            world.at(upAt + world.span(10 * MINUTE), this::planGap);
        }
    }

    private static long floorAfter(int gaps) {
        return 1 + gaps * 1_000_000L;
    }

    @Override
    public long versionFloor() {
        return floorAfter(gapsKnown);
    }

    @Override
    public Gap missedBy(long version) {
        for (int i = 0; i < gapsKnown; i++) {
            if (version < floorAfter(i + 1)) {
                return new Gap(gaps.get(i).from(), gaps.get(gapsKnown - 1).until());
            }
        }
        return null;
    }

    @Override
    public Gap repeatableAt(UUID operation, Instant now) {
        Gap all = missedBy(0);
        return all != null
                        && (reportedBy(operation) != null
                                || now.isBefore(all.until().plusMillis(REPEATS_LIKELY)))
                ? all
                : null;
    }

    @Override
    public String reportedBy(UUID operation) {
        return history.rows.get((int) operation.getLeastSignificantBits()).reportedBy;
    }

    @Override
    public void refresh() {
        gapsKnown = gaps.size();
    }

    @Override
    public void committed(UUID operation, Instant updatedAt) {}
}
