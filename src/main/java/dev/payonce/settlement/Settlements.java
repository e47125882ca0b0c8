package dev.payonce.settlement;

import dev.payonce.operation.OperationId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What providers' reports say of one payment. */
@Component
public final class Settlements {

    /** A condition on the row {@code r}: no settlement report has taken its place. */
    static final String COUNTS = """
            not (r.provisional and (select true from report_row
                where payment_id = r.payment_id and subject_id is not distinct from r.subject_id and not provisional
                    and (amount is null) = (r.amount is null) limit 1) is not null)""";

    private static final String OF_PAYMENT = """
            select r.*, (select id from report where seq = r.report_seq) as report_id,
                coalesce((select kind from operation where id = r.subject_id), 'DISPUTE') as kind
            from (select * from report_row where payment_id = ? limit %d) r
            where %s order by r.at, r.report_seq, r.line""".formatted(PaymentBooks.MAX_LINES, COUNTS);

    private final JdbcClient jdbc;

    /** One row of a report. Amounts are in minor units, and negative when money goes back. */
    public record Settlement(
            @Schema(description = "The operation or dispute that it is tied to") @Nullable
            String operationId,

            String provider,
            String type,
            Instant date,

            @Schema(description = "Gross, in the payment's currency; null for a fee") @Nullable
            Long amount,

            @Nullable String currency,
            long fee,
            long net,

            @Schema(description = "Of `fee` and `net`") String settlementCurrency,

            @Nullable String payout,
            String reportId,
            long line) {}

    Settlements(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Oldest first. */
    public List<Settlement> of(OperationId payment) {
        return jdbc.sql(OF_PAYMENT)
                .param(payment.value())
                .query(Settlements::read)
                .list();
    }

    private static Settlement read(ResultSet row, int n) throws SQLException {
        UUID subject = row.getObject("subject_id", UUID.class);
        String currency = row.getString("net_currency");
        return new Settlement(
                subject == null ? null : PublicIds.ofSubject(row.getString("kind"), subject),
                row.getString("provider"),
                row.getString("type").toLowerCase(Locale.ROOT),
                Cells.time(row, "at"),
                row.getObject("amount", Long.class),
                row.getString("currency"),
                Cells.rounded(row.getBigDecimal("fee"), currency).minor(),
                Cells.rounded(row.getBigDecimal("net"), currency).minor(),
                currency,
                row.getString("payout"),
                PublicIds.of(PublicIds.REPORT, row.getObject("report_id", UUID.class)),
                row.getLong("line"));
    }
}
