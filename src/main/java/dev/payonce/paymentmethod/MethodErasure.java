package dev.payonce.paymentmethod;

import dev.payonce.operation.PaymentMethodId;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds and erases a shopper's saved methods, also those that are deleted. */
@Component
public final class MethodErasure {

    /** Another method has the same token, so that the token was not detached. It now falls to that one's deletion. */
    private static final String HAND_ON = """
            update payment_method_token heir set saved_here = true
            from payment_method_token own
            where own.method_id = ? and own.saved_here and heir.payment_method = own.payment_method and heir.provider = own.provider
                and (select status from payment_method where id = heir.method_id) <> 'DELETED'""";

    private final JdbcClient jdbc;
    private final PaymentMethods methods;

    MethodErasure(JdbcClient jdbc, PaymentMethods methods) {
        this.jdbc = jdbc;
        this.methods = methods;
    }

    public List<UUID> ofShopper(String client, String shopperId, int limit) {
        return jdbc.sql("""
                select id from payment_method where client = :client and shopper_id = :shopper and status <> 'DELETED'
                union all select id from payment_method where client = :client and shopper_id = :shopper and status = 'DELETED'
                limit :limit""")
                .param("client", client)
                .param("shopper", shopperId)
                .param("limit", limit)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Deletes it as its client would, and forgets all but its tokens, which are needed for detaching. */
    public void begin(UUID id) {
        methods.delete(new PaymentMethodId(id));
        jdbc.sql(
                        "update payment_method set shopper_id = null, card = null where id = ? and num_nonnulls(shopper_id, card) > 0")
                .param(id)
                .update();
    }

    /** Whether a provider has yet to detach one of its tokens. In a transaction, the answer holds until the end. */
    public boolean isDetaching(UUID id) {
        return jdbc.sql("select detach_at is not null from payment_method_token where method_id = ? for update")
                .param(id)
                .query(Boolean.class)
                .list()
                .contains(true);
    }

    /** Forgets its tokens. It belongs in one transaction with {@link #isDetaching}. */
    public void finish(UUID id) {
        jdbc.sql(HAND_ON).param(id).update();
        jdbc.sql("delete from payment_method_token where method_id = ?")
                .param(id)
                .update();
        jdbc.sql("update payment_method set erased_at = coalesce(erased_at, now()) where id = ?")
                .param(id)
                .update();
    }
}
