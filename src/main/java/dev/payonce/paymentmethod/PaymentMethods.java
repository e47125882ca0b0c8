package dev.payonce.paymentmethod;

import dev.payonce.machine.Card;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.ProviderToken;
import dev.payonce.operation.store.StoredJson;
import dev.payonce.web.Page;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The tables of saved methods. A payment saves and disables them through triggers, in the commit that learns of it, so
 * only what clients do directly is here.
 */
@Component
public final class PaymentMethods {

    private static final String SELECT = """
            select m.*, (select coalesce(json_agg(t order by t.seq), '[]') from payment_method_token t where t.method_id = m.id) as tokens
            from payment_method m
            """;

    private static final String REGISTER = """
            with made as (
                insert into payment_method (id, client, shopper_id, card, request_hash) values (?, ?, ?, ?::jsonb, ?)
                on conflict do nothing returning id, client)
            insert into payment_method_token (method_id, client, provider, payment_method, customer, type, network_transaction_id)
            select made.id, made.client, t.provider, t.payment_method, t.customer, t.type, t.network_transaction_id
            from made, json_populate_recordset(null::payment_method_token, ?::json) t""";

    private static final String ADD_TOKEN = """
            insert into payment_method_token (
                method_id, client, idempotency_key, provider, payment_method, customer, type, network_transaction_id)
            select m.id, m.client, ?, t.provider, t.payment_method, t.customer, t.type, t.network_transaction_id
            from payment_method m, json_populate_record(null::payment_method_token, ?::json) t
            where m.id = ? and m.status = 'ACTIVE'
            on conflict do nothing""";

    /** It also wakes the token of a method that was deleted earlier, and that was kept for this one's sake. */
    private static final String DELETE = """
            with deleted as (update payment_method set status = 'DELETED' where id = ? and status <> 'DELETED' returning id)
            update payment_method_token t set detach_at = now()
            from deleted join payment_method_token own on own.method_id = deleted.id
            where t.payment_method = own.payment_method and t.provider = own.provider and t.saved_here
                and (t.method_id = deleted.id or (select status from payment_method where id = t.method_id) = 'DELETED')""";

    private final JdbcClient jdbc;

    /** A token that was added to a method under an idempotency key. */
    public record AddedToken(PaymentMethodId method, String provider) {}

    PaymentMethods(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Another client's method is as absent as one that never was. */
    public Optional<PaymentMethod> find(String client, PaymentMethodId id) {
        return jdbc.sql(SELECT + "where id = ? and client = ?")
                .params(id.value(), client)
                .query(PaymentMethods::read)
                .optional();
    }

    /** Those that are not deleted, newest first. */
    public Page<PaymentMethod> list(String client, @Nullable String shopperId, @Nullable String cursor, int limit) {
        var rows = jdbc.sql(SELECT + "where client = :client and status <> 'DELETED' and seq < :before"
                        + (shopperId == null ? "" : " and shopper_id = :shopper") + " order by seq desc limit :most")
                .param("client", client)
                .param("shopper", shopperId)
                .param("before", Page.cursor(cursor, Long.MAX_VALUE))
                .param("most", limit + 1)
                .query(PaymentMethods::read)
                .list();
        return Page.of(rows, limit, PaymentMethod::seq);
    }

    /** False, with nothing written, if the id is taken. */
    public boolean register(
            PaymentMethodId id,
            String client,
            @Nullable String shopperId,
            @Nullable Card card,
            List<ProviderToken> tokens,
            String requestHash) {
        return jdbc.sql(REGISTER)
                        .param(id.value())
                        .param(client)
                        .param(shopperId)
                        .param(StoredJson.writeNullable(card))
                        .param(requestHash)
                        .param(StoredJson.write(tokens))
                        .update()
                > 0;
    }

    /** False, with nothing written, if the key is known, the method is not active, or it has a token at that provider. */
    public boolean addToken(PaymentMethodId id, ProviderToken token, String idempotencyKey) {
        return jdbc.sql(ADD_TOKEN)
                        .params(idempotencyKey, StoredJson.write(token), id.value())
                        .update()
                > 0;
    }

    /** Whether a decline has said that this token of the client's must never be tried again. */
    public boolean isBarred(String client, ProviderToken token) {
        return jdbc.sql(
                        "select exists (select from payment_method_token where payment_method = ? and provider = ? and client = ? and barred)")
                .params(token.paymentMethod(), token.provider(), client)
                .query(Boolean.class)
                .single();
    }

    public Optional<AddedToken> tokenAddedUnder(String client, String idempotencyKey) {
        return jdbc.sql("select method_id, provider from payment_method_token where client = ? and idempotency_key = ?")
                .params(client, idempotencyKey)
                .query((row, n) -> new AddedToken(new PaymentMethodId(row.getObject(1, UUID.class)), row.getString(2)))
                .optional();
    }

    /** The tokens that a payment saved are then detached by {@link Detacher}. */
    public void delete(PaymentMethodId id) {
        jdbc.sql(DELETE).param(id.value()).update();
    }

    private static PaymentMethod read(ResultSet row, int n) throws SQLException {
        String card = row.getString("card");
        return new PaymentMethod(
                new PaymentMethodId(row.getObject("id", UUID.class)),
                row.getLong("seq"),
                row.getString("client"),
                row.getString("shopper_id"),
                PaymentMethod.State.valueOf(row.getString("status")),
                card == null ? null : StoredJson.read(card, Card.class),
                List.of(StoredJson.read(row.getString("tokens"), ProviderToken[].class)),
                row.getString("request_hash"),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
    }
}
