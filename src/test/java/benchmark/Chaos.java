package benchmark;

import static benchmark.Benchmark.print;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.payonce.gap.Postgres;
import dev.payonce.testing.FakeProvider;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;

/** Payments on two instances while providers, instances and the database fail, and then an audit. Run it with {@code bench/chaos}. */
public final class Chaos {

    private static final int LARGEST_BACKLOG = 5_000;

    private final AtomicInteger begun = new AtomicInteger();
    private final ShopEvents events = new ShopEvents();
    private final Postgres postgres;
    private final Journal journal;
    private final Path folder;

    private Chaos(Postgres postgres, Journal journal, Path folder) {
        this.postgres = postgres;
        this.journal = journal;
        this.folder = folder;
    }

    public static void main(String[] arguments) throws Exception {
        LoggingSystem.get(Chaos.class.getClassLoader()).setLogLevel(LoggingSystem.ROOT_LOGGER_NAME, LogLevel.WARN);
        Path folder = Files.createDirectories(
                Rig.OUTPUT.resolve("chaos-" + Instant.now().getEpochSecond()));
        Postgres postgres = Postgres.createIn(folder.resolve("database"));
        boolean passed = false;
        try (var journal = new Journal(folder.resolve("journal.txt"))) {
            passed = new Chaos(postgres, journal, folder)
                    .run(Integer.parseInt(arguments[0]), Long.parseLong(arguments[1]));
        } catch (Exception | AssertionError e) {
            LoggerFactory.getLogger(Chaos.class).error("The run broke off", e);
        }
        if (passed) {
            postgres.close();
            Files.delete(folder.resolve(Fleet.JAR));
            print("Passed. The logs are in %s", folder);
        } else {
            print(
                    "FAILED. All is kept in %s. Start its database with%n  %s%nand connect to %s as payonce",
                    folder, postgres.startCommand(), postgres.database().url());
        }
        System.exit(passed ? 0 : 1);
    }

    private boolean run(int payments, long seed) throws Exception {
        postgres.set("fsync = on", "shared_buffers = 2GB", "max_wal_size = 8GB", "min_wal_size = 2GB")
                .crash();
        postgres.start();
        try (var providers = new UnreliableProviders(seed, journal);
                var webhook = new Stub(events);
                var fleet = new Fleet(settings(providers, webhook), folder);
                var tills = new Tills(fleet)) {
            providers.serve(fleet);
            fleet.start();
            journal.report("Both instances are ready for %d payments with seed %d", payments, seed);
            var disasters = new Disasters(postgres, fleet, providers, journal);
            sell(payments, seed, disasters, providers, tills);
            journal.report("All payments are begun");
            boolean settled = new Settling(postgres.jdbc(), providers, tills, journal).await();
            journal.report(settled ? "Auditing" : "It has NOT SETTLED. Auditing all the same");
            var audit = new FinalAudit(tills, events, postgres.jdbc());
            audit.run();
            var report = new ChaosReport(journal, disasters, providers, tills, events, audit);
            report.printCounts();
            var dossiers = new Dossiers(folder, journal, postgres.jdbc());
            boolean agrees = report.printDifferences(dossiers);
            boolean enough = report.isEnough();
            return report.findsPlantedDifferences(dossiers) && settled && agrees && enough;
        }
    }

    private List<String> settings(UnreliableProviders providers, Stub webhook) {
        var settings = new ArrayList<>(List.of(
                "--spring.datasource.url=" + postgres.database().url(),
                "--spring.datasource.username=payonce",
                "--payonce.clients.shop.api-keys=" + Server.API_KEY,
                "--payonce.clients.shop.webhook.url=" + webhook.url(),
                "--payonce.clients.shop.webhook.secret=" + FakeProvider.SECRET,
                "--payonce.default-provider=acme",
                "--payonce.providers.acme.on-timeout=revert",
                "--payonce.routing.rules[0].name=shares",
                "--payonce.routing.rules[0].when.metadata.route=split",
                "--payonce.routing.rules[0].split.acme=3",
                "--payonce.routing.rules[0].split.stripe=1",
                "--payonce.routing.rules[0].split.adyen=1"));
        settings.addAll(providers.arguments());
        return settings;
    }

    private void sell(int payments, long seed, Disasters disasters, UnreliableProviders providers, Tills tills)
            throws Exception {
        var wrecker = new FutureTask<>(() -> {
            disasters.strike(payments, begun::get, new Random(seed));
            return null;
        });
        Stub.daemon(wrecker);
        ScheduledExecutorService progress = reportProgress(payments < 200_000 ? 15 : 60, providers, tills);
        try {
            tills.sell(() -> {
                // Webhooks that pile up would outlive their signatures.
                for (int waits = 0;
                        disasters.isOverdue(begun.get()) || backlog(providers, tills) > LARGEST_BACKLOG;
                        waits++) {
                    if (wrecker.isDone()) {
                        wrecker.get();
                    }
                    if (waits == 3_000) {
                        throw new IllegalStateException(
                                "Sales were held up for 5 minutes, with a backlog of " + backlog(providers, tills));
                    }
                    Thread.sleep(100);
                }
                int number = begun.getAndUpdate(count -> Math.min(payments, count + 1)) + 1;
                if (number > payments) {
                    return null;
                }
                var sale = new Sale(number, seed, providers.all);
                if (sale.isSilenced()) {
                    providers.silence(sale);
                }
                return sale;
            });
            wrecker.get();
        } finally {
            progress.shutdownNow();
            wrecker.cancel(true);
        }
    }

    /** Providers' webhooks and the shop's events that are still to be delivered. */
    private int backlog(UnreliableProviders providers, Tills tills) {
        return providers.unsentWebhooks()
                + Math.max(0, tills.finalAnswers() - events.subjects().size());
    }

    private ScheduledExecutorService reportProgress(int seconds, UnreliableProviders providers, Tills tills) {
        var before = new AtomicInteger();
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        Runnable line = () -> {
            int now = begun.get();
            journal.report(
                    "%d payments, %d a second; %d open, %d webhooks and events to deliver, %d MB kept",
                    now,
                    (now - before.getAndSet(now)) / seconds,
                    tills.openSales(),
                    backlog(providers, tills),
                    keptMegabytes());
        };
        var unused = timer.scheduleAtFixedRate(line, seconds, seconds, SECONDS);
        return timer;
    }

    private static long keptMegabytes() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getName().contains("Old"))
                        .map(MemoryPoolMXBean::getUsage)
                        .mapToLong(usage -> usage.getUsed())
                        .sum()
                >> 20;
    }
}
