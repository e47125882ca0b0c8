package dev.payonce.report;

import static dev.payonce.provider.guard.ReportSettings.DateOrder.DAY_FIRST;
import static dev.payonce.provider.guard.ReportSettings.DateOrder.MONTH_FIRST;
import static java.lang.Integer.parseInt;

import dev.payonce.provider.guard.ReportSettings.DateOrder;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one file's dates and times, in whichever country's or program's spelling. */
final class Dates {

    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})([-/.]?)(\\d\\d?)\\2(\\d\\d?)");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4}|\\d\\d)");
    private static final Pattern DAY_THEN_NAME =
            Pattern.compile("(\\d\\d?)\\.?[- ]([A-Z]{3,9})\\.?[- ](\\d{4}|\\d\\d)");
    private static final Pattern NAME_THEN_DAY = Pattern.compile("([A-Z]{3,9})\\.? (\\d\\d?),? (\\d{4})");
    private static final Pattern WITH_TIME =
            Pattern.compile("(.+?)(?:T|,? +)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?"
                    + "(?: ?([AP])M)? ?(Z|UTC|GMT|[+-]\\d\\d(?::?\\d\\d)?)?");
    private static final Pattern SERIAL = Pattern.compile("\\d{5}([.,]\\d+)?");
    private static final Pattern UNIX = Pattern.compile("(1\\d{9})(\\d{3}|\\.\\d+)?");
    private static final int SECONDS_A_DAY = 86_400;

    private final Convention<DateOrder> order;
    private final LocalDate dayZero;

    Dates(Convention<DateOrder> order, LocalDate dayZero) {
        this.order = order;
        this.dayZero = dayZero;
    }

    /** A time as the file has it, to the second. */
    record Written(LocalDateTime local, @Nullable ZoneOffset offset) {

        Instant in(ZoneId zone) {
            return local.atZone(offset != null ? offset : zone).toInstant();
        }
    }

    Written read(String text) {
        try {
            Written written =
                    parse(Normalizer.normalize(text, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT));
            if (written.local().getYear() < 2000 || written.local().getYear() > 2099) {
                throw new BadValue("is not in the years 2000 to 2099. Correct it");
            }
            return written;
        } catch (DateTimeException impossible) {
            throw noDate();
        }
    }

    private Written parse(String text) {
        Matcher time = WITH_TIME.matcher(text);
        if (time.matches()) {
            return new Written(date(time.group(1)).atTime(timeOfDay(time)), offset(time.group(6)));
        }
        if (SERIAL.matcher(text).matches()) {
            long seconds = Math.round(Double.parseDouble(text.replace(',', '.')) * SECONDS_A_DAY);
            return new Written(dayZero.atStartOfDay().plusSeconds(seconds), null);
        }
        Matcher unix = UNIX.matcher(text);
        return unix.matches()
                ? new Written(LocalDateTime.ofEpochSecond(parseInt(unix.group(1)), 0, ZoneOffset.UTC), ZoneOffset.UTC)
                : new Written(date(text).atStartOfDay(), null);
    }

    private LocalDate date(String text) {
        Matcher date = YEAR_FIRST.matcher(text);
        if (date.matches() && (text.length() == 8 || !date.group(2).isEmpty())) {
            return LocalDate.of(parseInt(date.group(1)), parseInt(date.group(3)), parseInt(date.group(4)));
        }
        if (date.usePattern(YEAR_LAST).matches()) {
            int first = parseInt(date.group(1));
            int second = parseInt(date.group(3));
            return orderOf(first, second, date.group(2)) == DAY_FIRST
                    ? LocalDate.of(year(date.group(4)), second, first)
                    : LocalDate.of(year(date.group(4)), first, second);
        }
        if (date.usePattern(DAY_THEN_NAME).matches()) {
            return LocalDate.of(year(date.group(3)), month(date.group(2)), parseInt(date.group(1)));
        }
        if (date.usePattern(NAME_THEN_DAY).matches()) {
            return LocalDate.of(year(date.group(3)), month(date.group(1)), parseInt(date.group(2)));
        }
        throw noDate();
    }

    /** Countries that write dots put the day first. */
    private DateOrder orderOf(int first, int second, String mark) {
        if (first > 12 || second > 12) {
            DateOrder shown = first > 12 ? DAY_FIRST : MONTH_FIRST;
            order.shown(shown);
            return shown;
        }
        DateOrder chosen = first == second ? DAY_FIRST : order.decide(mark.equals(".") ? DAY_FIRST : null);
        if (chosen == null) {
            throw new BadValue("may have the day or the month first, and the file's other dates do not settle which."
                    + " Write dates as in 2026-01-31, or set the provider's reports.date-order");
        }
        return chosen;
    }

    private static int year(String digits) {
        return parseInt(digits) + (digits.length() == 2 ? 2000 : 0);
    }

    private static Month month(String name) {
        for (Month month : Month.values()) {
            if (month.name().startsWith(name)) {
                return month;
            }
        }
        throw noDate();
    }

    private static LocalTime timeOfDay(Matcher time) {
        int hour = parseInt(time.group(2));
        if (time.group(5) != null && hour <= 12) {
            hour = hour % 12 + (time.group(5).equals("P") ? 12 : 0);
        }
        return LocalTime.of(hour, parseInt(time.group(3)), time.group(4) == null ? 0 : parseInt(time.group(4)));
    }

    private static @Nullable ZoneOffset offset(@Nullable String text) {
        if (text == null) {
            return null;
        }
        return Character.isLetter(text.charAt(0)) ? ZoneOffset.UTC : ZoneOffset.of(text);
    }

    private static BadValue noDate() {
        return new BadValue("is no date. Write it as in 2026-01-31 or 2026-01-31 14:05:00");
    }
}
