package dev.payonce.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.scheduling.annotation.Scheduled;

/** Builds the indexes that migrations have listed in {@code deferred_index}, while the service runs and writes go on. */
public final class DeferredIndexes {

    private static final Logger LOG = LoggerFactory.getLogger(DeferredIndexes.class);

    private static final String MISSING = """
            select name, definition from deferred_index
            where not exists (select from pg_index where indexrelid = to_regclass(name) and indisvalid) order by name""";

    private final JdbcClient jdbc;
    private final DataSource owner;
    private volatile boolean built;

    private record Index(String name, String definition) {}

    /** @param owner connects as migrations do: with the right to build, and no short timeouts */
    public DeferredIndexes(JdbcClient jdbc, DataSource owner) {
        this.jdbc = jdbc;
        this.owner = owner;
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
        try (Connection connection = owner.getConnection()) {
            var session = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            // A concurrent build spans transactions, so only the session can hold its lock.
            if (session.sql("select pg_try_advisory_lock('deferred_index'::regclass::integer, 0)")
                    .query(Boolean.class)
                    .single()) {
                missing(session).forEach(index -> build(index, session));
            }
        } catch (SQLException | DataAccessException e) {
            LOG.warn("An index was not built, and is tried again within a minute", e);
        }
    }

    private static void build(Index index, JdbcClient session) {
        LOG.info("Building the index {}", index.name());
        // A build that was cut off leaves an invalid index behind.
        session.sql("drop index concurrently if exists " + index.name()).update();
        session.sql("create index concurrently " + index.name() + " " + index.definition())
                .update();
        LOG.info("Built the index {}", index.name());
    }

    private static List<Index> missing(JdbcClient jdbc) {
        return jdbc.sql(MISSING)
                .query((row, n) -> new Index(row.getString("name"), row.getString("definition")))
                .list();
    }
}
