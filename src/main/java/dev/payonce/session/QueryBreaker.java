package dev.payonce.session;

import dev.payonce.database.Outages;
import java.time.Duration;
import org.springframework.dao.DataAccessException;

/** Runs queries, and skips them for a moment after an outage: a request makes several, and should not wait for each. */
final class QueryBreaker {

    private static final long RESPITE = Duration.ofSeconds(1).toNanos();

    private volatile long failedAt = System.nanoTime() - RESPITE;

    boolean hasJustFailed() {
        return System.nanoTime() - failedAt < RESPITE;
    }

    /** False if the database is unavailable. */
    boolean attempt(Runnable query) {
        if (hasJustFailed()) {
            return false;
        }
        try {
            query.run();
            return true;
        } catch (DataAccessException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            Outages.report(e);
            failedAt = System.nanoTime();
            return false;
        }
    }
}
