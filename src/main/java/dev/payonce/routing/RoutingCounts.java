package dev.payonce.routing;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The table {@code routing_count}: the whole fleet's counts, by segment and period. */
@Repository
class RoutingCounts {

    static final int MAX_ROWS = 50_000;

    private static final Duration KEPT_FOR = Duration.ofDays(7);

    private static final Columns<Row> COLUMNS = new Columns<Row>()
            .add("period", "timestamptz", row -> row.slot().period())
            .add("provider", "text", row -> row.slot().segment().provider())
            .add("currency", "text", row -> row.slot().segment().currency())
            .add("customer_present", "boolean", row -> row.slot().segment().customerPresent())
            .add("client", "text", row -> row.slot().segment().client())
            .add("approved", "bigint", row -> row.counts().approved())
            .add("failed", "bigint", row -> row.counts().failed())
            .add("routed", "bigint", row -> row.counts().routed());

    /** In the key's order, so that two instances cannot deadlock. */
    private static final String ADD = """
            insert into routing_count as c (period, provider, currency, customer_present, client, approved, failed, routed)
            select * from %s given order by period, provider, currency, customer_present, client
            on conflict (period, provider, currency, customer_present, client) do update
            set approved = c.approved + excluded.approved, failed = c.failed + excluded.failed,
                routed = c.routed + excluded.routed""";

    private final JdbcTemplate jdbc;
    private final RowsStatement add;

    record Slot(Instant period, Segment segment) {}

    record Row(Slot slot, Counts counts) {}

    RoutingCounts(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        this.add = new RowsStatement(jdbc, ADD);
    }

    void add(List<Row> rows) {
        if (!rows.isEmpty()) {
            add.update(COLUMNS.of(rows));
        }
    }

    /** Oldest first. If there are too many, the oldest are left out. */
    List<Row> since(Instant period) {
        String sql = "select * from routing_count where period >= ? order by period desc limit ?";
        return jdbc
                .query(sql, (row, n) -> new Row(slot(row), counts(row)), period.atOffset(ZoneOffset.UTC), MAX_ROWS)
                .stream()
                .sorted(comparing(row -> row.slot().period()))
                .toList();
    }

    Map<String, Counts> byProviderSince(Instant time) {
        String sql = """
                select provider, sum(approved) as approved, sum(failed) as failed, sum(routed) as routed
                from routing_count where period >= ? group by provider""";
        return jdbc
                .query(
                        sql,
                        (row, n) -> Map.entry(row.getString("provider"), counts(row)),
                        time.atOffset(ZoneOffset.UTC))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Scheduled(initialDelay = 60_000, fixedDelay = 60_000)
    void prune() {
        jdbc.update("""
                delete from routing_count
                where period < greatest(now() - ? * interval '1 second',
                                        (select period from routing_count order by period desc offset ? limit 1))""", KEPT_FOR.toSeconds(), MAX_ROWS - 1);
    }

    private static Slot slot(ResultSet row) throws SQLException {
        return new Slot(
                row.getObject("period", OffsetDateTime.class).toInstant(),
                new Segment(
                        row.getString("provider"),
                        row.getString("currency"),
                        row.getBoolean("customer_present"),
                        row.getString("client")));
    }

    private static Counts counts(ResultSet row) throws SQLException {
        return new Counts(row.getLong("approved"), row.getLong("failed"), row.getLong("routed"));
    }
}
