package dev.payonce.monitoring;

import dev.payonce.dispute.DisputeQueue;
import dev.payonce.event.UndeliverableEvents;
import dev.payonce.gap.GapLog;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.report.FetchQueue;
import dev.payonce.settlement.Breaks;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Surveys the database in the background, so that no number of readers adds to its load or waits for it. */
@Component
public final class FleetMonitor {

    /** Each of these reads one partial index, which holds only the rows that it counts. */
    static final String DOUBT = """
            select provider, currency, count(*), least(sum(amount), 9e15)::bigint, min(created_at)
            from operation where status = 'UNKNOWN' group by provider, currency""";

    static final String ATTENTION =
            "select provider, count(*) from operation where attention is not null group by provider";

    /** A survey is followed by a rest this many times as long: a backlog makes the figures older, not the database busier. */
    private static final int REST_FACTOR = 20;

    private static final Duration LONGEST_REST = Duration.ofSeconds(30);
    private static final Duration REST_AFTER_FAILURE = Duration.ofSeconds(5);

    private final JdbcClient jdbc;
    private final WorkerLag lag;
    private final UndeliverableEvents undeliverable;
    private final DisputeQueue disputes;
    private final Thresholds thresholds;
    private final GapLog gaps;
    private final UnknownReferences unknownReferences;
    private final Breaks breaks;
    private final FetchQueue fetches;
    private final Pauses pauses;
    private final HealthIndicator database;
    private final FleetMeters meters;
    private final Clock clock;
    private volatile FleetSnapshot survey;
    private volatile boolean failing;
    private long restUntil = System.nanoTime();
    private long lastTook;

    FleetMonitor(
            JdbcClient jdbc,
            WorkerLag lag,
            UndeliverableEvents undeliverable,
            DisputeQueue disputes,
            Thresholds thresholds,
            GapLog gaps,
            UnknownReferences unknownReferences,
            Breaks breaks,
            FetchQueue fetches,
            Pauses pauses,
            @Qualifier("database") HealthIndicator database,
            FleetMeters meters,
            Clock clock) {
        this.jdbc = jdbc;
        this.lag = lag;
        this.undeliverable = undeliverable;
        this.disputes = disputes;
        this.thresholds = thresholds;
        this.gaps = gaps;
        this.unknownReferences = unknownReferences;
        this.breaks = breaks;
        this.fetches = fetches;
        this.pauses = pauses;
        this.database = database;
        this.meters = meters;
        this.clock = clock;
        this.survey = new FleetSnapshot(
                clock.instant(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                List.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of());
        meters.watch(this::isCurrent);
    }

    /** The latest survey: a few seconds old, unless the database is down. */
    public FleetSnapshot survey() {
        return survey;
    }

    /** False while the database is down, read-only or too slow to survey. */
    public boolean isCurrent() {
        return !failing && isReachable();
    }

    @Scheduled(fixedDelay = 1000)
    void refresh() {
        long began = System.nanoTime();
        if (began - restUntil < 0 || !isReachable()) {
            return;
        }
        try {
            survey = take();
            failing = false;
        } catch (RuntimeException e) {
            failing = true;
            restUntil = System.nanoTime() + REST_AFTER_FAILURE.toNanos();
            throw e;
        }
        long ended = System.nanoTime();
        // One slow survey on a cold or stalled machine says little, so the quicker of the last two sets the rest.
        restUntil = ended + Math.min(REST_FACTOR * Math.min(lastTook, ended - began), LONGEST_REST.toNanos());
        lastTook = ended - began;
        meters.show(survey);
    }

    private boolean isReachable() {
        Health health = database.health();
        return health != null && health.getStatus().equals(Status.UP);
    }

    private FleetSnapshot take() {
        Instant now = clock.instant();
        var doubt = new TreeMap<String, Doubt>();
        jdbc.sql(DOUBT).query(row -> {
            var amount = new Doubt.Amount(row.getString(2), row.getLong(4), row.getLong(3));
            Instant oldest = row.getObject(5, OffsetDateTime.class).toInstant();
            doubt.merge(row.getString(1), new Doubt(amount.count(), List.of(amount), oldest), Doubt::plus);
        });
        var attention = new TreeMap<String, Long>();
        jdbc.sql(ATTENTION).query(row -> {
            attention.put(row.getString(1), row.getLong(2));
        });
        var events = new TreeMap<String, Long>();
        undeliverable.counts().forEach(count -> events.put(count.client(), count.events()));
        return new FleetSnapshot(
                now,
                doubt,
                attention,
                lag.measure(now),
                events,
                disputes.dueBetween(now, now.plus(thresholds.disputeDeadline())),
                gaps.open(),
                unknownReferences.countOpen(),
                breaks.countOpen(),
                fetches.countOverdue(),
                pauses.countWaiting());
    }
}
