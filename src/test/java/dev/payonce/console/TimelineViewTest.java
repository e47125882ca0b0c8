package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.http.Stage;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Status;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Timelines.Item;
import dev.payonce.timeline.TimelineEntry;
import dev.payonce.timeline.TimelineEntry.CallDetail;
import dev.payonce.timeline.TimelineEntry.Next;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineViewTest {

    static final Instant START = Instant.parse("2026-03-01T03:00:00Z");
    static final OperationId PAYMENT = new OperationId(Kind.CHARGE, new UUID(1, 1));

    @Test
    void onlyTheLatestPlanIsStillToCome() {
        var lost = new CallDetail("revert", 1, START, 10_004L, "ambiguous", null, Stage.READ, true, "timeout");
        Item first = item(0, lost, null, new Next("revert", 2, 4, START.plusSeconds(3)));
        Item second = item(3, lookup("answered"), ProviderStatus.State.NOT_FOUND, null);
        String happened = "No answer after 10.0 s while reading the response, so it may have gone through; ";

        assertThat(text(List.of(first), 1)).isEqualTo(happened + "revert 2 of 4 is due in 2 s.");
        assertThat(text(List.of(first), 9)).isEqualTo(happened + "revert 2 of 4 is due now.");
        assertThat(text(List.of(first, second), 9)).isEqualTo(happened + "revert 2 of 4 was due 3 s later.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "charge|not_executed|CONNECT|refused|Failed after 12 ms while connecting (refused), so nothing was done.",
                "charge|not_executed||HTTP 429|Turned away after 12 ms (HTTP 429), so nothing was done.",
                "charge|ambiguous||HTTP 502|An unclear answer after 12 ms (HTTP 502), so it may have gone through.",
                "lookup|ambiguous||HTTP 502|An unclear answer after 12 ms (HTTP 502).",
                "charge|rejected||bad_token|Rejected as invalid (bad_token), so it did nothing.",
                "revert|irreversible|||Refused for good: the charge cannot be undone this way.",
                "charge|lost|||The instance that made this call stored no result, so it may have gone through."
            })
    void aFailedCallSaysWhetherMoneyMayHaveMoved(String name, String outcome, Stage stage, String cause, String text) {
        var call = new CallDetail(name, 1, START, 12L, outcome, null, stage, false, cause);

        assertThat(text(List.of(item(0, call, null, null)), 0)).isEqualTo(text);
    }

    @Test
    void lookupsAreFoldedUntilOneLearnsSomething() {
        List<TimelineView.Line> story = TimelineView.of(
                List.of(
                        item(0, lookup("ambiguous"), null, null),
                        item(5, lookup("ambiguous"), null, null),
                        item(9, lookup("ambiguous"), null, null),
                        item(20, lookup("answered"), ProviderStatus.State.SUCCEEDED, null)),
                START);

        assertThat(story)
                .extracting(TimelineView.Line::title)
                .containsExactly("Lookup at acme, 3 times since 03:00:00", "Lookup at acme");
        assertThat(story).extracting(TimelineView.Line::became).containsExactly(Status.UNKNOWN, null);
        assertThat(story.get(1).text()).isEqualTo("Answered in 12 ms: the charge succeeded.");
    }

    private static String text(List<Item> items, int second) {
        return TimelineView.of(items, START.plusSeconds(second)).get(0).text();
    }

    private static CallDetail lookup(String outcome) {
        return new CallDetail("lookup", null, START, 12L, outcome, null, null, false, null);
    }

    private static Item item(int second, CallDetail call, ProviderStatus.State seen, Next next) {
        var entry = new TimelineEntry(
                TimelineEntry.Source.CALL, "acme", Status.UNKNOWN, call, seen, null, null, null, next);
        return new Item(START.plusSeconds(second), PAYMENT, entry, null);
    }
}
