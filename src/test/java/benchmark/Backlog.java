package benchmark;

import static benchmark.Benchmark.print;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Payments are queued behind a pause and then let go, in backlogs of rising size. */
final class Backlog {

    private Backlog() {}

    static void run(Rig rig) throws Exception {
        JdbcClient jdbc = rig.database("payonce");
        var calls = new AtomicLong();
        Server payonce = rig.payonce("payonce", rig.stub(request -> {
            calls.incrementAndGet();
            return Stub.succeed(request);
        }));
        new Load(payonce, Speed.CONNECTIONS).run(30);
        for (int size : List.of(25_000, 50_000, 100_000)) {
            payonce.call("POST", "/v1/ops/providers/acme/pause", Server.AS_OPERATOR, "{}");
            new Load(payonce, Speed.CONNECTIONS).queueing(size).run(600);
            long queued = open(jdbc);
            long before = calls.get();
            payonce.call("POST", "/v1/ops/providers/acme/resume", Server.AS_OPERATOR, "{}");
            long start = System.nanoTime();
            Thread.sleep(1000);
            long firstSecond = calls.get() - before;
            while (calls.get() - before < size / 2) {
                Thread.sleep(50);
            }
            long heap = payonce.liveHeapMegabytes();
            while (calls.get() - before < size || open(jdbc) > 0) {
                Thread.sleep(50);
            }
            print(
                    "%,7d due: drained in %.1f s with %d calls, %d of them in the first second; %d MB of live heap half-way",
                    queued, (double) (System.nanoTime() - start) / 1e9, calls.get() - before, firstSecond, heap);
        }
    }

    private static long open(JdbcClient jdbc) {
        return jdbc.sql("select count(*) from operation where timer_at is not null")
                .query(Long.class)
                .single();
    }
}
