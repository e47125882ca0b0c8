package dev.payonce.settlement;

import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.settlement.Entry.Role;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads both sides of the books for a batch of payments. It locks none of their rows. */
@Component
final class BooksReader {

    private static final String OPERATIONS = """
            unnest(:ids::uuid[]) p (id), lateral (
                select * from operation where id = p.id union all select * from operation where payment_id = p.id) o""";

    /** Rows that came before we had their operation or dispute, or its provider's id, go to its payment now. */
    private static final String CLAIM_ROWS = """
            with known as (
                select o.id, o.payment_id, o.client, o.provider, o.provider_id from %s
                union all
                select id, payment_id, client, provider, provider_id from dispute where payment_id = any(:ids::uuid[])),
            claimed as (
                select distinct on (r.ctid) r.ctid as at, r.payment_id as was, coalesce(o.payment_id, o.id) as payment_id, o.client
                from known o, lateral (
                    select ctid, payment_id, provider from report_row where payment_id = o.id and o.payment_id is not null
                    union all
                    select ctid, payment_id, provider from report_row
                    where coalesce(payment_provider_id, provider_id) = o.provider_id and payment_id is null and amount is not null
                        and o.provider = :provider) r
                where r.provider = :provider),
            moved as (
                update report_row r set payment_id = c.payment_id, client = c.client from claimed c where r.ctid = c.at)
            insert into review (provider, payment_id)
            select distinct :provider, unnest(array[was, payment_id]) from claimed where was is not null""".formatted(OPERATIONS);

    private static final String LAST_TURN =
            "(select at from movement where subject_id = %s and turn > 0 order by turn desc limit 1)";

    private static final String ENTRIES =
            """
            select p.id as payment_id, o.id, o.seq, o.kind, o.client, o.provider, o.provider_id, o.amount, o.currency, o.status,
                o.manual_capture, o.stands and o.cancelled = 0 as in_effect, o.reserved,
                coalesce(%s, (o.progress ->> 'settled_at')::timestamptz) as since
            from %s where coalesce(o.payment_id, o.id) = p.id
            union all
            select d.payment_id, d.id, d.seq, 'DISPUTE', d.client, d.provider, d.provider_id, d.amount, d.currency, 'SUCCEEDED',
                false, d.status in ('OPEN', 'LOST'), d.status = 'OPEN', %s
            from dispute d where d.payment_id = any(:ids::uuid[])
            order by seq""".formatted(LAST_TURN.formatted("o.id"), OPERATIONS, LAST_TURN.formatted("d.id"));

    private static final String LINES = """
            select r.key, r.payment_id, r.subject_id, r.type, r.named_id, r.reference, r.provider_id, r.payment_provider_id,
                r.amount, r.currency, r.provisional
            from unnest(:ids::uuid[]) p (id), lateral (
                select * from report_row where payment_id = p.id and provider = :provider limit %d) r
            order by r.at, r.report_seq, r.line""".formatted(PaymentBooks.MAX_LINES + 1);

    private final JdbcClient jdbc;

    BooksReader(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Collection<PaymentBooks> read(String provider, Collection<UUID> payments) {
        Map<String, Object> params = Map.of("provider", provider, "ids", Cells.of(payments));
        jdbc.sql(CLAIM_ROWS).params(params).update();

        var lines = new HashMap<UUID, List<Line>>();
        jdbc.sql(LINES).params(params).query(row -> {
            lines.computeIfAbsent(row.getObject("payment_id", UUID.class), id -> new ArrayList<>())
                    .add(line(row));
        });
        var books = new LinkedHashMap<UUID, PaymentBooks>();
        jdbc.sql(ENTRIES).params(params).query(row -> {
            String client = row.getString("client");
            PaymentBooks payment = books.computeIfAbsent(
                    row.getObject("payment_id", UUID.class), id -> withoutEntries(id, client, lines));
            add(row, provider, payment);
        });
        payments.forEach(id -> books.computeIfAbsent(id, lost -> withoutEntries(lost, null, lines)));
        return books.values();
    }

    private static PaymentBooks withoutEntries(UUID id, @Nullable String client, Map<UUID, List<Line>> lines) {
        return new PaymentBooks(id, client, new HashSet<>(), new ArrayList<>(), lines.getOrDefault(id, List.of()));
    }

    private static void add(ResultSet row, String provider, PaymentBooks payment) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        String kind = row.getString("kind");
        boolean here = provider.equals(row.getString("provider"));
        payment.operationIds().add(id);
        if (kind.equals("CANCELLATION") || !(here || kind.equals("CHARGE"))) {
            return;
        }
        long amount = row.getLong("amount");
        Role role = switch (kind) {
            case "CHARGE", "ATTEMPT" -> row.getBoolean("manual_capture") || amount == 0 ? Role.HOLD : Role.CHARGE;
            default -> Role.valueOf(kind);
        };
        // A payment that is at another provider has failed at this one. Its attempt here, if it has one, takes its
        // place.
        var entry = new Entry(
                id,
                PublicIds.ofSubject(kind, id),
                role,
                Money.of(role == Role.REFUND || role == Role.DISPUTE ? -amount : amount, row.getString("currency")),
                here ? row.getString("provider_id") : null,
                here ? Status.valueOf(row.getString("status")) : Status.FAILED,
                here && row.getBoolean("in_effect"),
                here && row.getBoolean("reserved"),
                Cells.timeOrNull(row, "since"));
        payment.entries().removeIf(other -> other.isCharge() && entry.isCharge() && other.status() == Status.FAILED);
        if (!entry.isCharge() || payment.charge() == null) {
            payment.entries().add(entry);
        }
    }

    private static Line line(ResultSet row) throws SQLException {
        String currency = row.getString("currency");
        return new Line(
                row.getObject("key", UUID.class),
                row.getObject("subject_id", UUID.class),
                Flow.of(ReportRow.Type.valueOf(row.getString("type"))),
                row.getObject("named_id", UUID.class),
                row.getString("reference"),
                row.getString("provider_id"),
                row.getString("payment_provider_id"),
                currency == null ? null : Money.of(row.getLong("amount"), currency),
                row.getBoolean("provisional"));
    }
}
