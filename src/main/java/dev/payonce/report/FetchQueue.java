package dev.payonce.report;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.spi.ReportDownloads;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The reports that are to be fetched. Importing one twice does no harm, so each is crossed off only after its import. */
@Component
public final class FetchQueue {

    private static final String ONE = " where provider = ? and kind = ? and name = ?";
    private static final String ADD =
            "insert into report_fetch (provider, kind, name, wanted_at, due_at) values (?, ?, ?, now(), now())";

    private static final String ADD_HOURS = """
            insert into report_fetch (provider, kind, name, wanted_at, due_at)
            select ?, 'HOUR', hour, due, due
            from unnest(?::text[]) hour, greatest(now(), hour::timestamptz + interval '70 min') due
            on conflict do nothing""";

    /** A provider can list a movement long after its time, so a recent hour is read once more. */
    private static final String FINISH = """
            update report_fetch set failures = 0, (wanted_at, due_at) = (
                select coalesce(again, wanted_at), case when again > now() then again end
                from (select case when kind = 'HOUR' then name::timestamptz + interval '3 days' end as again) next)""" + ONE;

    /** A file or a payout may be gone for good. An hour never is, and to skip one would leave a hole. */
    private static final String POSTPONE = """
            update report_fetch set failures = failures + 1, due_at = case
                when kind = 'HOUR' or wanted_at > now() - interval '14 days'
                then now() + interval '30 s' * 2 ^ least(failures, 7) end""" + ONE + " returning due_at is not null";

    private static final String OVERDUE = """
            select provider, count(*) from report_fetch
            where due_at > now() - interval '1 day' and wanted_at < now() - interval '1 day' group by provider""";

    private final JdbcClient jdbc;
    private final Clock clock;

    private record Planned(@Nullable String first, @Nullable String last) {}

    FetchQueue(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Queues the files that a verified webhook announces. One that was made again under its old name is fetched again. */
    public void addAnnounced(Provider provider, String body) {
        ReportDownloads downloads = provider.reports().downloads();
        if (downloads != null) {
            downloads
                    .announcedIn(body)
                    .forEach(name -> run(
                            ADD
                                    + " on conflict (provider, kind, name) do update set wanted_at = now(), due_at = now(), failures = 0"
                                    + " where report_fetch.due_at is null",
                            new Fetch(provider.name(), Fetch.Kind.FILE, name)));
        }
    }

    public void addPayout(String provider, String payout) {
        run(ADD + " on conflict do nothing", new Fetch(provider, Fetch.Kind.PAYOUT, payout));
    }

    /** Extends the planned hours back to the start, if one is given, and up to the present. */
    public void planHours(String provider, @Nullable Instant start) {
        Planned planned = jdbc.sql(
                        "select min(name) as first, max(name) as last from report_fetch where provider = ? and kind = 'HOUR'")
                .param(provider)
                .query(Planned.class)
                .single();
        Instant now = clock.instant();
        Instant from = requireNonNullElse(start, now).truncatedTo(ChronoUnit.HOURS);
        Stream<Instant> missing = planned.first() == null || planned.last() == null
                ? hours(from, now)
                : Stream.concat(
                        hours(from, Instant.parse(planned.first())),
                        hours(Instant.parse(planned.last()).plus(Fetch.HOUR), now));
        String[] names = missing.map(Instant::toString).toArray(String[]::new);
        if (names.length > 0) {
            jdbc.sql(ADD_HOURS).params(provider, names).update();
        }
    }

    private static Stream<Instant> hours(Instant from, Instant before) {
        return Stream.iterate(from, before::isAfter, hour -> hour.plus(Fetch.HOUR));
    }

    /** The start of the earliest hour that is still to be read. */
    public Optional<Instant> firstOpenHour(String provider) {
        return jdbc.sql(
                        "select min(name) from report_fetch where provider = ? and kind = 'HOUR' and due_at is not null")
                .param(provider)
                .query(String.class)
                .optional()
                .map(Instant::parse);
    }

    public Optional<Fetch> nextDue(String provider) {
        return jdbc.sql("select provider, kind, name from report_fetch where provider = ? and due_at <= now()"
                        + " order by due_at, name limit 1")
                .param(provider)
                .query(Fetch.class)
                .optional();
    }

    public void finish(Fetch fetch) {
        run(FINISH, fetch);
    }

    /** Plans the next try, after 30 s at first and about hourly in the end. Returns false if there will be none. */
    public boolean postpone(Fetch fetch) {
        return statement(POSTPONE, fetch).query(Boolean.class).single();
    }

    /** By provider: how many have been tried in vain for over a day, and still are. */
    public Map<String, Long> countOverdue() {
        var counts = new TreeMap<String, Long>();
        jdbc.sql(OVERDUE).query(row -> {
            counts.put(row.getString("provider"), row.getLong("count"));
        });
        return counts;
    }

    private void run(String sql, Fetch fetch) {
        statement(sql, fetch).update();
    }

    private JdbcClient.StatementSpec statement(String sql, Fetch fetch) {
        return jdbc.sql(sql).params(fetch.provider(), fetch.kind().name(), fetch.name());
    }
}
