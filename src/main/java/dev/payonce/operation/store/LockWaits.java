package dev.payonce.operation.store;

import dev.payonce.background.Delays;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;

/**
 * Rule 14: a write that meets a locked row gives up its connection and its turn almost at once, and tries again by
 * itself. So a locked row holds up neither the writes that share its commit nor the pool.
 */
final class LockWaits {

    /** A condition that is always true, and shortens the wait for locks until the statement ends. */
    static final String BRIEFLY = "(select set_config('lock_timeout', '10ms', true)) is not null";

    private static final Set<String> LOCKED_OR_DEADLOCKED = Set.of("55P03", "40P01");
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Delays PAUSES = new Delays(Duration.ofMillis(10), Duration.ofMillis(500));

    private LockWaits() {}

    static <R> R retrying(Supplier<R> first, Supplier<R> again) {
        long giveUp = System.nanoTime() + PATIENCE.toNanos();
        for (int tries = 1; ; tries++) {
            try {
                return (tries == 1 ? first : again).get();
            } catch (DataAccessException e) {
                boolean locked = e.getMostSpecificCause() instanceof SQLException sql
                        && LOCKED_OR_DEADLOCKED.contains(String.valueOf(sql.getSQLState()));
                if (!locked || System.nanoTime() - giveUp > 0) {
                    throw e;
                }
                LockSupport.parkNanos(PAUSES.after(tries).toNanos());
            }
        }
    }
}
