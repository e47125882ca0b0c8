package dev.payonce.engine;

import dev.payonce.background.Background;
import dev.payonce.database.Outages;
import dev.payonce.machine.Lane;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Claims due work, on every instance and with no leader. It claims only what a provider's guards would admit, so a
 * backlog behind an open breaker costs nothing, and then drains at a rising pace.
 */
@Component
final class Worker {

    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    /** Covers only the step from a claim to its commit; a call in flight has its own lease. */
    private static final Duration LEASE = Duration.ofSeconds(5);

    private static final Duration AFTER_ERROR = Duration.ofMinutes(1);
    private static final String TIMERS = "TIMERS";

    private static final String CLAIM = """
            with wanted as (
                select * from unnest(?::text[], ?::text[], ?::bigint[]) with ordinality as w(provider, queue, room, n)),
            due as (
                select w.n, d.id from wanted w, lateral (%s) d where w.queue not in ('RECOVERY', 'TIMERS')
                union all select w.n, d.id from wanted w, lateral (%s) d where w.queue = 'RECOVERY'
                union all select w.n, d.id from wanted w, lateral (%s) d where w.queue = 'TIMERS')
            update operation o set leased_until = now() + interval '%d seconds'
            from due where o.id = due.id
            returning o.*, due.n""".formatted(
                    oldest("lane = w.queue and", "send_at"),
                    oldest("", "recover_at"),
                    oldest("", "timer_at"),
                    LEASE.toSeconds());

    private final JdbcClient jdbc;
    private final Engine engine;
    private final Shutdown shutdown;
    private final Waiters waiters;
    private final Background background;
    private final List<Backlog> backlogs = new ArrayList<>();
    /** Bounds the threads and memory of claimed work while the database is slow. */
    private final Semaphore hands = new Semaphore(1000);

    Worker(
            JdbcClient jdbc,
            Engine engine,
            Providers providers,
            Shutdown shutdown,
            Waiters waiters,
            Background background) {
        this.jdbc = jdbc;
        this.engine = engine;
        this.shutdown = shutdown;
        this.waiters = waiters;
        this.background = background;
        for (Provider provider : providers.all()) {
            backlogs.add(new Backlog(provider, null));
            Stream.of(Lane.values()).forEach(lane -> backlogs.add(new Backlog(provider, lane)));
        }
    }

    private static String oldest(String condition, String column) {
        return """
                select id from operation
                where provider = w.provider and %1$s %2$s <= now() and (leased_until is null or leased_until < now())
                order by %2$s limit w.room for update skip locked""".formatted(condition, column);
    }

    @Scheduled(fixedDelay = 100)
    void claim() {
        if (!shutdown.isRunning() || hands.availablePermits() <= 0) {
            return;
        }
        backlogs.forEach(Backlog::measure);
        List<Backlog> open =
                backlogs.stream().filter(backlog -> backlog.room > 0).toList();
        try {
            jdbc.sql(CLAIM)
                    .param(open.stream().map(backlog -> backlog.provider.name()).toArray(String[]::new))
                    .param(open.stream()
                            .map(backlog -> Objects.toString(backlog.lane, TIMERS))
                            .toArray(String[]::new))
                    .param(open.stream().mapToLong(backlog -> backlog.room).toArray())
                    .query(row -> {
                        open.get(row.getInt("n") - 1).claimed++;
                        start(row);
                    });
        } catch (DataAccessException e) {
            waiters.releaseAll(); // nothing can be stored, so nothing that they wait for can happen
            throw e;
        }
    }

    private void start(ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        try {
            Operation claimed = Operations.read(row);
            if (hands.tryAcquire()) { // otherwise its lease lapses
                background.run(() -> work(claimed));
            }
        } catch (RuntimeException e) {
            background.run(() -> setAside(id, e));
        }
    }

    private void work(Operation claimed) {
        try {
            engine.work(claimed);
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                Outages.report(e); // its lease lapses
            } else {
                setAside(claimed.id().value(), e);
            }
        } finally {
            hands.release();
        }
    }

    /** A row that keeps throwing must block no other. It shows up as worker lag. */
    private void setAside(UUID id, RuntimeException error) {
        LOG.error("Operation {} could not be worked on, and is set aside for a minute", id, error);
        jdbc.sql("update operation set leased_until = now() + make_interval(secs => ?) where id = ?")
                .params(AFTER_ERROR.toSeconds(), id)
                .update();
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
            claimed = 0;
        }
    }
}
