package dev.payonce.ops;

import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists what is UNKNOWN, of every kind: a search by status does not find a refund in doubt on a payment that succeeded. */
@Component
final class DoubtList {

    private final JdbcClient jdbc;

    record InDoubt(String id, String paymentId, long amount, String currency, Instant createdAt) {}

    DoubtList(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    List<InDoubt> oldest(String provider, int limit) {
        return jdbc.sql("""
                        select kind, id, coalesce(payment_id, id), amount, currency, created_at from operation
                        where status = 'UNKNOWN' and provider = ? order by created_at limit ?""")
                .params(provider, limit)
                .query((row, n) -> new InDoubt(
                        new OperationId(Kind.valueOf(row.getString(1)), row.getObject(2, UUID.class)).toString(),
                        new OperationId(Kind.CHARGE, row.getObject(3, UUID.class)).toString(),
                        row.getLong(4),
                        row.getString(5),
                        row.getObject(6, OffsetDateTime.class).toInstant()))
                .list();
    }
}
