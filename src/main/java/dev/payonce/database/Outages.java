package dev.payonce.database;

import static java.util.Objects.requireNonNullElse;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;

/** Tells a database that is down, read-only, full or silent from a statement that is wrong. */
public final class Outages {

    static final String READ_ONLY = "25006";

    /** SQLSTATE classes: connection, resources, shutdown or timeout, and system error. */
    private static final Set<String> CLASSES = Set.of("08", "53", "57", "58");

    private static final Logger LOG = LoggerFactory.getLogger(Outages.class);
    private static final RateLimiter REPORTS = RateLimiter.of(
            "outages",
            RateLimiterConfig.custom()
                    .limitForPeriod(1)
                    .limitRefreshPeriod(Duration.ofSeconds(10))
                    .timeoutDuration(Duration.ZERO)
                    .build());

    private Outages() {}

    /** Logs an outage's cause. Every request meets the same one, so at most once in 10 s. */
    public static void report(Throwable error) {
        if (REPORTS.acquirePermission()) {
            LOG.error(
                    "The database is unavailable: {}",
                    NestedExceptionUtils.getMostSpecificCause(error).toString());
        }
    }

    /** Whether writes fail while reads may still work. */
    public static boolean isReadOnly(DataAccessException error) {
        return error.getMostSpecificCause() instanceof SQLException sql && READ_ONLY.equals(sql.getSQLState());
    }

    public static boolean isOutage(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof DataAccessResourceFailureException
                    || cause instanceof TransientDataAccessException
                    || cause instanceof CannotCreateTransactionException
                    || (cause instanceof SQLException sql
                            && isOutage(requireNonNullElse(sql.getSQLState(), "00000")))) {
                return true;
            }
        }
        return false;
    }

    /** Whether it waited on another transaction's lock, which concerns only some rows. */
    public static boolean isContention(DataAccessException error) {
        return error.getMostSpecificCause() instanceof SQLException sql && isContention(sql.getSQLState());
    }

    private static boolean isOutage(String state) {
        return CLASSES.contains(state.substring(0, 2)) || state.equals(READ_ONLY) || isContention(state);
    }

    private static boolean isContention(@Nullable String state) {
        return "55P03".equals(state) || "40P01".equals(state);
    }
}
