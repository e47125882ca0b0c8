package dev.payonce.database;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/**
 * A connection through a pooler, where each transaction may get another session. So each begins with our settings, which end
 * with it. A statement outside a transaction is sent inside one of its own, in one round trip, so a frozen instance holds no lock.
 */
final class SettingsPerTransaction {

    private static final String ISOLATION = " isolation level read committed; ";

    private final Connection connection;
    private final String settings;

    private SettingsPerTransaction(Connection connection, String settings) {
        this.connection = connection;
        this.settings = settings;
    }

    static Connection wrap(Connection connection, String settings) {
        var wrapper = new SettingsPerTransaction(connection, settings);
        return proxy(Connection.class, (proxy, method, args) -> wrapper.onConnection(method, args));
    }

    private @Nullable Object onConnection(Method method, Object[] args) throws Throwable {
        String name = method.getName();
        if (connection.isClosed() || !connection.getAutoCommit()) {
            return invoke(connection, method, args);
        }
        if (name.equals("setAutoCommit") && args[0].equals(false)) {
            begin();
            return null;
        }
        if (name.equals("prepareStatement")) {
            args[0] = enclose(args[0]);
        }
        Object result = invoke(connection, method, args);
        return result instanceof Statement statement
                ? proxy(method.getReturnType(), (proxy, call, with) -> onStatement(statement, call, with))
                : result;
    }

    /** After a failure the pool believes that auto-commit is still on, so nobody would commit the next borrower's writes. */
    private void begin() throws SQLException {
        connection.setAutoCommit(false);
        try {
            execute("set transaction" + ISOLATION + settings);
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    private @Nullable Object onStatement(Statement statement, Method method, Object @Nullable [] args)
            throws Throwable {
        if (!method.getName().startsWith("execute")) {
            return invoke(statement, method, args);
        }
        if (method.getName().endsWith("Batch")) {
            throw new SQLException("A batch needs a transaction");
        }
        try {
            if (args == null) {
                ((PreparedStatement) statement).execute();
            } else {
                statement.execute(enclose(args[0]));
            }
        } catch (SQLException e) {
            if (!connection.isClosed()) {
                execute("rollback");
            }
            throw e;
        }
        statement.getMoreResults(); // past begin
        boolean hasRows = statement.getMoreResults(); // past the settings
        return switch (method.getName()) {
            case "executeQuery" -> statement.getResultSet();
            case "executeUpdate" -> statement.getUpdateCount();
            case "executeLargeUpdate" -> statement.getLargeUpdateCount();
            default -> hasRows;
        };
    }

    private String enclose(Object sql) {
        return "begin" + ISOLATION + settings + "; " + sql + "\n; commit";
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(SettingsPerTransaction.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static @Nullable Object invoke(Object target, Method method, Object @Nullable [] args) throws Throwable {
        try {
            return method.invoke(target, args);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }
}
