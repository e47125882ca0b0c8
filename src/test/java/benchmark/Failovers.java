package benchmark;

import static benchmark.Benchmark.print;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.time.Duration;
import java.util.Base64;
import java.util.List;

/** Two instances on a Patroni cluster, through a switchover, a killed primary and a frozen one that wakes. Run it with {@code bench/patroni}. */
public final class Failovers {

    private static final long WATCH_MILLIS = 15_000;

    private Failovers() {}

    public static void main(String[] none) throws Exception {
        Files.createDirectories(Rig.OUTPUT);
        var provider = new ForgetfulProvider();
        var shop = new Shop();
        try (var cluster = new PatroniCluster();
                var acme = new Stub(provider);
                var webhook = new Stub(shop)) {
            cluster.start();
            List<String> arguments = List.of(
                    "-Xmx512m",
                    "-jar",
                    "target/payonce.jar",
                    "--spring.datasource.url=" + cluster.url(),
                    "--spring.datasource.username=postgres",
                    "--payonce.clients.shop.api-keys=" + Server.API_KEY,
                    "--payonce.clients.shop.webhook.url=" + webhook.url(),
                    "--payonce.clients.shop.webhook.secret=whsec_"
                            + Base64.getEncoder().encodeToString(new byte[32]),
                    "--payonce.providers.acme.type=rest",
                    "--payonce.providers.acme.api-key=stub",
                    "--payonce.providers.acme.base-url=" + acme.url(),
                    "--payonce.providers.acme.idempotent=false",
                    "--payonce.providers.acme.timeout=3s",
                    "--payonce.providers.acme.late-arrival-window=10s");
            try (var first = new Server(arguments, Rig.OUTPUT.resolve("first.log"));
                    var second = new Server(arguments, Rig.OUTPUT.resolve("second.log"))) {
                List.of(first.awaitReady(), second.awaitReady()).forEach(shop::sellThrough);
                Thread.sleep(WATCH_MILLIS);
                failOver(cluster, shop);
                wakeTheOldPrimary(cluster, shop, arguments);
                audit(cluster.awaitWhole(), first, shop, provider);
            }
        }
    }

    private static void failOver(PatroniCluster cluster, Shop shop) throws Exception {
        PatroniNode first = cluster.node(0);
        PatroniNode second = cluster.node(1);
        watch("Switchover", cluster, first, shop, () -> cluster.switchOver(first, second));
        cluster.awaitWhole();

        PatroniNode successor = watch("Killed primary", cluster, second, shop, second::close);
        second.start();
        cluster.awaitWhole();

        // The first host in the list is the one whose silence, and then whose claim to be the primary, can do most
        // harm.
        if (!successor.equals(first)) {
            watch("Switchover", cluster, successor, shop, () -> cluster.switchOver(successor, first));
            cluster.awaitWhole();
        }
        watch("Frozen primary", cluster, first, shop, () -> {
            first.signalPatroni("STOP");
            first.signalPostgres("STOP");
        });
    }

    /** Until its Patroni wakes too, it takes connections as a primary. Meanwhile a third instance starts. */
    private static void wakeTheOldPrimary(PatroniCluster cluster, Shop shop, List<String> arguments) throws Exception {
        PatroniNode frozen = cluster.node(0);
        long woke = System.nanoTime();
        frozen.signalPostgres("CONT");
        try (var third = new Server(arguments, Rig.OUTPUT.resolve("third.log"))) {
            third.awaitReady();
            assertThat(frozen.isPrimary())
                    .as("the old primary still claims to be one")
                    .isTrue();
        }
        frozen.signalPatroni("CONT");
        cluster.awaitWhole();
        print(
                "It woke, and was a standby again after %.0f s. The longest stall meanwhile was %.1f s",
                (double) (System.nanoTime() - woke) / 1e9, shop.longestStallSince(woke));
    }

    private static void audit(PatroniNode primary, Server instance, Shop shop, ForgetfulProvider provider)
            throws Exception {
        shop.close();
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> primary.ask("""
                select exists (select from operation where status in ('PENDING', 'UNKNOWN') and attention is null)
                    or exists (select from event where deliver_at is not null)""").equals("f"));
        List<String> faults = shop.audit(instance, provider);
        print(
                "%s gaps, %s need attention, %d faults",
                primary.ask("select count(*) from gap"),
                primary.ask("select count(attention) from operation"),
                faults.size());
        assertThat(faults).isEmpty();
    }

    private interface Fault {
        void cause() throws Exception;
    }

    /** Returns the new primary. */
    private static PatroniNode watch(String title, PatroniCluster cluster, PatroniNode primary, Shop shop, Fault fault)
            throws Exception {
        long start = System.nanoTime();
        fault.cause();
        PatroniNode successor = cluster.awaitSuccessorOf(primary);
        long promoted = System.nanoTime();
        Thread.sleep(WATCH_MILLIS);
        print(
                "%s: %s was promoted after %.1f s, and both instances took payments %.1f s later",
                title, successor.name, (double) (promoted - start) / 1e9, shop.longestStallSince(promoted));
        return successor;
    }
}
