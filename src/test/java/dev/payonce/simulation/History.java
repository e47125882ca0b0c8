package dev.payonce.simulation;

import dev.payonce.event.NewEvent;
import dev.payonce.machine.Input;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Routing;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.MemoryStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One payment's life, from its charge until nothing more can happen. The seed decides everything. */
final class History {

    static final int MAX_OPERATIONS = 6;
    static final int MAX_PROVIDERS = 3;

    private static final List<List<String>> ROUTES =
            List.of(routeOf("first"), routeOf("first", "second"), routeOf("first", "second", "third"));
    private static final long HORIZON = 100 * World.DAY;

    final World world;
    final boolean manualCapture;
    final boolean multipleCaptures;
    /** Rule 11 relies on the late-arrival window, so in such a history every request keeps to it. */
    final boolean hasGap;

    final List<String> route;
    /** Null if the client lists its own fallbacks. */
    final Routing routing;

    final Map<OperationId, Row> attempts = new LinkedHashMap<>();
    final List<Provider> providers = new ArrayList<>(MAX_PROVIDERS);
    final List<Row> rows = new ArrayList<>(MAX_OPERATIONS);
    final Network network;
    final Database database;
    final Keys keys;
    final Instances instances;
    final Client client;
    final Dashboard dashboard;
    final Operator operator;
    final Reports reports;
    final Checks checks;

    /** With a null diary, nothing is written down. */
    History(long seed, StringBuilder diary) {
        world = new World(seed, diary);
        manualCapture = world.chance(35);
        multipleCaptures = manualCapture && world.chance(40);
        world.note(
                () -> multipleCaptures ? "multiple captures" : manualCapture ? "manual capture" : "automatic capture");
        hasGap = world.chance(15);
        route = ROUTES.get(world.chance(45) ? 0 : 1 + world.below(2));
        routing = route.size() > 1 && world.chance(60) ? new Routing(null, "", world.chance(25)) : null;
        world.note(() -> routing == null ? "not routed" : routing.toString());
        network = new Network(this);
        database = new Database(this);
        keys = new Keys(this);
        instances = new Instances(this);
        client = new Client(this);
        dashboard = new Dashboard(this);
        operator = new Operator(this);
        reports = new Reports(this);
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
        if (hasGap && world.chance(20)) {
            database.planGap(); // so early that the payment itself is lost
        } else if (hasGap) {
            world.within(World.HOUR, database::planGap);
        } else if (world.chance(5)) {
            world.within(10 * World.MINUTE, keys::change);
        }
        client.charge();
        if (world.chance(5)) {
            world.within(World.MINUTE, this::sendStrangeNews);
        }
        world.runUntil(HORIZON);
        for (Row row : rows) {
            if (row.stored != null) {
                checks.ended(row);
                Sightings.ended(world, row);
            }
        }
        checks.rescues.ended();
        dashboard.ended();
        return world.sights;
    }

    /** Routes are read all the time, and that is much faster while they are all of one class. */
    static List<String> routeOf(String... names) {
        return Arrays.asList(names);
    }

    Provider provider(String name) {
        return providers.get(indexOf(name));
    }

    static int indexOf(String provider) {
        return provider.equals("first") ? 0 : provider.equals("second") ? 1 : 2;
    }

    Row row(Operation stored) {
        if (stored.id().isAttempt()) {
            return attempts.computeIfAbsent(stored.id(), id -> rows.get(0).attempt(stored.origin()));
        }
        return rows.get((int) stored.id().value().getLeastSignificantBits());
    }

    void written(Operation was, MemoryStore.Stored now, List<NewEvent> events) {
        Row row = row(now.row());
        row.hold(now);
        // A row that is stored again after a failover has had its events.
        boolean storedAgain = now.row().version() < database.versionFloor() && !row.isAttempt();
        OperationState before = was != null ? was.state() : storedAgain ? row.op : new OperationState(row.op.terms());
        world.note(() -> "    " + row + " = " + Diary.of(before, row.op, events));
        checks.committed(row, before, events);
        if (!row.isAttempt()) {
            client.committed(row, before);
            dashboard.committed(row, before);
        }
        operator.committed(row, before);
        reports.committed(row);
        instances.schedule(row);
        if (!row.keptWebhooks.isEmpty()) {
            row.keptWebhooks.forEach(webhook -> world.within(World.MINUTE, webhook));
            row.keptWebhooks.clear();
        }
    }

    /** The database has gone back to an earlier state, and serves again from {@code upAt}. */
    void setBack(long upAt) {
        for (Row row : Stream.concat(rows.stream(), attempts.values().stream()).toList()) {
            row.hold(database.store.stored(row.origin.id().value()));
            checks.setBack(row);
            if (row.stored != null) {
                instances.schedule(row);
                operator.setBack(row);
            } else if (!row.isAttempt() && !row.isMadeAtProvider()) {
                client.mayRepeat(row, upAt);
            }
        }
    }

    /** A warning, or a verdict on some other amount. Neither may settle anything. */
    private void sendStrangeNews() {
        Row charge = rows.get(0);
        var other = new Money(charge.amount.minor() + 1, charge.amount.currency());
        var verdict = ProviderStatus.of(
                world.chance(50) ? ProviderStatus.State.SUCCEEDED : ProviderStatus.State.DECLINED, other, "other");
        if (charge.op != null) {
            instances.webhook(
                    charge,
                    charge.op.provider(),
                    world.chance(70) ? new Input.Seen(verdict) : new Input.Notice("fraud"),
                    "strange");
        }
    }
}
