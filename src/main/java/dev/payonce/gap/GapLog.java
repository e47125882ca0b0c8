package dev.payonce.gap;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The gaps on record. Closing one ends its alert, and changes nothing about how operations are treated. */
@Component
public final class GapLog {

    private static final String COLUMNS =
            "floor as id, cause, survived_until as \"from\", noticed_at as until, closed_at, closed_by, reason";

    private final JdbcClient jdbc;
    private final AuditLog auditLog;

    GapLog(JdbcClient jdbc, AuditLog auditLog) {
        this.jdbc = jdbc;
        this.auditLog = auditLog;
    }

    /** Oldest first. */
    public List<RecordedGap> open() {
        return select("where closed_at is null order by floor");
    }

    /** Newest first. */
    public Page<RecordedGap> list(@Nullable String cursor, int limit) {
        var found =
                select("where floor < ? order by floor desc limit ?", Page.cursor(cursor, Long.MAX_VALUE), limit + 1);
        return Page.of(found, limit, RecordedGap::id);
    }

    public RecordedGap get(String id) {
        return select("where floor::text = ?", id.matches("\\d+") ? id : "").stream()
                .findAny()
                .orElseThrow(() -> Problem.notFound("gap"));
    }

    public RecordedGap close(String id, AuditContext audit) {
        RecordedGap gap = get(id);
        int closed = auditLog.recordChange(
                audit,
                "close_gap",
                id,
                () -> jdbc.sql(
                                "update gap set closed_at = now(), closed_by = ?, reason = ? where floor = ? and closed_at is null")
                        .params(audit.actor(), audit.requiredReason(), gap.id())
                        .update());
        if (closed == 0) {
            throw Problem.notAllowed("This gap is closed already.");
        }
        return get(id);
    }

    /** Oldest first. */
    List<RecordedGap> all() {
        return select("order by floor");
    }

    private List<RecordedGap> select(String clauses, Object... params) {
        return jdbc.sql("select " + COLUMNS + " from gap " + clauses)
                .params(params)
                .query(new SimplePropertyRowMapper<>(RecordedGap.class))
                .list();
    }
}
