package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.provider.spi.Browser;
import dev.payonce.web.Members;
import org.jspecify.annotations.Nullable;

/** Reads a payment's {@code browser} member. The limits are those of 3-D Secure's own fields. */
final class Browsers {

    private static final int MAX_HEADER = 2048;
    private static final int MAX_PIXELS = 999_999;
    private static final int MINUTES_A_DAY = 1440;

    private Browsers() {}

    static @Nullable Browser read(Members payment) {
        Members browser = payment.nested("browser", payment.node("browser"));
        if (browser == null) {
            return null;
        }
        browser.require(
                "accept_header",
                "user_agent",
                "language",
                "color_depth",
                "screen_height",
                "screen_width",
                "time_zone_offset");
        var read = new Browser(
                requireNonNullElse(browser.word("accept_header", MAX_HEADER), ""),
                requireNonNullElse(browser.word("user_agent", MAX_HEADER), ""),
                requireNonNullElse(browser.word("language", 35), ""),
                number(browser, "color_depth", 1, 99),
                number(browser, "screen_height", 0, MAX_PIXELS),
                number(browser, "screen_width", 0, MAX_PIXELS),
                number(browser, "time_zone_offset", -MINUTES_A_DAY, MINUTES_A_DAY),
                requireNonNullElse(browser.flag("java_enabled"), false),
                browser.word("origin", 80),
                browser.word("ip_address", 45));
        browser.rejectUnknown();
        return read;
    }

    private static int number(Members browser, String name, int min, int max) {
        Long value = browser.whole(name, min, max, "must be a whole number from " + min + " to " + max);
        return value == null ? 0 : Math.toIntExact(value);
    }
}
