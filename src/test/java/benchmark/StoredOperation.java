package benchmark;

import dev.payonce.operation.OperationId;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What the audit needs of a row. Asking the API for a million would take minutes.
 *
 * @param attention null if it asks for none
 * @param totals of a payment
 */
record StoredOperation(
        String id,
        int sale,
        String status,
        long amount,
        String provider,
        String attention,
        boolean inEffect,
        Books totals) {

    static List<StoredOperation> where(String condition, JdbcClient database) {
        return database.sql("""
                select id, kind, idempotency_key, status, amount, provider, attention, stands, refunded,
                       case when stands and manual_capture and captured = 0 and cancelled = 0 then amount else 0 end as held,
                       case when manual_capture then captured when stands then amount else 0 end as taken
                from operation where\s""" + condition).query((row, number) -> read(row)).list();
    }

    boolean isOpen() {
        return status.equals("PENDING") || status.equals("UNKNOWN");
    }

    /** Whether it is a charge that its payment has moved on from. */
    boolean isAttempt() {
        return id.startsWith("att_");
    }

    private static StoredOperation read(ResultSet row) throws SQLException {
        return new StoredOperation(
                OperationId.stored(row.getString("kind"), row.getObject("id", UUID.class))
                        .toString(),
                Sale.numberIn(row.getString("idempotency_key")),
                row.getString("status").intern(),
                row.getLong("amount"),
                row.getString("provider").intern(),
                row.getString("attention"),
                row.getBoolean("stands"),
                new Books(row.getLong("held"), row.getLong("taken"), row.getLong("refunded")));
    }
}
