package dev.payonce.gap;

import dev.payonce.database.Outages;
import jakarta.annotation.PreDestroy;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Commits a heartbeat twice a second. When the database is not as the last one left it, this instance takes part in
 * {@code review_history}, which records a gap or finds that nothing was lost. Until then the database refuses writes.
 */
@Component
final class Heartbeat {

    private static final String AS_WE_LEFT_IT =
            "id = :me and vouched and seen_at >= :beat and :floor = (select floor from reviewed_history)";

    private static final String BEAT = """
            update instance
            set seen_at = greatest(now(), seen_at + interval '1 microsecond'), synchronous = commits_synchronously()
            where %s
            returning seen_at as at, :floor as floor""".formatted(AS_WE_LEFT_IT);

    private static final String REVIEW = """
            select beat as at, floor_now as floor
            from review_history(?, ?::timestamptz, ?, ?::uuid[], ?::timestamptz[], ?::text) where beat is not null""";

    private final UUID me = UUID.randomUUID();
    private final JdbcClient jdbc;
    private final RecordedGaps gaps;
    private final RecentCommits commits;
    private final @Nullable String label;
    private volatile @Nullable Beat last;
    private volatile boolean stopped;

    /** A heartbeat that has committed, and the floor at that time. */
    record Beat(OffsetDateTime at, long floor) {}

    Heartbeat(JdbcClient jdbc, RecordedGaps gaps, RecentCommits commits, GapSettings settings) {
        this.jdbc = jdbc;
        this.gaps = gaps;
        this.commits = commits;
        this.label = settings.snapshotRestored();
        try {
            beat();
        } catch (DataAccessException e) {
            // The database guards itself against everything but a snapshot, of which only this setting knows.
            if (label != null || !Outages.isOutage(e)) {
                throw e;
            }
            Outages.report(e);
        }
    }

    @Scheduled(initialDelay = 500, fixedDelay = 500)
    void beat() {
        if (stopped) {
            return;
        }
        long mark = commits.mark();
        Optional.ofNullable(last)
                .flatMap(before -> withLast(BEAT, before).query(Beat.class).optional())
                .or(this::review)
                .ifPresent(beat -> {
                    last = beat;
                    commits.forgetUpTo(mark);
                    gaps.follow(beat.floor());
                });
    }

    /** An instance that has signed off need not vouch for a failover. One that could not counts as killed. */
    @PreDestroy
    void signOff() {
        stopped = true;
        Beat before = last;
        try {
            if (before != null) {
                withLast("delete from instance where " + AS_WE_LEFT_IT, before).update();
            }
        } catch (DataAccessException e) {
            Outages.report(e);
        }
    }

    private JdbcClient.StatementSpec withLast(String sql, Beat before) {
        return jdbc.sql(sql).param("me", me).param("beat", before.at()).param("floor", before.floor());
    }

    /** Empty while other instances have yet to vouch. */
    private Optional<Beat> review() {
        Beat before = last;
        List<RecentCommits.Commit> mine = commits.all();
        return jdbc.sql(REVIEW)
                .param(me)
                .param(before == null ? null : before.at())
                .param(before == null ? 0 : before.floor())
                .param(mine.stream()
                        .map(commit -> commit.operation().toString())
                        .toArray(String[]::new))
                .param(mine.stream()
                        .map(commit -> commit.updatedAt().toString())
                        .toArray(String[]::new))
                .param(label)
                .query(Beat.class)
                .optional();
    }
}
