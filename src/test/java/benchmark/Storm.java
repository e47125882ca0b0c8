package benchmark;

import static benchmark.Benchmark.print;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/** The same load on the same slowing provider, with Payonce's defaults and then with its guards configured off. */
final class Storm {

    static final int RATE = 100;
    static final int SECONDS = 120;
    static final int SLOW_FROM = 10;
    static final int SLOW_UNTIL = 30;

    private static final String[] GUARDS_OFF = {
        "resilience4j.circuitbreaker.instances.acme.initial-state=DISABLED",
        "resilience4j.circuitbreaker.instances.acme-recovery.initial-state=DISABLED",
        "resilience4j.bulkhead.instances.acme.max-concurrent-calls=10000",
        "resilience4j.bulkhead.instances.acme-recovery.max-concurrent-calls=10000",
        "payonce.providers.acme.retry.budget=10"
    };

    /** By the second: the calls that reached the provider, and how many of the payments offered were answered SUCCEEDED. */
    record Series(String title, AtomicIntegerArray calls, AtomicIntegerArray completed) {

        Series(String title) {
            this(title, new AtomicIntegerArray(SECONDS), new AtomicIntegerArray(SECONDS));
        }
    }

    private Storm() {}

    static void run(Rig rig) throws Exception {
        rig.heap("1g"); // room for all 2,700 callers, so that the limit on waiting shields neither run
        var runs = List.of(play(rig, "guarded", "Defaults"), play(rig, "unguarded", "Guards off", GUARDS_OFF));
        var chart = Files.writeString(Rig.OUTPUT.resolve("storm.svg"), StormChart.of(runs));
        print("chart: %s", chart);
    }

    private static Series play(Rig rig, String database, String title, String... settings) throws Exception {
        rig.database(database);
        var series = new Series(title);
        var provider = new LimitedProvider(series.calls());
        try (Server payonce = rig.payonce(database, rig.stub(provider), settings)) {
            new Load(payonce, 4).at(RATE).run(5);
            provider.start = System.nanoTime();
            Load.Result result = new Load(payonce, RATE * 27)
                    .at(RATE)
                    .observedBy((ticket, status) ->
                            series.completed().addAndGet((int) (ticket / RATE), status.equals("SUCCEEDED") ? 1 : 0))
                    .run(SECONDS);
            int recovered = SECONDS;
            while (recovered > SLOW_UNTIL && series.completed().get(recovered - 1) == RATE) {
                recovered--;
            }
            print(
                    "%-10s %.2f calls per payment offered, %d of %d completed, %s",
                    title,
                    IntStream.range(0, SECONDS).map(series.calls()::get).sum() / (double) (RATE * SECONDS),
                    result.succeeded(),
                    RATE * SECONDS,
                    recovered == SECONDS
                            ? "not recovered after " + (SECONDS - SLOW_UNTIL) + " s"
                            : "recovered " + (recovered - SLOW_UNTIL) + " s after the provider");
        }
        return series;
    }

    /** Serves 150 calls a second in their order of arrival, and 5 while it is slow. It cannot tell that a caller has left. */
    private static final class LimitedProvider implements Stub.Handler {

        private final Semaphore workers = new Semaphore(3, true);
        private final Map<String, String> books = new ConcurrentHashMap<>();
        private final AtomicIntegerArray calls;
        private volatile long start = System.nanoTime() + TimeUnit.DAYS.toNanos(1);

        LimitedProvider(AtomicIntegerArray calls) {
            this.calls = calls;
        }

        @Override
        public Stub.Reply answer(Wire.Message request) throws InterruptedException {
            long arrived = second();
            if (arrived >= 0 && arrived < SECONDS) {
                calls.incrementAndGet((int) arrived);
            }
            workers.acquire();
            try {
                Thread.sleep(second() >= SLOW_FROM && second() < SLOW_UNTIL ? 600 : 20);
            } finally {
                workers.release();
            }
            String reference = Stub.reference(request);
            if (request.head().startsWith("POST /charges ")) {
                books.putIfAbsent(reference, "succeeded");
            } else if (request.head().startsWith("POST")) {
                books.put(reference, "reverted");
            }
            String status = books.get(reference);
            return status == null ? new Stub.Reply(404, "{\"code\":\"not_found\"}") : Stub.charge(reference, status);
        }

        private long second() {
            return Math.floorDiv(System.nanoTime() - start, 1_000_000_000);
        }
    }
}
