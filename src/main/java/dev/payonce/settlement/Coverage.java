package dev.payonce.settlement;

import dev.payonce.provider.guard.Providers;
import dev.payonce.report.FetchQueue;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * What a provider's reports should have by now. A movement is overdue if some report covers its time, and the reports
 * reach at least the provider's settlement delay past it.
 */
@Component
final class Coverage {

    private static final String STORED = "provider = :provider and phase in ('CHECKING', 'DONE')";

    /** Each report's time is walked once, a page of our movements to a statement. */
    private static final String QUEUE_MISSING = """
            with walked as (
                select seq, checked_until as since, least(covers_until, :horizon::timestamptz) as goal from report
                where %s and checked_until < covers_until and checked_until < :horizon::timestamptz
                order by checked_until limit 1),
            page as materialized (
                select seq, since, goal, coalesce((
                    select at + interval '1 microsecond' from movement where at >= since and at < goal order by at offset 5000 limit 1),
                    goal) as until
                from walked),
            queued as (
                insert into review (provider, payment_id)
                select :provider, m.payment_id from page, lateral (
                    select * from movement where at >= since and at < until and provider = :provider offset 0) m
                where m.turn > 0
                    or (select true from report_row where payment_id = m.payment_id and subject_id = m.subject_id limit 1) is null)
            update report r set checked_until = page.until from page where r.seq = page.seq""".formatted(STORED);

    private static final String JOIN_DAYS = """
            with near as (
                select seq, covers_from, date_trunc('day', covers_from, 'UTC') as midnight from report
                where %1$s and covers_until >= (select covers_from from report where seq = :report))
            update report r set covers_from = near.midnight, checked_until = near.midnight
            from near
            where r.seq = near.seq and near.covers_from > near.midnight
                and near.midnight <= (select covers_until from report where seq = :report)
                and exists (select from report where %1$s and covers_until >= near.midnight and covers_from < near.midnight)""".formatted(STORED);

    private final JdbcClient jdbc;
    private final Providers providers;
    private final FetchQueue fetches;
    private final Clock clock;

    Coverage(JdbcClient jdbc, Providers providers, FetchQueue fetches, Clock clock) {
        this.jdbc = jdbc;
        this.providers = providers;
        this.fetches = fetches;
        this.clock = clock;
    }

    /**
     * A report that follows on from the day before covers its first day from midnight. The one that has just been stored
     * can be either of the two, since files come in any order.
     */
    void joinDays(String provider, long report) {
        jdbc.sql(JOIN_DAYS).param("provider", provider).param("report", report).update();
    }

    /** Tells whether a movement of a given time is overdue. It reads the database only if it must, and once. */
    Predicate<Instant> overdueAt(String provider) {
        Supplier<Optional<Instant>> horizon = SingletonSupplier.of(() -> horizon(provider));
        Supplier<NavigableMap<Instant, Instant>> covered = SingletonSupplier.of(() -> coveredTimes(provider));
        return time -> {
            if (horizon.get().filter(time::isBefore).isEmpty()) {
                return false;
            }
            Map.Entry<Instant, Instant> span = covered.get().floorEntry(time);
            return span != null && time.isBefore(span.getValue());
        };
    }

    /** Movements from this time on cannot be overdue. Empty if none can. */
    Optional<Instant> horizon(String provider) {
        Instant now = clock.instant();
        return providers
                .find(provider)
                .map(known -> known.settings().settlementDelay())
                .flatMap(delay -> jdbc.sql("select covers_until from report where " + STORED
                                + " and covers_until is not null order by covers_until desc limit 1")
                        .param("provider", provider)
                        .query(OffsetDateTime.class)
                        .optional()
                        .map(OffsetDateTime::toInstant)
                        .map(until -> (until.isBefore(now) ? until : now).minus(delay)));
    }

    /** Queues for review some movements before the horizon that may lack a row. Returns false if none were left to check. */
    boolean queueMissing(String provider, Instant horizon) {
        // A fetched hour covers the rest of its day, whose rows may be yet to come.
        Instant until = providers
                .find(provider)
                .filter(known -> known.reports().listing() != null)
                .flatMap(known -> fetches.firstOpenHour(provider))
                .filter(horizon::isAfter)
                .orElse(horizon);
        return jdbc.sql(QUEUE_MISSING)
                        .param("provider", provider)
                        .param("horizon", Cells.of(until))
                        .update()
                > 0;
    }

    /** The end of each stretch, by its start. */
    private NavigableMap<Instant, Instant> coveredTimes(String provider) {
        var spans = new TreeMap<Instant, Instant>();
        jdbc.sql("select lower(span) as since, upper(span) as until from unnest(("
                        + "select range_agg(tstzrange(covers_from, covers_until)) from report where " + STORED
                        + " and covers_until is not null)) span")
                .param("provider", provider)
                .query(row -> {
                    spans.put(Cells.time(row, "since"), Cells.time(row, "until"));
                });
        return spans;
    }
}
