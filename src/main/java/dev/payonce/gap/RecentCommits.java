package dev.payonce.gap;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * The operations that this instance wrote since its last heartbeat began. A standby replays commits in order, so one
 * that has the heartbeat and these has everything that this instance committed.
 */
@Component
final class RecentCommits {

    /** Several seconds' worth at full speed, reached only if heartbeats fail while writes do not. */
    private static final int MOST = 100_000;

    private final Queue<Commit> commits = new ArrayDeque<>();
    private long added;

    record Commit(UUID operation, Instant updatedAt) {}

    /** When full it drops the oldest, which committed long before the newest began and so cannot be lost alone. */
    synchronized void add(UUID operation, Instant updatedAt) {
        if (commits.size() == MOST) {
            commits.remove();
        }
        commits.add(new Commit(operation, updatedAt));
        added++;
    }

    synchronized long mark() {
        return added;
    }

    /** Forgets those that were added before the mark. */
    synchronized void forgetUpTo(long mark) {
        while (commits.size() > added - mark) {
            commits.remove();
        }
    }

    synchronized List<Commit> all() {
        return List.copyOf(commits);
    }
}
