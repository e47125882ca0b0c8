package benchmark;

import static benchmark.Benchmark.print;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A provider falls silent for a while, and its payments have nowhere else to go. */
final class Outage {

    private static final int RATE = 40;
    private static final int SILENT_FROM = 5;
    private static final int SILENT_UNTIL = 20;
    private static final int SECONDS = 35;

    private Outage() {}

    static void run(Rig rig) throws Exception {
        rig.database("outage");
        var start = new AtomicLong(System.nanoTime() + TimeUnit.DAYS.toNanos(1));
        var callsInOutage = new AtomicInteger();
        Stub provider = rig.stub(request -> {
            long second = Math.floorDiv(System.nanoTime() - start.get(), 1_000_000_000);
            if (second >= SILENT_FROM && second < SILENT_UNTIL) {
                callsInOutage.incrementAndGet();
                Thread.sleep(60_000);
            }
            return Stub.succeed(request);
        });
        Server payonce = rig.payonce(
                "outage",
                provider,
                "payonce.providers.acme.timeout=1500ms",
                "payonce.providers.acme.connect-timeout=1s");
        new Load(payonce, 4).at(RATE).run(5);

        var lastHurt = new AtomicLong();
        start.set(System.nanoTime());
        new Load(payonce, RATE * 27)
                .at(RATE)
                .observedBy((ticket, status) ->
                        lastHurt.accumulateAndGet(status.equals("SUCCEEDED") ? 0 : ticket, Math::max))
                .run(SECONDS);
        print(
                "%.2f calls per payment offered, back to normal %.1f s after the provider",
                callsInOutage.get() / (double) (RATE * (SILENT_UNTIL - SILENT_FROM)),
                Math.max(0, (double) lastHurt.get() / RATE - SILENT_UNTIL));
    }
}
