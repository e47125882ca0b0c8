package dev.payonce.event;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.payonce.access.Client;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A client's events, oldest first. See {@code number_events} in the schema for why none is ever skipped. */
@RestController
class Feed {

    private final JdbcClient jdbc;

    /** An event, exactly as a webhook carries it. */
    record Event(@JsonValue @JsonRawValue String body) {}

    /** Unlike other pages, it always has a cursor to come back with. */
    record EventPage(
            @ArraySchema(schema = @Schema(ref = "Event")) List<Event> data, String nextCursor) {}

    Feed(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @GetMapping("/v1/events")
    @Operation(summary = "Read events, oldest first", description = "None is skipped. Come back with `next_cursor`.")
    EventPage listEvents(
            @AuthenticationPrincipal Client client,
            @RequestParam @Nullable String cursor,
            @RequestParam @Nullable String limit) {
        long after = Page.cursor(cursor, 0);
        int size = Page.limit(limit, Page.MAX_LIMIT);
        // First, because after a restore it fails until the positions are past every cursor that was given out.
        jdbc.sql("select number_events(?, ?)")
                .params(client.name(), size)
                .query()
                .singleRow();
        if (after
                > jdbc.sql("select last_value from event_position")
                        .query(Long.class)
                        .single()) {
            // Accepting it would silently skip everything up to it.
            throw Problem.invalid("cursor", "is ahead of this database's events; start again without one");
        }
        var events = new TreeMap<Long, Event>();
        jdbc.sql("select position, body from event where client = ? and position > ? order by position limit ?")
                .params(client.name(), after, size)
                .query(row -> {
                    events.put(row.getLong(1), new Event(row.getString(2)));
                });
        return new EventPage(List.copyOf(events.values()), Long.toString(events.isEmpty() ? after : events.lastKey()));
    }
}
