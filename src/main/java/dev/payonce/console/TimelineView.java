package dev.payonce.console;

import dev.payonce.machine.Status;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Timelines.Item;
import dev.payonce.timeline.TimelineEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A timeline as a person would tell it: a line for each thing that happened, with lookups that found nothing new folded. */
final class TimelineView {

    private TimelineView() {}

    /**
     * @param about the earlier attempt, refund, capture or cancellation that it concerns; null for the payment
     * @param quote someone else's words: an operator's reason or a provider's notice
     * @param became the operation's status, if this changed it
     */
    record Line(
            Instant at,
            Tone tone,
            String title,
            String text,
            @Nullable OperationId about,
            @Nullable String quote,
            @Nullable Status became,
            @Nullable String webhookBody) {}

    static List<Line> of(List<Item> items, Instant now) {
        Map<OperationId, Integer> latest = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            latest.put(items.get(i).operation(), i);
        }
        Map<OperationId, Status> statuses = new HashMap<>();
        var lines = new ArrayList<Line>();
        for (int start = 0, end; start < items.size(); start = end + 1) {
            end = start;
            while (end + 1 < items.size() && repeats(items.get(end), items.get(end + 1))) {
                end++;
            }
            Item item = items.get(end);
            TimelineEntry entry = item.entry();
            Status before = statuses.getOrDefault(
                    item.operation(), item.operation().isAttempt() ? Status.FAILED : Status.PENDING);
            statuses.put(item.operation(), entry.status());
            boolean current = latest.getOrDefault(item.operation(), -1) == end;
            var wording = new Wording(entry, item.operation().kind());
            String folded = end == start
                    ? ""
                    : ", " + (end - start + 1) + " times since "
                            + Formats.time(items.get(start).at());
            lines.add(new Line(
                    item.at(),
                    wording.tone(),
                    wording.title() + folded,
                    wording.text(current ? now : item.at(), current),
                    item.operation().isPayment() ? null : item.operation(),
                    wording.quote(),
                    entry.status() == before ? null : entry.status(),
                    item.webhookBody()));
        }
        return lines;
    }

    private static boolean repeats(Item one, Item next) {
        List<@Nullable Object> gist = lookupGist(one);
        return gist != null && gist.equals(lookupGist(next));
    }

    private static @Nullable List<@Nullable Object> lookupGist(Item item) {
        TimelineEntry entry = item.entry();
        TimelineEntry.CallDetail call = entry.call();
        if (call == null || !call.name().equals("lookup")) {
            return null;
        }
        return Arrays.<@Nullable Object>asList(
                item.operation(),
                entry.status(),
                entry.providerStatus(),
                entry.note(),
                call.outcome(),
                call.httpStatus(),
                call.stage(),
                call.timedOut());
    }
}
