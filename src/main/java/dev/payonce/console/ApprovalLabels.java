package dev.payonce.console;

import static java.util.stream.Collectors.joining;

import dev.payonce.approval.Dimension;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;

/** The words that the charts and tables of approvals share. {@code step} is the hour or the day. */
record ApprovalLabels(Dimension step) {

    private static final DateTimeFormatter HOUR = DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.US);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US);

    public String time(Instant start) {
        return (step == Dimension.HOUR ? HOUR : DAY).format(start.atOffset(ZoneOffset.UTC));
    }

    /** As in "insufficient funds (1,200), fraud (3)". */
    public static String categories(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .map(entry -> entry.getKey().replace('_', ' ') + "\u00a0(" + Formats.count(entry.getValue()) + ")")
                .collect(joining(", "));
    }
}
