package dev.payonce.web;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** From one time up to, and not including, another. */
public record Period(Instant from, Instant to) {

    public static final String DESCRIPTION =
            "`from` and `to` are times, or dates in UTC. A date in `to` includes that day, and a time there is left out.";

    public static final Period ALWAYS = new Period(Instant.EPOCH, Instant.parse("9999-12-31T00:00:00Z"));

    /** Reads the parameters {@code from} and {@code to}, each of which may be absent. A date in {@code to} includes that day. */
    public static Period of(@Nullable String from, @Nullable String to) {
        var period = new Period(
                from == null || from.isBlank() ? ALWAYS.from : time("from", from, 0),
                to == null || to.isBlank() ? ALWAYS.to : time("to", to, 1));
        if (!period.from.isBefore(period.to)) {
            throw Problem.invalid("to", "must be after from");
        }
        return period;
    }

    /** For a file's name, such as "from 2026-03-01 to 2026-03-31". An open end is left out. */
    public String label() {
        return (from.equals(ALWAYS.from) ? "" : "from " + label(from, 0))
                + (to.equals(ALWAYS.to) ? "" : " to " + label(to, 1));
    }

    private static String label(Instant time, int days) {
        return time.equals(time.truncatedTo(ChronoUnit.DAYS))
                ? LocalDate.ofInstant(time, ZoneOffset.UTC).minusDays(days).toString()
                : time.toString();
    }

    /** A date stands for the start of that day in UTC, moved on by {@code days}. */
    private static Instant time(String name, String text, int days) {
        // An offset's plus sign that was not escaped arrives as a space.
        String value = text.strip().replaceFirst(" (?=\\d\\d:\\d\\d$)", "+");
        try {
            if (value.matches("\\d{4}-.*")) {
                return value.matches(".*[Tt].*")
                        ? OffsetDateTime.parse(value).toInstant().truncatedTo(ChronoUnit.MICROS)
                        : LocalDate.parse(value).plusDays(days).atStartOfDay().toInstant(ZoneOffset.UTC);
            }
        } catch (DateTimeParseException e) {
            // It is refused below.
        }
        throw Problem.invalid(name, "must be a date such as 2026-03-31, or a time such as 2026-03-31T22:00:00Z");
    }
}
