package dev.payonce.gap;

import dev.payonce.machine.Gap;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** This instance's copy of the gaps. It may be behind, since the database refuses what was decided under an old floor. */
@Component
final class RecordedGaps implements Gaps {

    private final JdbcClient jdbc;
    private final GapLog log;
    private final ReportedIds reported;
    private final RecentCommits commits;
    private final Duration repeatWindow;
    private final Lock loading = new ReentrantLock();
    private volatile List<RecordedGap> gaps = List.of();

    RecordedGaps(JdbcClient jdbc, GapLog log, ReportedIds reported, RecentCommits commits, GapSettings settings) {
        settings.validate();
        this.jdbc = jdbc;
        this.log = log;
        this.reported = reported;
        this.commits = commits;
        this.repeatWindow = settings.repeatWindow();
    }

    @Override
    public long versionFloor() {
        List<RecordedGap> known = gaps;
        return known.isEmpty() ? 1 : known.get(known.size() - 1).id();
    }

    @Override
    public @Nullable Gap missedBy(long version) {
        return spanning(gap -> gap.id() > version);
    }

    @Override
    public @Nullable Gap repeatableAt(UUID operation, Instant now) {
        ReportedIds.Report report = reported.of(operation);
        if (report == null) {
            return spanning(gap -> gap.until().plus(repeatWindow).isAfter(now));
        }
        // A report does not say in which gap its request was lost, and the loss may have gone unnoticed.
        Gap any = spanning(gap -> true);
        return any == null ? new Gap(Instant.EPOCH, report.firstSeenAt()) : any;
    }

    @Override
    public @Nullable String reportedBy(UUID operation) {
        ReportedIds.Report report = reported.of(operation);
        return report == null ? null : report.provider();
    }

    @Override
    public void refresh() {
        follow(jdbc.sql("select version_floor()").query(Long.class).single());
    }

    @Override
    public void committed(UUID operation, Instant updatedAt) {
        commits.add(operation, updatedAt);
    }

    /** Reads the gaps again, unless this is the floor that is known. */
    void follow(long floor) {
        if (floor == versionFloor()) {
            return;
        }
        loading.lock();
        try {
            if (floor != versionFloor()) {
                reported.reload();
                gaps = log.all();
            }
        } finally {
            loading.unlock();
        }
    }

    private @Nullable Gap spanning(Predicate<RecordedGap> counts) {
        Gap span = null;
        for (RecordedGap gap : gaps) {
            if (counts.test(gap)) {
                Instant from = span == null || gap.from().isBefore(span.from()) ? gap.from() : span.from();
                span = new Gap(from, gap.until());
            }
        }
        return span;
    }
}
