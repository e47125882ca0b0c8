package dev.payonce.event;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The events that wait for delivery. */
@Component
final class DeliveryQueue {

    static final Duration GIVE_UP_AFTER = Duration.ofDays(3);

    /** Hops through the index from type to type, so a backlog costs nothing here. */
    private static final String DUE_LANES = """
            with recursive types as (
                select c.name as client, first.type from unnest(?::text[]) as c(name), lateral (
                    select type from event where client = c.name and deliver_at is not null
                    order by type limit 1) first
                union all
                select t.client, following.type from types t, lateral (
                    select type from event where client = t.client and type > t.type and deliver_at is not null
                    order by type limit 1) following)
            select t.client, t.type, r.retries from types t, unnest(array[false, true]) as r(retries), lateral (
                select from event
                where client = t.client and type = t.type and (last_error is not null) = r.retries and deliver_at <= now()
                order by deliver_at limit 1) due""";

    private static final Columns<DeliveryResult> RESULTS = new Columns<DeliveryResult>()
            .add("seq", "bigint", result -> result.event().seq())
            .add("id", "text", result -> result.event().id())
            .add("attempts", "integer", result -> result.event().attempts())
            .add("error", "text", DeliveryResult::error)
            .add("retry_at", "timestamptz", DeliveryResult::retryAt);

    private static final String DUE_IN_LANE = """
            select seq from event
            where client = w.client and type = w.type and (last_error is not null) = w.retries and deliver_at <= now()
            order by deliver_at %s limit w.most for update skip locked""";

    /**
     * It waits for no lock, so one held row stalls no other, and it cannot deadlock with a reader who numbers the feed.
     * The claim moves the due time on, so that a dead instance's events are sent again.
     */
    private static final String RECORD_AND_CLAIM =
            """
            with recorded as (
                update event e
                set last_error = r.error, deliver_at = r.retry_at, delivery = case
                    when r.error is null then 'DELIVERED' when r.retry_at is null then 'UNDELIVERABLE' else 'PENDING' end
                from %%s r, lateral (
                    select seq from event where seq = r.seq and id = r.id and attempts = r.attempts
                    for update skip locked) free
                where e.seq = free.seq
                returning e.seq),
            wanted as (select * from %%s w),
            due as (
                select d.seq, w.lease from wanted w, lateral (%s) d where not w.newest_first
                union all
                select d.seq, w.lease from wanted w, lateral (%s) d where w.newest_first),
            claimed as (
                update event e set attempts = attempts + 1, deliver_at = now() + due.lease
                from due where e.seq = due.seq
                returning e.seq, id, type, last_error is not null as retries, body, attempts, queued_at, deliver_at)
            select * from claimed
            union all
            select seq, null, null, null, null, null, null, null from recorded""".formatted(DUE_IN_LANE.formatted("asc"), DUE_IN_LANE.formatted("desc"));

    private final JdbcClient jdbc;
    private final RowsStatement recordAndClaim;

    /** How many events to take from a lane. */
    record Claim(DeliveryLane lane, int most, boolean newestFirst) {}

    /** {@code attempts} includes the one about to be made. */
    record ClaimedEvent(
            long seq, String id, DeliveryLane lane, String body, int attempts, Instant queuedAt, Instant leaseEnd) {}

    /** How an attempt ended: delivered if there is no error, and given up on if there is no time to try again. */
    record DeliveryResult(
            ClaimedEvent event,
            @Nullable String error,
            @Nullable Instant retryAt) {}

    /** @param recorded the {@code seq} of each result that was stored */
    record Round(Set<Long> recorded, List<ClaimedEvent> claimed) {}

    DeliveryQueue(JdbcClient jdbc, JdbcTemplate template) {
        this.jdbc = jdbc;
        this.recordAndClaim = new RowsStatement(template, RECORD_AND_CLAIM);
    }

    /** By client. */
    Map<String, List<DeliveryLane>> dueLanes(Collection<String> clients) {
        var lanes = new HashMap<String, List<DeliveryLane>>();
        jdbc.sql(DUE_LANES).param(clients.toArray(String[]::new)).query(row -> {
            lanes.computeIfAbsent(row.getString(1), client -> new ArrayList<>())
                    .add(new DeliveryLane(row.getString(2), row.getBoolean(3)));
        });
        return lanes;
    }

    /** Stores the results of earlier attempts and claims the next events, in one commit. */
    Round recordAndClaim(String client, List<DeliveryResult> results, List<Claim> claims, Duration lease) {
        Columns<Claim> wanted = new Columns<Claim>()
                .add("client", "text", claim -> client)
                .add("lease", "interval", claim -> lease)
                .add("type", "text", claim -> claim.lane().type())
                .add("retries", "boolean", claim -> claim.lane().retries())
                .add("most", "bigint", Claim::most)
                .add("newest_first", "boolean", Claim::newestFirst);
        var round = new Round(new HashSet<>(), new ArrayList<>());
        recordAndClaim.query(
                (row, n) -> row.getString("id") == null
                        ? round.recorded().add(row.getLong("seq"))
                        : round.claimed().add(claimed(row)),
                RESULTS.of(results),
                wanted.of(claims));
        return round;
    }

    private static ClaimedEvent claimed(ResultSet row) throws SQLException {
        return new ClaimedEvent(
                row.getLong("seq"),
                row.getString("id"),
                new DeliveryLane(row.getString("type"), row.getBoolean("retries")),
                row.getString("body"),
                row.getInt("attempts"),
                row.getObject("queued_at", OffsetDateTime.class).toInstant(),
                row.getObject("deliver_at", OffsetDateTime.class).toInstant());
    }
}
