package dev.payonce.console;

import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** How figures and times are written, as of {@code now}. Templates know it as {@code fmt}. All times are UTC. */
record Formats(Instant now) {

    private static final DateTimeFormatter DATE_TIME = pattern("d MMM uuuu, HH:mm:ss 'UTC'");
    private static final DateTimeFormatter MINUTE = pattern("d MMM uuuu, HH:mm");
    private static final DateTimeFormatter TIME = pattern("HH:mm:ss");
    private static final DateTimeFormatter DAY = pattern("d MMM");
    private static final Pattern INSTANT = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z");

    /** With the currency's own symbol and decimals: €19.99, ¥1,999, KWD 1.999. */
    public static String money(Money amount) {
        NumberFormat format = NumberFormat.getCurrencyInstance(Locale.US);
        format.setCurrency(amount.currency());
        format.setMinimumFractionDigits(amount.currency().getDefaultFractionDigits());
        format.setMaximumFractionDigits(amount.currency().getDefaultFractionDigits());
        return format.format(amount.major()).replaceFirst("(?<=[A-Z])(?=\\d)", "\u00a0");
    }

    public static String money(long minor, String currency) {
        return money(Money.of(minor, currency));
    }

    public static String count(long number) {
        return String.format(Locale.US, "%,d", number);
    }

    public static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String percent(double fraction) {
        return String.format(Locale.US, "%.1f%%", fraction * 100).replace(".0%", "%");
    }

    /** The length of a call. */
    public static String millis(double millis) {
        return millis < 999.5 ? Math.round(millis) + " ms" : String.format(Locale.US, "%.1f s", millis / 1000);
    }

    /** A wait or an age, in its largest unit. */
    public static String span(Duration span) {
        long seconds = Math.max(0, span.plusMillis(500).toSeconds());
        if (seconds < 120) {
            return seconds + " s";
        }
        if (seconds < 2 * 3600) {
            return seconds / 60 + " min";
        }
        return seconds < 48 * 3600 ? seconds / 3600 + " h" : seconds / 86_400 + " days";
    }

    public String age(Instant since) {
        return span(Duration.between(since, now));
    }

    /** For a deadline: "in 3 days", or "2 h ago". */
    public String countdown(Instant deadline) {
        return deadline.isAfter(now) ? "in " + span(Duration.between(now, deadline)) : age(deadline) + " ago";
    }

    public static String dateTime(Instant time) {
        return DATE_TIME.format(time);
    }

    public static String minute(Instant time) {
        return MINUTE.format(time);
    }

    /** Null if the status says it all. */
    public static @Nullable Aftermath aftermath(Operation row) {
        return Aftermath.of(row);
    }

    public static String time(Instant time) {
        return TIME.format(time);
    }

    public static String day(Instant time) {
        return DAY.format(time);
    }

    /** For the state machine's objections, which give times as the API does. */
    static String withReadableTimes(String text) {
        return INSTANT.matcher(text).replaceAll(found -> dateTime(Instant.parse(found.group())));
    }

    /** Such as "Refund of €5.00". */
    public static String operation(Operation row) {
        return kind(row.id()) + " of " + money(row.state().terms().amount());
    }

    /** What an operation is, such as "Refund". */
    public static String kind(OperationId id) {
        return id.isAttempt() ? "Earlier attempt" : words(id.kind());
    }

    /** {@code HALF_OPEN} or {@code half_open} as "Half open". */
    public static String words(Object constant) {
        return sentence(constant.toString().toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    static String sentence(String text) {
        return StringUtils.capitalize(text);
    }

    private static DateTimeFormatter pattern(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US).withZone(ZoneOffset.UTC);
    }
}
