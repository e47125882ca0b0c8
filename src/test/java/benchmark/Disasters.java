package benchmark;

import dev.payonce.gap.Postgres;
import java.io.IOException;
import java.util.Random;
import java.util.function.IntSupplier;

/** A freeze, a database crash and a kill for every 100,000 payments. They are spread by the count of payments, not by time. */
final class Disasters {

    private static final int PAYMENTS_PER_ROUND = 100_000;
    private static final int KINDS = 3;

    final Tally tally = new Tally();

    private final Postgres postgres;
    private final Fleet fleet;
    private final UnreliableProviders providers;
    private final Journal journal;
    private volatile int nextAt;

    Disasters(Postgres postgres, Fleet fleet, UnreliableProviders providers, Journal journal) {
        this.postgres = postgres;
        this.fleet = fleet;
        this.providers = providers;
        this.journal = journal;
    }

    /** Sales wait here for the next disaster, so that they cannot run out before it. */
    boolean isOverdue(int begun) {
        return begun >= nextAt;
    }

    void strike(int payments, IntSupplier begun, Random random) throws IOException, InterruptedException {
        int count = KINDS * (1 + (payments - 1) / PAYMENTS_PER_ROUND);
        nextAt = payments / (count + 1);
        for (int turn = 0; turn < count; turn++) {
            while (!isOverdue(begun.getAsInt())) {
                Thread.sleep(20);
            }
            nextAt = turn == count - 1 ? Integer.MAX_VALUE : (int) ((turn + 2L) * payments / (count + 1));
            switch (turn % KINDS) {
                case 0 -> freeze(turn / KINDS % Fleet.SIZE, 2_000 + random.nextInt(13_000));
                case 1 -> crashDatabase(random.nextInt(3_000));
                default -> kill();
            }
            fleet.awaitReady();
        }
    }

    private void freeze(int instance, int millis) throws IOException, InterruptedException {
        aimAt(instance);
        announce("freezes", "Freezing instance " + instance + " for " + millis + " ms", fleet.inFlight(instance));
        fleet.freeze(instance, millis);
    }

    private void crashDatabase(int millis) throws IOException, InterruptedException {
        // Otherwise the recovery replays minutes of WAL, with nothing going on.
        postgres.database().jdbc().sql("checkpoint").update();
        aimAt(Fleet.WARM);
        announce(
                "database crashes",
                "Crashing the database",
                fleet.inFlight(Fleet.WARM) + fleet.inFlight(Fleet.EXPENDABLE));
        postgres.crash();
        Thread.sleep(millis);
        postgres.start();
        journal.report("The database is back");
    }

    private void kill() throws IOException, InterruptedException {
        aimAt(Fleet.EXPENDABLE);
        announce("kills", "Killing instance " + Fleet.EXPENDABLE, fleet.inFlight(Fleet.EXPENDABLE));
        fleet.killAndRestart();
        journal.report("The instance is back");
    }

    private void aimAt(int instance) throws InterruptedException {
        fleet.favour(instance);
        Thread.sleep(1_000);
        providers.sendEveryWebhookFor(1_000);
        Thread.sleep(500);
    }

    private void announce(String kind, String text, int inFlight) {
        tally.add(kind);
        tally.add("requests caught by " + kind, inFlight);
        journal.report("%s, with %d requests in flight", text, inFlight);
    }
}
