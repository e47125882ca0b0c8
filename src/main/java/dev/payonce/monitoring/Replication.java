package dev.payonce.monitoring;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Whether the database has standbys that its commits do not wait for, so that a failover could lose payments. */
@Component
final class Replication {

    /** Backups and logical subscribers are listed like standbys. These columns are the ones that any role may read. */
    private static final String IS_ASYNCHRONOUS = """
            select not commits_synchronously() and exists (
                select from pg_stat_replication r
                where application_name not in ('pg_basebackup', 'pg_receivewal')
                    and not exists (select from pg_replication_slots where active_pid = r.pid and slot_type = 'logical'))""";

    private final JdbcClient jdbc;
    private final boolean watched;
    private volatile boolean asynchronous;

    Replication(JdbcClient jdbc, Thresholds thresholds, MeterRegistry registry) {
        this.jdbc = jdbc;
        this.watched = thresholds.asynchronousReplication();
        Gauge.builder("payonce.replication.asynchronous", () -> asynchronous ? 1 : 0)
                .register(registry);
    }

    boolean isAsynchronous() {
        return asynchronous;
    }

    @Scheduled(fixedDelay = 5000)
    void check() {
        asynchronous = watched && jdbc.sql(IS_ASYNCHRONOUS).query(Boolean.class).single();
    }
}
