package dev.payonce.database;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.dao.DataIntegrityViolationException;

/** What the schema refuses by itself, with no Java check in the way. */
class ConstraintsTest extends SharedService {

    private static final String COPY = """
            insert into operation (id, kind, amount, payment_id, order_id, created_at, updated_at, expires_at, client,
                idempotency_key, currency, route, request, progress, status, provider, lane, shares_order, manual_capture, takes_rest)
            select %s, created_at, updated_at, expires_at, client,
                'copy', currency, route, request, progress, 'PENDING', provider, lane, false, manual_capture, false
            from operation where idempotency_key = ?""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            automatic | id, kind, 1, null, null                             | operation_pkey
            automatic | gen_random_uuid(), kind, 1, null, order_id          | operation_order
            automatic | gen_random_uuid(), 'REFUND', 0, id, null            | operation_amount_check
            automatic | gen_random_uuid(), 'REFUND', amount + 1, id, null   | more than is left
            automatic | gen_random_uuid(), 'CAPTURE', 1, id, null           | more than is left
            manual    | gen_random_uuid(), 'REFUND', 1, id, null            | more than is left
            manual    | gen_random_uuid(), 'CAPTURE', amount + 1, id, null  | more than is left
            """)
    void refusesARow(String capture, String values, String reason) {
        api.pay(payment().put("order_id", token).put("capture", capture), "Idempotency-Key", key);

        assertRefused(COPY.formatted(values), reason);
    }

    @Test
    void anAuthorizationIsUsedOnce() {
        String path = api.pay(payment().put("capture", "manual"), "Idempotency-Key", key)
                .header("Location");
        api.post(path + "/cancellations", "{}");

        assertRefused(COPY.formatted("gen_random_uuid(), 'CAPTURE', 1, id, null"), "more than is left");
    }

    @ParameterizedTest
    @CsvSource({"tok, FAILED", "tok, UNKNOWN", "decline, SUCCEEDED", "decline, PENDING"})
    void aFinalStatusIsPermanent(String prefix, String status) {
        api.pay(Api.payment("acme", prefix), "Idempotency-Key", key);

        assertRefused(
                "update operation set status = '" + status + "' where idempotency_key = ?",
                "a final status never changes");
    }

    private void assertRefused(String sql, String reason) {
        assertThatThrownBy(() -> database.jdbc().sql(sql).param(key).update())
                .isInstanceOf(DataIntegrityViolationException.class)
                .hasMessageContaining(reason);
    }
}
