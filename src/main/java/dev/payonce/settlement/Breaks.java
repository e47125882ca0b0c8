package dev.payonce.settlement;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.operation.OperationId;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Breaks, for operators to read and resolve. Errors are {@link Problem}s. */
@Component
public final class Breaks {

    public static final List<String> STATES = List.of("open", "resolved", "closed");
    public static final List<String> TYPES =
            Stream.of(Break.Type.values()).map(Break.Type::code).toList();

    private static final int BATCH = 1000;

    /** It walks one range of the index for each provider and type, so that no filter makes it scan. */
    private static final String LIST = """
            with recursive named (provider) as (
                select min(provider) from settlement_break where state = :state
                union all
                select (select min(provider) from settlement_break where state = :state and provider > named.provider)
                from named where provider is not null)
            select b.* from named, unnest(:types::text[]) t (type), lateral (
                select * from settlement_break
                where state = :state and provider = named.provider and type = t.type and seq < :before
                order by state desc, provider desc, type desc, seq desc limit :limit) b
            where :provider in ('', named.provider)
            order by b.seq desc limit :limit""";

    private static final String RESOLVE =
            "update settlement_break set state = 'resolved', closed_at = now(), closed_by = :actor, reason = :reason where ";

    private final JdbcClient jdbc;
    private final AuditLog auditLog;

    /** Each member is null or empty for any, but the state, which is then {@code open}. */
    public record Filter(
            @Nullable String provider,
            @Nullable String type,
            @Nullable String state) {}

    Breaks(JdbcClient jdbc, AuditLog auditLog) {
        this.jdbc = jdbc;
        this.auditLog = auditLog;
    }

    /** Newest first. */
    public Page<Break> list(Filter filter, @Nullable String cursor, int limit) {
        String provider = Texts.parameter("provider", filter.provider());
        var found = jdbc.sql(LIST)
                .param("state", among(STATES, "state", filter.state()).get(0))
                .param("types", among(TYPES, "type", filter.type()).toArray(String[]::new))
                .param("provider", provider == null ? "" : provider)
                .param("before", Page.cursor(cursor, Long.MAX_VALUE))
                .param("limit", limit + 1)
                .query(Breaks::read)
                .list();
        return Page.of(found, limit, Break::seq);
    }

    /** In any state, oldest first. */
    public List<Break> ofPayment(OperationId payment) {
        return select("scope_id = ? order by seq", payment.value());
    }

    public Break get(String id) {
        return PublicIds.parse(PublicIds.BREAK, id)
                .flatMap(uuid -> select("id = ?", uuid).stream().findAny())
                .orElseThrow(() -> Problem.notFound("break"));
    }

    /** By provider. */
    public Map<String, Long> countOpen() {
        var counts = new TreeMap<String, Long>();
        jdbc.sql("select provider, count(*) from settlement_break where state = 'open' group by provider")
                .query(row -> {
                    counts.put(row.getString(1), row.getLong(2));
                });
        return counts;
    }

    public Break resolve(String id, AuditContext audit) {
        long seq = get(id).seq();
        int resolved = auditLog.recordChange(
                audit,
                "resolve_break",
                id,
                () -> jdbc.sql(RESOLVE + "seq = :seq and closed_at is null")
                        .param("actor", audit.actor())
                        .param("reason", audit.requiredReason())
                        .param("seq", seq)
                        .update());
        Break after = get(id);
        if (resolved == 0) {
            throw Problem.notAllowed("This break is " + after.state() + " already.");
        }
        return after;
    }

    /** Resolves this break and every older open one of its provider and type, and returns how many that were. */
    public int resolveUpTo(String id, AuditContext audit) {
        Break newest = get(id);
        int total = 0;
        for (int resolved = BATCH; resolved == BATCH; total += resolved) {
            resolved = auditLog.recordChange(
                    audit,
                    "resolve_break",
                    id,
                    () -> jdbc.sql(RESOLVE + """
                            closed_at is null and seq = any(array(select seq from settlement_break
                                where state = 'open' and provider = :provider and type = :type and seq <= :seq
                                order by state, provider, type, seq limit :limit))""")
                            .param("actor", audit.actor())
                            .param("reason", audit.requiredReason())
                            .params(Map.of("seq", newest.seq(), "limit", BATCH))
                            .params(Map.of("provider", newest.provider(), "type", newest.type()))
                            .update());
        }
        return total;
    }

    private static List<String> among(List<String> allowed, String name, @Nullable String value) {
        if (value == null || value.isEmpty()) {
            return allowed;
        }
        if (!allowed.contains(value)) {
            throw Problem.invalid(name, "must be one of " + String.join(", ", allowed));
        }
        return List.of(value);
    }

    private List<Break> select(String clauses, UUID id) {
        return jdbc.sql("select * from settlement_break where " + clauses)
                .param(id)
                .query(Breaks::read)
                .list();
    }

    private static Break read(ResultSet row, int n) throws SQLException {
        UUID payment = row.getObject("payment_id", UUID.class);
        UUID report = row.getObject("report_id", UUID.class);
        return new Break(
                row.getLong("seq"),
                PublicIds.of(PublicIds.BREAK, row.getObject("id", UUID.class)),
                row.getString("type"),
                row.getString("provider"),
                payment == null ? null : PublicIds.ofPayment(payment),
                row.getString("subject"),
                row.getString("client"),
                row.getString("message"),
                report == null ? null : PublicIds.of(PublicIds.REPORT, report),
                Cells.time(row, "opened_at"),
                row.getString("state"),
                Cells.timeOrNull(row, "closed_at"),
                row.getString("closed_by"),
                row.getString("reason"));
    }
}
