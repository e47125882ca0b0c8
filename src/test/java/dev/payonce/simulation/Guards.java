package dev.payonce.simulation;

import dev.payonce.machine.Gate;
import dev.payonce.machine.Lane;

/** Breakers, bulkheads and budgets, reduced to what the machine sees: lanes that close for a while. */
final class Guards implements Gate {

    private static final int LANES = Lane.values().length;

    private final World world;
    private final long[] opensAt = new long[History.MAX_PROVIDERS * LANES];
    private final Admission[] reason = new Admission[opensAt.length];

    Guards(World world) {
        this.world = world;
    }

    @Override
    public Admission admit(String provider, Lane lane) {
        int slot = slot(provider, lane);
        if (opensAt[slot] <= world.now && world.fault(5)) {
            opensAt[slot] = world.now + 1 + world.span(world.chance(90) ? World.MINUTE : 20 * World.MINUTE);
            reason[slot] = world.chance(50) ? Admission.BUSY : Admission.DOWN;
            world.saw(Sight.GATE_HELD);
            world.note(() ->
                    "%s is %s for %s until %s".formatted(provider, reason[slot], lane, World.clock(opensAt[slot])));
        }
        return opensAt[slot] > world.now ? reason[slot] : Admission.ADMITTED;
    }

    @Override
    public Admission admitIfHealthy(String provider, Lane lane) {
        if (world.fault(2)) {
            world.saw(Sight.PROVIDER_AVOIDED);
            world.note(() -> provider + " is avoided");
            return world.chance(50) ? Admission.AVOID : Admission.AVOID_MOST;
        }
        return admit(provider, lane);
    }

    long opensAt(String provider, Lane lane) {
        return opensAt[slot(provider, lane)];
    }

    @SuppressWarnings("EnumOrdinal") // the slots are never stored
    private static int slot(String provider, Lane lane) {
        return History.indexOf(provider) * LANES + lane.ordinal();
    }
}
