package dev.payonce.database;

import dev.payonce.settings.InvalidSettingException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGStatement;
import org.springframework.jdbc.CannotGetJdbcConnectionException;

/** What must be known of a connection pooler such as PgBouncer. */
final class Poolers {

    private static final String BACKEND = "select pg_backend_pid()";
    private static final Set<String> STATEMENT_MISSING_OR_TAKEN = Set.of("26000", "42P05");
    private static final int TRIALS = 20;

    private Poolers() {}

    /** A pooler makes up the process id that a client is told at login, since it has no one server process to name. */
    static boolean isInTheWay(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(BACKEND)) {
            row.next();
            return row.getInt(1) != connection.unwrap(PGConnection.class).getBackendPID();
        }
    }

    /** Throws an {@link InvalidSettingException} if a pooler is in the way, and the settings need a session of their own. */
    static void check(DataSource server, boolean hasInitSql) {
        try (Connection connection = server.getConnection()) {
            if (!isInTheWay(connection)) {
                return;
            }
            InvalidSettingException.check(
                    !hasInitSql,
                    "spring.datasource.hikari.connection-init-sql",
                    "cannot be used through a connection pooler, whose other clients would inherit what it sets");
            InvalidSettingException.check(
                    connection.unwrap(PGConnection.class).getPrepareThreshold() == 0
                            || keepsPreparedStatements(connection, server),
                    "spring.datasource.url",
                    "leads to a connection pooler that loses prepared statements. Add prepareThreshold=0 to it,"
                            + " or set max_prepared_statements in PgBouncer 1.21 or later");
        } catch (SQLException e) {
            throw new CannotGetJdbcConnectionException("The database could not be checked for a pooler", e);
        }
    }

    /** A second client takes the session that the first has just prepared a statement in, if the pooler lets it. */
    private static boolean keepsPreparedStatements(Connection first, DataSource server) throws SQLException {
        try (Connection second = server.getConnection();
                Statement rival = second.createStatement();
                Statement own = first.createStatement();
                PreparedStatement prepared = first.prepareStatement(BACKEND)) {
            prepared.unwrap(PGStatement.class).setPrepareThreshold(1);
            try {
                prepared.execute();
                for (int i = 0; i < TRIALS; i++) {
                    rival.execute("begin");
                    own.execute("begin"); // outside a transaction, the driver would hide the error by preparing again
                    prepared.execute();
                    own.execute("rollback");
                    rival.execute("rollback");
                }
                return true;
            } catch (SQLException e) {
                if (!STATEMENT_MISSING_OR_TAKEN.contains(String.valueOf(e.getSQLState()))) {
                    throw e;
                }
                own.execute("rollback");
                rival.execute("deallocate all; rollback");
                return false;
            }
        }
    }
}
