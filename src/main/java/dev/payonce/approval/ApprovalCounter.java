package dev.payonce.approval;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Adds payments that have ended to the counts. A batch is one statement, which any instance may run at any time. */
@Component
final class ApprovalCounter {

    private final JdbcClient jdbc;

    /** How many tries of a batch have ended in one way. */
    record Counted(String provider, TryOutcome outcome, String category, long tries) {}

    ApprovalCounter(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * Returns the recent part of what it has counted.
     *
     * @param grace how long new payments get to end, so that few need a second look
     */
    List<Counted> countBatch(int size, Duration grace) {
        return jdbc.sql("select * from count_approvals(?, ?::interval)")
                .params(size, grace.toString())
                .query((row, n) -> new Counted(
                        row.getString(1), TryOutcome.valueOf(row.getString(2)), row.getString(3), row.getLong(4)))
                .list();
    }

    /** Whether more than a batch is waiting. */
    boolean isBehind(int size) {
        return jdbc.sql("""
                select (mark - passed > :size and writers = '{}')
                    or exists (select from approval_open where check_at <= now() order by check_at offset :size)
                from approval_progress""").param("size", size).query(Boolean.class).single();
    }

    /** The count has seen every payment that was stored by then. Empty until it has first caught up. */
    Optional<Instant> asOf() {
        return jdbc.sql("select as_of from approval_progress")
                .query(OffsetDateTime.class)
                .optional()
                .map(OffsetDateTime::toInstant);
    }
}
