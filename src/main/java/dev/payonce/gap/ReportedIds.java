package dev.payonce.gap;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The operation ids that unknown references name, in memory, because every new request is checked against them. */
@Component
final class ReportedIds {

    /** About 30 MB. Past it, the oldest of those that an operator has dealt with are left out. */
    private static final int MOST = 200_000;

    private final JdbcClient jdbc;
    private final Lock loading = new ReentrantLock();
    private volatile Map<UUID, Report> reports = new ConcurrentHashMap<>();
    private long newest;

    record Report(String provider, Instant firstSeenAt) {}

    ReportedIds(JdbcClient jdbc) {
        this.jdbc = jdbc;
        reload();
    }

    @Nullable
    Report of(UUID operation) {
        return reports.get(operation);
    }

    void add(UUID operation, String provider, Instant seenAt) {
        reports.putIfAbsent(operation, new Report(provider, seenAt));
    }

    /** Reads those that were kept since the last time, on any instance. They commit in the order of {@code seq}. */
    @Scheduled(fixedDelay = 500)
    void catchUp() {
        load(reports.size() > MOST + MOST / 10);
    }

    /** Starts over, as it must on another history. */
    void reload() {
        load(true);
    }

    private void load(boolean afresh) {
        loading.lock();
        try {
            Map<UUID, Report> into = afresh ? new ConcurrentHashMap<>() : reports;
            long[] reached = {afresh ? 0 : newest};
            jdbc.sql("""
                            select operation_id, first_seen_at, seq, provider from unknown_reference
                            where seq > ? and state <> 'adopted' order by state <> 'open', seq desc limit ?""").params(reached[0], MOST).query(row -> {
                into.putIfAbsent(
                        row.getObject(1, UUID.class),
                        new Report(
                                row.getString(4).intern(),
                                row.getObject(2, OffsetDateTime.class).toInstant()));
                reached[0] = Math.max(reached[0], row.getLong(3));
            });
            reports = into;
            newest = reached[0];
        } finally {
            loading.unlock();
        }
    }
}
