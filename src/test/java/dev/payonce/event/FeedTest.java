package dev.payonce.event;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class FeedTest extends SharedService {

    @Test
    void anEventThatCommitsAfterALaterOneIsNotSkipped() throws Exception {
        try (Connection slow = database.dataSource().getConnection();
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute("""
                    insert into event (created_at, queued_at, id, client, type, delivery, body)
                    values (now(), now(), 'evt_slow', 'reader', 'payment.failed', 'NONE', '{"id": "evt_slow"}')""");
            String overtaking =
                    api.pay(payment(), "Authorization", Api.bearer("reader")).id();
            var first = read("reader", "");
            assertThat(first.each("data/id")).containsExactly(overtaking);

            slow.commit();

            var second = read("reader", first.text("next_cursor"));
            assertThat(second.each("id")).containsExactly("evt_slow");
            var end = read("reader", second.text("next_cursor"));
            assertThat(end.each("id")).isEmpty();
            assertThat(end.text("next_cursor")).isEqualTo(second.text("next_cursor"));
            assertThat(read("reader", "").each("id")).containsExactly(first.text("data/0/id"), "evt_slow");
        }
    }

    @Test
    void racingReadersAllSeeEveryEventOnceAndInOneOrder() {
        int count = 40;
        var reading = Together.start(() -> Together.race(3, i -> {
            var seen = new ArrayList<String>();
            var cursor = new AtomicReference<>("");
            eventually(() -> {
                var page = read("racer", cursor.get());
                seen.addAll(page.each("data/id"));
                cursor.set(page.text("next_cursor"));
                assertThat(seen).hasSize(count);
            });
            return seen;
        }));

        var ids = Together.race(
                count,
                i -> api.pay(payment(), "Authorization", Api.bearer("racer")).id());

        var readings = reading.join();
        assertThat(readings.get(0)).containsExactlyInAnyOrderElementsOf(ids);
        assertThat(readings).containsOnly(readings.get(0));
    }

    private static Api.Reply read(String client, String cursor) {
        return api.get("/v1/events?limit=7&cursor=" + cursor, "Authorization", Api.bearer(client));
    }
}
