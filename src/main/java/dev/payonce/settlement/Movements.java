package dev.payonce.settlement;

import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import dev.payonce.operation.OperationId;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Our own books: every movement of money, with what the provider's reports add to it. */
@Component
final class Movements {

    /** Pages are cut before the filters apply, so that a filter which few rows pass makes no statement slow. */
    private static final String PAGE_END = """
            select at + interval '1 microsecond' from movement where at >= :from and at < :to order by at offset 1000 limit 1""";

    /**
     * Should a subject move in the same direction twice, the first time gets all the rows of that direction. One that we
     * never booked back gets those of both, as when the provider books a whole hold and takes back its uncaptured rest.
     */
    private static final String PAGE = """
            select m.*, p.order_id, coalesce(o.provider_id, (select provider_id from dispute where id = m.subject_id and o.id is null)) as provider_id,
                o.status, o.origin, s.fee, s.net, s.net_currency, s.payout
            from (select * from movement where at >= :from and at < :to and :provider in ('', provider) and :client in ('', client)
                order by at offset 0) m
            left join lateral (select id, provider_id, status, origin from operation where id = m.subject_id limit 1) o on true
            left join lateral (select order_id from operation where id = m.payment_id limit 1) p on true
            left join lateral (
                select sum(r.fee) as fee, sum(r.net) as net, r.net_currency, string_agg(distinct r.payout, ' ') as payout
                from report_row r
                where r.payment_id = m.payment_id and r.subject_id = m.subject_id and %s
                    and (coalesce(sign(r.amount) = sign(m.amount), not m.reverses) or (select true from movement
                        where subject_id = m.subject_id and turn > 0 and reverses limit 1) is null)
                    and (m.turn = 0 or ((m.reverses or o.status is distinct from 'SUCCEEDED') and (select true from movement
                        where subject_id = m.subject_id and turn > 0 and turn < m.turn and reverses = m.reverses limit 1) is null))
                group by r.net_currency order by count(r.amount) desc limit 1) s on true
            order by m.at, m.turn""".formatted(Settlements.COUNTS);

    private final JdbcClient jdbc;

    /**
     * One row of the export.
     *
     * @param id its subject's, with a number behind it unless it is that operation's success
     * @param reference null where the provider knows of none
     * @param fee this and {@code net} are in major units of {@code settlementCurrency}; null until a report has it
     */
    record Movement(
            String id,
            String subjectId,
            String paymentId,
            String type,
            Money amount,
            Instant at,
            String client,
            String provider,
            @Nullable String providerId,
            @Nullable String reference,
            @Nullable String orderId,
            @Nullable BigDecimal fee,
            @Nullable BigDecimal net,
            @Nullable String settlementCurrency,
            @Nullable String payout) {}

    Movements(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Oldest first, a page at a time. No connection is held between pages. */
    void forEachPage(TransactionsExport.Selection wanted, Consumer<List<Movement>> action) {
        OffsetDateTime from = Cells.of(wanted.from());
        OffsetDateTime to = Cells.of(wanted.to());
        do {
            OffsetDateTime end = jdbc.sql(PAGE_END)
                    .param("from", from)
                    .param("to", to)
                    .query(OffsetDateTime.class)
                    .optional()
                    .orElse(to);
            action.accept(jdbc.sql(PAGE)
                    .param("from", from)
                    .param("to", end)
                    .param("provider", wanted.provider())
                    .param("client", wanted.client())
                    .query(Movements::read)
                    .list());
            from = end;
        } while (from.isBefore(to));
    }

    private static Movement read(ResultSet row, int n) throws SQLException {
        String kind = row.getString("kind");
        String provider = row.getString("provider");
        UUID subject = row.getObject("subject_id", UUID.class);
        UUID payment = row.getObject("payment_id", UUID.class);
        String subjectId = PublicIds.ofSubject(kind, subject);
        int turn = row.getInt("turn");
        boolean hasOwnReference = kind.equals("CAPTURE") || kind.equals("REFUND");
        String type = switch (kind) {
            case PublicIds.DISPUTE_KIND -> "chargeback";
            case "ATTEMPT" -> "charge";
            default -> kind.toLowerCase(Locale.ROOT);
        };
        return new Movement(
                turn == 0 ? subjectId : subjectId + "_" + turn,
                subjectId,
                PublicIds.ofPayment(payment),
                row.getBoolean("reverses") ? type + "_reversal" : type,
                Money.of(row.getLong("amount"), row.getString("currency")),
                Cells.time(row, "at"),
                row.getString("client"),
                provider,
                row.getString("provider_id"),
                "PROVIDER".equals(row.getString("origin"))
                        ? null
                        : new OperationId(Kind.CHARGE, hasOwnReference ? subject : payment).referenceAt(provider),
                row.getString("order_id"),
                row.getBigDecimal("fee"),
                row.getBigDecimal("net"),
                row.getString("net_currency"),
                row.getString("payout"));
    }
}
