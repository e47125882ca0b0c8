package dev.payonce.engine;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * On SIGTERM: starts no more calls, waits until those in flight are stored, then answers the clients still waiting. It
 * stops before the web server and the connection pool do.
 */
@Component
final class Shutdown implements SmartLifecycle {

    private final Waiters waiters;
    private final AtomicInteger inFlight = new AtomicInteger();
    private volatile boolean running;

    Shutdown(Waiters waiters) {
        this.waiters = waiters;
    }

    /** Counts a call from its admission until its result is stored; false once shutting down. */
    boolean tryEnter() {
        inFlight.incrementAndGet();
        if (!running) {
            leave();
            return false;
        }
        return true;
    }

    void leave() {
        inFlight.decrementAndGet();
    }

    @Override
    public void start() {
        running = true;
    }

    /** Every call has a deadline and so does storing it, so this ends. */
    @Override
    public void stop() {
        running = false;
        while (inFlight.get() > 0) {
            LockSupport.parkNanos(10_000_000);
        }
        waiters.close();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
