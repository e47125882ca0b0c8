package dev.payonce.engine;

import dev.payonce.background.Background;
import dev.payonce.database.Outages;
import dev.payonce.machine.Lane;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.WorkQueue;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Claims due work, on every instance and with no leader. It claims only what a provider's guards would admit, so a
 * backlog behind an open breaker costs next to nothing, and then drains at a rising pace.
 */
@Component
final class Worker {

    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    private static final Duration AFTER_ERROR = Duration.ofMinutes(1);
    private static final int TIMERS_OF_REMOVED = 500;

    private final WorkQueue queue;
    private final Engine engine;
    private final Providers providers;
    private final Shutdown shutdown;
    private final Waiters waiters;
    private final Background background;
    private final Traces traces;
    private final List<Backlog> backlogs = new ArrayList<>();
    /** Bounds the threads and memory of claimed work while the database is slow. */
    private final Semaphore slots = new Semaphore(1000);

    Worker(
            WorkQueue queue,
            Engine engine,
            Providers providers,
            Shutdown shutdown,
            Waiters waiters,
            Background background,
            Traces traces) {
        this.queue = queue;
        this.engine = engine;
        this.providers = providers;
        this.shutdown = shutdown;
        this.waiters = waiters;
        this.background = background;
        this.traces = traces;
        for (Provider provider : providers.all()) {
            backlogs.add(new Backlog(provider, null));
            Stream.of(Lane.values()).forEach(lane -> backlogs.add(new Backlog(provider, lane)));
        }
    }

    @Scheduled(fixedDelay = 100)
    void claim() {
        if (!shutdown.isRunning() || slots.availablePermits() <= 0) {
            return;
        }
        backlogs.forEach(Backlog::measure);
        List<Backlog> open =
                backlogs.stream().filter(backlog -> backlog.room > 0).toList();
        try {
            claim(open.stream().map(Backlog::demand).toList(), index -> open.get(index).claimed++);
        } catch (DataAccessException e) {
            waiters.releaseAll(); // nothing can be stored, so nothing that they wait for can happen
            throw e;
        }
    }

    /** Time passes at a provider that has left the settings too: a queued payment moves on or expires, and doubt asks for attention. */
    @Scheduled(fixedDelay = 2000)
    void claimForRemovedProviders() {
        List<WorkQueue.Demand> timers = queue.removedProviders().stream()
                .filter(name -> providers.find(name).isEmpty())
                .map(name -> new WorkQueue.Demand(name, null, TIMERS_OF_REMOVED))
                .toList();
        if (shutdown.isRunning() && !timers.isEmpty()) {
            claim(timers, index -> {});
        }
    }

    private void claim(List<WorkQueue.Demand> demands, IntConsumer count) {
        queue.claim(demands, new WorkQueue.Claimant() {
            @Override
            public void claimed(int demand, Operation row) {
                count.accept(demand);
                if (slots.tryAcquire()) { // otherwise its lease lapses
                    background.run(() -> work(row));
                }
            }

            @Override
            public void unreadable(int demand, UUID id, RuntimeException error) {
                count.accept(demand);
                background.run(() -> setAside(id, error));
            }
        });
    }

    private void work(Operation claimed) {
        try {
            traces.resume(claimed.origin(), () -> {
                engine.work(claimed);
                return claimed;
            });
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                Outages.report(e); // its lease lapses
            } else {
                setAside(claimed.id().value(), e);
            }
        } finally {
            slots.release();
        }
    }

    /** A row that keeps throwing must block no other. It shows up as worker lag. */
    private void setAside(UUID id, RuntimeException error) {
        LOG.error("Operation {} could not be worked on, and is set aside for a minute", id, error);
        queue.setAside(id, AFTER_ERROR);
    }

    /** One provider's due work in one lane; with no lane, its timers. */
    private static final class Backlog {

        private static final double SLOWEST = 10;
        private static final double FASTEST = 500;
        private static final double STEP = 1.05;

        private final Provider provider;
        private final @Nullable Lane lane;
        /** Rows per round. It doubles in about 1.5 s while the rounds are full, and starts over when the lane shuts. */
        private double pace = SLOWEST;

        private int room;
        private int claimed;

        Backlog(Provider provider, @Nullable Lane lane) {
            this.provider = provider;
            this.lane = lane;
        }

        void measure() {
            pace = claimed >= (int) pace ? Math.min(FASTEST, pace * STEP) : Math.max(SLOWEST, pace / STEP);
            room = lane == null ? (int) pace : Math.min((int) pace, provider.room(lane));
            if (room == 0 && lane != null && provider.wantsToHearOfDemand(lane)) {
                room = 1;
            }
            claimed = 0;
        }

        WorkQueue.Demand demand() {
            return new WorkQueue.Demand(provider.name(), lane, room);
        }
    }
}
