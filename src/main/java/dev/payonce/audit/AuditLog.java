package dev.payonce.audit;

import dev.payonce.web.Page;
import dev.payonce.web.Texts;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Who did what, and why. An action on an operation is added by the statement that changes that operation. */
@Component
public final class AuditLog {

    private static final Logger LOG = LoggerFactory.getLogger(AuditLog.class);

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;

    /** A member that is null matches everything. {@code subject} also matches all that belongs to that payment. */
    public record Filter(
            @Nullable String actor,
            @Nullable String action,
            @Nullable String subject) {

        public static final Filter ALL = new Filter(null, null, null);

        /** From a request's parameters, where a blank one counts as none. */
        public static Filter parse(@Nullable String actor, @Nullable String action, @Nullable String subject) {
            return new Filter(
                    Texts.parameter("actor", actor),
                    Texts.parameter("action", action),
                    Texts.parameter("subject", subject));
        }
    }

    public AuditLog(JdbcClient jdbc, TransactionOperations transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
    }

    /** Joins the caller's transaction, if there is one. */
    public void record(AuditContext audit, String action, String subject, @Nullable String detail) {
        insert(audit, action, subject, detail, null, null);
    }

    public void recordOnEvents(AuditContext audit, String action, String client, @Nullable String eventId, int events) {
        insert(audit, action, client, null, eventId, events);
    }

    /**
     * Makes a change and its record in one transaction.
     *
     * @param change returns how many things it changed, which is also returned. If none, nothing is recorded
     */
    public int recordChange(AuditContext audit, String action, String subject, IntSupplier change) {
        return transactions.execute(status -> {
            int changed = change.getAsInt();
            if (changed > 0) {
                record(audit, action, subject, changed == 1 ? null : changed + " at once");
            }
            return changed;
        });
    }

    /** Newest first. Ids are not in that order, since the actions of an earlier release were added later. */
    public Page<Intervention> list(Filter filter, @Nullable String cursor, int limit) {
        List<Intervention> found = jdbc.sql("""
                        select * from intervention
                        where (at, id) < (coalesce((select at from intervention where id = :before), :otherwise::timestamptz), :before)
                            and (:actor::text is null or actor = :actor) and (:action::text is null or action = :action)
                            and (:subject::text is null or :subject in (subject, payment_id))
                        order by at desc, id desc limit :limit""")
                .param("before", Page.cursor(cursor, Long.MAX_VALUE))
                .param("otherwise", cursor == null || cursor.isEmpty() ? "infinity" : "-infinity")
                .param("actor", filter.actor())
                .param("action", filter.action())
                .param("subject", filter.subject())
                .param("limit", limit + 1)
                .query(new SimplePropertyRowMapper<>(Intervention.class))
                .list();
        return Page.of(found, limit, Intervention::id);
    }

    /** Those that have been taken at least once, in alphabetical order. */
    public List<String> actions() {
        return jdbc.sql("select distinct action from intervention order by 1")
                .query((row, n) -> row.getString(1))
                .list();
    }

    private void insert(
            AuditContext audit,
            String action,
            String subject,
            @Nullable String detail,
            @Nullable String eventId,
            @Nullable Integer events) {
        jdbc.sql("""
                        insert into intervention (at, actor, action, subject, detail, event_id, events, reason)
                        values (now(), ?, ?, ?, ?, ?, ?, ?)""")
                .params(audit.actor(), action, subject)
                .param(detail)
                .param(eventId)
                .param(events)
                .param(audit.reason())
                .update();
        LOG.info("Operator {} acted on {}: {}", audit.actor(), subject, action);
    }
}
