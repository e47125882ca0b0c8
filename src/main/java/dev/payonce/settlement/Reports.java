package dev.payonce.settlement;

import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The reports that have been imported, or are being. */
@Component
public final class Reports {

    private static final Duration POLL = Duration.ofMillis(100);

    private final JdbcClient jdbc;

    Reports(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Newest first. */
    public Page<Report> list(@Nullable String cursor, int limit) {
        var found = select("seq < ? order by seq desc limit ?", Page.cursor(cursor, Long.MAX_VALUE), limit + 1);
        return Page.of(found, limit, Report::seq);
    }

    public Report get(String id) {
        return PublicIds.parse(PublicIds.REPORT, id)
                .flatMap(uuid -> select("id = ?", uuid).stream().findAny())
                .orElseThrow(() -> Problem.notFound("report"));
    }

    /** The report once its import is over, or as it stands after this long. Any instance may be the one that ends it. */
    public Report await(Report report, Duration wait) {
        long deadline = System.nanoTime() + wait.toNanos();
        Report latest = report;
        while (latest.progress() != null
                && System.nanoTime() - deadline < 0
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(POLL.toNanos());
            latest = get(report.id());
        }
        return latest;
    }

    Report get(long seq) {
        return select("seq = ?", seq).get(0);
    }

    private List<Report> select(String clauses, Object... params) {
        return jdbc.sql("select * from report where " + clauses)
                .params(params)
                .query(Reports::read)
                .list();
    }

    private static Report read(ResultSet row, int n) throws SQLException {
        String phase = row.getString("phase").toLowerCase(Locale.ROOT);
        boolean over = phase.equals("done") || phase.equals("failed");
        return new Report(
                row.getLong("seq"),
                PublicIds.of(PublicIds.REPORT, row.getObject("id", UUID.class)),
                row.getString("provider"),
                row.getString("name"),
                row.getString("format"),
                over ? phase : "processing",
                over ? null : new Report.Progress(phase, row.getLong("rows_done")),
                row.getLong("rows"),
                row.getLong("new_rows"),
                row.getLong("matched"),
                row.getLong("foreign_rows"),
                row.getLong("breaks"),
                List.of(JsonMapper.shared().readValue(row.getString("totals"), Report.Total[].class)),
                row.getString("error"),
                Cells.timeOrNull(row, "covers_from"),
                Cells.timeOrNull(row, "covers_until"),
                Cells.time(row, "created_at"),
                row.getString("created_by"),
                row.getString("reason"),
                Cells.timeOrNull(row, "completed_at"));
    }
}
