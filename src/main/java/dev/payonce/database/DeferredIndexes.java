package dev.payonce.database;

import java.util.List;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;

/** Builds the indexes that migrations have listed in {@code deferred_index}, while the service runs and writes go on. */
public final class DeferredIndexes {

    private static final Logger LOG = LoggerFactory.getLogger(DeferredIndexes.class);

    private static final String MISSING = """
            select name, definition from deferred_index
            where not exists (select from pg_index where indexrelid = to_regclass(name) and indisvalid) order by name""";

    /**
     * No lock keeps builders apart: behind a pooler a session's lock would be left behind, and a build would wait for a
     * transaction's. A running statement shows, even if its instance has died. The claim covers the moments around those.
     */
    private static final String CLAIM = """
            update deferred_index set claimed_at = now()
            where name = ? and claimed_at < now() - interval '30 seconds' and not exists (
                select from pg_stat_activity
                where datname = current_database() and state = 'active' and query ~ '^(create|drop) index concurrently')""";

    private final JdbcClient jdbc;
    private final JdbcClient owner;
    private volatile boolean built;

    private record Index(String name, String definition) {}

    /** @param owner connects as migrations do: with the right to build, and no short timeouts */
    public DeferredIndexes(JdbcClient jdbc, DataSource owner) {
        this.jdbc = jdbc;
        this.owner = JdbcClient.create(owner);
    }

    public boolean areBuilt() {
        if (!built) {
            built = missing(jdbc).isEmpty();
        }
        return built;
    }

    /** It comes round again, since the instance that was building may have stopped. */
    @Scheduled(fixedDelay = 60_000)
    void buildIfNeeded() {
        if (!areBuilt()) {
            var thread = new Thread(this::build, "index-build");
            thread.setDaemon(true); // a stop must not wait for it
            thread.start();
        }
    }

    /** Returns at once if a build is under way, here or on another instance. */
    public void build() {
        try {
            for (Index index : missing(owner)) {
                if (owner.sql(CLAIM).param(index.name()).update() == 0) {
                    return;
                }
                if (missing(owner).contains(index)) { // another instance may have just finished it
                    build(index);
                }
            }
        } catch (DataAccessException e) {
            LOG.warn("An index was not built, and is tried again within a minute", e);
        }
    }

    private void build(Index index) {
        LOG.info("Building the index {}", index.name());
        // A build that was cut off leaves an invalid index behind.
        owner.sql("drop index concurrently if exists " + index.name()).update();
        owner.sql("create index concurrently " + index.name() + " " + index.definition())
                .update();
        LOG.info("Built the index {}", index.name());
    }

    private static List<Index> missing(JdbcClient jdbc) {
        return jdbc.sql(MISSING)
                .query((row, n) -> new Index(row.getString("name"), row.getString("definition")))
                .list();
    }
}
