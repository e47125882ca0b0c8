package dev.payonce.dispute;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.payonce.web.Page;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The disputes that are not decided yet, by their deadlines. */
@Component
public final class DisputeQueue {

    private static final String UNDECIDED = "status in ('INQUIRY', 'OPEN')";
    private static final String DEADLINE = "coalesce(respond_by, 'infinity')";

    /** A cursor is a position in the order: the deadline in seconds, which is 0 for none, and then {@code seq}. */
    private static final String LIST = """
            select * from dispute
            where %1$s and (%2$s, seq) > (coalesce(to_timestamp(nullif(:deadline, 0)), 'infinity'), :seq)
                and provider = coalesce(:provider, provider) and client = coalesce(:client, client)
            order by %2$s, seq limit :limit""".formatted(UNDECIDED, DEADLINE);

    private final JdbcClient jdbc;

    /** A dispute as operators see it. */
    public record OperatorDispute(@JsonUnwrapped Dispute dispute, String client) {}

    /** A provider's disputes whose deadline is near, and the first of those deadlines. */
    public record Due(long count, Instant first) {}

    private record Listed(DisputeRow row, long seq) {

        String cursor() {
            Instant deadline = row.state().respondBy();
            return (deadline == null ? 0 : deadline.getEpochSecond()) + "-" + seq;
        }
    }

    DisputeQueue(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The earliest deadline first, and last those to which no answer is due. */
    public Page<OperatorDispute> list(
            @Nullable String provider, @Nullable String client, @Nullable String cursor, int limit) {
        String[] after = (cursor == null || cursor.isEmpty() ? "1-0" : cursor).split("(?<=^\\d{1,12})-", 2);
        List<Listed> found = jdbc.sql(LIST)
                .param("seq", Page.cursor(after.length == 2 ? after[1] : "none", 0))
                .param("deadline", Page.cursor(after[0], 0))
                .param("provider", provider)
                .param("client", client)
                .param("limit", limit + 1)
                .query((row, n) -> new Listed(DisputeRow.read(row), row.getLong("seq")))
                .list();
        return new Page<>(
                found.stream()
                        .limit(limit)
                        .map(one -> new OperatorDispute(
                                one.row().toResource(), one.row().client()))
                        .toList(),
                found.size() > limit ? found.get(limit - 1).cursor() : null);
    }

    /** By provider: those that must be answered between these times. */
    public Map<String, Due> dueBetween(Instant from, Instant until) {
        var due = new TreeMap<String, Due>();
        jdbc.sql("select provider, count(*), min(respond_by) from dispute where " + UNDECIDED + " and " + DEADLINE
                        + " between ? and ? group by provider")
                .params(from.atOffset(ZoneOffset.UTC), until.atOffset(ZoneOffset.UTC))
                .query(row -> {
                    due.put(
                            row.getString(1),
                            new Due(row.getLong(2), row.getTimestamp(3).toInstant()));
                });
        return due;
    }
}
