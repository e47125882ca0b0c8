package dev.payonce.local.sandbox;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.payonce.money.Money;
import java.io.StringWriter;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Makes the sandbox's settlement reports, in the protocol's format. */
@Component
@Profile("local")
class Statements {

    /** What each entry is worth now, less what has been reported of it. A sale costs 1.5%. */
    private static final String BOOK = """
            WITH worth AS (
                SELECT id, lower(kind) AS type, currency, created_at,
                    CASE WHEN kind = 'CHARGEBACK' THEN charge ELSE nullif(reference, :outside || charge) END AS reference, CASE
                    WHEN status <> 'SUCCEEDED' THEN 0
                    WHEN kind IN ('REFUND', 'CHARGEBACK') THEN -amount
                    WHEN token = 'TOK_SETTLES_SHORT' THEN amount - greatest(1, amount / 20)
                    ELSE amount END AS amount
                FROM sandbox.entry
                WHERE account = :account AND (kind IN ('REFUND', 'CAPTURE', 'CHARGEBACK') OR (kind = 'CHARGE' AND capture AND amount > 0))),
            reported AS (SELECT provider_id AS id, sum(amount) AS so_far FROM sandbox.statement GROUP BY provider_id)
            INSERT INTO sandbox.statement (account, at, type, reference, provider_id, amount, currency, fee, payout)
            SELECT :account, CASE WHEN so_far IS NULL THEN created_at ELSE now() END, type, reference, id, change, currency,
                   CASE WHEN type IN ('charge', 'capture') THEN round(change * 0.015) ELSE 0 END, :payout || lower(currency)
            FROM worth LEFT JOIN reported USING (id), LATERAL (SELECT amount - coalesce(so_far, 0) AS change) c
            WHERE change <> 0 ORDER BY created_at""";

    private static final String PAY_OUT = """
            INSERT INTO sandbox.statement (account, at, type, amount, currency, fee, payout)
            SELECT account, now(), 'payout', -sum(amount - fee), currency, 0, payout
            FROM sandbox.statement WHERE starts_with(payout, ?) GROUP BY account, currency, payout""";

    private final JdbcClient sql;
    private final Books books;

    Statements(JdbcClient sql, Books books) {
        this.sql = sql;
        this.books = books;
    }

    /** Pays out what has moved since the last report, and lists all that ever did. So each report overlaps the last. */
    @Transactional
    public String report(String account) {
        books.lock("statements");
        String payout = "payout_" + UUID.randomUUID().toString().substring(0, 8) + "_";
        sql.sql(BOOK)
                .param("account", account)
                .param("payout", payout)
                .param("outside", Entry.OUTSIDE_PREFIX)
                .update();
        sql.sql(PAY_OUT).param(payout).update();
        var text = new StringWriter();
        CsvWriter csv = CsvWriter.builder().bufferSize(0).build(text);
        csv.writeRecord("id", "date", "type", "reference", "provider_id", "amount", "currency", "fee", "payout");
        sql.sql("SELECT * FROM sandbox.statement WHERE account = ? ORDER BY id")
                .param(account)
                .query(row -> {
                    String currency = row.getString("currency");
                    csv.writeRecord(
                            "row_" + row.getLong("id"),
                            row.getObject("at", OffsetDateTime.class)
                                    .toInstant()
                                    .toString(),
                            row.getString("type"),
                            row.getString("reference"),
                            row.getString("provider_id"),
                            Money.of(row.getLong("amount"), currency).major().toPlainString(),
                            currency,
                            Money.of(row.getLong("fee"), currency).major().toPlainString(),
                            row.getString("payout"));
                });
        return text.toString();
    }
}
