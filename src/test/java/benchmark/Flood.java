package benchmark;

import static benchmark.Benchmark.print;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** More callers than a small heap has room for, each holding on to as much of it as the limits allow. */
final class Flood {

    private static final int CALLERS = 4000;
    private static final String WAIT = Server.AS_CLIENT + "Prefer: respond-async, wait=20\r\n";
    private static final String LARGE = IntStream.range(0, 50)
            .mapToObj(i -> "\"" + "k".repeat(250) + i + "\":\"" + "v".repeat(500) + "\"")
            .collect(Collectors.joining(",", Load.BODY.replace("}", ",\"metadata\":{"), "}}"));

    private interface Caller {
        Wire.Message ask(Wire wire) throws IOException;
    }

    private Flood() {}

    static void run(Rig rig) throws Exception {
        for (String heap : List.of("256m", "512m")) {
            rig.heap(heap);
            rig.database("flood" + heap);
            try (Server payonce = rig.payonce("flood" + heap, rig.stub(Stub::succeed))) {
                new Load(payonce, Speed.CONNECTIONS).run(10);
                payonce.call("POST", "/v1/ops/providers/acme/pause", Server.AS_OPERATOR, "{}");
                String large = "/v1/payments/"
                        + payonce.call(
                                        "POST",
                                        "/v1/payments",
                                        Load.withNewKey(Server.AS_CLIENT + "Prefer: respond-async\r\n"),
                                        LARGE)
                                .member("id");
                print("With a heap of %s:", heap);
                flood(payonce, "payments", wire -> pay(wire, Load.BODY));
                flood(payonce, "large payments", wire -> pay(wire, LARGE));
                flood(payonce, "reads of a large payment", wire -> wire.exchange("GET", large, WAIT, ""));
                flood(payonce, "stalled uploads", wire -> stall(wire, "/v1/payments", 65_000));
                flood(payonce, "stalled webhooks", wire -> stall(wire, "/v1/webhooks/acme", 1_000_000));
            }
        }
    }

    private static Wire.Message pay(Wire wire, String body) throws IOException {
        return wire.exchange("POST", "/v1/payments", Load.withNewKey(WAIT), body);
    }

    private static Wire.Message stall(Wire wire, String path, int length) throws IOException {
        wire.send("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + (length + 1) + "\r\n\r\n");
        wire.send(" ".repeat(length));
        return wire.read();
    }

    private static void flood(Server payonce, String title, Caller caller) throws Exception {
        var answers = new ConcurrentSkipListMap<String, Integer>();
        var over = new AtomicBoolean();
        var callers = IntStream.range(0, CALLERS)
                .mapToObj(i -> Stub.daemon(() -> keepCalling(payonce, caller, i, answers, over)))
                .toList();
        long heap = 0;
        long slowest = 0;
        for (int i = 0; i < 4; i++) {
            Thread.sleep(3500);
            long start = System.nanoTime();
            if (payonce.call("GET", "/actuator/health/readiness", "", "").status() != 200) {
                throw new IllegalStateException("It is not ready under " + title);
            }
            slowest = Math.max(slowest, (System.nanoTime() - start) / 1_000_000);
            heap = Math.max(heap, payonce.liveHeapMegabytes());
        }
        over.set(true);
        for (Thread thread : callers) {
            thread.join();
        }
        print("  %-25s %3d MB of live heap, readiness within %4d ms, answers %s", title, heap, slowest, answers);
    }

    /** The callers join in over 4 s, and each rests for 4 s after any answer. */
    private static void keepCalling(
            Server payonce, Caller caller, int number, Map<String, Integer> answers, AtomicBoolean over) {
        try {
            for (Thread.sleep(number); !over.get(); Thread.sleep(4000)) {
                try (Wire wire = payonce.connect()) {
                    answers.merge(Integer.toString(caller.ask(wire).status()), 1, Integer::sum);
                } catch (IOException hungUp) {
                    answers.merge("none", 1, Integer::sum);
                }
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
