package benchmark;

import benchmark.Sale.Request;
import dev.payonce.testing.Api;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** A client that follows the docs: it repeats each request under its key until that is final, and acts on the status alone. */
final class Tills implements AutoCloseable {

    private static final int COUNT = 128;
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(5);

    final Queue<Sale> sales = new ConcurrentLinkedQueue<>();
    final Tally repeats = new Tally();

    private final ExecutorService threads = Executors.newFixedThreadPool(COUNT);
    private final Queue<Open> open = new PriorityBlockingQueue<>();
    private final AtomicInteger finalAnswers = new AtomicInteger();
    private final Fleet fleet;

    private record Open(Sale sale, long pauseMillis, long due) implements Comparable<Open> {

        @Override
        public int compareTo(Open other) {
            return Long.compare(due, other.due);
        }
    }

    interface Job {
        void run(Sale sale) throws InterruptedException;
    }

    Tills(Fleet fleet) {
        this.fleet = fleet;
    }

    /** Starts sales until {@code next} gives null, and comes back to open ones in between. */
    void sell(Callable<Sale> next) throws InterruptedException, ExecutionException {
        var opened = new AtomicInteger();
        atEveryTill(() -> {
            Thread.sleep(opened.getAndIncrement() * 100L); // the instances are still cold
            for (Sale sale = next.call(); sale != null; sale = next.call()) {
                sales.add(sale);
                serve(sale, 1_000);
                for (Open due = takeDue(); due != null; due = takeDue()) {
                    serve(due.sale(), Math.min(2 * due.pauseMillis(), 600_000));
                }
            }
            return null;
        });
    }

    /** Asks about every open sale once more. Returns whether any got further. */
    boolean revisit() throws InterruptedException, ExecutionException {
        var moved = new AtomicBoolean();
        List<Sale> left = open.stream().map(Open::sale).toList();
        open.clear();
        forEach(left, sale -> {
            Request before = sale.current();
            serve(sale, 0);
            if (!before.equals(sale.current())) {
                moved.set(true);
            }
        });
        return moved.get();
    }

    int openSales() {
        return open.size();
    }

    int finalAnswers() {
        return finalAnswers.get();
    }

    void forEach(Collection<Sale> some, Job job) throws InterruptedException, ExecutionException {
        var left = new ConcurrentLinkedQueue<>(some);
        atEveryTill(() -> {
            for (Sale sale = left.poll(); sale != null; sale = left.poll()) {
                job.run(sale);
            }
            return null;
        });
    }

    /** The resource as it is now, or the problem document of a refusal. */
    JsonNode send(Sale sale, Request request) throws InterruptedException {
        // With a wait that is shorter than the provider's timeout, the call is made on another thread.
        int wait = request.id != null ? 0 : sale.number % 10 == 0 ? 1 : 4;
        String headers =
                Server.AS_CLIENT + "Idempotency-Key: " + sale.key(request) + "\r\nPrefer: wait=" + wait + "\r\n";
        long start = System.nanoTime();
        while (System.nanoTime() - start < LONGEST_SILENCE.toNanos()) {
            long seconds = 1;
            try {
                Wire.Message reply = fleet.post(sale.path(request), headers, sale.body(request));
                if (reply.status() < 500 && reply.status() != 429 && reply.status() != 408) {
                    return Api.JSON.readTree(reply.body());
                }
                repeats.add("after a " + reply.status());
                String retryAfter = Wire.between(reply.head(), "Retry-After: ", "\r");
                seconds = retryAfter.isEmpty() ? 1 : Long.parseLong(retryAfter);
            } catch (IOException noAnswer) {
                repeats.add("after no answer");
            }
            sale.troubled = true;
            Thread.sleep(seconds * 1000);
        }
        throw new IllegalStateException(sale.key(request) + " was not taken within " + LONGEST_SILENCE);
    }

    /** Null while it is open. */
    static String outcome(JsonNode answer) {
        if (!answer.has("id")) {
            return "refused with " + answer;
        }
        String status = answer.path("status").asString();
        return status.equals("PENDING") || status.equals("UNKNOWN") ? null : status.intern();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void serve(Sale sale, long pauseMillis) throws InterruptedException {
        advance(sale);
        if (sale.current() != null) {
            open.add(new Open(sale, pauseMillis, System.currentTimeMillis() + pauseMillis));
        }
    }

    private synchronized Open takeDue() {
        return open.isEmpty() || open.peek().due() > System.currentTimeMillis() ? null : open.poll();
    }

    private void advance(Sale sale) throws InterruptedException {
        for (Request request = sale.current(); request != null; request = sale.current()) {
            JsonNode answer = send(sale, request);
            if (request.id == null) {
                request.id = answer.path("id").stringValue(null);
            }
            request.outcome = outcome(answer);
            if (request.outcome == null) {
                repeats.add("while open");
                sale.troubled = true;
                return;
            }
            finalAnswers.incrementAndGet();
        }
    }

    private void atEveryTill(Callable<Void> work) throws InterruptedException, ExecutionException {
        for (Future<Void> till : threads.invokeAll(Collections.nCopies(COUNT, work))) {
            till.get();
        }
    }
}
