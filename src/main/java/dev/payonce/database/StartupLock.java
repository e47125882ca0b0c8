package dev.payonce.database;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes instances that start together take turns at comparing their settings with what the database recorded. */
@Component
public final class StartupLock {

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;

    public StartupLock(JdbcClient jdbc, DataSource dataSource) {
        this.jdbc = jdbc;
        this.transaction = new TransactionTemplate(new JdbcTransactionManager(dataSource));
    }

    /** Runs the work in one transaction, so that nothing is recorded if it throws. */
    public <T> T holding(Supplier<T> work) {
        return transaction.execute(status -> {
            // Polled, because a wait could outlast the pool's lock timeout. A frozen holder is ended within 5 s.
            while (!jdbc.sql("select pg_try_advisory_xact_lock('installation'::regclass::integer, hashtext('startup'))")
                    .query(Boolean.class)
                    .single()) {
                LockSupport.parkNanos(20_000_000);
            }
            return work.get();
        });
    }
}
