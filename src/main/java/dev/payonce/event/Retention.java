package dev.payonce.event;

import dev.payonce.settings.InvalidSettingException;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Removes old events and raw webhook bodies, in small batches. Payments, keys and timelines are kept for good. */
@Component
final class Retention {

    private static final int BATCH = 1000;

    /** An event that its client has not had yet is kept, or the feed would skip it. */
    private static final String DELETE_EVENTS = """
            delete from event where seq = any(array(
                select seq from event
                where (delivery = 'DELIVERED' or (delivery = 'NONE' and position > 0))
                    and created_at < now() - make_interval(secs => ?)
                order by created_at limit ? for update skip locked))""";

    private static final String CLEAR_BODIES = """
            update timeline set webhook_body = null where ctid = any(array(
                select ctid from timeline where webhook_body is not null and at < now() - make_interval(secs => ?)
                order by at limit ? for update skip locked))""";

    /** For events that no sender reaches: behind the backlog of an endpoint that is down, or of a client that has no webhook any more. */
    private static final String GIVE_UP = """
            update event set delivery = 'UNDELIVERABLE', deliver_at = null where seq = any(array(
                select seq from event where deliver_at < now() - make_interval(secs => ?)
                order by client, type limit ? for update skip locked))""";

    private final JdbcClient jdbc;
    private final Settings settings;

    @ConfigurationProperties("payonce.retention")
    record Settings(
            @DefaultValue("30d") Duration events,
            @DefaultValue("30d") Duration webhookBodies) {}

    Retention(JdbcClient jdbc, Settings settings) {
        InvalidSettingException.checkAtLeast(settings.events(), Duration.ofHours(1), "payonce.retention.events");
        InvalidSettingException.checkAtLeast(
                settings.webhookBodies(), Duration.ofHours(1), "payonce.retention.webhook-bodies");
        this.jdbc = jdbc;
        this.settings = settings;
    }

    @Scheduled(initialDelay = 10_000, fixedDelay = 60_000)
    void sweep() {
        runInBatches(DELETE_EVENTS, settings.events());
        runInBatches(CLEAR_BODIES, settings.webhookBodies());
        runInBatches(GIVE_UP, DeliveryQueue.GIVE_UP_AFTER);
    }

    private void runInBatches(String sql, Duration age) {
        int changed = BATCH;
        while (changed == BATCH && !Thread.currentThread().isInterrupted()) {
            changed = jdbc.sql(sql).params(age.toSeconds(), BATCH).update();
        }
    }
}
