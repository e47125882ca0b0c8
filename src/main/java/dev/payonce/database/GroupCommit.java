package dev.payonce.database;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.QueryTimeoutException;

/**
 * Lets writes that arrive together share one statement and one commit. A write that finds none under way runs at once on
 * its caller's thread, so nothing ever waits for company.
 */
public final class GroupCommit<T, R> {

    private static final int SMALL_GROUP = 16;
    private static final int MAX_GROUP = 128;
    private static final Executor SOON = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS, Runnable::run);

    private final Function<List<T>, List<R>> statement;
    private final Executor executor;
    private final Duration patience;
    private final Queue<Write<T, R>> queue = new ArrayDeque<>();
    private final Queue<Write<T, R>> oldestFirst = new ArrayDeque<>(); // those being committed too
    private boolean busy;

    /** The statement commits all of its items or none, and returns their results in order. */
    public GroupCommit(Function<List<T>, List<R>> statement, Executor executor, Duration patience) {
        this.statement = statement;
        this.executor = executor;
        this.patience = patience;
    }

    /** Returns once the item is committed. After an exception it may or may not have been. */
    public R write(T item) {
        var write = new Write<T, R>(item, System.nanoTime() + patience.toNanos(), new CompletableFuture<>());
        if (joinsQueue(write)) {
            return await(write);
        }
        try {
            return statement.apply(List.of(item)).get(0);
        } finally {
            List<Write<T, R>> group = nextGroup();
            if (!group.isEmpty()) {
                handOver(() -> drain(group));
            }
        }
    }

    /** If no thread can be started the work is done here, or the queue would never move again. */
    private void handOver(Runnable work) {
        try {
            executor.execute(work);
        } catch (OutOfMemoryError noThread) {
            work.run();
        }
    }

    private void drain(List<Write<T, R>> first) {
        for (List<Write<T, R>> group = first; !group.isEmpty(); group = nextGroup()) {
            commit(group);
        }
    }

    private void commit(List<Write<T, R>> group) {
        try {
            List<R> results = statement.apply(group.stream().map(Write::item).toList());
            for (int i = 0; i < group.size(); i++) {
                group.get(i).result().complete(results.get(i));
            }
        } catch (RuntimeException | Error e) {
            boolean oneRowsFault =
                    e instanceof DataAccessException sql && (!Outages.isOutage(e) || Outages.isContention(sql));
            for (Write<T, R> write : group) {
                if (oneRowsFault && group.size() > 1) {
                    handOver(() -> commit(List.of(write))); // one bad or locked row must not fail the others
                } else {
                    write.result().completeExceptionally(e);
                }
            }
        }
    }

    private R await(Write<T, R> write) {
        try {
            return write.result().get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new QueryTimeoutException("Interrupted while waiting for the database", e);
        }
    }

    private synchronized boolean joinsQueue(Write<T, R> write) {
        if (busy) {
            if (oldestFirst.isEmpty()) {
                SOON.execute(this::expire);
            }
            oldestFirst.add(write);
            return queue.add(write);
        }
        busy = true;
        return false;
    }

    /** Half of a long queue. With all of it, callers would move in one wave, and we and the database idle by turns. */
    private synchronized List<Write<T, R>> nextGroup() {
        int size = Math.min(MAX_GROUP, Math.max(SMALL_GROUP, queue.size() / 2));
        var group = new ArrayList<Write<T, R>>();
        while (group.size() < size && !queue.isEmpty()) {
            group.add(queue.remove());
        }
        busy = !group.isEmpty();
        return group;
    }

    /** Fails the writes that have waited too long. One timer serves all, since setting and cancelling each would wake a thread twice. */
    private synchronized void expire() {
        long now = System.nanoTime();
        while (!oldestFirst.isEmpty() && oldestFirst.element().isOverAt(now)) {
            CompletableFuture<R> result = oldestFirst.remove().result();
            if (!result.isDone()) {
                result.completeExceptionally(
                        new QueryTimeoutException("The database did not commit within " + patience.toSeconds() + " s"));
            }
        }
        queue.removeIf(write -> write.result().isDone());
        if (!oldestFirst.isEmpty()) {
            SOON.execute(this::expire);
        }
    }

    private record Write<T, R>(T item, long giveUpAt, CompletableFuture<R> result) {

        boolean isOverAt(long now) {
            return result.isDone() || now - giveUpAt >= 0;
        }
    }
}
