package dev.payonce.background;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.springframework.boot.thread.Threading;
import org.springframework.core.env.Environment;
import org.springframework.core.task.VirtualThreadTaskExecutor;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Runs a task on a thread of its own. It has no limit: callers hold a bulkhead permit or claim a bounded batch. */
@Component
public final class Background {

    private final Executor executor;

    Background(Environment environment) {
        var threads = new CustomizableThreadFactory("work-");
        threads.setDaemon(true);
        this.executor = Threading.VIRTUAL.isActive(environment)
                ? new VirtualThreadTaskExecutor("work-")
                : Executors.newCachedThreadPool(threads);
    }

    public void run(Runnable task) {
        executor.execute(task);
    }

    public <T> CompletableFuture<T> supply(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, executor);
    }
}
