package dev.payonce.approval;

import static java.time.temporal.ChronoUnit.DAYS;

import dev.payonce.access.Clients;
import dev.payonce.web.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the counts. What that costs depends on the length of the period, and not on the number of payments. */
@Component
public final class Approvals {

    private static final Duration LONGEST_BY_HOUR = Duration.ofDays(31);

    private static final String CELLS = """
            select case when :byTime then starts else 'epoch' end, case when :byProvider then provider else '' end,
                currency, outcome, category, moved_on, sum(tries), sum(amount)
            from (values ('hour', :from, :daysFrom), ('day', :daysFrom, :daysTo), ('hour', :daysTo, :to)) part(span, since, until)
                join approval_count c on c.span = part.span and starts >= since and starts < until
            where (cast(:provider as text) is null or provider = :provider)
                and (cast(:currency as text) is null or currency = :currency)
                and (cast(:client as text) is null or client = :client)
            group by 1, 2, 3, 4, 5, 6""";

    private final JdbcClient jdbc;
    private final ApprovalCounter counter;
    private final Clients clients;

    Approvals(JdbcClient jdbc, ApprovalCounter counter, Clients clients) {
        this.jdbc = jdbc;
        this.counter = counter;
        this.clients = clients;
    }

    /** The report can be split by these dimensions, or by any few of them. */
    public ApprovalReport read(ApprovalQuery query, Set<Dimension> dimensions) {
        boolean byHour = dimensions.contains(Dimension.HOUR);
        if (byHour && Duration.between(query.from(), query.to()).compareTo(LONGEST_BY_HOUR) > 0) {
            throw Problem.invalid("by", "can be hour only with a from and a to that are at most 31 days apart");
        }
        Instant daysFrom = query.from().minusNanos(1).truncatedTo(DAYS).plus(1, DAYS);
        Instant daysTo = query.to().truncatedTo(DAYS);
        boolean hoursOnly = byHour || daysFrom.isAfter(daysTo);
        Instant asOf = counter.asOf().orElse(null);
        List<ApprovalReport.Cell> cells = jdbc.sql(CELLS)
                .param("byTime", byHour || dimensions.contains(Dimension.DAY))
                .param("byProvider", dimensions.contains(Dimension.PROVIDER))
                .param("from", utc(query.from()))
                .param("daysFrom", utc(hoursOnly ? query.to() : daysFrom))
                .param("daysTo", utc(hoursOnly ? query.to() : daysTo))
                .param("to", utc(query.to()))
                .param("provider", query.provider())
                .param("currency", query.currency())
                .param("client", query.client() == null ? null : clients.storedName(query.client()))
                .query((row, n) -> cell(row))
                .list();
        return new ApprovalReport(cells, query.provider() != null, asOf);
    }

    private static ApprovalReport.Cell cell(ResultSet row) throws SQLException {
        return new ApprovalReport.Cell(
                row.getObject(1, OffsetDateTime.class).toInstant(),
                row.getString(2),
                row.getString(3),
                TryOutcome.valueOf(row.getString(4)),
                row.getString(5),
                row.getBoolean(6),
                row.getLong(7),
                row.getLong(8));
    }

    private static OffsetDateTime utc(Instant time) {
        return time.atOffset(ZoneOffset.UTC);
    }
}
