package dev.payonce.settlement;

import dev.payonce.audit.AuditContext;
import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import dev.payonce.database.Text;
import dev.payonce.provider.spi.ReportException;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** A report while it is read. Each write is one short statement, and none of it counts until {@link #finish}. */
@Component
final class Staging {

    static final String INTERRUPTED = "The import was interrupted, and nothing of it was kept. Upload the file again.";

    private static final int MAX_NAME = 200;

    private static final Columns<Position> POSITION = new Columns<Position>()
            .add("report", "bigint", Position::report)
            .add("rows_read", "integer", Position::rowsRead);

    private static final String ADD = """
            with counted as (
                update report r set rows = p.rows_read, touched_at = now()
                from %s p where r.seq = p.report and r.phase = 'READING'
                returning r.seq, r.rows)
            insert into report_chunk (report_seq, last_row, rows)
            select seq, rows, (select array_agg(n::staged_row) from %s n) from counted
            returning 1""";

    private static final String FINISH = """
            update report
            set phase = 'MATCHING', touched_at = now(), format = :format, rows = :rows, rows_done = :rows - :staged, totals = :totals::json,
                covers_from = :first::timestamptz, checked_until = :first::timestamptz, covers_until = :until::timestamptz
            where seq = :report and phase = 'READING'
                and :chunks = (select count(*) from report_chunk where report_seq = :report)""";

    private final JdbcClient jdbc;
    private final RowsStatement add;
    private final Clock clock;

    private record Position(long report, int rowsRead) {}

    Staging(JdbcClient jdbc, JdbcTemplate template, Clock clock) {
        this.clock = clock;
        this.jdbc = jdbc;
        this.add = new RowsStatement(template, ADD);
    }

    long begin(String provider, @Nullable String name, AuditContext audit) {
        return jdbc.sql("insert into report (provider, name, created_by, reason) values (?, ?, ?, ?) returning seq")
                .param(provider)
                .param(Text.fit(name, MAX_NAME))
                .param(audit.actor())
                .param(audit.reason())
                .query(Long.class)
                .single();
    }

    void add(long report, List<StagedRows.Row> chunk, int rowsRead) {
        var position = POSITION.of(List.of(new Position(report, rowsRead)));
        if (add.query((row, n) -> n, position, StagedRows.COLUMNS.of(chunk)).isEmpty()) {
            throw new ReportException(INTERRUPTED);
        }
    }

    /** Hands the report over to {@link Matcher}, unless a failover has lost a chunk of it. */
    void finish(long report, String format, StagedRows.Summary file) {
        // A row that is dated ahead says nothing of the days to come.
        Instant now = clock.instant();
        Instant last = file.last().isAfter(now) ? now : file.last();
        Instant first = file.firstCharge() == null || file.firstCharge().isAfter(last) ? null : file.firstCharge();
        Instant until = first == null ? null : last.truncatedTo(ChronoUnit.DAYS).plus(1, ChronoUnit.DAYS);
        int finished = jdbc.sql(FINISH)
                .param("report", report)
                .param("format", format)
                .param("rows", file.rows())
                .param("staged", file.staged())
                .param("chunks", file.chunks())
                .param("totals", JsonMapper.shared().writeValueAsString(file.totals()))
                .param("first", first == null ? null : Cells.of(first))
                .param("until", until == null ? null : Cells.of(until))
                .update();
        if (finished == 0) {
            throw new ReportException(INTERRUPTED);
        }
    }

    void fail(long report, String error) {
        jdbc.sql(
                        "update report set phase = 'FAILED', error = ?, rows = 0, completed_at = now() where seq = ? and phase = 'READING'")
                .param(Text.fit(error, 2000))
                .param(report)
                .update();
    }

    void touch(Set<Long> reports) {
        for (long report : reports) {
            jdbc.sql("update report set touched_at = now() where seq = ? and phase = 'READING'")
                    .param(report)
                    .update();
        }
    }

    /** Fails the reports whose readers have gone silent, and deletes some of what failed reports had staged. */
    void failAbandoned() {
        jdbc.sql("select seq from report where phase = 'READING' and touched_at < now() - interval '15 seconds'")
                .query(Long.class)
                .list()
                .forEach(report -> fail(report, INTERRUPTED));
        jdbc.sql("""
                delete from report_chunk where ctid = any(array(
                    select c.ctid from report_chunk c where (select phase from report where seq = c.report_seq) = 'FAILED'
                    limit 200 for update skip locked))""").update();
    }
}
