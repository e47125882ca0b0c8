package dev.payonce.testing;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs things at the same time, each on a thread of its own. */
public final class Together {

    private Together() {}

    public static <T> CompletableFuture<T> start(Callable<T> task) {
        var result = new CompletableFuture<T>();
        var thread = new Thread(() -> {
            try {
                result.complete(task.call());
            } catch (Throwable e) {
                result.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
        return result;
    }

    /** Releases this many tasks at once, and returns their results in order. */
    public static <T> List<T> race(int count, IntFunction<T> task) {
        var line = new CyclicBarrier(count);
        var running = IntStream.range(0, count)
                .mapToObj(i -> start(() -> {
                    line.await();
                    return task.apply(i);
                }))
                .toList();
        return running.stream().map(CompletableFuture::join).toList();
    }
}
