package dev.payonce.engine;

import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Requests that wait for an operation to change. This instance's commits wake them at once; one query for all of them
 * finds those of other instances.
 */
@Component
public final class Waiters {

    private final Operations operations;
    private final Map<OperationId, List<Waiter>> waiting = new ConcurrentHashMap<>();
    private volatile boolean closed;

    Waiters(Operations operations) {
        this.operations = operations;
    }

    /** The row once it is done; or as last seen, when the time is up, the database is away or the instance is stopping. */
    public Operation await(Operation row, Predicate<Operation> done, Duration limit) {
        if (done.test(row) || limit.isNegative() || limit.isZero()) {
            return row;
        }
        var waiter = new Waiter(row, done);
        waiting.merge(
                row.id(),
                List.of(waiter),
                (others, one) -> Stream.concat(others.stream(), one.stream()).toList());
        try {
            if (!closed) {
                waiter.released.await(limit.toNanos(), TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            waiting.computeIfPresent(row.id(), (id, all) -> {
                List<Waiter> others =
                        all.stream().filter(other -> other != waiter).toList();
                return others.isEmpty() ? null : others;
            });
        }
        return waiter.latest();
    }

    void tell(Operation row) {
        waiting.getOrDefault(row.id(), List.of()).forEach(waiter -> waiter.see(row));
    }

    @Scheduled(fixedDelay = 100)
    void poll() {
        List<Operation> known = waiting.values().stream()
                .map(all -> all.stream()
                        .map(Waiter::latest)
                        .min(Comparator.comparing(Operation::version))
                        .orElseThrow())
                .toList();
        try {
            if (!known.isEmpty()) {
                operations.newerThan(known).forEach(this::tell);
            }
        } catch (DataAccessException e) {
            releaseAll();
            throw e;
        }
    }

    void close() {
        closed = true;
        releaseAll();
    }

    /** Answers everyone now, with what they last saw. */
    void releaseAll() {
        waiting.values().forEach(all -> all.forEach(waiter -> waiter.released.countDown()));
    }

    private static final class Waiter {

        private final CountDownLatch released = new CountDownLatch(1);
        private final Predicate<Operation> done;
        private Operation latest;

        Waiter(Operation row, Predicate<Operation> done) {
            this.latest = row;
            this.done = done;
        }

        synchronized void see(Operation row) {
            if (row.version() > latest.version()) {
                latest = row;
                if (done.test(row)) {
                    released.countDown();
                }
            }
        }

        synchronized Operation latest() {
            return latest;
        }
    }
}
