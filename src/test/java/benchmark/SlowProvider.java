package benchmark;

import static benchmark.Benchmark.print;

import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.HdrHistogram.Histogram;
import org.springframework.jdbc.core.simple.JdbcClient;

/** 1,010 payments a second on a provider that takes 2 s a call, so over 2,000 at once, while another client reads. */
final class SlowProvider {

    private static final int CLIENTS = 2200;

    private SlowProvider() {}

    static void run(Rig rig) throws Exception {
        JdbcClient jdbc = rig.database("payonce");
        var slow = new AtomicBoolean();
        var inFlight = new AtomicInteger();
        var peak = new AtomicInteger();
        Stub provider = rig.stub(request -> {
            peak.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
            Thread.sleep(slow.get() ? 2000 : 0);
            inFlight.decrementAndGet();
            return Stub.succeed(request);
        });
        Server payonce =
                rig.payonce("payonce", provider, "resilience4j.bulkhead.instances.acme.max-concurrent-calls=2500");
        Speed.warmUp(payonce);
        String path = "/v1/payments/"
                + payonce.call("GET", "/v1/payments?limit=1", Server.AS_CLIENT, "")
                        .member("id");
        slow.set(true);

        var load = new FutureTask<>(() -> new Load(payonce, CLIENTS).at(1010).run(30));
        Stub.daemon(load);
        Thread.sleep(6000);
        var reads = new Histogram(3);
        // However slow the reads are, the heap must be measured while the load lasts.
        long until = System.nanoTime() + Duration.ofSeconds(20).toNanos();
        try (Wire wire = payonce.connect()) {
            while (System.nanoTime() < until) {
                long start = System.nanoTime();
                if (wire.exchange("GET", path, Server.AS_CLIENT, "").status() != 200) {
                    throw new IllegalStateException("a read failed");
                }
                reads.recordValue((System.nanoTime() - start) / 1000);
                Thread.sleep(15);
            }
        }
        long connections = jdbc.sql("select count(*) from pg_stat_activity where application_name = 'payonce'")
                .query(Long.class)
                .single();
        long heap = payonce.liveHeapMegabytes();
        Load.Result result = load.get();
        print(
                "%d calls in flight at the peak, %d database connections, %d MB of live heap",
                peak.get(), connections, heap);
        print("%d succeeded and %d did not", result.succeeded(), result.others());
        print(
                "reads meanwhile: median %.1f ms, p99 %.1f ms",
                (double) reads.getValueAtPercentile(50) / 1000, (double) reads.getValueAtPercentile(99) / 1000);
    }
}
