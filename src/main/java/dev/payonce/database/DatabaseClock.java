package dev.payonce.database;

import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * PostgreSQL's time, carried forward between readings by the monotonic clock. All deadlines and due times come from it,
 * so an instance's own wall clock may be wrong. It also tells whether the database can be written to.
 */
@Component("database")
final class DatabaseClock extends Clock implements HealthIndicator {

    private static final Logger LOG = LoggerFactory.getLogger(DatabaseClock.class);

    /** After a restore, version_floor() fails until the old {@code probed_at} has been read as the start of the gap. */
    private static final String PROBE = """
            update installation set probed_at = now()
            where version_floor() > 0 and probed_at < now() - interval '5 seconds'""";

    private final JdbcClient jdbc;
    private volatile long offsetNanos;
    private volatile boolean available = true;

    DatabaseClock(JdbcClient jdbc) {
        this.jdbc = jdbc;
        for (int i = 0; i < 3; i++) {
            read();
        }
    }

    @Scheduled(fixedDelay = 500)
    void check() {
        try {
            read();
            // Only a real write shows a full disk, a read-only server or a standby that does not confirm.
            jdbc.sql(PROBE).update();
            if (!available) {
                LOG.info("The database is available again");
            }
            available = true;
        } catch (DataAccessException e) {
            Outages.report(e);
            available = false;
        }
    }

    private void read() {
        long before = System.nanoTime();
        Instant time = jdbc.sql("select clock_timestamp()")
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
        long after = System.nanoTime();
        long nanos = ChronoUnit.NANOS.between(Instant.EPOCH, time);
        // The reading was made between before and after. A slow one bounds the offset loosely, and so changes nothing.
        offsetNanos = Math.max(nanos - after, Math.min(offsetNanos, nanos - before));
    }

    /** In whole microseconds, which is what PostgreSQL stores. */
    @Override
    public Instant instant() {
        return Instant.ofEpochSecond(0, (System.nanoTime() + offsetNanos) / 1000 * 1000);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("all times are in UTC");
    }

    @Override
    public Health health() {
        return (available ? Health.up() : Health.down()).build();
    }
}
