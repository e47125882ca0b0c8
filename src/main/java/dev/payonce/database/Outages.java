package dev.payonce.database;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;

/** Tells a database that is down, read-only, full or silent from a statement that is wrong. */
public final class Outages {

    static final String READ_ONLY = "25006";

    /** SQLSTATE classes: connection, resources, shutdown or timeout, and system error. */
    private static final Set<String> CLASSES = Set.of("08", "53", "57", "58");

    private Outages() {}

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
    static boolean isContention(DataAccessException error) {
        return error.getMostSpecificCause() instanceof SQLException sql && isContention(sql.getSQLState());
    }

    private static boolean isOutage(String state) {
        return CLASSES.contains(state.substring(0, 2)) || state.equals(READ_ONLY) || isContention(state);
    }

    private static boolean isContention(@Nullable String state) {
        return "55P03".equals(state) || "40P01".equals(state);
    }
}
