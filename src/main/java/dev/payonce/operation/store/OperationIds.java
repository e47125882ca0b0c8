package dev.payonce.operation.store;

import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.settings.Secrets;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Derives ids from idempotency keys. A repeated request therefore meets its first row in the primary key, and even if a
 * failover has lost that row, the provider sees the same reference again.
 */
@Component
public final class OperationIds {

    private final UUID installation;

    OperationIds(JdbcClient jdbc) {
        this.installation =
                jdbc.sql("select id from installation").query(UUID.class).single();
    }

    /** For a method that a client registers. Its keys are apart from those of operations. */
    public PaymentMethodId ofPaymentMethod(String client, String idempotencyKey) {
        return new PaymentMethodId(
                OperationId.uuid(Secrets.sha256("method " + installation + " " + client + " " + idempotencyKey)));
    }

    /** The kind only sets the prefix: a key names one operation, whichever endpoint it is sent to. */
    public OperationId of(Kind kind, String client, String idempotencyKey) {
        return new OperationId(
                kind, OperationId.uuid(Secrets.sha256(installation + " " + client + " " + idempotencyKey)));
    }
}
