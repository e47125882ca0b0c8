package dev.payonce.gap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A client that reads the event feed, and keeps its cursor whatever happens to the database. */
final class FeedReader {

    private String cursor = "";

    /** The events since the last call. A 503 ends it early; any other refusal is a failure. */
    List<JsonNode> read(Api api) {
        var events = new ArrayList<JsonNode>();
        while (true) {
            Api.Reply page = api.get("/v1/events?cursor=" + cursor);
            assertThat(page.status()).as(page.body()).isIn(200, 503);
            if (page.status() == 503 || page.json().path("data").isEmpty()) {
                return events;
            }
            page.json().path("data").forEach(events::add);
            cursor = page.text("next_cursor");
        }
    }
}
