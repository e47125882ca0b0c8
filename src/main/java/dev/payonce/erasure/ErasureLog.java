package dev.payonce.erasure;

import dev.payonce.audit.AuditContext;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of erasures. */
@Component
public final class ErasureLog {

    private static final String PREFIX = "era_";
    private static final Pattern ID = Pattern.compile(PREFIX + "[0-9a-f]{32}");

    private static final String SELECT = """
            select e.*, t.*, array(
                select case kind when 'PAYMENT' then 'pay_' else 'pym_' end || replace(subject_id::text, '-', '')
                from erasure_task where erasure_id = e.id and waiting order by kind desc, subject_id limit 20) as waiting_for
            from erasure e, lateral (
                select count(*) as remaining, bool_and(waiting) as waiting from erasure_task where erasure_id = e.id) t
            """;

    private final JdbcClient jdbc;

    private record Row(long seq, Erasure erasure) {}

    ErasureLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    static String publicId(UUID id) {
        return PREFIX + id.toString().replace("-", "");
    }

    /** Throws a 404 if there is none. */
    public Erasure get(String id) {
        return Optional.of(id)
                .filter(ID.asMatchPredicate())
                .flatMap(valid -> jdbc.sql(SELECT + "where e.id = ?::uuid")
                        .param(valid.substring(PREFIX.length()))
                        .query(ErasureLog::read)
                        .optional())
                .orElseThrow(() -> Problem.notFound("erasure"))
                .erasure();
    }

    /** Newest first. */
    public Page<Erasure> list(@Nullable String cursor, int limit) {
        List<Row> rows = jdbc.sql(SELECT + "where seq < ? order by seq desc limit ?")
                .params(Page.cursor(cursor, Long.MAX_VALUE), limit + 1)
                .query(ErasureLog::read)
                .list();
        return Page.of(rows, limit, Row::seq).map(Row::erasure);
    }

    UUID add(Person person, @Nullable String client, AuditContext audit) {
        return jdbc.sql("""
                insert into erasure (client, found_by, actor, reason, payments, payment_methods, left_alone)
                values (?, ?, ?, ?, ?, ?, ?::uuid[]) returning id""")
                .param(client)
                .params(person.subject().foundBy().name(), audit.actor(), audit.requiredReason())
                .params(person.payments().size(), person.methods().size())
                .param(person.leftAlone().stream().map(UUID::toString).toArray(String[]::new))
                .query(UUID.class)
                .single();
    }

    /** Ends those that have no task left, and returns their ids. */
    List<String> finish() {
        return jdbc.sql("""
                update erasure e set finished_at = now()
                where finished_at is null and not exists (select from erasure_task where erasure_id = e.id)
                returning id""")
                .query((row, n) -> publicId(row.getObject(1, UUID.class)))
                .list();
    }

    private static Row read(ResultSet row, int n) throws SQLException {
        OffsetDateTime finished = row.getObject("finished_at", OffsetDateTime.class);
        return new Row(
                row.getLong("seq"),
                new Erasure(
                        publicId(row.getObject("id", UUID.class)),
                        finished != null ? "done" : row.getBoolean("waiting") ? "waiting" : "running",
                        Subject.FoundBy.valueOf(row.getString("found_by")).field(),
                        row.getString("client"),
                        row.getInt("payments"),
                        row.getInt("payment_methods"),
                        row.getInt("remaining"),
                        List.of((String[]) row.getArray("waiting_for").getArray()),
                        Stream.of((UUID[]) row.getArray("left_alone").getArray())
                                .map(Person::paymentId)
                                .toList(),
                        row.getString("actor"),
                        row.getString("reason"),
                        row.getObject("created_at", OffsetDateTime.class).toInstant(),
                        finished == null ? null : finished.toInstant()));
    }
}
