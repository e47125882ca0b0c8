package benchmark;

import static benchmark.Benchmark.print;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.payonce.gap.Postgres;
import dev.payonce.testing.FakeProvider;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.LoggerFactory;

/** Payments on two instances while providers, instances and the database fail, and then an audit. Run it with {@code bench/chaos}. */
public final class Chaos {

    private static final Duration TIME_TO_SETTLE = Duration.ofMinutes(20);
    private static final int SHOWN_DIFFERENCES = 20;

    private final long start = System.nanoTime();
    private final AtomicInteger begun = new AtomicInteger();
    private final Tally disasters = new Tally();
    private final List<String> differences = Collections.synchronizedList(new ArrayList<>());
    private final SalesAudit audit = new SalesAudit();
    private final int payments;
    private final long seed;

    private Chaos(int payments, long seed) {
        this.payments = payments;
        this.seed = seed;
    }

    public static void main(String[] arguments) {
        boolean passed = false;
        try {
            passed = new Chaos(Integer.parseInt(arguments[0]), Long.parseLong(arguments[1])).run();
        } catch (Exception | AssertionError e) {
            LoggerFactory.getLogger(Chaos.class).error("The run broke off", e);
        }
        System.exit(passed ? 0 : 1);
    }

    private boolean run() throws Exception {
        Files.createDirectories(Rig.OUTPUT);
        try (var postgres = Postgres.create();
                var providers = new UnreliableProviders(seed);
                var webhook = new Stub(audit);
                var fleet = new Fleet(arguments(postgres, providers, webhook));
                var tills = new Tills(fleet)) {
            postgres.set("fsync = on", "shared_buffers = 1GB", "max_wal_size = 1GB")
                    .crash();
            postgres.start();
            providers.serve(fleet);
            fleet.start();
            report("Both instances are ready");
            sell(postgres, providers, fleet, tills);
            report("All payments are begun");
            settle(postgres, providers, tills);
            report("Auditing");
            tills.forEach(sale -> differences.addAll(audit.check(sale, tills)));
            differences.addAll(audit.strayEvents(tills.sales));
            printResult(postgres, providers, tills);
            return differences.isEmpty() && findsPlantedDifference(tills);
        }
    }

    private static List<String> arguments(Postgres postgres, UnreliableProviders providers, Stub webhook) {
        var arguments = new ArrayList<>(List.of(
                "-Xmx512m",
                "-jar",
                "target/payonce.jar",
                "--spring.datasource.url=" + postgres.database().url(),
                "--spring.datasource.username=payonce",
                "--payonce.clients.shop.api-keys=" + Server.API_KEY,
                "--payonce.clients.shop.webhook.url=" + webhook.url(),
                "--payonce.clients.shop.webhook.secret=" + FakeProvider.SECRET,
                "--payonce.default-provider=acme",
                "--payonce.providers.acme.on-timeout=revert",
                "--payonce.routing.rules[0].name=even",
                "--payonce.routing.rules[0].when.metadata.route=split"));
        providers.all.forEach(provider -> arguments.add("--payonce.routing.rules[0].split." + provider.name() + "=1"));
        arguments.addAll(providers.arguments());
        return arguments;
    }

    private void sell(Postgres postgres, UnreliableProviders providers, Fleet fleet, Tills tills) throws Exception {
        var sold = new CountDownLatch(1);
        var wrecker = new FutureTask<>(() -> wreck(postgres, fleet, sold));
        Stub.daemon(wrecker);
        var seeds = new Random(seed);
        try {
            tills.sell(() -> {
                providers.awaitRoom();
                synchronized (seeds) {
                    return begun.get() == payments || wrecker.isDone()
                            ? null
                            : new Sale(begun.incrementAndGet(), new Random(seeds.nextLong()), providers.all);
                }
            });
        } finally {
            sold.countDown();
            wrecker.get();
        }
    }

