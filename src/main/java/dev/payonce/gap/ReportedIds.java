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

    /** About 25 MB. Past it, the oldest of those that an operator has dealt with are left out. */
    private static final int MOST = 200_000;

    private final JdbcClient jdbc;
    private final Lock loading = new ReentrantLock();
    private volatile Map<UUID, Instant> firstSeen = new ConcurrentHashMap<>();
    private long newest;

    ReportedIds(JdbcClient jdbc) {
        this.jdbc = jdbc;
        reload();
    }

    @Nullable
    Instant firstSeen(UUID operation) {
        return firstSeen.get(operation);
    }

    void add(UUID operation, Instant seenAt) {
        firstSeen.putIfAbsent(operation, seenAt);
    }

    /** Reads those that were kept since the last time, on any instance. They commit in the order of {@code seq}. */
    @Scheduled(fixedDelay = 500)
    void catchUp() {
        load(firstSeen.size() > MOST + MOST / 10);
    }

    /** Starts over, as it must on another history. */
    void reload() {
        load(true);
    }

    private void load(boolean afresh) {
        loading.lock();
        try {
            Map<UUID, Instant> into = afresh ? new ConcurrentHashMap<>() : firstSeen;
            long[] reached = {afresh ? 0 : newest};
            jdbc.sql("""
                            select operation_id, first_seen_at, seq from unknown_reference
                            where seq > ? and state <> 'adopted' order by state <> 'open', seq desc limit ?""").params(reached[0], MOST).query(row -> {
                into.putIfAbsent(
                        row.getObject(1, UUID.class),
                        row.getObject(2, OffsetDateTime.class).toInstant());
                reached[0] = Math.max(reached[0], row.getLong(3));
            });
            firstSeen = into;
            newest = reached[0];
        } finally {
            loading.unlock();
        }
    }
}
