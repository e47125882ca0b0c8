package dev.payonce.simulation;

import dev.payonce.machine.Input;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.money.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One payment's life, from its charge until nothing more can happen. The seed decides everything. */
final class History {

    static final int MAX_OPERATIONS = 5;
    static final int MAX_PROVIDERS = 3;

    private static final List<String> NAMES = List.of("first", "second", "third");
    private static final long HORIZON = 100 * World.DAY;

    final World world;
    final boolean manualCapture;
    final List<String> route;
    final List<Provider> providers = new ArrayList<>(MAX_PROVIDERS);
    final List<Row> rows = new ArrayList<>(MAX_OPERATIONS);
    final Network network;
    final Engine engine;
    final Client client;
    final Operator operator;
    final Checks checks;

    /** With a null diary, nothing is written down. */
    History(long seed, StringBuilder diary) {
        world = new World(seed, diary);
        manualCapture = world.chance(35);
        world.note(() -> manualCapture ? "manual capture" : "automatic capture");
        route = NAMES.subList(0, world.chance(60) ? 1 : 2 + world.below(2));
        network = new Network(this);
        engine = new Engine(this);
        client = new Client(this);
        operator = new Operator(this);
        checks = new Checks(this);
        for (String name : route) {
            providers.add(
                    switch (world.below(5)) {
                        case 0 -> new StripeLikeProvider(this, name);
                        case 1, 2 -> new AdyenLikeProvider(this, name);
                        default -> new RestProvider(this, name);
                    });
        }
    }

    /** Returns what it came across, or throws a {@link Violation}. */
    Set<Sight> run() {
        client.charge();
        if (world.chance(5)) {
            world.within(World.MINUTE, this::sendStrangeNews);
        }
        world.runUntil(HORIZON);
        checks.ended();
        rows.forEach(row -> Tally.ended(world, row));
        return world.sights;
    }

    Provider provider(String name) {
        return providers.get(route.indexOf(name));
    }

    /** A dispute, or a verdict on some other amount. Neither may settle anything. */
    private void sendStrangeNews() {
        Row charge = rows.get(0);
        var other = new Money(charge.amount.minor() + 1, charge.amount.currency());
        var verdict = ProviderStatus.of(
                world.chance(50) ? ProviderStatus.State.SUCCEEDED : ProviderStatus.State.DECLINED, other, "other");
        engine.tell(charge, world.chance(70) ? new Input.Seen(verdict) : new Input.Notice("dispute"));
    }
}
