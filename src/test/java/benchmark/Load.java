package benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/** Sends payments, each under a new key, and counts those that are answered SUCCEEDED. */
final class Load {

    static final String BODY = "{\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"tok_ok\"}";

    private final Server server;
    private final int connections;
    private final AtomicLong tickets = new AtomicLong();
    private final AtomicLong others = new AtomicLong();
    private final Histogram micros = new ConcurrentHistogram(3);
    private long most = Long.MAX_VALUE;
    private volatile IOException failure;
    private double rate;
    private String headers = Server.AS_CLIENT;
    private Supplier<String> bodies = () -> BODY;
    private Observer observer = (ticket, status) -> {};

    /** Told each payment's number and the status it was answered with; empty for an error. */
    interface Observer {
        void answered(long ticket, String status);
    }

    record Result(Histogram micros, long others, double seconds) {

        long succeeded() {
            return micros.getTotalCount();
        }

        double perSecond() {
            return (double) succeeded() / seconds;
        }

        double millis(double percentile) {
            return (double) micros.getValueAtPercentile(percentile) / 1000;
        }
    }

    Load(Server server, int connections) {
        this.server = server;
        this.connections = connections;
    }

    /** Arrivals at a fixed rate. Latency then counts from when each was due, so that a stall shows in all it delays. */
    Load at(double perSecond) {
        this.rate = perSecond;
        return this;
    }

    Load queueing(long payments) {
        this.most = payments;
        this.headers += "Prefer: respond-async\r\n";
        return this;
    }

    Load sending(String authorization, Supplier<String> newBody) {
        this.headers = authorization;
        this.bodies = newBody;
        return this;
    }

    Load observedBy(Observer watcher) {
        this.observer = watcher;
        return this;
    }

    Result run(int seconds) throws IOException, InterruptedException {
        var wires = new ArrayList<Wire>();
        for (int i = 0; i < connections; i++) {
            wires.add(server.connect());
        }
        long start = System.nanoTime();
        long end = start + TimeUnit.SECONDS.toNanos(seconds);
        for (Thread thread : wires.stream()
                .map(wire -> Stub.daemon(() -> send(wire, start, end)))
                .toList()) {
            thread.join();
        }
        if (failure != null) {
            throw failure;
        }
        return new Result(micros, others.get(), (double) (System.nanoTime() - start) / 1e9);
    }

    static String withNewKey(String headers) {
        var random = ThreadLocalRandom.current();
        return headers + "Idempotency-Key: " + new UUID(random.nextLong(), random.nextLong()) + "\r\n";
    }

    private void send(Wire first, long start, long end) {
        Wire wire = first;
        try {
            for (long ticket = tickets.getAndIncrement(); ticket < most; ticket = tickets.getAndIncrement()) {
                long due = rate == 0 ? System.nanoTime() : start + (long) ((double) ticket * 1e9 / rate);
                if (due - end >= 0) {
                    break;
                }
                while (due - System.nanoTime() > 0) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                String request = withNewKey(headers);
                String body = bodies.get();
                Wire.Message reply;
                try {
                    reply = wire.exchange("POST", "/v1/payments", request, body);
                } catch (IOException closedByServer) {
                    wire.close();
                    wire = server.connect();
                    reply = wire.exchange("POST", "/v1/payments", request, body);
                }
                String status = reply.member("status");
                if (status.equals("SUCCEEDED")) {
                    micros.recordValue((System.nanoTime() - due) / 1000);
                } else {
                    others.incrementAndGet();
                }
                observer.answered(ticket, status);
            }
            wire.close();
        } catch (IOException e) {
            failure = e;
        }
    }
}