    /** The kinds take turns, and the calm between them grows to a minute, so that a short run has each too. */
    private Void wreck(Postgres postgres, Fleet fleet, CountDownLatch sold) throws Exception {
        var random = new Random(seed);
        for (int turn = 0; !sold.await(1 + random.nextInt(Math.min(60, 5 + 2 * turn)), SECONDS); turn++) {
            int instance = random.nextInt(Fleet.SIZE);
            switch (turn % 3) {
                case 1 -> {
                    announce("database crashes", "Crashing the database");
                    postgres.crash();
                    Thread.sleep(random.nextInt(3_000));
                    postgres.start();
                }
                case 2 -> {
                    announce("freezes", "Freezing instance " + instance);
                    fleet.freeze(instance, 2_000 + random.nextInt(13_000));
                }
                default -> {
                    announce("kills", "Killing instance " + instance);
                    fleet.killAndRestart(instance);
                }
            }
            fleet.awaitReady();
        }
        return null;
    }

    /** Until every webhook and event is delivered, and whatever is still open is before an operator. */
    private void settle(Postgres postgres, UnreliableProviders providers, Tills tills) throws Exception {
        long deadline = System.nanoTime() + TIME_TO_SETTLE.toNanos();
        for (int round = 1; System.nanoTime() < deadline; round++) {
            boolean quiet = providers.unsentWebhooks() == 0 && unfinished(postgres) == 0;
            if (!tills.revisit() && quiet) {
                return;
            }
            if (round % 10 == 0) {
                report("Waiting for %d operations and events, and %d webhooks"
                        .formatted(unfinished(postgres), providers.unsentWebhooks()));
            }
            Thread.sleep(1_000);
        }
        differences.add("%d operations and events and %d providers' webhooks were unfinished after %d minutes"
                .formatted(unfinished(postgres), providers.unsentWebhooks(), TIME_TO_SETTLE.toMinutes()));
    }

    private static long unfinished(Postgres postgres) {
        return postgres.jdbc().sql("""
                select (select count(*) from operation where status in ('PENDING', 'UNKNOWN') and attention is null)
                     + (select count(*) from event where deliver_at is not null)""").query(Long.class).single();
    }

    private void printResult(Postgres postgres, UnreliableProviders providers, Tills tills) throws Exception {
        var attention = new Tally();
        postgres.jdbc()
                .sql(
                        "select concat_ws(' ', status, lower(kind), 'at', provider, 'as', attention) from operation where attention is not null")
                .query(String.class)
                .list()
                .forEach(attention::add);
        print("Disasters: %s", disasters);
        print("Providers' faults: %s", providers.faults);
        print("Outcomes: %s", audit.outcomes);
        print("Paid: %s", audit.payments);
        print("Put before an operator: %s", attention);
        Files.write(Rig.OUTPUT.resolve("chaos-differences.txt"), differences);
        differences.stream().limit(SHOWN_DIFFERENCES).forEach(difference -> print("%s", difference));
        report("%d orders audited with seed %d: %d differences"
                .formatted(tills.sales.size(), seed, differences.size()));
    }

    /** A check of the audit itself: one order's refunds fail in the providers' books, and nobody is told. */
    private boolean findsPlantedDifference(Tills tills) throws InterruptedException {
        for (Sale sale : tills.sales) {
            if (sale.requests.stream()
                    .anyMatch(request -> request.kind == Sale.Kind.REFUND && "SUCCEEDED".equals(request.outcome))) {
                sale.candidates.stream()
                        .filter(candidate ->
                                candidate.provider().books(candidate.token()).refunded() > 0)
                        .forEach(candidate -> candidate.provider().failRefunds(candidate.token()));
                List<String> found = audit.check(sale, tills);
                print("A planted difference was %s", found.isEmpty() ? "MISSED" : "found: " + found.get(0));
                return !found.isEmpty();
            }
        }
        print("No difference was planted, since no refund succeeded. Run more payments");
        return false;
    }

    private void announce(String kind, String text) {
        disasters.add(kind);
        report(text + ", at payment " + begun);
    }

    private void report(String text) {
        print("%5d s  %s", Duration.ofNanos(System.nanoTime() - start).toSeconds(), text);
    }
}
