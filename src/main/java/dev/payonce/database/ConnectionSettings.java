package dev.payonce.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Gives connections the PostgreSQL settings that Payonce needs: once if the session is ours, and else with each transaction. */
final class ConnectionSettings extends DelegatingDataSource {

    /** Every query is written for an index. Plans are fixed so that one made on an empty table cannot scan a full one. */
    private static final String APPLY = """
            select set_config('statement_timeout', '2500ms', %1$b), set_config('lock_timeout', '2s', %1$b),
                set_config('idle_in_transaction_session_timeout', '5s', %1$b),
                set_config('plan_cache_mode', 'force_generic_plan', %1$b), set_config('jit', 'off', %1$b),
                set_config('enable_seqscan', 'off', %1$b), set_config('enable_bitmapscan', 'off', %1$b),
                set_config('enable_hashjoin', 'off', %1$b), set_config('enable_mergejoin', 'off', %1$b),
                set_config('max_parallel_workers_per_gather', '0', %1$b),
                case current_setting('synchronous_commit') when 'off' then set_config('synchronous_commit', 'on', %1$b) end""";

    ConnectionSettings(DataSource server) {
        super(server);
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = super.getConnection();
        try (Statement statement = connection.createStatement()) {
            if (Poolers.isInTheWay(connection)) {
                return SettingsPerTransaction.wrap(connection, APPLY.formatted(true));
            }
            statement.execute("set default_transaction_isolation = 'read committed'; " + APPLY.formatted(false));
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** The login is the server's own, which has the pool's. */
    @Override
    public Connection getConnection(String username, String password) throws SQLException {
        return getConnection();
    }
}
