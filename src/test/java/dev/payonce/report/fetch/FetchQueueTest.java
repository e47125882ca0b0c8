package dev.payonce.report.fetch;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.HOURS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.report.Fetch;
import dev.payonce.report.FetchQueue;
import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each test has a provider that is in no settings, so that the service leaves its queue alone. */
class FetchQueueTest extends SharedService {

    private final FetchQueue queue = service.bean(FetchQueue.class);
    private final String provider = Api.token("provider");
    private final Instant hour = Instant.now().truncatedTo(HOURS);

    @Test
    void hoursAreWithoutAHoleAfterADowntimeAndAnEarlierStart() {
        queue.planHours(provider, hour.minus(5, HOURS));
        change("delete from report_fetch where provider = ? and name > '" + hour.minus(4, HOURS) + "'");

        queue.planHours(provider, hour.minus(7, HOURS).plusSeconds(90));
        queue.planHours(provider, null);

        assertThat(names("name <= '" + hour + "'"))
                .hasSize(8)
                .startsWith(hour.minus(7, HOURS).toString())
                .endsWith(hour.toString());
        assertThat(names("due_at < name::timestamptz + interval '70 min'")).isEmpty();
    }

    @Test
    void onlyARecentHourIsReadAgain() {
        Instant old = hour.minus(4, DAYS);
        Instant recent = hour.minus(2, DAYS);
        queue.planHours(provider, old);

        assertThat(queue.nextDue(provider)).contains(hourFrom(old));
        queue.finish(hourFrom(old));
        queue.finish(hourFrom(recent));

        assertThat(names("due_at is null")).containsExactly(old.toString());
        assertThat(names("due_at = name::timestamptz + interval '3 days'")).containsExactly(recent.toString());
    }

    @Test
    void aPayoutIsGivenUpInTheEndButNeverAnHour() {
        var payout = new Fetch(provider, Fetch.Kind.PAYOUT, "po_1");
        queue.addPayout(provider, payout.name());
        assertThat(queue.postpone(payout)).isTrue();
        assertThat(queue.nextDue(provider)).isEmpty();
        assertThat(queue.countOverdue()).doesNotContainKey(provider);

        queue.planHours(provider, hour);
        change("update report_fetch set wanted_at = now() - interval '15 days' where provider = ?");

        assertThat(queue.postpone(payout)).isFalse();
        assertThat(queue.postpone(hourFrom(hour))).isTrue();
        assertThat(queue.countOverdue()).containsKey(provider);
    }

    @Test
    void oneInstanceHasTheTurnUntilItEndsOrLapses() {
        var first = new Lease(database.jdbc(), provider);
        var second = new Lease(database.jdbc(), provider);
        var third = new Lease(database.jdbc(), provider);

        assertThat(List.of(first.take(), second.take(), first.take())).containsExactly(true, false, true);
        change("update report_fetch_lease set until = now() where provider = ?");
        assertThat(List.of(second.take(), first.take(), first.isHeld())).containsExactly(true, false, false);
        first.end(Duration.ZERO);
        assertThat(third.take()).isFalse();
        second.end(Duration.ZERO);
        assertThat(List.of(second.take(), third.take())).containsExactly(false, true);
    }

    private Fetch hourFrom(Instant start) {
        return new Fetch(provider, Fetch.Kind.HOUR, start.toString());
    }

    private void change(String sql) {
        database.jdbc().sql(sql).param(provider).update();
    }

    private List<String> names(String condition) {
        return database.jdbc()
                .sql("select name from report_fetch where provider = ? and " + condition + " order by name")
                .param(provider)
                .query(String.class)
                .list();
    }
}
